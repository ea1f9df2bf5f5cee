// Which battles are due, choosing one, and putting it away afterwards.
#include "engine/battle/battle.hpp"
#include "engine/battle/captives.hpp"
#include "engine/battle/fight.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/paths.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

bool is_stormbound(const Table& table, Faction seat, Territory territory) {
  return table.advanced() && table.reads(Reading::BattleInPartStormNone) &&
         (locations_held(table, seat) & locations_in(table.storm)).meets(locations_of(territory));
}

bool fights_at(const Table& table, Faction seat, Place place) {
  return count_at(table, seat, place) > 0 && !are_advisors(table, seat, territory_of(place)) &&
         !is_stormbound(table, seat, territory_of(place));
}

// Everyone with fighters that could meet those at this place.
Factions fighters_around(const Table& table, Place place) {
  Factions fighters;
  if (place == Place::PolarSink) return fighters;
  for (const Place location : connected_locations(table, place)) {
    fighters |= table.seated.where([&](Faction seat) { return fights_at(table, seat, location); });
  }
  return fighters;
}

Factions opponents_at(const Table& table, Faction seat, Place place) {
  if (!(is_on_arrakis(place) || is_world(place)) || !fights_at(table, seat, place)) return {};
  return fighters_around(table, place) - alliance_of(table, seat);
}

// Where the seat could name a battle.
Places fronts_of(const Table& table, Faction seat) {
  Places places = locations_held(table, seat);
  for (const World world : worlds_in_play(table)) places.insert(place_of(world));
  return places.where([&](Place place) { return !opponents_at(table, seat, place).empty(); });
}

void open_next_battle(Game& game, const Window& about);
const Routine kNextBattle("battle.next", open_next_battle);

void open_next_battle(Game& game, const Window& /*about*/) {
  for (const Faction seat : phase_order(game)) {
    if (fronts_of(game.table, seat).empty()) continue;
    game.agenda.open({.site = Site::ChooseBattle, .subject = seat});
    game.agenda.then(kNextBattle);
    return;
  }
  game.battle.fought_in = BattleMemory{}.fought_in;
  game.battle.kwisatz_in = Place::None;
}

// ---- choose-battle

Refusal refuse_battle(const Game& game, const Window& /*window*/, const Action& action) {
  const bool due = opponents_at(game.table, action.seat, action.place).contains(action.target);
  return due ? kAllowed : "you have no battle with that faction there";
}

void offer_battles(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  for (const Place place : fronts_of(game.table, offer.fixed.seat)) {
    offer.fixed.place = place;
    offer.targets = opponents_at(game.table, offer.fixed.seat, place);
    offers.push_back(offer);
  }
}

Action first_battle(const Game& game, const Window& /*window*/, Faction seat) {
  const Place place = fronts_of(game.table, seat).first();
  return {.verb = Verb::ChooseBattle,
          .seat = seat,
          .target = opponents_at(game.table, seat, place).first(),
          .place = place};
}

Side side_for(const Table& table, Faction seat, Place place) {
  const Faction ally = table[seat].ally;
  const bool together = coexist(table, seat, ally) && !is_world(place) &&
                        fighters_around(table, place).contains(ally);
  return {.faction = seat, .partner = together ? ally : Faction::None};
}

void schedule_lead(Game& game, Faction member) {
  const Table& table = game.table;
  const Faction chooser =
      low_penalty_applies(table, World::Ecaz) ? foe_of(table, member) : Faction::Ecaz;
  game.agenda.open({.site = Site::ChooseLead, .subject = chooser});
  attempt(game, Faction::Ecaz, Power::EcazOccupyBattle);
}

void choose_battle(Game& game, const Window& /*window*/, const Action& action) {
  Table& table = game.table;
  table.battle = {.place = action.place,
                  .attacker = side_for(table, action.seat, action.place),
                  .defender = side_for(table, action.target, action.place)};
  game.market.acted.insert(action.seat);
  begin_scope(game);
  for (const Faction member : planners_of(table)) {
    if (side_of(table, member).partner != Faction::None) schedule_lead(game, member);
  }
  schedule_preparation(game);
  game.agenda.open({.site = Site::EndBattle});
}

