#include "properties/follower/follower.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/narration.hpp"
#include "model/turn/resume.hpp"
#include "properties/follower/choices.hpp"
#include "properties/follower/departures.hpp"
#include "properties/follower/minutes.hpp"

namespace truthsayer::properties {
namespace {

constexpr const char* kAfterDeparture = "it depends on a move that departs";
constexpr const char* kBesideUntranslated = "it depends on an untranslated move";
// A log with no positions is still judged in bounded memory.
constexpr std::size_t kLongestStretch = 400;

bool is_attempt(const LogEntry& entry) {
  return entry.kind == EntryKind::Refused || entry.kind == EntryKind::Allowed;
}

Need need_of(const Deed& deed) {
  if (deed.action.verb == Verb::Pass) return Need::Hint;
  if (deed.when == When::Now) return Need::Must;
  return deed.when == When::Advance ? Need::Advance : Need::Maybe;
}

std::vector<Step> steps_of(const Walk& walk, std::size_t count) {
  std::vector<Step> steps;
  steps.reserve(count);
  for (std::size_t i = 0; i < count; ++i) steps.push_back(walk.strides[i].step);
  return steps;
}

// The table as a phase begins, with nothing of the last one left on it.
Table at_rest(Table table) {
  TreacheryZones& cards = table.treachery;
  cards.discard |= std::exchange(cards.played, {});
  cards.deck |= std::exchange(cards.inspected, {}) | std::exchange(cards.lot, {});
  while (!cards.row.empty()) cards.deck.insert(cards.row.pop_back());
  table.battle = {};
  table.auction = {};
  table.pledges = {};
  table.dials = {};
  table.storm_distance = 0;
  return table;
}

}  // namespace

// One game, as far as it has been followed.
struct Follower::Thread {
  Thread(Profile profile, Set<Reading> readings) : minutes(std::move(profile)), chosen(readings) {}

  void begin(const LogHeader& header);
  void add(const LogEntry& entry);
  void reach(int step, const StatedPosition* position);

  void follow_to(int step, const StatedPosition* position);
  Walk place_every_move();
  bool rule_on_unplaced(const Walk& walk);
  void judge_attempts(const Walk& walk, std::size_t length, bool is_last);
  void report_outcome(const Walk& walk, const Table& ours, int step);
  void report(Departure departure, int step, const Lockstep& at, std::span<const Step> steps,
              const Action& disputed);
  void report_unasked(const Walk& walk, std::size_t length);
  void count_moves(const Walk& walk, const char* doubt);
  void carry_over(const Walk& walk, std::size_t length);
  void adopt(const StatedPosition& position);
  void lose_thread(const char* reason);
  void restart_at(const StatedPosition& position, const Memory& memory);
  StatedPosition comparable_part(const StatedPosition& position) const;

  Minutes minutes;
  Set<Reading> chosen;
  Memory first_memory;
  Set<Site> always_asked;
  std::optional<Lockstep> game;
  std::vector<Step> phase_steps;  // Since the phase began.
  bool untouched = true;          // Nothing has been played yet.
  int last_step = 0;              // Of the last position.
  int last_move_step = 0;

  // Since the last position, and what was carried over from before it.
  std::vector<LogEntry> entries;
  std::vector<bool> counted;
  Stretch stretch;
  std::size_t carried = 0;  // How many of the errands were carried over.

  const char* lost = nullptr;     // Why nothing can be followed until the next phase.
  const char* tainted = nullptr;  // Why the next position proves nothing if it differs.
  const char* shaken = nullptr;   // Why the windows of this phase may no longer be theirs.
  Time shaken_at = 0;
  // What the rules work out afresh after each step, and the engine has otherwise.
  Members in_dispute;
};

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
  game.emplace(setup);
  if (const DeckDifference& deck = header.deck; !(deck.surplus | deck.missing).empty()) {
    minutes.file(deck_departure(deck), nullptr);
    Table table = game->table();
    table.treachery.deck = (table.treachery.deck | deck.spare_ids) - deck.missing;
    table.treachery.removed |= deck.missing;
    game->adopt(table);
  }
  phase_steps.clear();
  entries.clear();
  counted.clear();
  stretch = {};
  carried = 0;
  untouched = true;
  last_step = 0;
  lost = tainted = shaken = nullptr;
  in_dispute = {};
}

