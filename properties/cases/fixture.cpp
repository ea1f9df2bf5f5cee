#include "properties/cases/fixture.hpp"

#include <fmt/format.h>

#include "formats/codec.hpp"
#include "formats/files.hpp"
#include "formats/narration.hpp"
#include "formats/stored_rulings.hpp"
#include "model/core/withdrawn.hpp"
#include "properties/cases/shut.hpp"
#include "properties/follower/own_faults.hpp"
#include "properties/referee/supposing.hpp"

namespace truthsayer::properties {
namespace {

Move move_from(const Field& field, const Setup& setup) {
  Move move;
  decode(field, move);
  const Anchor& at = move.at;
  if (at.turn < 1 || at.turn > kLastTurn || at.phase == Phase::None || at.site == Site::None) {
    field["at"].fail("a move needs a turn from 1 to 10, a phase and a site");
  }
  const bool needs_action = move.use != Use::Restore && move.use != Use::Damage;
  if (needs_action && move.action.verb == Verb::None)
    field.fail("the move needs an action with a verb");
  if (move.viewer != Faction::None && !setup.seats.contains(move.viewer))
    field.fail("the viewer has no seat; leave it out for a spectator");
  return move;
}

std::string told(Moment moment, std::string_view deed) {
  return fmt::format("Turn {}, {}: {}", moment.turn, id_of(moment.phase), deed);
}

std::string told(const Move& move) {
  const Step step{{move.at.site, move.at.subject, move.at.power}, move.action};
  const std::string_view viewer =
      move.viewer == Faction::None ? "a spectator" : sheet_of(move.viewer).name;
  switch (move.use) {
    case Use::Redeal:
      return fmt::format("In a second game, what {} may not know is dealt afresh before: {}",
                         viewer, narrate(step));
    case Use::Fork:
      return fmt::format("In a second game, unknown to {}: {}", viewer, narrate(step));
    case Use::Restore:
      return "The game is saved and restored";
    case Use::Damage:
      return "The game is saved, and the save is damaged";
    case Use::Probe:
      return (move.variant == kSupposing ? "Tried as if the card were held: " : "Tried: ") +
             narrate(step);
    default:
      return narrate(step);
  }
}

// Plays the script again, to hear what the rules say where the move is due.
std::string why_never_legal(const Case& script, const Move& move) {
  ShutWindows shut;
  model::Objection objection;
  Run run(script.setup);
  replay(run, script, [&](const Run& now) {
    const Anchor here = now.anchor();
    if (here.moment() < move.at.moment()) shut.forget();
    if (here.moment() == move.at.moment() && move.at.names(now.match().window()) &&
        here.occurrence >= move.at.occurrence) {
      objection = model::eligible(now.match().referee(), now.match().window(), move.action);
    }
    return objection || here.moment() > move.at.moment();
  });
  std::vector<std::string> lines = shut.explain(move.at.site, move.action.seat);
  lines.insert(lines.begin(), fmt::format("Its {} window did not open.", id_of(move.at.site)));
  if (objection)
    lines = {
        fmt::format("The rules forbid it: {}. {}", objection.reason, quoted(*objection.clause))};
  return fmt::format(
      "{}\nIf an earlier release played this fixture, a rule has since been corrected; the "
      "changelog lists them.",
      fmt::join(lines, "\n"));
}

std::optional<std::string> surprise_in(const Fixture& fixture, const Run& run,
                                       std::span<const Move* const> missed) {
  const std::optional<Violation>& violation = run.match().violation();
  if (fixture.violation != Invariant::None) {
    if (violation && violation->invariant == fixture.violation) return std::nullopt;
    return fmt::format("expected a violation of {}, and found {}", id_of(fixture.violation),
                       violation ? id_of(violation->invariant) : "none");
  }
  if (violation)
    return fmt::format("expected no violation, and found one of {}", id_of(violation->invariant));
  std::vector<Move> taken = run.to_case().moves;
  for (const Move& move : fixture.script.moves) {
    if (move.use != Use::Play) continue;
    const auto found = std::ranges::find(taken, move.action, &Move::action);
    if (found == taken.end()) {
      return fmt::format("this move was never legal: {}\n{}", told(move.at.moment(), told(move)),
                         why_never_legal(fixture.script, move));
    }
    taken.erase(found);
  }
  for (const Move* move : missed) {
    if (move->use != Use::Play)
      return "the window of this check never opened: " + told(move->at.moment(), told(*move));
  }
  for (const std::string& clause : fixture.fires) {
    if (const model::Clause* successor = model::successor_of(clause)) {
      return fmt::format("the clause {} was withdrawn when its rule was corrected; see {}", clause,
                         quoted(*successor));
    }
    if (times_fired(run.firings(), clause) == 0)
      return fmt::format("the clause {} did not fire", clause);
  }
  return std::nullopt;
}

}  // namespace

Json to_json(const Fixture& fixture) {
  Json expect = Json::object();
  if (fixture.violation != Invariant::None) expect["violation"] = id_of(fixture.violation);
  if (!fixture.fires.empty()) expect["fires"] = fixture.fires;
  Json moves = Json::array();
  for (const Move& move : fixture.script.moves) moves.push_back(encode(move));
  return {{"format", "truthsayer-fixture/1"},
          {"title", fixture.title},
          {"setup", to_stored_json(fixture.script.setup)},
          {"expect", expect},
          {"until", encode(fixture.script.until, {.phase = Phase::None})},
          {"moves", moves}};
}

Json to_json(const Violation& violation) {
  return {{"invariant", id_of(violation.invariant)},
          {"clause", violation.clause},
          {"seat", violation.seat == Faction::None ? Json() : Json(id_of(violation.seat))},
          {"turn", violation.turn},
          {"phase", id_of(violation.phase)},
          {"site", id_of(violation.step.window.site)},
          {"detail", violation.detail}};
}

// A line for each member and each move, which is how people read and compare them.
void save_fixture(const std::filesystem::path& file, const Fixture& fixture) {
  Json document = to_json(fixture);
  std::vector<std::string> moves;
  for (const Json& move : document["moves"]) moves.push_back("\n    " + one_line(move));
  document.erase("moves");
  std::string text = "{\n";
  for (const auto& member : document.items())
    text += fmt::format("  \"{}\": {},\n", member.key(), one_line(member.value()));
  write_whole(file, fmt::format("{}  \"moves\": [{}\n  ]\n}}\n", text, fmt::join(moves, ",")));
}

Fixture load_fixture(const std::filesystem::path& file) { return fixture_from(Field::load(file)); }

Fixture fixture_from(const Field& document) {
  document.format_version("truthsayer-fixture", 1);
  document.allow_only({"format", "title", "setup", "expect", "until", "moves"});
  Fixture fixture;
  if (const auto title = document.find("title")) fixture.title = title->text();
  Case& script = fixture.script;
  script.setup = stored_setup_from(document["setup"]);
  script.until = {document["until"]["turn"].integer(1, kLastTurn),
                  document["until"]["phase"].id<Phase>("phase")};
  for (const Field& field : document["moves"].items()) {
    const Move move = move_from(field, script.setup);
    if (!script.moves.empty() && move.at.moment() < script.moves.back().at.moment())
      field.fail("the moves are not in the order of play");
    script.moves.push_back(move);
  }
  const Field expect = document["expect"];
  expect.allow_only({"violation", "fires"});
  if (const auto violation = expect.find("violation"))
    fixture.violation = violation->id<Invariant>("invariant");
  if (const auto fires = expect.find("fires")) {
    for (const Field& clause : fires->items()) {
      const std::string& id = fixture.fires.emplace_back(folded(clause.text()));
      if (model::find_clause(id) == nullptr && model::successor_of(id) == nullptr)
        clause.fail("no such clause");
    }
  }
  return fixture;
}

Replay replay(const Fixture& fixture) {
  Run run(fixture.script.setup);
  const std::vector<const Move*> missed = replay(run, fixture.script);
  Replay result{surprise_in(fixture, run, missed),
                blamed_violation(fixture.script, run.match()),
                run.firings(),
                {narrate(fixture.script.setup)}};
  for (const model::Clause* clause : run.refusers()) ++result.refusals[clause->index()];
  for (const Move& move : run.to_case().moves)
    result.story.push_back(told(move.at.moment(), told(move)));
  return result;
}

std::string explain(const Violation& violation) {
  const Step& step = violation.step;
  const std::string where = step.action.verb == Verb::None ? narrate(step.window) : narrate(step);
  const std::string seat =
      violation.seat == Faction::None ? "" : fmt::format(", seat {}", id_of(violation.seat));
  return fmt::format("Violation of {} (clause {}{})\n{}\n{}", id_of(violation.invariant),
                     violation.clause, seat, told({violation.turn, violation.phase}, where),
                     violation.detail);
}

}  // namespace truthsayer::properties
