#include "engine/rooms/store.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/rooms/documents.hpp"
#include "formats/records.hpp"

namespace truthsayer::rooms {
namespace {

constexpr int kApplicationId = 0x54534159;  // "TSAY"
constexpr int kSchemaVersion = 1;

constexpr std::array kSchema{
    "CREATE TABLE rooms (name TEXT PRIMARY KEY, version INTEGER NOT NULL,"
    " staged INTEGER NOT NULL, log_length INTEGER NOT NULL, save TEXT NOT NULL) STRICT",
    "CREATE TABLE log (room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    " position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (room, position)) STRICT",
    "CREATE TABLE requests (room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    " seat TEXT NOT NULL, id TEXT NOT NULL, content TEXT NOT NULL, version INTEGER NOT NULL,"
    " reply TEXT NOT NULL, PRIMARY KEY (room, seat, id)) STRICT"};

// The log has its own table, so that a commit writes only what is new.
std::string text_of(const Session& session) { return one_line(save(session, {})); }

int length_of(const Log& log) { return static_cast<int>(log.size()); }

Listing listing_from(const Database::Row& row) {
  return {row[0].text, row[1].number, row[2].number != 0};
}

engine::Refusal carry_out(const Request& request, Session& session, Log& heard) {
  const engine::Game& game = session.game;
  const int event = request.event.value_or(game.event);
  if (!request.until) return submit(session, event, request.decide(game), heard);
  if (event != game.event) return "that request is for another event";
  while (!request.until(game)) {
    if (engine::is_over(game)) return "the game would end before any such window";
    if (const engine::Refusal why = submit(session, game.event, request.decide(game), heard))
      return why;
  }
  return engine::kAllowed;
}

}  // namespace

Request request_for(int event, const Action& action, std::string id) {
  return {.seat = action.seat,
          .id = std::move(id),
          .event = event,
          .content = fmt::format("{} {}", event, one_line(truthsayer::to_json(action))),
          .decide = [action](const engine::Game& /*game*/) { return action; }};
}

Store::Store() : database_(":memory:", "this session") { prepare_schema(); }

// SQLite gives some relative names a meaning of their own, such as ":memory:".
Store::Store(const std::filesystem::path& file)
    : database_(std::filesystem::absolute(file).string(), file.string()) {
  prepare_schema();
}

void Store::prepare_schema() {
  database_.run("PRAGMA synchronous = EXTRA");
  database_.run("PRAGMA foreign_keys = ON");
  const auto number = [&](const char* sql) { return database_.run(sql).at(0).at(0).number; };
  const auto is_new = [&] {
    return number("PRAGMA application_id") == 0 &&
           number("SELECT count(*) FROM sqlite_schema") == 0;
  };
  if (is_new()) {
    Transaction transaction(database_, Transaction::Kind::Write);
    // Another process may have got the lock first.
    if (is_new()) {
      for (const char* table : kSchema) database_.run(table);
      database_.run(fmt::format("PRAGMA application_id = {}", kApplicationId));
      database_.run(fmt::format("PRAGMA user_version = {}", kSchemaVersion));
      transaction.commit();
    }
  }
  if (number("PRAGMA application_id") != kApplicationId)
    throw InputError(fmt::format("{}: not a truthsayer room database", database_.name()));
  if (const int found = number("PRAGMA user_version"); found != kSchemaVersion) {
    throw InputError(fmt::format("{}: its schema is version {}, and this program reads version {}",
                                 database_.name(), found, kSchemaVersion));
  }
}

std::string Store::origin_of(const std::string& room) const {
  return fmt::format("{}: room '{}'", database_.name(), room);
}

void Store::append(const std::string& room, int first_position, const Log& log) {
  for (int position = first_position; const LogEntry& entry : log) {
    database_.run("INSERT INTO log VALUES (?, ?, ?)", {room, position++, one_line(to_json(entry))});
  }
}

void Store::insert(const std::string& room, const History& history) {
  database_.run(
      "INSERT INTO rooms VALUES (?, 1, ?, ?, ?)",
      {room, history.session.staged ? 1 : 0, length_of(history.log), text_of(history.session)});
  append(room, 0, history.log);
}

