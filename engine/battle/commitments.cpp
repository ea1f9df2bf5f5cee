#include "engine/battle/commitments.hpp"

#include "engine/battle/battle.hpp"
#include "engine/battle/fight.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

// The forces that the planner's own No-Field will land when the plans are revealed.
int concealed_forces(const Table& table, Faction planner) {
  if (planner != Faction::Richese || !battle_ground(table).contains(table.no_fields.place))
    return 0;
  const int printed = number_on(table.no_fields.placed.first());
  const int reserves = reserves_of(table, planner).total();
  return printed < reserves ? printed : reserves;
}

bool may_withdraw(const Game& game, Faction planner) {
  const Table& table = game.table;
  if (native_of_battle(table) == planner) return false;
  if (!table.reads(Reading::ReturnToOccupiedBarred)) return true;
  const Worlds homes = worlds_of(table, planner);
  return homes.where([&](World world) { return is_occupied(table, world); }).empty();
}

Cards usable_cards(const Game& game, Faction planner, int concealed) {
  Cards cards = game.table[planner].hand;
  if (memory_of(game, planner).ecaz_special) return cards & kCheapHeroes;
  if (cards.contains(Card::Reinforcements) &&
      reserves_of(game.table, planner).total() - concealed < kReinforcementsCost) {
    cards.erase(Card::Reinforcements);
  }
  if (cards.contains(Card::HarassAndWithdraw) && !may_withdraw(game, planner)) {
    cards.erase(Card::HarassAndWithdraw);
  }
  return cards;
}

}  // namespace

int support_aid(const Game& game, Faction planner) {
  const bool funded =
      game.table[planner].ally == Faction::Choam && !cancelled(game, Power::ChoamAlly);
  return funded ? pledged_to(game.table, planner) : 0;
}

int spice_beside_plans(const Game& game, Faction seat) {
  const Table& table = game.table;
  int spare = table[seat].spice - table.pledges[seat];
  if (is_planner(table, seat)) {
    const Side& side = side_of(table, seat);
    if (!side.sealed && side.disclosed.contains(Option::Dial)) return 0;
    const int own_part = side.plan.support - support_aid(game, seat);
    if (own_part > 0) spare -= own_part;
  }
  return spare > 0 ? spare : 0;
}

Resources resources_of(const Game& game, Faction planner, Power cunning) {
  const Table& table = game.table;
  const int concealed = concealed_forces(table, planner);
  Muster muster = muster_of(game, planner);
  muster.ixian_cunning = muster.ixian_cunning || cunning == Power::IxiansCunning;
  muster.emperor_cunning = muster.emperor_cunning || cunning == Power::EmperorCunning;
  if (concealed > 0 && battle_locations(table).contains(table.no_fields.place)) {
    muster.forces += {concealed, 0};
  }
  Resources resources{.leaders = available_leaders(game, planner),
                      .cards = usable_cards(game, planner, concealed),
                      .spice = table[planner].spice + support_aid(game, planner),
                      .kwisatz = planner == Faction::Atreides && kwisatz_could_join(game) &&
                                 !cancelled(game, Power::AtreidesKwisatz),
                      .army = army_of(muster)};
  if (resources.cards.contains(Card::Reinforcements)) {
    muster.forces -= reinforcement_cost_here(table, planner);
    resources.reinforced_army = army_of(muster);
  }
  return resources;
}

Refusal refuse_cunning_army(const Game& game, Faction planner, Power cunning) {
  const Table& table = game.table;
  if (is_active(game, cunning)) return "that Cunning is already in effect";
  if (cunning == Power::IxiansCunning) return kAllowed;
  if (!table.advanced()) return "Sardaukar belong to the Advanced game";
  const Forces forces = forces_at(table, planner, battle_locations(table));
  if (forces.elite > 0) return "you already have Sardaukar in this battle";
  const int fewest = table.reads(Reading::ShortSardaukarAll) ? 1 : kTemporarySardaukar;
  return forces.normal >= fewest ? kAllowed : "you have too few forces in this battle";
}

Power playable_cunning(const Game& game, Faction planner) {
  if (planner != Faction::Ixians && planner != Faction::Emperor) return Power::None;
  const Power cunning = power_of(planner, Panel::Cunning);
  const bool playable = may_play(game.table, planner, cunning) &&
                        refuse_cunning_army(game, planner, cunning) == kAllowed;
  return playable ? cunning : Power::None;
}

bool can_keep(const Game& game, Faction planner, const Terms& terms) {
  if (find_plan(resources_of(game, planner), terms)) return true;
  const Power cunning = playable_cunning(game, planner);
  return cunning != Power::None && find_plan(resources_of(game, planner, cunning), terms);
}

Terms standing_terms(const Game& game, Faction planner) {
  const bool by_class = game.table.reads(Reading::VoiceSpecialCardsByClass);
  Terms terms{.voice = side_of(game.table, planner).voice,
              .reach = by_class ? Reach::UsualRoles : Reach::PlainCards};
  // A card in its unusual role obeys or disobeys, but nobody is compelled to play it so.
  if (terms.voice.kind != Option::None && !can_keep(game, planner, terms)) terms.voice = {};
  if (by_class) terms.reach = Reach::AllRoles;
  for (const Promise& promise : memory_of(game, planner).promises) {
    terms.promises.push_back(promise);
    if (!can_keep(game, planner, terms)) terms.promises.pop_back();
  }
  return terms;
}

Terms binding_terms(const Game& game, Faction planner) {
  const Side& side = side_of(game.table, planner);
  Terms terms = standing_terms(game, planner);
  terms.disclosed = side.disclosed;
  terms.disclosure = side.disclosure;
  return terms;
}

Terms with_answer(Terms terms, Option element, const Plan& answer) {
  terms.disclosed.insert(element);
  copy_element(element, answer, terms.disclosure);
  return terms;
}

}  // namespace truthsayer::engine
