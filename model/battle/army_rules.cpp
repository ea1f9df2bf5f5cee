// The clauses that decide what counters are worth in a battle.
#include "model/battle/army_rules.hpp"

#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kBattleDial{"battle.dial", Status::Printed, Source::BaseRules,
                         "A side dials a strength that some of its counters in the battle add up "
                         "to; in the Basic game an ordinary counter is worth 1."};
const Clause kBattleSupport{"battle.support", Status::Printed, Source::BaseRules,
                            "In the Advanced game a dialed counter has half its strength unless 1 "
                            "spice is paid for it, win or lose, before any bounty."};
const Clause kBattleLosses{"battle.losses", Status::Open, Source::BaseRules,
                           "After winning, a side picks counters to lose that make exactly its "
                           "dial with exactly the spice that it paid."};
const Clause kLossMix{"battle.losses.mix", Status::Open, Source::BaseRules,
                      "Of several mixes that make a dial, their owner picks one after the battle, "
                      "or by the other reading with its plan."};
const Clause kEmperorCunning{"nexus.emperor.cunning", Status::Printed, Source::EmperorContract,
                             "Before its plan, an Advanced Emperor army with no Sardaukar may have "
                             "five of its counters fight as Sardaukar for that battle."};
const Clause kIxianCunning{"nexus.ixians.cunning", Status::Printed, Source::IxianContract,
                           "Played before the Ixians' plan, it makes each Suboid worth 1 without "
                           "spice in all their remaining battles of the turn."};
const Clause kSardaukarDemoted{"nexus.emperor.betrayal.sardaukar", Status::Provisional,
                               Source::NexusCard,
                               "Played before the Emperor's army has a plan, it makes Sardaukar "
                               "ordinary for the battle."};
const Clause kEcazOccupyBattle{
    "ecaz.occupy-battle", Status::Open, Source::FactionSheet,
    "Where Ecaz and its ally fight together, one of them plans, the ally's forces are dialed, and "
    "half of Ecaz's, rounded up, add their strength and fall in a victory."};

namespace {

const Clause kDemotedSupport{
    "nexus.emperor.betrayal.sardaukar.support", Status::Open, Source::NexusCard,
    "Sardaukar that have been made ordinary need spice even while Salusa Secundus is high."};

const Clause kSuboids{"ixians.suboids", Status::Printed, Source::FactionSheet,
                      "A Suboid is worth a half in either game, and spice cannot raise that."};
const Clause kCyborgs{"ixians.cyborgs", Status::Printed, Source::FactionSheet,
                      "The Ixians' seven starred counters are Cyborgs, which fight, move, collect "
                      "and revive on terms of their own."};
const Clause kCyborgStrength{
    "ixians.cyborgs.strength", Status::Printed, Source::FactionSheet,
    "A Cyborg has double strength in either game, unless Karama cancels that."};
const Clause kFremenBattle{"fremen.battle", Status::Printed, Source::FactionSheet,
                           "In the Advanced game the Fremen have two battle advantages, which "
                           "Karama cancels one at a time."};
const Clause kFedaykin{"fremen.battle.fedaykin", Status::Printed, Source::FactionSheet,
                       "In the Advanced game a Fedaykin has double strength."};
const Clause kFremenSupport{"fremen.battle.support", Status::Printed, Source::FactionSheet,
                            "The Fremen have their full strength without spice."};
const Clause kSardaukar{"emperor.sardaukar", Status::Printed, Source::FactionSheet,
                        "In the Advanced game a Sardaukar has double strength."};
const Clause kSardaukarAgainstFremen{"emperor.sardaukar.fremen", Status::Printed,
                                     Source::FactionSheet,
                                     "Against the Fremen a Sardaukar has ordinary strength."};
const Clause kSalusaHigh{"homeworld.salusa-secundus.high", Status::Printed, Source::HomeworldCard,
                         "While Salusa Secundus is high, Sardaukar need no spice."};
const Clause kSalusaTemporary{"homeworld.salusa-secundus.high.temporary", Status::Composed,
                              Source::LaterRuling,
                              "High Salusa Secundus supports temporary Sardaukar too, and no other "
                              "normal counter."};
const Clause kSalusaOccupied{"homeworld.salusa-secundus.occupied", Status::Printed,
                             Source::HomeworldCard,
                             "While Salusa Secundus is occupied, Sardaukar have ordinary strength, "
                             "temporary ones included."};
const Clause kSalusaOccupiedSupport{"homeworld.salusa-secundus.occupied.support", Status::Open,
                                    Source::LaterRuling,
                                    "While Salusa Secundus is occupied, Sardaukar need spice even "
                                    "if it is high."};

}  // namespace

