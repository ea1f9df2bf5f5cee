// Paying for a lot, who is paid, and what follows a purchase.
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/lots.hpp"
#include "engine/market/occasions.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

// ---- Ways not to pay

bool can_pay(const Table& table) {
  return table.auction.bid <= means_of(table, table.auction.high_bidder);
}

// Kull Wahad does not undo a bid that the Karama already backs.
Cards karamas_to_pay_with(const Game& game, Faction seat) {
  const Table& table = game.table;
  if (is_richese_lot(table.auction) || (is_silenced(game, seat) && can_pay(table))) return {};
  return karamas_in_hand(game, seat);
}

Refusal refuse_karama_payment(const Game& game, const Window&, const Action& action) {
  if (is_richese_lot(game.table.auction)) return "Karama cannot pay for a Richese lot";
  return karamas_to_pay_with(game, action.seat).contains(action.card)
             ? kAllowed
             : "that is not a Karama that you may play";
}

void offer_karama_payment(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.cards = karamas_to_pay_with(game, offer.fixed.seat);
  if (!offer.cards.empty()) offers.push_back(offer);
}

void pay_with_karama(Game& game, const Window&, const Action& action) {
  discard(game, action.seat, action.card);
  if (kWorthlessCards.contains(action.card))
    attempt(game, action.seat, Power::BeneGesseritWorthless);
}

void waive_price(Game& game, const Window&, const Action& action) {
  const bool worthless = kWorthlessCards.contains(action.card);
  if (worthless && cancelled(game, Power::BeneGesseritWorthless))
    return game.agenda.open({.site = Site::Payment, .subject = action.seat});
  game.table.auction.bid = 0;
  game.market.bidding.taken_by_worthless = worthless;
}

// Only the Bene Gesserit can be left like this, when Karama has stopped their Worthless cards.
void default_on_bid(Game& game, const Window&, Faction) {
  if (can_pay(game.table)) return;
  game.agenda.withdraw(2);  // What `schedule_payment` put behind the window.
  restart_auction(game);
}

Action must_pay(const Game& game, const Window&, Faction seat) {
  if (can_pay(game.table) || karamas_to_pay_with(game, seat).empty()) return pass(seat);
  return {
      .verb = Verb::PayWithKarama, .seat = seat, .card = karamas_to_pay_with(game, seat).first()};
}

Refusal refuse_free_purchase(const Game& game, const Window&, const Action& action) {
  if (const Refusal why = refuse_panel(game.table, action, Power::EmperorSecretAlly)) return why;
  if (is_richese_lot(game.table.auction)) return "that panel does not cover a Richese lot";
  return can_pay(game.table) ? kAllowed : "you must be able to afford the price";
}

void offer_free_purchase(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = Power::EmperorSecretAlly;
  offer_if_allowed<refuse_free_purchase>(game, window, offer, offers);
}

void buy_free(Game& game, const Window&, const Action& action) {
  play_panel(game, action.seat, action.power);
  game.table.auction.bid = 0;
}

const VerbEntry kPayWithKarama(Verb::PayWithKarama, {refuse_karama_payment, offer_karama_payment,
                                                     pay_with_karama, waive_price});
const VerbEntry kBuyFree(Verb::BuyFree, {refuse_free_purchase, offer_free_purchase, buy_free});
const SiteEntry kPayment(Site::Payment, {.must = must_pay, .passed = default_on_bid});

// ---- Responses to a payment

// Whom the price is due to; nobody for the bank.
Faction seller_of(const Table& table) {
  const Faction buyer = table.auction.high_bidder;
  if (is_richese_lot(table.auction) && buyer != Faction::Richese) return Faction::Richese;
  return table.seats(Faction::Emperor) && buyer != Faction::Emperor ? Faction::Emperor
                                                                    : Faction::None;
}

bool is_emperors_ally_buying(const Table& table) {
  return allied(table, table.auction.high_bidder, Faction::Emperor);
}

// Richese Betrayal against Richese's own purchase.
bool is_purchase_void(const Game& game) {
  const Auction& auction = game.table.auction;
  return is_richese_lot(auction) && auction.high_bidder == Faction::Richese &&
         betrayed(game, Power::RicheseCache);
}

bool betrayal_denies_income(const Table& table) {
  return table.reads(Reading::EmperorBetrayalPaymentNoIncome);
}

