namespace Truthsayer;

/// <summary>
/// Random moves for one seat, such as its screen could send. Whether one is legal is for the engine and the
/// referee to say. A careless one may also ask for one too many, or name a Nexus card that is not held.
/// </summary>
sealed partial class Proposals(Game game, Player seat, Random dice, bool careless)
{
    Faction Me => seat.Faction;

    public static bool Covers(GameEvent move) => move is Shipment or Move or Caravan or IBid or Revival or Battle
        or BattleConcluded or NexusPlayed or AmbassadorActivated or AmbassadorPlaced or TerrorPlanted
        or TerrorRevealed or BlueAccompanies or PerformBluePlacement or FaceDanced or TakeLosses or YellowRidesMonster
        or RaiseDeadPlayed or AllianceByAmbassador or AllianceByTerror;

    /// <summary>The engine's verdict, or null if its validation throws.</summary>
    public static bool? Accepted(GameEvent move)
    {
        try { return move.IsApplicable(false) && move.Validate() is null; }
        catch (Exception error) when (error is NullReferenceException or InvalidOperationException or ArgumentException) { return null; }
    }

    public GameEvent? Of(Type kind) => kind.Name switch
    {
        nameof(Shipment) => Ship(),
        nameof(Move) => March(new Move(game, Me) { AsAdvisors = MaybeAdvisors() }),
        nameof(Caravan) => March(new Caravan(game, Me) { AsAdvisors = MaybeAdvisors() }),
        nameof(YellowRidesMonster) => Ride(),
        nameof(BlueAccompanies) => Accompany(),
        nameof(PerformBluePlacement) => new PerformBluePlacement(game, Me) { Target = Destination(worlds: false) },
        nameof(AmbassadorActivated) => Activate(),
        nameof(TerrorRevealed) => Terrorize(),
        nameof(TerrorPlanted) => Plant(),
        nameof(Bid) or nameof(BlackMarketBid) => MakeBid(kind),
        nameof(Revival) => Revive(),
        nameof(RaiseDeadPlayed) => careless ? null : new RaiseDeadPlayed(game, Me)
        {
            Hero = null!, AmountOfForces = 1 + UpTo(Math.Min(4, seat.ForcesKilled - 1)), AmountOfSpecialForces = UpTo(Math.Min(1, seat.SpecialForcesKilled))
        },
        nameof(Battle) => Planning ? Plan() : null,
        nameof(BattleConcluded) => careless ? null : Conclude(),
        nameof(FaceDanced) => Dance(),
        nameof(TakeLosses) => careless && game.StormLossesToTake.Count > 1 ? null : TakeStormLosses(),
        nameof(Karma) => Cancel(),
        nameof(NexusPlayed) => PlayNexus(),
        nameof(AllianceOffered) => new AllianceOffered(game, Me) { Target = Suitor() },
        nameof(AllianceByAmbassador) => new AllianceByAmbassador(game, Me),
        nameof(AllianceByTerror) => new AllianceByTerror(game, Me),
        nameof(AmbassadorPlaced) => new AmbassadorPlaced(game, Me)
        {
            Ambassador = seat.Ambassadors.Contains(Ambassador.Pink) && dice.OneIn(2) ? Ambassador.Pink : dice.Pick(seat.Ambassadors),
            Stronghold = Stronghold()
        },
        nameof(ExtortionPrevented) => new ExtortionPrevented(game, Me),
        nameof(RedDiscarded) => new RedDiscarded(game, Me) { Card = dice.Pick(seat.TreacheryCards)! },
        nameof(RecruitsPlayed) => new RecruitsPlayed(game, Me),
        nameof(ThumperPlayed) => new ThumperPlayed(game, Me),
        nameof(FlightUsed) => new FlightUsed(game, Me) { MoveThreeTerritories = dice.OneIn(2) },
        nameof(PoisonToothCancelled) => new PoisonToothCancelled(game, Me),
        _ => null
    };

    // Bounds are where engines go wrong, so the most comes up often.
    int UpTo(int most) => most <= 0 ? 0 : careless && dice.OneIn(8) ? most + 1 : dice.OneIn(3) ? most : dice.Next(most + 1);

    // What the seat lacks, as far as its ally allows.
    int AllyShare(int price) => Math.Clamp(price - seat.Resources, 0, game.ResourcesYourAllyCanPay(seat));

    GameEvent MakeBid(Type kind)
    {
        var means = seat.Resources + game.ResourcesYourAllyCanPay(seat);
        var total = Math.Max(1, dice.Pick([means, game.CurrentBid?.TotalAmount ?? 0]) + dice.Next(2));
        var aid = AllyShare(total);
        if (kind == typeof(BlackMarketBid)) return new BlackMarketBid(game, Me) { Amount = total - aid, AllyContributionAmount = aid };
        var karama = total > means ? Bid.ValidKarmaCards(game, seat).FirstOrDefault() : null;
        return new Bid(game, Me) { Amount = total - aid, AllyContributionAmount = aid, KarmaCard = karama };
    }

