// The `ship` window: judging a shipment, its responses, and carrying it out.
#include "engine/movement/shipment.hpp"

#include "engine/battle/battle.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/fares.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/movement/routes.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/storm.hpp"

namespace truthsayer::engine {
namespace {

// ---- Legality

Refusal refuse_source(const Table& table, const Action& action, Origin origin) {
  if (origin == Origin::Arrakis) {
    if (origin_of(action.troops) == territory_of(action.place)) {
      return "a shipment must leave its territory";
    }
    return refuse_departure(table, action.seat, action.troops);
  }
  const Places sources = origin == Origin::Reserves ? reserve_places(table, action.seat)
                                                    : Places{action.troops.front().from};
  if (!has_troops(table, action.seat, action.troops, sources)) {
    return "you do not have those forces in your reserves or on one foreign world";
  }
  for (const Detachment& part : action.troops) {
    if (part.from == action.place) return "those forces are there already";
  }
  return kAllowed;
}

Refusal refuse_shown_token(const Table& table, const Action& action) {
  if (action.shown_token == action.token || !table.no_fields.supply.contains(action.shown_token)) {
    return "Richese Cunning takes two No-Fields, neither of them the last one used";
  }
  const int paid = total_of(action.troops).total();
  if (paid > 0 && table.reads(Reading::MixedShipmentStockRefused) &&
      paid + number_on(action.shown_token) > reserves_of(table, action.seat).total()) {
    return "your reserves cannot fill both the No-Field and the paid forces";
  }
  return kAllowed;
}

Refusal refuse_hidden_token(const Game& game, const Action& action) {
  const Table& table = game.table;
  if (action.seat != Faction::Richese) return "only Richese ships a hidden No-Field";
  if (!no_field_is_free(table)) return "the No-Field that is out must be revealed first";
  if (!table.no_fields.supply.contains(action.token)) {
    return "a No-Field cannot be used twice running";
  }
  if (total_of(action.troops).total() > most_companions(table)) {
    return "forces travel with a No-Field only while Richese is high";
  }
  if (action.power == Power::RicheseCunning) return refuse_shown_token(table, action);
  return cancelled(game, Power::RicheseNoField) ? kStaysCancelled : kAllowed;
}

Refusal refuse_cargo(const Game& game, const Action& action, const Voyage& voyage) {
  const bool cunning = action.power == Power::RicheseCunning;
  if (cunning != (action.shown_token != NoField::None) ||
      (cunning && action.token == NoField::None)) {
    return "two No-Fields go together by Richese Cunning, and only so";
  }
  const int counters = total_of(action.troops).total();
  const bool secret_richese = action.power == Power::RicheseSecretAlly;
  if ((voyage.no_field || secret_richese) && voyage.origin != Origin::Reserves) {
    return "such a shipment comes from reserves";
  }
  if (action.token != NoField::None) return refuse_hidden_token(game, action);
  if (action.power == Power::RicheseAlly) {
    if (cancelled(game, Power::RicheseAlly)) return kStaysCancelled;
    const int reserves = reserves_of(game.table, action.seat).total();
    return counters == landed_by(game.movement.current.lent, reserves)
               ? kAllowed
               : "a lent No-Field lands its number of forces, or all that remain";
  }
  if (counters == 0) return "a shipment needs at least one force";
  return secret_richese && counters > kSecretRicheseForces
             ? "Richese Secret Ally carries at most 5 forces"
             : kAllowed;
}

Refusal refuse_homecoming(const Table& table, const Action& action, const Voyage& voyage) {
  if (!carriage_of(table, voyage, action.place).home) return kAllowed;
  if (!table.reads(Reading::ReturnToOccupiedBarred)) return kAllowed;
  const auto occupied = [&](bool elite) {
    return is_occupied(table, world_at(home_of(table, action.seat, elite)));
  };
  const Forces forces = total_of(action.troops);
  return (forces.normal > 0 && occupied(false)) || (forces.elite > 0 && occupied(true))
             ? "forces cannot return to an occupied Homeworld"
             : kAllowed;
}

int fare_due(const Game& game, const Action& action, const Voyage& voyage) {
  return fare_for(game, voyage, action.place, total_of(action.troops).total());
}

// All that must still hold at `resolve`, when any card has been spent.
Refusal refuse_voyage(const Game& game, const Action& action) {
  const Table& table = game.table;
  if (game.movement.current.shipment_over) return "you have had your shipment";
  if (reveals_placed_token(table, action)) return refuse_voyage(with_token_revealed(game), action);
  const Voyage voyage = voyage_of(game, action);
  if (const Refusal why = refuse_cargo(game, action, voyage)) return why;
  if (const Refusal why = refuse_source(table, action, voyage.origin)) return why;
  if (const Refusal why = refuse_destination(game, voyage, action.place)) return why;
  if (const Refusal why = refuse_homecoming(table, action, voyage)) return why;
  if (is_on_arrakis(action.place) &&
      forsworn_destinations(game, action.seat).contains(territory_of(action.place))) {
    return "you promised not to ship there";
  }
  return fare_due(game, action, voyage) > means_of(table, action.seat)
             ? "you cannot afford that shipment"
             : kAllowed;
}

Refusal refuse_means(const Game& game, const Action& action) {
  if (action.power == Power::None) return kAllowed;
  if (action.karama != Card::None) return "Karama does not combine with another way to ship";
  switch (action.power) {
    case Power::JunctionHigh:
      return passage_stands(game) ? kAllowed : "the Guild offers you no passage";
    case Power::RicheseAlly:
      return game.movement.current.lent != NoField::None && no_field_is_free(game.table) &&
                     allied(game.table, action.seat, Faction::Richese)
                 ? kAllowed
                 : "Richese has lent you no No-Field";
    case Power::RicheseCunning:
      if (cancelled(game, Power::RicheseCunning)) return kStaysCancelled;
      [[fallthrough]];
    case Power::GuildSecretAlly:
    case Power::RicheseSecretAlly:
      return refuse_panel(game.table, action, action.power);
    default:
      return "that power does not ship";
  }
}

Refusal refuse_ship(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_means(game, action)) return why;
  if (const Refusal why = refuse_voyage(game, action)) return why;
  if (action.aid > pledged_to(game.table, action.seat)) return kNotPledged;
  if (territory_of(action.place) != promised_destination(game, action.seat) &&
      promised_shipment(game, action.seat).verb != Verb::Pass) {
    return "you promised to ship elsewhere";
  }
  return kAllowed;
}

// ---- Responses

void schedule_income_responses(Game& game, const Carriage& carriage, int fare) {
  if (fare == 0 || !game.table.seats(Faction::Guild)) return;
  attempt(game, Faction::Guild, Power::GuildIncome,
          carriage.pays_guild ? Answers::Both : Answers::Betrayal);
}

void declare_ship(Game& game, const Window& /*window*/, const Action& action) {
  const Voyage voyage = voyage_of(game, action);
  const Carriage carriage = carriage_of(game.table, voyage, action.place);
  const int fare = fare_due(game, action, voyage);
  if (action.token != NoField::None && action.power != Power::RicheseCunning) {
    attempt(game, Faction::Richese, Power::RicheseNoField);
  }
  if (is_panel(action.power)) play_panel(game, action.seat, action.power);
  if (action.power == Power::RicheseAlly) attempt(game, Faction::Richese, action.power);
  if (carriage.guild_routes) attempt(game, Faction::Guild, Power::GuildRoutes);
  if (carriage.guild_rates) attempt(game, Faction::Guild, Power::GuildRates);
  if (carriage.guild_ally) attempt(game, Faction::Guild, Power::GuildAlly);
  if (in_storm(game.table, action.place)) attempt(game, Faction::Fremen, Power::FremenStormLosses);
  if (carriage.off_planet && action.seat != Faction::Guild && has_special(game, Faction::Guild)) {
    game.agenda.open({.site = Site::StopShipment, .subject = Faction::Guild});
  }
  schedule_income_responses(game, carriage, fare);
}

// ---- Carrying it out

// The fare is shared out as Junction stands before the forces travel.
void pay_fare(Game& game, const Action& action, const Carriage& carriage, int fare) {
  Table& table = game.table;
  const Faction seat = action.seat;
  const Payment payment = pay_with_aid(table, seat, fare, action.aid);
  if (betrayed(game, Power::GuildIncome)) {
    table[betrayer_of(game, Faction::Guild)].spice += fare;
    return;
  }
  if (!carriage.pays_guild) return;
  const FareShares shares =
      shares_of({.spice = allied(table, seat, Faction::Guild) ? payment.own : fare,
                 .cancelled = cancelled(game, Power::GuildIncome),
                 .junction_low = low_penalty_applies(table, World::Junction),
                 .junction_occupied = is_occupied(table, World::Junction)});
  table[Faction::Guild].spice += shares.guild;
  const Faction occupier = occupier_of(table, World::Junction);
  if (occupier == seat && table.reads(Reading::JunctionOwnFareKept)) return;
  if (cancelled(game, Power::GuildIncome) && table.reads(Reading::JunctionCancelledFareLost))
    return;
  if (shares.occupier > 0) table[occupier].spice += shares.occupier;
}

// Moves the cargo, and gives the counters that arrive.
Forces carry(Game& game, const Action& action, const Carriage& carriage) {
  Table& table = game.table;
  Forces landed = total_of(action.troops);
  if (carriage.home) {
    return_to_reserves(table, action.seat, action.troops);
  } else {
    shift(table, action.seat, action.troops, action.place);
  }
  if (action.power == Power::RicheseAlly) {
    ship_no_fields(table, NoField::None, game.movement.current.lent, action.place);
  } else if (action.token != NoField::None) {
    ship_no_fields(table, action.token, action.shown_token, action.place);
    landed += land_no_field(table, action.shown_token, action.place);
  }
  return landed;
}

void resolve_ship(Game& game, const Window& /*window*/, const Action& action) {
  if (action.power == Power::RicheseCunning && cancelled(game, Power::RicheseCunning)) return;
  if (refuse_voyage(game, action) != kAllowed) return;
  const Voyage voyage = voyage_of(game, action);
  const Carriage carriage = carriage_of(game.table, voyage, action.place);
  if (reveals_placed_token(game.table, action)) reveal_no_field(game.table);
  pay_fare(game, action, carriage, fare_due(game, action, voyage));
  const Forces landed = carry(game, action, carriage);
  game.movement.current.shipment_over = true;
  game.movement.current.lent = NoField::None;

  const bool lifts_off =
      is_world(action.place) && game.table.reads(Reading::HeighlinersFromArrakisYes);
  if (action.seat != Faction::Guild && (carriage.off_planet || lifts_off)) {
    trigger_tech(game, Tech::Heighliners);
  }
  if (in_storm(game.table, action.place) && !landed.empty()) {
    schedule_arrival_losses(game, action.place, landed);
  }
  const bool as_one =
      action.power == Power::RicheseSecretAlly && game.table.reads(Reading::RicheseAllyEntryOne);
  const int entering = as_one ? 1 : landed.total() + (action.token != NoField::None ? 1 : 0);
  if (carriage.off_planet) {
    schedule_landing(game, action.seat, action.place, entering);
  } else {
    schedule_entry(game, action.seat, action.place, entering);
  }
}

const VerbEntry kShip{Verb::Ship,
                      {.refuse = refuse_ship,
                       .offer = offer_shipments,
                       .apply = declare_ship,
                       .resolve = resolve_ship}};

const SiteEntry kShipWindow{
    Site::Ship,
    {.must = [](const Game& game, const Window&,
                Faction seat) { return promised_shipment(game, seat); },
     .closed = [](Game& game, const Window&) { game.movement.current.shipment_over = true; }}};

}  // namespace

Game with_token_revealed(Game game) {
  reveal_no_field(game.table);
  return game;
}

int most_companions(const Table& table) {
  if (!high_effect_applies(table, World::Richese)) return 0;
  if (table.reads(Reading::MixedShipmentThresholdBefore)) {
    return reserves_of(table, Faction::Richese).total();
  }
  return population(table, World::Richese) - card_of(World::Richese).high_from;
}

bool passage_stands(const Game& game) {
  return game.movement.current.passage != Option::None &&
         high_effect_applies(game.table, World::Junction);
}

Action promised_shipment(const Game& game, Faction seat) {
  const Territory promised = promised_destination(game, seat);
  if (promised == Territory::None || game.movement.current.second) return pass(seat);
  Action shipment{
      .verb = Verb::Ship, .seat = seat, .troops = first_of(reserve_troops(game.table, seat), 1)};
  for (const Place place : locations_of(promised)) {
    shipment.place = place;
    if (refuse_voyage(game, shipment) == kAllowed) return shipment;
  }
  return pass(seat);
}

}  // namespace truthsayer::engine
