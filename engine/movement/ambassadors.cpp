// Ecaz's Ambassadors: the supply, placing them and setting them off.
#include "engine/movement/ambassadors.hpp"

#include "engine/movement/entry.hpp"
#include "engine/movement/envoys.hpp"
#include "engine/movement/paths.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kDrawnAmbassadors = 5;

Faction ambassador_in(const Table& table, Territory territory) {
  for (const Faction ambassador : kAmbassadors) {
    if (table.ambassadors.board[ambassador] == territory) return ambassador;
  }
  return Faction::None;
}

// ---- The supply

void pool_outcomes(const Game& game, const Window& /*window*/, Offer& offer) {
  offer.ambassadors = game.table.ambassadors.pool;
}

void draw_ambassador(Game& game, const Window& /*window*/, const Action& action) {
  game.table.ambassadors.pool.erase(action.ambassador);
  game.table.ambassadors.supply.insert(action.ambassador);
}

const SiteEntry kDraw{Site::DrawAmbassador, {.outcomes = pool_outcomes, .run = draw_ambassador}};

// ---- Placing

int next_price(const Game& game) { return game.movement.ambassadors_placed + 1; }

Territories open_posts(const Table& table) {
  Territories posts = kPrintedStrongholds;
  if (table.hms_pointer != Place::None && table.reads(Reading::AmbassadorInHmsAllowed))
    posts.insert(Territory::Hms);
  const Places blocked = storm_blocked(table);
  return posts.where([&](Territory post) {
    return !locations_of(post).meets(blocked) && ambassador_in(table, post) == Faction::None;
  });
}

Refusal refuse_any_placement(const Game& game) {
  if (stays_cancelled(game, Power::EcazPlace)) return kStaysCancelled;
  return game.table[Faction::Ecaz].spice < next_price(game) ? "you cannot afford another Ambassador"
                                                            : kAllowed;
}

Refusal refuse_placement(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_any_placement(game)) return why;
  if (!game.table.ambassadors.supply.contains(action.ambassador)) {
    return "that Ambassador is not in your supply";
  }
  return open_posts(game.table).contains(action.territory)
             ? kAllowed
             : "an Ambassador goes to a stronghold that has none, outside the storm";
}

void offer_placement(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (refuse_any_placement(game) != kAllowed) return;
  offer.ambassadors = game.table.ambassadors.supply;
  offer.territories = open_posts(game.table);
  if (!offer.ambassadors.empty() && !offer.territories.empty()) offers.push_back(offer);
}

void place_ambassador(Game& game, const Window& window, const Action& action) {
  if (refuse_placement(game, window, action) != kAllowed) return;
  game.table[Faction::Ecaz].spice -= next_price(game);
  ++game.movement.ambassadors_placed;
  game.table.ambassadors.supply.erase(action.ambassador);
  game.table.ambassadors.board[action.ambassador] = action.territory;
}

const VerbEntry kPlace{Verb::PlaceAmbassador,
                       {.refuse = refuse_placement,
                        .offer = offer_placement,
                        .apply = put_to_karama<Power::EcazPlace>,
                        .resolve = place_ambassador}};

const SiteEntry kPlaceWindow{Site::PlaceAmbassador, {.closed = [](Game& game, const Window&) {
                               game.movement.ambassadors_placed = 0;
                             }}};

const SiteEntry kPayAxlotl{Site::PayAxlotl, {.run = [](Game& game, const Window&, const Action&) {
                             pay_tech_owners(game, {Tech::AxlotlTanks});
                           }}};

// ---- Triggering

Refusal refuse_trigger(const Game& game, const Window& /*window*/, const Action& action) {
  return alliance_of(game.table, Faction::Ecaz).contains(action.target)
             ? kAllowed
             : "the effect goes to Ecaz or its ally";
}

void offer_trigger(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.targets = alliance_of(game.table, Faction::Ecaz);
  offers.push_back(offer);
}

void put_away(AmbassadorZones& zones, Faction ambassador) {
  zones.board[ambassador] = Territory::None;
  if (ambassador == Faction::Ecaz) {
    zones.supply.insert(ambassador);
  } else if (ambassador == Faction::BeneGesserit) {
    zones.removed.insert(ambassador);
  } else {
    zones.triggered.insert(ambassador);
  }
}

bool all_five_triggered(const AmbassadorZones& zones) {
  for (const Faction ambassador : kAmbassadors.without(Faction::Ecaz)) {
    if (zones.supply.contains(ambassador) || zones.board[ambassador] != Territory::None) {
      return false;
    }
  }
  return true;
}

void trigger(Game& game, const Window& window, const Action& action) {
  AmbassadorZones& zones = game.table.ambassadors;
  const Faction ambassador = ambassador_in(game.table, window.territory);
  put_away(zones, ambassador);
  const bool fifth = ambassador != Faction::Ecaz && all_five_triggered(zones);
  if (fifth) {
    zones.pool |= zones.triggered;
    zones.triggered = {};
  }
  current_entry(game).favoured = action.target;
  begin_embassy(game, ambassador);
  if (fifth) schedule_ambassador_draws(game);
}

const VerbEntry kTrigger{Verb::TriggerAmbassador,
                         {.refuse = refuse_trigger, .offer = offer_trigger, .apply = trigger}};

}  // namespace

void schedule_ambassador_draws(Game& game) {
  if (!game.table.seats(Faction::Ecaz)) return;
  for (int drawn = 0; drawn < kDrawnAmbassadors; ++drawn) {
    game.agenda.open({.site = Site::DrawAmbassador});
  }
}

void schedule_ambassador_placement(Game& game) {
  if (!game.table.seats(Faction::Ecaz)) return;
  if (game.table.uses(Module::TechTokens) && game.table.reads(Reading::AxlotlTimingBefore))
    game.agenda.open({.site = Site::PayAxlotl});
  open_scope(game, {.site = Site::PlaceAmbassador, .subject = Faction::Ecaz});
}

void return_ambassador(Table& table, Territory territory) {
  if (territory == Territory::None || !table.seats(Faction::Ecaz)) return;
  const Faction ambassador = ambassador_in(table, territory);
  if (ambassador == Faction::None) return;
  table.ambassadors.board[ambassador] = Territory::None;
  table.ambassadors.supply.insert(ambassador);
}

void schedule_ambassador(Game& game) {
  const Table& table = game.table;
  const Faction entrant = current_entry(game).entrant;
  const Territory territory = territory_of(current_entry(game).place);
  const Faction ambassador = ambassador_in(table, territory);
  if (ambassador == Faction::None || ambassador == entrant ||
      alliance_of(table, Faction::Ecaz).contains(entrant) ||
      are_advisors(table, entrant, territory)) {
    return;
  }
  game.agenda.open({.site = Site::Ambassador, .subject = Faction::Ecaz, .territory = territory});
}

}  // namespace truthsayer::engine
