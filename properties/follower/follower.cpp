#include "properties/follower/follower.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "components/occupation_switch.hpp"
#include "model/turn/resume.hpp"
#include "properties/follower/departures.hpp"
#include "properties/follower/thread.hpp"

namespace truthsayer::properties {
namespace {

// A log with no positions is still judged in bounded memory.
constexpr std::size_t kLongestStretch = 400;

Need need_of(const Deed& deed) {
  if (deed.action.verb == Verb::Pass) return Need::Hint;
  if (deed.when == When::Now) return Need::Must;
  return deed.when == When::Advance ? Need::Advance : Need::Maybe;
}

}  // namespace

void Follower::Thread::begin(const LogHeader& header) {
  Setup setup = header.setup;
  setup.rulings = {};
  for (const auto& readings :
       {minutes.profile().readings, header.setup.rulings.departures(), header.readings, chosen}) {
    for (const Reading reading : readings) setup.rulings.choose(reading);
  }
  minutes.begin_game(header);
  first_memory = header.memory;
  always_asked = header.always_asked;
  declined.clear();
  game.emplace(setup);

  if (const DeckDifference& deck = header.deck; !(deck.surplus | deck.missing).empty()) {
    minutes.file(deck_departure(deck), nullptr);
    Table table = game->table();
    table.treachery.deck = (table.treachery.deck | deck.spare_ids) - deck.missing;
    table.treachery.removed |= deck.missing;
    game->adopt(table);
  }
  anchor_here();
  entries.clear();
  counted.clear();
  stretch = {};
  carried = 0;
  untouched = true;
  records_passes = false;
  last_step = last_move_step = 0;
  lost = tainted = shaken = nullptr;
  in_dispute = {};
}

void Follower::Thread::add(const LogEntry& entry) {
  minutes.recorded(entry);
  untouched = false;
  if (is_attempt(entry) && entry.deeds.empty()) return minutes.unjudged(entry, "untranslated");
  const bool untranslated = entry.kind == EntryKind::Untranslated;
  if (untranslated || lost != nullptr)
    minutes.unjudged(entry, untranslated ? "untranslated" : lost);
  if (lost != nullptr) return;
  if (untranslated && entry.deeds.empty()) tainted = kBesideUntranslated;
  if (entry.kind == EntryKind::Chance) {
    for (const Deed& deed : entry.deeds) stretch.draws.push_back({deed});
  } else {
    const Period period = Period::of(entry.stamp.turn, entry.stamp.phase);
    for (const Deed& deed : entry.deeds) {
      if (deed.action.verb == Verb::Pass && !may_overtake(deed)) records_passes = true;
      if (!is_attempt(entry))
        stretch.errands.push_back({deed, period, need_of(deed), false, entries.size()});
      if (!is_attempt(entry) && deed.action.verb == Verb::Pass &&
          always_asked.contains(deed.at.site))
        declined.push_back({deed, period});
    }
    entries.push_back(entry);
    counted.push_back(untranslated);
  }
  if (entries.size() + stretch.draws.size() > kLongestStretch) reach(entry.stamp.step, nullptr);
}

StatedPosition Follower::Thread::comparable_part(const StatedPosition& position) const {
  StatedPosition part = position;
  part.stated -= in_dispute;
  for (const Errand& errand : stretch.errands) {
    if (errand.need != Need::Advance) continue;
    const Action& action = errand.deed.action;
    for (const Card card : {action.karama, action.card}) {
      if (card != Card::None) part.unplaced_cards.insert(card);
    }
    if (is_panel(action.power)) part.unplaced_nexus.insert(card_with(action.power));
  }
  return part;
}

void Follower::Thread::reach(int step, const StatedPosition* position) {
  const OccupationSwitch occupation(!minutes.profile().lacks("homeworld.occupation"));
  const bool has_phase = position != nullptr && position->table.phase != Phase::None &&
                         position->table.phase != Phase::Setup && position->table.turn > 0;
  const Time time = has_phase ? time_of(position->table.turn, position->table.phase) : 0;
  if (std::exchange(untouched, false) && has_phase) {
    restart_at(*position, first_memory);
    try_to_follow(step, position);
  } else {
    try_to_follow(step, position);
    const bool goes_on = has_phase && position->table.winners.empty();
    if (lost != nullptr && goes_on && time > game->time()) {
      // Whatever the phase has done by itself before this position is about to be done again.
      const char* reason = lost;
      restart_at(*position, model::memory_of(game->referee()));
      if (lost == nullptr) tainted = reason;
    }
  }
  last_step = step;
}

void Follower::Thread::try_to_follow(int step, const StatedPosition* position) {
  try {
    if (lost == nullptr) follow_to(step, position);
  } catch (const std::logic_error&) {
    lose_thread(kUnplayable);  // Our rules count on a sound table, and theirs need not be one.
  }
}

void Follower::Thread::restart_at(const StatedPosition& position, const Memory& memory) {
  Position start{at_rest(adopted(at_rest(game->table()), position)), memory};
  start.table.turn = position.table.turn;
  start.table.phase = position.table.phase;
  start.table.winners = {};
  start.ambassadors_undrawn = game->time() == 0 && start.table.seats(Faction::Ecaz) &&
                              !position.stated.contains(Member::Ambassadors);
  // The storm card is still the right one, unless a storm has gone by unseen.
  const bool knows_storm =
      !game->storm_guessed && game->table().phase > Phase::Storm &&
      time_of(start.table.turn, start.table.phase) <= time_of(game->table().turn + 1, Phase::Storm);
  game.emplace(start);
  game->storm_guessed = !knows_storm;
  lost = game->snag();
  anchor_here();
  in_dispute = {};
}

void Follower::Thread::anchor_here() {
  anchor = game;
  since_anchor.clear();
}

void Follower::Thread::lose_thread(const char* reason) {
  lost = reason;
  minutes.not_compared(reason);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!counted[i]) minutes.unjudged(entries[i], reason);
  }
  entries.clear();
  counted.clear();
  stretch = {};
  carried = 0;
}

