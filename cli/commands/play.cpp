#include "cli/commands/play.hpp"

#include <fmt/format.h>

#include <istream>
#include <ostream>

#include "engine/core/save.hpp"
#include "engine/rooms/documents.hpp"
#include "engine/rooms/staging.hpp"
#include "engine/rooms/store.hpp"
#include "engine/rooms/waiting.hpp"
#include "engine/seats/candidates.hpp"
#include "engine/seats/policy.hpp"
#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/records.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

#define TS_OPERATIONS(X) \
  X(Start, "start") \
  X(View, "view") \
  X(Legal, "legal") \
  X(Act, "act") \
  X(Pass, "pass") \
  X(Bot, "bot") \
  X(Suggest, "suggest") \
  X(Log, "log") \
  X(Save, "save") \
  X(Load, "load") \
  X(Rooms, "rooms")
TS_IDS(Operation, TS_OPERATIONS)

constexpr int kLargestNumber = std::numeric_limits<int>::max();

// The room of requests that name none. No user can give a room this name.
const std::string kScratchRoom;

std::optional<int> number_in(const Field& line, std::string_view key) {
  const std::optional<Field> field = line.find(key);
  return field ? std::optional(field->integer(0, kLargestNumber)) : std::nullopt;
}

std::string request_id_in(const Field& line) {
  return line.find("id") ? rooms::name_from(line["id"]) : std::string();
}

// Nobody, who is a spectator, if the line names no seat.
Faction seat_in(const Field& line, const engine::Game& game) {
  const std::optional<Field> field = line.find("seat");
  if (!field) return Faction::None;
  const auto seat = field->id<Faction>("faction");
  if (!game.table.seats(seat)) field->fail(fmt::format("{} is not in this game", id_of(seat)));
  return seat;
}

Faction mover_in(const Field& line, const engine::Game& game) {
  return line.find("seat") ? seat_in(line, game) : engine::window_of(game).waiting.first();
}

std::filesystem::path path_in(const Field& field) {
  if (field.text().empty() || field.text().find('\0') != std::string::npos)
    field.fail("expected the name of a file");
  return field.text();
}

Json reply_about(const rooms::Room& room, const Json& more = Json::object()) {
  Json reply{{"version", room.version}};
  reply.update(rooms::standing_of(room.session));
  reply.update(more);
  return reply;
}

Json reply_for(const rooms::Reply& outcome) {
  Json reply{{"result", id_of(outcome.result)}, {"version", outcome.version}};
  if (outcome.accepted()) {
    reply.update(Field::parse(outcome.text, "a stored reply").json());
  } else {
    reply["error"] = outcome.text;
  }
  return reply;
}

// Each offer that holds a legal action, with the first such action.
Json legal_actions(const engine::Game& game, Faction seat) {
  const auto is_legal = [&](const Action& action) {
    return engine::refusal(game, action) == engine::kAllowed;
  };
  Json reply{{"actions", Json::array()}, {"offers", Json::array()}};
  for (const engine::Offer& offer : engine::view_of(game, seat).offers) {
    const std::optional<Action> example = seats::find_in(offer, is_legal);
    if (!example) continue;
    reply["actions"].push_back(to_json(*example));
    reply["offers"].push_back(engine::to_json(offer));
  }
  return reply;
}

// Answers the lines of one run of the command.
class Host {
 public:
  explicit Host(const PlayRequest& request)
      : request_(request), store_(request.store ? rooms::Store(*request.store) : rooms::Store()) {}

  Json answer(std::string_view text, const std::string& origin);
  Json complain(std::string_view cause);
  int bad_lines() const { return bad_lines_; }
  bool engine_failed() const { return engine_failed_; }

 private:
  Json perform(const Field& line);
  std::string room_in(const Field& line) const;
  void label(Json& reply, const std::string& room);
  Json open(const std::string& room, const rooms::History& history);
  Setup setup_in(const Field& line) const;

  Json start(const std::string& room, const Field& line);
  Json view(const std::string& room, const Field& line);
  Json legal(const std::string& room, const Field& line);
  Json act(const std::string& room, const Field& line);
  Json pass(const std::string& room, const Field& line);
  Json bot(const std::string& room, const Field& line);
  Json suggest(const std::string& room, const Field& line);
  Json log(const std::string& room, const Field& line);
  Json save(const std::string& room, const Field& line);
  Json load(const std::string& room, const Field& line);
  Json list_rooms(const Field& line);

  PlayRequest request_;
  rooms::Store store_;
  int bad_lines_ = 0;
  bool engine_failed_ = false;
};

Json Host::complain(std::string_view cause) {
  ++bad_lines_;
  return {{"error", cause}};
}

