// Where each zone lies in a table, behind one way of asking for and changing what it holds.
#pragma once

#include "model/ledger/ledger.hpp"

namespace truthsayer::model {

// Calls use(zone) with the set or list that a zone of Treachery cards is.
void with_zone(Table& table, Zone<CardAt> zone, const auto& use) {
  TreacheryZones& cards = table.treachery;
  switch (zone.kind) {
    case CardAt::Hand:
      return use(table[zone.seat].hand);
    case CardAt::Top:
      return use(cards.top);
    case CardAt::Deck:
      return use(cards.deck);
    case CardAt::Bottom:
      return use(cards.bottom);
    case CardAt::Discard:
      return use(cards.discard);
    case CardAt::Removed:
      return use(cards.removed);
    case CardAt::Played:
      return use(cards.played);
    case CardAt::Inspected:
      return use(cards.inspected);
    case CardAt::Cache:
      return use(cards.cache);
    case CardAt::Row:
      return use(cards.row);
    case CardAt::Lot:
      return use(cards.lot);
  }
}

// Picks from zones that are listed in the order of their enumeration.
template <class Kind, class T>
T& nth_zone(Kind kind, std::initializer_list<T*> zones) {
  return *zones.begin()[static_cast<std::size_t>(kind)];
}

inline SpiceCards& zone_in(Table& table, SpiceCardAt at) {
  SpiceZones& z = table.spice_cards;
  return nth_zone(at, {&z.next, &z.deck, &z.pile_a, &z.pile_b, &z.aside});
}

inline Leaders& zone_in(Table& table, Zone<TraitorAt> at) {
  TraitorZones& z = table.traitors;
  return nth_zone(at.kind, {&table[at.seat].traitors, &z.deck, &z.under, &z.aside});
}

inline Leaders& zone_in(Table& table, Zone<LeaderAt> at) {
  return nth_zone(at.kind, {&table[at.seat].leaders, &table.leaders.tanks, &table.leaders.aside});
}

inline NoFields& zone_in(Table& table, NoFieldAt at) {
  NoFieldZones& z = table.no_fields;
  return nth_zone(at, {&z.supply, &z.placed, &z.spent});
}

// The next two give null for the zones that also record a label or a territory.
inline Terrors* plain_zone_in(Table& table, TerrorAt at) {
  TerrorZones& z = table.terror;
  return std::array<Terrors*, 5>{&z.unlabelled, nullptr, nullptr, &z.extorting,
                                 &z.removed}[static_cast<std::size_t>(at)];
}

inline Factions* plain_zone_in(Table& table, AmbassadorAt at) {
  AmbassadorZones& z = table.ambassadors;
  return std::array<Factions*, 5>{&z.pool, &z.supply, nullptr, &z.triggered,
                                  &z.removed}[static_cast<std::size_t>(at)];
}

}  // namespace truthsayer::model
