// The CHOAM Charity phase, and setting the Inflation token.
#include "model/market/charity_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

bool always_claims(const Table& table, Faction seat) {
  return table.advanced() && seat == Faction::BeneGesserit;
}

CharityClaim<Plain> claim_of(const State& state, Faction seat) {
  const Table& table = state.table();
  return {
      .faction = seat,
      .advanced = table.advanced(),
      .spice = table[seat].spice,
      .cancelled = always_claims(table, seat) && cancelled(state, Power::BeneGesseritCharity),
      .choam_seated = table.seats(Faction::Choam),
      .choam_cancelled = cancelled(state, Power::ChoamCharity),
      .inflation = table.inflation,
      .home = facts_of(table, homeworld_of(seat)),
  };
}

void open_claims(State& state) { state.owe(kCharityClaim, {Site::Charity}); }

void start_body(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table.phase == Phase::Charity) {
    table.seats(Faction::Choam) ? owe_karama(state, Faction::Choam, Power::ChoamCharity)
                                : open_claims(state);
  } else if (table.phase == Phase::Mentat && table.seats(Faction::Choam) &&
             table.inflation == Inflation::Unused) {
    state.owe(kChoamInflation, {Site::Inflation, Faction::Choam});
  }
}

void income_settled(State& state, Faction /*owner*/, bool allowed) {
  allowed ? state.owe(kChoamCharity, {Site::ChoamIncome}) : open_claims(state);
}

void collect_income(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  const ChoamIncome<Plain> facts{.seats = table.seated.size(),
                                 .inflation = table.inflation,
                                 .tupile = facts_of(table, World::Tupile)};
  gain(state, Faction::Choam, state.enact(kChoamIncomeRule, facts).income);
  open_claims(state);
}

Objection may_claim(const State& state, const Window& /*window*/, const Action& action) {
  if (state.ask(kCharityRule, claim_of(state, action.seat)).charity > 0) return {};
  if (state.table().inflation == Inflation::Cancel) {
    return {kChoamInflation, "there is no charity this turn"};
  }
  return {kCharityClaim, "the seat has 2 spice or more"};
}

void declare_claim(State& state, const Window& /*window*/, const Action& action) {
  if (always_claims(state.table(), action.seat)) {
    owe_karama(state, action.seat, Power::BeneGesseritCharity);
  }
}

void pay_claim(State& state, const Window& /*window*/, const Action& action) {
  const auto claim = state.enact(kCharityRule, claim_of(state, action.seat));
  if (claim.charity == 0) return;
  spend(state, Faction::Choam, claim.from_choam);
  gain(state, action.seat, claim.charity + claim.bonus);
  trigger_tech(state, Tech::SpiceProduction, action.seat);
}

Objection may_set_inflation(const State& /*state*/, const Window& /*window*/,
                            const Action& action) {
  if (action.option == Option::Double || action.option == Option::Cancel) return {};
  return {kChoamInflation, "the token shows Double or Cancel"};
}

void declare_inflation(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::ChoamInflation);
}

void set_inflation(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::ChoamInflation)) return;
  state.markers().inflation =
      action.option == Option::Double ? Inflation::Double : Inflation::Cancel;
  state.fire(kChoamInflation);
}

const Watcher kBody{Watcher::When::Closes, Site::Opening, start_body};
const AttemptWatcher kIncomeSettled{Power::ChoamCharity, income_settled};
const SiteEntry kIncomeSite{Site::ChoamIncome, {.outcome = collect_income}};
const SiteEntry kCharitySite{Site::Charity, {}};
const VerbEntry kClaimVerb{Verb::ClaimCharity, {may_claim, declare_claim, pay_claim}};
const SiteEntry kInflationSite{Site::Inflation, {}};
const VerbEntry kInflationVerb{Verb::SetInflation,
                               {may_set_inflation, declare_inflation, set_inflation}};

}  // namespace
}  // namespace truthsayer::model
