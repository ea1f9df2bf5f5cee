// The cards, advantages and panels that change a Revival phase, or revive outside it.
#include "model/market/auction_rules.hpp"
#include "model/market/moments.hpp"
#include "model/market/revival.hpp"
#include "model/market/revival_rules.hpp"
#include "model/movement/permission.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

// Before or between the revivals.

Objection in_time(const State& state, const Window& window, const Clause& clause) {
  if (state.table().phase == Phase::Revival and window.site != Site::Closing) return {};
  return {clause, "this is done in Revival, before the last seat has finished"};
}

Objection in_time_against_another(const State& state, const Window& window, const Action& action,
                                  const Clause& clause) {
  if (!names_another_seat(state, action)) return {clause, kNoOtherSeat};
  return in_time(state, window, clause);
}

Objection may_recruit(const State& state, const Window& window, const Action& action) {
  if (const Objection no = in_time(state, window, kRecruits)) return no;
  return card_playable(state, action, Card::Recruits, kRecruits);
}

void recruit(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  state.market.phase.revival.recruits = true;
  state.fire(kRecruits);
}

Objection may_sing(const State& state, const Window& window, const Action& action) {
  if (const Objection no = in_time_against_another(state, window, action, kLaLaLa)) return no;
  return worthless_eligible(state, action, Card::LaLaLa);
}

void sing(State& state, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(state, action)) return;
  revivals_of(state, action.target).la_la_la = true;
  state.fire(kLaLaLa);
}

Objection may_stop(const State& state, const Window& window, const Action& action) {
  if (const Objection no = special_eligible(state, action, Faction::Tleilaxu)) return no;
  return in_time_against_another(state, window, action, kTleilaxuSpecial);
}

void stop(State& state, const Window& /*window*/, const Action& action) {
  revivals_of(state, action.target).stopped = true;
  state.fire(kTleilaxuSpecial);
}

Objection may_raise_rate(const State& state, const Window& window, const Action& action) {
  const Faction ally = state.table()[action.seat].ally;
  if (action.seat != Faction::Fremen || ally == Faction::None) {
    return {kFremenAllyRevival, "only the Fremen can do this, for an ally"};
  }
  if (revivals_of(state, ally).fremen_gift) return {kFremenAllyRevival, "it is raised already"};
  if (const Objection no = may_try_again(state, action.verb, Power::FremenAlly)) return no;
  return in_time(state, window, kFremenAllyRevival);
}

void declare_rate(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::FremenAlly);
}

void raise_rate(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::FremenAlly)) return;
  revivals_of(state, state.table()[action.seat].ally).fremen_gift = true;
}

Objection may_raise_limit(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Tleilaxu) return {kTleilaxuLimit, "only the Tleilaxu can do this"};
  if (revivals_of(state, action.target).limit_raised) {
    return {kTleilaxuLimit, "it is raised already"};
  }
  if (const Objection no = may_try_again(state, action.verb, Power::TleilaxuRevivalLimit))
    return no;
  return in_time_against_another(state, window, action, kTleilaxuLimit);
}

void declare_limit(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::TleilaxuRevivalLimit);
}

void raise_limit(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::TleilaxuRevivalLimit)) return;
  revivals_of(state, action.target).limit_raised = true;
}

// The Emperor pays for its ally.

SponsoredRevival<Plain> sponsorship_of(const State& state, const Action& action) {
  const Faction ally = state.table()[action.seat].ally;
  const Forces forces = total_of(action.troops);
  return {
      .faction = ally,
      .normal = forces.normal,
      .elite = forces.elite,
      .earlier = revivals_of(state, ally).by_emperor,
      .cancelled = cancelled(state, Power::EmperorAlly),
      .stopped = revivals_of(state, ally).stopped,
  };
}

