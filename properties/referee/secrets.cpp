#include "properties/referee/secrets.hpp"

namespace truthsayer::properties {
namespace {

using model::Secret;

void hide_seat(Table& table, Faction owner, const Viewer& viewer) {
  Player& player = table[owner];
  if (!viewer.knows(Secret::Spice, owner)) player.spice = engine::kHidden;
  if (!viewer.knows(Secret::Pledge, owner)) table.pledges[owner] = 0;
  if (!viewer.knows(Secret::Hand, owner)) player.hand = {};
  if (!viewer.knows(Secret::Traitors, owner)) player.traitors &= table.shown_traitors;
  if (!viewer.knows(Secret::NexusCard, owner)) player.nexus = {};
  if (!viewer.knows(Secret::Dial, owner)) table.dials[owner] = 0;
  if (!viewer.knows(Secret::Glimpse, owner)) table.glimpses[owner] = {};
}

void hide_side(Side& side, const Viewer& viewer) {
  if (side.faction == Faction::None) return;
  if (!viewer.knows(Secret::Plan, side.faction)) side.plan = {};
  if (!viewer.knows(Secret::Disclosure, side.faction)) side.disclosure = {};
}

void hide_decks(Table& table) {
  table.treachery.top = {};
  table.treachery.deck = {};
  table.treachery.bottom = {};
  table.treachery.row = {};
  table.spice_cards.next = {};
  table.spice_cards.deck = {};
  table.traitors.deck = {};
  table.traitors.under = {};
  table.nexus = {};
}

void hide_terror(TerrorZones& terror) {
  terror.unlabelled = {};
  terror.supply = {};
  for (TerrorToken& token : terror.board) token.face = Terror::None;
}

}  // namespace

Table known_table(const Table& table, const Viewer& viewer) {
  Table known = table;
  for (const Faction owner : table.seated) hide_seat(known, owner, viewer);
  hide_side(known.battle.attacker, viewer);
  hide_side(known.battle.defender, viewer);
  if (!viewer.knows(Secret::Prediction)) known.prediction = {};
  if (!viewer.knows(Secret::Decks)) hide_decks(known);
  if (!viewer.knows(Secret::Lot)) known.treachery.lot = {};
  if (!viewer.knows(Secret::Inspected)) known.treachery.inspected = {};
  if (!viewer.knows(Secret::Cache)) known.treachery.cache = {};
  if (!viewer.knows(Secret::StormCard)) known.storm_card = 0;
  if (!viewer.knows(Secret::TerrorFaces)) hide_terror(known.terror);
  if (!viewer.knows(Secret::NoFieldTokens)) known.no_fields.supply = known.no_fields.placed = {};
  return known;
}

engine::Counts known_counts(const Table& table, const Viewer& viewer) {
  engine::Counts counts{.nexus_deck = table.nexus.deck.size(),
                        .nexus_discard = table.nexus.discard.size(),
                        .row = static_cast<int>(table.treachery.row.size()),
                        .cache = table.treachery.cache.size()};
  for (const Faction owner : table.seated) {
    counts.hands[owner] =
        viewer.knows(Secret::HandSize, owner) ? table[owner].hand.size() : engine::kHidden;
    counts.nexus_holders.assign(owner, !table[owner].nexus.empty());
  }
  return counts;
}

}  // namespace truthsayer::properties
