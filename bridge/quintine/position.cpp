#include "bridge/quintine/position.hpp"

#include <algorithm>

#include "bridge/dune_ids.hpp"

namespace truthsayer::bridge::quintine {
namespace {

using properties::Member;
using properties::Members;

// What their saves work out when it is needed, or keep in another form.
constexpr Members kUnstated{Member::Occupiers,     Member::LowWorlds,  Member::Kwisatz,
                            Member::FaceDown,      Member::SpicePiles, Member::Atomics,
                            Member::ShownTraitors, Member::Techs,      Member::Deck};

void add_leader(const Save& save, Value leader, Faction owner, Table& table) {
  const Leader id = leader_from(leader["id"]);
  for (const char* key : {"gholaBy", "capturedBy"}) {
    if (leader[key]) owner = save.seat(leader[key]);
  }
  if (leader["dead"]) {
    table.leaders.tanks.insert(id);
  } else if (owner != Faction::None) {
    table[owner].leaders.insert(id);
  }
}

void add_player(const Save& save, Value theirs, Table& table) {
  const std::string_view id = theirs["id"].text();
  const Faction seat = save.seat(id);
  Player& player = table[seat];
  player.ally = save.seat(theirs["ally"]);
  // They hold pledged spice apart.
  player.spice = theirs["spice"].number() + save["aid"][id]["amount"].number();
  player.bribes = theirs["bribes"].number();
  player.hand = save.cards(theirs["hand"]);
  player.forces = save.forces_of(seat);
  for (const Value traitor : theirs["traitors"].items())
    player.traitors.insert(leader_from(traitor));
  for (const Value dancer : theirs["faceDancers"].items())
    player.traitors.insert(leader_from(dancer["leader"]));
  for (const Value leader : theirs["leaders"].items()) add_leader(save, leader, seat, table);
  if (const Value card = save["nexusCards"]["cards"]["hands"][id])
    player.nexus.insert(faction_from(card));
  for (const auto& [territory, stance] : theirs["advisors"].entries())
    table.advisors.insert(dune_territory(territory));
  if (const Value prediction = theirs["prediction"])
    table.prediction = {faction_from(prediction["faction"]), prediction["turn"].number()};
  if (const Value placed = theirs["noField"]["deployed"]) {
    table.no_fields.placed = {save.no_field(placed["tokenId"])};
    table.no_fields.place =
        place_from(placed["location"]["territory"], placed["location"]["sector"]);
  }
}

void add_auction(const Save& save, properties::StatedPosition& position) {
  Table& table = position.table;
  const Value auction = save["auction"];
  const std::vector<Value> cards = auction["cards"].items();
  for (auto i = static_cast<std::size_t>(std::max(0, auction["index"].number()));
       i < cards.size() && !table.treachery.row.full(); ++i)
    table.treachery.row.push_back(save.card(cards[i]));
  const Value bidding = save["richeseAuction"] ? save["richeseAuction"] : auction;
  table.auction.high_bidder = save.seat(bidding["bidder"]);
  table.auction.bid = bidding["bid"].number();
  // It stays in their cache, or in Richese's hand, while it is on auction.
  if (const Value card = save["richeseAuction"]["cardId"])
    position.unplaced_cards.insert(save.card(card));
}

void add_tokens(const Save& save, Table& table) {
  for (const Value token : save["moritaniTerror"]["tokens"].items()) {
    const Terror face = save.terror(token["id"]);
    if (face == Terror::None) throw Untranslatable("an unknown Terror token");
    if (token["status"] == "placed" && !table.terror.board.full())
      table.terror.board.push_back({face, territory_from(token["location"])});
    if (token["status"] == "extortion") table.terror.extorting.insert(face);
    if (token["status"] == "removed") table.terror.removed.insert(face);
  }
  for (const Value token : save["ecazAmbassadors"]["tokens"].items()) {
    const Faction face = faction_from(token["effect"]);
    if (token["zone"] == "placed")
      table.ambassadors.board[face] = territory_from(token["location"]);
    if (token["zone"] == "supply") table.ambassadors.supply.insert(face);
  }
  if (const Value duke = save["dukeVidal"])
    add_leader(save, duke["leader"], save.seat(duke["controller"]), table);
}

Inflation inflation_in(const Save& save) {
  if (const Value token = save["inflation"])
    return token["side"] == "double" ? Inflation::Double : Inflation::Cancel;
  return save["inflationUsed"] ? Inflation::Gone : Inflation::Unused;
}

bool any_player(const Save& save, const auto& holds) {
  return std::ranges::any_of(save["players"].items(), holds);
}

// They take the sale of a Worthless card after the spice is collected, and ours before.
bool may_yet_sell_worthless(const Save& save) {
  return save.phase() == Phase::Collection &&
         !save.glossary().setup.seats.contains(Faction::Choam) &&
         std::ranges::any_of(save["nexusCards"]["cards"]["hands"].entries(),
                             [](const auto& hand) { return hand.second == "choam"; });
}

}  // namespace

properties::StatedPosition position_in(const Save& save) {
  properties::StatedPosition position{.stated = Members::all() - kUnstated};
  Table& table = position.table;
  table.turn = save.turn();
  table.phase = save.phase();
  for (const Value player : save["players"].items()) add_player(save, player, table);
  for (const Value winner : save["winner"].items()) table.winners.insert(save.seat(winner));
  table.storm = save["storm"].number();
  if (table.storm < 1 || table.storm > kSectorCount)
    throw Untranslatable("an unknown storm sector");
  table.shield_wall_down = static_cast<bool>(save["shieldWallDestroyed"]);
  table.hms_pointer = place_from(save["mobileStronghold"]["location"].text());
  table.inflation = inflation_in(save);
  for (const auto& [key, spice] : save["spice"].entries())
    table.ground_spice[place_from(key)] = static_cast<std::int16_t>(spice.number());
  table.treachery.discard = save.cards(save["discard"]);
  table.treachery.cache = save.cards(save["richeseCache"]);
  table.treachery.removed = save.cards(save["richeseRemoved"]) |
                            save.cards(save["removedTreachery"]) | save.glossary().missing_cards;
  for (const Value card : save["nexusCards"]["cards"]["discard"].items())
    table.nexus.discard.insert(faction_from(card));
  if (const Value card = save["ornithopter"]["card"])
    position.unplaced_cards.insert(save.card(card));
  add_auction(save, position);
  if (table.phase == Phase::Battle && save["active"]) position.at.site = Site::ChooseBattle;
  add_tokens(save, table);
  return position;
}

bool is_held_up(const Save& save) {
  for (const char* key :
       {"pendingGuildBetrayal", "pendingRicheseBetrayal", "pendingNexusIxianBetrayal",
        "pendingNexusHarkonnenBetrayal", "pendingNexusIxianReplacement",
        "pendingNexusEmperorPayment", "pendingNexusEmperorSellerPurchase", "nexusTraitorPending",
        "pendingKull", "pendingHomeworldOccupiedBonus", "pendingHomeworldOccupiedPercentage",
        "pendingHomeworldTupileCleanup", "victoryContinuation"}) {
    if (save[key]) return true;
  }
  return save["nexusCards"]["phase"]["stage"] == "drawing" ||
         save["pendingTreacheryDiscard"]["reaction"];
}

bool is_at_rest(const Save& save) {
  if (is_held_up(save) || may_yet_sell_worthless(save)) return false;
  for (const char* key : {"decision", "response", "truthtrance", "phaseOpening", "battle",
                          "karamaShipping", "pendingKarama", "pendingTreacheryDiscard"}) {
    if (save[key]) return false;
  }
  // They draw the row only after a first cache lot.
  const Value richese = save["richeseBidding"];
  const bool row_is_due = save.phase() == Phase::Bidding && richese &&
                          richese["position"] != "last" && richese["stage"] != "normal" &&
                          richese["stage"] != "complete";
  return save.phase() != Phase::Setup && !row_is_due;
}

bool begins_a_phase(const Save& save) {
  if (!is_at_rest(save) || save["status"] != "playing") return false;
  switch (save.phase()) {
    case Phase::Revival:
      return !any_player(save, [](Value player) {
        return player["revived"].number() > 0 || static_cast<bool>(player["leaderRevived"]);
      });
    case Phase::Shipment:
      return save["movementRemaining"].items().size() == save["players"].items().size() &&
             save["movementRemaining"].same_as(save["order"]) && !save["advanced"] &&
             !any_player(save, [](Value player) {
               return static_cast<bool>(player["shipped"]) || player["moved"].number() > 0;
             });
    case Phase::Battle:
      return save["lastBattleContext"]["turn"].number() != save.turn();
    default:
      return false;
  }
}

Memory memory_in(const Save& save) {
  Memory memory;
  for (const Value player : save["players"].items()) {
    const Faction seat = save.seat(player["id"]);
    if (seat == Faction::Atreides) memory.kwisatz_losses = player["battleLosses"].number();
    if (player["specialKaramaUsed"]) memory.specials_used.insert(seat);
    if (player["revivalCycle"].number() > 0) memory.leader_revival_open.insert(seat);
    for (const Value leader : player["leaders"].items()) {
      if (leader["deaths"].number() > 0) memory.killed_before.insert(leader_from(leader["id"]));
    }
  }
  for (const Value seat : save["lastBattle"].items()) memory.wheels.insert(save.seat(seat));
  return memory;
}

}  // namespace truthsayer::bridge::quintine