Objection may_sponsor(const State& state, const Window& /*window*/, const Action& action) {
  const Player& payer = state.table()[action.seat];
  if (action.seat != Faction::Emperor || payer.ally == Faction::None) {
    return {kEmperorAlly, "only the Emperor can do this, for an ally"};
  }
  if (revivals_of(state, action.seat).stopped) {
    return {kTleilaxuSpecial, "the seat's revival has been stopped"};
  }
  const auto offer = state.ask(kSponsoredRevivalRule, sponsorship_of(state, action));
  if (const Objection no =
          permission(state, kSponsoredRevivalRule, sponsorship_of(state, action), kEmperorAlly,
                     "the ally cannot be bought that many revivals now"))
    return no;
  if (offer.price > payer.spice) return {kEmperorAlly, "the Emperor cannot pay"};
  return may_revive_forces(state, kEmperorAlly, payer.ally, action.troops, kNoLimit);
}

void declare_sponsorship(State& state, const Window& window, const Action& action) {
  begin_revival(state, window, action.seat);
  const auto offer = state.ask(kSponsoredRevivalRule, sponsorship_of(state, action));
  owe_karama(state, action.seat, Power::EmperorAlly);
  if (not offer.to_bank) attempt_tleilaxu_income(state, action.seat, offer.price);
}

void sponsor(State& state, const Window& window, const Action& action) {
  if (may_sponsor(state, window, action)) return;
  const auto offer = state.enact(kSponsoredRevivalRule, sponsorship_of(state, action));
  offer.to_bank ? spend(state, action.seat, offer.price)
                : pay_for_revival(state, action.seat, offer.price);
  revive_forces(state, offer.faction, total_of(action.troops));
  revivals_of(state, offer.faction).by_emperor =
      static_cast<std::int8_t>(offer.earlier + offer.normal + offer.elite);
}

// The three Secret Ally panels.

PanelRevival<Plain> panel_revival_of(const State& state, const Action& action) {
  return {
      .panel = action.power,
      .forces = total_of(action.troops).total(),
      .limit_left = limit_left_with_panel(state, action.seat),
      .recruits = state.market.phase.revival.recruits,
      .with_leader = action.leader != Leader::None,
      .face_down = state.table().face_down.contains(action.leader),
      .leader_used = revivals_of(state, action.seat).leader,
  };
}

Objection fits_panel(const State& state, const Action& action) {
  if (action.power == Power::FremenSecretAlly) {
    if (action.troops.empty() && action.leader == Leader::None) return {};
    return {kFremenPanelRevival, "this panel only changes the free rate"};
  }
  const Clause& panel =
      action.power == Power::EmperorSecretAlly ? kEmperorSecretAlly : kTleilaxuSecretAlly;
  const auto offer = state.ask(kPanelRevivalRule, panel_revival_of(state, action));
  if (!offer.allowed) return {panel, "the panel does not revive just those"};
  if (offer.price > state.table()[action.seat].spice) return {panel, "the seat cannot pay"};
  if (offer.with_leader) {
    if (action.leader == Leader::DukePradVidal) return {panel, "the Duke is no faction's own"};
    if (const Objection no = may_revive_leader(state, panel, action.seat, action.leader)) return no;
  }
  if (action.troops.empty()) return {};
  return may_revive_forces(state, panel, action.seat, action.troops, kNoLimit);
}

Objection may_play_panel(const State& state, const Window& /*window*/, const Action& action) {
  constexpr Powers kPanels{Power::EmperorSecretAlly, Power::FremenSecretAlly,
                           Power::TleilaxuSecretAlly};
  if (!kPanels.contains(action.power)) return {kReviveForces, "that panel revives nothing"};
  if (const Objection no = panel_eligible(state, action.seat, action.power)) return no;
  if (revivals_of(state, action.seat).stopped) {
    return {kTleilaxuSpecial, "the seat's revival has been stopped"};
  }
  return fits_panel(state, action);
}

void declare_panel(State& state, const Window& window, const Action& action) {
  begin_revival(state, window, action.seat);
  play_panel(state, action.seat, action.power);
}

