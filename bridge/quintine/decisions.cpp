// The answers to the questions that their engine puts to one seat, by the question's `kind`.
#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

// Asked where the rules have a free action, or no choice.
Told only_declined(const Move& move) {
  if (!move["decline"] && !move["done"] && !move["allow"]) throw Untranslatable("not known");
  return {};
}

// What the rules do unasked.
Told only_accepted(const Move& move) {
  if (!move["accept"] && !move["audit"]) throw Untranslatable("a power declined");
  return {};
}

Told move_hms(const Move& move) {
  if (move.decision()["placement"])
    return does(move, {.verb = Verb::PointHms, .place = place_from(move["location"].text())});
  return does_or_passes(move, move["route"],
                        {.verb = Verb::MoveHms, .route = route_from(move["route"])});
}

Option auction_method(Value terms) {
  if (terms["method"] == "silent") return Option::Silent;
  if (terms["method"] != "onceAround") return Option::OpenAuction;
  return terms["direction"] == "clockwise" ? Option::OnceAroundReversed : Option::OnceAround;
}

// Where the occupier of Richese picks the card, Richese has named its terms beforehand.
Told offer_cache(const Move& move) {
  const bool own = move.seat == Faction::Richese;
  const Value terms = own ? move.action : move.before["richeseBidding"]["cacheTerms"];
  Told offered = does(move, {.verb = Verb::OfferCache,
                             .seat = Faction::Richese,
                             .option = auction_method(terms),
                             .card = move.card()});
  if (own) return offered;
  return standing_for(2, does(move, {.verb = Verb::PickCacheCard, .card = move.card()}) + offered);
}

Told each_card(const Move& move, Verb verb, Value cards) {
  Told told;
  for (const Card card : move.before.cards(cards))
    told = told + does(move, {.verb = verb, .card = card});
  return told;
}

Told give_back(const Move& move) {
  if (move.before["pendingExchange"]["response"])
    throw Untranslatable("played in the middle of a sale");
  return each_card(move, Verb::GiveCard, move["returnCards"]);
}

Told choam_market(const Move& move) {
  if (move["mode"] == "sell") return does(move, {.verb = Verb::SellCards, .cards = {move.card()}});
  return move["mode"] == "trade" ? Told{} : only_declined(move);
}

// They let CHOAM withdraw once it has seen the reply, so a swap is told only once it is made.
Told choam_swap(const Move& move) {
  if (!move["accept"]) return {};
  const Value trade = move.before["choamMarket"]["trade"];
  const Told offer = does(move, {.verb = Verb::OfferSwap,
                                 .seat = Faction::Choam,
                                 .card = move.before.card(trade["offered"])});

  return standing_for(3, offer + does(move, {.verb = Verb::AcceptSwap,
                                             .seat = move.before.seat(trade["ally"]),
                                             .card = move.before.card(trade["returned"])}));
}

Told place_terror(const Move& move) {
  const bool at_grumman = move.before.phase() == Phase::Collection;
  if (at_grumman && move["mode"] == "remove")
    return does(move, {.verb = Verb::RemoveTerror, .terror = move.before.terror(move["token"])});
  return does_or_passes(move, move["token"],
                        {.verb = at_grumman ? Verb::AddTerror : Verb::PlaceTerror,
                         .power = move["nexus"] ? Power::MoritaniCunning : Power::None,
                         .territory = territory_from(move["territory"]),
                         .terror = move.before.terror(move["token"])});
}

}  // namespace

Told ride(const Move& move) {
  if (!move["accept"]) return passes(move, Site::Ride);
  return does(move, {.verb = Verb::Ride,
                     .place = move.destination(),
                     .troops = move.troops_by_key(move["forces"])});
}

