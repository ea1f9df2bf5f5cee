#include "engine/core/play.hpp"

#include "engine/core/hooks.hpp"

namespace truthsayer::engine {
namespace {

const SiteRules& rules_at(const Window& window) { return rules_for(window.site, window.power); }
const VerbRules& rules_of(const Window& window, const Action& action) {
  return rules_for(action.verb, window.power);
}

Offer outcomes_at(const Game& game, const Window& window) {
  Offer offer{.fixed = {.verb = Verb::Chance}};
  const auto outcomes = rules_at(window).outcomes;
  if (outcomes == nullptr) fail_internally("a chance step has no outcomes");
  outcomes(game, window, offer);
  return offer;
}

// Copying one of these takes a third of the time that making one does, and every verb needs one.
constexpr auto kBlankOffers = [] {
  Per<Faction, Offer> blanks;
  for (const Faction seat : Factions::all()) blanks[seat].fixed.seat = seat;
  return blanks;
}();

Verbs free_verbs_at(Site site) { return verbs_at(site) & verbs_at(Site::None); }

Action required_of(const Game& game, const Window& window, Faction seat) {
  const auto must = rules_at(window).must;
  return must != nullptr ? must(game, window, seat) : pass(seat);
}

// Takes the seat off the window at the head of the agenda, and the window off once nobody is left.
void answer_head(Game& game, const Action& action) {
  Window& head = game.agenda.tasks().back().window;
  head.waiting = waiting_after(head, action);
  if (head.waiting.empty()) game.agenda.tasks().pop_back();
  game.agenda.start_scheduling();
}

bool close_if_answered(Game& game, const Window& window, const Action& action) {
  const auto closed = rules_at(window).closed;
  if (closed == nullptr || !waiting_after(window, action).empty()) return false;
  closed(game, window);
  return true;
}

void declare(Game& game, const Window& window, const Action& action) {
  answer_head(game, action);
  if (const auto apply = rules_of(window, action).apply) apply(game, window, action);
  game.agenda.open({.site = Site::Resolve, .subject = action.seat});
}

void resolve(Game& game) {
  const auto [window, action] = game.declared.pop_back();
  if (const auto effect = rules_of(window, action).resolve) effect(game, window, action);
  close_if_answered(game, window, action);
}

void finish_karama(Game& game) {
  const auto [window, action] = game.declared.back();
  if (spend_karama(game, action)) {
    declare(game, window, action);
  } else {
    game.declared.pop_back();
  }
}

void run_table_step(Game& game, const Window& window, const Action& action) {
  game.agenda.tasks().pop_back();
  game.agenda.start_scheduling();
  if (window.site == Site::Resolve) {
    resolve(game);
  } else if (window.site == Site::SpendKarama) {
    finish_karama(game);
  } else if (const auto run = rules_at(window).run) {
    run(game, window, action);
  } else {
    fail_internally("a chance step or procedure has no rules");
  }
  settle(game);
}

void run_pass(Game& game, const Window& window, const Action& action) {
  answer_head(game, action);
  const auto passed = rules_at(window).passed;
  if (passed != nullptr) passed(game, window, action.seat);
  if (close_if_answered(game, window, action) || passed != nullptr) settle(game);
}

void run_verb(Game& game, const Window& window, const Action& action) {
  if (info_of(action.verb).timing == Timing::Now) {
    answer_head(game, action);
    rules_of(window, action).apply(game, window, action);
    close_if_answered(game, window, action);
  } else if (action.karama == Card::None) {
    game.declared.push_back({window, action});
    declare(game, window, action);
  } else {
    game.declared.push_back({window, action});
    game.agenda.start_scheduling();
    play_karama(game, action);
    game.agenda.open({.site = Site::SpendKarama, .subject = action.seat});
  }
  settle(game);
}

void run_decision(Game& game, const Window& window, const Action& action) {
  const std::size_t tasks_before = game.agenda.tasks().size();
  // A silent pass must look like a silent bid.
  const bool moves_on = action.verb != Verb::Pass || window.site == Site::SilentBid ||
                        waiting_after(window, action).empty();
  if (kind_of(window.site) == SiteKind::Open && moves_on) forget_discards(game);
  action.verb == Verb::Pass ? run_pass(game, window, action) : run_verb(game, window, action);
  // Seats that answer one window side by side must not make each other's requests stale.
  const bool others_still_answer = info_of(action.verb).sequel == Sequel::Ends &&
                                   !waiting_after(window, action).empty() &&
                                   game.agenda.tasks().size() == tasks_before;
  if (!others_still_answer) ++game.event;
}

Refusal refuse_decision(const Game& game, const Window& window, const Action& action) {
  if (!game.table.seats(action.seat)) return "that faction is not in this game";
  if (!is_free(action.verb) && !window.waiting.contains(action.seat))
    return "the table is not waiting for you";
  if (action.verb == Verb::Pass) {
    return required_of(game, window, action.seat).verb == Verb::Pass ? kAllowed
                                                                     : "you cannot pass here";
  }
  if (action.karama != Card::None) {
    if (const Refusal why = refuse_karama(game, action)) return why;
  }
  if (const Refusal why = refuse_barred(game, action)) return why;
  const auto refuse = rules_of(window, action).refuse;
  return refuse != nullptr ? refuse(game, window, action)
                           : "that action does not belong to this window";
}

// Whether the window at the head can take a step. If not, the agenda has changed.
bool open_head(Game& game) {
  Agenda::Tasks& tasks = game.agenda.tasks();
  Window& head = tasks.back().window;
  if (waits_for_seats(head.site) && head.waiting.empty()) {
    head.waiting = head.subject == Faction::None ? game.table.seated : Factions{head.subject};
  }
  if (kind_of(head.site) == SiteKind::Chance && !has_choices(outcomes_at(game, head))) {
    tasks.pop_back();
    return false;
  }
  if (kind_of(head.site) != SiteKind::Open) return true;
  const std::size_t before = tasks.size();
  game.agenda.start_scheduling();
  interrupt(game, Window(head));
  return tasks.size() == before;
}

}  // namespace

void advance(Game& game) {
  Agenda::Tasks& tasks = game.agenda.tasks();
  if (is_over(game)) tasks.clear();
  while (!tasks.empty()) {
    if (tasks.back().routine == nullptr) {
      if (open_head(game)) return;
      continue;
    }
    const Task task = tasks.pop_back();
    game.agenda.start_scheduling();
    task.routine->run(game, task.window);
  }
}

Game new_game(const Setup& setup) {
  Game game;
  game.table.setup = setup;
  for (const Faction seat : setup.seats) game.table.seated.insert(seat);
  begin_game(game);
  advance(game);
  return game;
}

void list_offers(const Game& game, Faction seat, Offers& offers, Verbs left_out) {
  offers.clear();
  const Window& window = window_of(game);
  if (window.site == Site::None || waits_for_seats(window.site) == (seat == Faction::None)) return;
  if (!waits_for_seats(window.site)) {
    const bool chance = kind_of(window.site) == SiteKind::Chance;
    offers.push_back(chance ? outcomes_at(game, window) : Offer{.fixed = {.verb = Verb::Proceed}});
    return;
  }
  if (!game.table.seats(seat)) return;
  const bool awaited = window.waiting.contains(seat);
  if (awaited && required_of(game, window, seat).verb == Verb::Pass)
    offers.push_back({.fixed = pass(seat)});
  const Verbs verbs = awaited ? verbs_at(window.site) : free_verbs_at(window.site);
  for (const Verb verb : verbs - left_out - out_of_reach(game.table, seat)) {
    const auto fill_in = rules_for(verb, window.power).offer;
    if (fill_in == nullptr) continue;
    Offer offer = kBlankOffers[seat];
    offer.fixed.verb = verb;
    fill_in(game, window, offer, offers);
  }
  const TurnMemory& turn = game.turn;
  if ((turn.barred | turn.attempts.cancelled).empty() && turn.stopped.empty()) return;
  std::erase_if(offers,
                [&](const Offer& offer) { return refuse_barred(game, offer.fixed) != kAllowed; });
}

Action default_action(const Game& game, Faction seat) {
  const Window& window = window_of(game);
  if (waits_for_seats(window.site)) return required_of(game, window, seat);
  if (kind_of(window.site) == SiteKind::Chance) return first_of(outcomes_at(game, window));
  return {.verb = Verb::Proceed};
}

Action default_action(const Game& game) {
  return default_action(game, window_of(game).waiting.first());
}

Refusal refusal(const Game& game, const Action& action) {
  const Window& window = window_of(game);
  if (window.site == Site::None) return "the game is over";
  if (const Refusal why = malformed(window, action)) return why;
  if (waits_for_seats(window.site)) return refuse_decision(game, window, action);
  if (kind_of(window.site) == SiteKind::Chance && !covers(outcomes_at(game, window), action)) {
    return "chance cannot give that";
  }
  return kAllowed;
}

Refusal act(Game& game, const Action& action) {
  if (const Refusal why = refusal(game, action)) return why;
  const Window window = window_of(game);
  waits_for_seats(window.site) ? run_decision(game, window, action)
                               : run_table_step(game, window, action);
  advance(game);
  return kAllowed;
}

Refusal submit(Game& game, int event, const Action& action) {
  if (event != game.event) return "that request is for another event";
  return act(game, action);
}

}  // namespace truthsayer::engine
