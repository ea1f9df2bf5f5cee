// The Revival phase: each seat's window, and reviving its own forces there.
#include "model/market/revival.hpp"

#include "model/market/moments.hpp"
#include "model/market/revival_rules.hpp"
#include "model/market/sapho.hpp"
#include "model/movement/entry.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kGroups{"revive.forces.groups", Status::Provisional, Source::StepOrder,
                     "A seat may revive in several groups, each priced and rounded by itself."};
const Clause kOnlyTheFreeRate{"revive.forces.free", Status::Provisional, Source::BaseRules,
                              "Only forces within the free rate are a free revival, for the "
                              "Tleilaxu, Axlotl Tanks, La La La and Salusa Secundus."};
const Clause kFedaykinLanding{
    "homeworld.southern-hemisphere.high.landing", Status::Provisional, Source::HomeworldCard,
    "Starred Fremen revived by any means, except amid bids or battles, may go "
    "there outside the storm, as an entry and no shipment."};
const Clause kTleilaxuLanding{
    "homeworld.tleilax.high.landing", Status::Provisional, Source::HomeworldCard,
    "Any of those forces may go, to where a shipment could land and never to the ally's world."};

Forces in_tanks(const Table& table, Faction seat) { return table[seat].forces[Place::Tanks]; }

FreeRevival<Plain> rate_of(const State& state, Faction seat) {
  const Revivals& revivals = revivals_of(state, seat);
  return {
      .faction = seat,
      .home = facts_of(state.table(), homeworld_of(seat)),
      .population_at_start = revivals.population_at_start,
      .fremen_ally = revivals.fremen_gift,
      .fremen_panel = active(state, seat, Power::FremenSecretAlly),
      .recruits = state.market.phase.revival.recruits,
      .la_la_la = revivals.la_la_la,
  };
}

// The advantage that frees the seat from the limit, if it has one.
Power unlimited_by(Faction seat) {
  if (seat == Faction::Choam) return Power::ChoamRevival;
  return seat == Faction::Tleilaxu ? Power::TleilaxuRevivalLimit : Power::None;
}

RevivalLimit<Plain> limit_of(const State& state, Faction seat) {
  const Revivals& revivals = revivals_of(state, seat);
  return {
      .faction = seat,
      .free_rate = state.ask(kFreeRevivalRule, rate_of(state, seat)).rate,
      .raised = revivals.limit_raised,
      .tleilaxu_panel = active(state, seat, Power::TleilaxuSecretAlly),
      .recruits = state.market.phase.revival.recruits,
      .cancelled = cancelled(state, unlimited_by(seat)),
      .stopped = revivals.stopped,
  };
}

int limit_left(const State& state, const RevivalLimit<Plain>& facts) {
  const int limit = state.ask(kRevivalLimitRule, facts).limit;
  return limit == kNoLimit ? limit : most(0, limit - revivals_of(state, facts.faction).forces);
}

Power own_advantage(Faction seat) {
  if (seat == Faction::Choam) return Power::ChoamRevival;
  return seat == Faction::Tleilaxu ? Power::TleilaxuRevivalPrice : Power::None;
}

RevivalPrice<Plain> price_of(const State& state, Faction seat, Forces forces, int free_elite) {
  const Table& table = state.table();
  const int rate = state.ask(kFreeRevivalRule, rate_of(state, seat)).rate;
  const bool is_ally = allied(table, seat, Faction::Tleilaxu);
  return {
      .faction = seat,
      .normal = forces.normal,
      .elite = forces.elite,
      .free_elite = free_elite,
      .free_left = most(0, rate - revivals_of(state, seat).free),
      .tleilaxu_seated = table.seats(Faction::Tleilaxu),
      .tleilaxu_ally = is_ally,
      .cancelled = cancelled(state, own_advantage(seat)),
      .ally_cancelled = is_ally && cancelled(state, Power::TleilaxuAlly),
      .salusa = facts_of(table, World::SalusaSecundus),
  };
}

RevivalPrice<Plain> price_of(const State& state, const Action& action) {
  return price_of(state, action.seat, total_of(action.troops), action.amount);
}

