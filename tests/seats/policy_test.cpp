// The four policies over whole seeded games.
#include "engine/seats/policy.hpp"

#include <gtest/gtest.h>

#include "components/dice.hpp"
#include "engine/core/play.hpp"
#include "engine/seats/candidates.hpp"
#include "formats/narration.hpp"

namespace truthsayer::seats {
namespace {

using engine::Game;
using Lineup = Per<Faction, Policy>;
using Watcher = std::function<void(const Game&, const Action&)>;

Setup draw_setup(Dice& dice, int seats) {
  Setup setup{.mode = dice.percent(50) ? Mode::Basic : Mode::Advanced,
              .modules = dice.part_of(Modules::all()).with(Module::Nexus)};
  for (Factions left = Factions::all(); seats > 0; --seats) {
    setup.seats.push_back(dice.among(left));
    left.erase(setup.seats.back());
  }
  if (setup.seats.size() < kFewestSeatsForTechTokens) setup.modules.erase(Module::TechTokens);
  return setup;
}

// Fails the test if a policy finds no legal action, or the game does not end.
Game play_out(const Setup& setup, const Lineup& lineup, Dice& dice, const Watcher& watch = {}) {
  Game game = engine::new_game(setup);
  engine::Offers outcomes;
  for (int steps = 0; steps < 20000 && !engine::is_over(game); ++steps) {
    const Window window = engine::window_of(game);
    std::optional<Action> action;
    if (waits_for_seats(window.site)) {
      const Faction seat = window.waiting.first();
      action = choose(lineup[seat], game, seat, dice.roll());
      if (action && watch) watch(game, *action);
    } else {
      engine::list_offers(game, Faction::None, outcomes);
      action = any_of(outcomes.front(), dice);
    }
    if (!action || engine::act(game, *action) != engine::kAllowed) {
      ADD_FAILURE() << "no legal action at " << narrate(window) << " in " << narrate(setup);
      return game;
    }
  }
  EXPECT_TRUE(engine::is_over(game)) << narrate(engine::window_of(game));
  return game;
}

struct Habits {
  int nexus_plays = 0;
  int cancellations = 0;
  int cancelled_own_side = 0;
  Verbs verbs;
};

Habits habits_of(Policy policy, int games) {
  Habits habits;
  Dice dice(1);
  for (int game = 0; game < games; ++game) {
    play_out(draw_setup(dice, 2 + game % 5), Lineup::filled(policy), dice,
             [&](const Game& before, const Action& action) {
               habits.verbs.insert(action.verb);
               // A Cunning that a disclosed dial counts on is compulsory, and no habit.
               const bool compulsory = action == engine::default_action(before, action.seat);
               habits.nexus_plays += is_panel(action.power) && !compulsory ? 1 : 0;
               if (action.verb != Verb::Cancel) return;
               ++habits.cancellations;
               const Faction owner = engine::window_of(before).subject;
               habits.cancelled_own_side += before.table[action.seat].ally == owner ? 1 : 0;
             });
  }
  return habits;
}

TEST(Policies, FinishEveryGameEachInItsOwnWay) {
  Per<Policy, Habits> habits;
  for (const Policy policy : Set<Policy>::all()) habits[policy] = habits_of(policy, 60);

  EXPECT_GT(habits[Policy::Easy].verbs.size(), habits[Policy::Brutal].verbs.size());
  EXPECT_GT(habits[Policy::Easy].cancellations, 0);
  EXPECT_EQ(habits[Policy::Medium].nexus_plays, 0);
  EXPECT_EQ(habits[Policy::Medium].cancellations, 0);
  for (const Policy policy : {Policy::Hard, Policy::Brutal}) {
    EXPECT_GT(habits[policy].nexus_plays, 0);
    EXPECT_GT(habits[policy].cancellations, 0);
    EXPECT_EQ(habits[policy].cancelled_own_side, 0);
  }
}

// Wins less losses. Each table is played twice, with the policies changing seats.
int lead_over(Policy policy, Policy rival, int tables) {
  int lead = 0;
  Dice dice(2);
  for (int table = 0; table < tables; ++table) {
    const auto setup = draw_setup(dice, 2);
    for (const Faction seat : setup.seats) {
      Lineup lineup = Lineup::filled(rival);
      lineup[seat] = policy;
      const Factions winners = play_out(setup, lineup, dice).table.winners;
      if (winners.size() == 1) lead += winners.contains(seat) ? 1 : -1;
    }
  }
  testing::Test::RecordProperty(std::string(id_of(policy)), lead);
  return lead;
}

TEST(Policies, BeatTheEasierOnes) {
  EXPECT_GT(lead_over(Policy::Medium, Policy::Easy, 200), 0);
  EXPECT_GT(lead_over(Policy::Hard, Policy::Medium, 200), 0);
  EXPECT_GT(lead_over(Policy::Brutal, Policy::Medium, 200), 0);
}

template <Id E>
void exchange(Set<E>& hand, Set<E>& deck, Set<E> fixed, Dice& dice) {
  for (const E old : hand - fixed) {
    if (deck.empty()) return;
    const E drawn = dice.among(deck);
    hand = hand.without(old).with(drawn);
    deck = deck.without(drawn).with(old);
  }
}

Game redealt(Game game, Faction viewer, Dice& dice) {
  Table& table = game.table;
  for (const Faction seat : table.seated.without(viewer)) {
    Player& player = table[seat];
    exchange(player.hand, table.treachery.deck, {}, dice);
    exchange(player.traitors, table.traitors.deck, table.shown_traitors, dice);
    exchange(player.nexus, table.nexus.deck, {}, dice);
    player.spice += dice.below(9);
  }
  return game;
}

TEST(Policies, ChooseAlikeWhateverOthersHold) {
  Dice dice(3);
  int compared = 0;
  for (int game = 0; game < 12; ++game) {
    play_out(
        draw_setup(dice, 4), Lineup::filled(game % 2 == 0 ? Policy::Easy : Policy::Hard), dice,
        [&](const Game& real, const Action& taken) {
          if (taken.verb == Verb::Pass && !dice.one_in(10)) return;
          const Game other = redealt(real, taken.seat, dice);
          compared += other == real ? 0 : 1;
          for (const Policy policy : Set<Policy>::all()) {
            EXPECT_TRUE(choose(policy, real, taken.seat, 5) == choose(policy, other, taken.seat, 5))
                << id_of(policy) << " at " << narrate(engine::window_of(real));
          }
        });
  }
  EXPECT_GT(compared, 1000);
}

TEST(Policies, BrutalDefendsAgainstTheWeaponThatItWasShown) {
  engine::View view{.seat = Faction::Atreides,
                    .window = {.site = Site::Plan, .waiting = {Faction::Atreides}},
                    .attacker = {.max_dial = 12},
                    .defender = {.max_dial = 12}};
  view.table.battle = {.place = Place::Arrakeen,
                       .attacker = {.faction = Faction::Atreides},
                       .defender = {.faction = Faction::Guild, .disclosed = {Option::Weapon}}};
  view.table[Faction::Guild].leaders = five_leaders_of(Faction::Guild);
  view.offers = {{.fixed = {.verb = Verb::Plan, .seat = Faction::Atreides},
                  .defenses = {Card::Shield1, Card::Snooper1, Card::None},
                  .leaders = {Leader::ThufirHawat, Leader::DrWellingtonYueh},
                  .dial = {0, 12}}};
  for (const auto& [weapon, defense] :
       {std::pair{Card::Crysknife, Card::Shield1}, std::pair{Card::Chaumas, Card::Snooper1}}) {
    view.table.battle.defender.disclosure.weapon = weapon;
    const Action plan = *choose(
        Policy::Brutal, view, [](const Action&) { return true; }, 0);
    EXPECT_EQ(plan.defense, defense);
    EXPECT_EQ(plan.leader, Leader::ThufirHawat);
  }
}

TEST(Policies, FindTheOnlyLegalActionOfALargeOffer) {
  const Action only{.verb = Verb::Lose,
                    .seat = Faction::Fremen,
                    .troops = {{Place::Meridian1, {1, 0}}, {Place::Meridian2, {4, 1}}}};
  const engine::View view{
      .seat = Faction::Fremen,
      .window = {.site = Site::Losses, .waiting = {Faction::Fremen}},
      .offers = {{.fixed = {.verb = Verb::Lose, .seat = Faction::Fremen},
                  .available = {{Place::Meridian1, {8, 1}}, {Place::Meridian2, {9, 2}}},
                  .counters = {0, 20}}}};
  const IsLegal is_legal = [&](const Action& action) { return action == only; };
  for (const Policy policy : Set<Policy>::all())
    EXPECT_TRUE(choose(policy, view, is_legal, 0) == only);
}

}  // namespace
}  // namespace truthsayer::seats
