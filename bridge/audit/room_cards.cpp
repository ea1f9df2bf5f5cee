// The custody of Treachery cards, Nexus cards and Terror tokens in a saved game.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bridge/audit/room.hpp"
#include "bridge/dune_ids.hpp"
#include "components/board.hpp"

namespace truthsayer::bridge {
namespace {

#define TS_TERROR_STATUSES(X) \
  X(Available, "available") \
  X(Placed, "placed") \
  X(Removed, "removed") \
  X(Extortion, "extortion")
TS_IDS(TerrorStatus, TS_TERROR_STATUSES)

std::string card_id(const Field& card) {
  return folded(card.json().is_string() ? card.text() : card["id"].text());
}

// The entries before the current lot are stale copies, and so is a lot that has just been sold.
std::vector<Field> unsold_lots(const Field& game) {
  std::vector<Field> lots = items_at(game, {"auction", "cards"});
  if (lots.empty()) return lots;
  const bool sold = text_at(game, {"currentAuctionSale", "origin"}) == "normal";
  const std::ptrdiff_t stale = game["auction"]["index"].integer(0, kLargestCount) + (sold ? 1 : 0);
  lots.erase(lots.begin(), lots.begin() + std::min(stale, std::ssize(lots)));
  return lots;
}

Zones treachery_zones(const Room& room) {
  Zones zones;
  const auto add = [&](const std::string& zone, const std::vector<Field>& cards) {
    for (const Field& card : cards) zones[zone].push_back(card_id(card));
  };
  const Field& game = room.game;
  for (const Field& player : game["players"].items())
    add(hand_of(room.faction_at(player["id"].text())), items_at(player, {"hand"}));
  for (const char* zone :
       {"deck", "discard", "removedTreachery", "richeseCache", "richeseRemoved", "ixSetupCards"}) {
    add(zone, items_at(game, {zone}));
  }
  add("ixAuction", items_at(game, {"ixAuction", "cards"}));
  add("auction", unsold_lots(game));
  if (const auto card = dig(game, {"ornithopter", "card"})) add("ornithopter", {*card});
  return zones;
}

bool has_expansion(const Field& game, std::string_view name) {
  return std::ranges::any_of(items_at(game, {"expansions"}),
                             [&](const Field& field) { return folded(field.text()) == name; });
}

Stock with_prefix(const Zones& zones, std::string_view prefix) {
  Stock found;
  for (const auto& [zone, cards] : zones) {
    for (const std::string& card : cards) {
      if (card.starts_with(prefix)) found.insert(card);
    }
  }
  return found;
}

// The expansions' cards are known by their prefix and their number.
void add_family(const Room& room, const Audit& audit, std::string_view prefix, Cards ours,
                Stock& stock) {
  Stock found = with_prefix(room.snapshot.cards.at("treachery"), prefix);
  if (std::ssize(found) != ours.size() && (room.complete() || !found.empty())) {
    audit.findings.violate(
        Invariant::CardCustody,
        fmt::format("the game has {} different '{}' Treachery cards, and needs {}", found.size(),
                    prefix, ours.size()));
  }
  stock.merge(found);
}

// Ours for an id that we know, so that the checks and the messages use one spelling.
std::string nexus_card_id(const Field& field) {
  const Faction card = dune_faction(field.text());
  return card == Faction::None ? field.text() : std::string(id_of(card));
}

template <Id E>
Stock all_ids() {
  return {ids_of(E::None).begin(), ids_of(E::None).end()};
}

void note_draw_phase(const Room& room, Findings& findings) {
  const auto phase = dig(room.game, {"nexusCards", "phase"});
  if (!phase || text_at(*phase, {"stage"}) != "drawing") return;
  const auto occurred = phase->find("occurred");
  if (room.snapshot.phase != Phase::SpiceBlow || (occurred && !occurred->boolean()) ||
      room.snapshot.alliances.empty()) {
    findings.note(NoteKind::Odd, "draw-phase",
                  "Nexus cards are being drawn, and not at the end of a Nexus with an alliance");
  }
}

std::string terror_zone(const Field& token, Findings& findings) {
  const auto status = token["status"].id<TerrorStatus>("status");
  const std::string location = text_at(token, {"location"});
  const Territory territory = dune_territory(location);
  const bool placed = status == TerrorStatus::Placed;
  if (placed ? territory == Territory::None : !location.empty()) {
    findings.violate(
        Invariant::CardCustody,
        fmt::format("the Terror token {} is {} and has {}", token["kind"].text(), id_of(status),
                    placed ? fmt::format("no territory of Arrakis ('{}')", location)
                           : fmt::format("the location '{}'", location)));
  }
  if (placed)
    return territory == Territory::None ? "board" : fmt::format("board:{}", id_of(territory));
  return std::string(status == TerrorStatus::Available ? "supply" : id_of(status));
}

}  // namespace

void audit_treachery(Room& room, const Audit& audit) {
  const Zones& zones = room.snapshot.cards["treachery"] = treachery_zones(room);
  if (zones.empty() && !room.complete()) {
    return audit.findings.note(NoteKind::Unchecked, "undealt", "no Treachery card is dealt yet");
  }
  Stock stock;
  for (int number = 0; number < kBaseCards.size(); ++number)
    stock.insert(fmt::format("treachery-{}", number));
  if (has_expansion(room.game, "ix")) {
    add_family(room, audit, "ix-", kIxCards, stock);
  } else if (has_expansion(room.game, "choam")) {
    stock.insert({"ix-poison-tooth", "ix-artillery"});
  }
  if (room.roster.seats.contains(Faction::Richese))
    add_family(room, audit, "richese-", kRicheseCards, stock);
  if (const auto ecaz = room.game.find("ecazTreachery"); ecaz && ecaz->boolean())
    add_family(room, audit, "ecaz-", kEcazCards, stock);
  check_deck(audit, "treachery", stock);
}

void audit_nexus_cards(Room& room, const Audit& audit) {
  if (!room.game.find("nexusCards")) return;
  const auto cards = dig(room.game, {"nexusCards", "cards"});
  if (!cards && !room.complete()) return;
  room.roster.modules.insert(Module::Nexus);
  if (!cards) {
    return audit.findings.violate(Invariant::CardCustody, "the game uses Nexus cards and has none");
  }
  Zones& zones = room.snapshot.cards["nexus"];
  for (const char* zone : {"deck", "discard"}) {
    for (const Field& card : items_at(*cards, {zone})) zones[zone].push_back(nexus_card_id(card));
  }
  for (const auto& [seat, hand] : entries_at(*cards, {"hands"})) {
    if (hand.is_null()) continue;
    const Faction holder = room.faction_at(seat);
    for (const Field& card : hand.json().is_array() ? hand.items() : std::vector{hand})
      zones[holder == Faction::None ? fmt::format("hand:'{}'", seat) : hand_of(holder)].push_back(
          nexus_card_id(card));
  }
  check_deck(audit, "nexus", all_ids<Faction>());
  note_draw_phase(room, audit.findings);
}

void audit_terror(Room& room, const Audit& audit) {
  const auto terror = room.game.find("moritaniTerror");
  const bool seated = room.roster.seats.contains(Faction::Moritani);
  if (!terror) {
    if (seated && room.complete())
      audit.findings.note(NoteKind::Unchecked, "no-terror",
                          "Moritani is seated, and the save has no Terror tokens");
    return;
  }
  if (!seated)
    audit.findings.note(NoteKind::Odd, "stray-terror",
                        "there are Terror tokens, and Moritani is not seated");
  Zones& zones = room.snapshot.cards["terror"];
  Stock ids;
  for (const Field& token : items_at(*terror, {"tokens"})) {
    const Terror kind = dune_terror(token["kind"].text());
    zones[terror_zone(token, audit.findings)].push_back(
        kind == Terror::None ? token["kind"].text() : std::string(id_of(kind)));
    if (!ids.insert(token["id"].text()).second) {
      audit.findings.violate(Invariant::CardCustody,
                             fmt::format("two Terror tokens have the id '{}'", token["id"].text()));
    }
    if (kind != Terror::Extortion &&
        token["status"].id<TerrorStatus>() == TerrorStatus::Extortion) {
      audit.findings.violate(
          Invariant::CardCustody,
          fmt::format("the Terror token {} lies where only Extortion can", token["kind"].text()));
    }
  }
  check_deck(audit, "terror", all_ids<Terror>());
}

}  // namespace truthsayer::bridge
