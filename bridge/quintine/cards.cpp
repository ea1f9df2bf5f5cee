// Treachery cards that are played by the action `card`.
#include <algorithm>

#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

// A Ghola or the Emperor's special Karama revives a leader or forces.
Action reviving(const Move& move, Action action) {
  if (move["leader"] == "kwisatz") {
    action.power = Power::AtreidesKwisatz;
  } else if (move["leader"]) {
    action.leader = leader_from(move["leader"]);
  } else {
    action.troops = move.troops(move.seat, Place::Tanks);
  }
  return action;
}

Told as_printed(const Move& move) {
  const Card card = move.card();
  if (kTruthtrances.contains(card) || card == Card::NullentropyBox)
    return {};  // Told when it is used.
  if (move.before.glossary().spare_ids.contains(card))
    throw Untranslatable("a card of no box in play");
  switch (card) {
    case Card::Amal:
      return does(move, {.verb = Verb::Amal, .card = card});
    case Card::FamilyAtomics:
      return does(move, {.verb = Verb::FamilyAtomics, .card = card});
    case Card::Harvester:
      return does(move, {.verb = Verb::Harvester, .card = card});
    case Card::Thumper:
      return does(move, {.verb = Verb::Thumper, .card = card});
    case Card::Recruits:
      return does(move, {.verb = Verb::Recruits, .card = card});
    case Card::ResidualPoison:
      return does(move, {.verb = Verb::ResidualPoison, .card = card});
    case Card::PortableSnooper:
      return does(move, {.verb = Verb::PortableSnooper, .card = card});
    case Card::TleilaxuGhola:
      return does(move, reviving(move, {.verb = Verb::Ghola, .card = card}));
    case Card::WeatherControl:
      if (move.before.turn() > 1 && !move.before["stormPending"] && &move.before != &move.after)
        throw Untranslatable("played before the storm is dialed");
      return does(move,
                  {.verb = Verb::WeatherControl, .card = card, .amount = move["amount"].number()});
    case Card::Distrans:
      return does(move,
                  {.verb = Verb::Distrans, .target = move.target(), .card = move.card("give")});
    case Card::Hajr: {
      // They take it before the shipment too.
      Told told = does(move, {.verb = Verb::Hajr, .card = card});
      return &move.before == &move.after ? told : in_advance(told);
    }
    default:
      throw Untranslatable("not known");
  }
}

Told special_karama(const Move& move) {
  Action action{.karama = move.card()};
  switch (move.seat) {
    case Faction::Atreides:
      action.verb = Verb::ExposePlan;
      action.target = move.target();
      break;
    case Faction::Emperor:
      action.verb = Verb::EmperorSpecial;
      action = reviving(move, action);
      break;
    case Faction::Fremen:
      action.verb = Verb::CallWorm;
      action.territory = territory_from(move["territory"]);
      break;
    case Faction::Guild:
      action.verb = Verb::StopShipment;
      break;
    case Faction::Harkonnen:
      if (move.before["response"]) throw Untranslatable("played in the middle of a sale");
      action.verb = Verb::HarkonnenSpecial;
      action.target = move.target();
      action.amount = move["amount"].number();
      break;
    case Faction::Ixians:
      action.verb = Verb::IxianSpecial;
      action.route = route_from(move["route"]);
      break;
    case Faction::Richese:
      action.verb = Verb::RicheseSpecial;
      action.card = move.card("acquire");
      break;
    case Faction::Ecaz:
      action.verb = Verb::EcazSpecial;
      break;
    case Faction::Choam:
      action.verb = Verb::ChoamSpecial;
      action.cards = move.before.cards(move["cards"]);
      break;
    default:
      throw Untranslatable("not known");
  }
  return does(move, action);
}

Card worthless_effect(const Move& move) {
  static const std::map<std::string_view, Card> kEffects{{"baliset", Card::Baliset},
                                                         {"jubba", Card::JubbaCloak},
                                                         {"kulon", Card::Kulon},
                                                         {"laLaLa", Card::LaLaLa},
                                                         {"gamont", Card::TripToGamont}};
  if (!move["nexus"]) return move.card();
  const auto effect = kEffects.find(move["effect"].text());
  return effect == kEffects.end() ? Card::None : effect->second;
}

