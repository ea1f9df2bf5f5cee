#include "bridge/treachery/names.hpp"

#include <charconv>

#include "components/board.hpp"
#include "components/homeworlds.hpp"

namespace truthsayer::bridge::treachery {
namespace {

// In the order of `Faction`.
constexpr std::string_view kColours[]{"Green", "Blue",   "Red",   "Yellow", "Orange", "Black",
                                      "Grey",  "Purple", "Brown", "White",  "Pink",   "Cyan"};

constexpr auto kTerritories = [] {
  using enum Territory;
  return std::array{PolarSink,
                    ImperialBasin,
                    Carthag,
                    Arrakeen,
                    TueksSietch,
                    SietchTabr,
                    HabbanyaSietch,
                    CielagoNorth,
                    CielagoDepression,
                    Meridian,
                    CielagoSouth,
                    CielagoEast,
                    HargPass,
                    FalseWallSouth,
                    FalseWallEast,
                    TheMinorErg,
                    PastyMesa,
                    RedChasm,
                    SouthMesa,
                    Basin,
                    RimWallWest,
                    HoleInTheRock,
                    SihayaRidge,
                    ShieldWall,
                    GaraKulon,
                    OldGap,
                    BrokenLand,
                    Tsimpo,
                    Arsunt,
                    RockOutcroppings,
                    PlasticBasin,
                    HaggaBasin,
                    BightOfTheCliff,
                    FuneralPlain,
                    TheGreatFlat,
                    WindPass,
                    TheGreaterFlat,
                    HabbanyaErg,
                    FalseWallWest,
                    WindPassNorth,
                    HabbanyaRidgeFlat,
                    CielagoWest,
                    Hms};
}();

constexpr std::pair<std::string_view, Power> kAdvantages[]{
    {"GreenBiddingPrescience", Power::AtreidesBidding},
    {"GreenSpiceBlowPrescience", Power::AtreidesSpice},
    {"GreenBattlePlanPrescience", Power::AtreidesPrescience},
    {"GreenUseMessiah", Power::AtreidesKwisatz},
    {"BlackFreeCard", Power::HarkonnenCards},
    {"BlackCaptureLeader", Power::HarkonnenCapture},
    {"BlackCallTraitorForAlly", Power::HarkonnenTraitors},
    {"BlueAccompanies", Power::BeneGesseritAccompany},
    {"BlueUsingVoice", Power::BeneGesseritVoice},
    {"BlueWorthlessAsKarma", Power::BeneGesseritWorthless},
    {"BlueAnnouncesBattle", Power::BeneGesseritFlip},
    {"BlueIntrusion", Power::BeneGesseritIntrusion},
    {"BlueCharity", Power::BeneGesseritCharity},
    {"YellowControlsMonster", Power::FremenExtraWorms},
    {"YellowNotPayingForBattles", Power::FremenBattleSupport},
    {"YellowSpecialForceBonus", Power::FremenBattleFedaykin},
    {"YellowExtraMove", Power::FremenMove},
    {"YellowProtectedFromStorm", Power::FremenStormLosses},
    {"YellowProtectedFromMonster", Power::FremenWorm},
    {"YellowProtectedFromMonsterAlly", Power::FremenAlly},
    {"YellowStormPrescience", Power::FremenStormCard},
    {"RedSpecialForceBonus", Power::EmperorSardaukar},
    {"RedReceiveBid", Power::EmperorIncome},
    {"RedGiveSpiceToAlly", Power::EmperorAlly},
    {"RedLetAllyReviveExtraForces", Power::EmperorAlly},
    {"OrangeDetermineMoveMoment", Power::GuildTiming},
    {"OrangeSpecialShipments", Power::GuildRoutes},
    {"OrangeShipmentsDiscount", Power::GuildRates},
    {"OrangeShipmentsDiscountAlly", Power::GuildAlly},
    {"OrangeReceiveShipment", Power::GuildIncome},
    {"PurpleRevivalDiscount", Power::TleilaxuRevivalPrice},
    {"PurpleRevivalDiscountAlly", Power::TleilaxuAlly},
    {"PurpleReplacingFaceDancer", Power::TleilaxuCycle},
    {"PurpleIncreasingRevivalLimits", Power::TleilaxuRevivalLimit},
    {"PurpleReceiveRevive", Power::TleilaxuIncome},
    {"PurpleEarlyLeaderRevive", Power::TleilaxuRevivalEarly},
    {"PurpleReviveGhola", Power::TleilaxuGholas},
    {"GreyMovingHms", Power::IxiansHmsMove},
    {"GreySpecialForceBonus", Power::IxiansCyborgsStrength},
    {"GreySelectingCardsOnAuction", Power::IxiansBidding},
    {"GreyCyborgExtraMove", Power::IxiansCyborgsRange},
    {"GreyReplacingSpecialForces", Power::IxiansSubstitution},
    {"GreyAllyDiscardingCard", Power::IxiansAlly},
    {"GreySwappingCard", Power::IxiansTechnology},
    {"BrownControllingCharity", Power::ChoamCharity},
    {"BrownDiscarding", Power::ChoamSell},
    {"BrownRevival", Power::ChoamRevival},
    {"BrownEconomics", Power::ChoamInflation},
    {"BrownReceiveForcePayment", Power::ChoamSupport},
    {"BrownAudit", Power::ChoamAuditor},
    {"WhiteAuction", Power::RicheseCache},
    {"WhiteNofield", Power::RicheseNoField},
    {"WhiteBlackMarket", Power::RicheseBlackMarket},
    {"PinkAmbassadors", Power::EcazPlace},
    {"PinkOccupation", Power::EcazOccupyBattle},
    {"PinkCollection", Power::EcazAdvanced},
    {"CyanPlantingTerror", Power::MoritaniPlace},
    {"CyanGainingVidal", Power::MoritaniVidal},
    {"CyanEnemyOfEnemy", Power::MoritaniEnemy}};

// Of the digits at the front; -1 if there are none.
int number_in(std::string_view text) {
  int number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

template <Id E>
E nth_of(int index) {
  return index >= 0 && index < static_cast<int>(kCount<E>) ? static_cast<E>(index) : E::None;
}

}  // namespace

Faction faction_named(std::string_view colour) {
  return Factions::all().where([&](Faction each) { return colour_of(each) == colour; }).first();
}

std::string_view colour_of(Faction faction) {
  return faction == Faction::None ? "None" : kColours[index_of(faction)];
}

Card card_numbered(int number) { return nth_of<Card>(number); }

Leader leader_numbered(int number) {
  if (card_numbered(number) != Card::None) return Leader::CheapHero;
  const auto leader = nth_of<Leader>(number - kKwisatzNumber - 1);
  return leader == Leader::CheapHero ? Leader::None : leader;
}

Territory territory_named(std::string_view name) {
  const auto number = static_cast<std::size_t>(number_in(name));
  return number < kTerritories.size() ? kTerritories.at(number) : Territory::None;
}

Place place_named(std::string_view name) {
  const std::string_view detail = name.substr(name.find(':') + 1);
  if (name.starts_with("World:")) {
    return detail == "RedStar" ? Place::SalusaSecundus
                               : place_of(homeworld_of(faction_named(detail)));
  }
  const Territory territory = territory_named(name);
  if (territory == Territory::Hms) return Place::Hms;
  if (territory == Territory::None || detail == name) return locations_of(territory).first();
  // Their sectors count from 0.
  return locations_of(territory)
      .where([&](Place place) { return sector_of(place) - 1 == number_in(detail); })
      .first();
}

SpiceCard spice_card_named(std::string_view name) {
  if (name == "Sandtrout") return SpiceCard::Sandtrout;
  if (name.starts_with("Worm")) return kWorms.nth(std::max(1, number_in(name.substr(4))) - 1);
  return parse_id<SpiceCard>(id_of(territory_named(name))).value_or(SpiceCard::None);
}

Terror terror_named(std::string_view name) {
  using enum Terror;
  return look_up<Terror>({{"Assassination", Assassination},
                          {"Atomics", Atomics},
                          {"Extortion", Extortion},
                          {"Robbery", Robbery},
                          {"Sabotage", Sabotage},
                          {"SneakAttack", SneakAttack}},
                         name);
}

Tech tech_named(std::string_view name) {
  using enum Tech;
  return look_up<Tech>(
      {{"Graveyard", AxlotlTanks}, {"Ships", Heighliners}, {"Resources", SpiceProduction}}, name);
}

NoField no_field_worth(int forces) {
  return NoFields::all().where([&](NoField token) { return number_on(token) == forces; }).first();
}

Phase phase_named(std::string_view name) {
  return look_up<Phase>({{"Storm", Phase::Storm},
                         {"Blow", Phase::SpiceBlow},
                         {"Charity", Phase::Charity},
                         {"Bidding", Phase::Bidding},
                         {"Resurrection", Phase::Revival},
                         {"ShipmentAndMove", Phase::Shipment},
                         {"Battle", Phase::Battle},
                         {"Collection", Phase::Collection},
                         {"Contemplate", Phase::Mentat},
                         {"Ended", Phase::Mentat}},
                        name, Phase::Setup);
}

Power advantage_named(std::string_view name) { return look_up(kAdvantages, name); }

}  // namespace truthsayer::bridge::treachery
