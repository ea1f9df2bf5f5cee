// The price of a shipment and its split between the Guild, an occupier, a betrayer and the bank.
#include "model/movement/fares_rules.hpp"
#include "model/movement/no_field.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

const Clause kGuildRates{"guild.rates", Status::Printed, Source::FactionSheet,
                         "The Guild pays half of a fare, rounded up on the total."};
const Clause kGuildIncome{"guild.income", Status::Printed, Source::FactionSheet,
                          "The fares of the other seats go to the Guild."};
const Clause kGuildOwnSpice{"guild.income.own-spice", Status::Printed, Source::Faq,
                            "What the Guild puts toward its ally's fare goes to the bank."};
const Clause kWorldFare{"guild.income.homeworlds", Status::Open, Source::HomeworldContract,
                        "By one reading the bank takes the fare of a shipment to a Homeworld."};
const Clause kPassageFare{
    "homeworld.junction.high.fare", Status::Open, Source::HomeworldContract,
    "By one reading the bank takes the fare of a passage, unless that lands reserves on Arrakis."};
const Clause kJunctionLow{"homeworld.junction.low", Status::Printed, Source::HomeworldCard,
                          "With Junction low, the Guild keeps half of a fare, rounded up."};
const Clause kJunctionOccupied{
    "homeworld.junction.occupied", Status::Printed, Source::HomeworldCard,
    "The occupier of Junction takes the half of a fare that the Guild loses."};

}  // namespace

const Rule<Fare> kFare{
    "ship.fare",
    {
        // What is billed.
        {kShipCost, TS_WHEN(s.voyage.forces > 0), TS_THEN(s.billed = s.voyage.forces)},
        {kNoField, TS_WHEN(s.voyage.token),
         TS_THEN(s.tokens = 1 + one_if(s.voyage.by(Ticket::RicheseCunning)))},
        {kRicheseCunning, TS_WHEN(s.voyage.by(Ticket::RicheseCunning)), TS_THEN(s.tokens = 1)},
        {kRicheseHigh, TS_WHEN(s.voyage.token&& s.voyage.forces > 0 && !s.token_billed_apart),
         TS_THEN(s.billed = s.tokens + pick(s.companions_free, 0, s.billed); s.tokens = 0)},
        {kRicheseAlly, TS_WHEN(s.voyage.by(Ticket::LentToken)), TS_THEN(s.billed = 1)},
        {kRicheseSecretAlly, TS_WHEN(s.voyage.by(Ticket::RicheseSecretAlly)),
         TS_THEN(s.billed = 1)},
        // At what rate.
        {kShipCost, TS_WHEN(s.voyage.to_arrakis() || s.voyage.to == Ground::Home),
         TS_THEN(s.price = s.full_price())},
        {kHomeworldTransport,
         TS_WHEN(s.voyage.to == Ground::ForeignWorld || s.voyage.to == Ground::AlliedWorld),
         TS_THEN(s.price = s.full_price())},
        {kGuildRates, TS_WHEN(s.voyage.faction == Faction::Guild && !s.voyage.returns()),
         TS_THEN(s.price = s.half_price())},
        {kGuildAlly,
         TS_WHEN(s.voyage.guild_ally && !s.voyage.by_passage() && !s.voyage.reinforces() &&
                 s.discount_reaches()),
         TS_THEN(s.price = s.half_price())},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.price = s.full_price())},
        {kGuildRoutes, TS_WHEN(s.voyage.faction == Faction::Guild && s.voyage.returns()),
         TS_THEN(s.price = s.half_price())},
        {kKaramaShip,
         TS_WHEN(s.voyage.by(Ticket::Karama) &&
                 (s.discount_reaches() || s.voyage.faction == Faction::Guild)),
         TS_THEN(s.price = s.half_price())},
        {kGuildSecretAlly, TS_WHEN(s.voyage.by(Ticket::GuildSecretAlly)),
         TS_THEN(s.price = s.half_price())},
        {kJunctionHigh, TS_WHEN(s.voyage.by(Ticket::HalfPassage)),
         TS_THEN(s.price = s.half_price())},
        {kFremenReinforce, TS_WHEN(s.voyage.reinforces() && s.voyage.fremen_range),
         TS_THEN(s.price = 0)},
    }};

const Rule<FareSplit> kFareSplit{
    "ship.fare-split",
    {
        {kShipCost, TS_WHEN(s.price > 0), TS_THEN(s.to_bank = s.price)},
        {kGuildIncome, TS_WHEN(s.guild_seated&& s.faction != Faction::Guild),
         TS_THEN(s.to_guild += s.to_bank; s.to_bank = 0)},
        {kGuildOwnSpice, TS_WHEN(s.guild_aid > 0),
         TS_THEN(s.to_guild -= s.guild_aid; s.to_bank += s.guild_aid)},
        {kKaramaShip, TS_WHEN(s.karama), TS_THEN(s.to_bank += s.to_guild; s.to_guild = 0)},
        {kWorldFare, TS_WHEN(s.to_world and not s.passage and s.world_fare_banked),
         TS_THEN(s.to_bank += s.to_guild; s.to_guild = 0)},
        {kPassageFare, TS_WHEN(s.passage and not s.lands_reserves and s.passage_fare_banked),
         TS_THEN(s.to_bank += s.to_guild; s.to_guild = 0)},
        {kJunctionLow, TS_WHEN(s.junction.low_penalty(World::Junction)),
         TS_THEN(s.withheld = half_down(s.to_guild); s.to_guild -= s.withheld;
                 s.to_bank += s.withheld)},
        {kJunctionOccupied,
         TS_WHEN(s.junction.occupied && !(s.occupier_pays && s.own_fare_kept) &&
                 !(s.cancelled && s.cancelled_fare_lost)),
         TS_THEN(s.to_occupier = s.withheld; s.to_bank -= s.withheld)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.to_bank += s.to_guild; s.to_guild = 0)},
        {kGuildBetrayal, TS_WHEN(s.betrayed),
         TS_THEN(s.to_betrayer = s.price; s.to_guild = 0; s.to_occupier = 0; s.to_bank = 0)},
    }};

}  // namespace truthsayer::model