bool over_elite_cap(const State& state, Faction seat, int elite) {
  const EliteRevival<Plain> facts{.faction = seat,
                                  .advanced = state.table().advanced(),
                                  .elite = elite,
                                  .earlier = state.market.elite_revived[seat]};
  return state.ask(kEliteRevivalRule, facts).barred;
}

TleilaxuIncome<Plain> income_of(const State& state, Faction payer, int price, int free) {
  const Revivals& tleilaxu = revivals_of(state, Faction::Tleilaxu);
  return {
      .faction = payer,
      .price = price,
      .free = free,
      .free_earlier = revivals_of(state, payer).free,
      .cancelled = cancelled(state, Power::TleilaxuIncome),
      .tleilax = {.homeworlds = in_play(state.table(), World::Tleilax),
                  .population = tleilaxu.population_at_start,
                  .occupied = tleilaxu.occupied_at_start},
  };
}

Objection why_not_at_that_price(const RevivalPrice<Plain>& quote) {
  if (quote.no_free_sardaukar() && quote.free_elite > 0) {
    return {kSalusaLow, "no Sardaukar is revived free"};
  }
  if (quote.faction == Faction::Fremen && quote.paid() > 0 && !quote.tleilaxu_seated &&
      !quote.fremen_may_pay) {
    return {kFremenRevival, "the Fremen cannot buy revivals"};
  }
  return {kReviveForces, "the free forces cannot include that many elite ones"};
}

Objection may_revive(const State& state, const Window& /*window*/, const Action& action) {
  const Faction seat = action.seat;
  const Clause& limiter = revivals_of(state, seat).stopped ? kTleilaxuSpecial : kReviveForces;
  const int left = limit_left(state, limit_of(state, seat));
  if (const Objection no = may_revive_forces(state, limiter, seat, action.troops, left)) return no;
  const auto quote = state.ask(kRevivalPriceRule, price_of(state, action));
  if (!quote.allowed) return why_not_at_that_price(quote);
  if (quote.price > state.table()[seat].spice) return {kReviveForces, "the seat cannot pay"};
  return {};
}

bool passes_usual_limit(const State& state, const Action& action) {
  RevivalLimit<Plain> usual = limit_of(state, action.seat);
  usual.cancelled = true;
  return total_of(action.troops).total() > limit_left(state, usual);
}

void declare_revival(State& state, const Window& window, const Action& action) {
  const Faction seat = action.seat;
  begin_revival(state, window, seat);
  if (seat == Faction::Tleilaxu and passes_usual_limit(state, action))
    owe_karama(state, seat, unlimited_by(seat));
  const auto quote = state.ask(kRevivalPriceRule, price_of(state, action));
  if (quote.paid() > 0 || (seat == Faction::Choam && passes_usual_limit(state, action))) {
    if (own_advantage(seat) != Power::None) owe_karama(state, seat, own_advantage(seat));
    if (quote.tleilaxu_ally) owe_karama(state, Faction::Tleilaxu, Power::TleilaxuAlly);
  }
  attempt_tleilaxu_income(state, seat, quote.price, quote.free);
}

// A clause that changes the rate or the limit makes a difference only to a group that reaches it.
void fire_allowances(State& state, const RevivalPrice<Plain>& quote) {
  const int revived = quote.normal + quote.elite;
  if (revived >= quote.free_left) state.enact(kFreeRevivalRule, rate_of(state, quote.faction));
  const int usual = state.ask(kRevivalLimitRule, {.faction = Faction::None}).limit;
  if (revivals_of(state, quote.faction).forces + revived > usual) {
    state.enact(kRevivalLimitRule, limit_of(state, quote.faction));
  }
}

bool amid_bids_or_battles(const State& state) {
  const auto is_contest = [](const Window& window) {
    return in_auction(window) or window.site == Site::ChooseBattle or window.site == Site::Prepare;
  };
  return state.sittings.find_if(is_contest) < state.sittings.size();
}

void leave_tanks(State& state, Faction seat, Forces forces) {
  return_to_reserves(state, seat, Place::Tanks, forces);
  std::int8_t& elite = state.market.elite_revived[seat];
  elite = static_cast<std::int8_t>(elite + forces.elite);
}

