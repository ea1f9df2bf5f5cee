// Which shipments are allowed, and where forces may arrive.
#pragma once

#include "model/homeworlds/population.hpp"

namespace truthsayer::model {

extern const Clause kStormBlock;
extern const Clause kMoveCapacity;
extern const Clause kShipCost;
extern const Clause kKaramaShip;
extern const Clause kFremenReinforce;
extern const Clause kGuildRoutes;
extern const Clause kGuildAlly;
extern const Clause kIxiansHms;
extern const Clause kRicheseAlly;
extern const Clause kTerrorAtomics;
extern const Clause kHomeworldTransport;
extern const Clause kAlliedWorld;
extern const Clause kJunctionHigh;
extern const Clause kRicheseHigh;
extern const Clause kGuildSecretAlly;
extern const Clause kRicheseCunning;
extern const Clause kRicheseSecretAlly;

// One end of a shipment. `Home` is the shipper's reserves, with or without Homeworlds.
#define TS_GROUNDS(X) \
  X(Home, "home") \
  X(Stronghold, "stronghold") \
  X(Wilds, "other-territory") \
  X(ForeignWorld, "foreign-world") \
  X(AlliedWorld, "allied-world")
TS_IDS(Ground, TS_GROUNDS)

// The card, panel or favour that a shipment is made with.
#define TS_TICKETS(X) \
  X(Ordinary, "ordinary") \
  X(Karama, "karama") \
  X(GuildSecretAlly, "guild-secret-ally") \
  X(RicheseSecretAlly, "richese-secret-ally") \
  X(RicheseCunning, "richese-cunning") \
  X(LentToken, "lent-no-field") \
  X(HalfPassage, "half-price-passage") \
  X(FullPassage, "full-price-passage")
TS_IDS(Ticket, TS_TICKETS)

// What is shipped, and between where: the part that the route and the fare both start from.
template <class D>
struct Voyage {
  One<D, Faction> faction{};
  One<D, Ticket> ticket{};
  One<D, Ground> from{};
  One<D, Ground> to{};
  Int<D> forces{};         // Physical counters; with a hidden token, its paid companions.
  Bool<D> token{};         // A hidden No-Field goes along.
  Bool<D> guild_ally{};    // The shipper is allied to the Guild.
  Bool<D> fremen_range{};  // The destination is within two territories of the Great Flat.
  Bool<D> fremen_anywhere{};
  Bool<D> garrison_needs_guild{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("ticket", ticket, Set<Ticket>::all());
    d.given("from", from, Set<Ground>::all().without(Ground::AlliedWorld));
    d.given("to", to, Set<Ground>::all());
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("token", token);
    d.given("guild_ally", guild_ally);
    d.given("fremen_range", fremen_range);
    d.reading(fremen_anywhere, Reading::RicheseAllyFremenAnywhere);
    d.reading(garrison_needs_guild, Reading::GarrisonToArrakisGuildRoute);
  }
  Bool<D> possible() const {
    const Bool<D> panel =
        by(Ticket::GuildSecretAlly) || by(Ticket::RicheseSecretAlly) || by(Ticket::RicheseCunning);
    return (forces > 0 || token || by(Ticket::LentToken)) &&
           implies(token, faction == Faction::Richese) &&
           implies(by(Ticket::RicheseCunning), token) && implies(fremen_range, to_arrakis()) &&
           implies(guild_ally, faction != Faction::Guild && !panel && !by(Ticket::LentToken)) &&
           implies(by(Ticket::GuildSecretAlly), faction != Faction::Guild) &&
           implies(by(Ticket::RicheseSecretAlly) || by(Ticket::LentToken),
                   faction != Faction::Richese);
  }

  Bool<D> by(Ticket kind) const { return ticket == kind; }
  Bool<D> by_passage() const { return by(Ticket::HalfPassage) || by(Ticket::FullPassage); }
  Bool<D> from_arrakis() const { return from == Ground::Stronghold || from == Ground::Wilds; }
  Bool<D> to_arrakis() const { return to == Ground::Stronghold || to == Ground::Wilds; }
  Bool<D> crosses() const {
    return to_arrakis() and
           (from_arrakis() or (from == Ground::ForeignWorld and garrison_needs_guild));
  }
  Bool<D> returns() const { return from != Ground::Home && to == Ground::Home; }
  Bool<D> needs_guild_route() const { return from_arrakis() or crosses() or returns(); }
  Bool<D> fremen_from_home() const {
    return faction == Faction::Fremen && from == Ground::Home && to_arrakis();
  }
  Bool<D> fremen_go_far() const {
    return fremen_from_home() and guild_ally and not fremen_range and not by_passage();
  }
  Bool<D> fremen_smuggled() const {
    return fremen_from_home() and by(Ticket::RicheseSecretAlly) and fremen_anywhere;
  }
  // The Fremen's own way of arriving, which a hired route replaces.
  Bool<D> reinforces() const {
    return fremen_from_home() and not by(Ticket::GuildSecretAlly) and not by_passage() and
           not fremen_go_far() and not fremen_smuggled();
  }
  Bool<D> off_planet() const { return !from_arrakis() && !fremen_from_home(); }
};

template <class D>
struct RoutePermit {
  Voyage<D> voyage;
  WorldFacts<D> junction;  // Its card is in play only when the Guild is seated.
  Bool<D> module{};        // The Homeworlds module is in use.
  Bool<D> cancelled{};     // guild.routes for the Guild, guild.ally for its ally.
  Bool<D> secret_ally_stays{};
  Bool<D> token_stays_on_arrakis{};
  Bool<D> passage_links_own_worlds{};
  Bool<D> allowed{};

