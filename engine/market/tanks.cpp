// Rates, limits and prices of revival, and revivals that lie outside them.
#include "engine/market/tanks.hpp"

#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/validation.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr int kLimit = 3;
constexpr int kRecruitsLimit = 7;
constexpr int kFremenRate = 3;
constexpr int kForcePrice = 2;
constexpr int kCyborgPrice = 3;
constexpr int kSuboidsPerCyborg = 2;
constexpr int kDukePrice = 5;
constexpr int kZoalPrice = 3;

bool has_low_bonus(const Game& game, Faction seat) {
  return game.table.reads(Reading::FreeRevivalRatePhaseStart)
             ? game.market.revival.bonus_at_start.contains(seat)
             : low_bonus_applies(game.table, seat);
}

bool has_choam_terms(const Game& game, Faction seat) {
  return seat == Faction::Choam && !cancelled(game, Power::ChoamRevival);
}

bool has_elite_cap(const Table& table, Faction seat) {
  return table.advanced() && seat != Faction::Ixians;
}

bool may_revive_duke(const Table& table, Faction seat) {
  return is_occupied(table, World::Ecaz) ? occupies_or_allied(table, seat, World::Ecaz)
                                         : seat == Faction::Ecaz;
}

// What they pay themselves goes to the bank.
int tleilaxu_income(Faction payer, int price, int fee) {
  return payer == Faction::Tleilaxu ? fee : price + fee;
}

void allow_placing(Game& game, Faction seat, Power face, Forces forces) {
  // An entry could upset a standing bid, or the battles that are due.
  const bool under_way = game.table.auction.source != Power::None ||
                         game.table.battle.place != Place::None ||
                         windows_at(game, Site::ChooseBattle) > 0;
  if (forces.empty() || under_way) return;
  game.market.revival.placeable = forces;
  game.agenda.open({.site = Site::PlaceRevived, .subject = seat, .power = face});
}

void grant_high_benefit(Game& game, Faction seat, Forces forces, const Batch& batch) {
  if (seat == Faction::Ixians) {
    const int dead = game.table[seat].forces[Place::Tanks].normal;
    const int cyborgs = batch.bought.elite;
    const int awards = game.table.reads(Reading::IxBonusSuboidsOnce) ? lesser(cyborgs, 1) : cyborgs;
    const int suboids = lesser(dead, kSuboidsPerCyborg * awards);
    return_to_reserves(game.table, seat, Place::Tanks, {suboids, 0});
  } else if (seat == Faction::Fremen) {
    allow_placing(game, seat, Power::SouthernHemisphereHigh, {0, forces.elite});
  } else if (seat == Faction::Tleilaxu) {
    allow_placing(game, seat, Power::TleilaxHigh, batch.by_quota);
  }
}

}  // namespace

int free_rate(const Game& game, Faction seat) {
  const RevivalMemory& revival = game.market.revival;
  if (revival.no_free.contains(seat)) return 0;
  const int bonus = has_low_bonus(game, seat) ? 1 : 0;
  const bool by_panel = is_active(game, Power::FremenSecretAlly, seat);
  if (by_panel && game.table.reads(Reading::FremenAllyRecruitsUnchanged))
    return kFremenRate + bonus;
  const int rate = (by_panel || revival.raised_free.contains(seat) ? kFremenRate
                                                                   : sheet_of(seat).free_revivals) +
                   bonus;
  return revival.recruits ? lesser(2 * rate, kRecruitsLimit) : rate;
}

int usual_limit(const Game& game, Faction seat) {
  const RevivalMemory& revival = game.market.revival;
  if (revival.recruits) return kRecruitsLimit;
  if (revival.raised_limit.contains(seat)) return kRaisedLimit;
  if (game.table.reads(Reading::FreeRateAboveLimitCapped)) return kLimit;
  // A low world can make a fourth revival free, and that one is not lost to the limit.
  return greater(kLimit, free_rate(game, seat));
}

int revival_limit(const Game& game, Faction seat) {
  const bool unlimited =
      has_choam_terms(game, seat) ||
      (seat == Faction::Tleilaxu && !cancelled(game, Power::TleilaxuRevivalLimit));
  const bool bound =
      game.market.revival.recruits && game.table.reads(Reading::RecruitsAndNoLimitSeven);
  // A seat can lose forces during its own revival, so "no limit" is more than its counters.
  return unlimited && !bound ? kLargestAmount : usual_limit(game, seat);
}

Forces revivable_forces(const Game& game, Faction seat) {
  const Forces dead = game.table[seat].forces[Place::Tanks];
  if (!has_elite_cap(game.table, seat)) return dead;
  return {dead.normal, game.market.elite_revived.contains(seat) ? 0 : lesser(dead.elite, 1)};
}

Refusal refuse_from_tanks(const Game& game, Faction seat, const Troops& troops, Range count) {
  if (!has_troops(game.table, seat, troops, {Place::Tanks}))
    return "those forces are not in the Tanks";
  const Forces forces = total_of(troops);
  if (forces.total() < count.least) return "that is too few forces for this revival";
  if (forces.total() > count.most) return "that is more forces than this revival allows";
  if (!revivable_forces(game, seat).covers(forces))
    return "only one Sardaukar or Fedaykin is revived in a turn";
  return kAllowed;
}

void offer_from_tanks(const Game& game, Faction seat, Range count, Offer offer, Offers& offers) {
  const Forces dead = revivable_forces(game, seat);
  offer.counters = {count.least, lesser(count.most, dead.total())};
  if (offer.counters.most < greater(count.least, 1)) return;
  offer.available = {{Place::Tanks, dead}};
  offers.push_back(offer);
}

