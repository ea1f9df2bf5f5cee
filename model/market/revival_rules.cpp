// The provisions for reviving forces.
#include "model/market/revival_rules.hpp"

#include "model/market/auction_rules.hpp"
#include "model/market/charity_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kReviveForces{
    "revive.forces", Status::Printed, Source::BaseRules,
    "Each seat revives up to three forces, at 2 spice for each one beyond its free rate."};
const Clause kReviveElite{"revive.elite", Status::Printed, Source::BaseRules,
                          "In the Advanced game one Sardaukar or Fedaykin a turn may leave the "
                          "Tanks, by whatever means."};
const Clause kRecruits{"card.ecaz.recruits", Status::Printed, Source::TreacheryCard,
                       "Recruits doubles everyone's free rate for the turn, under a limit of 7."};
const Clause kGhola{"card.base.ghola", Status::Printed, Source::TreacheryCard,
                    "Tleilaxu Ghola brings back a leader or up to five forces for nothing, and "
                    "uses no allowance."};
const Clause kLaLaLa{"choam.worthless.la-la-la", Status::Printed, Source::FactionSheet,
                     "La La La takes away one seat's free revival for the turn."};
const Clause kEmperorAlly{"emperor.ally", Status::Printed, Source::FactionSheet,
                          "The Emperor may hand its ally spice, and buy it three revivals a turn "
                          "outside its limit."};
const Clause kEmperorSpecial{
    "emperor.special", Status::Printed, Source::FactionSheet,
    "In Revival the Emperor's special Karama brings back a leader or up to three "
    "forces for nothing."};
const Clause kFremenRevival{"fremen.revival", Status::Open, Source::FactionSheet,
                            "The Fremen can buy revivals only where the Tleilaxu are seated."};
const Clause kFremenAllyRevival{"fremen.ally.revival", Status::Printed, Source::FactionSheet,
                                "The Fremen may give their ally a free rate of 3."};
const Clause kTleilaxuRevival{"tleilaxu.revival", Status::Printed, Source::FactionSheet,
                              "The Tleilaxu revive their own forces and leaders without limit."};
const Clause kTleilaxuPrice{"tleilaxu.revival.price", Status::Printed, Source::FactionSheet,
                            "The Tleilaxu pay the bank the larger half of a revival's price."};
const Clause kTleilaxuLimit{"tleilaxu.revival.limit", Status::Printed, Source::FactionSheet,
                            "The Tleilaxu may let another seat revive five forces in a turn."};
const Clause kTleilaxuAlly{"tleilaxu.ally", Status::Printed, Source::FactionSheet,
                           "The Tleilaxu's ally pays the larger half of a revival's price."};
const Clause kTleilaxuSpecial{"tleilaxu.special", Status::Printed, Source::FactionSheet,
                              "The Tleilaxu's special Karama denies one seat its Revival phase."};
const Clause kSalusaLow{"homeworld.salusa-secundus.low", Status::Printed, Source::HomeworldCard,
                        "A Sardaukar cannot be one of the Emperor's free revivals."};
const Clause kSouthernHemisphereHigh{
    "homeworld.southern-hemisphere.high", Status::Printed, Source::HomeworldCard,
    "Starred Fremen that are revived may join Fremen on Arrakis at once."};
const Clause kTleilaxHigh{"homeworld.tleilax.high", Status::Printed, Source::HomeworldCard,
                          "Tleilaxu that are revived free may at once land, for nothing, in one "
                          "territory or on one foreign world."};
const Clause kFremenPanelRevival{
    "nexus.fremen.secret-ally.revival", Status::Open, Source::NexusCard,
    "The holder's free rate is 3 for the turn, under its usual limit."};
const Clause kTleilaxuSecretAlly{
    "nexus.tleilaxu.secret-ally", Status::Open, Source::NexusCard,
    "The holder revives a leader for nothing, and up to five forces at 1 spice each."};

