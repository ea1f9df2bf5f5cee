// The clauses behind the lead, the Cunnings, the Voice and Prescience.
#include "model/battle/preparation_rules.hpp"

#include "model/battle/resolution_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kBattleWhen{"battle.when", Status::Open, Source::BaseRules,
                         "Unallied fighters that the storm neither covers nor parts must fight, on "
                         "a Homeworld or in any territory but the Polar Sink."};
const Clause kBattleVoice{"battle.voice", Status::Open, Source::BaseRules,
                          "The Voice makes a planner play or withhold one kind of card, or a "
                          "special card by name, if any legal plan can obey."};
const Clause kBattlePrescience{"battle.prescience", Status::Printed, Source::BaseRules,
                               "Prescience makes the opponent disclose its leader, weapon, defense "
                               "or dial, and then play just that."};
const Clause kVoicePower{"bene-gesserit.voice", Status::Printed, Source::FactionSheet,
                         "The Bene Gesserit use the Voice on their opponent or their ally's."};
const Clause kVoiceByNexus{"nexus.bene-gesserit.secret-ally", Status::Printed, Source::NexusCard,
                           "The holder uses the Voice in its own battle, before Prescience."};
const Clause kWallachOccupied{
    "homeworld.wallach-ix.occupied", Status::Printed, Source::HomeworldCard,
    "The Voice cannot be used on the occupier of Wallach IX or its ally."};
const Clause kPresciencePower{"atreides.prescience", Status::Printed, Source::FactionSheet,
                              "The Atreides use Prescience on their opponent or their ally's."};
const Clause kAtreidesCunning{"nexus.atreides.cunning", Status::Open, Source::NexusCard,
                              "After Prescience and before their own plan, the Atreides ask for "
                              "another element, which binds as the first does."};
const Clause kPrescienceByNexus{"nexus.atreides.secret-ally", Status::Printed, Source::NexusCard,
                                "The holder uses Prescience in its own battle, after any Voice."};
const Clause kEcazLow{"homeworld.ecaz.low", Status::Printed, Source::HomeworldCard,
                      "While Ecaz is low, the opponent chooses whether Ecaz or its ally plans."};

const Clause kShortArmy{"nexus.emperor.cunning.short-army", Status::Open, Source::EmperorContract,
                        "Emperor Cunning needs five counters, or by the other reading one."};

namespace {

const Clause kVoiceByClass{"battle.voice.special-cards", Status::Open, Source::Faq,
                           "A command about a kind of card reaches the special cards that are "
                           "played as that kind, or by the other reading leaves them out."};
const Clause kSecondRole{"battle.voice.second-role", Status::Printed, Source::Faq,
                         "Chemistry counts as a poison weapon, and Weirding Way as a Shield, only "
                         "when played so, and nobody is compelled to do that."};
const Clause kLateAggression{"card.richese.sapho.after-reveal", Status::Open, Source::TreacheryCard,
                             "Juice of Sapho can claim a tie even after the plans are revealed."};
const Clause kCunningTiming{"battle.sequence.cunning", Status::Composed, Source::IxianContract,
                            "No Cunning reopens a sealed plan, or frees its player from an answer "
                            "that it has given."};
const Clause kHiddenDial{"richese.reveal.dial", Status::Printed, Source::FactionSheet,
                         "The Atreides cannot ask for the dial of a side with a No-Field."};
const Clause kAskedAgain{"battle.prescience.again", Status::Composed, Source::EmperorContract,
                         "An answer that can no longer be kept is given again, for the same "
                         "element, and the others still bind."};
const Clause kClashingAnswers{"nexus.atreides.cunning.clash", Status::Open, Source::EmperorContract,
                              "Of two answers that can be kept apart but not together, one is "
                              "given again."};

}  // namespace

const Rule<LeadChoice> kLeadChoice{
    "lead-choice",
    {
        {kEcazOccupyBattle, TS_WHEN(true), TS_THEN(s.by_ecaz = true)},
        {kEcazLow, TS_WHEN(s.ecaz.low_penalty(World::Ecaz)), TS_THEN(s.by_ecaz = false)},
    }};

const Rule<AggressionClaim> kAggressionClaim{
    "aggression-claim",
    {
        {kSaphoAggressor, TS_WHEN(not s.revealed), TS_THEN(s.allowed = true)},
        {kLateAggression, TS_WHEN(s.revealed and not s.only_before_reveal),
         TS_THEN(s.allowed = true)},
    }};

