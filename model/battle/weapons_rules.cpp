// The clauses of weapons and defenses.
#include "model/battle/weapons_rules.hpp"

#include "model/battle/resolution_rules.hpp"

namespace truthsayer::model {

const Clause kBattleExplosion{
    "battle.explosion", Status::Printed, Source::BaseRules,
    "A Lasgun and a Shield in one battle destroy both leaders, the played cards, and all forces "
    "and spice in the territory, and nobody wins."};
const Clause kPoisonTooth{"card.tooth", Status::Printed, Source::TreacheryCard,
                          "If its player chooses after the reveal, Poison Tooth kills each leader "
                          "without Chemistry and is discarded."};
const Clause kArtilleryStrike{"card.artillery", Status::Printed, Source::TreacheryCard,
                              "Artillery Strike kills each leader without a Shield, and then "
                              "leaders add no strength and bring no bounty."};
const Clause kStoneBurner{"card.richese.stone-burner", Status::Provisional, Source::TreacheryCard,
                          "Stone Burner kills both leaders or neither, and the side that could "
                          "have more counters undialed wins."};

namespace {

const Clause kBattleWeapons{"battle.weapons", Status::Printed, Source::BaseRules,
                            "A weapon kills the opposing leader unless its defense is of the "
                            "matching kind, and a Lasgun always does."};
const Clause kMirrorWeapon{"card.richese.mirror-weapon", Status::Printed, Source::TreacheryCard,
                           "Mirror Weapon acts as the weapon that it faces."};
const Clause kZoalInBattle{"tleilaxu.zoal.battle", Status::Printed, Source::FactionSheet,
                           "Zoal has the strength of the opposing leader, also as a bounty."};

}  // namespace

const Rule<WeaponExchange> kWeaponExchange{
    "weapon-exchange",
    {
        {kBattleWeapons, TS_WHEN(s.falls_to_common(s.opposing_weapon)), TS_THEN(s.dies = true)},
        {kIxCardsInBattle, TS_WHEN(s.falls_to_ixian(s.opposing_weapon)), TS_THEN(s.dies = true)},
        {kMirrorWeapon,
         TS_WHEN(s.opposing_weapon == Card::MirrorWeapon &&
                 (s.falls_to_common(s.weapon) || s.falls_to_ixian(s.weapon))),
         TS_THEN(s.dies = true)},
        {kPoisonTooth, TS_WHEN(s.tooth_bites&& s.defense != Card::Chemistry),
         TS_THEN(s.dies = true)},
        {kArtilleryStrike, TS_WHEN(s.either_plays(Card::ArtilleryStrike) && !s.shielded()),
         TS_THEN(s.dies = true)},
        {kStoneBurner, TS_WHEN(s.burner_kills), TS_THEN(s.dies = true)},
        {kBattleExplosion,
         TS_WHEN(s.either_plays(Card::Lasgun) &&
                 (s.shielded() || in_class(s.opposing_defense, kAllShields))),
         TS_THEN(s.dies = true; s.explodes = true)},
        {kBattleTraitor, TS_WHEN(s.traitor_called), TS_THEN(s.dies = false; s.explodes = false)},
    }};

const Rule<LeaderStrength> kLeaderStrength{
    "leader-strength",
    {
        {kBattleTotal, TS_WHEN(!s.zoal), TS_THEN(s.strength = s.printed)},
        {kZoalInBattle, TS_WHEN(s.zoal), TS_THEN(s.strength = s.opposing_printed)},
    }};

}  // namespace truthsayer::model