    Faction Suitor() =>
        game.CurrentAllianceOffers.Find(offer => offer.Target == Me)?.Initiator ?? dice.Pick(game.PlayersOtherThan(seat));

    Revival? Revive()
    {
        var (forces, elite) = (UpTo(Math.Min(7, seat.ForcesKilled)), UpTo(Math.Min(2, seat.SpecialForcesKilled)));
        var hero = forces + elite == 0 || dice.OneIn(4) ? dice.Pick(Revival.ValidRevivalHeroes(game, seat)) : null;
        if (hero is not null) return new Revival(game, Me) { Hero = hero };
        if (forces + elite == 0) return null;
        var panel = !careless && Revival.MayUseRedSecretAlly(game, seat);
        var move = new Revival(game, Me) { Hero = null!, AmountOfForces = forces, AmountOfSpecialForces = elite, UsesRedSecretAlly = panel };
        if (careless) return move;
        move.NumberOfForcesInLocation = Revival.NumberOfForcesThatMayBePlacedOnPlanet(game, seat, panel, forces);
        move.NumberOfSpecialForcesInLocation = Revival.NumberOfSpecialForcesThatMayBePlacedOnPlanet(seat, elite);
        if (move.TotalAmountOfForcesAddedToLocation > 0) move.Location = Destination(worlds: false);
        return move;
    }

    Battle Plan()
    {
        var hero = dice.Pick(careless && dice.OneIn(6) ? seat.Leaders : Battle.ValidBattleHeroes(game, seat));
        var territory = game.CurrentBattle!.Territory;
        var anyCard = careless && dice.OneIn(3);
        var weapon = dice.Pick(anyCard ? [null, .. seat.TreacheryCards] : Battle.ValidWeapons(game, seat, null, hero, territory, true));
        var defense = dice.Pick(anyCard ? [null, .. seat.TreacheryCards] : Battle.ValidDefenses(game, seat, weapon, territory, true));
        // The bots leave the cards that are neither weapon nor defense in their hands.
        if (hero is not null && seat.TreacheryCards.Find(card => card.Rules.Contains(Rule.Expansion3TreacheryCards)) is { } rare && dice.OneIn(2))
            (weapon, defense) = dice.OneIn(2) ? (rare, defense) : (weapon, rare);
        var (forces, elite) = (dice.Next(Battle.MaxForces(game, seat, false) + 1), dice.Next(Battle.MaxForces(game, seat, true) + 1));
        if (dice.OneIn(3)) forces = Battle.MaxForces(game, seat, false);
        var spice = UpTo(Math.Min(seat.Resources, forces + elite));
        Battle.DetermineForces(game, seat, forces, elite, spice, out var full, out var half, out var eliteFull, out var eliteHalf);
        return new Battle(game, Me)
        {
            Hero = hero, Weapon = weapon, Defense = defense, Forces = full, ForcesAtHalfStrength = half,
            SpecialForces = eliteFull, SpecialForcesAtHalfStrength = eliteHalf,
            Messiah = Me == Faction.Green && (careless ? dice.OneIn(4) : Battle.MessiahMayBeUsedInBattle(game, seat))
        };
    }

    BattleConcluded Conclude()
    {
        var plan = game.WinnerBattleAction!;
        return new BattleConcluded(game, Me)
        {
            DiscardedCards = new[] { plan.Weapon, plan.Defense }.OfType<TreacheryCard>().Where(card => seat.Has(card) && dice.OneIn(3)),
            Kill = dice.OneIn(2),
            StolenToken = dice.Pick(game.GetPlayer(game.BattleLoser)!.TechTokens),
            SpecialForceLossesReplaced = dice.Pick(BattleConcluded.ValidReplacementForceAmounts(game, seat)),
            AddExtraForce = BattleConcluded.MayAddExtraForce(game, seat)
        };
    }

    FaceDanced? Dance()
    {
        var count = UpTo(Math.Min(seat.ForcesInReserve, FaceDanced.MaximumNumberOfForces(game, seat)));
        if (count == 0 || dice.Pick(FaceDanced.ValidTargetLocations(game)) is not { } to) return null;
        var placed = count + (!careless && dice.OneIn(4) ? 1 : 0);
        return new FaceDanced(game, Me) { FaceDancerCalled = true, ForcesFromReserve = count, TargetForceLocations = new() { [to] = new(Me, placed, 0, to) } };
    }

    TakeLosses TakeStormLosses()
    {
        var elite = Math.Min(UpTo(TakeLosses.ValidMaxSpecialForceAmount(game, seat)), TakeLosses.LossesToTake(game).Amount);
        var rest = TakeLosses.LossesToTake(game).Amount - elite;
        return new TakeLosses(game, Me) { SpecialForceAmount = elite, ForceAmount = Math.Max(0, rest - dice.Next(2)) };
    }

    // The engine takes a Karama in advance and at any time. It is played here just before the power is used.
    Karma? Cancel()
    {
        if (game.CurrentMainPhase == MainPhase.Bidding && !seat.HasRoomForCards) return null;
        var power = dice.Pick(Karma.ValidFactionAdvantages(game, seat).Where(power => !game.Prevented(power) && IsAboutToBeUsed(power)));
        return power == FactionAdvantage.None ? null : new Karma(game, Me) { Prevented = power, Card = dice.Pick(Karma.ValidKarmaCards(game, seat))! };
    }

