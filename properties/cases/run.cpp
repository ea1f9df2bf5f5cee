#include "properties/cases/run.hpp"

#include <algorithm>

#include "properties/referee/redeal.hpp"
#include "properties/referee/saves.hpp"
#include "properties/referee/supposing.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kNoBattle = kMostSteps + 2;  // Later than any step.

Moment moment_of(const Table& table) { return {table.turn, table.phase}; }

// By default chance gives the first outcome that no later move counts on. So deleting a draw from a
// case does not take a card away from the draw that needs it.
Action default_chance(const engine::Game& game, std::span<const Move* const> later) {
  engine::Offers offers;
  engine::list_offers(game, Faction::None, offers);
  engine::Offer spare = offers.front();
  const Site site = engine::window_of(game).site;
  for (const Move* move : later) {
    if (move->at.site != site || move->use != Use::Play) continue;
    spare.cards.erase(move->action.card);
    spare.leaders.erase(move->action.leader);
    spare.nexuses.erase(move->action.nexus);
    spare.spice_cards.erase(move->action.spice_card);
    spare.ambassadors.erase(move->action.ambassador);
  }
  return first_of(has_choices(spare) ? spare : offers.front());
}

// Performs the first pending move that is due here and can be made.
bool perform_due(Run& run, std::vector<const Move*>& pending, std::vector<const Move*>& missed) {
  const Anchor here = run.anchor();
  const auto is_past = [&](const Move* move) { return move->at.moment() < here.moment(); };
  const auto first_due = std::ranges::find_if_not(pending, is_past);
  missed.insert(missed.end(), pending.begin(), first_due);
  pending.erase(pending.begin(), first_due);
  for (auto move = pending.begin(); move != pending.end() && (*move)->at.moment() == here.moment();
       ++move) {
    const Anchor& at = (*move)->at;
    if (!at.names(run.match().window()) || at.occurrence > here.occurrence) continue;
    if (!run.perform(**move) && (*move)->use == Use::Play && run.match().running()) continue;
    pending.erase(move);
    return true;
  }
  return false;
}

}  // namespace

Family family_of(std::string_view clause) {
  Family family;
  for (const model::Clause* each : model::all_clauses()) {
    const std::string_view id = each->id();
    if (id.starts_with(clause) && (id.size() == clause.size() || id[clause.size()] == '.'))
      family.push_back(each->index());
  }
  return family;
}

std::int64_t times_fired(const Firings& firings, std::string_view clause) {
  std::int64_t times = 0;
  for (const std::size_t index : family_of(clause)) times += firings[index];
  return times;
}

Run::Run(const Setup& setup)
    : match_(setup), firings_(model::all_clauses().size()), last_fired_(firings_.size()) {}

bool Run::fired_within(const Family& family, Scope scope) const {
  return std::ranges::any_of(
      family, [&](std::size_t index) { return last_fired_[index] >= began_[scope]; });
}

Anchor Run::anchor() const {
  const Window& window = match_.window();
  for (auto seen = answered_.rbegin(); seen != answered_.rend(); ++seen) {
    if (seen->names(window)) return *seen;
  }
  return {match_.table().turn, match_.table().phase, window.site, window.subject, window.power};
}

Case Run::to_case() const {
  Case script{match_.table().setup, moves_, moment_of(match_.table())};
  if (!match_.violation()) return script;
  for (auto aside = asides_.rbegin(); aside != asides_.rend(); ++aside) {
    script.moves.insert(script.moves.begin() + static_cast<std::ptrdiff_t>(aside->moves_before),
                        aside->move);
  }
  return script;
}

void Run::replace_twin(const Twin* twin) {
  std::erase_if(asides_, [](const Aside& aside) { return aside.move.use != Use::Restore; });
  twin_ = twin != nullptr ? std::optional(*twin) : std::nullopt;
}

bool Run::probe(const Action& action) {
  const Step step{match_.window(), action};
  const bool legal = match_.probe(action);
  if (match_.violation()) return legal;
  if (!legal) refusers_.push_back(model::eligible(match_.referee(), step.window, action).clause);
  if (twin_ && twin_->viewer() == action.seat && action.seat != Faction::None) {
    match_.guard(step, [&] {
      report(match_, leak_in_reply(match_.game(), twin_->game(), action), action.seat, step);
    });
  }
  return legal;
}

void Run::check_privacy(const Move& move) {
  const Step step{match_.window(), move.action};
  match_.guard(step, [&] {
    Look look(match_, move.viewer, move.variant);
    report(match_, look.at_view(), move.viewer, step);
    report(match_, look.at_action(move.action), move.viewer, step);
    engine::Game game = match_.game();
    Dice dice(static_cast<std::uint64_t>(move.variant));
    redeal(game, {match_.table(), step.window, move.viewer}, move.action, dice);
    const Twin twin(game, move.viewer);
    replace_twin(&twin);
  });
}

