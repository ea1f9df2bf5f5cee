// The cards, alliances and Nexus panels that change a revival or add one.
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/market/tanks.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr Refusal kNotInRevival = "that is done before or during the revivals";

// ---- Recruits

Refusal refuse_recruits(const Game& game, const Window& window, const Action& action) {
  if (!revivals_lie_ahead(game, window)) return kNotInRevival;
  return refuse_card(game, action.seat, action.card, {Card::Recruits});
}

void offer_recruits(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::Recruits;
  offer_if_allowed<refuse_recruits>(game, window, offer, offers);
}

void play_recruits(Game& game, const Window&, const Action& action) {
  discard(game, action.seat, action.card);
  game.market.revival.recruits = true;
}

const VerbEntry kRecruits(Verb::Recruits, {refuse_recruits, offer_recruits, play_recruits});

// ---- La La La

Refusal refuse_la_la_la(const Game& game, const Window& window, const Action& action) {
  if (!revivals_lie_ahead(game, window)) return kNotInRevival;
  if (!targets_another(game.table, action)) return kNoSuchRival;
  return refuse_worthless(game, action, Card::LaLaLa);
}

void offer_la_la_la(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!revivals_lie_ahead(game, window)) return;
  offer.targets = others(game.table, offer.fixed.seat);
  offer_worthless(game, Card::LaLaLa, offer, offers);
}

void resolve_la_la_la(Game& game, const Window&, const Action& action) {
  if (resolve_worthless(game, action)) game.market.revival.no_free.insert(action.target);
}

const VerbEntry kLaLaLa(Verb::LaLaLa,
                        {refuse_la_la_la, offer_la_la_la, declare_worthless, resolve_la_la_la});

// ---- The Tleilaxu stop a revival, or raise a limit

Refusal refuse_stop(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Tleilaxu)) return why;
  if (!revivals_lie_ahead(game, window)) return kNotInRevival;
  return targets_another(game.table, action) ? kAllowed : kNoSuchRival;
}

void offer_stop(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!revivals_lie_ahead(game, window) || !offer_special(game, Faction::Tleilaxu, offer)) return;
  offer.targets = others(game.table, Faction::Tleilaxu);
  offers.push_back(offer);
}

void resolve_stop(Game& game, const Window&, const Action& action) {
  game.market.revival.stopped.insert(action.target);
}

const VerbEntry kStopRevival(Verb::StopRevival,
                             {refuse_stop, offer_stop, declare_special, resolve_stop});

Factions at_usual_limit(const Game& game) {
  return others(game.table, Faction::Tleilaxu) - game.market.revival.raised_limit;
}

Refusal refuse_raise(const Game& game, const Window& window, const Action& action) {
  if (action.seat != Faction::Tleilaxu) return "only the Tleilaxu raise a revival limit";
  if (!revivals_lie_ahead(game, window)) return kNotInRevival;
  return at_usual_limit(game).contains(action.target)
             ? kAllowed
             : "name another faction whose limit you have not raised";
}

void offer_raise(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (offer.fixed.seat != Faction::Tleilaxu || !revivals_lie_ahead(game, window)) return;
  offer.targets = at_usual_limit(game);
  if (!offer.targets.empty()) offers.push_back(offer);
}

void declare_raise(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::TleilaxuRevivalLimit);
}

void resolve_raise(Game& game, const Window&, const Action& action) {
  if (!stop_if_cancelled(game, action.verb, Power::TleilaxuRevivalLimit))
    game.market.revival.raised_limit.insert(action.target);
}

const VerbEntry kRaiseLimit(Verb::RaiseLimit,
                            {refuse_raise, offer_raise, declare_raise, resolve_raise});

// ---- The Fremen's ally

Refusal refuse_free_raise(const Game& game, const Window& window, const Action& action) {
  const Faction ally = game.table[action.seat].ally;
  if (action.seat != Faction::Fremen || ally == Faction::None)
    return "only the Fremen do that, for their ally";
  if (!revivals_lie_ahead(game, window)) return kNotInRevival;
  return game.market.revival.raised_free.contains(ally) ? "you have already raised it" : kAllowed;
}

void declare_free_raise(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::FremenAlly);
}

void raise_free(Game& game, const Window&, const Action& action) {
  if (stop_if_cancelled(game, action.verb, Power::FremenAlly)) return;
  game.market.revival.raised_free.insert(game.table[action.seat].ally);
}

const VerbEntry kRaiseFreeRevival(Verb::RaiseFreeRevival,
                                  {refuse_free_raise, offer_if_allowed<refuse_free_raise>,
                                   declare_free_raise, raise_free});

// ---- The Emperor's ally

constexpr int kMostForAlly = 3;

Refusal refuse_patronage(const Game& game, Faction seat) {
  const Faction ally = game.table[seat].ally;
  if (seat != Faction::Emperor || ally == Faction::None)
    return "only the Emperor does that, for its ally";
  if (game.market.revival.stopped.meets({seat, ally})) return kStopped;
  return cancelled(game, Power::EmperorAlly) ? "Karama has cancelled that advantage" : kAllowed;
}

