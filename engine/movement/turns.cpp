// The Shipment and Movement phase: whose turn it is, and what a turn consists of.
#include "engine/movement/turns.hpp"

#include "engine/battle/battle.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/movement/terror.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

// ---- The Atreides' look at the Spice deck

const Routine kPeek{"shipment.peek", [](Game& game, const Window&) {
                      if (cancelled(game, Power::AtreidesSpice)) return;
                      game.agenda.open({.site = Site::PeekSpice, .subject = Faction::Atreides});
                    }};

void top_spice_cards(const Game& game, const Window& /*window*/, Offer& offer) {
  offer.spice_cards = drawable_spice_cards(game.table);
}

void peek_spice(Game& game, const Window& window, const Action& action) {
  take_from_spice_deck(game.table, action.spice_card);
  game.table.spice_cards.next = {action.spice_card};
  game.table.glimpses[window.subject] = {.power = Power::AtreidesSpice,
                                         .spice_card = action.spice_card};
}

const SiteEntry kPeekSpice{Site::PeekSpice, {.outcomes = top_spice_cards, .run = peek_spice}};

// ---- One seat's turn

const Routine kAfterMoves{
    "shipment.after-moves", [](Game& game, const Window& about) {
      if (about.subject == Faction::Guild && holds_nexus_card(game.table, Faction::Guild)) {
        game.agenda.open({.site = Site::SecondShipment, .subject = Faction::Guild});
      }
    }};

void schedule_ship_and_move(Game& game, Faction seat) {
  open_scope(game, {.site = Site::Ship, .subject = seat});
  open_scope(game, {.site = Site::Move, .subject = seat});
}

void begin_turn(Game& game, const Window& window, const Action& /*action*/) {
  const Faction seat = window.subject;
  game.movement.current = {.seat = seat, .moves = {.left = 1}};
  schedule_ship_and_move(game, seat);
  game.agenda.then(kAfterMoves, {.subject = seat});
  game.agenda.open({.site = Site::EndTurn, .subject = seat});
}

// Of two allies in one territory, the one that joined the other goes, or else the later mover.
void separate_allies(Game& game, Faction seat) {
  Table& table = game.table;
  const Faction ally = table[seat].ally;
  if (ally == Faction::None || coexist(table, seat, ally)) return;
  if (table.reads(Reading::AllianceTurnOverlapSpared) && game.turn.newly_allied.contains(seat))
    return;
  const bool last_chance =
      game.movement.round.finished.contains(ally) || table.reads(Reading::OlderOverlapFirstToEnd);
  const Territories answerable =
      last_chance ? territories_held(table, seat) : game.movement.current.entered;
  const bool advisors_too = !table.reads(Reading::AdvisorsBesideAllyExempt);
  Territories spared{Territory::PolarSink};
  if (table.reads(Reading::AdvisorsBesideAllyNextTurn)) spared |= game.movement.round.followed_into;
  for (const Territory territory : answerable - spared) {
    const Factions there =
        advisors_too ? present_in(table, territory) : fighters_in(table, territory);
    if (!there.includes({seat, ally})) continue;
    reveal_no_field_in(table, seat, territory);
    kill_forces(table, seat, locations_of(territory));
  }
}

void end_turn(Game& game, const Window& window, const Action& /*action*/) {
  separate_allies(game, window.subject);
  game.movement.round.finished.insert(window.subject);
  game.movement.current = {};
}

const SiteEntry kBeginTurn{Site::BeginTurn, {.run = begin_turn}};
const SiteEntry kEndTurn{Site::EndTurn, {.run = end_turn}};

// ---- Guild Cunning

Refusal refuse_ship_again(const Game& game, const Window& /*window*/, const Action& action) {
  return refuse_panel(game.table, action, Power::GuildCunning);
}

void offer_ship_again(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.power = Power::GuildCunning;
  if (may_play(game.table, offer.fixed.seat, Power::GuildCunning)) offers.push_back(offer);
}

void declare_ship_again(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, Power::GuildCunning);
}

