#include "engine/rooms/documents.hpp"

#include <fmt/format.h>

#include "engine/core/save.hpp"
#include "formats/codec.hpp"

namespace truthsayer::rooms {
namespace {

constexpr std::string_view kSpectator = "spectator";
constexpr int kMostRolls = 1000000000;
constexpr std::size_t kMostDraws = 1000;

std::string seal_of(const Json& checksum, const Json& staged, const Json& chance, const Json& log) {
  return engine::checksum_of(Json::array({checksum, staged, chance, log}));
}

Json step_to_json(const Step& step) {
  return {{"window", truthsayer::to_json(step.window)},
          {"action", truthsayer::to_json(step.action)}};
}

Chance chance_from(const Field& field) {
  field.allow_only({"seed", "rolls", "draws"});
  Chance chance{name_from(field["seed"]), field["rolls"].integer(0, kMostRolls)};
  if (const auto draws = field.find("draws")) chance.named = draws_from(*draws);
  return chance;
}

NamedDraw draw_from(const Field& field) {
  NamedDraw draw;
  decode(field, draw);
  // Beside the outcome, the JSON of an action holds its verb.
  if (truthsayer::to_json(draw.action()).size() != 2) {
    field.fail(
        "a draw names exactly one card, leader, spice_card, nexus, ambassador, terror, tech or "
        "amount");
  }
  if (draw.site == Site::None) return draw;
  if (kind_of(draw.site) != SiteKind::Chance) field["site"].fail("chance has no part there");
  if (malformed({.site = draw.site}, draw.action()) != nullptr)
    field.fail(fmt::format("{} does not draw that kind of thing", id_of(draw.site)));
  return draw;
}

}  // namespace

Json save(const Session& session, const Log& log) {
  Json document = engine::save(session.game);
  document["staged"] = session.staged;
  document["chance"] = {{"seed", session.chance.seed}, {"rolls", session.chance.rolls}};
  if (!session.chance.named.empty()) document["chance"]["draws"] = to_json(session.chance.named);
  Json entries = Json::array();
  for (const LogEntry& entry : log) entries.push_back(to_json(entry));
  document["log"] = std::move(entries);
  std::string seal =
      seal_of(document["checksum"], document["staged"], document["chance"], document["log"]);
  document["seal"] = std::move(seal);
  return document;
}

History restore(const Field& document) {
  History history{.session = {.game = engine::restore(document)}};
  document.allow_only({"format", "checksum", "game", "staged", "chance", "log", "seal"});
  Session& session = history.session;
  if (!engine::is_over(session.game) && !waits_for_seats(engine::window_of(session.game).site))
    document["game"].fail("a session stands at a decision, and this game does not");
  session.staged = document["staged"].boolean();
  session.chance = chance_from(document["chance"]);
  for (const Field& entry : document["log"].items()) history.log.push_back(log_entry_from(entry));
  const std::string seal = seal_of(folded(document["checksum"].text()), session.staged,
                                   document["chance"].json(), document["log"].json());
  if (folded(document["seal"].text()) != seal)
    document["seal"].fail("the session was altered after it was saved");
  return history;
}

Json to_json(const LogEntry& entry) {
  Json listeners = Json::array();
  for (const Faction seat : entry.listeners)
    listeners.push_back(seat == Faction::None ? kSpectator : id_of(seat));
  Json object = step_to_json(entry.step);
  object["heard_by"] = std::move(listeners);
  return object;
}

LogEntry log_entry_from(const Field& field) {
  field.allow_only({"window", "action", "heard_by"});
  LogEntry entry{.step = {.action = action_from(field["action"])}};
  decode(field["window"], entry.step.window);
  for (const Field& listener : field["heard_by"].items()) {
    const bool watches = folded(listener.text()) == kSpectator;
    entry.listeners.insert(watches ? Faction::None : listener.id<Faction>("faction"));
  }
  return entry;
}

Json to_json(const std::vector<Step>& steps, Faction listener) {
  Json list = Json::array();
  for (const Step& step : steps) list.push_back(engine::to_json(step, listener));
  return list;
}

std::vector<NamedDraw> draws_from(const Field& field) {
  const std::vector<Field> items = field.items();
  if (items.size() > kMostDraws) field.fail(fmt::format("more than {} draws", kMostDraws));
  std::vector<NamedDraw> draws(items.size());
  std::ranges::transform(items, draws.begin(), draw_from);
  return draws;
}

Json to_json(const std::vector<NamedDraw>& draws) {
  Json list = Json::array();
  for (const NamedDraw& draw : draws) list.push_back(encode(draw));
  return list;
}

Json standing_of(const Session& session) {
  const engine::Game& game = session.game;
  return {{"staged", session.staged},
          {"event", game.event},
          {"turn", game.table.turn},
          {"phase", id_of(game.table.phase)},
          {"window", truthsayer::to_json(engine::window_of(game))},
          {"winners", encode(game.table.winners)}};
}

Json report_to(Faction seat, const Session& session, const Log& heard) {
  const Table seen = engine::view_of(session.game, seat).table;
  Json report = standing_of(session);
  report["player"] = encode(seen[seat]);
  report["heard"] = to_json(steps_heard_by(heard, seat), seat);
  return report;
}

std::string name_from(const Field& field) {
  // A number names the same thing as its digits.
  std::string name = field.json().is_number_integer() ? one_line(field.json()) : field.text();
  if (name.empty() || name.size() > kLongestName)
    field.fail(fmt::format("expected text of 1 to {} bytes", kLongestName));
  return name;
}

}  // namespace truthsayer::rooms
