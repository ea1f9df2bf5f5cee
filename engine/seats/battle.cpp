// What a Battle Plan is worth: its chance of winning, against what winning that way would cost.
#include <algorithm>

#include "engine/seats/worth.hpp"

namespace truthsayer::seats {
namespace {

constexpr int kHalves = 2;
constexpr int kVictory = 160;
constexpr int kPerHalfDialed = 2;
constexpr int kUsualLeader = 4;

constexpr Cards kWeapons =
    kProjectileWeapons | kPoisonWeapons | Cards{Card::PoisonBlade, Card::WeirdingWay, Card::Lasgun};
constexpr Cards kDefenses = kShields | kSnoopers | kSpecialDefenses;

bool kills(Card weapon, Card defense) {
  if (!kWeapons.contains(weapon)) return false;
  if (weapon == Card::Lasgun) return true;
  if (defense == Card::ShieldSnooper) return false;
  if (kProjectileWeapons.contains(weapon)) return !kShields.contains(defense);
  return !kPoisonWeapons.contains(weapon) || !(kDefenses - kShields).contains(defense);
}

// The opponent's plan, as far as the seat knows it.
struct Guess {
  int dial = 0;  // In halves, like all strengths here.
  int leader = 0;
  int doubt = 0;  // How far off the sum may well be.
  std::optional<Card> weapon;
  std::optional<Card> defense;
};

int strength_of(Leader leader) { return kHalves * disc_of(leader).strength; }

void learn(Guess& guess, Options elements, const Plan& plan) {
  if (elements.contains(Option::Weapon)) guess.weapon = plan.weapon;
  if (elements.contains(Option::Defense)) guess.defense = plan.defense;
  if (elements.contains(Option::Leader)) guess.leader = strength_of(plan.leader);
  if (elements.contains(Option::Dial)) {
    guess.dial = plan.dial;
    guess.doubt = kUsualLeader;
  }
}

Guess guess_at(const Outlook& outlook) {
  const Battle& battle = outlook.table().battle;
  const bool attacks = battle.attacker.faction == outlook.seat();
  const Side& enemy = attacks ? battle.defender : battle.attacker;
  const int most = (attacks ? outlook.view.defender : outlook.view.attacker).max_dial;
  Guess guess{.dial = most * 2 / 3, .leader = kHalves * kUsualLeader, .doubt = 6 + most / 3};
  if (!outlook.temperament.uses_secrets) return guess;

  // It would lead with its best, and the seat's own traitor among them is no threat.
  guess.leader = 0;
  for (const Leader leader : outlook.table()[enemy.faction].leaders - outlook.own().traitors)
    guess.leader = std::max(guess.leader, strength_of(leader));
  learn(guess, enemy.disclosed, enemy.disclosure);
  if (enemy.sealed && enemy.plan.dial >= 0)
    learn(guess, {Option::Weapon, Option::Defense, Option::Leader, Option::Dial}, enemy.plan);
  return guess;
}

// In percent.
int survival_of_own_leader(const Guess& guess, Card defense) {
  if (guess.weapon) return kills(*guess.weapon, defense) ? 0 : 100;
  return kDefenses.contains(defense) ? 80 : 60;
}

int survival_of_enemy_leader(const Guess& guess, Card weapon) {
  if (guess.defense) return kills(weapon, *guess.defense) ? 0 : 100;
  return kWeapons.contains(weapon) ? 30 : 100;
}

}  // namespace

int worth_of_plan(const Outlook& outlook, const Action& action) {
  if (action.weapon == Card::Lasgun && kShields.contains(action.defense)) return kUnwanted;
  const Guess guess = guess_at(outlook);
  const int leader = strength_of(action.leader) + (action.power != Power::None ? 2 * kHalves : 0);
  const int lead = 100 * (action.dial - guess.dial) +
                   leader * survival_of_own_leader(guess, action.defense) -
                   guess.leader * survival_of_enemy_leader(guess, action.weapon);
  const int chance = std::clamp(50 + lead / (2 * guess.doubt), 0, 100);
  // A winner that has dialed its whole army holds nothing afterwards.
  const bool attacks = outlook.table().battle.attacker.faction == outlook.seat();
  const int most = (attacks ? outlook.view.attacker : outlook.view.defender).max_dial;
  const int prize = (action.dial < most ? kVictory : kVictory / 2) - kPerHalfDialed * action.dial;
  const Cards played{action.weapon, action.defense};
  const int rid_of_junk = kSpice * (played & kWorthlessCards).size();
  const int at_stake = (100 - chance) * kSpice * (played & (kWeapons | kDefenses)).size();
  return (chance * prize - at_stake) / 100 + rid_of_junk - kSpice * action.support;
}

}  // namespace truthsayer::seats
