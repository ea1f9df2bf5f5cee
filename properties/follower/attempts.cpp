#include "properties/follower/attempts.hpp"

#include <algorithm>

#include "model/turn/openers.hpp"
#include "properties/follower/choices.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kMostSilentSteps = 400;

// Several clauses may call for one site. The seat's own is meant, unless this is a battle.
const model::Clause* opener_for(const Action& action, Phase phase) {
  const Site site = info_of(action.verb).site;
  for (const model::Opener& opener : model::all_openers()) {
    const auto names = [&](auto id) { return opener.clause.find(id_of(id)) != std::string::npos; };
    const auto is_own = [&](World world) {
      return card_of(world).native == action.seat && names(world);
    };
    if (opener.site == site && phase != Phase::Battle &&
        (names(action.seat) || !Worlds::all().where(is_own).empty()))
      return model::find_clause(opener.clause);
  }
  return opener_of(site);
}

model::Objection untimely(const Deed& deed, Phase phase) {
  const Power power = deed.action.power != Power::None ? deed.action.power : deed.at.power;
  const model::Clause* clause = power != Power::None ? model::find_clause(id_of(power)) : nullptr;
  if (clause == nullptr) clause = opener_for(deed.action, phase);
  return {clause != nullptr ? *clause : *model::find_clause("flow.windows"),
          "the rules open no window for it then"};
}

// A free action belongs to many windows. The one to quote is where others of its verb are legal.
int aptness(const Lockstep& game, const Deed& deed) {
  if (!belongs_at(deed, game.window())) return 0;
  if (!is_free(deed.action.verb)) return 2;
  engine::Offers offers;
  engine::list_offers(game.game(), deed.action.seat, offers,
                      Verbs::all().without(deed.action.verb));
  const auto same_verb = [&](const engine::Offer& offer) {
    return offer.fixed.verb == deed.action.verb;
  };
  return std::ranges::any_of(offers, same_verb) ? 2 : 1;
}

// The best window so far at which to say why a deed is not legal.
class Court {
 public:
  explicit Court(const Deed& deed) : deed_(deed) {}

  void consider(const Lockstep& game, const std::vector<Step>& way) {
    const bool is_own_site = game.window().site == info_of(deed_.action.verb).site;
    const bool is_open = kind_of(game.window().site) == SiteKind::Open;
    const int rank = 3 * aptness(game, deed_) + (is_own_site ? 2 : is_open ? 1 : 0);
    if (best_ && rank <= rank_) return;
    rank_ = rank;
    const model::Objection objection =
        rank > 2 ? game.objection_to(deed_.action) : model::Objection{};
    best_ = {game, way, deed_.action, objection ? objection : untimely(deed_, game.table().phase)};
  }
  std::optional<Hearing>& best() { return best_; }

 private:
  const Deed& deed_;
  int rank_ = 0;
  std::optional<Hearing> best_;
};

bool is_legal_here(const Lockstep& game, const Deed& deed) {
  return belongs_at(deed, game.window()) && !completions(game, deed, 1).empty();
}

// Passes on from window to window, for as long as visit() says true.
void pass_on(Lockstep& game, std::vector<Step>& way, const Stretch& stretch, Period period,
             const auto& visit) {
  for (int steps = 0; steps < kMostSilentSteps; ++steps) {
    const bool answered = !way.empty() && way.back().action.verb == Verb::Pass &&
                          !waiting_after(way.back().window, way.back().action).empty();
    if (!answered && waits_for_seats(game.window().site) && period.contains(game.time()) &&
        !visit())
      return;
    const std::optional<Step> step = take_silent_step(game, stretch, period.until);
    if (!step) return;
    way.push_back(*step);
  }
}

}  // namespace

AttemptRuling judge_attempt(const Lockstep& start, const Stretch& stretch, const LogEntry& attempt,
                            const Deed* next) {
  Period period = Period::of(attempt.stamp.turn, attempt.stamp.phase);
  if (attempt.stamp.phase == Phase::None)
    period.until = std::min(period.until, start.time() + kTurnLength);
  Lockstep game = start;
  std::vector<Step> way;
  bool stands_here = false;
  // Whether their game may have gone beyond this window.
  const auto goes_on = [&] {
    stands_here =
        next != nullptr && !is_free(next->action.verb) &&
        (may_overtake(*next) ? is_legal_here(game, *next) : belongs_at(*next, game.window()));
    return !stands_here;
  };
  for (const Deed& deed : attempt.deeds) {
    bool legal = false;
    bool met = false;
    // An engine may take a free action at a moment when the rules make it wait for an open window.
    const bool may_wait = attempt.kind == EntryKind::Allowed && is_free(deed.action.verb);
    const auto waits = [&] { return may_wait && !met; };
    const std::optional<Lockstep> before = way.empty() ? std::nullopt : std::optional(game);
    const std::vector<Step> way_before = way;
    pass_on(game, way, stretch, period, [&] {
      const bool belongs = belongs_at(deed, game.window());
      met = met || belongs;
      legal = belongs && is_legal_here(game, deed);
      return (goes_on() || waits()) && !legal && !(belongs && deed.at.site != Site::None);
    });
    if (game.snag() != nullptr) return {AttemptVerdict::Unplaced};
    if (!legal && attempt.kind == EntryKind::Refused) {
      const bool placed = met || stands_here || deed.at.site == Site::None;
      return {placed ? AttemptVerdict::Agreed : AttemptVerdict::Unplaced};
    }
    if (!legal) {
      if (waits()) return {AttemptVerdict::Unplaced};
      met = false;
      Court court(deed);
      game = before ? *before : start;
      way = way_before;
      pass_on(game, way, stretch, period, [&] {
        court.consider(game, way);
        met = met || belongs_at(deed, game.window());
        return goes_on() || waits();
      });
      if (!court.best()) return {AttemptVerdict::Unplaced};
      return {AttemptVerdict::Departs, std::move(court.best())};
    }
    const Action action = completions(game, deed, 1).front();
    if (&deed != &attempt.deeds.back()) {
      way.push_back({game.window(), action});
      game.take(action);
    } else if (attempt.kind == EntryKind::Refused) {
      if (deed.at.site == Site::None && !stands_here) return {AttemptVerdict::Unplaced};
      return {AttemptVerdict::Departs, Hearing{game, way, action, {}}};
    }
  }
  return {};
}

Hearing why_unplaced(const Lockstep& start, const Walk& walk, std::size_t from,
                     const Errand& errand) {
  Lockstep game = after(start, walk, from);
  std::vector<Step> way;
  Court court(errand.deed);
  for (std::size_t at = from;; ++at) {
    if (waits_for_seats(game.window().site) && errand.period.contains(game.time()))
      court.consider(game, way);
    if (at == walk.strides.size()) break;
    way.push_back(walk.strides[at].step);
    game.take(way.back().action);
  }
  if (court.best()) return std::move(*court.best());
  return {game, way, errand.deed.action, untimely(errand.deed, game.table().phase)};
}

}  // namespace truthsayer::properties