const Routine kEmperorIncome("purchase.emperor-income", [](Game& game, const Window&) {
  if (seller_of(game.table) == Faction::Emperor && !is_purchase_void(game))
    attempt(game, Faction::Emperor, Power::EmperorIncome,
            betrayal_denies_income(game.table) ? Answers::Both : Answers::Karama);
});

const Routine kPaymentResponses("purchase.responses", [](Game& game, const Window&) {
  const Table& table = game.table;
  if (table.auction.bid == 0) return;
  if (is_emperors_ally_buying(table) && !betrayal_denies_income(table))
    attempt(game, Faction::Emperor, Power::EmperorAlly, Answers::Betrayal);
  if (is_richese_lot(table.auction))
    attempt(game, Faction::Richese, Power::RicheseCache, Answers::Betrayal);
  game.agenda.then(kEmperorIncome);
});

// ---- The sale

// Who receives this much of a price that is due to the seller. The rest goes to the bank.
Proceeds shares_of(const Table& table, Faction seller, int price) {
  if (!table.seats(seller)) return {};
  const World world = homeworld_of(seller);
  const Faction occupier = occupier_of(table, world);
  const bool halved =
      seller == Faction::Richese ? occupier != Faction::None : low_penalty_applies(table, world);
  const int share = halved ? half_rounded_up(price) : price;
  return {.seller = seller,
          .to_seller = share,
          .occupier = occupier,
          .to_occupier = occupier == Faction::None ? 0 : price - share};
}

void pay_out(Table& table, const Proceeds& proceeds) {
  table[proceeds.seller].spice += proceeds.to_seller;
  table[proceeds.occupier].spice += proceeds.to_occupier;
}

void settle_price(Game& game) {
  Table& table = game.table;
  const Faction buyer = table.auction.high_bidder;
  int owed = table.auction.bid;
  int aid = game.market.bidding.aid[buyer];
  if (is_emperors_ally_buying(table) && betrayed(game, Power::EmperorAlly)) {
    const bool own_first = table.reads(Reading::EmperorBetrayalPaymentShortfall);
    const int due = own_first ? greater(0, owed - table[buyer].spice) : owed;
    const int funded = lesser(due, table[Faction::Emperor].spice);
    aid = 0;
    table[Faction::Emperor].spice -= funded;
    owed -= funded;
  }
  const Payment payment = pay_with_aid(table, buyer, owed, aid);
  const bool diverted =
      seller_of(table) == Faction::Richese && allied(table, buyer, Faction::Richese) &&
      table.reads(Reading::RicheseAidEmperor) && !betrayed(game, Power::RicheseCache);
  if (!diverted) return pay_out(table, proceeds_of(game));
  pay_out(table, shares_of(table, Faction::Richese, payment.own));
  pay_out(table, shares_of(table, Faction::Emperor, payment.from_ally));
}

// Whether the buyer could replace the card, as far as the table can tell.
bool might_replace(const Game& game) {
  const Table& table = game.table;
  const Faction buyer = table.auction.high_bidder;
  if (table.seats(Faction::Ixians))
    return allied(table, buyer, Faction::Ixians) && table.auction.source != Power::RicheseCache;
  const bool special = is_richese_lot(table.auction) || buyer == Faction::Harkonnen ||
                       game.market.bidding.taken_by_worthless;
  return holds_nexus_card(table, buyer) &&
         (!special || table.reads(Reading::IxianAllySpecialLotsAllowed));
}

Factions bonus_receivers(const Game& game) {
  return alliance_of(game.table, occupier_of(game.table, World::GiediPrime))
      .where([&](Faction seat) { return has_room(game, seat); });
}

const Routine kHarkonnenDraw("purchase.harkonnen-draw", [](Game& game, const Window&) {
  if (!cancelled(game, Power::HarkonnenCards))
    draw_treachery(game, Faction::Harkonnen, Power::HarkonnenCards);
});

const Routine kExtraCard("purchase.extra-card", [](Game& game, const Window& sale) {
  game.market.bidding.bought = Card::None;
  if (sale.subject != Faction::Harkonnen) return;
  const Faction occupier = occupier_of(game.table, World::GiediPrime);
  if (occupier != Faction::None) {
    if (!bonus_receivers(game).empty())
      game.agenda.open({.site = Site::BonusCard, .subject = occupier});
  } else if (has_room(game, Faction::Harkonnen)) {
    attempt(game, Faction::Harkonnen, Power::HarkonnenCards);
    game.agenda.then(kHarkonnenDraw);
  }
});