namespace {

const Clause kReviveOrder{"revive.forces.order", Status::Open, Source::BaseRules,
                          "The seats revive in storm order, or by the other reading in any order."};
const Clause kSponsoredTleilaxu{
    "emperor.ally.tleilaxu", Status::Open, Source::FactionSheet,
    "By one reading the Emperor pays the bank 1 for each force that it revives for the Tleilaxu."};
const Clause kChoamRevival{"choam.revival", Status::Printed, Source::FactionSheet,
                           "CHOAM revives any number of forces, at 1 spice each."};
const Clause kCyborgRevival{"ixians.cyborgs.revival", Status::Printed, Source::FactionSheet,
                            "A Cyborg that is not revived free costs 3."};
const Clause kTleilaxuIncome{"tleilaxu.income", Status::Printed, Source::FactionSheet,
                             "The Tleilaxu get what others pay to revive, and 1 from the bank for "
                             "each faction that revives free and for each Ghola card."};
const Clause kTleilaxLow{"homeworld.tleilax.low", Status::Printed, Source::HomeworldCard,
                         "If Tleilax is low as Revival begins, the others' free revivals earn the "
                         "Tleilaxu nothing."};
const Clause kIxHigh{"homeworld.ix.high", Status::Provisional, Source::HomeworldCard,
                     "Each Cyborg that the Ixians pay to revive brings two Suboids with it."};
const Clause kBonusOnRaisedRate{
    "homeworld.low-bonus.raised-rate", Status::Provisional, Source::HomeworldContract,
    "The low bonus is added to a free rate that the Fremen or their panel have set to 3."};
const Clause kFreeRateFits{"homeworld.low-bonus.limit", Status::Open, Source::HomeworldContract,
                           "A free rate of 4 lifts the limit of 3 with it."};
const Clause kFullPrice{"karama.cancel.revival-price", Status::Provisional, Source::FactionSheet,
                        "A cancelled price is 2 a force; CHOAM then also has the usual limit, "
                        "while that of the Tleilaxu is cancelled by itself."};
const Clause kSponsoredPrice{
    "emperor.ally.revival-price", Status::Provisional, Source::FactionSheet,
    "The Emperor pays the plain price for its ally's forces, whatever the ally would pay."};
const Clause kStoppedSponsor{"tleilaxu.special.reach", Status::Provisional, Source::FactionSheet,
                             "A stopped seat gets no revival from the Emperor or a Nexus panel, "
                             "but a Ghola card or a special Karama still works."};
const Clause kThresholdRevival{"homeworld.revival", Status::Provisional, Source::LaterRuling,
                               "Forces that are being revived count toward the high face that "
                               "would reward their revival."};

}  // namespace

const Rule<RevivalTurns> kRevivalTurnsRule{
    "revival-turns",
    {
        {kReviveOrder, TS_WHEN(not s.any_order), TS_THEN(s.in_order = true)},
    }};

const Rule<FreeRevival> kFreeRevivalRule{
    "free-revival-rate",
    {
        {kReviveForces, TS_WHEN(true), TS_THEN(s.rate = printed_free_rate(s.faction))},
        {kFremenAllyRevival, TS_WHEN(s.fremen_ally), TS_THEN(s.rate = 3)},
        {kFremenPanelRevival, TS_WHEN(s.fremen_panel), TS_THEN(s.rate = 3)},
        {kHomeworldLowBonus, TS_WHEN(s.low_bonus() && !s.raised()), TS_THEN(s.rate += 1)},
        {kBonusOnRaisedRate, TS_WHEN(s.low_bonus() && s.raised()), TS_THEN(s.rate += 1)},
        {kRecruits, TS_WHEN(s.recruits && (!s.fremen_panel || s.panel_doubled)),
         TS_THEN(s.rate = least(s.rate * 2, 7))},
        {kLaLaLa, TS_WHEN(s.la_la_la), TS_THEN(s.rate = 0)},
    }};

const Rule<RevivalLimit> kRevivalLimitRule{
    "revival-limit",
    {
        {kReviveForces, TS_WHEN(true), TS_THEN(s.limit = 3)},
        {kChoamRevival, TS_WHEN(s.faction == Faction::Choam), TS_THEN(s.limit = kNoLimit)},
        {kTleilaxuRevival, TS_WHEN(s.faction == Faction::Tleilaxu), TS_THEN(s.limit = kNoLimit)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.limit = 3)},
        {kTleilaxuLimit, TS_WHEN(s.raised), TS_THEN(s.limit = most(s.limit, 5))},
        {kTleilaxuSecretAlly, TS_WHEN(s.tleilaxu_panel&& s.panel_shares_limit),
         TS_THEN(s.limit = most(s.limit, 5))},
        {kFreeRateFits, TS_WHEN(!s.recruits && !s.caps_free_rate),
         TS_THEN(s.limit = most(s.limit, s.free_rate))},
        {kRecruits, TS_WHEN(s.recruits),
         TS_THEN(s.limit = pick(s.recruits_bind_all, 7, most(s.limit, 7)))},
        {kTleilaxuSpecial, TS_WHEN(s.stopped), TS_THEN(s.limit = 0)},
    }};

const Rule<RevivalPrice> kRevivalPriceRule{
    "revival-price",
    {
        {kReviveForces, TS_WHEN(true), TS_THEN(s.free = least(s.free_left, s.normal + s.elite))},
        {kSalusaLow, TS_WHEN(s.no_free_sardaukar()), TS_THEN(s.free = least(s.free, s.normal))},
        {kReviveForces, TS_WHEN(true),
         TS_THEN(s.price = s.paid() * 2, s.allowed = s.free_elite <= least(s.free, s.elite) &&
                                                     s.free - s.free_elite <= s.normal)},
        {kSalusaLow, TS_WHEN(s.no_free_sardaukar() && s.free_elite > 0),
         TS_THEN(s.allowed = false)},
        {kCyborgRevival, TS_WHEN(s.faction == Faction::Ixians),
         TS_THEN(s.price += s.elite - s.free_elite)},
        {kFremenRevival,
         TS_WHEN(s.faction == Faction::Fremen && !s.tleilaxu_seated && !s.fremen_may_pay &&
                 s.paid() > 0),
         TS_THEN(s.allowed = false)},
        {kChoamRevival, TS_WHEN(s.faction == Faction::Choam), TS_THEN(s.price = s.paid())},
        {kTleilaxuPrice, TS_WHEN(s.faction == Faction::Tleilaxu),
         TS_THEN(s.price = half_up(s.price))},
        {kFullPrice, TS_WHEN(s.cancelled), TS_THEN(s.price = s.paid() * 2)},
        {kTleilaxuAlly, TS_WHEN(s.tleilaxu_ally && !s.ally_cancelled),
         TS_THEN(s.price = half_up(s.price))},
    }};

