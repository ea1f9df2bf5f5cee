// The provisions for bribes, sales of cards and the other free actions.
#include "model/market/deal_rules.hpp"

#include "model/market/charity_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kBribes{
    "mentat.bribes", Status::Printed, Source::BaseRules,
    "At any time outside the Mentat Pause a seat may pay anyone but its ally; the payee cannot "
    "spend that spice until the Pause."};
const Clause kAmal{"card.ix.amal", Status::Printed, Source::TreacheryCard,
                   "Amal, played as a phase opens, costs every seat the larger half of its spice."};
const Clause kNullentropy{"card.richese.nullentropy", Status::Printed, Source::TreacheryCard,
                          "Nullentropy Box and 2 spice buy any card of the discard pile."};
const Clause kRicheseSpecial{"richese.special", Status::Printed, Source::FactionSheet,
                             "Richese's special Karama and 3 spice buy a cache card, unseen."};
const Clause kHarkonnenSpecial{"harkonnen.special", Status::Printed, Source::FactionSheet,
                               "In Bidding, Harkonnen's special Karama takes any number of unseen "
                               "cards from one hand, in return for as many of its choice."};
const Clause kChoamSell{"choam.sell", Status::Printed, Source::FactionSheet,
                        "As a phase closes the bank pays CHOAM 2 for a Worthless card, and 3 for "
                        "a card of which it keeps a copy."};
const Clause kChoamSpecial{"choam.special", Status::Printed, Source::FactionSheet,
                           "CHOAM's special Karama sells any of its cards to the bank at 3 each."};
const Clause kKaitainHigh{"homeworld.kaitain.high", Status::Printed, Source::HomeworldCard,
                          "As Bidding closes the Emperor may discard cards at 2 spice each."};
const Clause kTupileHigh{"homeworld.tupile.high", Status::Printed, Source::HomeworldCard,
                         "CHOAM gets spice for a Worthless card only by its special Karama."};
const Clause kTupileLow{"homeworld.tupile.low", Status::Printed, Source::HomeworldCard,
                        "CHOAM may once learn the spice, and the number of weapons or defenses, "
                        "of each faction that it meets on either's world."};
const Clause kChoamBetrayal{"nexus.choam.betrayal", Status::Open, Source::NexusCard,
                            "CHOAM loses a random card of its hand, and is not paid for it."};
const Clause kHarkonnenCunning{"nexus.harkonnen.cunning", Status::Printed, Source::NexusCard,
                               "Harkonnen draws a Traitor card and then gives up any one."};
const Clause kHarkonnenSecretAlly{
    "nexus.harkonnen.secret-ally", Status::Printed, Source::NexusCard,
    "In the Mentat Pause the holder draws two Traitor cards and then gives up any two."};
const Clause kEcazSecretAlly{
    "nexus.ecaz.secret-ally", Status::Open, Source::NexusCard,
    "The holder learns whether one seat has a Traitor card for any of the holder's leaders."};

const Rule<Bribe> kBribeRule{
    "bribe",
    {
        {kBribes, TS_WHEN(s.phase != Phase::Mentat && !s.to_ally), TS_THEN(s.allowed = true)},
        {kChoamInflation, TS_WHEN(s.inflation == Inflation::Double), TS_THEN(s.allowed = false)},
    }};

const Rule<AmalLoss> kAmalRule{"amal",
                               {
                                   {kAmal, TS_WHEN(true), TS_THEN(s.loss = half_up(s.spice))},
                               }};

const Rule<CardFee> kCardFeeRule{"card-fee",
                                 {
                                     {kNullentropy, TS_WHEN(s.by_box), TS_THEN(s.price = 2)},
                                     {kRicheseSpecial, TS_WHEN(!s.by_box), TS_THEN(s.price = 3)},
                                 }};

const Rule<PaidDiscard> kPaidDiscardRule{
    "paid-discard",
    {
        {kKaitainHigh, TS_WHEN(s.kaitain.high_effect(World::Kaitain)),
         TS_THEN(s.allowed = true, s.price = 2)},
    }};

const Rule<HandRaid> kHandRaidRule{
    "hand-raid",
    {
        {kHarkonnenSpecial, TS_WHEN(true), TS_THEN(s.most_cards = s.hand)},
    }};

const Rule<CardSale> kCardSaleRule{
    "card-sale",
    {
        {kChoamSell, TS_WHEN(!s.special && s.others == 0),
         TS_THEN(s.allowed = true, s.proceeds = s.worthless * 2 + s.surplus * 3)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false, s.proceeds = 0)},
        {kTupileHigh, TS_WHEN(s.worthless > 0 && s.tupile.high_effect(World::Tupile)),
         TS_THEN(s.allowed = false, s.proceeds = 0)},
        {kChoamSpecial, TS_WHEN(s.special), TS_THEN(s.allowed = true, s.proceeds = s.cards() * 3)},
    }};

const Rule<TupileQuestion> kTupileQuestionRule{
    "tupile-question",
    {
        {kTupileLow, TS_WHEN(s.tupile.low(World::Tupile) && s.in_contact && !s.asked_before),
         TS_THEN(s.allowed = true)},
        {kTupileOccupied, TS_WHEN(s.tupile.occupied), TS_THEN(s.allowed = false)},
    }};

const Rule<ForcedDiscard> kForcedDiscardRule{
    "forced-discard",
    {
        {kChoamBetrayal, TS_WHEN(s.hand > 0 || s.may_be_wasted),
         TS_THEN(s.allowed = true, s.discards = least(s.hand, 1))},
    }};

const Rule<TraitorDraw> kTraitorDrawRule{
    "traitor-draw",
    {
        {kHarkonnenCunning, TS_WHEN(s.panel == Power::HarkonnenCunning), TS_THEN(s.cards = 1)},
        {kHarkonnenSecretAlly,
         TS_WHEN(s.panel == Power::HarkonnenSecretAlly && s.phase == Phase::Mentat),
         TS_THEN(s.cards = 2)},
    }};

const Rule<TraitorQuestion> kTraitorQuestionRule{
    "traitor-question",
    {
        {kEcazSecretAlly, TS_WHEN(true),
         TS_THEN(s.yes = s.faction != Faction::Tleilaxu &&
                         pick(s.about_controlled, s.led_leaders, s.own_leaders) > 0,
                 s.all_hear = s.aloud)},
    }};

}  // namespace truthsayer::model
