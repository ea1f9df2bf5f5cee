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
        return new EstablishPlayers(game, Faction.None)
        {
            GameName = GameName,
            Seed = dice.Next(),
            Settings = new() { NumberOfPlayers = seats.Count, AllowedFactionsInPlay = seats, InitialRules = rules },
            MaximumNumberOfPlayers = seats.Count,
            FactionsInPlay = seats,
            ApplicableRules = [.. rules, Rule.FillWithBots]
        };
#pragma warning restore CS0612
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
