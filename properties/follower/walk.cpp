#include "properties/follower/walk.hpp"

#include <algorithm>
#include <memory>
#include <queue>

#include "properties/follower/choices.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::size_t kMostChoices = 64;
constexpr std::size_t kSearchSteps = 30000;

// Whose turn it is at these is a rule, so their moves keep their order.
constexpr Set<Site> kInTurn{Site::Bid, Site::Ship, Site::Move, Site::ChooseBattle};
constexpr Set<Site> kTurnOfASeat{Site::Ship, Site::Move};
// No engine decides these by itself.
constexpr Set<Site> kNeverMadeUp{Site::Plan, Site::ChooseBattle, Site::DialStorm};

Site site_of(const Deed& deed) {
  return deed.action.verb == Verb::Pass ? deed.at.site : info_of(deed.action.verb).site;
}

bool serves(const Deed& draw, const Window& window) {
  const Site site = draw.at.site;
  const bool dealt = site == Site::DrawTreachery && window.site == Site::DealInspected;
  Window pattern = draw.at;
  pattern.site = window.site;
  return (site == window.site || dealt) && matches(pattern, window);
}

// At which step a walk takes which choice, where that is not the first.
struct Turning {
  std::size_t at = 0;
  std::size_t choice = 0;
};
using Turnings = std::vector<Turning>;

void take(Lockstep& game, const Stride& stride) {
  const Site site = stride.step.window.site;
  if (site == Site::DrawStorm) game.storm_guessed = stride.draw == kNone;
  if (site == Site::PeekSpice && game.table().spice_cards.next.empty())
    game.spice_guessed = stride.draw == kNone;
  game.take(stride.step.action);
}

// Lists what may be done at a window, the likeliest first.
class Pathfinder {
 public:
  Pathfinder(const Lockstep& game, const Stretch& stretch)
      : game_(game),
        stretch_(stretch),
        done_(stretch.errands.size()),
        drawn_(stretch.draws.size()) {}

  const std::vector<Stride>& choices(std::size_t most) {
    choices_.clear();
    most_ = most;
    const SiteKind kind = kind_of(window().site);
    if (kind == SiteKind::Procedure) {
      add_procedure();
    } else if (kind == SiteKind::Chance) {
      add_draws();
    } else if (closing_) {
      add_silence();
    } else {
      add_decisions();
    }
    return choices_;
  }

  void note(const Stride& stride) {
    const Step& step = stride.step;
    // Once one seat has let a window go by, the others do too.
    closing_ = stride.errand == kNone && step.action.verb == Verb::Pass &&
               !waiting_after(step.window, step.action).empty();
    if (stride.draw != kNone) drawn_[static_cast<std::size_t>(stride.draw)] = true;
    if (stride.errand == kNone) return;
    const auto placed = static_cast<std::size_t>(stride.errand);
    done_[placed] = true;
    if (is_free(step.action.verb) || errand(placed).need > Need::Hint) return;
    for (std::size_t earlier = 0; earlier < placed; ++earlier) {
      if (errand(earlier).need == Need::Hint && keeps_order(earlier, placed)) done_[earlier] = true;
    }
  }

  bool is_due(std::size_t index) const { return !done_[index] && errand(index).need == Need::Must; }

  // The last phase that the walk may enter.
  Time deadline() const {
    Time until = game_.time() + 2 * kTurnLength;
    if (stretch_.goal != nullptr)
      until = Period::of(stretch_.goal->table.turn, stretch_.goal->table.phase).until;
    for (std::size_t i = 0; i < done_.size(); ++i) {
      if (is_due(i)) until = std::min(until, errand(i).period.until);
    }
    return until;
  }

 private:
  const Window& window() const { return game_.window(); }
  const Errand& errand(std::size_t index) const { return stretch_.errands[index]; }
  bool full() const { return choices_.size() >= most_; }
  void add(const Action& action, int errand = kNone, int draw = kNone) {
    if (!full()) choices_.push_back({{window(), action}, errand, draw});
  }