Json Host::answer(std::string_view text, const std::string& origin) {
  std::string room = kScratchRoom;
  Json reply;
  try {
    const Field line = Field::parse(text, origin);
    if (line.find("room")) room = rooms::name_from(line["room"]);
    reply = perform(line);
  } catch (const InputError& error) {
    reply = complain(error.what());
  } catch (const std::logic_error& error) {
    engine_failed_ = true;
    reply = {{"error", fmt::format("{}: internal error: {}", origin, error.what())}};
  }
  label(reply, room);
  return reply;
}

// Errors too say which room they are about, and whether it is staged.
void Host::label(Json& reply, const std::string& room) {
  if (room != kScratchRoom) reply["room"] = room;
  if (reply.contains("staged") || !reply.contains("error")) return;
  try {
    if (const auto listing = store_.find(room)) reply["staged"] = listing->staged;
  } catch (const InputError&) {
    reply["staged"] = nullptr;  // The store cannot be read, which the error already says.
  }
}

std::string Host::room_in(const Field& line) const {
  return request_.store || line.find("room") ? rooms::name_from(line["room"]) : kScratchRoom;
}

Json Host::perform(const Field& line) {
  const auto operation = line["op"].id<Operation>("op");
  if (operation == Operation::Rooms) return list_rooms(line);
  const std::string room = room_in(line);
  if (operation == Operation::Start) return start(room, line);
  if (operation == Operation::Load) return load(room, line);
  if (room == kScratchRoom && !store_.find(room)) line.fail("no game has been started or loaded");
  if (operation == Operation::View) return view(room, line);
  if (operation == Operation::Legal) return legal(room, line);
  if (operation == Operation::Act) return act(room, line);
  if (operation == Operation::Pass) return pass(room, line);
  if (operation == Operation::Bot) return bot(room, line);
  if (operation == Operation::Suggest) return suggest(room, line);
  return operation == Operation::Log ? log(room, line) : save(room, line);
}

Json Host::open(const std::string& room, const rooms::History& history) {
  room == kScratchRoom ? store_.replace(room, history) : store_.create(room, history);
  return reply_about({1, history.session});
}

Setup Host::setup_in(const Field& line) const {
  Setup setup = setup_from(line["setup"]);
  const std::optional<Field> named = line["setup"].find("rulings");
  for (const Reading reading : request_.readings) {
    if (!named || !named->find(id_of(ruling_of(reading)))) setup.rulings.choose(reading);
  }
  return setup;
}

Json Host::start(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "setup", "seed", "position", "draws"});
  const Setup setup = setup_in(line);
  const std::optional<Field> position = line.find("position");
  rooms::Chance chance = line.find("seed") ? rooms::Chance{rooms::name_from(line["seed"])}
                                           : rooms::Chance::unguessable();
  if (const auto draws = line.find("draws")) chance.named = rooms::draws_from(*draws);
  const bool staged = position || !chance.named.empty();
  return open(room, rooms::begin({.game = position ? rooms::stage(setup, *position)
                                                   : engine::new_game(setup),
                                  .chance = std::move(chance),
                                  .staged = staged}));
}

Json Host::view(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "seat"});
  const rooms::Room found = store_.read(room);
  const engine::Game& game = found.session.game;
  return reply_about(found,
                     {{"view", engine::to_json(engine::view_of(game, seat_in(line, game)))}});
}

Json Host::legal(const std::string& room, const Field& line) {
  const rooms::Room found = store_.read(room);
  const engine::Game& game = found.session.game;
  if (!line.find("action")) {
    line.allow_only({"op", "room", "seat"});
    if (!line.find("seat")) line.fail("give either 'seat' or 'action'");
    return reply_about(found, legal_actions(game, seat_in(line, game)));
  }
  line.allow_only({"op", "room", "action"});
  const engine::Refusal why = engine::refusal(game, action_from(line["action"]));
  return reply_about(found, why == engine::kAllowed ? Json{{"legal", true}}
                                                    : Json{{"legal", false}, {"why", why}});
}

Json Host::act(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "event", "action", "id", "version"});
  rooms::Request request = rooms::request_for(line["event"].integer(0, kLargestNumber),
                                              action_from(line["action"]), request_id_in(line));
  request.version = number_in(line, "version");
  return reply_for(store_.commit(room, request));
}

Json Host::pass(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "until", "event", "id", "version"});
  const rooms::WindowWords words =
      rooms::window_words_from(line["until"], store_.read(room).session.game.table.setup);
  const std::optional<int> event = number_in(line, "event");
  return reply_for(store_.commit(
      room, {.id = request_id_in(line),
             .version = number_in(line, "version"),
             .event = event,
             .content = fmt::format("{} until {}", event.value_or(-1), fmt::join(words, " ")),
             .decide = [](const engine::Game& game) { return rooms::idle_action(game); },
             .until = [&](const engine::Game& game) { return rooms::stands_at(game, words); }}));
}

