// Checks a loaded game's markers, alliances, receipts and pending Karamas against each other.
#include "engine/turn/validation.hpp"

#include "engine/battle/battle.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/turns.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/alliances.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

int windows_at(const Game& game, Site site) {
  int count = 0;
  for (const Task& task : game.agenda.tasks())
    count += task.routine == nullptr && task.window.site == site ? 1 : 0;
  return count;
}

Refusal check_setup(const Game& game) {
  const Table& table = game.table;
  const Seats& seats = table.setup.seats;
  Factions listed;
  for (const Faction seat : seats) listed.insert(seat);
  if (seats.size() < kFewestSeats || listed.contains(Faction::None) ||
      listed.size() != static_cast<int>(seats.size())) {
    return "a game needs two to six different factions";
  }
  if (listed != table.seated) return "the seated factions are not those of the set-up";
  if (table.setup.mode == Mode::None) return "the game has no mode";
  if (table.uses(Module::TechTokens) && seats.size() < kFewestSeatsForTechTokens)
    return "Tech Tokens need three seats";
  return kAllowed;
}

Refusal check_markers(const Game& game) {
  const Table& table = game.table;
  if (table.turn < 1 || table.turn > kLastTurn || table.phase == Phase::None)
    return "there is no such turn or phase";
  if (table.storm < 1 || table.storm > kSectorCount) return "the storm is off the board";
  if (table.storm_card < 0 || table.storm_card > 6 || table.storm_distance < 0 ||
      table.storm_distance > 40) {
    return "the storm cannot move that far";
  }
  if (!table.seated.includes(table.winners)) return "a winner has no seat";
  if (table.winners.empty() == game.agenda.tasks().empty())
    return "a game is either won or has a next step";
  if (!table.leaders.tanks.includes(table.face_down))
    return "a face-down leader is not in the Tanks";
  for (const Place place : Places::all()) {
    const int spice = table.ground_spice[place];
    if (spice < 0 || (spice > 0 && !is_printed_location(place))) return "spice cannot lie there";
  }
  return kAllowed;
}

Refusal check_seat(const Table& table, Faction seat) {
  const Player& player = table[seat];
  if (player.spice < 0 || player.bribes < 0) return "a faction has less than no spice";
  if (table.pledges[seat] < 0 || table.pledges[seat] > player.spice)
    return "a pledge is not covered";
  if (player.nexus.size() > 1) return "a faction holds more than one Nexus card";
  if (player.ally == Faction::None)
    return table.pledges[seat] == 0 ? kAllowed : "a pledge is made to no ally";
  if (player.ally == seat || table[player.ally].ally != seat) return "an alliance is not mutual";
  if (!player.nexus.empty()) return "an allied faction holds a Nexus card";
  return may_ally(table, seat, player.ally) ? kAllowed
                                            : "a faction has forces on its ally's Homeworld";
}

Refusal check_seats(const Game& game) {
  for (const Faction seat : game.table.seated) {
    if (const Refusal why = check_seat(game.table, seat)) return why;
  }
  return kAllowed;
}

bool could_occupy(const Game& game, Faction seat, World world) {
  const Table& table = game.table;
  if (!in_play(table, world) || !table.seats(seat) || seat == card_of(world).native) return false;
  if (occupation_is_by_turn(table)) return game.turn.qualified[world].contains(seat);
  return count_at(table, seat, place_of(world)) > 0;
}

Refusal check_homeworlds(const Game& game) {
  const Table& table = game.table;
  for (const World world : Worlds::all()) {
    if (table.low_worlds.contains(world) != is_low(table, world))
      return "a Homeworld lies on the wrong face";
    if (is_occupied(table, world) && !could_occupy(game, occupier_of(table, world), world)) {
      return "an occupier has not earned its Homeworld";
    }
    for (const Faction seat : game.turn.qualified[world]) {
      if (!could_occupy(game, seat, world))
        return "a faction cannot have qualified for that Homeworld";
    }
  }
  return kAllowed;
}

