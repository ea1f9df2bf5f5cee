// Checks a loaded game's markers, alliances, windows and pending Karamas against each other.
#include "engine/turn/validation.hpp"

#include "engine/battle/battle.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/turns.hpp"
#include "engine/turn/alliances.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

// Far above anything that play gives, and far below what a save can hold.
constexpr int kMostSpice = 10000;
constexpr int kHighestDial = 127;  // In halves.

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
    if (spice < 0 || spice > kMostSpice || (spice > 0 && !is_printed_location(place)))
      return "spice cannot lie there";
  }
  return kAllowed;
}

Refusal check_seat(const Table& table, Faction seat) {
  const Player& player = table[seat];
  if (player.spice < 0 || player.bribes < 0) return "a faction has less than no spice";
  if (player.spice + player.bribes > kMostSpice)
    return "a faction has more spice than a game gives";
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
  return occupation_is_while_alone(table) || count_at(table, seat, place_of(world)) > 0;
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

Refusal check_tokens(const Game& game) {
  const Table& table = game.table;
  if (table.hms_pointer != Place::None &&
      !(table.seats(Faction::Ixians) && is_printed_location(table.hms_pointer))) {
    return "the Hidden Mobile Stronghold cannot point there";
  }
  const NoFieldZones& no_fields = table.no_fields;
  if (no_fields.placed.size() != (no_fields.place == Place::None ? 0 : 1) ||
      no_fields.place == Place::Reserves || no_fields.place == Place::Tanks) {
    return "a placed No-Field needs one token and one place";
  }
  if (table.kwisatz == Kwisatz::None || table.inflation == Inflation::None)
    return "a token shows no face";
  if (table.spice_cards.next.size() > 1) return "only one Spice card can lie on top";
  return kAllowed;
}

bool is_in_range(int dial) { return dial >= 0 && dial <= kHighestDial; }

Refusal check_dials(const Game& game) {
  const Table& table = game.table;
  for (const Faction seat : Factions::all().with(Faction::None)) {
    if (table.dials[seat] < 0) return "a dial shows less than nothing";
    if (!table.seats(seat) && (table.dials[seat] != 0 || table.pledges[seat] != 0))
      return "a faction without a seat has dialed or pledged";
  }
  for (const Side* side : {&table.battle.attacker, &table.battle.defender}) {
    for (const Plan* plan : {&side->plan, &side->disclosure}) {
      if (!is_in_range(plan->dial) || plan->support < 0 || plan->support > kCountersPerFaction)
        return "no army can make that plan";
    }
  }
  return kAllowed;
}

Refusal check_window(const Table& table, const Window& window) {
  if (!table.seated.with(Faction::None).contains(window.subject))
    return "a window is about a faction that has no seat";
  const bool response = window.site == Site::Karama || window.site == Site::Betrayal;
  if (response && (window.subject == Faction::None || window.power == Power::None))
    return "a response window does not say what it answers";
  return kAllowed;
}

Refusal check_windows(const Game& game) {
  for (const Task& task : game.agenda.tasks()) {
    if (const Refusal why = check_window(game.table, task.window)) return why;
  }
  for (const Site site : {Site::Prepare, Site::Plan, Site::RevealPlans, Site::ResolveBattle,
                          Site::DiscardPlans, Site::EndBattle}) {
    if (windows_at(game, site) > 1) return "a step of the battle is scheduled twice";
  }
  for (const auto& [window, action] : game.declared) {
    if (const Refusal why = check_window(game.table, window)) return why;
    if (!game.table.seats(action.seat) || malformed(window, action) != nullptr ||
        info_of(action.verb).timing != Timing::Declared) {
      return "a pending declaration is not one that a seat could make";
    }
  }
  return kAllowed;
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
  const bool karama_lasts =
      table.reads(Reading::KaramaDurationPhase) || table.reads(Reading::HiddenLotsAll);
  if ((!turn.barred.empty() && !karama_lasts) ||
      (!turn.forestalled.empty() && !table.reads(Reading::BetrayalTimingInAdvance))) {
    return "a power stands cancelled for longer than this game's rulings allow";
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

int windows_at(const Game& game, Site site) {
  int count = 0;
  for (const Task& task : game.agenda.tasks())
    count += task.routine == nullptr && task.window.site == site ? 1 : 0;
  return count;
}

Refusal check_saved_turn(const Game& game) {
  // Later checks rely on what the earlier ones have established.
  return first_failure(
      game, {check_setup, check_markers, check_pieces, check_tokens, check_dials, check_seats,
             check_homeworlds, check_windows, check_saved_receipts, check_karamas, check_memory});
}

Refusal check_saved(const Game& game) {
  return first_failure(
      game, {check_saved_turn, check_saved_market, check_saved_movement, check_saved_battle});
}

}  // namespace truthsayer::engine
