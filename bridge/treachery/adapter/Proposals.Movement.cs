namespace Truthsayer;

sealed partial class Proposals
{
    // Mostly somewhere that an arrival matters: a Homeworld, a stronghold, or beside forces.
    Location Destination(bool worlds)
    {
        var map = game.Map.Locations(false).Where(place => place.Visible).ToList();
        var foreign = game.Players.Where(other => other != seat).SelectMany(other => other.HomeWorlds);
        var choices = dice.Next(worlds && game.Applicable(Rule.Homeworlds) ? 7 : 4) switch
        {
            0 => map.Where(place => dice.OneIn(20) || seat.AnyForcesIn(place.Territory) > 0 && seat.AnyForcesIn(place) == 0),
            1 => map.Where(place => place.IsStronghold),
            2 => map.Where(place => game.AnyForcesIn(place.Territory) && !place.IsStronghold),
            3 => map.Where(place => seat.AnyForcesIn(place.Territory) + (seat.AlliedPlayer?.AnyForcesIn(place.Territory) ?? 0) > 0),
            4 => foreign,
            _ => foreign.OrderBy(world => game.BattalionsIn(world).Sum(group => group.TotalAmountOfForces)).Take(2)
        };
        return dice.Pick(choices) ?? dice.Pick(map)!;
    }

    Territory Stronghold() => dice.Pick(game.Map.Territories(false).Where(land => land.IsVisible && land.IsStronghold))!;

    bool MaybeAdvisors() => Me == Faction.Blue && game.Applicable(Rule.BlueAdvisors) && dice.OneIn(2);

    Dictionary<Location, Battalion> SomeOf(IEnumerable<Location> places) => places
        .Select(place => new Battalion(Me, UpTo(seat.ForcesIn(place)), Me == Faction.White ? dice.Next(seat.SpecialForcesIn(place) + 1) : UpTo(seat.SpecialForcesIn(place)), place))
        .Where(group => group.TotalAmountOfForces > 0).ToDictionary(group => group.Location);

    Shipment? Ship()
    {
        if (Unpaid() is not { } shipment) return null;
        var fare = Shipment.DetermineCost(game, seat, shipment);
        shipment.AllyContributionAmount = careless && seat.HasAlly && fare <= seat.Resources && dice.OneIn(8) ? fare : AllyShare(fare);
        return shipment;
    }

    Shipment? Unpaid()
    {
        var to = Destination(worlds: true);
        var onPlanet = seat.LocationsWithAnyForces.Where(place => !place.IsHomeworld && (Me != Faction.White || seat.SpecialForcesIn(place) == 0));
        if (dice.OneIn(careless || Shipment.MayShipCrossPlanet(game, seat) ? 4 : 40) && dice.Pick(onPlanet) is { } from && seat.ForcesIn(from) > 0)
        {
            var count = Math.Max(1, UpTo(seat.ForcesIn(from)));
            if (dice.OneIn(3))
                return new(game, Me) { ShipmentType = ShipmentType.ShipmentBack, To = from, From = seat.HomeWorlds[0], ForceAmount = -count, KarmaCard = null! };
            return from.Territory == to.Territory ? null
                : new(game, Me) { ShipmentType = ShipmentType.ShipmentSiteToSite, From = from, To = to, ForceAmount = count, KarmaCard = null! };
        }
        var sources = SomeOf(seat.HomeWorlds);
        var (forces, elite) = (sources.Values.Sum(group => group.AmountOfForces), sources.Values.Sum(group => group.AmountOfSpecialForces));
        var token = Me == Faction.White && dice.OneIn(2) ? dice.Pick(Shipment.ValidNoFieldValues(game, seat).DefaultIfEmpty(-1)) : -1;
        if (token >= 0) (forces, elite, sources) = (dice.OneIn(2) ? 0 : forces, 1, []);
        var panel = Shipment.MayUseWhiteSecretAlly(game, seat) && seat.HomeWorlds.Count == 1;
        return forces + elite == 0 ? null : new(game, Me)
        {
            ShipmentType = ShipmentType.ShipmentNormal, From = null!, To = to, ForceAmount = forces, SpecialForceAmount = elite,
            NoFieldValue = token, UseWhiteSecretAlly = panel, ForceLocations = seat.HomeWorlds.Count > 1 ? sources : [],
            KarmaCard = (!panel && Me != Faction.Yellow && dice.OneIn(6) ? dice.Pick(Karma.ValidKarmaCards(game, seat)) : null)!
        };
    }