const Rule<CunningPlay> kCunningPlay{
    "cunning-play",
    {
        {kEmperorCunning, TS_WHEN(s.faction == Faction::Emperor && s.advanced && s.elite == 0),
         TS_THEN(s.allowed = true)},
        {kShortArmy,
         TS_WHEN(s.faction == Faction::Emperor &&
                 s.normal < pick(s.short_army_plays, 1, kTemporarySardaukar)),
         TS_THEN(s.allowed = false)},
        {kIxianCunning, TS_WHEN(s.faction == Faction::Ixians), TS_THEN(s.allowed = true)},
        {kCunningTiming, TS_WHEN(s.sealed || !s.keeps_commitments), TS_THEN(s.allowed = false)},
    }};

const Rule<VoiceReach> kVoiceReach{
    "voice-reach",
    {
        {kVoicePower, TS_WHEN(s.power == Power::BeneGesseritVoice), TS_THEN(s.allowed = true)},
        {kVoiceByNexus, TS_WHEN(s.power == Power::BeneGesseritSecretAlly),
         TS_THEN(s.allowed = true)},
        {kWallachOccupied, TS_WHEN(s.occupied&& s.target_sides_with_occupier),
         TS_THEN(s.allowed = false)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
        {kBeneGesseritBetrayal, TS_WHEN(s.betrayed), TS_THEN(s.allowed = false)},
    }};

const Rule<PlanQuestion> kPlanQuestion{
    "plan-question",
    {
        {kPresciencePower, TS_WHEN(s.power == Power::AtreidesPrescience),
         TS_THEN(s.allowed = true)},
        {kPrescienceByNexus, TS_WHEN(s.power == Power::AtreidesSecretAlly),
         TS_THEN(s.allowed = true)},
        {kAtreidesCunning,
         TS_WHEN(s.power == Power::AtreidesCunning && s.first_declared && !s.disclosed &&
                 !(s.first_cancelled && s.needs_first_answer)),
         TS_THEN(s.allowed = true)},
        {kHiddenDial,
         TS_WHEN(s.element == Option::Dial && s.no_field && s.power != Power::AtreidesSecretAlly),
         TS_THEN(s.allowed = false)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
        {kAtreidesBetrayal, TS_WHEN(s.betrayed), TS_THEN(s.allowed = false)},
    }};

const Rule<BrokenAnswers> kBrokenAnswers{
    "broken-answers",
    {
        {kAskedAgain, TS_WHEN(!s.earlier_keepable || !s.later_keepable),
         TS_THEN(s.ask_earlier = !s.earlier_keepable; s.ask_later = s.earlier_keepable)},
        {kClashingAnswers, TS_WHEN(s.earlier_keepable&& s.later_keepable && !s.both_keepable),
         TS_THEN(s.ask_earlier = s.earlier_gives_way; s.ask_later = !s.earlier_gives_way)},
    }};

const Rule<VoicedCard> kVoicedCard{
    "voiced-card",
    {
        {kBattleVoice,
         TS_WHEN(s.named || s.is(Option::ProjectileWeapon, kProjectileWeapons) ||
                 s.is(Option::PoisonWeapon, kPoisonWeapons) || s.is(Option::Shield, kShields) ||
                 s.is(Option::Snooper, kSnoopers.with(Card::PortableSnooper)) ||
                 s.is(Option::Worthless, kWorthlessCards) || s.is(Option::CheapHero, kCheapHeroes)),
         TS_THEN(s.meant = true; s.compels = true)},
        {kVoiceByClass,
         TS_WHEN(s.by_class and pick_truth(
             s.as_defense,
             s.is(Option::Shield, {Card::ShieldSnooper}) or
                 s.is(Option::Snooper, {Card::ShieldSnooper, Card::Chemistry}),
             s.is(Option::ProjectileWeapon, {Card::PoisonBlade, Card::WeirdingWay}) or
                 s.is(Option::PoisonWeapon, {Card::PoisonBlade, Card::PoisonTooth}))),
         TS_THEN(s.meant = true; s.compels = true)},
        {kSecondRole,
         TS_WHEN(s.by_class and pick_truth(s.as_defense, s.is(Option::Shield, {Card::WeirdingWay}),
                                           s.is(Option::PoisonWeapon, {Card::Chemistry}))),
         TS_THEN(s.meant = true)},
    }};

const Rule<Meeting> kMeeting{
    "meeting",
    {
        {kBattleWhen, TS_WHEN(!(s.advanced && s.partly_in_storm && s.storm_halts_all)),
         TS_THEN(s.due = true)},
    }};

}  // namespace truthsayer::model
