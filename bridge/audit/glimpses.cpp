#include "bridge/audit/glimpses.hpp"

#include <nlohmann/json.hpp>

namespace truthsayer::bridge {
namespace {

// Who is named in one of these does not thereby see it.
const Names kPiles{"players",      "deck",           "auction", "richeseAuction", "richeseCache",
                   "ixSetupCards", "ixAuction",      "log",     "traitorReserve", "spiceDeck",
                   "nexusCards",   "moritaniTerror", "battle",  "plans",          "prescience"};

// They name only what was done at the open table.
const Names kPublicRecords{"discard",
                           "removedTreachery",
                           "richeseRemoved",
                           "ornithopter",
                           "lastBattleContext",
                           "moritaniRetention",
                           "truthtrance",
                           "truthHistory",
                           "karamaShipping",
                           "pendingChoamWorthless",
                           "choamWorthlessBlocked",
                           "pendingRevival",
                           "pendingFaceDance",
                           "pendingIxSubstitution",
                           "dukeVidal"};

void add_if_party(const Json& record, Faction viewer, const Room& room, Names& names) {
  if (!record.is_structured()) return;
  const auto is_viewer = [&](const Json& part) {
    return part.is_string() && room.faction_at(part.get<std::string>()) == viewer;
  };
  if (record.is_object() && std::any_of(record.begin(), record.end(), is_viewer))
    return add_texts(record, names);
  for (const auto& part : record.items()) {
    if (record.is_object() && room.faction_at(part.key()) == viewer) {
      add_texts(part.value(), names);
    } else {
      add_if_party(part.value(), viewer, room, names);
    }
  }
}

void add_records(const Json& records, Faction viewer, const Room& room, Names& names) {
  if (!records.is_object()) return;
  for (const auto& [name, record] : records.get_ref<const Json::object_t&>()) {
    if (kPublicRecords.contains(name)) {
      add_texts(record, names);
    } else if (!kPiles.contains(name)) {
      add_if_party(record, viewer, room, names);
    }
  }
}

}  // namespace

void add_texts(const Json& value, Names& names) {
  if (value.is_string()) names.insert(text_of(value));
  if (!value.is_structured()) return;
  for (const Json& part : value) add_texts(part, names);
}

Names glimpses_of(Faction viewer, const Room& room) {
  const Json& game = room.game.json();
  Names names;
  add_records(game, viewer, room, names);
  add_records(member(game, "battle"), viewer, room, names);
  add_texts(member(member(game, "choamMarket"), "sale"), names);
  // A battle's cards were revealed with the plans, and a leader that is decided on lies face up.
  const Json& decision = member(game, "decision");
  if (decision.contains("territory")) add_texts(member(decision, "cards"), names);
  add_texts(member(member(game, "pendingAuditor"), "usedCards"), names);
  add_texts(member(decision, "leader"), names);

  const Json& auction = member(game, "auction");
  const Json& index = member(auction, "index");
  const Json& row = member(auction, "cards");
  if (viewer == Faction::Atreides && member(auction, "peekKnown") == true && row.is_array() &&
      index.is_number_unsigned() && index.get<std::size_t>() < row.size())
    add_texts(row[index.get<std::size_t>()], names);
  if (viewer == Faction::Ixians) {
    for (const char* seen : {"ixSetupCards", "ixAuction", "ixAuctionKnown"})
      add_texts(member(game, seen), names);
  }
  return names;
}

}  // namespace truthsayer::bridge
