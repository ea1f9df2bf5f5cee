// Moritani Betrayal, by the sentences of its contract.
#include "formats/narration.hpp"
#include "terror_scenes.hpp"

namespace truthsayer::movement::terror {
namespace {

using enum Terror;

// Robbery lies in Sietch Tabr and Atomics in Carthag, and the Emperor holds the card on turn 2.
Scenario betrayal_in_hand() {
  Scenario game = start(four_seats());
  give_nexus(game.next(terror_placement(Robbery, kSietch)), kEmperor, kMoritani);
  game.next(terror_placement(Atomics, Territory::Carthag)).settle();
  return game;
}

Action betrayal(const TerrorToken& token, Faction seat = kEmperor) {
  return {.verb = Verb::ReturnTerror,
          .seat = seat,
          .power = Power::MoritaniBetrayal,
          .territory = token.territory,
          .amount = token.label};
}

TEST(MoritaniBetrayal, ReturnsOneTokenUnrevealedAndRelabelsTheWholeSupply) {
  Scenario game = betrayal_in_hand();
  const TerrorZones before =
      game.until({.site = Site::Opening, .phase = Phase::Mentat}).table().terror;
  const TerrorToken kept = on_board(game.table(), Atomics);
  game.play(betrayal(on_board(game.table(), Robbery))).settle();
  const TerrorZones after = game.table().terror;
  EXPECT_TRUE(game[kEmperor].nexus.empty());
  EXPECT_EQ(after.board, (List<TerrorToken, 6>{kept}));
  EXPECT_TRUE(after.removed.empty());
  EXPECT_EQ(after.supply.size(), 5U);
  for (const TerrorToken& token : after.supply) EXPECT_GT(token.label, before.last_label);
  EXPECT_EQ(game.view(kMoritani).table.terror.supply, after.supply);
  EXPECT_TRUE(game.view(kEmperor).table.terror.supply.empty());

  ASSERT_TRUE(game.opens_this_phase({Site::PlaceTerror}));
  EXPECT_TRUE(game.allows(terror_placement(Robbery, kSietch)));
}

TEST(MoritaniBetrayal, OnlyItsHolderIsOfferedTheLabelsAndLocations) {
  const Scenario game = betrayal_in_hand();
  for (const Faction seat : game.table().seated) {
    std::vector<Action> offered;
    for (const engine::Offer& offer : game.view(seat).offers) {
      if (offer.fixed.verb == Verb::ReturnTerror) offered.push_back(offer.fixed);
    }
    std::vector<Action> expected;
    for (const TerrorToken& token : game.table().terror.board) {
      if (seat == kEmperor) expected.push_back(betrayal(token));
    }
    EXPECT_TRUE(offered == expected) << id_of(seat);
  }
}

TEST(MoritaniBetrayal, TheLogNamesTheLocationAndNeverTheFace) {
  const Scenario game = betrayal_in_hand();
  const Step step{game.window(), betrayal(on_board(game.table(), Robbery))};
  const std::string line =
      narrate(Step{step.window, engine::heard_by(game.game(), step, kAtreides).value()});
  EXPECT_NE(line.find("Sietch Tabr"), std::string::npos) << line;
  EXPECT_EQ(line.find("obbery"), std::string::npos) << line;
}

TEST(MoritaniBetrayal, RefusesAnotherSeatASupplyLabelAWrongLocationAndASecondUse) {
  Scenario game = betrayal_in_hand();
  const TerrorToken token = on_board(game.table(), Robbery);
  EXPECT_FALSE(game.allows(betrayal(token, kAtreides)));
  EXPECT_FALSE(game.allows(betrayal({Robbery, kSietch, game.table().terror.supply.front().label})));
  EXPECT_FALSE(game.allows(betrayal({Robbery, Territory::Carthag, token.label})));
  game.play(betrayal(token)).settle();
  EXPECT_FALSE(game.allows(betrayal(token)));
  EXPECT_FALSE(game.allows(betrayal(on_board(game.table(), Atomics))));
}

TEST(MoritaniBetrayal, InterruptsNoEntryPlacementOrBattle) {
  Scenario game = betrayal_in_hand();
  const Action action = betrayal(on_board(game.table(), Atomics));
  ASSERT_TRUE(meets_terror(game, emperor_lands(1, Place::Carthag)));
  EXPECT_FALSE(game.allows(action));
  EXPECT_TRUE(game.settle().allows(action));
  EXPECT_FALSE(game.until({Site::Plan}).allows(action));
  EXPECT_FALSE(game.until({Site::PlaceTerror}).allows(action));
  EXPECT_FALSE(game.play(terror_placement(Sabotage, Territory::Arrakeen)).allows(action));
}

}  // namespace
}  // namespace truthsayer::movement::terror