void Store::create(const std::string& room, const History& history) {
  Transaction transaction(database_, Transaction::Kind::Write);
  if (find(room)) throw InputError(origin_of(room) + " already exists");
  insert(room, history);
  transaction.commit();
}

void Store::replace(const std::string& room, const History& history) {
  Transaction transaction(database_, Transaction::Kind::Write);
  database_.run("DELETE FROM rooms WHERE name = ?", {room});
  insert(room, history);
  transaction.commit();
}

std::vector<Listing> Store::list() {
  std::vector<Listing> rooms;
  for (const auto& row : database_.run("SELECT name, version, staged FROM rooms ORDER BY name"))
    rooms.push_back(listing_from(row));
  return rooms;
}

std::optional<Listing> Store::find(const std::string& room) {
  const auto rows = database_.run("SELECT name, version, staged FROM rooms WHERE name = ?", {room});
  return rows.empty() ? std::nullopt : std::optional(listing_from(rows.front()));
}

std::pair<Room, int> Store::load(const std::string& room) {
  const auto rows =
      database_.run("SELECT version, staged, log_length, save FROM rooms WHERE name = ?", {room});
  if (rows.empty()) throw InputError(origin_of(room) + " does not exist");
  const Database::Row& row = rows.front();
  if (known_text_.empty() || row[3].text != known_text_) {
    known_session_ = restore(Field::parse(row[3].text, origin_of(room))).session;
    known_text_ = row[3].text;
  }
  if (known_session_.staged != (row[1].number != 0))
    throw InputError(origin_of(room) + ": its staged mark is not that of its save");
  return {{row[0].number, known_session_}, row[2].number};
}

Room Store::read(const std::string& room) { return load(room).first; }

std::pair<Room, Log> Store::read_with_log(const std::string& room) {
  const Transaction snapshot(database_, Transaction::Kind::Read);
  const auto [found, log_length] = load(room);
  Log log;
  for (const auto& row :
       database_.run("SELECT entry FROM log WHERE room = ? ORDER BY position", {room})) {
    const std::string origin = fmt::format("{}: log entry {}", origin_of(room), log.size());
    log.push_back(log_entry_from(Field::parse(row[0].text, origin)));
  }
  if (length_of(log) != log_length)
    throw InputError(origin_of(room) + ": its log has lost or gained entries");
  return {found, std::move(log)};
}

std::optional<Reply> Store::earlier_reply(const std::string& room, const Request& request,
                                          int version) {
  const auto rows = database_.run(
      "SELECT content, version, reply FROM requests WHERE room = ? AND seat = ? AND id = ?",
      {room, id_of(request.seat), request.id});
  if (rows.empty()) return std::nullopt;
  const Database::Row& row = rows.front();
  if (row[0].text != request.content)
    return Reply{Result::Refused, version, "that id belongs to a different request"};
  return Reply{Result::Repeated, row[1].number, row[2].text};
}

Reply Store::commit(const std::string& room, const Request& request) {
  // The write lock makes the comparison of the version and its swap one step.
  Transaction transaction(database_, Transaction::Kind::Write);
  auto [current, log_length] = load(room);
  auto& [version, session] = current;
  if (auto reply = earlier_reply(room, request, version)) return *std::move(reply);
  if (request.version.value_or(version) != version)
    return {Result::Conflict, version, "the room is at another version"};

  Log heard;
  if (const engine::Refusal why = carry_out(request, session, heard))
    return {Result::Refused, version, why};

  Reply reply{Result::Committed, version + 1, one_line(report_to(request.seat, session, heard))};
  std::string text = text_of(session);
  database_.run("UPDATE rooms SET version = ?, log_length = ?, save = ? WHERE name = ?",
                {reply.version, log_length + length_of(heard), text, room});
  append(room, log_length, heard);
  if (!request.id.empty()) {
    database_.run(
        "INSERT INTO requests VALUES (?, ?, ?, ?, ?, ?)",
        {room, id_of(request.seat), request.id, request.content, reply.version, reply.text});
  }
  transaction.commit();
  known_text_ = std::move(text);
  known_session_ = std::move(session);
  return reply;
}

}  // namespace truthsayer::rooms
