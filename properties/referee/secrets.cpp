#include "properties/referee/secrets.hpp"

#include "model/turn/sight.hpp"

namespace truthsayer::properties {
namespace {

using model::Secret;

void hide_seat(Table& table, Faction owner, const Viewer& viewer) {
  Player& player = table[owner];
  if (!viewer.knows(Secret::Spice, owner)) player.spice = engine::kHidden;
  if (!viewer.knows(Secret::Pledge, owner)) table.pledges[owner] = 0;
  if (!viewer.knows(Secret::Hand, owner)) player.hand = {};
  if (!viewer.knows(Secret::Traitors, owner)) player.traitors &= table.shown_traitors;
  player.nexus =
      model::faces_seen(player.nexus, viewer.knows(Secret::NexusCard, owner), table.setup.rulings);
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

void hide_terror(TerrorZones& terror, bool known, const Rulings& rulings) {
  terror.unlabelled = model::faces_seen(terror.unlabelled, known, rulings);
  if (!known) terror.supply = {};
  for (TerrorToken& token : terror.board)
    token.face = model::faces_seen(Terrors{token.face}, known, rulings).first();
}

void hide_no_fields(NoFieldZones& tokens, bool known, const Rulings& rulings) {
  tokens.supply = model::faces_seen(tokens.supply, known, rulings);
  tokens.placed = model::faces_seen(tokens.placed, known, rulings);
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
  hide_terror(known.terror, viewer.knows(Secret::TerrorFaces), table.setup.rulings);
  hide_no_fields(known.no_fields, viewer.knows(Secret::NoFieldTokens), table.setup.rulings);
  return known;
}

engine::Counts known_counts(const Table& table, const Viewer& viewer) {
  const auto cards_seen = [&](Factions zone) {
    return model::sight_of(zone, false, table.setup.rulings).seen_pieces;
  };
  engine::Counts counts{.nexus_deck = cards_seen(table.nexus.deck),
                        .nexus_discard = cards_seen(table.nexus.discard),
                        .row = static_cast<int>(table.treachery.row.size()),
                        .cache = table.treachery.cache.size()};
  for (const Faction owner : table.seated) {
    counts.hands[owner] =
        viewer.knows(Secret::HandSize, owner) ? table[owner].hand.size() : engine::kHidden;
    counts.nexus_holders.assign(owner, cards_seen(table[owner].nexus) > 0);
  }
  return counts;
}

}  // namespace truthsayer::properties