const Rule<ArmyInBattle> kArmyWorth{
    "army-worth",
    {
        {kBattleDial, TS_WHEN(!s.advanced),
         TS_THEN(s.worth.normal_free = true; s.worth.elite_free = true)},
        {kSuboids, TS_WHEN(s.faction == Faction::Ixians && s.normal > 0),
         TS_THEN(s.worth.normal_halved = true; s.worth.normal_free = true)},
        {kIxianCunning, TS_WHEN(s.faction == Faction::Ixians && s.ixian_cunning),
         TS_THEN(s.worth.normal_halved = false)},
        {kCyborgStrength, TS_WHEN(s.faction == Faction::Ixians && s.elite > 0),
         TS_THEN(s.worth.elite_doubled = true)},
        {kFedaykin, TS_WHEN(s.fremen() && s.elite > 0), TS_THEN(s.worth.elite_doubled = true)},
        {kFremenSupport, TS_WHEN(s.fremen()),
         TS_THEN(s.worth.normal_free = true; s.worth.elite_free = true)},
        {kSardaukar, TS_WHEN(s.imperial() && s.elite > 0), TS_THEN(s.worth.elite_doubled = true)},
        {kEmperorCunning, TS_WHEN(s.imperial() && s.emperor_cunning),
         TS_THEN(s.worth.temporary = least(s.normal, kTemporarySardaukar);
                 s.worth.temporary_doubled = true)},
        {kSardaukarAgainstFremen, TS_WHEN(s.imperial() && s.opponent == Faction::Fremen),
         TS_THEN(s.worth.elite_doubled = false; s.worth.temporary_doubled = false)},
        {kSalusaHigh, TS_WHEN(s.salusa_high() && s.elite > 0), TS_THEN(s.worth.elite_free = true)},
        {kSalusaTemporary, TS_WHEN(s.salusa_high() && s.emperor_cunning && !s.temporary_pay),
         TS_THEN(s.worth.temporary_free = true)},
        {kSalusaOccupied, TS_WHEN(s.imperial() && s.salusa.occupied),
         TS_THEN(s.worth.elite_doubled = false; s.worth.temporary_doubled = false)},
        {kSalusaOccupiedSupport,
         TS_WHEN(s.imperial() && s.salusa.occupied && !s.support_survives_occupation),
         TS_THEN(s.worth.elite_free = false; s.worth.temporary_free = false)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.worth.elite_doubled = false)},
        {kKaramaCancel, TS_WHEN(s.fremen() && s.support_cancelled),
         TS_THEN(s.worth.normal_free = false; s.worth.elite_free = false)},
        {kSardaukarDemoted, TS_WHEN(s.imperial() && s.demoted),
         TS_THEN(s.worth.elite_doubled = false; s.worth.temporary_doubled = false)},
        {kDemotedSupport, TS_WHEN(s.imperial() && s.demoted && !s.support_survives_demotion),
         TS_THEN(s.worth.elite_free = false; s.worth.temporary_free = false)},
    }};

const Rule<ArmyReach> kArmyReach{
    "army-reach",
    {
        {kBattleDial, TS_WHEN(true),
         TS_THEN(s.max_dial = s.worth.of_normal(s.normal - s.worth.temporary, 0) +
                              s.worth.of_temporary(s.worth.temporary, 0) +
                              s.worth.of_elite(s.elite, 0))},
        {kBattleSupport, TS_WHEN(true),
         TS_THEN(s.max_support =
                     s.worth.cost_of(s.normal - s.worth.temporary, s.worth.temporary, s.elite))},
    }};

const Rule<Allocation> kAllocation{
    "allocation",
    {
        {kBattleDial, TS_WHEN(true), TS_THEN(s.strength = s.halves())},
        {kBattleSupport, TS_WHEN(true), TS_THEN(s.cost = s.spice())},
        {kBattleLosses, TS_WHEN(true),
         TS_THEN(s.lost_normal =
                     s.paid_normal + s.unpaid_normal + s.paid_temporary + s.unpaid_temporary;
                 s.lost_elite = s.paid_elite + s.unpaid_elite)},
        // Spice cannot be paid for a counter that takes none.
        {kBattleLosses,
         TS_WHEN(s.within_army() && s.halves() == s.dial && s.paid() == s.support &&
                 s.spice() == s.support),
         TS_THEN(s.makes_dial = true)},
    }};

const Rule<EcazContingent> kEcazContingent{
    "ecaz-contingent",
    {
        {kEcazOccupyBattle, TS_WHEN(s.forces > 0),
         TS_THEN(s.share = pick(s.rounds_down, half_down(s.forces), half_up(s.forces)))},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.share = 0)},
    }};

const Rule<LossChoice> kLossChoice{
    "loss-choice",
    {
        {kLossMix, TS_WHEN(not s.fixed_in_plan), TS_THEN(s.chooses_afterwards = true)},
    }};

}  // namespace truthsayer::model
