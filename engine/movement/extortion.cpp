// The Extortion token in Mentat Pause.
#include "engine/movement/terror.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Faction kMoritani = Faction::Moritani;
constexpr int kExtortedSpice = 5;
constexpr int kRansom = 3;

const Routine kDemand{"mentat.demand", [](Game& game, const Window& about) {
                        if (game.movement.extortion_paid) return;
                        game.agenda.open({.site = Site::Extortion, .subject = about.subject});
                      }};

const Routine kExtort{"mentat.extortion", [](Game& game, const Window&) {
                        if (game.table.terror.extorting.empty()) return;
                        game.agenda.open({.site = Site::CollectExtortion});
                      }};

void collect_extortion(Game& game, const Window& /*window*/, const Action& /*action*/) {
  game.table[kMoritani].spice += kExtortedSpice;
  for (const Faction seat : storm_order(game.table)) {
    if (seat != kMoritani) game.agenda.then(kDemand, {.subject = seat});
  }
  game.agenda.open({.site = Site::SettleExtortion});
}

Refusal refuse_ransom(const Game& game, const Window& /*window*/, const Action& action) {
  return game.table[action.seat].spice < kRansom ? "paying Moritani off takes 3 spice" : kAllowed;
}

void offer_ransom(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_ransom(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void pay_ransom(Game& game, const Window& /*window*/, const Action& action) {
  game.table[action.seat].spice -= kRansom;
  game.table[kMoritani].spice += kRansom;
  game.movement.extortion_paid = true;
}

void settle_extortion(Game& game, const Window& /*window*/, const Action& /*action*/) {
  game.table.terror.extorting = {};
  if (game.movement.extortion_paid) {
    game.table.terror.removed.insert(Terror::Extortion);
  } else {
    return_to_supply(game, Terror::Extortion);
  }
  game.movement.extortion_paid = false;
}

const SiteEntry kCollect{Site::CollectExtortion, {.run = collect_extortion}};
const VerbEntry kPay{Verb::PayExtortion,
                     {.refuse = refuse_ransom, .offer = offer_ransom, .apply = pay_ransom}};
const SiteEntry kSettle{Site::SettleExtortion, {.run = settle_extortion}};

}  // namespace

void schedule_extortion(Game& game) {
  if (game.table.seats(kMoritani)) game.agenda.then(kExtort);
}

}  // namespace truthsayer::engine
