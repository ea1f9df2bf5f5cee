// The actions and decisions with which their newer versions draw and play Nexus cards.
#include <algorithm>

#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

// They ask every seat that might hold the card, and in ours silence is a pass.
Told lets_it_go(const Move& /*move*/) { return {}; }

Told plays(const Move& move, Verb verb, Power panel) {
  return does(move, {.verb = verb, .power = panel});
}

Told betrays(const Move& move, Power panel, Power attempt) {
  return does(move, {.verb = Verb::Betray, .power = panel}, {}, {.power = attempt});
}

Told draw_nexus(const Move& move) {
  if (move["choice"] == "keep") return passes(move, Site::NexusDraw);
  if (move["choice"] != (move["card"] ? "replace" : "draw")) throw Untranslatable("not known");
  constexpr std::array kPolicies{Option::KeepOwn, Option::RedrawOnce, Option::RedrawAlways};
  const auto policy = static_cast<std::size_t>(move["ownRedraws"].number(-1));
  return does(move, {.verb = Verb::DrawNexus,
                     .option = policy < kPolicies.size() ? kPolicies.at(policy) : Option::None,
                     .nexus = faction_from(move["card"]),
                     .turn = move["turn"].number()});
}

Told atreides_card(const Move& move) {
  if (move["mode"] == "betrayal")
    return betrays(move, Power::AtreidesBetrayal, Power::AtreidesPrescience);
  const bool own = move["mode"] == "cunning";
  if (!own && move["mode"] != "secretAlly") throw Untranslatable("not known");
  return does(move, {.verb = own ? Verb::ForeseeAgain : Verb::Foresee,
                     .power = own ? Power::AtreidesCunning : Power::AtreidesSecretAlly,
                     .option = option_from(move["field"])});
}

Told rouse_advisors(const Move& move) {
  Action action{.verb = Verb::RouseAdvisors, .power = Power::BeneGesseritCunning};
  for (const Value territory : move["territories"].items()) {
    if (territory) action.territories.insert(territory_from(territory));
  }
  return does(move, action);
}

// The action counts only the starred ones. The others make up three, as far as the Tanks allow.
Told revive_by_emperor(const Move& move) {
  constexpr int kRevived = 3;
  const Value own = move.before.player(move.seat);
  const int elite = move["elite"].number();
  const int plain = own["tanks"].number() - own["elites"]["tanks"].number();
  const Forces forces = move.before.forces(move.seat, std::min(kRevived, elite + plain), elite);
  Action action{.verb = Verb::ReviveByNexus, .power = Power::EmperorSecretAlly};
  if (!forces.empty()) action.troops.push_back({Place::Tanks, forces});
  return does(move, action);
}

// They choose the riders only when the ride begins.
Told summon_riders(const Move& move) {
  if (!move["accept"]) return {};
  const Value worm = move.before["nexusFremenCunningOffer"]["occurrence"];
  return does(move, {.verb = Verb::SummonRiders, .power = Power::FremenCunning},
              {ActionField::Territory}, {.territory = territory_from(worm["territory"])});
}

Told survive_worm(const Move& move) {
  if (!move["use"]) return {};
  return does(move, {.verb = Verb::SurviveWorm, .power = Power::FremenSecretAlly}, {},
              {.territory = territory_from(move.before["nexusFremenProtection"]["territory"])});
}

Told draw_traitors(const Move& move) {
  if (move["mode"] == "cunning") return plays(move, Verb::DrawTraitors, Power::HarkonnenCunning);
  if (move["mode"] != "secretAlly") throw Untranslatable("not known");
  return plays(move, Verb::DrawTraitors, Power::HarkonnenSecretAlly);
}

Told return_traitors(const Move& move) {
  Told told;
  for (const Value leader : move["cards"].items())
    told = told + does(move, {.verb = Verb::ReturnTraitor, .leader = leader_from(leader)});
  return told;
}

Told betray_ixians(const Move& move) {
  const Value attempt = move.before["pendingNexusIxianBetrayal"]["continuation"]["kind"];
  return betrays(move, Power::IxiansBetrayal,
                 attempt == "ixTechnology" ? Power::IxiansTechnology : Power::IxiansBidding);
}

Told replace_purchase(const Move& move) {
  if (move.before["pendingNexusIxianSpecialPurchase"])
    throw Untranslatable("for a card bought by a special Karama");
  return plays(move, Verb::ReplacePurchase, Power::IxiansSecretAlly);
}

Told betray_richese(const Move& move) {
  const Value sale = move.before["pendingRicheseBetrayal"];
  if (sale && !sale["lot"]) throw Untranslatable("against a purchase that is not of its own lot");
  return betrays(move, Power::RicheseBetrayal, Power::RicheseCache);
}

// Their tokens have no labels.
Told return_terror(const Move& move) {
  for (const Value token : move.before["moritaniTerror"]["tokens"].items()) {
    if (!token["id"].same_as(move["token"])) continue;
    return does(move,
                {.verb = Verb::ReturnTerror,
                 .power = Power::MoritaniBetrayal,
                 .territory = territory_from(token["location"])},
                {ActionField::Amount});
  }
  throw Untranslatable("an unknown Terror token");
}

}  // namespace