  void describe(auto& d) {
    voyage.describe(d);
    junction.describe(d, "population", "occupied", "junction_in_play");
    d.given("homeworlds", module);
    d.given("cancelled", cancelled);
    d.reading(secret_ally_stays, Reading::GuildAllyReturnBarred);
    d.reading(token_stays_on_arrakis, Reading::NoFieldOnWorldBarred);
    d.reading(passage_links_own_worlds, Reading::PassageBetweenOwnWorldsAllowed);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const {
    const Bool<D> uses_world = voyage.from == Ground::ForeignWorld ||
                               voyage.to == Ground::ForeignWorld ||
                               voyage.to == Ground::AlliedWorld;
    return voyage.possible() && junction.possible() &&
           implies(uses_world || junction.homeworlds, module) &&
           implies(voyage.by(Ticket::GuildSecretAlly), !junction.homeworlds) &&
           implies(cancelled, voyage.faction == Faction::Guild || voyage.guild_ally);
  }
};
extern const Rule<RoutePermit> kRoutePermit;

// A hidden No-Field, with any companions and, by Richese Cunning, a second token that is shown.
template <class D>
struct TokenShipment {
  WorldFacts<D> home;
  Int<D> reserves{};
  Int<D> forces{};
  Bool<D> cunning{};
  Int<D> shown{};    // The number on the second token.
  Bool<D> placed{};  // A token is on the board already.
  Bool<D> cancelled{};
  Bool<D> high_after_too{};
  Bool<D> short_stock_refused{};
  Bool<D> cunning_reveals{};
  Bool<D> allowed{};
  Int<D> landed{};  // By the shown token.
  Bool<D> reveals_placed{};

  void describe(auto& d) {
    home.describe(d);
    d.given("reserves", reserves, 0, kCountersPerFaction);
    d.given("forces", forces, 0, kCountersPerFaction);
    d.given("cunning", cunning);
    d.given("shown", shown, 0, 5);
    d.given("placed", placed);
    d.given("cancelled", cancelled);
    d.reading(high_after_too, Reading::MixedShipmentThresholdAfter);
    d.reading(short_stock_refused, Reading::MixedShipmentStockRefused);
    d.reading(cunning_reveals, Reading::RicheseCunningPlacedRevealed);
    d.result("allowed", allowed, Stake::Forces);
    d.result("landed", landed, Stake::Forces);
    d.result("reveals_placed", reveals_placed, Stake::Forces);
  }
  Bool<D> possible() const {
    return home.possible() && forces <= reserves &&
           (shown == 0 || (cunning && (shown == 3 || shown == 5))) &&
           implies(home.homeworlds,
                   home.population == reserves || (placed && home.population + 1 == reserves));
  }
  Bool<D> may_mix() const {
    WorldFacts<D> after = home;
    after.population = home.population - forces;
    return home.high_effect(World::Richese) &&
           implies(high_after_too, after.high_effect(World::Richese));
  }
};
extern const Rule<TokenShipment> kTokenShipment;

// Whether a shipment counts as a use of the Heighliners.
template <class D>
struct Liftoff {
  Voyage<D> voyage;
  Bool<D> homeworlds{};
  Bool<D> only_off_planet{};
  Bool<D> triggers{};

  void describe(auto& d) {
    voyage.describe(d);
    d.given("homeworlds", homeworlds);
    d.reading(only_off_planet, Reading::HeighlinersFromArrakisNo);
    d.result("triggers", triggers, Stake::Spice);
  }
  Bool<D> possible() const {
    return voyage.possible() && voyage.to != Ground::AlliedWorld &&
           implies(voyage.from == Ground::ForeignWorld || voyage.to == Ground::ForeignWorld,
                   homeworlds);
  }
};
extern const Rule<Liftoff> kLiftoff;

template <class D>
struct Landfall {
  One<D, Faction> faction{};
  Bool<D> advanced{};
  Bool<D> shipped{};
  Bool<D> reinforcement{};  // Of the Fremen.
  Bool<D> sneak_attack{};
  Bool<D> accompanying{};
  Bool<D> advisors{};  // The forces will be advisors there.
  Bool<D> storm{};
  Bool<D> full{};  // A stronghold with fighters of two other factions.
  Bool<D> hms{};
  Bool<D> atomics{};
  Bool<D> cancelled{};  // fremen.storm.losses.
  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("advanced", advanced);
    d.given("shipped", shipped);
    d.given("reinforcement", reinforcement);
    d.given("sneak_attack", sneak_attack);
    d.given("accompanying", accompanying);
    d.given("advisors", advisors);
    d.given("storm", storm);
    d.given("full", full);
    d.given("hms", hms);
    d.given("atomics", atomics);
    d.given("cancelled", cancelled);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const {
    return implies(reinforcement, shipped && faction == Faction::Fremen) &&
           implies(sneak_attack, shipped && faction == Faction::Moritani) &&
           implies(accompanying, shipped && faction == Faction::BeneGesserit) &&
           implies(advisors, advanced && faction == Faction::BeneGesserit) &&
           implies(cancelled, reinforcement && advanced);
  }
};
extern const Rule<Landfall> kLandfall;

// The facts of the board for an ordinary arrival at this location.
Landfall<Plain> landfall_at(const State& state, Faction faction, Place place, bool shipped);
Objection may_land(const State& state, const Landfall<Plain>& facts);

}  // namespace truthsayer::model
