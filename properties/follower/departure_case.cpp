#include "properties/follower/departure_case.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "model/turn/resume.hpp"
#include "properties/cases/case_replay.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::size_t kMostStarts = 12;
// A case that starts a phase afresh draws other cards for what is still to come.
constexpr Members kUndrawn{Member::Deck, Member::Lots};

// How much of the way a case spells out.
enum class Care : std::uint8_t { Moves, Windows, Passes };

// All that went before a calm moment can be folded into the position with which a case starts.
struct Opening {
  std::size_t step = 0;
  std::optional<Position> position;
  Card next_lot = Card::None;
};

Opening opening_at(const Lockstep& game, std::size_t step) {
  if (game.window().site == Site::BeginPhase) return {step, model::position_of(game.referee())};
  const auto& row = game.table().treachery.row;
  Position position{at_rest(game.table()), model::memory_of(game.referee())};
  position.table.glimpses = {};
  return {step, position, row.empty() ? Card::None : row.front()};
}

rooms::WindowWords words_for(const Window& window, Phase phase) {
  rooms::WindowWords words{std::string(id_of(phase)), std::string(id_of(window.site))};
  if (window.subject != Faction::None) words.emplace_back(id_of(window.subject));
  if (window.power != Power::None) words.emplace_back(id_of(window.power));
  return words;
}

rooms::NamedDraw named(const Step& step) {
  const Action& draw = step.action;
  return {step.window.site, step.window.subject, Power::None, draw.card,
          draw.leader,      draw.spice_card,     draw.nexus,  draw.ambassador,
          draw.terror,      draw.tech,           draw.amount};
}

class CaseMaker {
 public:
  CaseMaker(const Departure& departure, const Evidence& evidence)
      : departure_(departure), evidence_(evidence), end_(evidence.start) {
    const bool is_outcome = departure.kind == DepartureKind::Outcome;
    if (end_.time() == 0 && end_.table() == Lockstep(end_.table().setup).table())
      openings_.emplace_back();
    for (std::size_t at = 0;; ++at) {
      const bool may_fold =
          end_.calm() && (end_.time() > 0 || end_.window().site == Site::BeginPhase);
      const bool is_new = openings_.empty() || end_.window().site == Site::BeginPhase ||
                          end_.table() != last_folded_;
      if (may_fold && is_new && (at <= evidence.agreed || !is_outcome)) {
        openings_.push_back(opening_at(end_, at));
        last_folded_ = end_.table();
      }
      if (at == evidence.steps.size()) break;
      take(evidence.steps[at]);
    }
    if (is_outcome) {
      disputed_ = changes_between(adopted(end_.table(), evidence.theirs), end_.table());
      while (end_.running() && !waits_for_seats(end_.window().site))
        take({end_.window(), engine::default_action(end_.game())});
    }
  }

  CaseFound shortest() const {
    std::string why_not = "it lies in a battle or auction that has departed before";
    std::size_t tried = 0;
    for (std::size_t i = openings_.size(); i-- > 0;) {
      const bool begins_a_phase = openings_[i].step < steps_.size() &&
                                  steps_[openings_[i].step].window.site == Site::BeginPhase;
      if (++tried > kMostStarts && i > 0 && !begins_a_phase) continue;
      for (const Care care : {Care::Moves, Care::Windows, Care::Passes}) {
        const WrittenCase written = draft(openings_[i], care);
        try {
          why_not = fault_in(written);
        } catch (const InputError& error) {
          why_not = error.what();  // The other engine has reached what the rules cannot.
          break;
        }
        if (why_not.empty()) return {written};
      }
    }
    return {.why_not = why_not};
  }

 private:
  void take(const Step& step) {
    steps_.push_back(step);
    phases_.push_back(end_.table().phase);
    end_.take(step.action);
  }

  WrittenCase draft(const Opening& opening, Care care) const {
    WrittenCase written{.title = fmt::format("{}: {}", departure_.cause, departure_.move),
                        .setup = end_.table().setup,
                        .position = opening.position};
    if (opening.next_lot != Card::None) written.draws.push_back({.card = opening.next_lot});
    Phase phase = opening.position ? opening.position->table.phase : Phase::Setup;
    for (std::size_t at = opening.step; at < steps_.size(); ++at) {
      Step step = steps_[at];
      if (written.position && revises(written.position->table, step))
        revise(written.position->table, step);
      if (step.action.verb == Verb::Chance) written.draws.push_back(named(step));
      // No window comes after the last passes of a game, so `until` cannot stand for them.
      const bool ends_game = !end_.running() && step.window.site == Site::Closing;
      const bool counts = step.action.verb == Verb::Pass && (care == Care::Passes || ends_game);
      if (is_generic(step.action.verb) && !counts) continue;
      CaseStep& told = written.steps.emplace_back(CaseStep{.act = step.action});
      if (care != Care::Moves || ends_game || std::exchange(phase, phases_[at]) != phases_[at])
        told.until = words_for(step.window, phases_[at]);
    }
    written.steps.push_back(assertion());
    return written;
  }

  CaseStep assertion() const {
    CaseStep last;
    if (end_.running()) last.until = words_for(end_.window(), end_.table().phase);
    if (departure_.kind == DepartureKind::Allows) last.refuse = evidence_.disputed;
    if (departure_.kind == DepartureKind::Refuses) last.allow = evidence_.disputed;
    if (departure_.kind == DepartureKind::Omits)
      last.refuse = engine::pass(end_.window().waiting.first());
    for (const Change& change : disputed_)
      last.expect.push_back(expectation_of(end_.table(), change.path));
    return last;
  }

  // It must hold, and for the same reason: by ending where the dispute arose.
  std::string fault_in(const WrittenCase& draft) const {
    const WrittenCase written = case_from(Field::parse(one_line(to_json(draft)), "its position"));
    Match match = start_of(written);
    if (const auto surprise = replay(written, match, {Detail::NoSteps}).surprise)
      return surprise->substr(0, surprise->find('\n'));
    const auto others = discrepancies(match.table(), {end_.table(), Members::all() - kUndrawn});
    if (!others.empty()) return "played again, it differs in " + others.front().what;
    const bool same_objection =
        departure_.kind != DepartureKind::Allows ||
        model::eligible(match.referee(), match.window(), evidence_.disputed).reason ==
            end_.objection_to(evidence_.disputed).reason;
    return same_objection ? "" : "played again, the move meets another objection";
  }

  const Departure& departure_;
  const Evidence& evidence_;
  Lockstep end_;
  Table last_folded_;
  std::vector<Step> steps_;
  std::vector<Phase> phases_;
  std::vector<Opening> openings_;
  std::vector<Change> disputed_;
};

}  // namespace

CaseFound case_for(const Departure& departure, const Evidence& evidence) {
  try {
    return CaseMaker(departure, evidence).shortest();
  } catch (const std::logic_error&) {
    return {.why_not = kUnplayable};
  }
}

}  // namespace truthsayer::properties
