using Treachery.Bots;

namespace Truthsayer;

/// <summary>Takes one game from its first event to its last, and has it recorded.</summary>
sealed class Table(Game game, TextWriter output, bool probing)
{
    const int MostEventsInPhase = 500;
    const int ProbesPerMove = 2;

    static readonly Func<IBot, List<Type>, GameEvent?>[] Priorities =
    [
        (bot, kinds) => bot.DetermineHighestPriorityInPhaseAction(kinds),
        (bot, kinds) => bot.DetermineHighPriorityInPhaseAction(kinds),
        (bot, kinds) => bot.DetermineMiddlePriorityInPhaseAction(kinds),
        (bot, kinds) => bot.DetermineLowPriorityInPhaseAction(kinds),
        (bot, kinds) => bot.DetermineEndPhaseAction(kinds)
    ];

    readonly Recorder recorder = new(game, output);
    readonly CpuWatch playing = new();

    public static void Replay(GameState save, TextWriter output)
    {
        if (save.Version > Game.LatestVersion)
            throw new InvalidDataException($"it was saved at rules version {save.Version}, and this engine ends at {Game.LatestVersion}");
        if (save.Events.FirstOrDefault() is not EstablishPlayers first)
            throw new InvalidDataException("it does not start with the seating of the players");
        var game = new Game(save.Version, new Participation());
        var table = new Table(game, output, first.GameName == Order.GameName);
        foreach (var next in save.Events)
        {
            next.Initialize(game);
            // Who was host, and who was a bot, is not in the save; so it is loaded as the site loads it.
            if (table.Take(next) is { } error)
                throw new InvalidDataException($"event {game.History.Count} cannot be replayed: {error}");
        }
        table.recorder.End(null, null, 0);
    }

    public static void Play(Order order, int number, TextWriter output)
    {
        var dice = new Random(unchecked(order.Seed * 1000003 + number));
        var game = new Game(order.Version ?? Game.LatestVersion, new Participation());
        var table = new Table(game, output, !order.BotsOnly);
        var first = order.Establish(game, dice);
        if (order.BotsOnly) first.GameName = "bots";
        if ((first.Validate() ?? table.Take(first)) is { } refusal) throw new InvalidDataException(refusal.ToString());
        var bots = game.Players.ToDictionary(
            player => player, IBot (player) => new ClassicBot(game, player, BotParameters.GetDefaultParameters(player.Faction)));
        var meddler = order.BotsOnly ? null : new Meddler(game, dice);
        string? stopped = null;
        var (phase, phaseStart) = (game.CurrentMainPhase, 0);
        while (stopped is null && game.CurrentPhase != Phase.GameEnded)
        {
            if (game.CurrentMainPhase != phase) (phase, phaseStart) = (game.CurrentMainPhase, game.History.Count);
            try
            {
                var next = table.playing.Time(() => table.BotsMove(bots, dice));
                next = meddler?.Instead(next) ?? next;
                stopped = next is null ? "no bot has a move"
                    : game.History.Count - phaseStart >= MostEventsInPhase ? $"the {phase} phase does not end"
                    : table.Take(next) is null ? null : $"the engine threw at {next.GetType().Name}";
            }
            catch (Exception error) when (error is not IOException)
            {
                var ours = error.TargetSite?.Module == typeof(Table).Module;
                stopped = $"{(ours ? "the adapter" : "a bot")} threw {error.GetType().Name}";
            }
        }
        table.recorder.End(stopped, GameState.GetStateAsString(game), table.playing.Milliseconds);
    }

    GameEvent? BotsMove(Dictionary<Player, IBot> bots, Random dice)
    {
        var seats = bots.Select(seat => (Bot: seat.Value, Kinds: game.GetApplicableEvents(seat.Key, true))).ToArray();
        dice.Shuffle(seats);
        return Priorities.SelectMany(ask => seats.Select(seat => ask(seat.Bot, seat.Kinds))).FirstOrDefault(move => move is not null);
    }

    Message? Take(GameEvent next)
    {
        if (probing && Proposals.Covers(next)) Probe(next);
        recorder.Before(next);
        var error = playing.Time(() => next.Execute(false, true));
        if (error is null) recorder.After();
        return error;
    }

    // Other moves of the same kind are validated and not played. The dice depend on the game alone.
    void Probe(GameEvent next)
    {
        var dice = new Random(unchecked(game.Seed * 31 + game.History.Count));
        var proposals = new Proposals(game, next.Player, dice, careless: true);
        for (var tries = next is IBid ? dice.Next(-6, 2) : ProbesPerMove; tries > 0; tries--)
            if (proposals.Of(next.GetType()) is { } probe && Proposals.Accepted(probe) is { } accepted)
                recorder.Probe(probe, accepted);
    }
}

/// <summary>Adds up CPU time.</summary>
sealed class CpuWatch
{
    TimeSpan spent;

    public long Milliseconds => (long)spent.TotalMilliseconds;

    public T Time<T>(Func<T> work)
    {
        var start = Environment.CpuUsage.TotalTime;
        var result = work();
        spent += Environment.CpuUsage.TotalTime - start;
        return result;
    }
}