const Rule<EliteRevival> kEliteRevivalRule{"elite-revival",
                                           {
                                               {kReviveElite,
                                                TS_WHEN(s.advanced&& s.faction != Faction::Ixians &&
                                                        s.elite > 0 && s.earlier + s.elite > 1),
                                                TS_THEN(s.barred = true)},
                                           }};

const Rule<TleilaxuIncome> kTleilaxuIncomeRule{
    "tleilaxu-income",
    {
        {kTleilaxuIncome, TS_WHEN(s.faction != Faction::Tleilaxu), TS_THEN(s.payment = s.price)},
        {kTleilaxuIncome,
         TS_WHEN(s.free > 0 && s.free_earlier == 0 &&
                 !(s.others_only && s.faction == Faction::Tleilaxu)),
         TS_THEN(s.free_fee = 1)},
        {kTleilaxuIncome, TS_WHEN(s.ghola_card), TS_THEN(s.ghola_fee = 1)},
        {kTleilaxLow,
         TS_WHEN(s.faction != Faction::Tleilaxu && s.tleilax.low_penalty(World::Tleilax)),
         TS_THEN(s.free_fee = 0)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.payment = 0, s.free_fee = 0)},
    }};

const Rule<RevivalBenefit> kRevivalBenefitRule{
    "revival-benefit",
    {
        {kThresholdRevival, TS_WHEN(s.counts_arrivals&& s.home.low(native_world(s.faction))),
         TS_THEN(s.arrivals_counted = s.normal + s.elite)},
        {kIxHigh, TS_WHEN(s.high_on(World::Ix)),
         TS_THEN(s.suboids = least(s.rewarded_cyborgs() * 2, s.normal_in_tanks))},
        {kSouthernHemisphereHigh, TS_WHEN(s.high_on(World::SouthernHemisphere) && !s.in_battle),
         TS_THEN(s.elite_to_place = s.elite)},
        {kTleilaxHigh, TS_WHEN(s.high_on(World::Tleilax)), TS_THEN(s.free_to_place = s.free)},
    }};

const Rule<SponsoredRevival> kSponsoredRevivalRule{
    "sponsored-revival",
    {
        {kEmperorAlly, TS_WHEN(true), TS_THEN(s.allowed = s.earlier + s.normal + s.elite <= 3)},
        {kSponsoredPrice, TS_WHEN(true), TS_THEN(s.price = (s.normal + s.elite) * 2)},
        {kCyborgRevival, TS_WHEN(s.faction == Faction::Ixians), TS_THEN(s.price += s.elite)},
        {kSponsoredTleilaxu, TS_WHEN(s.faction == Faction::Tleilaxu and s.tleilaxu_terms),
         TS_THEN(s.price = half_up(s.price), s.to_bank = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
        {kStoppedSponsor, TS_WHEN(s.stopped), TS_THEN(s.allowed = false)},
    }};

const Rule<GrantedRevival> kGrantedRevivalRule{
    "granted-revival",
    {
        {kGhola, TS_WHEN(s.ghola_card), TS_THEN(s.most_forces = 5)},
        {kEmperorSpecial, TS_WHEN(!s.ghola_card), TS_THEN(s.most_forces = 3)},
    }};

const Rule<GrantedSardaukar> kGrantedSardaukarRule{
    "granted-sardaukar",
    {
        {kSalusaLow, TS_WHEN(s.bars_every_grant and s.salusa.low_penalty(World::SalusaSecundus)),
         TS_THEN(s.barred = true)},
    }};

const Rule<PanelRevival> kPanelRevivalRule{
    "panel-revival",
    {
        {kEmperorSecretAlly, TS_WHEN(s.panel == Power::EmperorSecretAlly),
         TS_THEN(s.allowed = s.revives(3))},
        {kRecruits, TS_WHEN(s.panel == Power::EmperorSecretAlly && s.recruits && s.doubled),
         TS_THEN(s.allowed = s.revives(6))},
        {kTleilaxuSecretAlly, TS_WHEN(s.panel == Power::TleilaxuSecretAlly && !s.additional),
         TS_THEN(s.allowed = s.with_leader && !s.face_down && !s.leader_used &&
                             s.forces <= least(5, s.limit_left),
                 s.price = s.forces, s.uses_allowances = true)},
        {kTleilaxuSecretAlly, TS_WHEN(s.panel == Power::TleilaxuSecretAlly && s.additional),
         TS_THEN(s.allowed = s.forces <= 5 && (s.with_leader || s.forces > 0), s.price = s.forces)},
    }};

}  // namespace truthsayer::model