void grant_benefit(State& state, const RevivalBenefit<Plain>& group) {
  const Faction seat = group.faction;
  const auto benefit = state.ask(kRevivalBenefitRule, group);
  const Forces placeable{benefit.free_to_place, benefit.elite_to_place};
  if (benefit.suboids == 0 && placeable.empty()) return;
  state.enact(kRevivalBenefitRule, group);
  if (placeable.empty()) return leave_tanks(state, seat, {benefit.suboids, 0});
  state.market.phase.revival.placeable = placeable;
  seat == Faction::Fremen ? state.owe(kSouthernHemisphereHigh,
                                      {Site::PlaceRevived, seat, Power::SouthernHemisphereHigh})
                          : state.owe(kTleilaxHigh, {Site::PlaceRevived, seat, Power::TleilaxHigh});
}

void resolve_revival(State& state, const Window& window, const Action& action) {
  if (may_revive(state, window, action)) return;
  const Faction seat = action.seat;
  const Forces forces = total_of(action.troops);

  const auto quote = state.enact(kRevivalPriceRule, price_of(state, action));
  fire_allowances(state, quote);
  pay_for_revival(state, seat, quote.price, quote.free);
  revive_forces(state, seat, forces,
                {.free = quote.free, .paid_elite = quote.elite - quote.free_elite});
  Revivals& revivals = revivals_of(state, seat);
  if (revivals.forces > 0) state.fire(kGroups);
  if (quote.free > 0) state.fire(kOnlyTheFreeRate);
  revivals.forces = static_cast<std::int8_t>(revivals.forces + forces.total());
  revivals.free = static_cast<std::int8_t>(revivals.free + quote.free);
  if (quote.free > 0) trigger_tech(state, Tech::AxlotlTanks, seat);
}

// The clauses that only forbid fire here, where they left the seat without a revival.
void pass_revival(State& state, const Window& /*window*/, Faction seat) {
  const Forces dead = in_tanks(state.table(), seat);
  if (dead.empty() || (seat != Faction::Emperor && seat != Faction::Fremen)) return;
  if (limit_left(state, limit_of(state, seat)) == 0) return;
  const auto one_more = state.ask(kRevivalPriceRule, price_of(state, seat, {1, 0}, 0));
  if (!one_more.allowed && one_more.price <= state.table()[seat].spice) state.fire(kFremenRevival);
  if (dead.elite == 0) return;
  if (over_elite_cap(state, seat, 1)) {
    state.fire(kReviveElite);
  } else if (one_more.free_left > 0 && one_more.no_free_sardaukar()) {
    state.fire(kSalusaLow);
  }
}

void start_body(State& state, const Window& /*window*/) {
  if (state.table().phase != Phase::Revival) return;
  state.enact(kRevivalTurnsRule, {});
  owe_next_revival(state);
}

void call_next_seat(State& state, const Window& window) {
  RevivalMemory& memory = state.market.phase.revival;
  memory.done |= window.subject == Faction::None ? state.table().seated : Factions{window.subject};
  state.market.phase.acted |= memory.done;
  memory.done == state.table().seated ? end_revivals(state) : owe_next_revival(state);
}

Objection may_place(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  const Faction seat = action.seat;
  const bool is_fremen = window.power == Power::SouthernHemisphereHigh;
  const Clause& face = is_fremen ? kFedaykinLanding : kTleilaxuLanding;
  const Place home = place_of(homeworld_of(seat));
  if (action.troops.empty() || !has_troops(table, seat, action.troops, {home}) ||
      !state.market.phase.revival.placeable.covers(total_of(action.troops))) {
    return {face, "those are not among the forces that were just revived"};
  }
  if (is_fremen) {
    if (!is_on_arrakis(action.place) || presence_in(table, seat, territory_of(action.place)) == 0) {
      return {face, "the Fremen have no forces in that territory"};
    }
  } else if (action.place == home || !(is_on_arrakis(action.place) || is_world(action.place))) {
    return {face, "the forces go to Arrakis or to a foreign world"};
  }
  return may_arrive(state, seat, action.place, is_fremen ? Way::Overland : Way::Shipped);
}

void place(State& state, const Window& window, const Action& action) {
  move_troops(state, action.seat, action.troops, action.place);
  state.fire(window.power == Power::TleilaxHigh ? kTleilaxuLanding : kFedaykinLanding);
  enter(state, action.seat, action.place, total_of(action.troops).total());
}