void sell(Game& game, const Window& window, const Action&) {
  Table& table = game.table;
  if (is_purchase_void(game)) {
    table.treachery.discard.insert(close_lot(game));
    return;
  }
  if (table.auction.bid > 0) settle_price(game);
  if (table.auction.source == Power::RicheseBlackMarket) ++game.market.bidding.lots_displaced;
  if (might_replace(game)) {
    game.market.bidding.bought = table.treachery.lot.first();
    game.agenda.open({.site = Site::AfterPurchase, .subject = window.subject});
  }
  table[window.subject].hand.insert(close_lot(game));
  game.agenda.then(kExtraCard, {.subject = window.subject});
}

const SiteEntry kSell(Site::Sell, {.run = sell});

// ---- Replacing the purchase

// The window opens only for the Ixians' ally while they are seated.
Power replacing_power(const Table& table) {
  return table.seats(Faction::Ixians) ? Power::IxiansAlly : Power::IxiansSecretAlly;
}

Refusal refuse_replacement(const Game& game, const Window&, const Action& action) {
  const Power power = replacing_power(game.table);
  if (is_panel(power)) return refuse_panel(game.table, action, power);
  return action.power == power ? kAllowed : "name the Ixian alliance as the power";
}

void offer_replacement(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = replacing_power(game.table);
  offer_if_allowed<refuse_replacement>(game, window, offer, offers);
}

void declare_replacement(Game& game, const Window&, const Action& action) {
  if (is_panel(action.power)) {
    play_panel(game, action.seat, action.power);
  } else {
    attempt(game, Faction::Ixians, action.power);
  }
}

// The discard comes first, so a full hand is no obstacle and an exhausted deck can give it back.
void replace_purchase(Game& game, const Window&, const Action& action) {
  const Card bought = game.market.bidding.bought;
  if (cancelled(game, action.power) || !holds(game.table, action.seat, bought)) return;
  discard(game, action.seat, bought);
  draw_treachery(game, action.seat, action.power);
}

const VerbEntry kReplacePurchase(Verb::ReplacePurchase, {refuse_replacement, offer_replacement,
                                                         declare_replacement, replace_purchase});

// ---- Occupied Giedi Prime

Refusal refuse_award(const Game& game, const Window&, const Action& action) {
  return bonus_receivers(game).contains(action.target)
             ? kAllowed
             : "the card goes to you or your ally, into a hand with room";
}

void offer_award(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.targets = bonus_receivers(game);
  offers.push_back(offer);
}

void award(Game& game, const Window&, const Action& action) {
  draw_treachery(game, action.target, Power::GiediPrimeOccupied);
}

Action must_award(const Game& game, const Window&, Faction seat) {
  return {.verb = Verb::AwardBonus,
          .seat = seat,
          .target = has_room(game, seat) ? seat : game.table[seat].ally};
}

const VerbEntry kAwardBonus(Verb::AwardBonus, {refuse_award, offer_award, award});
const SiteEntry kBonusCard(Site::BonusCard, {.must = must_award});

}  // namespace

void schedule_payment(Game& game) {
  game.agenda.open({.site = Site::Payment, .subject = game.table.auction.high_bidder});
  game.agenda.then(kPaymentResponses);
  schedule_sale(game);
}

void schedule_sale(Game& game) {
  game.agenda.open({.site = Site::Sell, .subject = game.table.auction.high_bidder});
}

Proceeds proceeds_of(const Game& game) {
  const Table& table = game.table;
  const Faction seller = seller_of(table);
  if (seller == Faction::Richese && betrayed(game, Power::RicheseCache)) return {};
  Proceeds proceeds = shares_of(table, seller, table.auction.bid);
  if (seller == Faction::Emperor && cancelled(game, Power::EmperorIncome)) {
    if (table.reads(Reading::CancelledIncomeOccupierUnpaid)) return {};
    proceeds.to_seller = 0;
  }
  return proceeds;
}

}  // namespace truthsayer::engine::market