  bool keeps_order(std::size_t earlier, std::size_t later) const {
    const Deed& first = errand(earlier).deed;
    const Deed& second = errand(later).deed;
    if (kInTurn.contains(site_of(first)) && kInTurn.contains(site_of(second))) return true;
    return site_of(first) == site_of(second) && site_of(first) != Site::None &&
           first.action.seat == second.action.seat && first.at.power == second.at.power;
  }

  enum class Standing : std::uint8_t { InTurn, Early, Barred };
  Standing standing_of(std::size_t index) const {
    const Errand& mine = errand(index);
    if (mine.need == Need::Advance) return Standing::InTurn;
    Standing standing = mine.need == Need::Maybe ? Standing::Early : Standing::InTurn;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      // A pass at `ship` or `move` says when a free action was taken. One at `bid` is too often
      // idle.
      const Errand& other = errand(earlier);
      if (is_free(mine.deed.action.verb) && other.need == Need::Hint && !done_[earlier] &&
          kTurnOfASeat.contains(site_of(other.deed)) && other.period.contains(game_.time()))
        standing = Standing::Early;
      if (!is_due(earlier)) continue;
      if (keeps_order(earlier, index)) return Standing::Barred;
      if (is_free(mine.deed.action.verb) || mine.need == Need::Hint ||
          kInTurn.contains(site_of(errand(earlier).deed)))
        standing = Standing::Early;
    }
    return standing;
  }

  bool is_here(std::size_t index) const {
    const Errand& mine = errand(index);
    return !done_[index] && mine.need != Need::Dropped && belongs_at(mine.deed, window()) &&
           mine.period.contains(game_.time());
  }

  void add_errands(Standing wanted) {
    for (std::size_t i = 0; i < done_.size() && !full(); ++i) {
      if (!is_here(i) || standing_of(i) != wanted) continue;
      const Errand& mine = errand(i);
      if (mine.deed.open.empty() && !mine.mended) {
        if (!game_.objection_to(mine.deed.action)) add(mine.deed.action, static_cast<int>(i));
        continue;
      }
      const std::size_t room = most_ - choices_.size();
      for (const Action& action : mine.mended ? legal_neighbours(game_, mine.deed.action, room)
                                              : completions(game_, mine.deed, room))
        add(action, static_cast<int>(i));
    }
  }

  void add_decisions() {
    add_errands(Standing::InTurn);
    if (full()) return;
    const bool may_pass = !game_.objection_to(engine::pass(window().waiting.first()));
    if (may_pass) add_silence();
    add_errands(Standing::Early);
    if (!may_pass && choices_.empty()) add_silence();
  }

  void add_silence() {
    const Faction seat = window().waiting.first();
    if (!game_.objection_to(engine::pass(seat))) return add(engine::pass(seat));
    bool plans_follow = false;
    for (std::size_t i = 0; i < done_.size(); ++i) {
      if (!is_due(i)) continue;
      const Deed& deed = errand(i).deed;
      // The seat did choose here, and its choice is illegal.
      if (is_here(i) && deed.action.seat == seat && site_of(deed) == window().site) return;
      if (deed.action.verb == Verb::ChooseBattle) break;
      plans_follow = plans_follow || deed.action.verb == Verb::Plan;
    }
    const bool implied = window().site == Site::ChooseBattle && plans_follow;
    if (kNeverMadeUp.contains(window().site) && !implied && !stretch_.lenient) return;
    for (const Action& action : forced_choices(game_, seat, most_)) add(action);
  }

  bool is_possible(const Action& outcome) const {
    const SpiceZones& spice = game_.table().spice_cards;
    return !game_.objection_to(outcome) ||
           (window().site == Site::DrawSpice && game_.spice_guessed &&
            spice.deck.contains(outcome.spice_card));
  }

  void add_draws() {
    // A draw that names the seat comes before one that names nobody.
    for (const bool exact : {true, false}) {
      for (std::size_t i = 0; i < drawn_.size(); ++i) {
        const Deed& draw = stretch_.draws[i].deed;
        if (drawn_[i] || !serves(draw, window())) continue;
        if (exact && draw.at.subject != window().subject) continue;
        Action outcome = draw.action;
        outcome.verb = Verb::Chance;
        outcome.seat = Faction::None;
        if (is_possible(outcome)) return add(outcome, kNone, static_cast<int>(i));
      }
    }
    for (const Action& outcome : likely_outcomes(game_, stretch_.goal)) add(outcome);
  }

  void add_procedure() {
    const Table& table = game_.table();
    if (window().site == Site::RevealStorm && table.storm_card != 0 && game_.storm_guessed) {
      for (std::size_t i = 0; i < drawn_.size(); ++i) {
        const Deed& draw = stretch_.draws[i].deed;
        if (drawn_[i] || draw.at.site != Site::DrawStorm || !is_storm_card(draw.action.amount))
          continue;
        add({.verb = Verb::Proceed, .amount = draw.action.amount}, kNone, static_cast<int>(i));
        break;  // It may be the next storm's card, so the others stay on offer.
      }
      if (stretch_.goal != nullptr) {
        const int moved = (stretch_.goal->table.storm - table.storm + kSectorCount) % kSectorCount;
        if (is_storm_card(moved)) add({.verb = Verb::Proceed, .amount = moved});
      }
    }
    add({.verb = Verb::Proceed});
  }
  static bool is_storm_card(int number) { return number >= 1 && number <= 6; }

  const Lockstep& game_;
  const Stretch& stretch_;
  std::vector<bool> done_;
  std::vector<bool> drawn_;
  bool closing_ = false;
  std::size_t most_ = 1;
  std::vector<Stride> choices_;
};

