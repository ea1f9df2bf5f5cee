// The clauses of a battle's aftermath.
#include "model/battle/aftermath_rules.hpp"

#include "model/battle/resolution_rules.hpp"
#include "model/battle/weapons_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kBattleWinner{"battle.winner", Status::Printed, Source::BaseRules,
                           "The winner loses only what it dialed, and may keep each card that it "
                           "played unless that is a Cheap Hero or good for one use."};
const Clause kAuditor{"choam.auditor", Status::Printed, Source::FactionSheet,
                      "After the Auditor's battle CHOAM sees two unplayed opposing cards, or one "
                      "if the Auditor died, unless it is paid 1 spice for each."};
const Clause kCapture{"harkonnen.capture", Status::Printed, Source::FactionSheet,
                      "Winning in the Advanced game, the Harkonnen take a random leader of the "
                      "loser, to kill for 2 spice or to use in one battle."};
const Clause kSubstitution{"ixians.substitution", Status::Printed, Source::FactionSheet,
                           "After a victory, each surviving Suboid may go to the Tanks in place of "
                           "a Cyborg that was lost."};
const Clause kCaladanHigh{"homeworld.caladan.high", Status::Printed, Source::HomeworldCard,
                          "While Caladan is high, one reserve may join the Atreides who survive a "
                          "victory."};
const Clause kAssassinate{
    "moritani.assassinate", Status::Open, Source::FactionSheet,
    "Beaten by a leader that lives, Moritani may spend the Traitor card of another leader of that "
    "faction to kill it for its strength, once a faction and never after calling a traitor."};
const Clause kFaceDancerReveal{
    "tleilaxu.reveal", Status::Printed, Source::FactionSheet,
    "A winning leader that is a Face Dancer dies, its army goes home, and up to as many Tleilaxu "
    "forces take its place."};
const Clause kTleilaxOccupied{"homeworld.tleilax.occupied", Status::Printed, Source::HomeworldCard,
                              "No Face Dancer is revealed against the occupier of Tleilax or its "
                              "ally."};

namespace {

const Clause kNothingSpent{
    "battle.traitor.single-use", Status::Open, Source::BaseRules,
    "A winner by traitor may keep even a Cheap Hero or a card that is good for one use."};
const Clause kShortAudit{
    "choam.auditor.short-hand", Status::Provisional, Source::FactionSheet,
    "With fewer unplayed cards than the Auditor would see, only those are paid for."};
const Clause kZoalAssassinated{"moritani.assassinate.zoal", Status::Provisional,
                               Source::FactionSheet, "An assassinated Zoal pays 3."};
const Clause kSalvageKarama{"moritani.ally.karama", Status::Open, Source::FactionSheet,
                            "Karama can stop Moritani's ally from keeping its card."};
const Clause kBetrayedAuditor{
    "choam.auditor.traitor", Status::Open, Source::FactionSheet,
    "By one reading an Auditor who is called as a traitor audits nothing."};
const Clause kDancerTakesBoth{"tleilaxu.reveal.partner", Status::Open, Source::FactionSheet,
                              "By one reading a Face Dancer sends home both Ecaz and its ally."};
const Clause kCaptiveUnused{
    "harkonnen.capture.traitor", Status::Open, Source::FactionSheet,
    "By one reading a captive who led a win by traitor has not been used, and stays."};
const Clause kCaptivesFreed{"harkonnen.capture.freed", Status::Open, Source::FactionSheet,
                            "Captives go home as the last Harkonnen leader dies, or in a battle as "
                            "that ends, and so does one taken later; a ghola counts as living."};
const Clause kMoritaniKeepsDuke{
    "moritani.vidal.after-battle", Status::Open, Source::FactionSheet,
    "By one reading Duke Vidal stays with Moritani after a battle, until the turn ends."};
const Clause kDukeStays{"nexus.ecaz.cunning.after-battle", Status::Open, Source::NexusCard,
                        "Taken by Ecaz Cunning, Duke Vidal leaves after one battle, or by the "
                        "other reading only with the turn."};

constexpr Cards kSpentInBattle =
    kCheapHeroes | Cards{Card::ArtilleryStrike, Card::MirrorWeapon,   Card::PortableSnooper,
                         Card::StoneBurner,     Card::Reinforcements, Card::HarassAndWithdraw};
constexpr int kZoalOutsideBattle = 3;

}  // namespace

const Rule<CardKeeping> kCardKeeping{
    "card-keeping",
    {
        {kBattleWinner, TS_WHEN(!in_class(s.card, kSpentInBattle)), TS_THEN(s.allowed = true)},
        {kPoisonTooth, TS_WHEN(s.card == Card::PoisonTooth && s.tooth_bites),
         TS_THEN(s.allowed = false)},
        {kNothingSpent, TS_WHEN(s.by_traitor && !s.always_spent), TS_THEN(s.allowed = true)},
    }};