void Run::fork(const Move& move) {
  if (!twin_ || twin_->viewer() != move.viewer) {
    const Twin twin(match_.game(), move.viewer);
    replace_twin(&twin);
  }
  twin_->fork(move.action);
}

void Run::lead_twin(const Step& step) {
  if (!twin_ || match_.violation()) return;
  match_.guard(step, [&] { report(match_, twin_->follow(match_, step), twin_->viewer(), step); });
  if (twin_->has_parted() && !match_.violation()) replace_twin(nullptr);
}

void Run::count_step(const Step& step, Moment before, bool is_default) {
  const int number = match_.steps();
  for (const model::Clause* clause : match_.fired()) {
    ++firings_[clause->index()];
    last_fired_[clause->index()] = number;
  }
  began_[Scope::Step] = number;
  if (before.turn != match_.table().turn) began_[Scope::Turn] = number;
  if (step.window.site == Site::ChooseBattle) began_[Scope::Battle] = number;
  if (match_.table().battle.place == Place::None && step.window.site != Site::EndBattle)
    began_[Scope::Battle] = kNoBattle;
  lead_twin(step);
  if (observer_) observer_(match_, step, is_default);
  if (before != moment_of(match_.table())) {
    answered_.clear();
  } else if (info_of(step.action.verb).sequel != Sequel::Stays) {
    const Window& window = step.window;
    const auto seen = std::find_if(answered_.rbegin(), answered_.rend(),
                                   [&](const Anchor& at) { return at.names(window); });
    if (seen != answered_.rend()) {
      ++seen->occurrence;
    } else {
      answered_.push_back(
          {before.turn, before.phase, window.site, window.subject, window.power, 1});
    }
  }
}

bool Run::perform(Move move) {
  if (!match_.running()) return false;
  // The shrinker may have taken the viewer's seat away.
  if (move.viewer != Faction::None && !match_.table().seats(move.viewer)) return true;
  move.at = anchor();
  const Step step{match_.window(), move.action};
  bool legal = true;
  switch (move.use) {
    case Use::Probe:
      if (move.variant == kSupposing) {
        probe_supposing(match_, move.action);
      } else {
        legal = probe(move.action);
      }
      break;
    case Use::Redeal:
      check_privacy(move);
      break;
    case Use::Fork:
      fork(move);
      break;
    case Use::Restore:
      check_round_trip(match_);
      break;
    case Use::Damage:
      check_damaged_save(match_, move.variant);
      break;
    default:
      legal = match_.play(move.action);
  }
  const bool taken = move.use == Use::Play && legal;
  if (taken || match_.violation()) {
    moves_.push_back(move);
  } else if (Set<Use>{Use::Redeal, Use::Fork, Use::Restore}.contains(move.use)) {
    asides_.push_back({moves_.size(), move});
  }
  if (taken) count_step(step, move.at.moment(), false);
  return legal;
}

void Run::play_default(const Action& action) {
  const Step step{match_.window(), action};
  const Moment before = moment_of(match_.table());
  const int steps = match_.steps();
  match_.play_default(action);
  if (match_.steps() > steps) count_step(step, before, true);
}

void Run::blame(const std::logic_error& error) {
  // A seat's view holds its offers, so a look at each view gives a move that fails again on replay.
  const bool decision = waits_for_seats(match_.window().site);
  for (const Faction seat : decision ? match_.table().seated : Factions{})
    perform({.use = Use::Redeal, .action = engine::pass(seat), .viewer = seat});
  match_.guard({match_.window(), {.verb = Verb::None}}, [&] { throw error; });
}

std::vector<const Move*> replay(Run& run, const Case& script,
                                const std::function<bool(const Run&)>& enough) {
  std::vector<const Move*> pending;
  std::vector<const Move*> missed;
  pending.reserve(script.moves.size());
  for (const Move& move : script.moves) pending.push_back(&move);
  const Match& match = run.match();
  while (match.running() && moment_of(match.table()) <= script.until && !(enough && enough(run))) {
    if (perform_due(run, pending, missed)) continue;
    const bool chance = kind_of(match.window().site) == SiteKind::Chance;
    try {
      run.play_default(chance ? default_chance(match.game(), pending)
                              : engine::default_action(match.game()));
    } catch (const std::logic_error& error) {
      run.blame(error);
    }
  }
  missed.insert(missed.end(), pending.begin(), pending.end());
  return missed;
}

Run replayed(const Case& script) {
  Run run(script.setup);
  replay(run, script);
  return run;
}

}  // namespace truthsayer::properties
