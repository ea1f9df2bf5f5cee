// Our engine's positions, receipts and views as trace snapshots.
#include <fmt/format.h>

#include "bridge/export/playback.hpp"
#include "engine/core/view.hpp"
#include "formats/narration.hpp"
#include "model/core/knowledge.hpp"
#include "model/homeworlds/population.hpp"
#include "properties/cases/run.hpp"

namespace truthsayer::bridge {
namespace {

void put(Zones& zones, const std::string& zone, const auto&... piles) {
  const auto put_pile = [&](const auto& pile) {
    for (const auto piece : pile) zones[zone].emplace_back(id_of(piece));
  };
  (put_pile(piles), ...);
}

void put_terror(Zones& zones, const TerrorZones& terror) {
  put(zones, "supply", terror.unlabelled);
  put(zones, "extortion", terror.extorting);
  put(zones, "removed", terror.removed);
  for (const TerrorToken& token : terror.supply)
    put(zones, "supply", Terrors{token.face}.without(Terror::None));
  for (const TerrorToken& token : terror.board)
    put(zones, fmt::format("board:{}", id_of(token.territory)),
        Terrors{token.face}.without(Terror::None));
}

// Empty zones are left out, and so are the secrets that a view's table leaves empty.
Decks cards_of(const Table& table) {
  Decks decks;
  const TreacheryZones& t = table.treachery;
  Zones& treachery = decks["treachery"];
  put(treachery, "deck", t.top, t.deck, t.bottom);
  put(treachery, "discard", t.discard);
  put(treachery, "removed", t.removed);
  put(treachery, "played", t.played);
  put(treachery, "inspected", t.inspected);
  put(treachery, "richese-cache", t.cache);
  put(treachery, "auction", t.lot, t.row);
  put(decks["nexus"], "deck", table.nexus.deck);
  put(decks["nexus"], "discard", table.nexus.discard);
  for (const Faction seat : table.seated) {
    put(treachery, hand_of(seat), table[seat].hand);
    put(decks["nexus"], hand_of(seat), table[seat].nexus);
  }
  put_terror(decks["terror"], table.terror);
  std::erase_if(decks, [](const auto& deck) { return deck.second.empty(); });
  return decks;
}

std::map<Faction, int> spice_of(const Table& table, bool is_view) {
  std::map<Faction, int> spice;
  for (const Faction seat : table.seated) {
    if (!is_view || table[seat].spice != engine::kHidden) spice[seat] = table[seat].spice;
  }
  return spice;
}

Snapshot position_of(const Table& table) {
  Snapshot snapshot{.turn = table.turn,
                    .phase = table.phase,
                    .spice = spice_of(table, false),
                    .cards = cards_of(table)};
  for (const Faction seat : table.seated) {
    for (const Place place : Places::all()) {
      const Forces pile = table[seat].forces[place];
      const std::string_view name =
          is_on_arrakis(place) ? id_of(territory_of(place)) : id_of(place);
      if (!pile.empty()) snapshot.forces[seat][std::string(name)] += {pile.normal, pile.elite};
    }
    if (table[seat].ally != Faction::None)
      snapshot.alliances.insert(std::minmax({seat, table[seat].ally}));
  }
  for (const World world : model::worlds_in_play(table))
    snapshot.worlds[world] = {!table.low_worlds.contains(world), table.occupiers[world]};
  return snapshot;
}

// A permit is dated by the snapshot that first has it.
Receipt permit_of(const TerrorToken& token, const Snapshot& now, const Snapshot& before) {
  Receipt fresh{.panel = Power::MoritaniCunning,
                .holder = Faction::Moritani,
                .turn = now.turn,
                .phase = now.phase,
                .token = std::string(id_of(token.face)),
                .place = std::string(id_of(token.territory))};
  for (const Receipt& old : before.receipts.value_or(std::vector<Receipt>{})) {
    if (old.token == fresh.token && old.place == fresh.place) return old;
  }
  return fresh;
}

std::vector<Receipt> receipts_of(const properties::Match& match, const Snapshot& now,
                                 const Snapshot& before) {
  std::vector<Receipt> receipts;
  for (const engine::Receipt& receipt : match.game().turn.receipts) {
    if (receipt.panel == Power::MoritaniCunning) continue;
    receipts.push_back({receipt.panel, receipt.holder, receipt.turn, receipt.phase,
                        receipt.lifetime == engine::Lifetime::Battle ? now.battle : ""});
  }
  for (const TerrorToken& token : match.table().terror.board) {
    if (match.referee().movement.permits.contains(token.face))
      receipts.push_back(permit_of(token, now, before));
  }
  return receipts;
}

SeatView view_of(const properties::Match& match, Faction seat) {
  const engine::View view = engine::view_of(match.game(), seat);
  SeatView shown{spice_of(view.table, true), cards_of(view.table)};
  if (seat != Faction::Richese &&
      may_know(match.referee(), match.window(), seat, model::Secret::Cache, Faction::None))
    shown.granted.insert("richese-cache");
  return shown;
}

}  // namespace

std::vector<Snapshot> snapshots_of(const properties::Case& script) {
  std::vector<Snapshot> snapshots;
  Snapshot last;
  int battles = 0;
  properties::Run run(script.setup);
  run.observe([&](const properties::Match& match, const Step& step, bool /*is_default*/) {
    const Table& table = match.table();
    if (table.phase == Phase::Setup) return;
    Snapshot now = position_of(table);
    if (table.battle.place != Place::None)
      now.battle = std::to_string(last.battle.empty() ? ++battles : battles);
    now.receipts = receipts_of(match, now, last);
    for (const Faction seat : table.seated) now.views[seat] = view_of(match, seat);
    if (now == last) return;
    last = now;
    now.step = static_cast<int>(snapshots.size());
    now.event = narrate(step);
    snapshots.push_back(std::move(now));
  });
  replay(run, script);
  return snapshots;
}

}  // namespace truthsayer::bridge
