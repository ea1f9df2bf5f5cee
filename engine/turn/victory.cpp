// The ways to win, in their order of precedence.
#include "engine/turn/victory.hpp"

#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Territories kStrongholds = kPrintedStrongholds.with(Territory::Hms);
constexpr int kNeededAlone = 3;
constexpr int kNeededTogether = 4;  // Also for each of only two players.
constexpr int kNeededJointly = 3;
constexpr int kWorldsNeeded = 2;

bool holds_enough(const Table& table, Factions members) {
  const bool alone = members.size() == 1 && table.seated.size() > 2;
  return stronghold_count(table, members) >= (alone ? kNeededAlone : kNeededTogether);
}

bool holds_world(const Table& table, Faction seat, World world) {
  const bool present = count_at(table, seat, place_of(world)) > 0;
  if (table.reads(Reading::EcazVictoryHoldingPresence)) return present;
  return occupier_of(table, world) == seat &&
         (present || table.reads(Reading::EcazVictoryHoldingOccupier));
}

// Counted by faction, so that the Emperor's two worlds make one.
Factions natives_overrun(const Table& table, Factions members) {
  Factions natives;
  for (const World world : worlds_in_play(table)) {
    for (const Faction member : members) {
      if (holds_world(table, member, world)) natives.insert(card_of(world).native);
    }
  }
  return natives - members;
}

bool ecaz_alliance_wins(const Table& table) {
  if (table[Faction::Ecaz].ally == Faction::None) return false;
  const Factions members = alliance_of(table, Faction::Ecaz);
  const int joint =
      kStrongholds.where([&](Territory held) { return fighters_in(table, held) == members; })
          .size();
  if (joint >= kNeededJointly) return true;
  return joint >= 1 && high_effect_applies(table, World::Ecaz) &&
         natives_overrun(table, members).size() >= kWorldsNeeded;
}

// The first of these in storm order, with its ally.
Factions foremost_alliance(const Table& table, Factions among) {
  for (const Faction seat : storm_order(table)) {
    if (among.contains(seat)) return alliance_of(table, seat);
  }
  return {};
}

Factions conquerors(const Table& table) {
  Factions winners = table.seated.where(
      [&](Faction seat) { return holds_enough(table, alliance_of(table, seat)); });
  if (ecaz_alliance_wins(table)) winners |= alliance_of(table, Faction::Ecaz);
  return table.reads(Reading::SeveralConquerorsFirst) ? foremost_alliance(table, winners) : winners;
}

bool fremen_keep_dune(const Table& table) {
  const bool wide = table.reads(Reading::FremenVictoryGuestsWide);
  for (const Territory sietch : {Territory::SietchTabr, Territory::HabbanyaSietch}) {
    Factions there = fighters_in(table, sietch);
    if ((wide || sietch == Territory::SietchTabr) && there.contains(Faction::Fremen) &&
        allied(table, Faction::Fremen, Faction::Ecaz))
      there.erase(Faction::Ecaz);
    if (!there.without(Faction::Fremen).empty()) return false;
  }
  Factions spoilers{Faction::Atreides, Faction::Harkonnen, Faction::Emperor};
  spoilers.assign(Faction::Richese, wide);
  return !fighters_in(table, Territory::TueksSietch).meets(spoilers);
}

// Who wins when the last turn ends without a conqueror; nobody without the Fremen and the Guild.
Faction last_resort(const Table& table) {
  if (!table.seats(Faction::Fremen))
    return table.seats(Faction::Guild) ? Faction::Guild : Faction::None;
  return table.seats(Faction::Guild) && !fremen_keep_dune(table) ? Faction::Guild : Faction::Fremen;
}

// The count when time runs out: of the seat alone, or of its whole alliance.
int final_count(const Table& table, Faction seat, bool together) {
  const Factions allies = alliance_of(table, seat);
  const Factions counted = together ? allies : Factions{seat};
  const bool may_share =
      allies.contains(Faction::Ecaz) || table.reads(Reading::AllianceTurnOverlapSeparated);
  const Territories held = kStrongholds.where([&](Territory stronghold) {
    const Factions there = fighters_in(table, stronghold);
    return there.meets(counted) && allies.includes(there) && (may_share || there.size() == 1);
  });
  return held.size() +
         counted.where([&](Faction member) { return table[member].techs == Techs::all(); }).size();
}

Factions leaders_in_strongholds(const Table& table) {
  const bool together = table.reads(Reading::DefaultVictoryByAlliance);
  const auto count = [&](Faction seat) { return final_count(table, seat, together); };
  int most = 0;
  for (const Faction seat : table.seated) {
    if (count(seat) > most) most = count(seat);
  }
  const Factions best = table.seated.where([&](Faction seat) { return count(seat) == most; });
  return together ? foremost_alliance(table, best) : best;
}

Factions unless_predicted(const Table& table, Factions winners) {
  const bool foreseen =
      table.prediction.turn == table.turn && winners.contains(table.prediction.winner);
  return foreseen ? Factions{Faction::BeneGesserit} : winners;
}

}  // namespace

int stronghold_count(const Table& table, Factions members) {
  int count = 0;
  for (const Territory stronghold : kStrongholds) {
    const Factions there = fighters_in(table, stronghold);
    if (!there.empty() && members.includes(there)) ++count;
  }
  for (const Faction member : members) count += table[member].techs == Techs::all() ? 1 : 0;
  return count;
}

Factions winners_of(const Table& table) {
  const Factions winners = conquerors(table);
  if (!winners.empty() || table.turn < kLastTurn) return unless_predicted(table, winners);
  const Faction fallback = last_resort(table);
  if (fallback != Faction::None) return alliance_of(table, fallback);
  return unless_predicted(table, leaders_in_strongholds(table));
}

}  // namespace truthsayer::engine