Told choam_worthless(const Move& move) {
  Action action{.power = move["nexus"] ? Power::ChoamCunning : Power::ChoamWorthless,
                .card = move.card()};
  switch (worthless_effect(move)) {
    case Card::Kulon:
      action.verb = Verb::Kulon;
      // They take it before the shipment too.
      return &move.before == &move.after ? does(move, action) : in_advance(does(move, action));
    case Card::JubbaCloak:
      action.verb = Verb::JubbaCloak;
      action.territory = territory_from(move["territory"]);
      break;
    case Card::LaLaLa:
      // In answer to a revival that is already declared, it has no counterpart.
      if (move.decision()) throw Untranslatable("played in answer to a move");
      action.verb = Verb::LaLaLa;
      action.target = move.target();
      break;
    case Card::TripToGamont:
      action.verb = Verb::TripToGamont;
      action.target = move.target();
      action.troops = {{place_from(move["from"].text()),
                        move.before.forces(action.target, 1, move["elite"].number())}};
      break;
    default:
      throw Untranslatable("played in answer to a move");
  }
  return does(move, action);
}

Power elite_power_of(Faction owner) {
  if (owner == Faction::Emperor) return Power::EmperorSardaukar;
  return owner == Faction::Fremen ? Power::FremenBattleFedaykin : Power::IxiansCyborgsStrength;
}

// A Nexus panel or Kull Wahad opens the response of the power that it resembles.
Power power_behind(const Save& save) {
  const Value kind = save["response"]["kind"];
  const Value worthless = save["pendingChoamWorthless"];
  if (kind == "voice" && save.seat(save["response"]["owner"]) != Faction::BeneGesserit)
    return Power::BeneGesseritSecretAlly;
  if (kind == "moritaniPlacement" && save["pendingMoritaniPlacement"]["nexusEvent"])
    return Power::MoritaniCunning;
  if (kind == "richeseNoField" && save["pendingShipment"]["richesePair"])
    return Power::RicheseCunning;
  if (kind == "choamWorthless" && worthless["nexusEvent"]) return Power::ChoamCunning;
  if (kind == "choamWorthless" && worthless["effect"] == "kull")
    return Power::ChoamWorthlessKullWahad;
  return Power::None;
}

// They let Karama answer stances that the rules give unasked.
bool is_automatic_stance(Value response) {
  return std::ranges::any_of(response.entries(), [](const auto& member) {
    return member.first == "automaticAdvisorFlip" || member.first.ends_with("MatchingSource");
  });
}