void Follower::Thread::add(const LogEntry& entry) {
  minutes.recorded(entry);
  untouched = false;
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
      if (!is_attempt(entry))
        stretch.errands.push_back({deed, period, need_of(deed), false, entries.size()});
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
  const bool has_phase = position != nullptr && position->table.phase != Phase::None &&
                         position->table.phase != Phase::Setup && position->table.turn > 0;
  const Time time = has_phase ? time_of(position->table.turn, position->table.phase) : 0;
  if (std::exchange(untouched, false) && has_phase) {
    restart_at(*position, first_memory);
    if (lost == nullptr) follow_to(step, position);
  } else {
    if (lost == nullptr) follow_to(step, position);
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

void Follower::Thread::restart_at(const StatedPosition& position, const Memory& memory) {
  Position start{at_rest(adopted(at_rest(game->table()), position)), memory};
  start.table.turn = position.table.turn;
  start.table.phase = position.table.phase;
  start.table.winners = {};
  start.ambassadors_undrawn = game->time() == 0 && start.table.seats(Faction::Ecaz) &&
                              !position.stated.contains(Member::Ambassadors);
  game.emplace(start);
  lost = game->snag();
  phase_steps.clear();
  in_dispute = {};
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

void Follower::Thread::report(Departure departure, int step, const Lockstep& at,
                              std::span<const Step> steps, const Action& disputed) {
  departure.stamp.step = step;
  std::vector<Step> all = phase_steps;
  all.insert(all.end(), steps.begin(), steps.end());
  std::shared_ptr<const Position> start = game->phase_start();
  bool replays = start != nullptr || (game->time() == 0 && shaken == nullptr);
  const auto last_phase = std::find_if(all.rbegin(), all.rend(), [](const Step& one) {
    return one.window.site == Site::BeginPhase;
  });
  // An outcome may have gone wrong in the phase before.
  if (last_phase != all.rend() && at.window().site != Site::BeginPhase &&
      at.phase_start() != nullptr && (!replays || departure.stamp.phase == at.table().phase)) {
    all.erase(all.begin(), std::prev(last_phase.base()));
    start = at.phase_start();
    replays = true;
  }
  std::shared_ptr<const Evidence> evidence;
  if (replays) {
    evidence = std::make_shared<const Evidence>(
        Evidence{at.table().setup,
                 start,
                 std::move(all),
                 {at.window(), disputed},
                 at.table(),
                 stretch.goal != nullptr ? *stretch.goal : StatedPosition{}});
  }
  minutes.file(std::move(departure), std::move(evidence));
}

// Rules on the first move that the walk could not place, and takes it out of the way.
bool Follower::Thread::rule_on_unplaced(const Walk& walk) {
  std::size_t index = 0;
  std::size_t from = 0;
  for (;; ++index) {
    const Errand& errand = stretch.errands[index];
    const std::optional<std::size_t> stride = walk.stride_of(index);
    if (errand.need == Need::Must && !stride) break;
    if (stride && errand.need == Need::Must) from = *stride + 1;
  }
  Errand& errand = stretch.errands[index];
  if (errand.mended) {
    errand.need = Need::Dropped;
    return true;
  }
  const LogEntry& entry = entries[errand.entry];
  const Hearing hearing = why_unplaced(*game, walk, from, errand);
  const bool has_window = belongs_at(errand.deed, hearing.game.window());
  if (!has_window && walk.end.snag() != nullptr) return false;

  const char* doubt = entry.kind == EntryKind::Untranslated ? kBesideUntranslated : tainted;
  if (doubt == nullptr && !has_window && hearing.game.time() == shaken_at) doubt = shaken;
  if (counted[errand.entry]) {
    // Another of its deeds has been ruled on.
  } else if (doubt != nullptr) {
    minutes.unjudged(entry, doubt);
  } else {
    const bool waits = !has_window && waits_for_seats(walk.end.window().site) &&
                       walk.end.window().site != info_of(errand.deed.action.verb).site &&
                       !errand.period.contains(walk.end.time());
    Departure departure =
        waits ? omission_departure(walk.end) : legality_departure(hearing, entry.note);
    explain_by_reading(departure, *game, [&](const Lockstep& other) {
      return first_walk(other, stretch, walk.strides.size()).stride_of(index).has_value();
    });
    std::vector<Step> steps = steps_of(walk, waits ? walk.strides.size() : from);
    if (!waits) steps.insert(steps.end(), hearing.way.begin(), hearing.way.end());
    report(departure, entry.stamp.step, waits ? walk.end : hearing.game, steps, hearing.action);
    waits ? minutes.unjudged(entry, kAfterDeparture) : minutes.judged(entry);
    tainted = kAfterDeparture;
  }
  counted[errand.entry] = true;
  if (tainted == nullptr) tainted = doubt;
  errand.mended = true;
  if (!has_window) errand.need = Need::Dropped;
  return true;
}

Walk Follower::Thread::place_every_move() {
  for (;;) {
    stretch.lenient = tainted != nullptr;
    Walk walk = best_walk(*game, stretch);
    if (walk.unplaced == 0 || !rule_on_unplaced(walk)) return walk;
  }
}

void Follower::Thread::judge_attempts(const Walk& walk, std::size_t length, bool is_last) {
  std::optional<Lockstep> at;
  std::size_t taken = 0;
  std::size_t from = 0;
  std::size_t next = 0;  // The first errand of a later entry.
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const LogEntry& entry = entries[index];
    if (!is_attempt(entry)) continue;
    for (; next < stretch.errands.size() && stretch.errands[next].entry < index; ++next) {
      if (stretch.errands[next].need == Need::Advance) continue;
      if (const auto stride = walk.stride_of(next); stride && *stride < length)
        from = std::max(from, *stride + 1);
    }
    const bool trails = next == stretch.errands.size();
    if (trails && !is_last) return;
    counted[index] = true;
    if (tainted != nullptr) {
      minutes.unjudged(entry, tainted);
      continue;
    }
    if (!at) at = *game;
    for (; taken < from; ++taken) at->take(walk.strides[taken].step.action);
    const Deed* following = trails ? nullptr : &stretch.errands[next].deed;
    const AttemptRuling ruling = judge_attempt(*at, stretch, entry, following);
    const bool doubtful = ruling.hearing && shaken != nullptr && at->time() == shaken_at &&
                          !belongs_at(entry.deeds.back(), ruling.hearing->game.window());
    if (ruling.verdict == AttemptVerdict::Unplaced || doubtful) {
      minutes.unjudged(entry, doubtful ? shaken : "the record does not say at which window");
      continue;
    }
    minutes.judged(entry);
    if (!ruling.hearing) continue;
    Departure departure = legality_departure(*ruling.hearing, entry.note);
    explain_by_reading(departure, *at, [&](const Lockstep& other) {
      return judge_attempt(other, stretch, entry, following).verdict == AttemptVerdict::Agreed;
    });
    std::vector<Step> steps = steps_of(walk, from);
    steps.insert(steps.end(), ruling.hearing->way.begin(), ruling.hearing->way.end());
    report(departure, entry.stamp.step, ruling.hearing->game, steps, ruling.hearing->action);
  }
}

void Follower::Thread::report_outcome(const Walk& walk, const Table& ours, int step) {
  const std::vector<Step> steps = steps_of(walk, *walk.closest);
  StatedPosition theirs = *stretch.goal;
  // Once they differ on who has won, their game has gone on where ours has not, or the reverse.
  if (differing_members(ours, theirs).contains(Member::Winners)) theirs.stated = {Member::Winners};
  auto [departure, stride] = outcome_departure(*game, steps, ours, theirs);
  explain_by_reading(departure, *game, [&](const Lockstep& other) {
    constexpr std::size_t kLeeway = 16;
    return first_walk(other, stretch, steps.size() + kLeeway).arrived();
  });
  bool has_moves = false;
  std::optional<int> moved_at;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (walk.strides[i].errand == kNone) continue;
    const Errand& errand = stretch.errands[static_cast<std::size_t>(walk.strides[i].errand)];
    has_moves = has_moves || errand.need == Need::Must;
    if (i <= stride) moved_at = entries[errand.entry].stamp.step;
  }
  const int at = has_moves ? moved_at.value_or(last_step) : step;
  report(departure, at, after(*game, walk, steps.size()), steps, {.verb = Verb::None});
}

// Where an engine records every pass, silence means that it never opened the window.
void Follower::Thread::report_unasked(const Walk& walk, std::size_t length) {
  for (std::size_t i = 0; i < length; ++i) {
    const Stride& stride = walk.strides[i];
    const Window& window = stride.step.window;
    if (stride.errand != kNone) {
      const Errand& errand = stretch.errands[static_cast<std::size_t>(stride.errand)];
      if (errand.need == Need::Must) last_move_step = entries[errand.entry].stamp.step;
      continue;
    }
    if (!always_asked.contains(window.site) || stride.step.action.verb != Verb::Pass) continue;
    const auto answers = [&](const Errand& errand) {
      return errand.deed.action.seat == stride.step.action.seat && belongs_at(errand.deed, window);
    };
    if (std::ranges::any_of(stretch.errands, answers)) continue;
    const Lockstep at = after(*game, walk, i);
    if ((shaken != nullptr && at.time() == shaken_at) || !has_choice(at, stride.step.action.seat))
      continue;
    report(omission_departure(at), last_move_step, at, steps_of(walk, i), {.verb = Verb::None});
  }
}

void Follower::Thread::count_moves(const Walk& walk, const char* doubt) {
  std::vector<bool> waits(entries.size());
  for (std::size_t i = 0; i < stretch.errands.size(); ++i) {
    if (stretch.errands[i].need == Need::Advance && !walk.stride_of(i))
      waits[stretch.errands[i].entry] = true;
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (counted[i] || waits[i] || is_attempt(entries[i])) continue;
    counted[i] = true;
    doubt != nullptr ? minutes.unjudged(entries[i], doubt) : minutes.placed(entries[i]);
  }
}

// Keeps what the next stretch may still need: moves in advance, last passes, attempts and draws.
void Follower::Thread::carry_over(const Walk& walk, std::size_t length) {
  std::vector<bool> used(stretch.errands.size());
  std::size_t last_move = carried;
  for (const Stride& stride : std::span(walk.strides).first(length)) {
    phase_steps.push_back(stride.step);
    if (stride.step.window.site == Site::BeginPhase) phase_steps = {stride.step};
    if (stride.draw != kNone) stretch.draws[static_cast<std::size_t>(stride.draw)].until = -1;
    if (stride.errand == kNone) continue;
    const auto index = static_cast<std::size_t>(stride.errand);
    used[index] = true;
    if (stretch.errands[index].need != Need::Advance) last_move = std::max(last_move, index);
  }
  if (game->window().site == Site::BeginPhase) phase_steps.clear();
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
  }
  if (!in_dispute.empty()) in_dispute &= differing_members(game->table(), position);
}

