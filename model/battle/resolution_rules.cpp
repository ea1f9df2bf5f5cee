// The clauses of totals, traitors, bounties, support and explosions.
#include "model/battle/resolution_rules.hpp"

#include "model/battle/weapons_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kBattleTotal{"battle.total", Status::Printed, Source::BaseRules,
                          "The higher sum of dial, living leader and bonuses wins, and the "
                          "aggressor takes a tie."};
const Clause kBattleTraitor{"battle.traitor", Status::Printed, Source::BaseRules,
                            "Showing the opposing leader's Traitor card wins at no cost and before "
                            "any weapon; the traitor dies and its strength is paid to the winner."};
const Clause kTwoTraitors{"battle.two-traitors", Status::Printed, Source::BaseRules,
                          "When both leaders are traitors, both sides lose their forces, leaders "
                          "and cards, and nobody is paid."};
const Clause kBattleLoser{"battle.loser", Status::Printed, Source::BaseRules,
                          "The loser gives up all its forces in the territory and the cards that "
                          "it played."};
const Clause kSaphoAggressor{"card.richese.sapho.aggressor", Status::Printed, Source::TreacheryCard,
                             "Juice of Sapho makes a planner the aggressor, who takes a tie."};
const Clause kHarkonnenTraitors{"harkonnen.traitors", Status::Printed, Source::FactionSheet,
                                "The Harkonnen keep all four Traitor cards, and may call one in "
                                "their ally's battle."};
const Clause kNativeCalls{
    "homeworld.native-calls", Status::Printed, Source::HomeworldContract,
    "On a Homeworld only the natives call a traitor or reveal a Face Dancer."};
const Clause kChoamSupport{"choam.support", Status::Printed, Source::FactionSheet,
                           "Unless a traitor is called, CHOAM gets half of each other planner's "
                           "support, rounded down."};

namespace {

const Clause kEarlierPlanner{"battle.total.planners", Status::Composed, Source::FactionSheet,
                             "The aggressor for a tie is the earlier of the two planners, even if "
                             "its partner or the other side chose the battle."};
const Clause kOwnPledge{"choam.support.pledged", Status::Printed, Source::FactionSheet,
                        "What CHOAM pays toward its ally's support goes to the bank whole."};
const Clause kOwnForcesLeave{"card.ecaz.harass-and-withdraw.beside-ecaz", Status::Printed,
                             Source::Faq,
                             "Only the player's own forces withdraw: Ecaz, dialing its ally's, "
                             "takes home those beyond its fixed share."};
const Clause kKwisatzUnderFire{
    "card.artillery.kwisatz", Status::Open, Source::TreacheryCard,
    "Under Artillery Strike the Kwisatz Haderach still adds 2, or by the other reading nothing."};
const Clause kGapOutlivesLeader{
    "ecaz.special.fallen-leader", Status::Provisional, Source::FactionSheet,
    "The difference between the two discs counts even if Ecaz's leader dies."};
const Clause kDialedCounters{"card.richese.stone-burner.count", Status::Open, Source::TreacheryCard,
                             "Of the mixes that make a dial, the smallest counts as dialed, or by "
                             "the other reading the largest."};
const Clause kUndialedEcaz{"card.richese.stone-burner.beside-ecaz", Status::Provisional,
                           Source::TreacheryCard,
                           "Ecaz's forces beyond its fixed share count as undialed."};

const Clause kEscapeFromBlast{
    "card.ecaz.harass-and-withdraw.explosion", Status::Open, Source::TreacheryCard,
    "The undialed forces escape an explosion, or by the other reading die in it."};
const Clause kLossBeyondStorm{"battle.loser.beyond-storm", Status::Open, Source::BaseRules,
                              "A loser also gives up the forces that the storm kept out of the "
                              "battle, or by the other reading keeps them."};
const Clause kBounty{"battle.bounty", Status::Printed, Source::BaseRules,
                     "The bank pays the winner the strength of every leader that died, its own "
                     "included."};
const Clause kNativeExplosion{"homeworld.battle-bonus.explosion", Status::Printed,
                              Source::HomeworldContract,
                              "An explosion on a Homeworld kills only as many natives as its "
                              "battle bonus, whatever they dialed."};

}  // namespace

const Rule<SideTotal> kSideTotal{
    "side-total",
    {
        {kBattleTotal, TS_WHEN(true), TS_THEN(s.total += s.dial + 2 * pick(s.dies, 0, s.leader))},
        {kArtilleryStrike, TS_WHEN(s.artillery && !s.dies), TS_THEN(s.total -= 2 * s.leader)},
        {kKwisatzHaderach, TS_WHEN(s.kwisatz && !s.dies), TS_THEN(s.total += 2 * 2)},
        {kKwisatzUnderFire,
         TS_WHEN(s.kwisatz && !s.dies && s.artillery && s.artillery_silences_kwisatz),
         TS_THEN(s.total -= 2 * 2)},
        {kReinforcements, TS_WHEN(s.reinforcements), TS_THEN(s.total += 2 * 2)},
        {kEcazOccupyBattle, TS_WHEN(s.share > 0), TS_THEN(s.total += 2 * s.share)},
        {kEcazSpecial, TS_WHEN(s.ecaz_special && !s.dies), TS_THEN(s.total += 2 * s.leaders_gap())},
        {kGapOutlivesLeader, TS_WHEN(s.ecaz_special&& s.dies),
         TS_THEN(s.total += 2 * s.leaders_gap())},
        {kHomeworldBattleBonus, TS_WHEN(s.on.native), TS_THEN(s.total += 2 * s.on.bonus())},
        {kStoneBurner, TS_WHEN(s.stone_burner), TS_THEN(s.total = 2 * s.undialed)},
    }};

