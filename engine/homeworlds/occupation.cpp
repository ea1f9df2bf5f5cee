// How occupation of a Homeworld starts and ends, under each of its readings.
#include "engine/homeworlds/occupation.hpp"

#include "components/occupation_switch.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

enum class Tenure : std::uint8_t { UntilGone, SoleForeigner, ByTurn, WhileAlone };

Tenure tenure_of(const Table& table) {
  if (occupation_is_by_turn(table)) return Tenure::ByTurn;
  if (occupation_is_while_alone(table)) return Tenure::WhileAlone;
  const bool sole = !table.advanced() && table.reads(Reading::BasicOccupationSoleForeigner);
  return sole ? Tenure::SoleForeigner : Tenure::UntilGone;
}

Factions foreigners_on(const Table& table, World world) {
  if (!worlds_can_be_occupied) return {};
  return present_at(table, place_of(world)).without(card_of(world).native);
}

// The foreigner who has the world to itself, if there is one.
Faction alone_on(const Table& table, World world, Factions foreigners) {
  const bool natives = count_at(table, card_of(world).native, place_of(world)) > 0;
  return !natives && foreigners.size() == 1 ? foreigners.first() : Faction::None;
}

void strike_off(Seats& qualified, Faction seat) {
  if (qualified.contains(seat)) qualified.take(qualified.find(seat));
}

void qualify(Seats& qualified, Faction seat) {
  strike_off(qualified, seat);
  qualified.push_back(seat);
}

Faction choose_among_rivals(const Table& table, const Seats& qualified, Faction sitting) {
  if (qualified.empty()) return Faction::None;
  if (qualified.size() == 1 || table.reads(Reading::RivalOccupiersLatest)) return qualified.back();
  if (table.reads(Reading::RivalOccupiersNobody)) return Faction::None;
  if (qualified.contains(sitting)) return sitting;
  const Seats order = storm_order(table);
  return order[order.find_if([&](Faction seat) { return qualified.contains(seat); })];
}

void settle_by_turn(Game& game, World world, Factions foreigners) {
  Table& table = game.table;
  Seats& qualified = game.turn.qualified[world];
  if (table.reads(Reading::DepartedOccupierLoses)) {
    for (const Faction seat : table.seated - foreigners) strike_off(qualified, seat);
  }
  const Faction alone = alone_on(table, world, foreigners);
  if (alone != Faction::None) qualify(qualified, alone);
  table.occupiers[world] = choose_among_rivals(table, qualified, table.occupiers[world]);
}

void settle_world(Game& game, World world, Tenure tenure) {
  Table& table = game.table;
  const bool low = is_low(table, world);
  const bool turned_high = !low && table.low_worlds.contains(world);
  table.low_worlds.assign(world, low);

  const Factions foreigners = foreigners_on(table, world);
  if (tenure == Tenure::ByTurn) return settle_by_turn(game, world, foreigners);
  Faction& occupier = table.occupiers[world];
  if (tenure == Tenure::WhileAlone) {
    const bool fought_over = table.battle.place == place_of(world);
    if (!fought_over && present_at(table, place_of(world)).size() == 1)
      occupier = foreigners.first();
    return;
  }
  const bool ousted = tenure == Tenure::SoleForeigner && (turned_high || foreigners.size() > 1);
  if (ousted || !foreigners.contains(occupier)) occupier = alone_on(table, world, foreigners);
}

// Duke Vidal follows the occupation of Ecaz, but never changes sides in the middle of a battle.
void settle_duke(Game& game) {
  const Table& table = game.table;
  const Faction occupier = occupier_of(table, World::Ecaz);
  Faction& patron = game.turn.duke_patron;
  if (occupier == patron || table.battle.place != Place::None) return;
  const Faction holder = holder_of(table, Leader::DukePradVidal);
  if (patron != Faction::None && holder == patron) set_duke_aside(game);
  patron = occupier;
  if (occupier == Faction::None || table.leaders.tanks.contains(Leader::DukePradVidal)) return;
  if (!allied(table, occupier, holder_of(table, Leader::DukePradVidal))) {
    give_duke(game, occupier, false);
  }
}

void qualify_those_present(Game& game) {
  Table& table = game.table;
  const Tenure tenure = tenure_of(table);
  for (const World world : worlds_in_play(table)) {
    const Factions foreigners = foreigners_on(table, world);
    if (tenure == Tenure::SoleForeigner && foreigners.size() == 1) {
      table.occupiers[world] = foreigners.first();
    }
    if (tenure != Tenure::ByTurn) continue;
    for (const Faction seat : storm_order(table)) {
      if (foreigners.contains(seat)) qualify(game.turn.qualified[world], seat);
    }
    settle_by_turn(game, world, foreigners);
  }
}

}  // namespace

void settle_homeworlds(Game& game) {
  if (!game.table.uses(Module::Homeworlds)) return;
  const Tenure tenure = tenure_of(game.table);
  for (const World world : worlds_in_play(game.table)) settle_world(game, world, tenure);
  settle_duke(game);
}

void recall_duke_from_ally(Game& game) {
  const Table& table = game.table;
  const Faction occupier = occupier_of(table, World::Ecaz);
  if (table.reads(Reading::DukeFormerAllyReturns) && !duke_is_captive(game) &&
      allied(table, occupier, holder_of(table, Leader::DukePradVidal))) {
    give_duke(game, occupier, false);
  }
}

void oust_unless_alone(Table& table) {
  if (!occupation_is_while_alone(table)) return;
  for (const World world : worlds_in_play(table))
    table.occupiers[world] = alone_on(table, world, foreigners_on(table, world));
}

void occupy_at_turn_end(Game& game) { qualify_those_present(game); }

void occupy_at_turn_start(Game& game) {
  game.turn.qualified = {};
  qualify_those_present(game);
}

}  // namespace truthsayer::engine
