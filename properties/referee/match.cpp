#include "properties/referee/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>

#include "engine/nexus/panels.hpp"
#include "engine/turn/resume.hpp"
#include "formats/narration.hpp"
#include "formats/records.hpp"
#include "model/movement/terror.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/resume.hpp"

namespace truthsayer::properties {
namespace {

// The panels whose effect has a stated lifetime.
constexpr std::array kLastingPanels{Power::IxiansCunning, Power::EmperorCunning};

// Equal bytes mean equal values. Unequal bytes may be padding, so they prove nothing.
template <class T>
bool same_bytes(const T& left, const T& right) {
  return std::memcmp(&left, &right, sizeof(T)) == 0;  // NOLINT(*-memory-comparison)
}

// Half of a table is the empty rows of the factions that have no seat.
bool same_but_for_absent(const Table& left, const Table& right) {
  constexpr std::size_t kZonesFrom = offsetof(Pieces, treachery);
  const auto zones = [](const Pieces& of) {
    return std::as_bytes(std::span(&of, 1)).subspan<kZonesFrom>();
  };
  bool alike = same_bytes<Markers>(left, right) &&
               std::memcmp(zones(left).data(), zones(right).data(), zones(left).size()) == 0;
  for (const Faction seat : right.seated) alike = alike && same_bytes(left[seat], right[seat]);
  return alike;
}

Invariant invariant_behind(const std::vector<Difference>& found) {
  const auto all = [&](const auto& about) {
    return std::ranges::all_of(found, about, &Difference::path);
  };
  if (all([](const std::string& path) {
        return path.ends_with(".spice") || path.ends_with(".bribes");
      }))
    return Invariant::SpiceAccounting;
  if (all([](const std::string& path) { return path.starts_with("low_worlds"); }))
    return Invariant::HomeworldSide;
  if (all([](const std::string& path) { return path.starts_with("glimpses"); }))
    return Invariant::Privacy;
  return Invariant::Outcome;
}

Faction seat_behind(const std::vector<Difference>& found, const Step& step) {
  for (const Faction seat : Factions::all()) {
    if (found.front().path.starts_with(fmt::format("players.{}.", id_of(seat)))) return seat;
  }
  return step.action.seat != Faction::None ? step.action.seat : step.window.subject;
}

std::string in_words(const std::vector<Difference>& found) {
  std::vector<std::string> lines;
  for (const Difference& d : found)
    lines.push_back(
        fmt::format("{}: the engine has {}, the rules give {}", d.path, d.left, d.right));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string clauses_applied(const model::Fired& fired) {
  std::vector<std::string_view> ids;
  for (const model::Clause* clause : fired) ids.push_back(clause->id());
  return ids.empty() ? "" : fmt::format("\nclauses applied: {}", fmt::join(ids, ", "));
}

std::string windows_owed(const model::State& referee) {
  std::string text;
  for (const model::Due& due : referee.dues)
    text += fmt::format("\nowed: {} ({})", narrate(due.window), due.clause->id());
  return text;
}

}  // namespace

Match::Match(const Setup& setup) {
  const Step start{.action = {.verb = Verb::Proceed}};
  guard(start, [&] {
    game_ = engine::new_game(setup);
    referee_ = model::new_state(setup);
    inventory_ = model::inventory_of(referee_.table());
    check_position(start);
    if (!violation_) check_next_window(start);
  });
}

Match::Match(const Position& position) {
  const Step start{.action = {.verb = Verb::Proceed}};
  guard(start, [&] {
    game_ = engine::game_at(position);
    referee_ = model::state_at(position);
    inventory_ = model::inventory_of(model::new_state(position.table.setup).table());
    check_position(start);
    if (!violation_) check_next_window(start);
  });
}

void Match::fail(Invariant invariant, std::string_view clause, Faction seat, std::string detail,
                 const Step& step) {
  if (violation_) return;
  violation_ = {invariant,    std::string(clause), seat, std::move(detail),
                table().turn, table().phase,       step};
}

bool Match::agree(engine::Refusal refusal, model::Objection objection, const Step& step) {
  if (refusal == engine::kAllowed && objection) {
    fail(Invariant::Legality, objection.clause->id(), step.action.seat,
         fmt::format("the engine accepts this, but {}", objection.reason), step);
  } else if (refusal != engine::kAllowed && !objection) {
    fail(Invariant::Legality, "flow.standing", step.action.seat,
         fmt::format("the rules allow this, but the engine says: {}", refusal), step);
  }
  return refusal == engine::kAllowed && !objection;
}

bool Match::play(const Action& action) {
  if (!running()) return false;
  const Step step{window(), action};
  bool taken = false;
  guard(step, [&] {
    const model::Objection objection = model::eligible(referee_, step.window, action);
    taken = agree(objection ? engine::refusal(game_, action) : engine::act(game_, action),
                  objection, step);
    if (taken) judge(step);
  });
  return taken;
}

void Match::play_default(const Action& action) {
  if (play(action) || violation_) return;
  fail(Invariant::NeverStuck, "flow.windows", action.seat,
       fmt::format("the default action is refused: {}", engine::refusal(game_, action)),
       {window(), action});
}

bool Match::probe(const Action& action) {
  if (!running()) return false;
  const Step step{window(), action};
  bool legal = false;
  guard(step, [&] {
    legal =
        agree(engine::refusal(game_, action), model::eligible(referee_, step.window, action), step);
    if (legal) {
      engine::Offers offers;
      engine::list_offers(game_, action.seat, offers);
      if (std::ranges::none_of(offers,
                               [&](const engine::Offer& offer) { return covers(offer, action); })) {
        fail(Invariant::Legality, "flow.standing", action.seat,
             "this is legal, but no offer covers it", step);
      }
    } else if (!violation_) {
      engine::Game copy = game_;
      if (engine::act(copy, action) == engine::kAllowed ||
          (!same_bytes(copy, game_) && copy != game_)) {
        fail(Invariant::AtomicRejection, "flow.standing", action.seat,
             "the refused action changed the game", step);
      }
    }
  });
  return legal && !violation_;
}

Opinion Match::opinion_of(const Action& action, model::Objection* why) const {
  try {
    const bool allowed = engine::refusal(game_, action) == engine::kAllowed;
    const model::Objection objection = model::eligible(referee_, window(), action);
    if (why != nullptr) *why = objection;
    if (allowed == static_cast<bool>(objection)) return Opinion::Disputed;
    return allowed ? Opinion::Legal : Opinion::Illegal;
  } catch (const std::logic_error&) {
    return Opinion::Disputed;
  }
}

void Match::judge(const Step& step) {
  ++steps_;
  const model::Objection objection = model::follow(referee_, step.window, step.action);
  fired_.clear();
  for (const model::Clause* clause : referee_.fired) fired_.add(*clause);
  if (objection)
    fail(Invariant::Flow, objection.clause->id(), step.action.seat, objection.reason, step);
  if (!violation_) check_position(step);
  if (!violation_) check_permits(step);
  if (running()) check_next_window(step);
}

void Match::check_position(const Step& step) {
  const bool quiet = !referee_.ledger.stirred() && step.window.site != Site::EndPhase;
  const bool alike = quiet ? same_but_for_absent(game_.table, referee_.table())
                           : same_bytes(game_.table, referee_.table());
  // If neither side has moved a piece, the position is as sound as it was.
  if (!alike || referee_.ledger.stirred()) {
    if (const auto breach = model::find_breach(game_.table, inventory_)) {
      const std::string values = in_words(differences(game_.table, referee_.table()));
      fail(breach->invariant, breach->clause, breach->seat,
           breach->detail + "\n" + values + clauses_applied(fired_), step);
      return;
    }
  }
  if (alike) return;
  if (game_.table == referee_.table()) {
    game_.table = referee_.table();  // Evens out the padding, so that the quick test works again.
    return;
  }
  const std::vector<Difference> found = differences(game_.table, referee_.table());
  const std::string_view clause =
      fired_.begin() == fired_.end() ? "flow.windows" : (*fired_.begin())->id();
  fail(invariant_behind(found), clause, seat_behind(found, step),
       in_words(found) + clauses_applied(fired_), step);
}

void Match::check_next_window(const Step& step) {
  if (window().site == Site::None || steps_ > kMostSteps) {
    fail(Invariant::NeverStuck, "flow.windows", Faction::None, "the game does not reach a winner",
         step);
  } else if (const model::Objection objection = model::admit(referee_, window())) {
    const std::string detail =
        fmt::format("after {}, the engine stands at {}, but {}{}", narrate(step), narrate(window()),
                    objection.reason, windows_owed(referee_));
    fail(Invariant::Flow, objection.clause->id(), window().subject, detail,
         {window(), {.verb = Verb::None}});
  } else if (kind_of(window().site) == SiteKind::Open) {
    check_receipts(step);
  }
}

// Moritani Cunning's receipts end with a token's stay, which can be in any step.
void Match::check_permits(const Step& step) {
  if (game_.movement.permits.empty() && referee_.movement.permits.empty()) return;
  List<TerrorToken, 6> recorded;
  for (const engine::TerrorPermit& permit : game_.movement.permits)
    recorded.push_back({.territory = permit.territory, .label = permit.label});
  const model::Objection objection = model::check_terror_permits(referee_, recorded);
  if (!objection) return;
  std::string detail = fmt::format("in the engine, {}", objection.reason);
  for (const TerrorToken& permit : recorded)
    detail += fmt::format("\nit permits the token labelled {} in {}", permit.label,
                          print_of(permit.territory).name);
  fail(Invariant::ReceiptExpiry, objection.clause->id(), Faction::Moritani, detail, step);
}

// The engine's record against the model's own clock. What a receipt does is judged with every plan.
void Match::check_receipts(const Step& step) {
  if (game_.turn.receipts.empty() && referee_.turn.grants.empty()) return;
  for (const Power panel : kLastingPanels) {
    const Faction recorded = engine::receipt_holder(game_, panel);
    const Faction rightful = model::grant_holder(referee_, panel);
    if (recorded == rightful) continue;
    const std::string detail = fmt::format("the engine holds it active for {}, the rules for {}",
                                           sheet_of(recorded).name, sheet_of(rightful).name);
    fail(Invariant::ReceiptExpiry, id_of(panel), recorded != Faction::None ? recorded : rightful,
         detail, step);
  }
}

}  // namespace truthsayer::properties
