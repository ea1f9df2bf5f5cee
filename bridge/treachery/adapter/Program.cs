// Writes games of treachery.online to standard output, as docs/treachery.md describes them.
//
//   replay       the saved game on standard input
//   play ORDER   new games; ORDER is the JSON of an `Order`
using System.Text;
using System.Text.Json;
using Truthsayer;

using var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false), 1 << 16);
Console.SetOut(TextWriter.Null); // The bots print remarks.
try
{
    switch (args)
    {
        case ["replay"]:
            Table.Replay(GameState.Load(Console.In.ReadToEnd()), output);
            return 0;
        case ["play", var text]:
            var order = JsonSerializer.Deserialize<Order>(text, Order.Json)!;
            for (var number = 1; number <= order.Games; number++) Table.Play(order, number, output);
            return 0;
        default:
            Console.Error.WriteLine("usage: replay | play ORDER");
            return 2;
    }
}
catch (Exception error)
{
    output.WriteLine(JsonSerializer.Serialize(new { error = error.Message }));
    return 2;
}
