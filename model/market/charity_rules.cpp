// The provisions of CHOAM Charity.
#include "model/market/charity_rules.hpp"

#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kCharityClaim{"charity.claim", Status::Printed, Source::BaseRules,
                           "A seat with less than 2 spice may be brought up to 2, once a turn."};
const Clause kChoamCharity{
    "choam.charity", Status::Printed, Source::FactionSheet,
    "CHOAM first collects 2 for every seat, and the others' charity then comes out of its purse."};
const Clause kChoamInflation{"choam.inflation", Status::Printed, Source::FactionSheet,
                             "Once a game CHOAM doubles or cancels the next turn's charity, and "
                             "the turn after gets the opposite."};
const Clause kHomeworldLowBonus{"homeworld.low-bonus", Status::Printed, Source::HomeworldCard,
                                "A faction whose world is low revives one more force free, and "
                                "the bank adds 1 to its charity."};

namespace {

const Clause kBeneGesseritCharity{
    "bene-gesserit.charity", Status::Printed, Source::FactionSheet,
    "In the Advanced game a Bene Gesserit claim brings 2 spice, however rich they are."};
const Clause kOrdinaryClaim{
    "karama.cancel.charity", Status::Provisional, Source::FactionSheet,
    "A cancelled Bene Gesserit claim still brings what any seat would get."};
const Clause kCharityBonus{
    "homeworld.low-bonus.charity", Status::Provisional, Source::HomeworldContract,
    "The extra spice of a low world comes only with a claim that pays something."};

}  // namespace

const Rule<CharityClaim> kCharityRule{
    "charity",
    {
        {kCharityClaim, TS_WHEN(s.spice < 2), TS_THEN(s.charity = 2 - s.spice)},
        {kBeneGesseritCharity, TS_WHEN(s.advanced&& s.faction == Faction::BeneGesserit),
         TS_THEN(s.charity = 2)},
        {kOrdinaryClaim, TS_WHEN(s.cancelled), TS_THEN(s.charity = most(0, 2 - s.spice))},
        {kChoamInflation, TS_WHEN(s.inflation == Inflation::Double),
         TS_THEN(s.charity = s.charity * 2)},
        {kChoamInflation, TS_WHEN(s.inflation == Inflation::Cancel), TS_THEN(s.charity = 0)},
        {kCharityBonus, TS_WHEN(s.charity > 0 && s.home.low_bonus(native_world(s.faction))),
         TS_THEN(s.bonus = 1)},
        {kChoamInflation, TS_WHEN(s.inflation == Inflation::Double && s.bonus_inflates),
         TS_THEN(s.bonus = s.bonus * 2)},
        {kChoamCharity, TS_WHEN(s.choam_seated&& s.faction != Faction::Choam),
         TS_THEN(s.from_choam = s.charity)},
        {kKaramaCancel, TS_WHEN(s.choam_cancelled), TS_THEN(s.from_choam = 0)},
    }};

const Rule<ChoamIncome> kChoamIncomeRule{
    "choam-income",
    {
        {kChoamCharity, TS_WHEN(true), TS_THEN(s.income = s.seats * 2)},
        {kChoamInflation, TS_WHEN(s.inflation == Inflation::Double),
         TS_THEN(s.income = s.income * 2)},
        {kHomeworldLowBonus, TS_WHEN(s.earns_bonus&& s.tupile.low_bonus(World::Tupile)),
         TS_THEN(s.income += 1 + one_if(s.inflation == Inflation::Double && s.bonus_inflates))},
        {kChoamInflation, TS_WHEN(s.inflation == Inflation::Cancel), TS_THEN(s.income = 0)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.income = 0)},
    }};

}  // namespace truthsayer::model