    bool IsAboutToBeUsed(FactionAdvantage power) => power switch
    {
        FactionAdvantage.BrownControllingCharity or FactionAdvantage.BlueCharity => game.CurrentPhase == Phase.BeginningOfCharity,
        FactionAdvantage.GreenBiddingPrescience => game.CurrentPhase == Phase.WaitingForNextBiddingRound,
        FactionAdvantage.GreySelectingCardsOnAuction => game.CurrentPhase == Phase.BeginningOfBidding,
        FactionAdvantage.BlackFreeCard => game.CurrentBid?.Initiator == Faction.Black,
        FactionAdvantage.RedReceiveBid => game.CurrentAuctionType == AuctionType.Normal && game.CurrentBid is { Initiator: not Faction.Red },
        FactionAdvantage.PurpleReceiveRevive or FactionAdvantage.PurpleRevivalDiscount or FactionAdvantage.PurpleReviveGhola
            or FactionAdvantage.BrownRevival => game.CurrentPhase == Phase.BeginningOfResurrection,
        FactionAdvantage.OrangeReceiveShipment => game.CurrentPhase == Phase.NonOrangeShip,
        FactionAdvantage.GreenSpiceBlowPrescience => game.CurrentPhase == Phase.BeginningOfShipAndMove,
        FactionAdvantage.BlueUsingVoice => Planning && game.CurrentVoice is not null,
        FactionAdvantage.GreenBattlePlanPrescience => Planning && game.CurrentPrescience is not null,
        FactionAdvantage.YellowNotPayingForBattles => Fights(Faction.Yellow),
        FactionAdvantage.YellowSpecialForceBonus => HasEliteInBattle(Faction.Yellow),
        FactionAdvantage.RedSpecialForceBonus => HasEliteInBattle(Faction.Red),
        FactionAdvantage.GreySpecialForceBonus => HasEliteInBattle(Faction.Grey),
        FactionAdvantage.BlackCaptureLeader => game.CurrentPhase == Phase.CaptureDecision,
        _ => false
    };

    bool AtRest => game.CurrentPhase is Phase.Resurrection or Phase.BeginningOfShipAndMove or Phase.Contemplate;

    bool Planning => game is { CurrentPhase: Phase.BattlePhase, CurrentBattle: not null };

    bool Fights(Faction faction) => Planning && game.CurrentBattle!.IsAggressorOrDefender(faction);

    bool HasEliteInBattle(Faction faction) => Fights(faction) && game.GetPlayer(faction)!.SpecialForcesIn(game.CurrentBattle!.Territory) > 0;

    NexusPlayed? PlayNexus()
    {
        if (careless) return AtRest && seat.Nexus != Faction.Brown && Me != Faction.Brown && game.IsPlaying(Faction.Brown) ? new(game, Me) { Faction = Faction.Brown } : null;
        if (!HasUse(seat.Nexus)) return null;
        return new NexusPlayed(game, Me)
        {
            Faction = seat.Nexus,
            GreenPrescienceAspect = dice.Pick([PrescienceAspect.Leader, PrescienceAspect.Weapon, PrescienceAspect.Defense]),
            PurpleForces = Math.Max(1, UpTo(Math.Min(5, seat.ForcesKilled))),
            BrownCard = dice.Pick(NexusPlayed.ValidBrownCards(seat)),
            PinkTerritory = dice.Pick(NexusPlayed.ValidPinkTerritories(game)),
            PinkFaction = dice.Pick(game.PlayersOtherThan(seat)),
            CyanTerritory = dice.Pick(NexusPlayed.ValidCyanTerritories(game))
        };
    }

    // As with Karama, a card is kept until there is something for it to act on.
    bool HasUse(Faction card) => (card, NexusPlayed.CanUseBetrayal(game, seat)) switch
    {
        (Faction.Green, true) => game.CurrentPrescience is not null,
        (Faction.Blue, true) => game.CurrentVoice is not null,
        (Faction.Grey, true) => game.CurrentPhase == Phase.BeginningOfBidding,
        (Faction.Red, true) => HasEliteInBattle(Faction.Red),
        (Faction.Yellow, true) => game.CurrentPhase is Phase.YellowRidingMonsterA or Phase.YellowRidingMonsterB,
        (Faction.Yellow, false) => game.CurrentPhase == Phase.Resurrection,
        (Faction.Red, false) => Battle.MaxForces(game, seat, false) >= 5,
        (Faction.Pink, true) => game.CurrentPhase == Phase.ResurrectionReport,
        (Faction.Purple, false) when Me == Faction.Purple => AtRest && seat.RevealedFaceDancers.Count > 0,
        (Faction.Black or Faction.Purple or Faction.Pink, false) or (Faction.Brown or Faction.Cyan, true) => AtRest,
        _ => true
    };
}