const Watcher kBody{Watcher::When::Closes, Site::Opening, start_body};
const SiteEntry kReviveSite{Site::Revive, {.passed = pass_revival, .closed = call_next_seat}};
const VerbEntry kReviveVerb{Verb::ReviveForces, {may_revive, declare_revival, resolve_revival}};
const SiteEntry kPlaceSite{Site::PlaceRevived, {}};
const VerbEntry kPlaceVerb{Verb::PlaceRevived, {may_place, place}};

}  // namespace

bool revives_in_order(const State& state) { return state.ask(kRevivalTurnsRule, {}).in_order; }

void owe_next_revival(State& state) {
  if (not revives_in_order(state)) return state.owe(kReviveForces, {Site::Revive});
  const Seats order = phase_order(state);
  const auto waits = [&](Faction seat) {
    return not state.market.phase.revival.done.contains(seat);
  };
  state.owe(kReviveForces, {Site::Revive, order[order.find_if(waits)]});
}

// In a window of the whole table, one Karama would otherwise take the income from every seat.
void begin_revival(State& state, const Window& window, Faction seat) {
  state.market.phase.acted.insert(seat);
  if (window.subject == Faction::None) forget_attempt(state, Power::TleilaxuIncome);
}

int limit_left_with_panel(const State& state, Faction seat) {
  RevivalLimit<Plain> facts = limit_of(state, seat);
  facts.tleilaxu_panel = true;
  return limit_left(state, facts);
}

void attempt_tleilaxu_income(State& state, Faction payer, int price, int free) {
  if (not state.table().seats(Faction::Tleilaxu)) return;
  if (state.ask(kTleilaxuIncomeRule, income_of(state, payer, price, free)).total() == 0) return;
  owe_karama(state, Faction::Tleilaxu, Power::TleilaxuIncome);
}

void pay_for_revival(State& state, Faction payer, int price, int free) {
  spend(state, payer, price);
  if (!state.table().seats(Faction::Tleilaxu)) return;
  const auto income = state.enact(kTleilaxuIncomeRule, income_of(state, payer, price, free));
  gain(state, Faction::Tleilaxu, income.total());
}

Objection may_revive_forces(const State& state, const Clause& grant, Faction seat,
                            const Troops& troops, int most) {
  const Forces forces = total_of(troops);
  if (troops.empty() || !has_troops(state.table(), seat, troops, {Place::Tanks})) {
    return {grant, "those forces are not in the Tanks"};
  }
  if (forces.total() > most) return {grant, "that is more forces than may be revived"};
  if (over_elite_cap(state, seat, forces.elite)) {
    return {kReviveElite, "only one elite force may be revived in a turn"};
  }
  return {};
}

void revive_forces(State& state, Faction seat, Forces forces, RevivalTerms terms) {
  const Table& table = state.table();
  const WorldFacts<Plain> before = facts_of(table, homeworld_of(seat));
  leave_tanks(state, seat, forces);
  if (!before.homeworlds) return;
  grant_benefit(state, {.faction = seat,
                        .home = before,
                        .normal = forces.normal,
                        .elite = forces.elite,
                        .free = terms.free,
                        .paid_elite = terms.paid_elite,
                        .normal_in_tanks = in_tanks(table, seat).normal,
                        .in_battle = amid_bids_or_battles(state)});
}

Objection may_revive_either(const State& state, const Clause& grant, Faction seat,
                            const Action& action, int most) {
  if (action.leader == Leader::None) {
    if (seat == Faction::Emperor and total_of(action.troops).elite > 0 and
        state.ask(kGrantedSardaukarRule, {.salusa = facts_of(state.table(), World::SalusaSecundus)})
            .barred)
      return {kSalusaLow, "no Sardaukar is revived free"};
    return may_revive_forces(state, grant, seat, action.troops, most);
  }
  if (!action.troops.empty()) return {grant, "it revives a leader or forces, not both"};
  return may_revive_leader(state, grant, seat, action.leader);
}

void revive_either(State& state, Faction seat, const Action& action) {
  action.leader == Leader::None ? revive_forces(state, seat, total_of(action.troops))
                                : revive_leader(state, seat, action.leader);
}

}  // namespace truthsayer::model