Json Host::bot(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "policy", "seat", "seed", "event", "id", "version"});
  const auto policy = line["policy"].id<seats::Policy>("policy");
  const auto seed = static_cast<std::uint64_t>(number_in(line, "seed").value_or(0));
  if (line.find("id") && !line.find("seat"))
    line.fail("a request with an id must name its seat, or a repeat would fall to the next one");
  const Faction seat = mover_in(line, store_.read(room).session.game);
  const std::optional<int> event = number_in(line, "event");
  return reply_for(store_.commit(
      room, {.seat = seat,
             .id = request_id_in(line),
             .version = number_in(line, "version"),
             .event = event,
             .content = fmt::format("{} {} {}", event.value_or(-1), id_of(policy), seed),
             .decide = [=](const engine::Game& game) {
               return seats::choose(policy, game, seat, seed).value_or(engine::pass(seat));
             }}));
}

Json Host::suggest(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "policy", "seat", "seed"});
  const rooms::Room found = store_.read(room);
  const engine::Game& game = found.session.game;
  const std::optional<Action> action =
      seats::choose(line["policy"].id<seats::Policy>("policy"), game, mover_in(line, game),
                    static_cast<std::uint64_t>(number_in(line, "seed").value_or(0)));
  return reply_about(found, {{"action", action ? to_json(*action) : Json()}});
}

Json Host::log(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "seat", "from"});
  const auto [found, entries] = store_.read_with_log(room);
  const Faction seat = seat_in(line, found.session.game);
  std::vector<Step> steps = rooms::steps_heard_by(entries, seat);
  const auto length = static_cast<int>(steps.size());
  steps.erase(steps.begin(), steps.begin() + std::min(length, number_in(line, "from").value_or(0)));
  return reply_about(found, {{"length", length}, {"log", rooms::to_json(steps, seat)}});
}

Json Host::save(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "file"});
  const auto [found, entries] = store_.read_with_log(room);
  const Json document = rooms::save(found.session, entries);
  if (!line.find("file")) return reply_about(found, {{"save", document}});
  const std::filesystem::path file = path_in(line["file"]);
  if (std::error_code absent; request_.store && equivalent(file, *request_.store, absent))
    line["file"].fail("that is the room database");
  write_whole(file, one_line(document) + '\n');
  return reply_about(found, {{"file", file.string()}});
}

Json Host::load(const std::string& room, const Field& line) {
  line.allow_only({"op", "room", "file", "save"});
  const std::optional<Field> file = line.find("file");
  if (file.has_value() == line.find("save").has_value()) line.fail("give either 'file' or 'save'");
  return open(room, rooms::restore(file ? Field::load(path_in(*file)) : line["save"]));
}

Json Host::list_rooms(const Field& line) {
  line.allow_only({"op"});
  Json listed = Json::array();
  for (const rooms::Listing& room : store_.list()) {
    if (room.name == kScratchRoom) continue;
    listed.push_back({{"room", room.name}, {"version", room.version}, {"staged", room.staged}});
  }
  return {{"rooms", std::move(listed)}};
}

// Never waits for more than one line, and keeps no more of it than shows that it is too long.
std::optional<std::string> read_line(std::istream& in) {
  std::string line;
  for (int byte = 0; (byte = in.rdbuf()->sbumpc()) != std::istream::traits_type::eof();) {
    if (byte == '\n') return line;
    if (line.size() <= kLargestDocument) line.push_back(static_cast<char>(byte));
  }
  return line.empty() ? std::nullopt : std::optional(std::move(line));
}

}  // namespace

Outcome play(const PlayRequest& request, std::istream& in, std::ostream* out) {
  Rulings rulings;
  for (const Reading reading : request.readings) rulings.choose(reading);

  Host host(request);
  Json replies = Json::array();
  for (std::size_t number = 1; const std::optional<std::string> line = read_line(in); ++number) {
    if (is_blank(*line)) continue;
    const std::string origin = fmt::format("line {}", number);
    Json reply = line->size() > kLargestDocument
                     ? host.complain(fmt::format("{}: longer than the limit of {} MiB", origin,
                                                 kLargestDocument >> 20U))
                     : host.answer(*line, origin);
    if (out == nullptr) {
      replies.push_back(std::move(reply));
    } else if (!(*out << text_line("{}", one_line(reply)) << std::flush)) {
      break;
    }
  }
  return {.verdict = host.engine_failed() ? Verdict::Fail : Verdict::Pass,
          .data = {{"replies", std::move(replies)}, {"bad_lines", host.bad_lines()}},
          .bad_input = host.bad_lines() > 0};
}

}  // namespace truthsayer::commands
