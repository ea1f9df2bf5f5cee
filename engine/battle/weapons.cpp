// The choices that come after the reveal: Poison Tooth, Stone Burner and Portable Snooper.
#include "engine/battle/fight.hpp"
#include "engine/battle/terms.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"

namespace truthsayer::engine {
namespace {

bool is_undefended(const Plan& plan) {
  const bool only_worthless = plan.weapon == Card::None && kWorthlessCards.contains(plan.defense);
  return commander_of(plan) != Leader::None && (plan.defense == Card::None || only_worthless);
}

bool has_weapon_choice(const Table& table, const Plan& plan) {
  return plan.weapon == Card::PoisonTooth || plan.weapon == Card::StoneBurner ||
         (table.seats(Faction::Richese) && is_undefended(plan));
}

void open_weapon_choices(Game& game, const Window& /*about*/) {
  if (traitor_called(game)) return;
  const Table& table = game.table;
  Factions choosers;
  bool others_paid = false;
  for (const Faction planner : planners_of(table)) {
    const Plan& plan = plan_of(table, planner);
    choosers.assign(
        planner, has_weapon_choice(table, plan) ||
                     (planner == Faction::Ecaz && is_unarmed(plan) && has_special(game, planner)));
    others_paid = others_paid || (planner != Faction::Choam && plan.support > 0);
  }
  game.agenda.open_for(choosers, {.site = Site::Weapons});
  if (others_paid && table.seats(Faction::Choam))
    attempt(game, Faction::Choam, Power::ChoamSupport);
  if (table.reads(Reading::SaphoAfterRevealAllowed) && table.seats(Faction::Richese) &&
      !game.battle.fight.sapho) {
    game.agenda.open({.site = Site::TieBreak, .subject = foe_of(table, aggressor_of(game))});
  }
}

const Routine kWeaponChoices("battle.weapon-choices", open_weapon_choices);

// ---- Poison Tooth

Refusal refuse_bite(const Game& game, const Window& /*window*/, const Action& action) {
  const bool ready = plan_of(game.table, action.seat).weapon == Card::PoisonTooth &&
                     !memory_of(game, action.seat).tooth_used;
  return ready ? kAllowed : "you have no unused Poison Tooth in your plan";
}

void offer_bite(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_bite(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void bite(Game& game, const Window& /*window*/, const Action& action) {
  memory_of(game, action.seat).tooth_used = true;
}

const VerbEntry kBite(Verb::Bite, {refuse_bite, offer_bite, bite});

// ---- Stone Burner

constexpr Options kBurnerSettings{Option::Kill, Option::Zero};

bool burner_unset(const Game& game, Faction seat) {
  return plan_of(game.table, seat).weapon == Card::StoneBurner &&
         memory_of(game, seat).burner == Option::None;
}

Refusal refuse_burner(const Game& game, const Window& /*window*/, const Action& action) {
  if (!burner_unset(game, action.seat)) return "you have no Stone Burner to set";
  return kBurnerSettings.contains(action.option) ? kAllowed : "choose kill or zero";
}

void offer_burner(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.options = kBurnerSettings;
  if (burner_unset(game, offer.fixed.seat)) offers.push_back(offer);
}

void set_burner(Game& game, const Window& /*window*/, const Action& action) {
  memory_of(game, action.seat).burner = action.option;
}

Action burner_or_pass(const Game& game, const Window& /*window*/, Faction seat) {
  if (!burner_unset(game, seat)) return pass(seat);
  return {.verb = Verb::StoneBurner, .seat = seat, .option = Option::Zero};
}

const VerbEntry kStoneBurner(Verb::StoneBurner, {refuse_burner, offer_burner, set_burner});
const SiteEntry kWeaponsSite(Site::Weapons, {.must = burner_or_pass});

// ---- Portable Snooper

Refusal refuse_snooper(const Game& game, const Window& /*window*/, const Action& action) {
  const Side& side = side_of(game.table, action.seat);
  if (!is_undefended(side.plan) || memory_of(game, action.seat).ecaz_special) {
    return "your plan has no room for a defense";
  }
  if (side.voice.forbidden &&
      plays_commanded({.defense = Card::PortableSnooper}, side.voice, Reach::PlainCards)) {
    return "the Voice forbids that card";
  }
  return refuse_card(game, action.seat, action.card, {Card::PortableSnooper});
}

void offer_snooper(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::PortableSnooper;
  if (refuse_snooper(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void add_snooper(Game& game, const Window& /*window*/, const Action& action) {
  Plan& plan = side_of(game.table, action.seat).plan;
  if (plan.defense != Card::None) plan.weapon = plan.defense;
  plan.defense = action.card;
}

const VerbEntry kPortableSnooper(Verb::PortableSnooper,
                                 {refuse_snooper, offer_snooper, add_snooper});

}  // namespace

void schedule_weapon_choices(Game& game) { game.agenda.then(kWeaponChoices); }

}  // namespace truthsayer::engine
