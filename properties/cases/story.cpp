#include "properties/cases/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/narration.hpp"
#include "formats/records.hpp"
#include "properties/cases/shut.hpp"

namespace truthsayer::properties {
namespace {

// A step's own words tell these, or they only mirror another change.
constexpr std::array<std::string_view, 14> kUntoldPaths{"turn",
                                                        "phase",
                                                        "battle.place",
                                                        "battle.attacker",
                                                        "battle.defender",
                                                        "battle.revealed",
                                                        "auction",
                                                        "dials",
                                                        "treachery.deck",
                                                        "spice_cards.deck",
                                                        "traitors.deck",
                                                        "nexus.deck",
                                                        "terror",
                                                        "ambassadors.pool"};

bool is_within(std::string_view path, std::string_view outer) {
  return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

bool is_told(const Change& change) {
  return std::ranges::none_of(
      kUntoldPaths, [&](std::string_view untold) { return is_within(change.path, untold); });
}

template <Id E>
void add_names(std::vector<std::string>& facts, std::string_view lead, Set<E> members,
               const auto& name) {
  std::vector<std::string_view> names;
  for (const E member : members) names.push_back(name(member));
  if (!names.empty()) facts.push_back(fmt::format("{} {}", lead, fmt::join(names, ", ")));
}

std::string holdings_of(const Table& table, Faction seat) {
  const Player& player = table[seat];
  std::vector<std::string> facts{fmt::format("{} spice", player.spice)};
  if (player.ally != Faction::None)
    facts.push_back(fmt::format("allied to {}", sheet_of(player.ally).name));
  for (const Place place : Places::all().without(Place::Reserves)) {
    const Forces forces = player.forces[place];
    if (forces.empty()) continue;
    const std::string elite = forces.elite > 0 ? fmt::format(" ({} elite)", forces.elite) : "";
    facts.push_back(fmt::format("{}{} in {}", forces.total(), elite, name_of(place)));
  }
  add_names(facts, "holds", player.hand, [](Card card) { return name_of(card); });
  add_names(facts, "traitors", player.traitors, [](Leader leader) { return disc_of(leader).name; });
  add_names(facts, "Nexus card", player.nexus, [](Faction card) { return sheet_of(card).name; });
  return fmt::format("{}: {}", sheet_of(seat).name, fmt::join(facts, "; "));
}

std::string deed_of(const Step& step) {
  if (step.action.verb == Verb::Pass)
    return fmt::format("{} at the {} window", narrate(step), id_of(step.window.site));
  return step.window.site == Site::Resolve
             ? fmt::format("What {} declared takes effect", sheet_of(step.window.subject).name)
             : narrate(step);
}

}  // namespace

Story::Story(const WrittenCase& written, Detail detail)
    : detail_(detail), begun_(!written.position), lines_{narrate(written.setup)} {
  if (!written.cites.empty()) lines_.insert(lines_.begin(), "Cites " + written.cites);
  if (!written.position) return;
  const Table& table = written.position->table;
  for (const Faction seat : written.setup.seats) lines_.push_back("  " + holdings_of(table, seat));
  lines_.push_back(fmt::format("  The storm is in sector {}", table.storm));
  if (const Json position = position_to_json(*written.position); position.contains("memory"))
    lines_.push_back("  Memory: " + one_line(position["memory"]));
}

void Story::tell(const Table& before, const Step& step, const Match& match, bool named) {
  begun_ = begun_ || step.window.site == Site::BeginPhase;
  if (detail_ == Detail::NoSteps) return;
  const Table& table = match.table();
  const Clauses fired(match.fired().begin(), match.fired().end());
  std::vector<Change> changes;
  if (table != before) changes = changes_between(before, table);
  for (const Change& change : changes) {
    Clauses& writers = writers_[change.path];
    writers.insert(writers.end(), fired.begin(), fired.end());
  }
  std::erase_if(changes, [&](const Change& change) {
    const bool tidied = step.window.site == Site::EndBattle && is_within(change.path, "battle");
    return tidied || !is_told(change);
  });

  const bool chosen = step.action.verb != Verb::Pass && step.action.verb != Verb::Proceed;
  const bool matters = begun_ && (chosen || !changes.empty());
  if (detail_ != Detail::EveryStep && !named && !matters) return;
  if (std::string heading =
          begun_ ? fmt::format("Turn {}, {}", table.turn, id_of(table.phase)) : "Beforehand";
      heading != heading_) {
    lines_.push_back(heading_ = std::move(heading));
  }
  std::vector<std::string_view> ids;
  for (const model::Clause* clause : fired) ids.push_back(clause->id());
  lines_.push_back(fmt::format("{} {}{}", named ? '*' : ' ', deed_of(step),
                               ids.empty() ? "" : fmt::format(" [{}]", fmt::join(ids, ", "))));
  for (const Change& change : changes)
    lines_.push_back(fmt::format("      {}: {}", change.path, change.text));
  if (named) std::ranges::for_each(fired, std::bind_front(&Story::note_decisive, this));
}

void Story::tell_allowed(const Step& step) { lines_.push_back("= Allowed: " + narrate(step)); }

void Story::tell_refused(const Step& step, model::Objection objection, std::string_view how_often) {
  lines_.push_back(fmt::format("= Refused{}: {}", how_often, narrate(step)));
  if (!objection) return;
  lines_.back() += fmt::format("; {} [{}]", objection.reason, objection.clause->id());
  note_decisive(objection.clause);
}

void Story::tell_met(const Expectation& expectation) {
  lines_.push_back("= True: " + narrate(expectation));
  blame(expectation);
}

void Story::explain(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) lines_.push_back("      " + line);
}

void Story::blame(const Expectation& expectation) {
  for (const auto& [path, writers] : writers_) {
    if (is_within(path, expectation.path))
      std::ranges::for_each(writers, std::bind_front(&Story::note_decisive, this));
  }
}

void Story::note_decisive(const model::Clause* clause) {
  if (std::ranges::count(decisive_, clause) == 0) decisive_.push_back(clause);
}

void Story::cut_to(std::size_t length) {
  if (lines_.size() <= length) return;
  lines_.resize(length);
  lines_.emplace_back("  ...");
}

std::vector<std::string> Story::lines() const {
  std::vector<std::string> lines = lines_;
  if (!decisive_.empty()) lines.emplace_back("Decided by");
  for (const model::Clause* clause : decisive_) lines.push_back("  " + quoted(*clause));
  return lines;
}

}  // namespace truthsayer::properties