const Phrasebook& nexus_phrases() {
  using enum Power;
  static const Phrasebook kPhrases{
      {"nexusCardChoice", draw_nexus},

      {"nexusAtreides", atreides_card},
      {"nexusPrescienceAnswer",
       [](const Move& m) { return disclose(m, m.before["battle"]["nexusInspection"]["field"]); }},

      {"nexusAdvisors", rouse_advisors},
      {"nexusBgBetrayal",
       [](const Move& m) { return betrays(m, BeneGesseritBetrayal, BeneGesseritVoice); }},
      {"nexusBorrowedVoice",
       [](const Move& m) {
         return m["use"] ? voice(m, BeneGesseritSecretAlly) : passes(m, Site::Voice);
       }},

      {"nexusSardaukar",
       [](const Move& m) { return plays(m, Verb::EmperorCunning, EmperorCunning); }},
      {"nexusEmperorBetrayal",
       [](const Move& m) { return plays(m, Verb::DemoteSardaukar, EmperorBetrayal); }},
      {"nexusEmperorPayment",
       [](const Move& m) { return m["use"] ? betrays(m, EmperorBetrayal, EmperorAlly) : Told{}; }},
      {"nexusEmperorRevive", revive_by_emperor},
      {"nexusEmperorPurchase",
       [](const Move& m) { return plays(m, Verb::BuyFree, EmperorSecretAlly); }},
      {"nexusEmperorSellerPurchase",
       [](const Move& m) {
         return m["use"] ? plays(m, Verb::BuyFree, EmperorSecretAlly) : Told{};
       }},

      {"nexusFremenBetrayal",
       [](const Move& /*m*/) -> Told { throw Untranslatable("played before any worm or move"); }},
      {"nexusFremenProtection", survive_worm},
      {"nexusFremenRevival",
       [](const Move& m) { return plays(m, Verb::ReviveByNexus, FremenSecretAlly); }},

      {"nexusGuildSkipShipment", lets_it_go},
      {"guildBetrayalPass", lets_it_go},
      {"guildBetrayalUse", [](const Move& m) { return betrays(m, GuildBetrayal, GuildIncome); }},

      {"nexusTraitorDraw", draw_traitors},
      {"nexusTraitorReturn", return_traitors},
      {"nexusHarkonnenBetrayalPass", lets_it_go},
      {"nexusHarkonnenBetrayalUse",
       [](const Move& m) { return betrays(m, HarkonnenBetrayal, HarkonnenTraitors); }},

      {"nexusSuboids", [](const Move& m) { return plays(m, Verb::IxianCunning, IxiansCunning); }},
      {"nexusIxianBetrayalPass", lets_it_go},
      {"nexusIxianBetrayalUse", betray_ixians},
      {"nexusIxianReplacementPass", [](const Move& m) { return passes(m, Site::AfterPurchase); }},
      {"nexusIxianReplacementUse", replace_purchase},

      {"nexusFaceDancers",
       [](const Move& m) { return plays(m, Verb::RenewDancers, TleilaxuCunning); }},
      {"nexusTleilaxuRevival",
       [](const Move& m) {
         return does(m, {.verb = Verb::ReviveByNexus,
                         .power = TleilaxuSecretAlly,
                         .leader = leader_from(m["leader"]),
                         .troops = m.troops(m.seat, Place::Tanks)});
       }},

      {"nexusChoamBetrayal",
       [](const Move& m) { return plays(m, Verb::ChoamBetrayal, ChoamBetrayal); }},
      {"nexusChoamTrade",
       [](const Move& m) {
         return does(m, {.verb = Verb::SellWorthless, .power = ChoamSecretAlly, .card = m.card()});
       }},

      {"richeseBetrayalPass", lets_it_go},
      {"richeseBetrayalUse", betray_richese},

      {"nexusEcazDuke", [](const Move& m) { return plays(m, Verb::ClaimDuke, EcazCunning); }},
      {"nexusEcazBetrayal",
       [](const Move& m) {
         return does(m, {.verb = Verb::RecallAlly,
                         .power = EcazBetrayal,
                         .territory = territory_from(m["territory"])});
       }},
      {"nexusEcazInquiry",
       [](const Move& m) {
         return does(
             m, {.verb = Verb::AskAboutTraitors, .target = m.target(), .power = EcazSecretAlly});
       }},

      {"nexusMoritaniBetrayal", return_terror},
  };
  return kPhrases;
}

const Phrasebook& nexus_decision_phrases() {
  static const Phrasebook kPhrases{
      {"nexusFremenCunningOffer", summon_riders},
      {"nexusFremenCunningRide", ride},
      {"nexusFremenRideBetrayal",
       [](const Move& m) {
         return m["use"] ? plays(m, Verb::GroundRiders, Power::FremenBetrayal) : Told{};
       }},
      {"nexusChoamInspection",
       [](const Move& m) {
         return does_or_passes(m, m["inspect"],
                               {.verb = Verb::Inspect, .power = Power::ChoamSecretAlly});
       }},
  };
  return kPhrases;
}

}  // namespace truthsayer::bridge::quintine