const Rule<SalvageAnswer> kSalvageAnswer{
    "salvage-answer",
    {
        {kSalvageKarama, TS_WHEN(!s.immune), TS_THEN(s.cancellable = true)},
    }};

const Rule<AuditSize> kAuditSize{
    "audit-size",
    {
        {kAuditor, TS_WHEN(true), TS_THEN(s.cards = pick(s.dies, 1, 2))},
        {kShortAudit, TS_WHEN(true), TS_THEN(s.cards = least(s.cards, s.unplayed))},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.cards = 0)},
    }};

const Rule<AuditorsPart> kAuditorsPart{
    "auditors-part",
    {
        {kAuditor, TS_WHEN(true), TS_THEN(s.audits = true)},
        {kBetrayedAuditor, TS_WHEN(s.betrayed and s.traitor_is_silent), TS_THEN(s.audits = false)},
    }};

const Rule<Captivity> kCaptivity{"captivity",
                                 {
                                     {kCapture, TS_WHEN(s.led), TS_THEN(s.goes_home = true)},
                                     {kCaptiveUnused, TS_WHEN(s.won_by_traitor and s.traitor_keeps),
                                      TS_THEN(s.goes_home = false)},
                                     {kCaptivesFreed,
                                      TS_WHEN(s.captor_leaderless and pick_truth(
                                          s.leaderless_keeps, s.at_death, not s.mid_battle)),
                                      TS_THEN(s.goes_home = true)},
                                 }};

const Rule<LeaderCapture> kLeaderCapture{
    "leader-capture",
    {
        {kCapture, TS_WHEN(s.advanced&& s.winner == Faction::Harkonnen),
         TS_THEN(s.allowed = s.capturable > 0; s.execution_reward = 2)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false; s.execution_reward = 0)},
    }};

const Rule<SuboidExchange> kSuboidExchange{
    "suboid-exchange",
    {
        {kSubstitution, TS_WHEN(true), TS_THEN(s.limit = least(s.cyborgs_lost, s.suboids))},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.limit = 0)},
    }};

const Rule<CaladanRelief> kCaladanRelief{
    "caladan-relief",
    {
        {kCaladanHigh,
         TS_WHEN(s.caladan.high_effect(World::Caladan) && s.survivors > 0 && !s.on_caladan),
         TS_THEN(s.forces = 1)},
    }};

const Rule<AssassinsChance> kAssassinsChance{
    "assassins-chance",
    {
        {kAssassinate, TS_WHEN(s.earned()), TS_THEN(s.allowed = true)},
        {kAssassinate, TS_WHEN(s.earned() && s.victim_lives && !s.zoal),
         TS_THEN(s.reward = s.printed)},
        {kZoalAssassinated, TS_WHEN(s.earned() && s.victim_lives && s.zoal),
         TS_THEN(s.reward = kZoalOutsideBattle)},
    }};

const Rule<DancerChance> kDancerChance{
    "dancer-chance",
    {
        {kFaceDancerReveal, TS_WHEN(s.winner != Faction::Tleilaxu && s.led),
         TS_THEN(s.allowed = true)},
        {kNativeCalls, TS_WHEN(s.on_world && !s.native), TS_THEN(s.allowed = false)},
        {kTleilaxOccupied, TS_WHEN(s.occupied&& s.winner_sides_with_occupier),
         TS_THEN(s.allowed = false)},
        {kTleilaxuBetrayal, TS_WHEN(s.betrayed), TS_THEN(s.allowed = false)},
        {kDancerTakesBoth, TS_WHEN(s.allowed and s.with_partner and s.reaches_both),
         TS_THEN(s.partner_leaves = true)},
    }};

const Rule<DukeAfterBattle> kDukeAfterBattle{
    "duke-after-battle",
    {
        {kEcazVidal, TS_WHEN(s.led && !(s.ecaz_keeps && s.serves_ecaz and not s.on_loan)),
         TS_THEN(s.leaves = true)},
        {kDukeStays, TS_WHEN(s.by_cunning&& s.cunning_lasts_turn), TS_THEN(s.leaves = false)},
        {kCaptiveUnused, TS_WHEN(s.captive_won_by_traitor and s.traitor_keeps),
         TS_THEN(s.leaves = false)},
        {kMoritaniKeepsDuke, TS_WHEN(s.serves_moritani and s.on_loan and s.moritani_keeps_turn),
         TS_THEN(s.leaves = false)},
    }};

}  // namespace truthsayer::model