// Remembers the moment at which the table was closest to the goal.
class Lookout {
 public:
  Lookout(Walk& walk, const Stretch& stretch) : walk_(walk), stretch_(stretch) {}

  void look() {
    const Lockstep& game = walk_.end;
    if (stretch_.goal == nullptr) return note(0, true);
    const StatedPosition& goal = *stretch_.goal;
    const bool over = engine::is_over(game.game());
    if (!over && (!game.referee().declared.empty() || !matches(goal.at, game.window()) ||
                  !Period::of(goal.table.turn, goal.table.phase).contains(game.time())))
      return;
    const int now = distance(game.table(), goal);
    // After a move that could not be followed, a battle may be closest before it has been fought.
    const bool calm = !stretch_.lenient || goal.table.battle.place != Place::None ||
                      game.table().battle.place == Place::None;
    // Of two moments that are as close, the later has had the effect that they got wrong.
    const bool stays = now == walk_.distance && agrees(game.table(), *closest_);
    const bool ties = now == walk_.distance && !stays && calm == calm_;
    const bool later = ties && !stretch_.lenient;
    walk_.tied = walk_.tied || ties;
    if (stays && !moved_on_) walk_.stays_until = walk_.strides.size();
    moved_on_ = moved_on_ || !stays;
    if (now == 0 || (calm && !calm_) || (calm == calm_ && (now < walk_.distance || later))) {
      note(now, calm);
      if (now != 0)
        closest_ = std::make_unique<StatedPosition>(StatedPosition{game.table(), goal.stated});
    }
  }

 private:
  void note(int distance, bool calm) {
    walk_.closest = walk_.stays_until = walk_.strides.size();
    moved_on_ = walk_.tied = false;
    walk_.distance = distance;
    calm_ = calm;
  }

  Walk& walk_;
  const Stretch& stretch_;
  bool calm_ = false;
  bool moved_on_ = false;
  std::unique_ptr<StatedPosition> closest_;
};