void revive_forces(Game& game, Faction seat, Forces forces, const Batch& batch) {
  Table& table = game.table;
  const bool was_high = high_effect_applies(table, homeworld_of(seat));
  return_to_reserves(table, seat, Place::Tanks, forces);
  if (forces.elite > 0 && has_elite_cap(table, seat)) game.market.elite_revived.insert(seat);
  const bool high = table.reads(Reading::RevivalThresholdBefore)
                        ? was_high
                        : high_effect_applies(table, homeworld_of(seat));
  if (high) grant_high_benefit(game, seat, forces, batch);
}

int free_among(const Game& game, Faction seat, Forces forces) {
  const int quota = greater(0, free_rate(game, seat) - game.market.revival.revived[seat].free);
  return lesser(quota, may_revive_elite_free(game.table, seat) ? forces.total() : forces.normal);
}

bool may_revive_elite_free(const Table& table, Faction seat) {
  return seat != Faction::Emperor || !low_penalty_applies(table, World::SalusaSecundus);
}

int plain_price(Faction owner, Forces forces) {
  return kForcePrice * forces.normal +
         (owner == Faction::Ixians ? kCyborgPrice : kForcePrice) * forces.elite;
}

int force_price(const Game& game, Faction seat, Forces paid) {
  return discounted(game, seat,
                    has_choam_terms(game, seat) ? paid.total() : plain_price(seat, paid));
}

Leaders own_dead_leaders(const Table& table, Faction seat) {
  Leaders own = five_leaders_of(seat);
  own.assign(Leader::Auditor, seat == Faction::Choam);
  own.assign(Leader::DukePradVidal, may_revive_duke(table, seat));
  return own & table.leaders.tanks;
}

int plain_price(const Table& table, Leader leader) {
  if (leader == Leader::DukePradVidal) return kDukePrice;
  if (leader != Leader::Zoal) return disc_of(leader).strength;
  return table.reads(Reading::ZoalPriceAfter) ? 2 * kZoalPrice : kZoalPrice;
}

void revive_leader(Game& game, Faction seat, Leader leader) {
  Table& table = game.table;
  game.battle.fought_in[leader] = Place::None;
  if (leader == Leader::DukePradVidal) {
    const bool serves =
        table.reads(Reading::RevivedDukeKept) ||
        (is_occupied(table, World::Ecaz) && table.reads(Reading::OccupierRevivedDukeServes)) ||
        (seat == Faction::Ecaz && table.reads(Reading::DukeTenureKept));
    return serves ? give_duke(game, seat, /*for_this_turn=*/false) : set_duke_aside(game);
  }
  table.leaders.tanks.erase(leader);
  table.face_down.erase(leader);
  table[Faction::Tleilaxu].leaders.erase(leader);  // A ghola that is bought back.
  table[seat].leaders.insert(leader);
}

void revive_kwisatz(Game& game) {
  game.table.kwisatz = Kwisatz::Ready;
  game.battle.kwisatz_in = Place::None;
}

Power discount_of(const Table& table, Faction seat) {
  if (seat == Faction::Tleilaxu) return Power::TleilaxuRevivalPrice;
  return allied(table, seat, Faction::Tleilaxu) ? Power::TleilaxuAlly : Power::None;
}

int discounted(const Game& game, Faction seat, int price) {
  const Power discount = discount_of(game.table, seat);
  return discount == Power::None || cancelled(game, discount) ? price : half_rounded_up(price);
}

void attempt_discount(Game& game, Faction seat) {
  const Power discount = discount_of(game.table, seat);
  if (discount != Power::None) attempt(game, Faction::Tleilaxu, discount);
}

void attempt_tleilaxu_income(Game& game, Faction payer, int price, int fee) {
  if (tleilaxu_income(payer, price, fee) > 0 && game.table.seats(Faction::Tleilaxu))
    attempt(game, Faction::Tleilaxu, Power::TleilaxuIncome);
}

void pay_for_revival(Game& game, Faction payer, int price, int fee) {
  Table& table = game.table;
  table[payer].spice -= price;
  if (table.seats(Faction::Tleilaxu) && !cancelled(game, Power::TleilaxuIncome))
    table[Faction::Tleilaxu].spice += tleilaxu_income(payer, price, fee);
}

}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

Refusal refuse_free_revival(const Game& game, const Action& action, int most) {
  if (action.troops.empty() == (action.leader == Leader::None))
    return "revive either forces or one leader";
  if (total_of(action.troops).elite > 0 && game.table.reads(Reading::SalusaFreeSardaukarAny) &&
      !market::may_revive_elite_free(game.table, action.seat)) {
    return "no Sardaukar is revived free while Salusa Secundus is low";
  }
  if (action.leader == Leader::None)
    return market::refuse_from_tanks(game, action.seat, action.troops, {1, most});
  return market::own_dead_leaders(game.table, action.seat).contains(action.leader)
             ? kAllowed
             : "that is not a dead leader of yours";
}

void offer_free_revival(const Game& game, Offer offer, int most, Offers& offers) {
  market::offer_from_tanks(game, offer.fixed.seat, {1, most}, offer, offers);
  offer.leaders = market::own_dead_leaders(game.table, offer.fixed.seat);
  if (!offer.leaders.empty()) offers.push_back(offer);
}

void revive_for_free(Game& game, const Action& action) {
  if (action.leader == Leader::None) {
    market::revive_forces(game, action.seat, total_of(action.troops));
  } else {
    market::revive_leader(game, action.seat, action.leader);
  }
}

}  // namespace truthsayer::engine
