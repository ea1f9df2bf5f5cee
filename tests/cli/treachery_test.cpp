// `referee --treachery`, with a shell script in the place of dotnet.
#include "program.hpp"

namespace truthsayer {
namespace {

using testing::HasSubstr;

class Treachery : public Program {
 protected:
  // `adapter` is what the compiled program does. $RECORDING is a game of one turn.
  Ending with_dotnet(const std::string& adapter, const std::string& script) const {
    write("bin/dotnet",
          "#!/bin/sh\nif [ \"$1\" = build ]; then echo >>\"$HOME/builds\"; mkdir out; "
          ": >out/truthsayer-adapter.dll; exit; fi\n" +
              adapter + "\n");
    return run_on_data(
        "mkdir engine; echo a >engine/Treachery.Shared.dll; echo b >engine/Treachery.Bots.dll\n"
        "chmod +x bin/dotnet; unset XDG_CACHE_HOME\n"
        "export PATH=$PWD/bin:$PATH HOME=$PWD RECORDING=" TESTS_FOLDER
        "/treachery/data/one-turn.jsonl\n"
        "printf '{\\n \"Version\": 186,\\n \"_events\": []\\n}' >save.json\n" +
        script);
  }
};

TEST_F(Treachery, ASaveIsReplayedAndTheAdapterCompiledOnceForEachBuildOfTheEngine) {
  const Ending ending = with_dotnet(
      "cat >\"$HOME/given\"; cat \"$RECORDING\"",
      "set -e; truthsayer referee --treachery engine save.json save.json; ls engine >listing\n"
      "echo c >engine/Treachery.Bots.dll; truthsayer referee --treachery engine save.json");
  EXPECT_EQ(ending.exit_code, 0) << ending.out << ending.errors;
  EXPECT_THAT(read("given"), HasSubstr("_events"));
  EXPECT_EQ(read("builds"), "\n\n");
  EXPECT_EQ(read("listing"), "Treachery.Bots.dll\nTreachery.Shared.dll\n");
}

TEST_F(Treachery, OnlyAGameThatDepartsIsKept) {
  const Ending ending = with_dotnet(
      R"(for spice in 9 59; do sed -e "s/\"Green.spice\":9/\"Green.spice\":$spice/" -e 's/"saved":false/"saved":true/' "$RECORDING"; echo "save $spice"; done)",
      "truthsayer referee --treachery engine --games 2 --out kept; echo $? >code; cat kept/games/* "
      ">saves");
  EXPECT_EQ(read("code"), "1\n") << ending.out << ending.errors;
  EXPECT_EQ(read("saves"), "save 59");
}

TEST_F(Treachery, TheOrderNamesTheTableInTheEnginesWords) {
  with_dotnet(R"(echo "$3" >"$HOME/order"; cat "$RECORDING")",
              "truthsayer referee --treachery engine --games 1 --rules-version 163 --seats "
              "fremen,ecaz --modules nexus");
  for (const char* part :
       {R"("version":163)", R"("factions":["Yellow","Pink"])", R"("modules":["NexusCards"])"})
    EXPECT_THAT(read("order"), HasSubstr(part));
}

TEST_F(Treachery, ACrashIsBadInputEvenAfterAWholeGame) {
  const Ending ending =
      with_dotnet("cat \"$RECORDING\"; exit 7", "truthsayer referee --treachery engine --games 2");
  EXPECT_EQ(ending.exit_code, 2);
  EXPECT_THAT(ending.errors, HasSubstr("exited with code 7"));
}

TEST_F(Treachery, ASaveThatDoesNotReplayIsNamed) {
  const Ending ending = with_dotnet(R"(echo '{"error":"event 3 cannot be replayed"}'; exit 2)",
                                    "truthsayer referee --treachery engine save.json");
  EXPECT_EQ(ending.exit_code, 2);
  EXPECT_THAT(ending.errors, HasSubstr("save.json: event 3 cannot be replayed"));
}

TEST_F(Treachery, WhatIsMissingIsNamed) {
  const Ending ending = with_dotnet("",
                                    "truthsayer referee save.json; echo $?; truthsayer referee "
                                    "--treachery good save.json; echo $?\n"
                                    "program=$(command -v truthsayer); PATH=/nowhere $program "
                                    "referee --treachery engine save.json; echo $?");
  EXPECT_THAT(ending.out, testing::ContainsRegex("2\n(.|\n)*2\n(.|\n)*2\n"));
  for (const char* part : {"needs --treachery DIR", "there is no Treachery.Shared.dll", "dotnet"})
    EXPECT_THAT(ending.errors, HasSubstr(part));
}

}  // namespace
}  // namespace truthsayer