const Phrasebook& decision_phrases() {
  static const Phrasebook kPhrases{
      {"fullPlanOffer", only_declined},
      {"revivalStop", only_declined},
      {"choamStorm", only_declined},
      {"choamMovement", only_declined},
      {"choamFreeRevival", only_declined},
      {"choamMentat", only_declined},
      {"richeseAllyOpportunity", only_declined},
      {"guildShipment", only_declined},
      {"homeworldShipmentGuild", only_declined},
      {"moritaniSpecialKarama", only_declined},
      {"captureOffer", only_accepted},
      {"choamAudit", only_accepted},
      {"choamMarket", choam_market},
      {"choamTradeReply", choam_swap},
      {"choamTradeConfirm", choam_swap},
      {"nullentropy",
       [](const Move& m) {
         return standing_for(2, does(m, {.verb = Verb::Nullentropy, .card = m.card()}));
       }},

      {"ixSetup",
       [](const Move& m) { return does(m, {.verb = Verb::KeepCard, .card = m.card()}); }},
      {"moritaniSetup",
       [](const Move& m) {
         return does(
             m,
             {.verb = Verb::Deploy,
              .place = m.destination(),
              .troops = {{m.before.home_of(m.seat), m.after.forces_of(m.seat)[m.destination()]}}});
       }},
      {"mobileStronghold", move_hms},
      {"stormLosses", [](const Move& m) { return does(m, {.verb = Verb::Lose}, kAnyTroops); }},
      {"wormPlacement",
       [](const Move& m) {
         return does_or_passes(
             m, m["accept"],
             {.verb = Verb::PlaceWorm, .territory = territory_from(m["territory"])});
       }},
      {"wormProtection",
       [](const Move& m) { return does_or_passes(m, m["accept"], {.verb = Verb::ShieldAlly}); }},
      {"wormRide", ride},

      {"richeseBlackMarket",
       [](const Move& m) {
         return does_or_passes(
             m, m["card"],
             {.verb = Verb::BlackMarket, .option = auction_method(m.action), .card = m.card()});
       }},
      {"richeseDeclaration",
       [](const Move& m) {
         return does(m, {.verb = Verb::AnnounceCache, .option = option_from(m["position"])});
       }},
      {"richeseCacheTerms", [](const Move& /*m*/) { return Told{}; }},
      {"richeseCache", offer_cache},
      {"richeseUnbid",
       [](const Move& m) { return does_or_passes(m, m["keep"], {.verb = Verb::TakeUnsold}); }},
      {"ixAuction",
       [](const Move& m) {
         return does(
             m, {.verb = Verb::ReturnCard, .option = option_from(m["position"]), .card = m.card()});
       }},
      {"ixTechnology",
       [](const Move& m) {
         return does_or_passes(m, m["card"], {.verb = Verb::Technology, .card = m.card()});
       }},
      {"ixAllyCard",
       [](const Move& m) {
         return does_or_passes(m, m["accept"],
                               {.verb = Verb::ReplacePurchase, .power = Power::IxiansAlly});
       }},
      {"auctionPayment",
       [](const Move& m) {
         return does_or_passes(
             m, m["karama"],
             {.verb = Verb::PayWithKarama, .card = m["card"] ? m.card() : m.spent()});
       }},
      {"handExchange", give_back},
      {"homeworldOccupiedBonus",
       [](const Move& m) {
         return does(m, {.verb = Verb::AwardBonus, .target = m.before.seat(m["recipient"])});
       }},
      {"homeworldTupileCleanup",
       [](const Move& m) { return each_card(m, Verb::DiscardDown, m["cards"]); }},

      {"homeworldRevivalDeployment", [](const Move& m) { return send_to(m, Verb::PlaceRevived); }},
      {"ecazPlacement",
       [](const Move& m) {
         return does_or_passes(m, m["token"],
                               {.verb = Verb::PlaceAmbassador,
                                .territory = territory_from(m["territory"]),
                                .ambassador = m.before.ambassador(m["token"])});
       }},

      {"moritaniExtortion",
       [](const Move& m) { return does_or_passes(m, m["pay"], {.verb = Verb::PayExtortion}); }},
      {"moritaniPlacement", place_terror},
      {"grummanCollection", place_terror},
  };
  return kPhrases;
}

}  // namespace truthsayer::bridge::quintine
