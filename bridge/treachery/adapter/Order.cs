using System.Text.Json;
using System.Text.Json.Serialization;

namespace Truthsayer;

/// <summary>The games to play. Whatever is left out is drawn afresh for each game.</summary>
sealed record Order(int Games, int Seed, int? Version, Faction[]? Factions, int[]? Sizes, bool? Advanced,
    Rule[] Modules, Rule[] Optional, bool BotsOnly)
{
    public static readonly JsonSerializerOptions Json =
        new(JsonSerializerDefaults.Web) { Converters = { new JsonStringEnumConverter() } };

    /// <summary>Marks a save as ours, so that its replay tries the same near misses.</summary>
    public const string GameName = "truthsayer";

    public EstablishPlayers Establish(Game game, Random dice)
    {
        Faction[] factions = [.. Factions ?? EstablishPlayers.AvailableFactions()];
        dice.Shuffle(factions);
        var fewest = Modules.Contains(Rule.TechTokens) ? 3 : 2;
        var seats = factions.Take(Math.Max(fewest, dice.Pick(Sizes ?? [2, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6, 6]))).ToList();
        var rules = Modules.Concat(Optional.Where(rule => !dice.OneIn(4) && (rule != Rule.TechTokens || seats.Count > 2))).ToList();
        if (Advanced ?? dice.Next(3) > 0) rules.AddRange(Game.RulesetDefinition[Ruleset.AdvancedGame]);
#pragma warning disable CS0612 // Before version 170, only the obsolete members are read.
        var seating = new EstablishPlayers(game, Faction.None)
        {
            GameName = GameName,
            Settings = new() { NumberOfPlayers = seats.Count, AllowedFactionsInPlay = seats, InitialRules = rules },
            MaximumNumberOfPlayers = seats.Count,
            FactionsInPlay = seats,
            ApplicableRules = [.. rules, Rule.FillWithBots]
        };
#pragma warning restore CS0612
        // Few Nexus cards are drawn in a game, so half the games take the shuffle with the most Cunning in reach.
        var shuffles = !BotsOnly && rules.Contains(Rule.NexusCards) && dice.OneIn(2) ? 12 : 1;
        seating.Seed = Enumerable.Range(0, shuffles).Select(_ => dice.Next()).MaxBy(seed => shuffles == 1 ? 0 : OwnCardsOnTop(game, seating, seed));
        return seating;
    }

    static int OwnCardsOnTop(Game game, EstablishPlayers seating, int seed)
    {
        var trial = new Game(game.Version, new Participation());
        var copy = Utilities.Deserialize<EstablishPlayers>(Utilities.Serialize(seating))!;
        copy.Seed = seed;
        copy.Initialize(trial);
        copy.Execute(false, true);
        return trial.NexusCardDeck!.Items.TakeWhile(trial.IsPlaying).Count();
    }
}

static class Dice
{
    public static bool OneIn(this Random dice, int odds) => dice.Next(odds) == 0;

    public static T? Pick<T>(this Random dice, IEnumerable<T> choices)
    {
        var list = choices.ToList();
        return list.Count == 0 ? default : list[dice.Next(list.Count)];
    }
}