// Beside a move that could not be followed, another is still judged if all that its seat has
// agrees.
void Follower::Thread::count_moves(const Walk& walk, const char* doubt) {
  Factions in_doubt;
  if (doubt != nullptr && stretch.goal != nullptr) {
    for (const Discrepancy& one : discrepancies(walk.end.table(), *stretch.goal))
      in_doubt.insert(one.seat);
  }
  std::vector<bool> waits(entries.size());
  for (std::size_t i = 0; i < stretch.errands.size(); ++i) {
    if (stretch.errands[i].need == Need::Advance && !walk.stride_of(i))
      waits[stretch.errands[i].entry] = true;
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (counted[i] || waits[i] || is_attempt(entries[i])) continue;
    counted[i] = true;
    const auto is_in_doubt = [&](const Deed& deed) { return in_doubt.contains(deed.action.seat); };
    std::ranges::any_of(entries[i].deeds, is_in_doubt) ? minutes.unjudged(entries[i], doubt)
                                                       : minutes.placed(entries[i]);
  }
}

// Keeps what the next stretch may still need: moves in advance, last passes, attempts and draws.
void Follower::Thread::carry_over(const Walk& walk, std::size_t length) {
  std::vector<bool> used(stretch.errands.size());
  std::size_t last_move = carried;
  for (const Stride& stride : std::span(walk.strides).first(length)) {
    since_anchor.push_back(stride.step);
    if (stride.draw != kNone) stretch.draws[static_cast<std::size_t>(stride.draw)].until = -1;
    if (stride.errand == kNone) continue;
    const auto index = static_cast<std::size_t>(stride.errand);
    used[index] = true;
    if (stretch.errands[index].need != Need::Advance) last_move = std::max(last_move, index);
  }
  const Time now = game->time();
  for (Draw& draw : stretch.draws) draw.until = std::min(draw.until, now);
  std::erase_if(stretch.draws, [&](const Draw& draw) { return draw.until < now; });

  std::vector<LogEntry> kept_entries;
  std::vector<bool> kept_counted;
  std::vector<Errand> kept;
  std::size_t index = 0;
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    const std::size_t before = kept.size();
    for (; index < stretch.errands.size() && stretch.errands[index].entry == entry; ++index) {
      Errand errand = stretch.errands[index];
      if (used[index]) continue;
      if (errand.need == Need::Advance && errand.period.until == Period{}.until)
        errand.period.until = now;
      const bool waits =
          errand.need == Need::Advance || (errand.need == Need::Hint && index >= last_move);
      errand.entry = kept_entries.size();
      if (waits && errand.period.until >= now) kept.push_back(errand);
    }
    if (kept.size() > before || (!counted[entry] && is_attempt(entries[entry]))) {
      kept_entries.push_back(std::move(entries[entry]));
      kept_counted.push_back(counted[entry]);
    } else if (!counted[entry]) {
      minutes.unjudged(entries[entry], "made in advance of a window that never opened");
    }
  }
  entries = std::move(kept_entries);
  counted = std::move(kept_counted);
  stretch.errands = std::move(kept);
  carried = stretch.errands.size();
}

