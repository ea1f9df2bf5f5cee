// The Treachery cards. Every physical card has its own id.
#pragma once

#include "components/set.hpp"

namespace truthsayer {

#define TS_CARDS(X) \
  X(Lasgun, "lasgun") \
  X(Crysknife, "crysknife") \
  X(MaulaPistol, "maula-pistol") \
  X(SlipTip, "slip-tip") \
  X(Stunner, "stunner") \
  X(Chaumas, "chaumas") \
  X(Chaumurky, "chaumurky") \
  X(EllacaDrug, "ellaca-drug") \
  X(GomJabbar, "gom-jabbar") \
  X(Shield1, "shield-1") \
  X(Shield2, "shield-2") \
  X(Shield3, "shield-3") \
  X(Shield4, "shield-4") \
  X(Snooper1, "snooper-1") \
  X(Snooper2, "snooper-2") \
  X(Snooper3, "snooper-3") \
  X(Snooper4, "snooper-4") \
  X(CheapHero1, "cheap-hero-1") \
  X(CheapHero2, "cheap-hero-2") \
  X(CheapHero3, "cheap-hero-3") \
  X(TleilaxuGhola, "tleilaxu-ghola") \
  X(FamilyAtomics, "family-atomics") \
  X(Hajr, "hajr") \
  X(Karama1, "karama-1") \
  X(Karama2, "karama-2") \
  X(Truthtrance1, "truthtrance-1") \
  X(Truthtrance2, "truthtrance-2") \
  X(WeatherControl, "weather-control") \
  X(Baliset, "baliset") \
  X(JubbaCloak, "jubba-cloak") \
  X(Kulon, "kulon") \
  X(LaLaLa, "la-la-la") \
  X(TripToGamont, "trip-to-gamont") \
  X(PoisonBlade, "poison-blade") \
  X(HunterSeeker, "hunter-seeker") \
  X(BasiliaWeapon, "basilia-weapon") \
  X(WeirdingWay, "weirding-way") \
  X(PoisonTooth, "poison-tooth") \
  X(ShieldSnooper, "shield-snooper") \
  X(Shield5, "shield-5") \
  X(Snooper5, "snooper-5") \
  X(Chemistry, "chemistry") \
  X(ArtilleryStrike, "artillery-strike") \
  X(Harvester, "harvester") \
  X(Thumper, "thumper") \
  X(Amal, "amal") \
  X(KullWahad, "kull-wahad") \
  X(Distrans, "distrans") \
  X(JuiceOfSapho, "juice-of-sapho") \
  X(MirrorWeapon, "mirror-weapon") \
  X(PortableSnooper, "portable-snooper") \
  X(Ornithopter, "ornithopter") \
  X(NullentropyBox, "nullentropy-box") \
  X(SemutaDrug, "semuta-drug") \
  X(ResidualPoison, "residual-poison") \
  X(StoneBurner, "stone-burner") \
  X(Karama3, "karama-3") \
  X(Recruits, "recruits") \
  X(Reinforcements, "reinforcements") \
  X(HarassAndWithdraw, "harass-and-withdraw")
TS_IDS(Card, TS_CARDS)
using Cards = Set<Card>;

// The boxes that the cards come in. The CHOAM box repeats two Ix cards, which keep one id each.
inline constexpr Cards kBaseCards{
    Card::Lasgun,        Card::Crysknife,     Card::MaulaPistol,  Card::SlipTip,
    Card::Stunner,       Card::Chaumas,       Card::Chaumurky,    Card::EllacaDrug,
    Card::GomJabbar,     Card::Shield1,       Card::Shield2,      Card::Shield3,
    Card::Shield4,       Card::Snooper1,      Card::Snooper2,     Card::Snooper3,
    Card::Snooper4,      Card::CheapHero1,    Card::CheapHero2,   Card::CheapHero3,
    Card::TleilaxuGhola, Card::FamilyAtomics, Card::Hajr,         Card::Karama1,
    Card::Karama2,       Card::Truthtrance1,  Card::Truthtrance2, Card::WeatherControl,
    Card::Baliset,       Card::JubbaCloak,    Card::Kulon,        Card::LaLaLa,
    Card::TripToGamont};
inline constexpr Cards kIxCards{
    Card::PoisonBlade, Card::HunterSeeker,    Card::BasiliaWeapon, Card::WeirdingWay,
    Card::PoisonTooth, Card::ShieldSnooper,   Card::Shield5,       Card::Snooper5,
    Card::Chemistry,   Card::ArtilleryStrike, Card::Harvester,     Card::Thumper,
    Card::Amal,        Card::KullWahad};
inline constexpr Cards kRicheseCards{
    Card::Distrans,    Card::JuiceOfSapho,   Card::MirrorWeapon, Card::PortableSnooper,
    Card::Ornithopter, Card::NullentropyBox, Card::SemutaDrug,   Card::ResidualPoison,
    Card::StoneBurner, Card::Karama3};
inline constexpr Cards kEcazCards{Card::Recruits, Card::Reinforcements, Card::HarassAndWithdraw};
inline constexpr Cards kChoamCards{Card::PoisonTooth, Card::ArtilleryStrike};

// The classes printed on the cards.
inline constexpr Cards kProjectileWeapons{Card::Crysknife, Card::MaulaPistol, Card::SlipTip,
                                          Card::Stunner, Card::HunterSeeker};
inline constexpr Cards kPoisonWeapons{Card::Chaumas, Card::Chaumurky, Card::EllacaDrug,
                                      Card::GomJabbar, Card::BasiliaWeapon};
inline constexpr Cards kSpecialWeapons{Card::PoisonBlade,  Card::WeirdingWay,
                                       Card::PoisonTooth,  Card::ArtilleryStrike,
                                       Card::MirrorWeapon, Card::StoneBurner};
inline constexpr Cards kShields{Card::Shield1, Card::Shield2, Card::Shield3, Card::Shield4,
                                Card::Shield5};
inline constexpr Cards kSnoopers{Card::Snooper1, Card::Snooper2, Card::Snooper3, Card::Snooper4,
                                 Card::Snooper5};
inline constexpr Cards kSpecialDefenses{Card::ShieldSnooper, Card::Chemistry,
                                        Card::PortableSnooper};
inline constexpr Cards kCheapHeroes{Card::CheapHero1, Card::CheapHero2, Card::CheapHero3};
inline constexpr Cards kWorthlessCards{Card::Baliset, Card::JubbaCloak,   Card::Kulon,
                                       Card::LaLaLa,  Card::TripToGamont, Card::KullWahad};
inline constexpr Cards kKaramas{Card::Karama1, Card::Karama2, Card::Karama3};
inline constexpr Cards kTruthtrances{Card::Truthtrance1, Card::Truthtrance2};

std::string_view name_of(Card card);

// All cards with this card's name, itself included.
constexpr Cards copies_of(Card card) {
  for (const Cards copies : {kShields, kSnoopers, kCheapHeroes, kKaramas, kTruthtrances}) {
    if (copies.contains(card)) return copies;
  }
  return {card};
}

}  // namespace truthsayer
