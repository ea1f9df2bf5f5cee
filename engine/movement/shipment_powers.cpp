// What other seats can do to a shipment: stop it, offer it a passage, or spend a Karama on it.
#include "engine/homeworlds/population.hpp"
#include "engine/turn/karama.hpp"

namespace truthsayer::engine {
namespace {

// ---- The Guild's special Karama

Refusal refuse_stop(const Game& game, const Window& /*window*/, const Action& action) {
  return refuse_special(game, action, Faction::Guild);
}

void offer_stop(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (offer_special(game, Faction::Guild, offer)) offers.push_back(offer);
}

void declare_stop(Game& game, const Window& /*window*/, const Action& /*action*/) {
  use_special(game, Faction::Guild);
}

void stop_shipment(Game& game, const Window& /*window*/, const Action& /*action*/) {
  game.movement.current.shipment_over = true;
}

const VerbEntry kStopShipment{
    Verb::StopShipment,
    {.refuse = refuse_stop, .offer = offer_stop, .apply = declare_stop, .resolve = stop_shipment}};

// ---- High Junction's passage

constexpr Options kPassagePrices{Option::HalfPrice, Option::FullPrice};

bool may_offer_passage(const Game& game, const Window& window, Faction seat) {
  return seat == Faction::Guild && window.site == Site::Ship && window.subject != seat &&
         !game.movement.current.shipment_over && high_effect_applies(game.table, World::Junction);
}

Refusal refuse_passage(const Game& game, const Window& window, const Action& action) {
  if (!may_offer_passage(game, window, action.seat) || action.target != window.subject) {
    return "the Guild offers passage to the seat that is shipping, while Junction is high";
  }
  return kPassagePrices.contains(action.option) ? kAllowed : "a passage is at half or full price";
}

void offer_passage(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_offer_passage(game, window, offer.fixed.seat)) return;
  offer.fixed.target = window.subject;
  offer.options = kPassagePrices;
  offers.push_back(offer);
}

void grant_passage(Game& game, const Window& /*window*/, const Action& action) {
  game.movement.current.passage = action.option;
}

const VerbEntry kOfferPassage{
    Verb::OfferPassage, {.refuse = refuse_passage, .offer = offer_passage, .apply = grant_passage}};

// ---- Karama for another seat

bool may_sponsor(const Game& game, const Window& window, Faction seat) {
  const SeatTurn& turn = game.movement.current;
  return window.site == Site::Ship && window.subject != seat && !turn.shipment_over &&
         !turn.sponsored;
}

Refusal refuse_sponsor(const Game& game, const Window& window, const Action& action) {
  if (!may_sponsor(game, window, action.seat) || action.target != window.subject)
    return "one Karama is spent for the seat that is about to ship";
  return action.karama == Card::None ? "name the card that you play as Karama" : kAllowed;
}

void offer_sponsor(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_sponsor(game, window, offer.fixed.seat)) return;
  offer.fixed.target = window.subject;
  offer.karamas = playable_karamas(game, offer.fixed.seat);
  if (!offer.karamas.empty()) offers.push_back(offer);
}

void sponsor(Game& game, const Window& /*window*/, const Action& /*action*/) {
  game.movement.current.sponsored = true;
}

const VerbEntry kSponsor{Verb::Sponsor,
                         {.refuse = refuse_sponsor, .offer = offer_sponsor, .resolve = sponsor}};

}  // namespace
}  // namespace truthsayer::engine