void Follower::Thread::follow_to(int step, const StatedPosition* position) {
  std::optional<StatedPosition> goal;
  if (position != nullptr) goal = comparable_part(*position);
  stretch.goal = goal ? &*goal : nullptr;
  Walk walk = place_every_move();
  if (goal && walk.unplaced == 0 && !walk.closest && goal->at != Window{}) {
    goal->at = {};
    walk = best_walk(*game, stretch);
  }
  if (walk.unplaced > 0 || !walk.closest) {
    const bool waits = walk.end.running() && waits_for_seats(walk.end.window().site);
    const bool is_new = tainted == nullptr && (shaken == nullptr || walk.end.time() != shaken_at);
    if (waits && is_new && walk.unplaced == 0) {
      Departure departure = omission_departure(walk.end);
      explain_by_reading(departure, *game, [&](const Lockstep& other) {
        return first_walk(other, stretch).arrived();
      });
      report(departure, step, walk.end, steps_of(walk, walk.strides.size()), {.verb = Verb::None});
    }
    const char* reason = waits ? kAfterDeparture : "its turn and phase are not reached";
    if (tainted != nullptr) reason = tainted;
    if (walk.end.snag() != nullptr) reason = walk.end.snag();
    *game = std::move(walk.end);
    return lose_thread(reason);
  }

  const std::size_t length = *walk.closest;
  judge_attempts(walk, length, position == nullptr);
  if (walk.arrived() && tainted == nullptr) report_unasked(walk, length);
  const char* doubt = walk.arrived() ? nullptr : tainted;
  if (!walk.arrived()) {
    walk.end = after(*game, walk, length);
    if (doubt == nullptr) report_outcome(walk, walk.end.table(), step);
    walk.strides.resize(length);
  }
  if (doubt != nullptr) minutes.not_compared(doubt);
  count_moves(walk, doubt);
  if (goal) minutes.compared(goal->stated);
  *game = std::move(walk.end);
  carry_over(walk, length);
  if (!walk.arrived()) {
    shaken = doubt != nullptr ? doubt : kAfterDeparture;
    shaken_at = game->time();
  }
  stretch.goal = nullptr;
  tainted = nullptr;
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

std::optional<engine::Game> Follower::game_at(const Window& at, Faction seat) const {
  const Thread& thread = *thread_;
  if (thread.lost != nullptr || thread.tainted != nullptr) return std::nullopt;
  Walk walk = first_walk(*thread.game, thread.stretch);
  if (!walk.arrived()) return std::nullopt;
  Lockstep& game = walk.end;
  const Time until = game.window().site == Site::BeginPhase ? game.next_time() : game.time();
  do {
    if (matches(at, game.window()) && game.window().waiting.contains(seat)) return game.game();
  } while (take_silent_step(game, thread.stretch, until));
  return std::nullopt;
}

void Follower::file(Departure departure) { thread_->minutes.file(std::move(departure), nullptr); }

const Findings& Follower::findings() const { return thread_->minutes.findings(); }
int Follower::departures_in_game() const { return thread_->minutes.departures_in_game(); }

}  // namespace truthsayer::properties