void resolve_panel(State& state, const Window& /*window*/, const Action& action) {
  const Faction seat = action.seat;
  if (action.power == Power::FremenSecretAlly) {
    grant(state, seat, action.power);
    return state.fire(kFremenPanelRevival);
  }
  const auto offer = state.enact(kPanelRevivalRule, panel_revival_of(state, action));
  spend(state, seat, offer.price);
  const Forces forces = total_of(action.troops);
  if (offer.forces > 0)
    revive_forces(state, seat, forces, {.paid_elite = offer.price > 0 ? forces.elite : 0});
  if (offer.with_leader) revive_leader(state, seat, action.leader);
  if (!offer.uses_allowances) return;
  grant(state, seat, action.power);
  Revivals& revivals = revivals_of(state, seat);
  revivals.forces = static_cast<std::int8_t>(revivals.forces + offer.forces);
  revivals.leader = true;
}

// In any phase.

int most_granted(const State& state, bool ghola_card) {
  return state.ask(kGrantedRevivalRule, {.ghola_card = ghola_card}).most_forces;
}

Objection may_play_ghola(const State& state, const Window& window, const Action& action) {
  if (not at_rest(window)) return {kGhola, kNotAtRest};
  if (const Objection no = card_playable(state, action, Card::TleilaxuGhola, kGhola)) return no;
  if (action.power == Power::None) {
    return may_revive_either(state, kGhola, action.seat, action, most_granted(state, true));
  }
  const bool kwisatz_alone = action.power == Power::AtreidesKwisatz && action.troops.empty() &&
                             action.leader == Leader::None;
  if (kwisatz_alone && action.seat == Faction::Atreides && state.table().kwisatz == Kwisatz::Dead) {
    return {};
  }
  return {kGhola, "the Atreides may revive a dead Kwisatz Haderach, and nothing with it"};
}

void play_ghola(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  if (action.power == Power::AtreidesKwisatz) {
    revive_kwisatz(state);
  } else {
    revive_either(state, action.seat, action);
  }
  state.fire(kGhola);
  if (!state.table().seats(Faction::Tleilaxu)) return;
  const TleilaxuIncome<Plain> facts{.faction = action.seat, .ghola_card = true};
  gain(state, Faction::Tleilaxu, state.enact(kTleilaxuIncomeRule, facts).total());
}

Objection may_use_special(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table().phase != Phase::Revival) return {kEmperorSpecial, "this is done in Revival"};
  if (const Objection no = special_eligible(state, action, Faction::Emperor)) return no;
  return may_revive_either(state, kEmperorSpecial, action.seat, action, most_granted(state, false));
}

void use_special(State& state, const Window& /*window*/, const Action& action) {
  revive_either(state, action.seat, action);
  state.fire(kEmperorSpecial);
}

const VerbEntry kRecruitsVerb{Verb::Recruits, {may_recruit, recruit}};
const VerbEntry kLaLaLaVerb{Verb::LaLaLa, {may_sing, declare_worthless, sing}};
const VerbEntry kStopVerb{Verb::StopRevival, {.eligible = may_stop, .resolve = stop}};
const VerbEntry kRateVerb{Verb::RaiseFreeRevival, {may_raise_rate, declare_rate, raise_rate}};
const VerbEntry kLimitVerb{Verb::RaiseLimit, {may_raise_limit, declare_limit, raise_limit}};
const VerbEntry kSponsorVerb{Verb::ReviveAlly, {may_sponsor, declare_sponsorship, sponsor}};
const VerbEntry kPanelVerb{Verb::ReviveByNexus, {may_play_panel, declare_panel, resolve_panel}};
const VerbEntry kGholaVerb{Verb::Ghola, {may_play_ghola, play_ghola}};
const VerbEntry kSpecialVerb{Verb::EmperorSpecial,
                             {.eligible = may_use_special, .resolve = use_special}};

}  // namespace
}  // namespace truthsayer::model
