// What each free action takes before anything else is asked. Offers are listed at most steps of
// random play, and this spares a seat the dozens of actions that it has no piece for.
#include "engine/core/hooks.hpp"

namespace truthsayer::engine {
namespace {

constexpr auto kOfFaction = [] {
  Per<Faction, Verbs> own;
  own[Faction::Atreides] = {Verb::ExposePlan};
  own[Faction::BeneGesserit] = {Verb::FlipAdvisors};
  own[Faction::Emperor] = {Verb::Gift, Verb::PaidDiscard, Verb::EmperorSpecial};
  own[Faction::Fremen] = {Verb::CallWorm, Verb::RaiseFreeRevival};
  own[Faction::Guild] = {Verb::OfferPassage};
  own[Faction::Harkonnen] = {Verb::HarkonnenSpecial};
  own[Faction::Ixians] = {Verb::IxianSpecial};
  own[Faction::Tleilaxu] = {Verb::StopRevival, Verb::RaiseLimit, Verb::QuoteLeader};
  own[Faction::Choam] = {Verb::ChoamSpecial,     Verb::SellCards, Verb::OfferSwap,   Verb::LaLaLa,
                         Verb::QuestionByTupile, Verb::Baliset,   Verb::TripToGamont};
  own[Faction::Richese] = {Verb::GiveCacheCard, Verb::RicheseSpecial, Verb::RevealNoField,
                           Verb::LendNoField};
  own[Faction::Ecaz] = {Verb::EcazSpecial};
  return own;
}();

constexpr auto kOfCard = [] {
  Per<Card, Verbs> own;
  for (const Card card : kTruthtrances) own[card] = {Verb::Truthtrance};
  own[Card::TleilaxuGhola] = {Verb::Ghola};
  own[Card::Thumper] = {Verb::Thumper};
  own[Card::Amal] = {Verb::Amal};
  own[Card::Distrans] = {Verb::Distrans};
  own[Card::JuiceOfSapho] = {Verb::Sapho};
  own[Card::NullentropyBox] = {Verb::Nullentropy};
  own[Card::SemutaDrug] = {Verb::Semuta};
  own[Card::ResidualPoison] = {Verb::ResidualPoison};
  own[Card::Recruits] = {Verb::Recruits};
  return own;
}();

constexpr Verbs kOfNexusCards{Verb::DrawTraitors,     Verb::RenewDancers, Verb::ChoamBetrayal,
                              Verb::AskAboutTraitors, Verb::ClaimDuke,    Verb::RouseAdvisors,
                              Verb::RecallAlly,       Verb::IxianCunning, Verb::EmperorCunning,
                              Verb::DemoteSardaukar,  Verb::ForeseeAgain, Verb::SellWorthless,
                              Verb::ReturnTerror,     Verb::Forestall};

constexpr Verbs kReserved = [] {
  Verbs verbs = kOfNexusCards;
  for (const Verbs& own : kOfFaction.values) verbs |= own;
  for (const Verbs& own : kOfCard.values) verbs |= own;
  return verbs;
}();

}  // namespace

Verbs out_of_reach(const Table& table, Faction seat) {
  Verbs verbs = kReserved - kOfFaction[seat];
  for (const Card card : table[seat].hand) verbs -= kOfCard[card];
  if (table[seat].ally == Faction::None) verbs |= {Verb::Pledge, Verb::AgreeSplit};
  return table[seat].nexus.empty() ? verbs : verbs - kOfNexusCards;
}

}  // namespace truthsayer::engine
