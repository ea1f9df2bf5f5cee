// Rooms in a SQLite database. A request commits whole or not at all, and at most once.
#pragma once

#include <filesystem>
#include <functional>

#include "engine/rooms/session.hpp"
#include "formats/database.hpp"

namespace truthsayer::rooms {

struct Room {
  int version = 0;  // 1 when it is made, and one more with each commit.
  Session session;
};

struct Listing {
  std::string name;
  int version = 0;
  bool staged = false;
};

struct Request {
  Faction seat = Faction::None;
  std::string id;              // The seat's own name for it. Without one it cannot be repeated.
  std::optional<int> version;  // Commit only if the room is still at this version,
  std::optional<int> event;    // and at this event.
  std::string content;         // What it asks for, to tell a repeat from a reused id.
  std::function<Action(const engine::Game&)> decide;
  // If set, one commit takes what `decide` gives, again and again, until this holds.
  std::function<bool(const engine::Game&)> until;
};

// The request for an action that is already chosen.
Request request_for(int event, const Action& action, std::string id = {});

#define TS_RESULTS(X) \
  X(Committed, "committed") \
  X(Repeated, "repeated") \
  X(Conflict, "conflict") \
  X(Refused, "refused")
TS_IDS(Result, TS_RESULTS)

struct Reply {
  Result result = Result::None;
  int version = 0;   // The one that the request made; if it made none, the room's.
  std::string text;  // The seat's report as JSON, or why nothing was committed.

  bool accepted() const { return result == Result::Committed || result == Result::Repeated; }
};

// A room that does not exist or does not add up is an InputError, and is left as it is. Several
// stores may share a file; each is for one thread.
class Store {
 public:
  Store();  // In memory.
  // Makes the file if there is none. Refuses any other program's database, and a newer schema.
  explicit Store(const std::filesystem::path& file);

  void create(const std::string& room, const History& history);  // Refuses a name in use.
  void replace(const std::string& room, const History& history);

  std::vector<Listing> list();
  std::optional<Listing> find(const std::string& room);
  Room read(const std::string& room);
  std::pair<Room, Log> read_with_log(const std::string& room);

  Reply commit(const std::string& room, const Request& request);

 private:
  void prepare_schema();
  void insert(const std::string& room, const History& history);
  void append(const std::string& room, int first_position, const Log& log);
  std::pair<Room, int> load(const std::string& room);  // With the length of its log.
  std::optional<Reply> earlier_reply(const std::string& room, const Request& request, int version);
  std::string origin_of(const std::string& room) const;

  Database database_;
  // The save last read or written, since checking one costs more than the request.
  std::string known_text_;
  Session known_session_;
};

}  // namespace truthsayer::rooms
