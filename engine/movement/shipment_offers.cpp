// The shipments on offer: one offer for each means, source and class of fare.
#include "engine/battle/battle.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/movement/paths.hpp"
#include "engine/movement/routes.hpp"
#include "engine/movement/shipment.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

// Within each of these a counter costs the same, for any one voyage.
using FareClasses = std::array<Places, 6>;

FareClasses fare_classes(const Table& table, Faction seat) {
  constexpr Places kStrongholds{Place::Arrakeen,   Place::Carthag,     Place::HabbanyaSietch,
                                Place::SietchTabr, Place::TueksSietch, Place::Hms};
  const Places home{home_of(table, seat)};
  const Places elsewhere = kBoard.locations - kStrongholds;
  const Places near = seat == Faction::Fremen ? reinforcement_range() : Places{};
  return {kStrongholds & near,
          elsewhere & near,
          kStrongholds - near,
          elsewhere - near,
          home,
          Places::all() - kBoard.locations - kStrongholds - home};
}

class Shipments {
 public:
  Shipments(const Game& game, Faction seat, Offers& offers)
      : game_(game), table_(game.table), seat_(seat), offers_(offers) {
    if (promised_shipment(game, seat).verb != Verb::Pass) {
      permitted_ = locations_of(promised_destination(game, seat));
    }
    for (const Territory territory : forsworn_destinations(game, seat)) {
      permitted_ -= locations_of(territory);
    }
  }

  // Forces from every source, and Richese's hidden token, by the means that `offer` names.
  void add_every_cargo(const Offer& offer) {
    add_reserves(offer, {1, kCountersPerFaction});
    add_territories(offer);
    if (table_.uses(Module::Homeworlds)) add_garrisons(offer);
    if (seat_ == Faction::Richese && !cancelled(game_, Power::RicheseNoField)) add_token(offer);
  }

  void add_reserves(Offer offer, Range counters) {
    offer.available = reserve_troops(table_, seat_);
    offer.counters = {counters.least, lesser_of(counters.most, total_of(offer.available).total())};
    const Voyage voyage = voyage_for(offer, Origin::Reserves);
    const Places destinations = destinations_of(game_, voyage);
    const Places own = reserve_places(table_, seat_);
    add(offer, voyage, destinations - own);
    for (const Place world : destinations& own)
      add_source(offer, voyage, own.without(world), {world});
  }

  void add_token(Offer offer) {
    if (!no_field_is_free(table_) || table_.no_fields.supply.empty()) return;
    offer.tokens = table_.no_fields.supply;
    add_reserves(offer, {0, most_companions(table_)});
  }

 private:
  Voyage voyage_for(const Offer& offer, Origin origin) const {
    return {.seat = seat_,
            .origin = origin,
            .power = offer.fixed.power,
            .karama = !offer.karamas.empty() || is_sponsored(game_, offer.fixed.power),
            .no_field = !offer.tokens.empty() || offer.fixed.power == Power::RicheseAlly};
  }

  void add_territories(const Offer& offer) {
    const Voyage voyage = voyage_for(offer, Origin::Arrakis);
    const Places destinations = destinations_of(game_, voyage);
    if (destinations.empty()) return;
    for (const Territory territory : territories_held(table_, seat_)) {
      const Places origin = locations_of(territory);
      add_source(offer, voyage, origin - storm_blocked(table_), destinations - origin);
    }
  }

  void add_garrisons(const Offer& offer) {
    const Voyage voyage = voyage_for(offer, Origin::ForeignWorld);
    for (const World world : worlds_in_play(table_) - worlds_of(table_, seat_)) {
      const Place origin = place_of(world);
      if (table_[seat_].forces[origin].empty()) continue;
      add_source(offer, voyage, {origin}, destinations_of(game_, voyage).without(origin));
    }
  }

  void add_source(Offer offer, const Voyage& voyage, Places source, Places destinations) {
    offer.available = troops_at(table_, seat_, source);
    offer.counters = {1, total_of(offer.available).total()};
    add(offer, voyage, destinations);
  }

  // Splits the destinations by fare, so that each offer stops at what the seat can afford.
  void add(const Offer& offer, const Voyage& voyage, Places destinations) {
    const int means = means_of(table_, seat_);
    for (const Places& fare_class : fare_classes(table_, seat_)) {
      const Places places = destinations & fare_class & permitted_;
      if (places.empty()) continue;
      int most = offer.counters.most;
      while (most >= offer.counters.least &&
             fare_for(game_, voyage, places.first(), most) > means) {
        --most;
      }
      if (most < offer.counters.least) continue;
      Offer& added = offers_.emplace_back(offer);
      added.places = places;
      added.counters.most = most;
      if (most == 0) added.available.clear();
    }
  }

  const Game& game_;
  const Table& table_;
  Faction seat_;
  Offers& offers_;
  Places permitted_ = Places::all();  // By its Truthtrance answers.
};

Offer by(Offer offer, Power power) {
  offer.fixed.power = power;
  return offer;
}

void add_richese_means(const Game& game, const Offer& offer, Shipments& shipments, Offers& offers) {
  const Table& table = game.table;
  const Faction seat = offer.fixed.seat;
  if (may_play(table, seat, Power::RicheseSecretAlly)) {
    shipments.add_reserves(by(offer, Power::RicheseSecretAlly), {1, kSecretRicheseForces});
  }
  if (may_play(table, seat, Power::RicheseCunning) && table.no_fields.supply.size() > 1) {
    Offer pair = by(offer, Power::RicheseCunning);
    pair.shown_tokens = table.no_fields.supply;
    if (reveals_placed_token(table, pair.fixed)) {
      const Game revealed = with_token_revealed(game);
      Shipments(revealed, seat, offers).add_token(pair);
    } else {
      shipments.add_token(pair);
    }
  }
  const NoField lent = game.movement.current.lent;
  if (lent != NoField::None && allied(table, seat, Faction::Richese) &&
      !cancelled(game, Power::RicheseAlly)) {
    const int landing = landed_by(lent, reserves_of(table, seat).total());
    shipments.add_reserves(by(offer, Power::RicheseAlly), {landing, landing});
  }
}

}  // namespace

void offer_shipments(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (game.movement.current.shipment_over) return;
  const Faction seat = offer.fixed.seat;
  offer.aid = {0, pledged_to(game.table, seat)};
  Shipments shipments(game, seat, offers);
  shipments.add_every_cargo(offer);
  if (passage_stands(game)) shipments.add_every_cargo(by(offer, Power::JunctionHigh));
  if (may_play(game.table, seat, Power::GuildSecretAlly)) {
    shipments.add_every_cargo(by(offer, Power::GuildSecretAlly));
  }
  add_richese_means(game, offer, shipments, offers);
  offer.karamas = playable_karamas(game, seat);
  if (!offer.karamas.empty()) shipments.add_every_cargo(offer);
}

}  // namespace truthsayer::engine
