// Worms: who survives them, who places and calls them, and who rides.
#include "engine/turn/worms.hpp"

#include "engine/movement/entry.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/blow.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/storm.hpp"

namespace truthsayer::engine {
namespace {

Territories sand() { return Territories::all().where(is_sand); }

bool has_fremen(const Table& table, Territory territory) {
  return count_in(table, Faction::Fremen, territory) > 0;
}

void earn_ride(Game& game, Territory territory) { game.turn.blow.rides.push_back(territory); }

// The offer of a verb that has one form, and at most a panel to name.
template <auto refuse, Power panel = Power::None>
void offer_if_legal(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = panel;
  if (refuse(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

// ---- The strike

void devour(Game& game, const Window& window, const Action& /*action*/) {
  Table& table = game.table;
  BlowMemory& blow = game.turn.blow;
  if (has_fremen(table, window.territory) && !cancelled(game, Power::FremenWorm)) {
    blow.spared.insert(Faction::Fremen);
    earn_ride(game, window.territory);
  }
  blow.spared.insert(receipt_holder(game, Power::FremenSecretAlly));
  const Places jaws = locations_of(window.territory);
  for (const Faction seat : table.seated - blow.spared) destroy_forces(table, seat, jaws);
  for (const Place place : jaws) table.ground_spice[place] = 0;
  blow.spared = {};
  blow.shield_tried = false;
}

Refusal refuse_shield(const Game& game, const Window& window, const Action& action) {
  const Faction ally = game.table[action.seat].ally;
  if (action.seat != Faction::Fremen || ally == Faction::None)
    return "only the Fremen shield an ally";
  if (game.turn.blow.shield_tried) return "you have already tried that against this worm";
  return count_in(game.table, ally, window.territory) > 0 ? kAllowed
                                                          : "your ally has no forces there";
}

void declare_shield(Game& game, const Window& /*window*/, const Action& action) {
  game.turn.blow.shield_tried = true;
  attempt(game, action.seat, Power::FremenAlly);
}

void shield(Game& game, const Window& /*window*/, const Action& action) {
  if (!cancelled(game, Power::FremenAlly))
    game.turn.blow.spared.insert(game.table[action.seat].ally);
}

Refusal refuse_survival(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_panel(game.table, action, Power::FremenSecretAlly)) return why;
  return count_in(game.table, action.seat, window.territory) > 0 ? kAllowed
                                                                 : "you have no forces there";
}

void survive(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
  game.turn.blow.spared.insert(action.seat);
  if (game.table.reads(Reading::FremenAllyWormsWholePhase))
    grant(game, action.seat, action.power, Lifetime::Phase);
}

const SiteEntry kDevour{Site::Devour, {.run = devour}};
const VerbEntry kShieldAlly{Verb::ShieldAlly,
                            {.refuse = refuse_shield,
                             .offer = offer_if_legal<refuse_shield>,
                             .apply = declare_shield,
                             .resolve = shield}};
const VerbEntry kSurviveWorm{Verb::SurviveWorm,
                             {.refuse = refuse_survival,
                              .offer = offer_if_legal<refuse_survival, Power::FremenSecretAlly>,
                              .apply = survive}};

// ---- The Fremen card's Cunning and Betrayal

bool is_deserted(const Table& table, Territory territory) {
  return table.reads(Reading::FremenCunningWormNoFremen) ? !has_fremen(table, territory)
                                                         : present_in(table, territory).empty();
}

Refusal refuse_summons(const Game& game, const Window& window, const Action& action) {
  const Table& table = game.table;
  if (const Refusal why = refuse_panel(table, action, Power::FremenCunning)) return why;
  if (!is_deserted(table, window.territory))
    return "the worm must appear where there are no forces";
  const bool riders = is_sand(action.territory) && has_fremen(table, action.territory);
  return riders ? kAllowed : "name a sand territory where you have forces";
}

void offer_summons(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  if (!may_play(table, offer.fixed.seat, Power::FremenCunning)) return;
  if (!is_deserted(table, window.territory)) return;
  offer.fixed.power = Power::FremenCunning;
  offer.territories = territories_held(table, Faction::Fremen).where(is_sand);
  if (!offer.territories.empty()) offers.push_back(offer);
}

Refusal refuse_grounding(const Game& game, const Window& /*window*/, const Action& action) {
  return refuse_panel(game.table, action, Power::FremenBetrayal);
}

// All of a turn's rides fall in this phase, so the receipt need last no longer.
void ground(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
  grant(game, action.seat, action.power, Lifetime::Phase);
  game.turn.blow.grounded = true;
}

const VerbEntry kSummonRiders{
    Verb::SummonRiders,
    {.refuse = refuse_summons,
     .offer = offer_summons,
     .apply = [](Game& game, const Window&,
                 const Action& action) { play_panel(game, action.seat, action.power); },
     .resolve =
         [](Game& game, const Window&, const Action& action) {
           if (!cancelled(game, action.power)) earn_ride(game, action.territory);
         }}};
const VerbEntry kGroundRiders{Verb::GroundRiders,
                              {.refuse = refuse_grounding,
                               .offer = offer_if_legal<refuse_grounding, Power::FremenBetrayal>,
                               .apply = ground}};

// ---- Placed and called worms

Refusal refuse_ground(const Game& /*game*/, const Window& /*window*/, const Action& action) {
  return is_sand(action.territory) ? kAllowed : "a worm appears only in sand";
}

const VerbEntry kPlaceWorm{
    Verb::PlaceWorm,
    {.refuse = refuse_ground,
     .offer =
         [](const Game&, const Window&, Offer& offer, Offers& offers) {
           offer.territories = sand();
           offers.push_back(offer);
         },
     .apply = [](Game& game, const Window&,
                 const Action& action) { attempt(game, action.seat, Power::FremenExtraWorms); },
     .resolve =
         [](Game& game, const Window&, const Action& action) {
           if (!cancelled(game, Power::FremenExtraWorms)) schedule_strike(game, action.territory);
         }}};

Refusal refuse_calling_now(const Table& table) {
  if (table.phase != Phase::SpiceBlow) return "a worm is called in Spice Blow";
  return table.turn == 1 && table.reads(Reading::FirstTurnCalledWormBarred)
             ? "no worm acts on turn 1"
             : kAllowed;
}

Refusal refuse_call(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_calling_now(game.table)) return why;
  if (const Refusal why = refuse_special(game, action, Faction::Fremen)) return why;
  return refuse_ground(game, window, action);
}

void offer_call(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (refuse_calling_now(game.table) != kAllowed || !offer_special(game, Faction::Fremen, offer))
    return;
  offer.territories = sand();
  offers.push_back(offer);
}

void call_worm(Game& game, const Window& window, const Action& action) {
  if (game.table.reads(Reading::CalledWormSandtroutYes) && sandtrout_stops_worm(game)) return;
  schedule_strike(game, action.territory);
  game.turn.blow.called = window.site == Site::Opening;
  if (!game.turn.blow.called) schedule_nexus(game);
}

const VerbEntry kCallWorm{Verb::CallWorm,
                          {.refuse = refuse_call,
                           .offer = offer_call,
                           .apply = [](Game& game, const Window&,
                                       const Action& action) { use_special(game, action.seat); },
                           .resolve = call_worm}};

// ---- Rides

Places mounts(const Table& table, Territory territory) {
  return locations_of(territory) - locations_in(table.storm);
}

Places ride_destinations(const Table& table, Territory from) {
  return (arrival_places(table, Faction::Fremen) & kBoard.locations) - locations_of(from);
}

Refusal refuse_ride(const Game& game, const Window& window, const Action& action) {
  const Table& table = game.table;
  if (action.troops.empty() ||
      !has_troops(table, action.seat, action.troops, mounts(table, window.territory))) {
    return "riders come from the worm's territory, outside the storm";
  }
  if (!is_printed_location(action.place) || territory_of(action.place) == window.territory) {
    return "a ride ends in another printed territory";
  }
  return refuse_arrival(table, action.seat, action.place);
}

void offer_ride(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.available = troops_at(game.table, Faction::Fremen, mounts(game.table, window.territory));
  if (offer.available.empty()) return;
  offer.counters = {1, total_of(offer.available).total()};
  offer.places = ride_destinations(game.table, window.territory);
  offers.push_back(offer);
}

void ride(Game& game, const Window& /*window*/, const Action& action) {
  shift(game.table, action.seat, action.troops, action.place);
  schedule_entry(game, action.seat, action.place, total_of(action.troops).total());
}

void open_ride(Game& game, const Window& about) {
  if (!has_fremen(game.table, about.territory) || is_active(game, Power::FremenBetrayal)) return;
  game.agenda.open({.site = Site::Ride, .subject = Faction::Fremen, .territory = about.territory});
}

const Routine kOpenRide{"worm.ride", open_ride};

void schedule_rides(Game& game, const Window& /*about*/) {
  for (const Territory from : game.turn.blow.rides)
    game.agenda.then(kOpenRide, {.territory = from});
  game.turn.blow.rides.clear();
}

const Routine kRides{"worm.rides", schedule_rides};
const VerbEntry kRide{Verb::Ride, {.refuse = refuse_ride, .offer = offer_ride, .apply = ride}};

}  // namespace

void schedule_strike(Game& game, Territory territory) {
  const Table& table = game.table;
  game.agenda.open_for(nexus_holders(table) | (table.seated & Factions{Faction::Fremen}),
                       {.site = Site::Worm, .territory = territory});
  if (has_fremen(table, territory)) attempt(game, Faction::Fremen, Power::FremenWorm);
  game.agenda.open({.site = Site::Devour, .territory = territory});
}

void schedule_nexus(Game& game) {
  game.turn.blow.nexus_held = true;
  game.agenda.open({.site = Site::Alliances});
  game.agenda.then(kRides);
}

}  // namespace truthsayer::engine