// The second `move` window starts with no move: only Hajr can give one.
void ship_again(Game& game, const Window& /*window*/, const Action& action) {
  if (cancelled(game, Power::GuildCunning)) return;
  SeatTurn& turn = game.movement.current;
  turn = {.seat = action.seat, .second = true, .entered = turn.entered};
  schedule_ship_and_move(game, action.seat);
}

const VerbEntry kShipAgain{Verb::ShipAgain,
                           {.refuse = refuse_ship_again,
                            .offer = offer_ship_again,
                            .apply = declare_ship_again,
                            .resolve = ship_again}};

// ---- The order of turns

bool guild_waits(const Game& game) {
  const ShipmentRound& round = game.movement.round;
  return round.guild_chooses && !round.finished.contains(Faction::Guild) &&
         game.market.sapho_seat != Faction::Guild;
}

// Who is next, if a Guild that chooses its moment goes on waiting; nobody once all have gone. It
// cannot wait for a seat that Juice of Sapho has made last.
Faction next_in_order(const Game& game) {
  const Seats order = phase_order(game);
  const bool waits = guild_waits(game);
  for (const Faction seat : order) {
    if (game.movement.round.finished.contains(seat) || (waits && seat == Faction::Guild)) continue;
    return waits && seat == game.market.sapho_seat && seat == order.back() ? Faction::Guild : seat;
  }
  return waits ? Faction::Guild : Faction::None;
}

void schedule_turn(Game& game, Faction seat) {
  game.agenda.open({.site = Site::BeginTurn, .subject = seat});
}

void next_turn(Game& game, const Window& about);
const Routine kNextTurn{"shipment.next-turn", next_turn};

void next_turn(Game& game, const Window& /*about*/) {
  ShipmentRound& round = game.movement.round;
  const Faction seat = next_in_order(game);
  if (seat == Faction::None) {
    round = {};
    game.movement.last_round = game.table.turn;
    return;
  }
  if (guild_waits(game) && seat != Faction::Guild && seat != game.market.sapho_seat) {
    game.agenda.open({.site = Site::GuildTurn, .subject = Faction::Guild});
  } else {
    schedule_turn(game, seat);
  }
  game.agenda.then(kNextTurn);
}

void change_timing(Game& game, const Window& /*window*/, const Action& /*action*/) {
  game.movement.round.guild_chooses = !cancelled(game, Power::GuildTiming);
}

void take_turn(Game& game, const Window& /*window*/, const Action& action) {
  schedule_turn(game, action.seat);
}

void let_another_go(Game& game, const Window& /*window*/, Faction /*seat*/) {
  schedule_turn(game, next_in_order(game));
}

const VerbEntry kChangeTiming{Verb::ChangeTiming,
                              {.refuse = never_refuse,
                               .offer = offer_plainly,
                               .apply = put_to_karama<Power::GuildTiming>,
                               .resolve = change_timing}};
const VerbEntry kTakeTurn{Verb::TakeTurn,
                          {.refuse = never_refuse, .offer = offer_plainly, .apply = take_turn}};
const SiteEntry kGuildTurn{Site::GuildTurn, {.passed = let_another_go}};

// ---- Moritani and Duke Vidal

constexpr int kBattlesForTheDuke = 2;

bool moritani_earns_duke(const Game& game) {
  const Table& table = game.table;
  if (duke_is_captive(game) && table.reads(Reading::MoritaniDukeCaptiveStays)) return false;
  if (table.leaders.tanks.contains(Leader::DukePradVidal) || is_occupied(table, World::Ecaz)) {
    return false;
  }
  const Territories contested = kPrintedStrongholds.with(Territory::Hms).where([&](Territory hold) {
    const Factions due = due_to_fight(table, hold);
    return due.contains(Faction::Moritani) && !due.contains(Faction::Ecaz);
  });
  return contested.size() >= kBattlesForTheDuke;
}

const Routine kTakeDuke{"shipment.take-duke", [](Game& game, const Window&) {
                          if (cancelled(game, Power::MoritaniVidal)) return;
                          game.agenda.open({.site = Site::TakeDuke});
                        }};

