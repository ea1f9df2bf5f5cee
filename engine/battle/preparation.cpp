// Before the plans: the answers to each army's advantages, and the cards played in preparation.
#include "engine/battle/battle.hpp"
#include "engine/battle/commitments.hpp"
#include "engine/battle/fight.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

void attempt_advantages(Game& game, Faction planner) {
  const Faction army = dialed_faction(game, planner);
  const bool starred = forces_at(game.table, army, battle_locations(game.table)).elite > 0;
  if (game.table.advanced()) {
    if (starred && army == Faction::Emperor) attempt(game, army, Power::EmperorSardaukar);
    if (starred && army == Faction::Fremen) attempt(game, army, Power::FremenBattleFedaykin);
    if (army == Faction::Fremen) attempt(game, army, Power::FremenBattleSupport);
  }
  if (starred && army == Faction::Ixians) attempt(game, army, Power::IxiansCyborgsStrength);
  if (planner == Faction::Atreides && kwisatz_could_join(game)) {
    attempt(game, planner, Power::AtreidesKwisatz);
  }
}

void after_prepare(Game& game, const Window& /*about*/) {
  const Table& table = game.table;
  for (const Faction planner : planners_of(table)) attempt_advantages(game, planner);
  if (table.advanced() && is_planner(table, table[Faction::Choam].ally)) {
    attempt(game, Faction::Choam, Power::ChoamAlly);
  }
  schedule_voice(game);
  schedule_prescience(game);
  schedule_plans(game);
}

const Routine kAfterPrepare("battle.after-prepare", after_prepare);

// ---- Residual Poison

Refusal refuse_residual_poison(const Game& game, const Window& window, const Action& action) {
  const Table& table = game.table;
  if (const Refusal why = refuse_unless_planning(table, window, action.seat)) return why;
  if (side_of(table, foe_of(table, action.seat)).sealed) return "a plan is already sealed";
  return refuse_card(game, action.seat, action.card, {Card::ResidualPoison});
}

void offer_residual_poison(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::ResidualPoison;
  if (refuse_residual_poison(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void play_residual_poison(Game& game, const Window& /*window*/, const Action& action) {
  discard(game, action.seat, action.card);
  game.agenda.open({.site = Site::PickLeader,
                    .subject = foe_of(game.table, action.seat),
                    .power = Power::ResidualPoison});
}

void poison_victims(const Game& game, const Window& window, Offer& offer) {
  offer.leaders = available_leaders(game, window.subject);
}

void poison_leader(Game& game, const Window& /*window*/, const Action& action) {
  kill_leader(game, action.leader);
}

const VerbEntry kResidualPoison(Verb::ResidualPoison,
                                {refuse_residual_poison, offer_residual_poison,
                                 play_residual_poison});
const SiteEntry kPoisonVictim(Site::PickLeader, Power::ResidualPoison,
                              {.outcomes = poison_victims, .run = poison_leader});

// ---- The Atreides special Karama

Refusal refuse_exposure(const Game& game, const Window& window, const Action& action) {
  if (!before_reveal(window)) return "no plan is being made";
  if (const Refusal why = refuse_special(game, action, Faction::Atreides)) return why;
  const bool rival = is_planner(game.table, action.target) && action.target != action.seat;
  return rival ? kAllowed : "name another faction that makes a plan in this battle";
}

void offer_exposure(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!before_reveal(window) || !offer_special(game, Faction::Atreides, offer)) return;
  for (const Faction planner : planners_of(game.table)) {
    if (planner != Faction::Atreides) offer.targets.insert(planner);
  }
  offers.push_back(offer);
}

void declare_special(Game& game, const Window& /*window*/, const Action& action) {
  use_special(game, action.seat);
}

void expose_plan(Game& game, const Window& /*window*/, const Action& action) {
  side_of(game.table, action.target).exposed = true;
}

const VerbEntry kExposePlan(Verb::ExposePlan,
                            {refuse_exposure, offer_exposure, declare_special, expose_plan});

// ---- The Ecaz special Karama

bool can_fight_unarmed(const Game& game) {
  Resources resources = resources_of(game, Faction::Ecaz);
  resources.cards &= kCheapHeroes;
  Terms terms = binding_terms(game, Faction::Ecaz);
  if (!find_plan(resources, {.voice = terms.voice})) terms.voice = {};
  return find_plan(resources, terms).has_value();
}

Refusal refuse_unless_unarmed(const Game& game, const Window& window) {
  if (window.site == Site::Weapons) {
    return window.waiting.contains(Faction::Ecaz) && is_unarmed(plan_of(game.table, Faction::Ecaz))
               ? kAllowed
               : "that is for your own plan, with no weapon and no defense";
  }
  if (const Refusal why = refuse_unless_planning(game.table, window, Faction::Ecaz)) return why;
  return can_fight_unarmed(game) ? kAllowed : "you have committed yourself to a weapon or defense";
}

Refusal refuse_ecaz_special(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Ecaz)) return why;
  return refuse_unless_unarmed(game, window);
}

void offer_ecaz_special(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (offer_special(game, Faction::Ecaz, offer) &&
      refuse_unless_unarmed(game, window) == kAllowed) {
    offers.push_back(offer);
  }
}

void fight_unarmed(Game& game, const Window& /*window*/, const Action& action) {
  memory_of(game, action.seat).ecaz_special = true;
}

const VerbEntry kEcazSpecial(Verb::EcazSpecial, {refuse_ecaz_special, offer_ecaz_special,
                                                 declare_special, fight_unarmed});

}  // namespace

void schedule_preparation(Game& game) {
  game.agenda.open({.site = Site::Prepare});
  game.agenda.then(kAfterPrepare);
}

Refusal refuse_sapho_aggressor(const Game& game, const Window& window, Faction seat) {
  if (!before_reveal(window) && window.site != Site::TieBreak)
    return "that belongs to a battle, before the plans are revealed";
  if (game.battle.fight.sapho) return "Juice of Sapho has been played in this battle";
  return seat == foe_of(game.table, aggressor_of(game))
             ? kAllowed
             : "only the planner who would lose a tie can become the aggressor";
}

void become_aggressor(Game& game) { game.battle.fight.sapho = true; }

}  // namespace truthsayer::engine