// With `forks`, also lists the turnings that could be taken after the route's last.
Walk walk_along(const Lockstep& start, const Stretch& stretch, const Turnings& route,
                std::size_t most_steps, Turnings* forks = nullptr) {
  Walk walk(start);
  Lockstep& game = walk.end;
  Pathfinder finder(game, stretch);
  Lookout lookout(walk, stretch);
  walk.unplaced = static_cast<int>(std::ranges::count(stretch.errands, Need::Must, &Errand::need));
  auto turning = route.begin();
  bool changed = true;
  while (game.snag() == nullptr) {
    if (walk.unplaced == 0 && changed) lookout.look();
    const std::size_t at = walk.strides.size();
    if (walk.arrived() || !game.running() || at >= most_steps) break;
    if (game.window().site == Site::BeginPhase && game.next_time() > finder.deadline()) break;

    const bool forking = forks != nullptr && turning == route.end();
    const std::size_t choice = turning != route.end() && turning->at == at ? turning++->choice : 0;
    const std::vector<Stride>& choices = finder.choices(forking || choice > 0 ? kMostChoices : 1);
    if (choice >= choices.size()) break;
    for (std::size_t other = 1; forking && other < choices.size(); ++other)
      forks->push_back({at, other});

    const Stride& stride = walk.strides.emplace_back(choices[choice]);
    if (stride.errand != kNone && finder.is_due(static_cast<std::size_t>(stride.errand)))
      --walk.unplaced;
    finder.note(stride);
    changed = stride.errand != kNone ||
              waiting_after(stride.step.window, stride.step.action).empty() ||
              stride.step.action.verb != Verb::Pass;
    take(game, stride);
  }
  return walk;
}

std::pair<int, int> shortfall(const Walk& walk) { return {walk.unplaced, walk.distance}; }

}  // namespace

bool may_overtake(const Deed& deed) { return !kInTurn.contains(site_of(deed)); }

std::optional<std::size_t> Walk::stride_of(std::size_t errand) const {
  const auto found = std::ranges::find(strides, static_cast<int>(errand), &Stride::errand);
  if (found == strides.end()) return std::nullopt;
  return found - strides.begin();
}

Walk first_walk(const Lockstep& start, const Stretch& stretch, std::size_t most_steps) {
  return walk_along(start, stretch, {}, most_steps);
}

// Best first, and only along turnings that each bring the walk closer.
Walk best_walk(const Lockstep& start, const Stretch& stretch) {
  Walk best = first_walk(start, stretch);
  if (best.arrived()) return best;
  const std::size_t most_steps = best.strides.size() + 400;
  using Candidate = std::pair<std::pair<int, int>, Turnings>;
  const auto worse = [](const Candidate& a, const Candidate& b) { return a.first > b.first; };
  std::priority_queue<Candidate, std::vector<Candidate>, decltype(worse)> open(worse);
  open.emplace(shortfall(best), Turnings{});
  for (std::size_t spent = 0; !open.empty() && spent < kSearchSteps;) {
    auto [to_beat, route] = open.top();
    open.pop();
    Turnings forks;
    spent += walk_along(start, stretch, route, most_steps, &forks).strides.size();
    for (auto fork = forks.begin(); fork != forks.end() && spent < kSearchSteps; ++fork) {
      route.push_back(*fork);
      Walk walk = walk_along(start, stretch, route, most_steps);
      if (walk.arrived()) return walk;
      spent += walk.strides.size();
      if (shortfall(walk) < to_beat) open.emplace(shortfall(walk), route);
      if (shortfall(walk) < shortfall(best)) best = std::move(walk);
      route.pop_back();
    }
  }
  return best;
}

Lockstep after(const Lockstep& start, const Walk& walk, std::size_t count) {
  Lockstep game = start;
  for (std::size_t i = 0; i < count; ++i) take(game, walk.strides[i]);
  return game;
}

std::optional<Step> take_silent_step(Lockstep& game, const Stretch& stretch, Time until) {
  if (!game.running()) return std::nullopt;
  const Window& window = game.window();
  if (window.site == Site::BeginPhase && game.next_time() > until) return std::nullopt;
  Stride stride{{window, engine::pass(window.waiting.first())}};
  if (!waits_for_seats(window.site)) {
    Pathfinder finder(game, stretch);
    const std::vector<Stride>& choices = finder.choices(1);
    if (choices.empty()) return std::nullopt;
    stride = choices.front();
  } else if (game.objection_to(stride.step.action)) {
    return std::nullopt;
  }
  take(game, stride);
  return stride.step;
}

}  // namespace truthsayer::properties
