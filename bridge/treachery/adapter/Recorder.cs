using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Text;
using System.Text.Json;

namespace Truthsayer;

/// <summary>One JSON line for each event: its members, and the parts of the state that it changed.</summary>
sealed class Recorder(Game game, TextWriter output)
{
    // Members that are derived, free text, or of no use to a referee.
    static readonly HashSet<string> Unwanted =
    [
        "Game", "Player", "Time", "Initiator", "IsValid", "Text", "DealParameter1", "DealParameter2", "Parameter1", "Parameter2",
        "GameName", "Players", "Settings", "InitiatorPlayerName", "ApplicableRules", "FactionsInPlay"
    ];
    static readonly Dictionary<Type, (string Name, Func<object, object?> GetValue)[]> MembersOf = [];

    readonly Dictionary<(Faction, string), string> state = [];
    readonly List<ResourceCard> worms = [];
    readonly StringBuilder line = new(), value = new();

    public void Before(GameEvent next)
    {
        line.Clear().Append($"{{\"step\":{game.History.Count},");
        Describe(next);
    }

    public void After()
    {
        if (game.History.Count == 1)
            output.WriteLine($"{{\"format\":\"truthsayer-treachery/1\",\"version\":{game.Version},\"turns\":{game.MaximumTurns}," +
                             $"\"circles\":{game.MaximumPlayers},\"rules\":{Json(new(), game.Rules)}}}");
        line.Append(",\"changes\":{");
        NoteTable();
        foreach (var player in game.Players.Where(player => player.Faction != Faction.None)) NoteSeat(player);
        output.WriteLine(Close(line, "}}"));
    }

    public void Probe(GameEvent probe, bool accepted)
    {
        Before(probe);
        output.WriteLine(Json(line.Append(",\"accepted\":"), accepted).Append('}'));
    }

    public void End(string? stopped, string? save, long milliseconds)
    {
        output.WriteLine(JsonSerializer.Serialize(new { end = new { milliseconds, stopped, saved = save is not null } }));
        if (save is not null) output.WriteLine(save);
        output.Flush();
    }

    void Describe(GameEvent move)
    {
        var kind = move.GetType();
        if (!MembersOf.TryGetValue(kind, out var members))
            MembersOf[kind] = members =
            [
                .. kind.GetProperties().Where(member => member.CanWrite && !Unwanted.Contains(member.Name))
                    .Select(member => (member.Name, (Func<object, object?>)member.GetValue)),
                .. kind.GetFields(BindingFlags.Public | BindingFlags.Instance).Where(member => char.IsUpper(member.Name[0]))
                    .Select(member => (member.Name, (Func<object, object?>)member.GetValue))
            ];
        line.Append($"\"event\":\"{kind.Name}\",\"by\":\"{move.Initiator}\",\"with\":{{");
        foreach (var member in members)
            if (member.GetValue(move) is { } held and not (false or 0 or "") && (held is not ICollection list || list.Count > 0))
                Json(line.Append($"\"{member.Name}\":"), held).Append(',');
        if (move is Shipment { Passed: false } shipment) line.Append($"\"Cost\":{Shipment.DetermineCost(game, move.Player, shipment)},");
        if (move is Battle plan) line.Append($"\"Dial\":{Halves(plan)},\"Cost\":{plan.Cost(game)},");
        if (move is Revival { Hero: { } hero, Initiator: not Faction.Purple } && !Revival.NormallyRevivableHeroes(game, move.Player).Contains(hero) &&
            game.EarlyRevivalsOffers.TryGetValue(hero, out var quote) && quote < int.MaxValue)
            line.Append($"\"Quote\":{quote},");
        Close(line, "}");
    }

    // The dial of the plan's own forces, in halves.
    int Halves(Battle plan) => (int)(2 * plan.Dial(game, game.CurrentBattle!.OpponentOf(plan.Player)!.Faction)) -
                               (plan.Player.OrAllyIs(Faction.Pink) && !game.Prevented(FactionAdvantage.PinkOccupation) ? 2 * game.CurrentPinkBattleContribution : 0);

