// CHOAM Charity, and the Inflation token that doubles or cancels it.
#include "engine/market/charity.hpp"

#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr int kCharity = 2;

int inflated(const Table& table, int spice) {
  if (table.inflation == Inflation::Cancel) return 0;
  return table.inflation == Inflation::Double ? 2 * spice : spice;
}

int low_bonus(const Table& table, Faction seat) {
  if (!low_bonus_applies(table, seat) || table.inflation == Inflation::Cancel) return 0;
  return table.reads(Reading::InflatedLowBonusDoubled) ? inflated(table, 1) : 1;
}

bool claims_by_right(const Table& table, Faction seat) {
  return seat == Faction::BeneGesserit && table.advanced();
}

const Routine kChoamIncome("charity.choam-income", [](Game& game, const Window&) {
  if (!cancelled(game, Power::ChoamCharity)) game.agenda.open({.site = Site::ChoamIncome});
});

void pay_choam(Game& game, const Window&, const Action&) {
  game.table[Faction::Choam].spice += choam_income(game.table);
  game.market.choam_pays_charity = true;
}

const SiteEntry kChoamIncomeSite(Site::ChoamIncome, {.run = pay_choam});

Refusal refuse_claim(const Game& game, const Window&, const Action& action) {
  if (game.table.inflation == Inflation::Cancel) return "Inflation has cancelled this charity";
  if (charity_for(game, action.seat).alms == 0) return "charity is for those with 0 or 1 spice";
  return kAllowed;
}

void declare_claim(Game& game, const Window&, const Action& action) {
  if (claims_by_right(game.table, action.seat))
    attempt(game, action.seat, Power::BeneGesseritCharity);
}

void resolve_claim(Game& game, const Window&, const Action& action) {
  const Charity charity = charity_for(game, action.seat);
  if (charity.alms == 0) return;
  if (game.market.choam_pays_charity) game.table[Faction::Choam].spice -= charity.alms;
  game.table[action.seat].spice += charity.alms + charity.bonus;
  if (action.seat != Faction::BeneGesserit) trigger_tech(game, Tech::SpiceProduction);
}

const VerbEntry kClaimCharity(Verb::ClaimCharity, {refuse_claim, offer_if_allowed<refuse_claim>,
                                                   declare_claim, resolve_claim});

// ---- Inflation

constexpr Options kInflationFaces{Option::Double, Option::Cancel};

Refusal refuse_inflation(const Game&, const Window&, const Action& action) {
  return kInflationFaces.contains(action.option) ? kAllowed : "Inflation doubles or cancels";
}

void offer_inflation(const Game&, const Window&, Offer& offer, Offers& offers) {
  offer.options = kInflationFaces;
  offers.push_back(offer);
}

void declare_inflation(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::ChoamInflation);
}

void resolve_inflation(Game& game, const Window&, const Action& action) {
  if (cancelled(game, Power::ChoamInflation)) return;
  game.table.inflation = action.option == Option::Double ? Inflation::Double : Inflation::Cancel;
}

const VerbEntry kSetInflation(Verb::SetInflation, {refuse_inflation, offer_inflation,
                                                   declare_inflation, resolve_inflation});

}  // namespace

Charity charity_for(const Game& game, Faction seat) {
  const Table& table = game.table;
  const bool whole = claims_by_right(table, seat) && !cancelled(game, Power::BeneGesseritCharity);
  const int alms = inflated(table, whole ? kCharity : greater(0, kCharity - table[seat].spice));
  return {.alms = alms, .bonus = alms > 0 ? low_bonus(table, seat) : 0};
}

int choam_income(const Table& table) {
  const int bonus = table.reads(Reading::ChoamLowIncomeYes) ? low_bonus(table, Faction::Choam) : 0;
  return inflated(table, kCharity * table.seated.size()) + bonus;
}

void turn_inflation(Game& game) {
  Inflation& token = game.table.inflation;
  if (token != Inflation::Double && token != Inflation::Cancel) return;
  if (game.market.inflation_turned) {
    token = Inflation::Gone;
    return;
  }
  token = token == Inflation::Double ? Inflation::Cancel : Inflation::Double;
  game.market.inflation_turned = true;
}

}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

void schedule_charity(Game& game) {
  if (game.table.seats(Faction::Choam)) {
    attempt(game, Faction::Choam, Power::ChoamCharity);
    game.agenda.then(market::kChoamIncome);
  }
  game.agenda.open({.site = Site::Charity});
}

void schedule_inflation(Game& game) {
  if (game.table.seats(Faction::Choam) && game.table.inflation == Inflation::Unused)
    game.agenda.open({.site = Site::Inflation, .subject = Faction::Choam});
}

}  // namespace truthsayer::engine