int left_for_ally(const Game& game) {
  return kMostForAlly - game.market.revival.revived[Faction::Emperor].for_ally;
}

bool pays_bank_for_ally(const Table& table) {
  return allied(table, Faction::Emperor, Faction::Tleilaxu) &&
         table.reads(Reading::EmperorPaysTleilaxuBank);
}

int price_for_ally(const Table& table, Forces forces) {
  return pays_bank_for_ally(table) ? forces.total()
                                   : plain_price(table[Faction::Emperor].ally, forces);
}

Refusal refuse_for_ally(const Game& game, const Window&, const Action& action) {
  if (const Refusal why = refuse_patronage(game, action.seat)) return why;
  const Faction ally = game.table[action.seat].ally;
  if (const Refusal why = refuse_from_tanks(game, ally, action.troops, {1, left_for_ally(game)}))
    return why;
  return price_for_ally(game.table, total_of(action.troops)) > game.table[action.seat].spice
             ? kTooPoor
             : kAllowed;
}

void offer_for_ally(const Game& game, const Window&, Offer& offer, Offers& offers) {
  if (refuse_patronage(game, offer.fixed.seat) != kAllowed) return;
  const Player& emperor = game.table[Faction::Emperor];
  const int affordable = emperor.spice / price_for_ally(game.table, {1, 0});
  offer_from_tanks(game, emperor.ally, {1, lesser(left_for_ally(game), affordable)}, offer, offers);
}

void declare_for_ally(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::EmperorAlly);
  game.market.acted.insert(action.seat);
  if (pays_bank_for_ally(game.table)) return;
  attempt_tleilaxu_income(game, action.seat, price_for_ally(game.table, total_of(action.troops)));
}

void resolve_for_ally(Game& game, const Window& window, const Action& action) {
  if (refuse_for_ally(game, window, action) != kAllowed) return;
  const Forces forces = total_of(action.troops);
  const int price = price_for_ally(game.table, forces);
  if (pays_bank_for_ally(game.table)) {
    game.table[action.seat].spice -= price;
  } else {
    pay_for_revival(game, action.seat, price);
  }
  revive_forces(game, game.table[action.seat].ally, forces);
  game.market.revival.revived[action.seat].for_ally += forces.total();
}

const VerbEntry kReviveAlly(Verb::ReviveAlly,
                            {refuse_for_ally, offer_for_ally, declare_for_ally, resolve_for_ally});

// ---- The Secret Allies

constexpr int kByEmperorPanel = 3;
constexpr int kMostByTleilaxuPanel = 5;

Range emperor_panel_forces(const Game& game) {
  const bool doubled =
      game.market.revival.recruits && game.table.reads(Reading::EmperorAllyRecruitsDoubled);
  const int most = doubled ? 2 * kByEmperorPanel : kByEmperorPanel;
  return {game.table.reads(Reading::EmperorAllyCountUpToThree) ? 1 : most, most};
}

bool panel_is_additional(const Table& table) {
  return table.reads(Reading::TleilaxuAllyRevivalAdditional);
}

Leaders leaders_for_panel(const Game& game, Faction seat) {
  const Leaders dead = own_dead_leaders(game.table, seat).without(Leader::DukePradVidal);
  if (panel_is_additional(game.table)) return dead.with(Leader::None);
  return game.market.revival.revived[seat].leader ? Leaders{} : dead - game.table.face_down;
}

// They cost 1 each. Unless additional, they share the raised limit with the seat's other revivals.
Range forces_for_panel(const Game& game, Faction seat) {
  const int room = panel_is_additional(game.table)
                       ? kMostByTleilaxuPanel
                       : greater(kRaisedLimit, revival_limit(game, seat)) -
                             game.market.revival.revived[seat].forces;
  return {0, greater(0, lesser(lesser(kMostByTleilaxuPanel, room), game.table[seat].spice))};
}

Refusal refuse_panel_terms(const Game& game, const Action& action) {
  switch (action.power) {
    case Power::FremenSecretAlly:
      if (action.troops.empty() && action.leader == Leader::None) return kAllowed;
      return "that panel only changes your free rate";
    case Power::EmperorSecretAlly:
      if (action.leader != Leader::None) return "that panel revives no leader";
      return refuse_from_tanks(game, action.seat, action.troops, emperor_panel_forces(game));
    case Power::TleilaxuSecretAlly:
      if (!leaders_for_panel(game, action.seat).contains(action.leader))
        return "that panel needs your turn's leader revival, and a dead leader lying face up";
      if (action.leader == Leader::None && action.troops.empty()) return "name whom to revive";
      return refuse_from_tanks(game, action.seat, action.troops,
                               forces_for_panel(game, action.seat));
    default:
      return "that is not a panel for Revival";
  }
}

Refusal refuse_by_nexus(const Game& game, const Window&, const Action& action) {
  if (game.market.revival.stopped.contains(action.seat)) return kStopped;
  if (const Refusal why = refuse_panel_terms(game, action)) return why;
  return refuse_panel(game.table, action, action.power);
}