bool is_current(const Table& table, const Receipt& receipt) {
  const bool this_turn = receipt.turn == table.turn;
  switch (receipt.lifetime) {
    case Lifetime::Battle:
      return this_turn && receipt.phase == Phase::Battle && table.battle.place != Place::None;
    case Lifetime::Phase:
      return this_turn && receipt.phase == table.phase;
    case Lifetime::Turn:
      return this_turn && receipt.phase <= table.phase;
    case Lifetime::UntilEnded:
      return this_turn ? receipt.phase <= table.phase
                       : receipt.turn >= 1 && receipt.turn < table.turn;
    case Lifetime::None:
      break;
  }
  return false;
}

bool could_be_earned(const Table& table, const Receipt& receipt) {
  return table.uses(Module::Nexus) && table.seats(receipt.holder) && is_panel(receipt.panel) &&
         panel_for(table, receipt.holder, card_with(receipt.panel)) == receipt.panel;
}

Refusal check_receipts(const Game& game) {
  Per<Faction, Powers> granted;
  for (const Receipt& receipt : game.turn.receipts) {
    if (!could_be_earned(game.table, receipt))
      return "a receipt names a panel that its holder cannot have played";
    if (!is_current(game.table, receipt)) return "a receipt has outlived its lifetime";
    if (granted[receipt.holder].contains(receipt.panel)) return "a receipt is doubled";
    granted[receipt.holder].insert(receipt.panel);
  }
  const bool grounded =
      game.table.phase == Phase::SpiceBlow && is_active(game, Power::FremenBetrayal);
  return grounded == game.turn.blow.grounded ? kAllowed
                                             : "the Fremen Betrayal and its receipt disagree";
}

Refusal check_karamas(const Game& game) {
  Cards pending;
  for (const KaramaPlay& play : game.turn.karama_plays) {
    if (!game.table.seats(play.seat)) return "a Karama was played by nobody";
    pending.insert(play.card);
  }
  const int plays = static_cast<int>(game.turn.karama_plays.size());
  if (pending != game.table.treachery.played || plays != pending.size() ||
      plays != windows_at(game, Site::SpendKarama)) {
    return "the played Karamas and their records disagree";
  }
  if (plays + windows_at(game, Site::Resolve) != static_cast<int>(game.declared.size())) {
    return "the declarations and their resolutions disagree";
  }
  return kAllowed;
}

Refusal check_memory(const Game& game) {
  const Table& table = game.table;
  const TurnMemory& turn = game.turn;
  if (!table.seated.includes(turn.silenced | turn.specials_used | turn.atomics_victims)) {
    return "the game remembers a faction that has no seat";
  }
  if (table.phase != Phase::SpiceBlow && turn.blow != BlowMemory{})
    return "a worm has outlived its phase";
  if (table.phase != Phase::Collection && turn.collection != CollectionMemory{}) {
    return "a collection has outlived its phase";
  }
  if (turn.duke_leaves_with_turn && holder_of(table, Leader::DukePradVidal) == Faction::None) {
    return "Duke Vidal is lent to nobody";
  }
  if ((turn.redraw != Option::None) != (windows_at(game, Site::DrawNexus) > 0)) {
    return "a Nexus draw and its policy disagree";
  }
  return kAllowed;
}

Refusal check_pieces(const Game& game) { return check_inventory(game.table); }

using Check = Refusal (*)(const Game&);

Refusal first_failure(const Game& game, std::initializer_list<Check> checks) {
  for (const Check check : checks) {
    if (const Refusal why = check(game)) return why;
  }
  return kAllowed;
}

}  // namespace

Refusal check_saved_turn(const Game& game) {
  // Later checks rely on what the earlier ones have established.
  return first_failure(game, {check_setup, check_markers, check_pieces, check_seats,
                              check_homeworlds, check_receipts, check_karamas, check_memory});
}

Refusal check_saved(const Game& game) {
  return first_failure(
      game, {check_saved_turn, check_saved_market, check_saved_movement, check_saved_battle});
}

}  // namespace truthsayer::engine
