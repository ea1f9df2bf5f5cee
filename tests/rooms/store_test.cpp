// The store's promises, as RapidCheck properties over real games.
#include <rapidcheck.h>

#include <future>
#include <latch>
#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "formats/json.hpp"
#include "games.hpp"

namespace truthsayer::rooms {
namespace {

const std::string kRoom = "room";

History drawn_nexus_draw() {
  return game_where(drawn_seed(), [](const engine::Game& game) {
    return engine::window_of(game).site == Site::NexusDraw;
  });
}

Action draw_nexus(const engine::Game& game, Option policy) {
  const Faction seat = engine::window_of(game).subject;
  return {.verb = Verb::DrawNexus,
          .seat = seat,
          .option = policy,
          .nexus = game.table[seat].nexus.first(),
          .turn = game.table.turn};
}

History after(History history, const Action& action) {
  RC_ASSERT(!submit(history.session, history.session.game.event, action, history.log));
  return history;
}

History stored(const std::filesystem::path& file) {
  auto [room, log] = Store(file).read_with_log(kRoom);
  return {std::move(room.session), std::move(log)};
}

// Sends both at once, each through its own connection, and checks that only one took effect.
void race(const History& start, const std::array<Action, 2>& actions, std::optional<int> version) {
  const Folder folder;
  Store(folder / "db").create(kRoom, start);
  std::latch line(2);
  const auto send = [&](const Action& action, const char* id) {
    Store store(folder / "db");
    Request request = request_for(start.session.game.event, action, id);
    request.version = version;
    line.arrive_and_wait();
    return store.commit(kRoom, request).result;
  };
  auto other = std::async(std::launch::async, send, actions[1], "other");
  const std::array results{send(actions[0], "one"), other.get()};

  const std::size_t winner = results[0] == Result::Committed ? 0 : 1;
  RC_ASSERT(results.at(winner) == Result::Committed);
  RC_ASSERT(results.at(1 - winner) == (version ? Result::Conflict : Result::Refused));
  RC_ASSERT(Store(folder / "db").read(kRoom).version == 2);
  RC_ASSERT(stored(folder / "db") == after(start, actions.at(winner)));
}

TEST(Store, CommitsExactlyOneOfTwoRequestsForAVersion) {
  check_property(15, [] {
    const History start = drawn_midgame();
    const engine::Game& game = start.session.game;
    const Factions waiting = engine::window_of(game).waiting;
    const Action rival = engine::default_action(game, waiting.nth(waiting.size() - 1));
    race(start, {next_action(game, drawn_seed()), rival}, 1);
  });
}

TEST(Store, CommitsExactlyOneOfTwoDrawsForAnEvent) {
  check_property(10, [] {
    const History start = drawn_nexus_draw();
    const engine::Game& game = start.session.game;
    race(start, {draw_nexus(game, Option::KeepOwn), draw_nexus(game, Option::RedrawAlways)}, {});
  });
}

TEST(Store, GivesTheSameCardAfterALostReply) {
  check_property(15, [] {
    const History start = drawn_nexus_draw();
    const engine::Game& game = start.session.game;
    const Options policies{Option::KeepOwn, Option::RedrawOnce, Option::RedrawAlways};
    const Action draw = draw_nexus(game, policies.nth(drawn_between(0, 2)));
    const Request request = request_for(game.event, draw, "lost");
    const Folder folder;
    Store store(folder / "db");
    store.create(kRoom, start);
    const Reply first = store.commit(kRoom, request);
    const Faction card = store.read(kRoom).session.game.table[draw.seat].nexus.first();
    const std::string told = Json::parse(first.text)["player"]["nexus"][0];
    RC_ASSERT(told == std::string(id_of(card)));

    for (int later = drawn_between(0, 3); later > 0; --later) {
      const engine::Game now = store.read(kRoom).session.game;
      RC_ASSERT(store.commit(kRoom, request_for(now.event, next_action(now, 0))).accepted());
    }
    const std::string before = rows_of(folder / "db", kRoom);
    const Reply again = Store(folder / "db").commit(kRoom, request);
    RC_ASSERT(again.result == Result::Repeated);
    RC_ASSERT(again.version == first.version);
    RC_ASSERT(again.text == first.text);
    const Request reused = request_for(game.event, engine::pass(draw.seat), "lost");
    RC_ASSERT(!store.commit(kRoom, reused).accepted());
    RC_ASSERT(rows_of(folder / "db", kRoom) == before);
  });
}

TEST(Store, RefusesEveryStaleOrDuplicateEvent) {
  check_property(10, [] {
    Store store;
    store.create(kRoom, drawn_midgame());
    std::vector<Request> sent;
    for (Room room = store.read(kRoom); sent.size() < 20 && !engine::is_over(room.session.game);) {
      const engine::Game& game = room.session.game;
      const Action action = next_action(game, drawn_seed());
      RC_ASSERT(store.commit(kRoom, request_for(game.event + 1, action)).result == Result::Refused);
      sent.push_back(request_for(game.event, action));
      RC_ASSERT(store.commit(kRoom, sent.back()).result == Result::Committed);
      room = store.read(kRoom);
      for (const Request& old : sent) RC_ASSERT(store.commit(kRoom, old).result == Result::Refused);
      RC_ASSERT(store.read(kRoom).version == room.version);
      RC_ASSERT(store.read(kRoom).session == room.session);
    }
  });
}

TEST(Store, LeavesOtherRoomsUntouched) {
  check_property(8, [] {
    const std::vector<std::string> names{"a", "A", "a%", "a'; DELETE FROM rooms; --"};
    const Folder folder;
    Store store(folder / "db");
    const History start = drawn_midgame();
    for (const std::string& name : names) store.create(name, start);
    for (int step = 0; step < 6; ++step) {
      std::map<std::string, std::string> before;
      for (const std::string& name : names) before[name] = rows_of(folder / "db", name);
      const std::string& played = names.at(static_cast<std::size_t>(drawn_between(0, 3)));
      const auto [version, session] = store.read(played);
      if (engine::is_over(session.game)) break;
      // The same ids in every room.
      const Request request =
          request_for(session.game.event, next_action(session.game, 0), std::to_string(version));
      RC_ASSERT(store.commit(played, request).result == Result::Committed);
      for (const std::string& name : names)
        RC_ASSERT((rows_of(folder / "db", name) == before[name]) == (name != played));
    }
  });
}

TEST(Store, RefusesADamagedRoomAndDoesNotHealIt) {
  const History start = game_after(1, 100);
  const Request request = request_for(start.session.game.event, next_action(start.session.game, 0));
  for (const char* damage : {R"(UPDATE rooms SET save = replace(save, '"lasgun"', '"hajr"'))",
                             "UPDATE rooms SET save = substr(save, 1, 500)",
                             "UPDATE rooms SET save = ''", "UPDATE rooms SET staged = 1"}) {
    const Folder folder;
    Store store(folder / "db");
    store.create(kRoom, start);
    store.read(kRoom);
    Database((folder / "db").string(), "db").run(damage);
    const std::string before = rows_of(folder / "db", kRoom);
    EXPECT_THROW(store.read(kRoom), InputError) << damage;
    EXPECT_THROW(store.commit(kRoom, request), InputError) << damage;
    EXPECT_THROW(store.create(kRoom, start), InputError) << damage;
    EXPECT_EQ(rows_of(folder / "db", kRoom), before) << damage;
  }
}

TEST(Store, NoticesALostLogEntry) {
  const Folder folder;
  Store store(folder / "db");
  store.create(kRoom, game_after(1, 20));
  Database((folder / "db").string(), "db").run("DELETE FROM log WHERE position = 3");
  EXPECT_THROW(store.read_with_log(kRoom), InputError);
}

TEST(Store, LeavesAFileThatIsNotItsOwnAsItIs) {
  const Folder folder;
  write_whole(folder / "text", std::string(300, 'x'));
  Database((folder / "foreign").string(), "foreign").run("CREATE TABLE rooms (code TEXT)");
  Store(folder / "newer").list();
  Database((folder / "newer").string(), "newer").run("PRAGMA user_version = 2");
  for (const char* name : {"text", "foreign", "newer"}) {
    const std::string before = read_whole(folder / name, kLargestDocument);
    EXPECT_THROW(Store{folder / name}, InputError) << name;
    EXPECT_EQ(read_whole(folder / name, kLargestDocument), before) << name;
  }
}

}  // namespace
}  // namespace truthsayer::rooms
