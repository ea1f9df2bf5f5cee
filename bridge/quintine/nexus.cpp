// The actions with which their newer versions draw and play Nexus cards, by their `type`.
#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

Told draw_nexus(const Move& move) {
  if (move["choice"] == "keep") return passes(move, Site::NexusDraw);
  constexpr std::array kPolicies{Option::KeepOwn, Option::RedrawOnce, Option::RedrawAlways};
  const auto policy = static_cast<std::size_t>(move["ownRedraws"].number());
  return does(move, {.verb = Verb::DrawNexus,
                     .option = policy < kPolicies.size() ? kPolicies.at(policy) : Option::None,
                     .nexus = faction_from(move["card"]),
                     .turn = move["turn"].number()});
}

Told plays(const Move& move, Verb verb, Power panel) {
  return does(move, {.verb = verb, .power = panel});
}

Told rouse_advisors(const Move& move) {
  Action action{.verb = Verb::RouseAdvisors, .power = Power::BeneGesseritCunning};
  for (const Value territory : move["territories"].items())
    action.territories.insert(territory_from(territory));
  return does(move, action);
}

Told atreides_card(const Move& move) {
  if (move["mode"] == "betrayal")
    return does(move, {.verb = Verb::Betray, .power = Power::AtreidesBetrayal});
  const bool own = move["mode"] == "cunning";
  return does(move, {.verb = own ? Verb::ForeseeAgain : Verb::Foresee,
                     .power = own ? Power::AtreidesCunning : Power::AtreidesSecretAlly,
                     .option = option_from(move["field"])});
}

}  // namespace

const Phrasebook& nexus_phrases() {
  static const Phrasebook kPhrases{
      {"nexusCardChoice", draw_nexus},
      {"nexusAdvisors", rouse_advisors},
      {"nexusAtreides", atreides_card},
      {"nexusSuboids",
       [](const Move& m) { return plays(m, Verb::IxianCunning, Power::IxiansCunning); }},
      {"nexusSardaukar",
       [](const Move& m) { return plays(m, Verb::EmperorCunning, Power::EmperorCunning); }},
      {"nexusFaceDancers",
       [](const Move& m) { return plays(m, Verb::RenewDancers, Power::TleilaxuCunning); }},
      {"nexusEcazDuke",
       [](const Move& m) { return plays(m, Verb::ClaimDuke, Power::EcazCunning); }},
      {"nexusTraitorDraw",
       [](const Move& m) {
         return plays(
             m, Verb::DrawTraitors,
             m["mode"] == "cunning" ? Power::HarkonnenCunning : Power::HarkonnenSecretAlly);
       }},
  };
  return kPhrases;
}

}  // namespace truthsayer::bridge::quintine