    void NoteTable()
    {
        Note("turn", game.CurrentTurn);
        Note("phase", game.CurrentMainPhase);
        Note("stage", game.CurrentPhase);
        Note("winners", game.Winners);
        Note("storm", game.SectorInStorm);
        Note("next-storm", game.NextStormMoves);
        Note("wall-down", game.ShieldWallDestroyed);
        Note("hms", game.Map.HiddenMobileStronghold.AttachedToLocation);
        Note("spice", game.ResourcesOnPlanet);
        Note("deck", game.TreacheryDeck?.Items);
        Note("discard", game.TreacheryDiscardPile?.Items);
        Note("removed", game.RemovedTreacheryCards);
        Note("cache", game.WhiteCache);
        Note("starting", game.StartingTreacheryCards?.Items);
        Note("row", game.CardsOnAuction?.Items);
        Note("auction", game.CurrentAuctionType);
        Note("spice-deck", game.ResourceCardDeck?.Items);
        Note("pile-a", game.ResourceCardDiscardPileA?.Items);
        Note("pile-b", game.ResourceCardDiscardPileB?.Items);
        Note("nexus-discard", game.NexusDiscardPile);
        Note("terror", game.TerrorOnPlanet);
        Note("terror-supply", game.UnplacedTerrorTokens);
        Note("atomics", game.AtomicsAftermath);
        Note("ambassadors", game.AmbassadorsOnPlanet);
        Note("entry", (game.LastAmbassadorTrigger ?? game.LastTerrorTrigger ?? game.LastBlueIntrusion)?.Territory);
        Note("no-field", game.CurrentNoFieldValue);
        Note("inflation", game.EconomicsStatus);
        Note("loyal", game.PinkLoyalLeader);
        Note("dead", game.LeaderState.Where(leader => !leader.Value.Alive).Select(leader => leader.Key));
        Note("occupiers", game.Map.Homeworlds.Where(world => game.IsOccupied(world.World)).ToDictionary(world => world, world => game.OccupierOf(world.World)));
        Note("passages", game.ShipmentPermissions);
        Note("prevented", Advantages.Where(game.Prevented));
        Note("loss-at", game.StormLossesToTake.FirstOrDefault()?.Location);
        Note("worm", YellowRidesMonster.ToRide(game)?.Territory);
        Note("ally-shielded", game.YellowWillProtectFromMonster);
        Note("ally-revives-three", game.YellowAllowsThreeFreeRevivals);
        Note("winner", game.BattleWinner);
        Note("captive", game.BlackVictim);
    }

    static readonly FactionAdvantage[] Advantages = Enum.GetValues<FactionAdvantage>();

    void NoteSeat(Player player)
    {
        var seat = player.Faction;
        Note("seat", player.Seat, seat);
        Note("ally", player.Ally, seat);
        Note("spice", player.Resources, seat);
        Note("bribes", player.Bribes, seat);
        Note("extortion", player.Extortion, seat);
        Note("hand", game.CardsOwnedBy(player), seat);
        Note("traitors", seat == Faction.Purple ? player.FaceDancers : player.Traitors, seat);
        Note("leaders", player.Leaders, seat);
        Note("nexus", player.Nexus, seat);
        Note("techs", player.TechTokens, seat);
        Note("ambassadors", player.Ambassadors, seat);
        Note("forces", player.ForcesInLocations, seat);
        Note("tanks", (int[])[player.ForcesKilled, player.SpecialForcesKilled], seat);
        Note("kwisatz", player.MessiahAvailable, seat);
        Note("aid", game.ResourcesYourAllyCanPay(player), seat);
        Note("shown", player.RevealedTraitors, seat);
    }

    void Note(string key, object? now, Faction seat = Faction.None)
    {
        Json(value.Clear(), now);
        if (state.TryGetValue((seat, key), out var old) && value.Equals(old.AsSpan())) return;
        state[(seat, key)] = value.ToString();
        line.Append(seat == Faction.None ? $"\"{key}\":" : $"\"{seat}.{key}\":").Append(value).Append(',');
    }

    static StringBuilder Close(StringBuilder text, string end) => (text[^1] == ',' ? text.Remove(text.Length - 1, 1) : text).Append(end);

    StringBuilder Json(StringBuilder text, object? thing)
    {
        switch (thing)
        {
            case null: return text.Append("null");
            case bool truth: return text.Append(truth ? "true" : "false");
            case int number: return text.Append(number);
            case IHero hero: return text.Append(LeaderManager.HeroLookup.GetId(hero));
            case Battalion group: return text.Append($"[{group.AmountOfForces},{group.AmountOfSpecialForces}]");
            case string words: return text.Append(JsonSerializer.Serialize(words));
            case IDictionary pairs:
                text.Append('{');
                foreach (DictionaryEntry pair in pairs) Json(Json(text, pair.Key).Append(':'), pair.Value).Append(',');
                return Close(text, "}");
            case IEnumerable items:
                text.Append('[');
                foreach (var item in items) Json(text, item).Append(',');
                return Close(text, "]");
            default: return text.Append('"').Append(Name(thing)).Append('"');
        }
    }

    string Name(object thing) => thing switch
    {
        Player player => player.Faction.ToString(),
        Homeworld world => $"World:{world.World}",
        Territory { IsHomeworld: true } land => Name(land.Locations[0]),
        Territory land => $"{land.Id}",
        Location place => place.Territory.Locations.Count == 1 ? Name(place.Territory) : $"{Name(place.Territory)}:{place.Sector}",
        ResourceCard { IsShaiHulud: true } worm => $"Worm{WormNumber(worm)}",
        ResourceCard { IsSandTrout: true } => "Sandtrout",
        ResourceCard { IsDiscovery: false, Territory: { } land } => Name(land),
        Enum => Convert.ToString(thing, CultureInfo.InvariantCulture)!,
        _ => "Unknown"
    };

    int WormNumber(ResourceCard worm)
    {
        if (!worms.Contains(worm)) worms.Add(worm);
        return worms.IndexOf(worm) + 1;
    }
}