void Follower::Thread::adopt(const StatedPosition& position) {
  const StatedPosition theirs = comparable_part(position);
  if (!agrees(game->table(), theirs)) {
    game->adopt(adopted(game->table(), theirs));
    in_dispute |= differing_members(game->table(), theirs);
    anchor_here();
  }
  if (!in_dispute.empty()) in_dispute &= differing_members(game->table(), position);
}

void Follower::Thread::follow_to(int step, const StatedPosition* position) {
  std::optional<StatedPosition> goal;
  if (position != nullptr) goal = comparable_part(*position);
  stretch.goal = goal ? &*goal : nullptr;
  departed = {};
  sound_entries = 0;
  Walk walk = place_every_move();
  if (goal && walk.unplaced == 0 && !walk.closest && goal->at != Window{}) {
    goal->at = {};
    walk = best_walk(*game, stretch);
  }
  if (walk.unplaced > 0 || !walk.closest) {
    const bool waits = walk.end.running() && waits_for_seats(walk.end.window().site);
    if (waits && walk.unplaced == 0 && doubt_at(walk.end) == nullptr) report_omission(walk, step);
    const char* reason = waits ? kAfterDeparture : "its turn and phase are not reached";
    if (tainted != nullptr) reason = tainted;
    if (walk.end.snag() != nullptr) reason = walk.end.snag();
    *game = walk.end;
    return lose_thread(reason);
  }

  const std::size_t length = *walk.closest;
  judge_attempts(walk, length, position == nullptr);
  if (walk.arrived() && tainted == nullptr) report_unasked(walk, length);
  const char* doubt = walk.arrived() ? nullptr : tainted;
  if (!walk.arrived()) {
    walk.end = after(*game, walk, length);
    if (doubt == nullptr) report_outcome(walk, step, *goal);
    walk.strides.resize(length);
  }
  if (doubt != nullptr) minutes.not_compared(doubt);
  count_moves(walk, doubt);
  if (goal) minutes.compared(goal->stated);
  if (walk.end.time() != game->time() && game->calm()) anchor_here();
  *game = walk.end;
  carry_over(walk, length);
  if (!walk.arrived()) {
    shaken = doubt != nullptr ? doubt : kAfterDeparture;
    shaken_at = game->time();
  }
  stretch.goal = nullptr;
  // Their position may or may not have had the effect that comes next.
  tainted = walk.tied ? doubt : nullptr;
  if (position == nullptr) return;
  const bool was_over = engine::is_over(game->game());
  adopt(*position);
  if (game->snag() != nullptr) return lose_thread(game->snag());
  if (was_over && position->table.winners.empty()) lose_thread("by the rules the game is over");
}

Follower::Follower(Profile profile, Set<Reading> chosen)
    : thread_(std::make_unique<Thread>(std::move(profile), chosen)) {}

Follower::~Follower() = default;

void Follower::begin(const LogHeader& header) { thread_->begin(header); }
void Follower::entry(const LogEntry& entry) { thread_->add(entry); }
void Follower::position(int step, const StatedPosition& position) {
  thread_->reach(step, &position);
}

void Follower::end() {
  thread_->reach(thread_->last_step, nullptr);
  thread_->minutes.end_game();
  thread_->lose_thread("made in advance of a window that never opened");
}

void Follower::file(Departure departure) { thread_->minutes.file(std::move(departure), nullptr); }

const Findings& Follower::findings() const { return thread_->minutes.findings(); }
int Follower::departures_in_game() const { return thread_->minutes.departures_in_game(); }

}  // namespace truthsayer::properties