const Rule<BattleResult> kBattleResult{
    "battle-result",
    {
        {kBattleTotal, TS_WHEN(true),
         TS_THEN(s.attacker_wins = s.attacker_total >= s.defender_total;
                 s.defender_wins = s.attacker_total < s.defender_total)},
        {kEarlierPlanner, TS_WHEN(s.defender_earlier and s.attacker_total == s.defender_total),
         TS_THEN(s.attacker_wins = false; s.defender_wins = true)},
        {kSaphoAggressor, TS_WHEN(s.sapho and s.attacker_total == s.defender_total),
         TS_THEN(s.attacker_wins = s.defender_earlier; s.defender_wins = not s.defender_earlier)},
        {kBattleExplosion, TS_WHEN(s.explodes),
         TS_THEN(s.attacker_wins = false; s.defender_wins = false)},
        {kBattleTraitor, TS_WHEN(!same(s.attacker_calls, s.defender_calls)),
         TS_THEN(s.attacker_wins = s.attacker_calls; s.defender_wins = s.defender_calls)},
        {kTwoTraitors, TS_WHEN(s.attacker_calls&& s.defender_calls),
         TS_THEN(s.attacker_wins = false; s.defender_wins = false)},
    }};

const Rule<BattleBounty> kBattleBounty{
    "battle-bounty",
    {
        {kBounty, TS_WHEN(!s.by_traitor),
         TS_THEN(s.bounty =
                     pick(s.dies, s.leader, 0) + pick(s.opposing_dies, s.opposing_leader, 0))},
        {kArtilleryStrike, TS_WHEN(s.artillery), TS_THEN(s.bounty = 0)},
        {kBattleTraitor, TS_WHEN(s.by_traitor), TS_THEN(s.bounty = s.opposing_leader)},
    }};

const Rule<SupportBill> kSupportBill{
    "support-bill",
    {
        {kBattleSupport, TS_WHEN(true), TS_THEN(s.paid = s.support)},
        {kBattleTraitor, TS_WHEN(s.calls && !s.opponent_calls), TS_THEN(s.paid = 0)},
        {kChoamSupport,
         TS_WHEN(s.choam_seated&& s.faction != Faction::Choam && !s.calls && !s.opponent_calls),
         TS_THEN(s.to_choam = half_down(s.support))},
        {kOwnPledge, TS_WHEN(s.to_choam > 0 and s.aid > 0),
         TS_THEN(s.to_choam = half_down(s.support - s.aid))},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.to_choam = 0)},
    }};

const Rule<Undialed> kUndialed{
    "undialed",
    {
        {kStoneBurner, TS_WHEN(true), TS_THEN(s.undialed += s.forces)},
        {kDialedCounters, TS_WHEN(true),
         TS_THEN(s.undialed -= pick(s.counts_largest, s.largest, s.fewest))},
        {kUndialedEcaz, TS_WHEN(s.ecaz_forces > 0), TS_THEN(s.undialed += s.ecaz_forces - s.share)},
    }};

const Rule<Withdrawal> kWithdrawal{
    "withdrawal",
    {
        {kHarassAndWithdraw, TS_WHEN(!s.opponent_calls), TS_THEN(s.withdraws = true)},

        {kEscapeFromBlast, TS_WHEN(s.explodes and s.too_late), TS_THEN(s.withdraws = false)},
        {kOwnForcesLeave, TS_WHEN(s.withdraws and s.dials_ally), TS_THEN(s.beyond_share = true)},
    }};

const Rule<Defeat> kDefeat{
    "defeat",
    {
        {kBattleLoser, TS_WHEN(s.in_battle), TS_THEN(s.falls = true)},
        {kLossBeyondStorm, TS_WHEN(!s.in_battle && !s.storm_spares), TS_THEN(s.falls = true)},
    }};

const Rule<ExplosionToll> kExplosionToll{
    "explosion-toll",
    {
        {kBattleExplosion, TS_WHEN(true), TS_THEN(s.lost = s.forces)},
        {kNativeExplosion, TS_WHEN(s.on.native), TS_THEN(s.lost = least(s.forces, s.on.bonus()))},
    }};

const Rule<TraitorCall> kTraitorCall{
    "traitor-call",
    {
        {kBattleTraitor, TS_WHEN(s.plans&& s.faction != Faction::Tleilaxu),
         TS_THEN(s.allowed = true)},
        {kHarkonnenTraitors, TS_WHEN(s.faction == Faction::Harkonnen && s.ally_plans),
         TS_THEN(s.allowed = true)},
        {kNativeCalls, TS_WHEN(s.on_world && !s.native), TS_THEN(s.allowed = false)},
        {kKwisatzHaderach, TS_WHEN(s.kwisatz), TS_THEN(s.allowed = false)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
        {kHarkonnenBetrayal, TS_WHEN(s.betrayed), TS_THEN(s.allowed = false)},
    }};

}  // namespace truthsayer::model