const Routine kClaimDuke{"shipment.claim-duke", [](Game& game, const Window&) {
                           if (!moritani_earns_duke(game)) return;
                           attempt(game, Faction::Moritani, Power::MoritaniVidal);
                           game.agenda.then(kTakeDuke);
                         }};

void take_duke(Game& game, const Window& /*window*/, const Action& /*action*/) {
  give_duke(game, Faction::Moritani, /*for_this_turn=*/true);
}

const SiteEntry kTakeDukeStep{Site::TakeDuke, {.run = take_duke}};

// ---- Saves

Refusal check_saved_turn(const Game& game) {
  const Table& table = game.table;
  const SeatTurn& turn = game.movement.current;
  Faction due_to_end = Faction::None;
  for (const Task& task : game.agenda.tasks()) {
    if (task.routine == nullptr && task.window.site == Site::EndTurn) {
      due_to_end = task.window.subject;
    }
  }
  if (turn.seat != due_to_end || (turn.seat == Faction::None && turn != SeatTurn{})) {
    return "the turn to ship and move is missing or orphaned";
  }
  if (turn.second && turn.seat != Faction::Guild) return "only the Guild ships twice";
  if (turn.passage != Option::None && !in_play(table, World::Junction)) {
    return "a passage is on offer without Junction";
  }
  if (turn.lent != NoField::None && !allied(table, turn.seat, Faction::Richese) &&
      !turn.shipment_over) {
    return "a No-Field is lent to a seat that is not Richese's ally";
  }
  constexpr int kMostMoves = 3;  // With Hajr and the Ornithopter.
  if (turn.moves.left < 0 || turn.moves.made < 0 ||
      turn.moves.left + turn.moves.made > kMostMoves) {
    return "a seat has an impossible number of moves";
  }
  return kAllowed;
}

}  // namespace

void schedule_shipment_phase(Game& game) {
  const Table& table = game.table;
  if (table.seats(Faction::Atreides) && !low_penalty_applies(table, World::Caladan)) {
    attempt(game, Faction::Atreides, Power::AtreidesSpice);
    game.agenda.then(kPeek);
  }
  if (table.advanced() && table.seats(Faction::Guild)) {
    game.agenda.open({.site = Site::GuildTiming, .subject = Faction::Guild});
  }
  game.agenda.then(kNextTurn);
  if (table.seats(Faction::Moritani)) game.agenda.then(kClaimDuke);
}

void withdraw_turn(Game& game) {
  const Agenda::Tasks& tasks = game.agenda.tasks();
  game.agenda.withdraw(tasks.size() - tasks.find_if([](const Task& task) {
    return task.window.site == Site::EndTurn;
  }));
  end_scope(game);
  game.movement.current = {};
}

bool may_still_ship(const Game& game, Faction seat) {
  const MovementMemory& memory = game.movement;
  if (game.table.phase > Phase::Shipment || memory.last_round == game.table.turn) return false;
  if (memory.round.finished.contains(seat)) return false;
  return memory.current.seat != seat || !(memory.current.shipment_over || memory.current.second);
}

Refusal check_saved_movement(const Game& game) {
  const MovementMemory& memory = game.movement;
  const Table& table = game.table;
  if (table.phase != Phase::Shipment &&
      (memory.round != ShipmentRound{} || memory.current != SeatTurn{})) {
    return "a record of Shipment and Movement has outlived that phase";
  }
  if (!table.seated.includes(memory.round.finished) || memory.last_round > table.turn) {
    return "a turn to ship and move is recorded that cannot have been taken";
  }
  if (memory.ambassadors_placed < 0 ||
      (memory.ambassadors_placed > 0 && table.phase != Phase::Revival)) {
    return "the count of Ambassadors placed has outlived Revival";
  }
  if (const Refusal why = check_saved_turn(game)) return why;
  if (const Refusal why = check_saved_entries(game)) return why;
  return check_saved_terror(game);
}

}  // namespace truthsayer::engine