Power power_answered(const Save& save) {
  using enum Power;
  static const std::map<std::string_view, Power> kPowers{
      {"advisor", BeneGesseritAccompany},
      {"atreidesAuction", AtreidesBidding},
      {"atreidesSpice", AtreidesSpice},
      {"bgCharity", BeneGesseritCharity},
      {"capture", HarkonnenCapture},
      {"choamAudit", ChoamAuditor},
      {"choamBattleAid", ChoamAlly},
      {"choamBattleIncome", ChoamSupport},
      {"choamCharity", ChoamCharity},
      {"choamInflation", ChoamInflation},
      {"choamRevival", ChoamRevival},
      {"choamSale", ChoamSell},
      {"choamWorthless", ChoamWorthless},
      {"earlyRevival", TleilaxuRevivalEarly},
      {"ecazCollection", EcazAdvanced},
      {"ecazOccupy", EcazOccupyBattle},
      {"ecazPlacement", EcazPlace},
      {"emperorGift", EmperorAlly},
      {"emperorIncome", EmperorIncome},
      {"emperorRevival", EmperorAlly},
      {"faceDancerReplacement", TleilaxuCycle},
      {"foreignGhola", TleilaxuGholas},
      {"fremenMovement", FremenMove},
      {"fremenRevivalGrant", FremenAlly},
      {"fremenSupport", FremenBattleSupport},
      {"guildIncome", GuildIncome},
      {"guildTiming", GuildTiming},
      {"harkonnenBonus", HarkonnenCards},
      {"harkonnenTraitor", HarkonnenTraitors},
      {"ixAllyCard", IxiansAlly},
      {"ixAuction", IxiansBidding},
      {"ixMovement", IxiansCyborgsRange},
      {"ixSubstitution", IxiansSubstitution},
      {"ixTechnology", IxiansTechnology},
      {"kwisatz", AtreidesKwisatz},
      {"mobileStronghold", IxiansHmsMove},
      {"moritaniAlliance", MoritaniEnemy},
      {"moritaniDuke", MoritaniVidal},
      {"moritaniPlacement", MoritaniPlace},
      {"moritaniRetention", MoritaniAlly},
      {"nexusAdvisorFlip", BeneGesseritCunning},
      {"nexusEcazBetrayal", EcazBetrayal},
      {"nexusFremenCunning", FremenCunning},
      {"nexusGuildCunning", GuildCunning},
      {"nexusPrescience", AtreidesCunning},
      {"nexusSardaukar", EmperorCunning},
      {"prescience", AtreidesPrescience},
      {"revivalIncome", TleilaxuIncome},
      {"revivalLimit", TleilaxuRevivalLimit},
      {"richeseAuction", RicheseCache},
      {"richeseBlackMarket", RicheseBlackMarket},
      {"richeseGift", RicheseAlly},
      {"richeseNoField", RicheseNoField},
      {"stormPeek", FremenStormCard},
      {"stormProtection", FremenStormLosses},
      {"voice", BeneGesseritVoice},
      {"wormAllyProtection", FremenAlly},
      {"wormPlacement", FremenExtraWorms},
      {"wormSurvival", FremenWorm},
      {"worthlessKarama", BeneGesseritWorthless}};
  const Value response = save["response"];
  const Value kind = response["kind"];
  if (const Power power = power_behind(save); power != None) return power;
  if (is_automatic_stance(response)) throw Untranslatable("an answer to a stance of the advisors");
  if (kind == "guildRate" || kind == "guildTransportPermission") {
    if (save.seat(save["active"]) != Faction::Guild) return GuildAlly;
    return kind == "guildRate" ? GuildRates : GuildRoutes;
  }
  if (kind == "eliteStrength") return elite_power_of(save.seat(response["owner"]));
  if (kind == "advisorFlip") return response["advisors"] ? BeneGesseritIntrusion : BeneGesseritFlip;
  if (kind == "revivalDiscount")
    return response["recipient"].same_as(response["owner"]) ? TleilaxuRevivalPrice : TleilaxuAlly;
  // They open it only when the Guild first leaves its place, which may be turns after ours.
  const bool late = kind == "guildTiming" &&
                    save["movementRemaining"].items().size() < save["players"].items().size();
  const auto found = kPowers.find(kind.text());
  if (found == kPowers.end() || late)
    throw Untranslatable("an answer to " + std::string(kind.text()));
  return found->second;
}

}  // namespace

// They play the card first, and choose in a further action if there is a choice.
Told semuta(const Move& move) {
  if (move["card"]) return standing_for(2, does(move, {.verb = Verb::Semuta, .card = move.card()}));
  if (move.after["pendingTreacheryDiscard"]["reaction"]["stage"] == "select") return {};
  const Cards taken = move.after.cards(move.after.player(move.seat)["hand"]) &
                      move.before.cards(move.before["discard"]);
  if (taken.size() != 1) throw Untranslatable("no card to read");
  return does(move, {.verb = Verb::Semuta, .card = taken.first()});
}

Told kull_wahad(const Move& move) {
  return does_or_passes(
      move, move["card"],
      {.verb = Verb::KullWahad,
       .power = move["source"] == "nexus" ? Power::ChoamCunning : Power::ChoamWorthless,
       .card = move.card()});
}

// They take it before the traitors are called.
Told late_snooper(const Move& move, Card card) {
  Told told = does(move, {.verb = Verb::PortableSnooper, .card = card});
  return &move.before == &move.after ? told : in_advance(told);
}

Told card_played(const Move& move) {
  const Value mode = move["mode"];
  if (move["nexus"] && mode != "choam") throw Untranslatable("an unknown use of a Nexus card");
  if (!mode) return as_printed(move);
  if (mode == "special") return special_karama(move);
  if (mode == "choam") return choam_worthless(move);
  if (mode == "purchase") return does(move, {.verb = Verb::BuyWithKarama, .karama = move.card()});
  if (mode == "cancel")
    return does(move, {.verb = Verb::Cancel, .karama = move.card()}, {},
                {.power = power_answered(move.before)});
  if (move.card() == Card::JuiceOfSapho)
    return does(move, {.verb = Verb::Sapho, .option = option_from(mode), .card = move.card()});
  // Told with the shipment that follows.
  const Value shipping = move.after["karamaShipping"];
  if (mode == "shipment" && shipping && shipping["owner"].same_as(shipping["player"])) return {};
  throw Untranslatable("not known");
}

}  // namespace truthsayer::bridge::quintine