const VerbEntry kChooseBattle(Verb::ChooseBattle, {refuse_battle, offer_battles, choose_battle});
const SiteEntry kChooseBattleSite(Site::ChooseBattle, {.must = first_battle});

// ---- choose-lead

Refusal refuse_lead(const Game& game, const Window& /*window*/, const Action& action) {
  const bool member = alliance_of(game.table, Faction::Ecaz).contains(action.target);
  return member ? kAllowed : "only Ecaz or its ally can lead";
}

void offer_leads(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.targets = alliance_of(game.table, Faction::Ecaz);
  offers.push_back(offer);
}

Action ecaz_leads(const Game& /*game*/, const Window& /*window*/, Faction seat) {
  return {.verb = Verb::ChooseLead, .seat = seat, .target = Faction::Ecaz};
}

void choose_lead(Game& game, const Window& /*window*/, const Action& action) {
  Side& side = side_of(game.table, planner_for(game.table, action.target));
  side.faction = action.target;
  side.partner = game.table[action.target].ally;
}

const VerbEntry kChooseLead(Verb::ChooseLead, {refuse_lead, offer_leads, choose_lead});
const SiteEntry kChooseLeadSite(Site::ChooseLead, {.must = ecaz_leads});

// ---- end-battle

bool duke_stays_with(const Game& game, Faction planner) {
  const Table& table = game.table;
  if (!game.turn.duke_leaves_with_turn)
    return planner == Faction::Ecaz && table.reads(Reading::DukeTenureKept);
  // Ecaz has him for just a turn only by its Cunning.
  if (planner == Faction::Ecaz) return table.reads(Reading::EcazCunningDukeTurnEnd);
  return planner == Faction::Moritani && table.reads(Reading::MoritaniDukeTenureTurn);
}

// The Duke and a Harkonnen captive serve for one battle.
void release_leader(Game& game, Faction planner) {
  Table& table = game.table;
  const Leader leader = plan_of(table, planner).leader;
  if (!table[planner].leaders.contains(leader)) return;
  const bool captive =
      planner == Faction::Harkonnen && (leader != Leader::DukePradVidal || duke_is_captive(game));
  if (captive && won_by_traitor(game, planner) && table.reads(Reading::CaptiveAfterTraitorStays))
    return;
  if (leader == Leader::DukePradVidal) {
    if (!duke_stays_with(game, planner)) set_duke_aside(game);
  } else if (planner == Faction::Harkonnen) {
    table[planner].leaders.erase(leader);
    table[disc_of(leader).faction].leaders.insert(leader);
  }
}

void end_battle(Game& game, const Window& /*window*/, const Action& /*action*/) {
  for (const Faction planner : planners_of(game.table)) release_leader(game, planner);
  game.table.battle = {};
  game.battle.fight = {};
  game.turn.forestalled = {};
  if (game.table.reads(Reading::LeaderlessCaptorReturns)) release_captives_if_leaderless(game);
  end_scope(game);
  expire_receipts(game, Lifetime::Battle);
}

const SiteEntry kEndBattle(Site::EndBattle, {.run = end_battle});

}  // namespace

void schedule_battles(Game& game) {
  // Shipment is over, and with it every promise about one.
  game.battle.will_ship = Per<Faction, Territory>::filled(Territory::None);
  game.battle.will_not_ship = {};
  game.agenda.then(kNextBattle);
}

Factions due_to_fight(const Table& table, Territory territory) {
  Factions due;
  for (const Place place : locations_of(territory)) {
    due |=
        table.seated.where([&](Faction seat) { return !opponents_at(table, seat, place).empty(); });
  }
  return due;
}

}  // namespace truthsayer::engine
