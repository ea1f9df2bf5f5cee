#include "battle_script.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "components/homeworlds.hpp"
#include "engine/core/save.hpp"

namespace truthsayer::battles {
namespace {

Action plan_led_by(Faction seat, bool strongest, double dial, int support) {
  const Leaders leaders = five_leaders_of(seat).without(Leader::Zoal);
  Leader chosen = leaders.first();
  for (const Leader leader : leaders) {
    const int gap = disc_of(leader).strength - disc_of(chosen).strength;
    if (strongest ? gap > 0 : gap < 0) chosen = leader;
  }
  return {
      .verb = Verb::Plan, .seat = seat, .leader = chosen, .dial = points(dial), .support = support};
}

}  // namespace

void ally(Scenario& game, Faction one, Faction other) { game.foresee_worms().ally(one, other); }

void land(Scenario& game, std::vector<Landing> landings) {
  game.foresee_worms();  // So that a Nexus can follow.
  while (!landings.empty()) {
    const Faction seat = game.until({Site::Ship}).window().subject;
    const auto own = std::ranges::find(landings, seat, &Landing::seat);
    if (own == landings.end()) {
      game.take_default();
      continue;
    }
    const Place home =
        game.table().uses(Module::Homeworlds) ? place_of(homeworld_of(seat)) : Place::Reserves;
    const Place from = own->from == Place::None ? home : own->from;
    game.play(
        {.verb = Verb::Ship, .seat = seat, .place = own->to, .troops = {{from, own->forces}}});
    game.until({Site::Move, seat});
    landings.erase(own);
  }
}

void hand_out_nexus_cards(Scenario& game, std::map<Faction, Faction> cards, Faction one,
                          Faction other) {
  ally(game, one, other);
  while (!cards.empty()) {
    if (const auto own = cards.extract(game.until({Site::NexusDraw}).window().subject)) {
      game.draw_nexus(own.key(), own.mapped());
    } else {
      game.take_default();
    }
  }
}

void deal_cards(Scenario& game, std::map<Faction, Card> cards) {
  const bool inspected = game.table().seats(Faction::Ixians);
  if (inspected) {
    for (const auto& [seat, card] : cards) game.deal({Site::DrawTreachery}, {.card = card});
    if (const auto own = cards.extract(Faction::Ixians)) {
      game.next({.verb = Verb::KeepCard, .seat = own.key(), .card = own.mapped()});
    }
  }
  for (const Faction seat : game.table().setup.seats) {
    if (!cards.contains(seat)) continue;
    game.deal({inspected ? Site::DealInspected : Site::DrawTreachery, seat},
              {.card = cards.at(seat)});
  }
}

void bribe(Scenario& game, Faction giver, Faction taker, int spice) {
  game.until({Site::Opening})
      .play({.verb = Verb::Bribe, .seat = giver, .target = taker, .amount = spice});
}

void attack(Scenario& game, Faction one, Faction other, Place place) {
  const Faction aggressor = game.until({Site::ChooseBattle}).window().subject;
  game.play({.verb = Verb::ChooseBattle,
             .seat = aggressor,
             .target = aggressor == one ? other : one,
             .place = place});
}

Action weak_plan(Faction seat, double dial, int support) {
  return plan_led_by(seat, false, dial, support);
}

Action strong_plan(Faction seat, double dial, int support) {
  return plan_led_by(seat, true, dial, support);
}

Action answer_dial(Faction seat, double dial) {
  return {.verb = Verb::Disclose, .seat = seat, .option = Option::Dial, .dial = points(dial)};
}

Action answer_leader(Faction seat, Leader leader) {
  return {.verb = Verb::Disclose, .seat = seat, .option = Option::Leader, .leader = leader};
}

Action lose(Faction seat, Place place, Forces forces) {
  return {.verb = Verb::Lose, .seat = seat, .troops = {{place, forces}}};
}

Action cancel(Faction seat, Card karama) {
  return {.verb = Verb::Cancel, .seat = seat, .karama = karama};
}

void fight(Scenario& game, const Action& plan, const Action& opposing_plan) {
  game.next(plan).next(opposing_plan).until({Site::ResolveBattle}).take_default();
}

ArmyProfile profile(const Scenario& game, Faction planner, Faction viewer) {
  const engine::View view = game.view(viewer);
  return view.table.battle.attacker.faction == planner ? view.attacker : view.defender;
}

const Side& side(const Table& table, Faction planner) {
  return table.battle.attacker.faction == planner ? table.battle.attacker : table.battle.defender;
}

bool loads_after(const Scenario& game, const std::function<void(engine::Game&)>& change) {
  engine::Game changed = game.game();
  change(changed);
  try {
    return engine::restore(Field::parse(engine::save(changed).dump(), "save")) == changed;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace truthsayer::battles
