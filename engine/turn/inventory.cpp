// Counts every piece of a loaded position against those that its set-up starts with.
#include "engine/homeworlds/population.hpp"
#include "engine/turn/setup.hpp"
#include "engine/turn/validation.hpp"

namespace truthsayer::engine {
namespace {

// The pieces of one kind, and whether any was met twice.
template <Id E>
struct Tally {
  Set<E> seen;
  bool doubled = false;

  void add(Set<E> zone) {
    doubled = doubled || seen.meets(zone);
    seen |= zone;
  }
  template <std::size_t Capacity>
  void add_each(const List<E, Capacity>& pile) {
    for (const E piece : pile) add({piece});
  }
  bool operator==(const Tally&) const = default;
};

Tally<Card> treachery_cards(const Table& table) {
  const TreacheryZones& zones = table.treachery;
  Tally<Card> tally;
  for (const Cards zone : {zones.deck, zones.discard, zones.removed, zones.played, zones.inspected,
                           zones.cache, zones.lot}) {
    tally.add(zone);
  }
  tally.add_each(zones.top);
  tally.add_each(zones.bottom);
  tally.add_each(zones.row);
  for (const Faction seat : table.seated) tally.add(table[seat].hand);
  return tally;
}

// For a kind of piece that lies in these zones or with a player.
template <Id E>
Tally<E> count(const Table& table, std::initializer_list<Set<E>> zones,
               Set<E> Player::*held = nullptr) {
  Tally<E> tally;
  for (const Set<E> zone : zones) tally.add(zone);
  if (held == nullptr) return tally;
  for (const Faction seat : table.seated) tally.add(table[seat].*held);
  return tally;
}

Tally<SpiceCard> spice_cards(const Table& table) {
  const SpiceZones& zones = table.spice_cards;
  return count(table, {zones.next, zones.deck, zones.pile_a, zones.pile_b, zones.aside});
}

Tally<Leader> traitor_cards(const Table& table) {
  return count(table, {table.traitors.deck, table.traitors.under, table.traitors.aside},
               &Player::traitors);
}

Tally<Leader> leader_discs(const Table& table) {
  return count(table, {table.leaders.tanks, table.leaders.aside}, &Player::leaders);
}

Tally<Faction> nexus_cards(const Table& table) {
  return count(table, {table.nexus.deck, table.nexus.discard}, &Player::nexus);
}

Tally<Tech> tech_tokens(const Table& table) {
  return count(table, {table.undealt_techs}, &Player::techs);
}

Tally<NoField> no_field_tokens(const Table& table) {
  return count(table, {table.no_fields.supply, table.no_fields.placed, table.no_fields.spent});
}

Tally<Terror> terror_tokens(const Table& table) {
  const TerrorZones& zones = table.terror;
  Tally<Terror> tally = count(table, {zones.unlabelled, zones.extorting, zones.removed});
  for (const TerrorToken& token : zones.supply) tally.add({token.face});
  for (const TerrorToken& token : zones.board) tally.add({token.face});
  return tally;
}

Tally<Faction> ambassadors(const Table& table) {
  const AmbassadorZones& zones = table.ambassadors;
  const Factions placed =
      Factions::all().where([&](Faction token) { return zones.board[token] != Territory::None; });
  return count(table, {zones.pool, zones.supply, placed, zones.triggered, zones.removed});
}

Places places_in_use(const Table& table) {
  Places places = kBoard.locations.with(Place::Tanks);
  places.assign(Place::Hms, table.seats(Faction::Ixians));
  places.assign(Place::Reserves, !table.uses(Module::Homeworlds));
  for (const World world : worlds_in_play(table)) places.insert(place_of(world));
  return places;
}

bool same_counters(const Player& player, const Player& at_start, Places in_use) {
  int normal = 0;
  int elite = 0;
  for (const Place place : Places::all().with(Place::None)) {
    const Forces forces = player.forces[place];
    if (!forces.covers({}) || (!forces.empty() && !in_use.contains(place))) return false;
    normal += forces.normal - at_start.forces[place].normal;
    elite += forces.elite - at_start.forces[place].elite;
  }
  return normal == 0 && elite == 0;
}

Refusal check_counters(const Table& table, const Table& start) {
  const Places in_use = places_in_use(table);
  for (const Faction seat : Factions::all().with(Faction::None) - table.seated) {
    if (table[seat] != Player{}) return "a faction without a seat has pieces";
  }
  for (const Faction seat : table.seated) {
    if (!same_counters(table[seat], start[seat], in_use))
      return "a faction's counters do not add up";
  }
  return kAllowed;
}

}  // namespace

Refusal check_inventory(const Table& table) {
  const Table start = opening_position(table.setup);
  const auto differ = [&](const auto& tally) { return tally(table) != tally(start); };
  if (differ(treachery_cards)) return "a Treachery card is missing, doubled or foreign";
  if (differ(spice_cards)) return "a Spice card is missing, doubled or foreign";
  if (differ(traitor_cards)) return "a Traitor card is missing, doubled or foreign";
  if (differ(nexus_cards)) return "a Nexus card is missing, doubled or foreign";
  if (differ(leader_discs)) return "a leader is missing, doubled or foreign";
  if (differ(tech_tokens)) return "a Tech Token is missing, doubled or foreign";
  if (differ(no_field_tokens)) return "a No-Field token is missing, doubled or foreign";
  if (differ(terror_tokens)) return "a Terror token is missing, doubled or foreign";
  if (differ(ambassadors)) return "an Ambassador is missing, doubled or foreign";
  return check_counters(table, start);
}

}  // namespace truthsayer::engine