    PlacementEvent? March(PlacementEvent move)
    {
        var land = dice.Pick(seat.TerritoriesWithForces.Where(land => !land.IsHomeworld || Me == Faction.Red && seat.IsNative(land) && game.Applicable(Rule.Homeworlds)));
        // An army that is about to fight may spread over the territory's sectors.
        var field = careless ? null : seat.TerritoriesWithForces.FirstOrDefault(IsWideAndContested);
        land = field ?? land;
        var troops = land is null ? [] : SomeOf(land.Locations);
        if (troops.Count == 0) return null;
        var near = PlacementEvent.ValidTargets(game, seat, troops).ToList();
        if (careless && dice.OneIn(2)) near = [.. near.Concat(troops.Keys).SelectMany(place => place.Neighbours)];
        var to = dice.Pick(near.Where(place => field is not null ? place.Territory == land && !troops.ContainsKey(place)
            : place.Territory != land && (dice.OneIn(3) || game.AnyForcesIn(place.Territory))));
        if (to is null) return null;
        (move.ForceLocations, move.To) = (troops, to);
        return move;
    }

    bool IsWideAndContested(Territory land) => land.Locations.Count() > 1 && seat.AnyForcesIn(land) > 1 &&
        game.Players.Any(other => other != seat && other != seat.AlliedPlayer && other.Occupies(land));

    YellowRidesMonster? Ride()
    {
        var sources = YellowRidesMonster.ValidSources(game).ToList();
        var troops = SomeOf(sources.Where(place => place.Territory == sources[0].Territory));
        var to = Destination(worlds: false);
        return troops.Count == 0 || to.Territory == sources[0].Territory ? null : new(game, Me) { ForceLocations = troops, To = to };
    }

    BlueAccompanies Accompany()
    {
        var to = dice.OneIn(2) ? game.Map.PolarSink : game.LastShipmentOrMovement!.To;
        return new(game, Me) { Accompanies = true, Location = to, ExtraAdvisor = dice.OneIn(3) };
    }

    AmbassadorActivated? Activate()
    {
        var token = AmbassadorActivated.GetAmbassador(game);
        if (token != Ambassador.Pink || Me != Faction.Pink) return null;
        var offer = !dice.OneIn(4);
        return new(game, Me) { PinkOfferAlliance = offer, PinkTakeVidal = !offer || !careless && dice.OneIn(4), PinkGiveVidalToAlly = offer && dice.OneIn(3) };
    }

    TerrorRevealed Terrorize()
    {
        var token = dice.Pick(TerrorRevealed.GetTypes(game));
        var to = token == TerrorType.SneakAttack ? dice.Pick(TerrorRevealed.ValidSneakAttackTargets(game, seat)) : null;
        return new(game, Me)
        {
            Type = token, AllianceOffered = dice.OneIn(5), RobberyTakesCard = dice.OneIn(2), SneakAttackTo = to!,
            ForcesInSneakAttack = to is null ? 0 : dice.Next(TerrorRevealed.MaxAmountOfForcesInSneakAttack(seat) + 1),
            CardToGiveInSabotage = (token == TerrorType.Sabotage && dice.OneIn(2) ? dice.Pick(seat.TreacheryCards) : null)!
        };
    }

    TerrorPlanted Plant()
    {
        var removing = game.CurrentMainPhase == MainPhase.Collection;
        return new(game, Me) { Type = dice.Pick(TerrorPlanted.ValidTerrorTypes(game, removing)), Stronghold = removing ? null! : Stronghold() };
    }
}
