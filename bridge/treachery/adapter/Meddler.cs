namespace Truthsayer;

/// <summary>Mixes random moves that the engine accepts into the bots' play, to reach what bots never do.</summary>
sealed class Meddler(Game game, Random dice)
{
    const int Tries = 12;

    // Moves that a seat may slip in while the bots would do something else, and their odds at each chance.
    static readonly Dictionary<Type, int> Extras = new()
    {
        [typeof(NexusPlayed)] = 3, [typeof(Karma)] = 12, [typeof(AmbassadorPlaced)] = 2, [typeof(ExtortionPrevented)] = 3,
        [typeof(RedDiscarded)] = 4, [typeof(RecruitsPlayed)] = 2, [typeof(ThumperPlayed)] = 2, [typeof(FlightUsed)] = 3,
        [typeof(TerrorPlanted)] = 6, [typeof(AllianceOffered)] = 8, [typeof(Revival)] = 12, [typeof(PoisonToothCancelled)] = 4
    };

    // Some games stay close to the bots' play, and some are mostly random.
    readonly int odds = dice.Pick([2, 2, 3, 6]);

    // Only seats without an ally draw Nexus cards, and left alone the bots all pair off.
    readonly bool oneAlliance = game.Applicable(Rule.NexusCards) && !dice.OneIn(4);

    public GameEvent? Instead(GameEvent? planned)
    {
        if (oneAlliance && game.CurrentPhase is Phase.AllianceA or Phase.AllianceB && game.Players.Any(player => player.HasAlly))
            return new EndPhase(game, game.Players[0].Faction);
        if (OwnNexusCard() is { } draw) return draw;
        // The bots spend a Nexus card at the first chance, so some later ones are made for it.
        if (planned is NexusPlayed && dice.OneIn(2) && Accepted(planned.Player, typeof(Battle)) is { } plan) return plan;
        if (game.CurrentPhase == Phase.BattlePhase && game.Players.Find(NexusPlayed.CanUseCunning) is { } holder &&
            game.GetApplicableEvents(holder, false).Contains(typeof(Battle)) && dice.OneIn(3) && Accepted(holder, typeof(Battle)) is { } early) return early;
        foreach (var player in game.Players.OrderBy(_ => dice.Next()))
            foreach (var kind in game.GetApplicableEvents(player, false))
                if (Extras.TryGetValue(kind, out var chance) && dice.OneIn(chance) && Accepted(player, kind) is { } extra)
                    return extra;
        if (planned is null or IBid || !Proposals.Covers(planned) || !(dice.OneIn(odds) || IsRareBattle(planned))) return null;
        return Accepted(planned.Player, planned.GetType());
    }

    // One under a Nexus card, or with forces in several sectors.
    bool IsRareBattle(GameEvent planned) => planned is Battle && ((game.CurrentRedCunning ?? game.CurrentGreyCunning) is not null ||
        planned.Player.LocationsWithAnyForcesInTerritory(game.CurrentBattle!.Territory!).Count() > 1);

    // A Cunning needs the seat's own card, which one draw in twelve brings. So its owner draws first, and keeps it.
    NexusCardDrawn? OwnNexusCard()
    {
        if (game.CurrentPhase != Phase.NexusCards) return null;
        var waiting = game.Players.Where(player => NexusCardDrawn.Applicable(game, player)).ToList();
        if (waiting.Find(NexusPlayed.CanUseCunning) is { } holder) return new(game, holder.Faction) { Passed = true };
        var drawers = waiting.Where(player => NexusCardDrawn.MayDraw(game, player)).ToList();
        var turnOf = (Player player) => game.NexusCardDeck!.Items.IndexOf(player.Faction);
        var next = drawers.Find(player => turnOf(player) == 0) ?? drawers.MaxBy(player => (uint)turnOf(player));
        return next is null ? null : new(game, next.Faction);
    }

    GameEvent? Accepted(Player player, Type kind)
    {
        var proposals = new Proposals(game, player, dice, careless: false);
        for (var tries = 0; tries < Tries; tries++)
        {
            if (proposals.Of(kind) is not { } move) return null;
            if (Proposals.Accepted(move) == true) return move;
        }
        return null;
    }
}
