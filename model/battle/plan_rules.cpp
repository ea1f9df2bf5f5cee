// The clauses that limit a battle plan.
#include "model/battle/plan_rules.hpp"

#include "model/battle/army.hpp"
#include "model/battle/army_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kBattlePlan{"battle.plan", Status::Printed, Source::BaseRules,
                         "A plan has a dial, a leader or Cheap Hero if there is one, and only with "
                         "one of those up to a weapon and a defense."};
const Clause kBattleLeader{"battle.leader", Status::Printed, Source::BaseRules,
                           "Within a turn, a leader fights in one territory only."};
const Clause kIxCardsInBattle{
    "card.ix", Status::Printed, Source::TreacheryCard,
    "Only Shield Snooper stops Poison Blade; Weirding Way defends beside a weapon, and Chemistry "
    "attacks beside a defense."};
const Clause kKwisatzHaderach{
    "atreides.kwisatz", Status::Printed, Source::FactionSheet,
    "Once the Advanced Atreides have lost seven forces in battle, the Kwisatz Haderach joins their "
    "leaders in one territory a turn, adding 2 and barring a traitor call."};
const Clause kEcazSpecial{"ecaz.special", Status::Printed, Source::FactionSheet,
                          "With its special Karama, Ecaz plays no weapon or defense and adds the "
                          "difference between the two leaders."};
const Clause kReinforcements{"card.ecaz.reinforcements", Status::Printed, Source::TreacheryCard,
                             "Reinforcements takes either slot, adds 2, and sends three of its "
                             "player's reserves to the Tanks."};
const Clause kHarassAndWithdraw{
    "card.ecaz.harass-and-withdraw", Status::Printed, Source::TreacheryCard,
    "Harass and Withdraw takes either slot, except on its player's own world, and sends that "
    "player's undialed forces home unless the opponent calls a traitor."};
const Clause kChoamAllySupport{"choam.ally.support", Status::Printed, Source::FactionSheet,
                               "CHOAM alone may pay for its ally's support."};

namespace {

const Clause kFreedByTraitor{
    "battle.leader.traitor", Status::Open, Source::BaseRules,
    "By one reading a leader who won by a traitor has not fought, and may lead elsewhere."};
const Clause kRealPartner{"card.ix.partner", Status::Provisional, Source::TreacheryCard,
                          "Chemistry and Weirding Way change slots only beside a real defense or "
                          "weapon, and not beside a card that merely fills the slot."};
const Clause kFullReinforcements{"card.ecaz.reinforcements.cost", Status::Provisional,
                                 Source::TreacheryCard,
                                 "Reinforcements cannot be played with fewer than three reserves."};

constexpr int kLossesToWake = 7;

}  // namespace

const Rule<PlanContents> kPlanContents{
    "plan-contents",
    {
        {kBattlePlan,
         TS_WHEN(pick_truth(
             s.led, in_class(s.weapon, kForWeaponSlot) && in_class(s.defense, kForDefenseSlot),
             !s.could_be_led && !s.plays_any())),
         TS_THEN(s.allowed = true)},
        {kIxCardsInBattle, TS_WHEN(s.changes_slot_beside({Card::None})),
         TS_THEN(s.allowed = false)},
        {kRealPartner, TS_WHEN(s.changes_slot_beside(kEitherSlot.without(Card::None))),
         TS_THEN(s.allowed = false)},
        {kEcazSpecial, TS_WHEN(s.ecaz_special&& s.plays_any()), TS_THEN(s.allowed = false)},
        {kFullReinforcements,
         TS_WHEN(s.plays(Card::Reinforcements) && s.reserves < kReinforcementsCost),
         TS_THEN(s.allowed = false)},
        {kHarassAndWithdraw, TS_WHEN(s.plays(Card::HarassAndWithdraw) && s.native),
         TS_THEN(s.allowed = false)},
    }};

const Rule<SupportMeans> kSupportMeans{
    "support-means",
    {
        {kBattleSupport, TS_WHEN(true), TS_THEN(s.means += s.spice)},
        {kChoamAllySupport, TS_WHEN(s.ally == Faction::Choam), TS_THEN(s.means += s.pledge)},
        {kKaramaCancel, TS_WHEN(s.ally == Faction::Choam && s.cancelled),
         TS_THEN(s.means -= s.pledge)},
    }};

const Rule<KwisatzJoining> kKwisatzJoining{
    "kwisatz-joining",
    {
        {kKwisatzHaderach,
         TS_WHEN(s.faction == Faction::Atreides && s.kwisatz == Kwisatz::Ready &&
                 !s.fought_elsewhere),
         TS_THEN(s.allowed = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
    }};

const Rule<LeaderCommitment> kLeaderCommitment{
    "leader-commitment",
    {
        {kBattleLeader, TS_WHEN(true), TS_THEN(s.has_fought = true)},
        {kFreedByTraitor, TS_WHEN(s.won_by_traitor and s.traitor_frees),
         TS_THEN(s.has_fought = false)},
    }};

const Rule<KwisatzWaking> kKwisatzWaking{
    "kwisatz-waking",
    {
        {kKwisatzHaderach, TS_WHEN(s.advanced&& s.losses >= kLossesToWake),
         TS_THEN(s.wakes = true)},
    }};

}  // namespace truthsayer::model
