// A save comes back whole, and one that does not add up is refused even under a fresh checksum.
#include <rapidcheck.h>

#include <nlohmann/json.hpp>

#include "components/dice.hpp"
#include "engine/core/save.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/rooms/documents.hpp"
#include "games.hpp"

namespace truthsayer::rooms {
namespace {

using engine::Game;

Field parsed(const Json& document) { return Field::parse(one_line(document), "the save"); }

bool loads(const Json& document) {
  try {
    restore(parsed(document));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// Saving gives it a checksum and a seal that fit, so only the engine's checks can object.
bool loads(const Game& game) { return loads(save({.game = game, .chance = {"seed"}}, {})); }

TEST(Saves, ResumeTheSameGameWithTheSameChance) {
  check_property(10, [] {
    History played = drawn_midgame();
    History restored = restore(parsed(save(played.session, played.log)));
    RC_ASSERT(restored == played);
    for (History* history : {&played, &restored})
      play_until(*history, 0, [](const Game&) { return false; });
    RC_ASSERT(restored == played);
    RC_ASSERT(restore(parsed(save(played.session, {}))).session == played.session);
  });
}

TEST(Saves, AreSealedWithTheirStagedMarkChanceAndLog) {
  History history = game_after(1, 5);
  history.session.staged = true;
  const Json document = save(history.session, history.log);
  ASSERT_TRUE(loads(document));
  for (const char* edit :
       {R"({"op":"replace","path":"/staged","value":false})", R"({"op":"remove","path":"/staged"})",
        R"({"op":"replace","path":"/chance/rolls","value":0})",
        R"({"op":"remove","path":"/log/0"})", R"({"op":"replace","path":"/game/event","value":77})",
        R"({"op":"replace","path":"/format","value":"truthsayer-save/2"})"}) {
    EXPECT_FALSE(loads(document.patch(Json::array({Json::parse(edit)})))) << edit;
  }
}

TEST(Saves, AreRefusedWithABrokenInventory) {
  check_property(40, [] {
    Game game = drawn_midgame().session.game;
    Table& table = game.table;
    Player& player = table[table.seated.nth(drawn_between(0, table.seated.size() - 1))];
    const auto flip = []<Id E>(Set<E>& zone) {
      const E piece = Set<E>::all().nth(drawn_between(0, Set<E>::all().size() - 1));
      zone.assign(piece, !zone.contains(piece));
    };
    const std::vector<std::function<void()>> damages{
        [&] { flip(table.nexus.deck); },     [&] { flip(table.nexus.discard); },
        [&] { flip(player.nexus); },         [&] { flip(player.hand); },
        [&] { flip(player.leaders); },       [&] { flip(table.traitors.deck); },
        [&] { flip(table.terror.removed); }, [&] { player.forces[Place::Tanks] += {1, 0}; }};
    damages.at(static_cast<std::size_t>(drawn_between(0, 7)))();
    RC_ASSERT(!loads(game));
  });
}

TEST(Saves, AreRefusedWithTwoRevealsOfOneBattle) {
  Game game = game_where(1, [](const Game& now) {
                return engine::window_of(now).site == Site::Plan;
              }).session.game;
  ASSERT_TRUE(loads(game));
  auto& tasks = game.agenda.tasks();
  tasks.insert(tasks.size() - 1, {.window = {.site = Site::RevealPlans}});
  EXPECT_FALSE(loads(game));
}

// ---- Receipts

// Hands the panel's card to a seat that can play it, every turn until the panel has its effect.
// Real draws reach some of these panels only once in hundreds of games.
Game game_with_effect(Power panel, std::uint64_t seed, bool (*in_effect)(const Game&, Power)) {
  const Faction card = card_with(panel);
  for (const std::uint64_t last = seed + 5000; seed < last; ++seed) {
    History history = drawn_game(seed);
    Table& table = history.session.game.table;
    const Factions able = table.seated.where(
        [&](Faction seat) { return engine::panel_for(table, seat, card) == panel; });
    if (able.empty()) continue;
    const bool reached = play_until(history, seed, [&](const Game& game) {
      const Faction seat = able.first();
      if (table.phase == Phase::Storm && table[seat].ally == Faction::None &&
          table[seat].nexus.empty() && (table.nexus.deck | table.nexus.discard).contains(card)) {
        table.nexus = {table.nexus.deck.without(card), table.nexus.discard.without(card)};
        table[seat].nexus = {card};
      }
      return in_effect(game, panel);
    });
    if (reached) return history.session.game;
  }
  fail_internally("no game plays that panel");
}

class Receipts : public testing::TestWithParam<Power> {};

TEST_P(Receipts, AreRefusedWhenMissingAlteredOrOrphaned) {
  check_property(2, [] {
    const Game game = game_with_effect(GetParam(), drawn_seed(), [](const Game& now, Power panel) {
      return engine::is_active(now, panel);
    });
    RC_ASSERT(loads(game));
    const std::size_t at = game.turn.receipts.find_if(
        [](const engine::Receipt& receipt) { return receipt.panel == GetParam(); });
    const engine::Receipt receipt = game.turn.receipts[at];
    const auto refused = [&](const auto& damage) {
      Game damaged = game;
      damage(damaged.turn);
      return damaged == game || !loads(damaged);
    };
    using Memory = engine::TurnMemory;
    RC_ASSERT(refused([&](Memory& turn) { turn.receipts.take(at); }));
    RC_ASSERT(refused([&](Memory& turn) { turn.receipts.push_back(receipt); }));
    RC_ASSERT(refused([&](Memory& turn) { turn.last_plays[receipt.holder] = {}; }));
    for (const int shift : {-1, 1})
      RC_ASSERT(refused([&](Memory& turn) { turn.receipts[at].turn += shift; }));
    for (const Faction holder : game.table.seated)
      RC_ASSERT(refused([&](Memory& turn) { turn.receipts[at].holder = holder; }));
    for (const Phase phase : Set<Phase>::all())
      RC_ASSERT(refused([&](Memory& turn) { turn.receipts[at].phase = phase; }));
    for (const engine::Lifetime lifetime : Set<engine::Lifetime>::all())
      RC_ASSERT(refused([&](Memory& turn) { turn.receipts[at].lifetime = lifetime; }));
    for (const Power other : {Power::IxiansCunning, Power::EmperorBetrayal, Power::GuildBetrayal})
      RC_ASSERT(refused([&](Memory& turn) { turn.receipts[at].panel = other; }));

    // The same receipt once its time is up.
    History later{.session = {.game = game, .chance = {"seed"}}};
    play_until(later, 0, [](const Game& now) { return !engine::is_active(now, GetParam()); });
    if (engine::is_active(later.session.game, GetParam())) return;
    RC_ASSERT(loads(later.session.game));
    later.session.game.turn.receipts.push_back(receipt);
    RC_ASSERT(!loads(later.session.game));
  });
}

INSTANTIATE_TEST_SUITE_P(LastingPanels, Receipts,
                         testing::Values(Power::FremenBetrayal, Power::FremenSecretAlly,
                                         Power::IxiansCunning, Power::EmperorCunning,
                                         Power::EmperorBetrayal));

TEST(Saves, BindGuildCunningToItsSecondShipment) {
  Game game = game_with_effect(Power::GuildCunning, 1,
                               [](const Game& now, Power) { return now.movement.current.second; });
  ASSERT_TRUE(loads(game));
  Game orphaned = game;
  orphaned.turn.last_plays = {};
  EXPECT_FALSE(loads(orphaned));
  game.movement.current.second = false;
  EXPECT_FALSE(loads(game));
}

TEST(Saves, BindHarkonnenBetrayalToItsReplacement) {
  Game game = game_with_effect(Power::HarkonnenBetrayal, 1, [](const Game& now, Power) {
    return now.battle.harkonnen_replacements > 0;
  });
  ASSERT_TRUE(loads(game));
  for (const int owed : {0, 2}) {
    game.battle.harkonnen_replacements = owed;
    EXPECT_FALSE(loads(game)) << owed;
  }
}

TEST(Saves, BindMoritaniCunningToItsToken) {
  const Game game = game_with_effect(Power::MoritaniCunning, 1, [](const Game& now, Power) {
    return !now.movement.permits.empty();
  });
  ASSERT_TRUE(loads(game));
  std::array damaged{game, game, game};
  damaged[0].movement.permits.clear();
  damaged[1].movement.permits.front().territory = Territory::Arrakeen;
  damaged[2].movement.permits.push_back({99, Territory::Meridian});
  for (const Game& each : damaged) EXPECT_FALSE(loads(each));
}

// ---- Any value at all

struct AnyMembers {
  void operator()(const auto&... /*members*/) const {}
};

// Calls `visit` for every number, flag and id in a value, leaving out the blank slots of tables.
template <class T>
void for_each_scalar(T& value, const auto& visit) {
  if constexpr (Id<T> || std::is_integral_v<T>) {
    visit(value);
  } else if constexpr (std::same_as<T, engine::Agenda>) {
    for_each_scalar(value.tasks(), visit);
  } else if constexpr (requires { value.members(AnyMembers{}); }) {
    value.members([&](const char*, auto&... members) { (for_each_scalar(members, visit), ...); });
  } else if constexpr (requires { value.pop_back(); }) {
    for (auto& item : value) for_each_scalar(item, visit);
  } else if constexpr (requires { value.values; }) {
    for (auto& item : value.values) {
      if (item != value.values.back()) for_each_scalar(item, visit);
    }
  }
}

void alter_one_value(Game& game, Dice& dice) {
  if (auto& tasks = game.agenda.tasks(); dice.one_in(5)) {
    const engine::Task task = tasks.take(dice.index(tasks.size()));
    for (int copies = dice.below(3); copies > 0; --copies)
      tasks.insert(dice.index(tasks.size() + 1), task);
    return;
  }
  int count = 0;
  for_each_scalar(game, [&](auto&) { ++count; });
  int countdown = dice.below(count);
  for_each_scalar(game, [&]<class T>(T& value) {
    if (countdown-- != 0) return;
    if constexpr (Id<T>) {
      value = dice.one_in(4) ? T::None : dice.among(Set<T>::all());
    } else {
      value = static_cast<T>(std::array{-1, 0, 1, 2, 7, 21, 127, 20000}.at(dice.index(8)));
    }
  });
}

// Counts the altered saves that are refused and those that play on.
void load_altered(std::uint64_t seed, int events, int& refused, int& played) {
  const Set<Site> dull{Site::Opening, Site::Closing, Site::Bid};
  const Game game = game_where(seed, [&](const Game& now) {
                      return now.event >= events && !dull.contains(engine::window_of(now).site);
                    }).session.game;
  Dice dice(seed);
  for (int edit = 0; edit < 20; ++edit) {
    History history{.session = {.game = game, .chance = {"seed"}}};
    alter_one_value(history.session.game, dice);
    const Game altered = history.session.game;
    if (!loads(altered)) {
      ++refused;
      continue;
    }
    ++played;
    try {
      play_until(history, seed, [&](const Game& now) { return now.event > altered.event + 100; });
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what() << " at " << id_of(engine::window_of(game).site) << " after "
                    << Json::diff(engine::to_json(game), engine::to_json(altered));
    }
  }
}

TEST(Saves, WithAnyValueAlteredAreRefusedOrPlayOn) {
  int refused = 0;
  int played = 0;
  check_property(25, [&] {
    const std::uint64_t seed = drawn_seed();
    load_altered(seed, drawn_between(0, 500), refused, played);
  });
  EXPECT_GT(refused, 100);
  EXPECT_GT(played, 100);
}

}  // namespace
}  // namespace truthsayer::rooms
