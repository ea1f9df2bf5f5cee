// A battle is a list of stages. Each owes its window and says so, or has nothing to ask for.
#include "model/battle/sequence.hpp"

#include "model/battle/aftermath.hpp"
#include "model/battle/losses.hpp"
#include "model/battle/plan.hpp"
#include "model/battle/played_cards.hpp"
#include "model/battle/preparation.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/battle/traitors.hpp"
#include "model/battle/weapons.hpp"
#include "model/battle/weapons_rules.hpp"
#include "model/market/traitors.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"

namespace truthsayer::model {
namespace {

const Clause kBattleSequence{"battle.sequence", Status::Printed, Source::BaseRules,
                             "A battle goes through Voice, Prescience, sealed plans, the reveal, "
                             "traitors, weapons, totals and losses."};
const Clause kBattleAftermath{"battle.aftermath", Status::Composed, Source::StepOrder,
                              "After the losses come the Auditor, the played cards, the winner's "
                              "gains, Moritani's revenge and last the Face Dancers."};

const Clause kConquestBarsDancer{"tleilaxu.reveal.conquest", Status::Provisional,
                                 Source::HomeworldContract,
                                 "A winner left alone on Tleilax occupies it at once, and so meets "
                                 "no Face Dancer in that same battle."};

bool await(State& state, const Clause& clause, const Window& window) {
  state.battle.fight.awaited_site = window.site;
  state.battle.fight.awaited_power = window.power;
  state.owe(clause, window);
  return true;
}

bool await_karama(State& state, Faction owner, Power power) {
  state.battle.fight.awaited_site = Site::Karama;
  state.battle.fight.awaited_power = power;
  owe_karama(state, owner, power);
  return true;
}

void resume(State& state, Site site, Power power) {
  const Fight& fight = state.battle.fight;
  if (fight.awaited_site == site && fight.awaited_power == power) advance_battle(state);
}

template <Site Always>
bool step(State& state) {
  return await(state, kBattleSequence, {Always});
}

template <bool (*Stage)(State&, const Side&)>
bool for_attacker(State& state) {
  return Stage(state, state.table().battle.attacker);
}

template <bool (*Stage)(State&, const Side&)>
bool for_defender(State& state) {
  return Stage(state, state.table().battle.defender);
}

template <bool (*Stage)(State&, Faction winner, Faction loser)>
bool if_won(State& state) {
  const Faction winner = state.table().battle.winner;
  return winner != Faction::None && Stage(state, winner, battle_loser(state.table()));
}

bool ecaz_has_partner(const Table& table) {
  return table.battle.attacker.partner != Faction::None ||
         table.battle.defender.partner != Faction::None;
}

bool lead(State& state) {
  const Table& table = state.table();
  if (!ecaz_has_partner(table)) return false;
  const bool by_ecaz = state.enact(kLeadChoice, {.ecaz = facts_of(table, World::Ecaz)}).by_ecaz;
  const Faction chooser = by_ecaz ? Faction::Ecaz : side_against(table, Faction::Ecaz).faction;
  return await(state, kEcazOccupyBattle, {Site::ChooseLead, chooser});
}

bool joint_army(State& state) {
  return ecaz_has_partner(state.table()) &&
         await_karama(state, Faction::Ecaz, Power::EcazOccupyBattle);
}

bool elite_strength(State& state, const Side& side) {
  const Faction owner = dialed_faction(state, side);
  return has_strong_elite(state, side) and await_karama(state, owner, elite_power_of(owner));
}

bool fremen_support(State& state, const Side& side) {
  return state.table().advanced() && dialed_faction(state, side) == Faction::Fremen &&
         await_karama(state, Faction::Fremen, Power::FremenBattleSupport);
}

bool kwisatz(State& state, const Side& side) {
  return kwisatz_may_join(state, side.faction) &&
         await_karama(state, side.faction, Power::AtreidesKwisatz);
}

bool choam_aid(State& state) {
  const Table& table = state.table();
  return table.advanced() && is_planner(table, table[Faction::Choam].ally) &&
         await_karama(state, Faction::Choam, Power::ChoamAlly);
}

// Who may use the faction's battle advantage for this side: itself, or else a Nexus holder.
Faction user_for(const Table& table, const Side& side, Faction native) {
  if (table.seats(native))
    return planner_served_by(table, native) == side.faction ? native : Faction::None;
  return holds_nexus_card(table, side.faction) ? side.faction : Faction::None;
}

bool voice(State& state, const Side& side) {
  const Faction speaker = user_for(state.table(), side, Faction::BeneGesserit);
  return speaker != Faction::None && await(state, kBattleVoice, {Site::Voice, speaker});
}

bool prescience(State& state, const Side& side) {
  const Faction seer = user_for(state.table(), side, Faction::Atreides);
  return seer != Faction::None && await(state, kBattlePrescience, {Site::Prescience, seer});
}

bool disclosure(State& state, const Side& side) {
  return !combatant(state, side.faction).asked.empty() &&
         await(state, kBattlePrescience, {Site::Disclose, side.faction});
}

bool mixes(State& state) {
  return mix_is_planned(state) and await(state, kLossMix, {Site::FixMix});
}

bool traitors(State& state) {
  fire_barred_calls(state);
  return !traitor_callers(state).empty() && await(state, kBattleTraitor, {Site::Traitor});
}

bool weapons(State& state) {
  return !traitor_called(state) && !weapon_choosers(state).empty() &&
         await(state, kBattleSequence, {Site::Weapons});
}

bool choam_income(State& state) {
  const Table& table = state.table();
  const auto pays = [](const Side& side) {
    return side.faction != Faction::Choam && side.plan.support > 0;
  };
  return table.seats(Faction::Choam) && !traitor_called(state) &&
         (pays(table.battle.attacker) || pays(table.battle.defender)) &&
         await_karama(state, Faction::Choam, Power::ChoamSupport);
}

bool tie_break(State& state) {
  return not traitor_called(state) and may_claim_tie_late(state) and
         await(state, kSaphoAggressor,
               {Site::TieBreak, side_against(state.table(), earlier_planner(state)).faction});
}

bool native_losses(State& state) {
  const Faction native = battle_native(state.table());
  return state.battle.fight.exploded && native != Faction::None &&
         await(state, kBattleExplosion, {Site::Losses, native, Power::BattleExplosion});
}

bool dialed_losses(State& state, const Clause& clause, const Side& side) {
  return await(state, clause, {Site::Losses, dialed_faction(state, side), Power::BattleLosses});
}

bool winner_losses(State& state, Faction winner, Faction /*loser*/) {
  return !traitor_called(state) &&
         dialed_losses(state, kBattleLosses, side_with(state.table(), winner));
}

bool withdrawal(State& state, const Side& side) {
  return combatant(state, side.faction).withdraws &&
         (side.faction != state.table().battle.winner or traitor_called(state)) and
         dialed_losses(state, kHarassAndWithdraw, side);
}

bool auditor(State& state) {
  return audit_is_due(state) and await_karama(state, Faction::Choam, Power::ChoamAuditor);
}

bool auditor_bribe(State& state) {
  const Faction audited = audited_seat(state.table());
  if (not audit_is_due(state) or cancelled(state, Power::ChoamAuditor)) return false;
  state.battle.fight.cards_to_audit = audit_size(state);
  return await(state, kAuditor, {Site::PayAuditor, audited});
}

bool audited_card(State& state) {
  return state.battle.fight.cards_to_audit > 0 &&
         await(state, kAuditor, {Site::PickCard, audited_seat(state.table()), Power::ChoamAuditor});
}

bool dictation(State& state, Faction /*winner*/, Faction loser) {
  return loser == Faction::Moritani && special_unused(state, loser) &&
         await(state, kMoritaniSpecial, {Site::Dictate, loser});
}

bool winners_cards(State& state, Faction winner, Faction /*loser*/) {
  return !state.battle.fight.dictated && await(state, kBattleWinner, {Site::KeepCards, winner});
}

bool salvage(State& state, Faction /*winner*/, Faction loser) {
  const Table& table = state.table();
  const bool might = table.seats(Faction::Moritani) ? allied(table, loser, Faction::Moritani)
                                                    : holds_nexus_card(table, loser);
  return might && await(state, kMoritaniAlly, {Site::Salvage, loser});
}

bool discards(State& state) {
  state.fire(kBattleAftermath);
  return await(state, kBattleAftermath, {Site::DiscardPlans});
}

bool capture_attempt(State& state, Faction winner, Faction /*loser*/) {
  return may_capture(state) && await_karama(state, winner, Power::HarkonnenCapture);
}

bool capture(State& state, Faction /*winner*/, Faction loser) {
  return may_capture(state) &&
         await(state, kCapture, {Site::PickLeader, loser, Power::HarkonnenCapture});
}

bool captive(State& state, Faction winner, Faction /*loser*/) {
  return state.battle.fight.captive != Leader::None &&
         await(state, kCapture, {Site::Captive, winner});
}

bool tech(State& state, Faction winner, Faction loser) {
  return !state.table()[loser].techs.empty() &&
         await(state, kTechCapture, {Site::TakeTech, winner});
}

bool substitution(State& state, Faction /*winner*/, Faction /*loser*/) {
  return may_substitute_suboids(state) &&
         await(state, kSubstitution, {Site::Substitute, Faction::Ixians});
}

bool relief(State& state, Faction winner, Faction /*loser*/) {
  return may_relieve_from_caladan(state) && await(state, kCaladanHigh, {Site::Reinforce, winner});
}

bool inspection(State& state, Faction winner, Faction /*loser*/) {
  return !state.table().seats(Faction::Choam) && holds_nexus_card(state.table(), winner) &&
         await(state, kInspectByNexus, {Site::Inspect, winner});
}

bool inspected_card(State& state, Faction /*winner*/, Faction loser) {
  return state.battle.fight.inspecting && !unplayed_cards(state.table(), loser).empty() &&
         await(state, kInspectByNexus, {Site::PickCard, loser, Power::ChoamSecretAlly});
}

bool assassination(State& state, Faction /*winner*/, Faction loser) {
  return may_assassinate(state) && await(state, kAssassinate, {Site::Assassinate, loser});
}

bool face_dancer(State& state, Faction /*winner*/, Faction /*loser*/) {
  if (!state.table().seats(Faction::Tleilaxu)) return false;
  const DancerChance<Plain> chance = dancer_chance(state);
  if (state.ask(kDancerChance, chance).allowed) {
    return await(state, kFaceDancerReveal, {Site::FaceDancer, Faction::Tleilaxu});
  }
  fire_refusals(state, kDancerChance, chance);
  if (chance.native && chance.winner_sides_with_occupier) state.fire(kConquestBarsDancer);
  return false;
}

bool replacement(State& state) {
  return state.battle.fight.replacing &&
         await(state, kFaceDancerReveal, {Site::ReplaceForces, Faction::Tleilaxu});
}

bool ending(State& state) {
  if (state.table().seats(Faction::Tleilaxu)) renew_spent_dancers(state);
  state.fire(kBattleSequence);
  return await(state, kBattleSequence, {Site::EndBattle});
}

// clang-format off
constexpr std::array kStages{
    lead, joint_army, &step<Site::Prepare>,
    &for_attacker<elite_strength>, &for_attacker<fremen_support>, &for_attacker<kwisatz>,
    &for_defender<elite_strength>, &for_defender<fremen_support>, &for_defender<kwisatz>,
    choam_aid,
    &for_attacker<voice>, &for_defender<voice>,
    &for_attacker<prescience>, &for_defender<disclosure>,
    &for_defender<prescience>, &for_attacker<disclosure>,
    &step<Site::Plan>, mixes, &step<Site::RevealPlans>, traitors, weapons, choam_income, tie_break,
    &step<Site::ResolveBattle>,
    native_losses, &if_won<winner_losses>, &for_attacker<withdrawal>, &for_defender<withdrawal>,
    auditor, auditor_bribe, audited_card, audited_card,
    &if_won<dictation>, &if_won<winners_cards>, &if_won<salvage>, discards,
    &if_won<capture_attempt>, &if_won<capture>, &if_won<captive>,
    &if_won<tech>, &if_won<substitution>, &if_won<relief>,
    &if_won<inspection>, &if_won<inspected_card>,
    &if_won<assassination>, &if_won<face_dancer>, replacement, ending};
// clang-format on

template <Site... Awaited>
std::array<Watcher, sizeof...(Awaited)> resume_after_sites() {
  return {Watcher{Watcher::When::Closes, Awaited, [](State& state, const Window& window) {
                    resume(state, window.site, window.power);
                  }}...};
}

template <Power... Awaited>
std::array<AttemptWatcher, sizeof...(Awaited)> resume_after_attempts() {
  return {AttemptWatcher{Awaited, [](State& state, Faction /*owner*/, bool /*allowed*/) {
                           resume(state, Site::Karama, Awaited);
                         }}...};
}

const auto kSiteWatchers =
    resume_after_sites<Site::ChooseLead, Site::Prepare, Site::Voice, Site::Prescience,
                       Site::Disclose, Site::Plan, Site::FixMix, Site::TieBreak, Site::RevealPlans,
                       Site::Traitor, Site::Weapons, Site::ResolveBattle, Site::Losses,
                       Site::PayAuditor, Site::PickCard, Site::Dictate, Site::KeepCards,
                       Site::Salvage, Site::DiscardPlans, Site::PickLeader, Site::Captive,
                       Site::TakeTech, Site::Substitute, Site::Reinforce, Site::Inspect,
                       Site::Assassinate, Site::FaceDancer, Site::ReplaceForces>();
const auto kAttemptWatchers =
    resume_after_attempts<Power::EcazOccupyBattle, Power::EmperorSardaukar,
                          Power::FremenBattleFedaykin, Power::FremenBattleSupport,
                          Power::IxiansCyborgsStrength, Power::AtreidesKwisatz, Power::ChoamAlly,
                          Power::ChoamSupport, Power::ChoamAuditor, Power::HarkonnenCapture>();

}  // namespace

void advance_battle(State& state) {
  bool waiting = false;
  while (!waiting) waiting = kStages.at(state.battle.fight.next_stage++)(state);
}

}  // namespace truthsayer::model