void offer_by_nexus(const Game& game, const Window&, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  const Faction seat = offer.fixed.seat;
  if (!holds_nexus_card(table, seat) || game.market.revival.stopped.contains(seat)) return;
  const Power panel = panel_for(table, seat, table[seat].nexus.first());
  if (!may_play(table, seat, panel)) return;
  offer.fixed.power = panel;
  if (panel == Power::FremenSecretAlly) {
    offers.push_back(offer);
  } else if (panel == Power::EmperorSecretAlly) {
    offer_from_tanks(game, seat, emperor_panel_forces(game), offer, offers);
  } else if (panel == Power::TleilaxuSecretAlly) {
    const Leaders leaders = leaders_for_panel(game, seat);
    if (leaders.empty()) return;
    offer.leaders = leaders.without(Leader::None);
    if (!offer.leaders.empty()) offers.push_back(offer);
    offer.leaders = leaders;
    offer_from_tanks(game, seat, {1, forces_for_panel(game, seat).most}, offer, offers);
  }
}

void declare_by_nexus(Game& game, const Window&, const Action& action) {
  game.market.acted.insert(action.seat);
  play_panel(game, action.seat, action.power);
}

void resolve_by_nexus(Game& game, const Window&, const Action& action) {
  const Faction seat = action.seat;
  if (action.power == Power::FremenSecretAlly)
    return grant(game, seat, action.power, Lifetime::Phase);
  const Forces forces = total_of(action.troops);
  if (action.power == Power::EmperorSecretAlly) return revive_forces(game, seat, forces);
  revive_forces(game, seat, forces, {.bought = forces});
  RevivalMemory& revival = game.market.revival;
  pay_for_revival(game, seat, forces.total());
  if (action.leader != Leader::None) revive_leader(game, seat, action.leader);
  if (panel_is_additional(game.table)) return;
  revival.raised_limit.insert(seat);
  revival.revived[seat].forces += forces.total();
  revival.revived[seat].leader = true;
}

const VerbEntry kReviveByNexus(Verb::ReviveByNexus, {refuse_by_nexus, offer_by_nexus,
                                                     declare_by_nexus, resolve_by_nexus});

// ---- The Emperor's special Karama

constexpr int kMostBySpecial = 3;

Refusal refuse_emperor_special(const Game& game, const Window&, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Emperor)) return why;
  if (game.table.phase != Phase::Revival) return "that is played in Revival";
  return refuse_free_revival(game, action, kMostBySpecial);
}

void offer_emperor_special(const Game& game, const Window&, Offer& offer, Offers& offers) {
  if (game.table.phase == Phase::Revival && offer_special(game, Faction::Emperor, offer))
    offer_free_revival(game, offer, kMostBySpecial, offers);
}

void resolve_emperor_special(Game& game, const Window&, const Action& action) {
  if (refuse_free_revival(game, action, kMostBySpecial) == kAllowed) revive_for_free(game, action);
}

const VerbEntry kEmperorSpecial(Verb::EmperorSpecial,
                                {refuse_emperor_special, offer_emperor_special, declare_special,
                                 resolve_emperor_special});

// ---- Tleilaxu Ghola

constexpr int kMostByGhola = 5;

bool has_dead_kwisatz(const Table& table, Faction seat) {
  return seat == Faction::Atreides && table.kwisatz == Kwisatz::Dead;
}

Refusal refuse_ghola(const Game& game, const Window& window, const Action& action) {
  if (!at_rest(window)) return kNotAtRest;
  if (const Refusal why = refuse_card(game, action.seat, action.card, {Card::TleilaxuGhola}))
    return why;
  if (action.power == Power::None) return refuse_free_revival(game, action, kMostByGhola);
  if (action.power != Power::AtreidesKwisatz || !has_dead_kwisatz(game.table, action.seat))
    return "the only power to revive is your dead Kwisatz Haderach";
  return action.troops.empty() && action.leader == Leader::None
             ? kAllowed
             : "the Kwisatz Haderach is revived alone";
}

void offer_ghola(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  if (!holds(game.table, seat, Card::TleilaxuGhola) || !at_rest(window)) return;
  offer.fixed.card = Card::TleilaxuGhola;
  offer_free_revival(game, offer, kMostByGhola, offers);
  offer.fixed.power = Power::AtreidesKwisatz;
  if (has_dead_kwisatz(game.table, seat)) offers.push_back(offer);
}

void play_ghola(Game& game, const Window&, const Action& action) {
  discard(game, action.seat, action.card);
  if (action.power == Power::AtreidesKwisatz) {
    revive_kwisatz(game);
  } else {
    revive_for_free(game, action);
  }
  if (game.table.seats(Faction::Tleilaxu)) ++game.table[Faction::Tleilaxu].spice;
}

const VerbEntry kGhola(Verb::Ghola, {refuse_ghola, offer_ghola, play_ghola});

}  // namespace
}  // namespace truthsayer::engine::market
