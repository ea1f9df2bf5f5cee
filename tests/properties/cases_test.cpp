#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "properties/cases/fixture.hpp"
#include "properties/cases/shrink.hpp"
#include "properties/generation/random_play.hpp"
#include "properties/referee/redeal.hpp"
#include "properties/search/reach.hpp"

namespace truthsayer::properties {
namespace {

// Inside a test, `Run` and `Setup` name members of the test class.
using Played = Run;

Played random_game(std::uint64_t seed, int most_steps = kMostSteps) {
  const GamePlan plan = draw_game({}, {}, seed);
  Played run(plan.setup);
  Experience experience;
  RandomPlay play(run, plan.strategy, {}, experience);
  while (run.match().running() && run.match().steps() < most_steps) play.step();
  return run;
}

TEST(Cases, AFixtureReplaysTheSameGameWithNoSeed) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Played original = random_game(seed);
    const std::string text = one_line(to_json(Fixture{.script = original.to_case()}));
    const Played again = replayed(fixture_from(Field::parse(text, "fixture")).script);
    EXPECT_TRUE(again.match().game() == original.match().game()) << seed;
    EXPECT_EQ(again.firings(), original.firings()) << seed;
  }
}

TEST(Cases, ShrinkingLeavesOnlyWhatAnAllianceNeeds) {
  const auto allied = [](const Played& run) {
    const Table& table = run.match().table();
    return !table.seated.where([&](Faction seat) { return table[seat].ally != Faction::None; })
                .empty();
  };
  int shrunk = 0;
  for (std::uint64_t seed = 0; shrunk < 3; ++seed) {
    const Played original = random_game(seed);
    if (!allied(original)) continue;
    ++shrunk;
    const Case small = shrink(original.to_case(), allied);
    EXPECT_TRUE(allied(replayed(small)));
    EXPECT_LE(small.moves.size(), 8U) << "from " << original.moves();
  }
}

TEST(Cases, AFixtureThatFallsShortSaysHow) {
  const Case script = *reach({.clauses = {"nexus.guild.cunning"}});
  EXPECT_EQ(replay(Fixture{.script = script, .fires = {"nexus.guild.cunning"}}).surprise,
            std::nullopt);
  EXPECT_EQ(replay(Fixture{.script = script, .fires = {"nexus.guild.betrayal"}}).surprise,
            "the clause nexus.guild.betrayal did not fire");
  EXPECT_EQ(replay(Fixture{.script = script, .violation = Invariant::Privacy}).surprise,
            "expected a violation of privacy, and found none");
  Case without_the_draw = script;
  std::erase_if(without_the_draw.moves,
                [](const Move& move) { return move.action.verb == Verb::DrawNexus; });
  EXPECT_TRUE(replay(Fixture{.script = without_the_draw})
                  .surprise.value_or("")
                  .starts_with("this move was never legal"));
}

TEST(Reach, FindsClausesWithinOneBattleUnderTheDefaultRulings) {
  const std::vector<std::string> clauses{"nexus.emperor.cunning.allowed", "battle.voice"};
  const std::optional<Case> script =
      reach({.clauses = clauses, .within = Scope::Battle, .hints = {"bene-gesserit.voice"}});
  ASSERT_TRUE(script);
  EXPECT_TRUE(script->setup.rulings.departures().empty());
  Played run(script->setup);
  const auto both = [&](const Played& r) {
    return r.fired_within(family_of(clauses[0]), Scope::Battle) &&
           r.fired_within(family_of(clauses[1]), Scope::Battle);
  };
  replay(run, *script, both);
  EXPECT_TRUE(both(run));
  EXPECT_NE(run.match().table().battle.place, Place::None);
}

TEST(Reach, GivesUpWithinItsBudget) {
  const GameFilter no_nexus{.modules = Modules{}};
  EXPECT_EQ(reach({.clauses = {"nexus.draw"}, .filter = no_nexus, .most_steps = 20000}),
            std::nullopt);
}

// A redeal that changed nothing would make every privacy check pass.
TEST(Privacy, ARedealChangesTheSecretsAndNothingElse) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Played run = random_game(seed, 400);
    const Match& match = run.match();
    const model::Onlooker viewer{match.table(), match.window(), match.table().seated.first()};
    engine::Game twin = match.game();
    Dice dice(seed);
    redeal(twin, viewer, {}, dice);
    EXPECT_NE(twin.table.treachery.deck, match.table().treachery.deck);
    EXPECT_TRUE(model::rightful_view({twin.table, viewer.window, viewer.seat}) ==
                model::rightful_view(viewer));
    EXPECT_FALSE(model::find_breach(twin.table, match.inventory()));
  }
}

TEST(Invariants, EachNamesItsOwnBreach) {
  const Match match({.seats = {Faction::Emperor, Faction::Fremen, Faction::Guild},
                     .mode = Mode::Advanced,
                     .modules = {Module::Nexus, Module::Homeworlds}});
  const auto breach = [&](void (*damage)(Table&)) {
    Table table = match.table();
    damage(table);
    return model::find_breach(table, match.inventory()).value_or(model::Breach{}).invariant;
  };
  using enum Faction;
  EXPECT_EQ(breach([](Table&) {}), Invariant::None);
  EXPECT_EQ(breach([](Table& t) {
              t[Emperor].forces[Place::Kaitain] += Forces{-1, 1};
            }),
            Invariant::ForceConservation);
  EXPECT_EQ(breach([](Table& t) {
              t[Guild].forces[Place::Tanks] = {-1, 0}, t[Guild].forces[Place::Carthag] = {1, 0};
            }),
            Invariant::ForceConservation);
  EXPECT_EQ(breach([](Table& t) { t.treachery.row.push_back(Card::Hajr); }),
            Invariant::CardCustody);
  EXPECT_EQ(breach([](Table& t) { t[Fremen].leaders.erase(Leader::Chani); }),
            Invariant::CardCustody);
  EXPECT_EQ(breach([](Table& t) { t[Guild].spice = -1; }), Invariant::SpiceNonNegative);
  EXPECT_EQ(breach([](Table& t) { t[Guild].nexus = {Ecaz, Choam}; }), Invariant::NexusHandLimit);
  EXPECT_EQ(breach([](Table& t) { t[Guild].ally = Fremen; }), Invariant::MutualAlliance);
  EXPECT_EQ(breach([](Table& t) {
              t[Guild].ally = Fremen, t[Fremen].ally = Guild, t[Guild].nexus = {Ecaz};
            }),
            Invariant::NexusAlliedHolder);
  EXPECT_EQ(breach([](Table& t) {
              t[Guild].ally = Emperor, t[Emperor].ally = Guild;
              std::swap(t[Guild].forces[Place::Junction], t[Guild].forces[Place::SalusaSecundus]);
            }),
            Invariant::AllyHomeworld);
}

}  // namespace
}  // namespace truthsayer::properties
