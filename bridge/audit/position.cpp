// The invariants of one position, and the rules for the change between two.
#include <fmt/format.h>

#include "bridge/audit/checks.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "model/nexus/lifecycle_rules.hpp"
#include "model/turn/alliances_rules.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::bridge {
namespace {

bool is_known_place(std::string_view place) {
  return parse_id<Territory>(place) || parse_id<Place>(place);
}

void check_spice(const Audit& audit) {
  for (const auto& [seat, spice] : audit.now.spice) {
    audit.findings.looked_at(Invariant::SpiceNonNegative);
    if (spice >= 0) continue;
    audit.findings.violate(Invariant::SpiceNonNegative,
                           fmt::format("{} has {} spice", id_of(seat), spice));
  }
}

// Why these two could not be allies in this position; nothing if they could.
std::optional<std::string> garrison_between(const Snapshot& snapshot, Faction one, Faction other,
                                            const Rulings& rulings) {
  const auto courtship = model::kCourtship({.garrison = snapshot.garrison(one, other),
                                            .partner_garrison = snapshot.garrison(other, one)},
                                           rulings);
  if (courtship.allowed) return std::nullopt;
  if (courtship.garrison == 0) std::swap(one, other);
  return fmt::format("{} has {} counters on the Homeworld of its ally {}", id_of(one),
                     snapshot.garrison(one, other), id_of(other));
}

void check_alliances(const Audit& audit) {
  Factions allied;
  audit.findings.looked_at(Invariant::MutualAlliance);
  if (audit.roster.modules.contains(Module::Homeworlds))
    audit.findings.looked_at(Invariant::AllyHomeworld);
  for (const auto& [one, other] : audit.now.alliances) {
    const Factions pair{one, other};
    if (one == other || allied.meets(pair) || !audit.roster.seats.includes(pair)) {
      audit.findings.violate(
          Invariant::MutualAlliance,
          fmt::format("{} and {} are not two seats with no other ally", id_of(one), id_of(other)));
    } else if (const auto garrison = garrison_between(audit.now, one, other, audit.rulings)) {
      audit.findings.violate(Invariant::AllyHomeworld, *garrison);
    }
    allied |= pair;
  }
}

void check_nexus_hand(const Audit& audit, Faction seat) {
  if (!audit.now.cards.contains("nexus")) return;
  audit.findings.looked_at(Invariant::NexusHandLimit);
  audit.findings.looked_at(Invariant::NexusAlliedHolder);
  const auto held = audit.now.zone("nexus", hand_of(seat));
  if (held.size() > 1) {
    audit.findings.violate(Invariant::NexusHandLimit,
                           fmt::format("{} holds {} Nexus cards: {}", id_of(seat), held.size(),
                                       fmt::join(held, ", ")));
  }
  if (const Faction ally = audit.now.ally_of(seat); !held.empty() && ally != Faction::None) {
    audit.findings.violate(Invariant::NexusAlliedHolder,
                           fmt::format("{} is allied to {} and holds the {} Nexus card",
                                       id_of(seat), id_of(ally), held.front()));
  }
}

void note_large_hand(const Audit& audit, Faction seat) {
  const auto tupile = audit.now.worlds.find(World::Tupile);
  const Faction occupier =
      tupile == audit.now.worlds.end() ? Faction::None : tupile->second.occupier;
  const int limit =
      model::kHandLimit({.printed_limit = sheet_of(seat).hand_limit,
                         .holds_tupile = occupier != Faction::None &&
                                         (occupier == seat || occupier == audit.now.ally_of(seat))},
                        audit.rulings)
          .limit;
  const auto held = std::ssize(audit.now.zone("treachery", hand_of(seat)));
  if (held <= limit) return;
  audit.findings.note(
      NoteKind::Odd, "hand-limit",
      fmt::format("{} holds {} Treachery cards, and its limit is {}", id_of(seat), held, limit));
}

// An engine may call a faction's only world "reserves".
Pile natives_on(const Audit& audit, World world) {
  const Faction native = card_of(world).native;
  Pile natives = audit.now.pile(native, id_of(world));
  const Pile reserves = audit.now.pile(native, "reserves");
  if (native != Faction::Emperor || audit.roster.mode == Mode::Basic) return natives += reserves;
  return natives += world == World::Kaitain ? Pile{reserves.normal, 0} : Pile{0, reserves.elite};
}

bool lies_high(World world, Pile natives, bool no_field, const Rulings& rulings) {
  const auto census = model::kCensus({.world = world,
                                      .normal = natives.normal,
                                      .elite = natives.elite,
                                      .no_field_placed = no_field},
                                     rulings);
  return model::kFacing(
             {.world = world, .card = {.homeworlds = true, .population = census.population}},
             rulings)
      .high;
}

// The ruling under which the world could lie on this side; `None` if there is none. A trace does
// not show No-Fields, so one may be on the board.
Ruling ruling_for_side(const Audit& audit, World world, Pile natives, bool high) {
  if (lies_high(world, natives, true, audit.rulings) == high) return Ruling::NoFieldPopulation;
  for (const Reading reading : readings_of(Ruling::SalusaAtTwo)) {
    Rulings rulings = audit.rulings;
    rulings.choose(reading);
    if (lies_high(world, natives, false, rulings) == high) return Ruling::SalusaAtTwo;
  }
  return Ruling::None;
}

void check_side(const Audit& audit, World world, bool high) {
  audit.findings.looked_at(Invariant::HomeworldSide);
  const Pile natives = natives_on(audit, world);
  if (lies_high(world, natives, false, audit.rulings) == high) return;
  const std::string detail =
      fmt::format("{} lies {} with {} normal and {} elite natives", id_of(world),
                  high ? "high" : "low", natives.normal, natives.elite);
  const Ruling ruling = ruling_for_side(audit, world, natives, high);
  if (ruling == Ruling::None) return audit.findings.violate(Invariant::HomeworldSide, detail);
  audit.findings.note(NoteKind::Ruling, id_of(ruling),
                      fmt::format("{}, which depends on the ruling {}", detail, id_of(ruling)));
}

void note_occupation(const Audit& audit, World world, Faction occupier) {
  const auto present = [&](Faction seat) { return audit.now.pile(seat, id_of(world)).total() > 0; };
  const Factions there = audit.roster.seats.where(present);
  if (occupier != Faction::None && !there.contains(occupier)) {
    audit.findings.note(
        NoteKind::Ruling, "absent-occupier",
        fmt::format("{} occupies {} with no force there: a No-Field, or a ruling on "
                    "when occupation ends",
                    id_of(occupier), id_of(world)));
  } else if (occupier == card_of(world).native) {
    audit.findings.note(NoteKind::Odd, "native-occupier",
                        fmt::format("{} is occupied by its own natives", id_of(world)));
  } else if (there.size() == 1 && natives_on(audit, world).total() == 0 &&
             there.first() != occupier) {
    audit.findings.note(NoteKind::Ruling, "lone-foreigner",
                        fmt::format("{} is alone on {} and is not its occupier",
                                    id_of(there.first()), id_of(world)));
  }
}

// Whether the game can have stood in Spice Blow and Nexus at or between the two snapshots.
bool spans_spice_blow(const Snapshot& before, const Snapshot& now) {
  const int first = before.turn + (before.phase > Phase::SpiceBlow ? 1 : 0);
  const int last = now.turn - (now.phase < Phase::SpiceBlow ? 1 : 0);
  return first <= last;
}

void check_draw(const Audit& audit, const Snapshot& before, Faction seat, const std::string& card) {
  const Snapshot& now = audit.now;
  if (before.phase == Phase::None || now.phase == Phase::None) {
    return audit.findings.note(NoteKind::Unchecked, kNexusDrawWindow,
                               "a Nexus card was gained in a phase with an unknown name");
  }
  // Whether a worm came is not in a snapshot, and an allied holder has an invariant of its own.
  const auto chance = model::kNexusChance(
      {.nexus_held = spans_spice_blow(before, now),
       .alliances = static_cast<int>(std::max(before.alliances.size(), now.alliances.size()))},
      audit.rulings);
  if (chance.may_draw) return;
  audit.findings.violate(
      kNexusDrawWindow,
      fmt::format("{} gains the {} Nexus card {}", id_of(seat), card,
                  chance.nexus_held ? "while no alliance exists" : "outside Spice Blow and Nexus"));
}

}  // namespace

void check_counters(const Audit& audit, Faction seat, int starred) {
  Findings& findings = audit.findings;
  findings.looked_at(Invariant::ForceConservation);
  Pile total;
  if (const auto piles = audit.now.forces.find(seat); piles != audit.now.forces.end()) {
    for (const auto& [place, pile] : piles->second) {
      total += pile;
      if (pile.normal < 0 || pile.elite < 0) {
        findings.violate(Invariant::ForceConservation,
                         fmt::format("{} has {} normal and {} elite counters in {}", id_of(seat),
                                     pile.normal, pile.elite, place));
      } else if (pile.total() > 0 && !is_known_place(place)) {
        findings.note(
            NoteKind::Odd, "unknown-place",
            fmt::format("{} has counters in '{}', which is not on our map; they were counted",
                        id_of(seat), place));
      }
    }
  }
  const Pile owned =
      audit.roster.seats.contains(seat) ? Pile{kCountersPerFaction - starred, starred} : Pile{};
  if (total == owned) return;
  findings.violate(Invariant::ForceConservation,
                   fmt::format("{} has {} normal and {} elite counters, and owns {} and {}",
                               id_of(seat), total.normal, total.elite, owned.normal, owned.elite));
}

void check_deck(const Audit& audit, const std::string& deck, const Stock& stock) {
  audit.findings.looked_at(Invariant::CardCustody);
  const auto breach = [&](std::string_view card, const std::string& fault) {
    audit.findings.violate(
        Invariant::CardCustody,
        fmt::format("the {} {} '{}' {}", deck, deck == "terror" ? "token" : "card", card, fault));
  };
  std::map<std::string_view, std::string_view> found;
  static const Zones kNoZones;
  for (const auto& [zone, cards] :
       audit.now.cards.contains(deck) ? audit.now.cards.at(deck) : kNoZones) {
    const bool unseated =
        zone.starts_with("hand:") &&
        !audit.roster.seats.contains(parse_id<Faction>(zone.substr(5)).value_or(Faction::None));
    for (const std::string& card : cards) {
      const auto [first, is_new] = found.emplace(card, zone);
      if (!is_new) breach(card, fmt::format("is in both {} and {}", first->second, zone));
      if (!stock.contains(card)) breach(card, fmt::format("in {} is not part of this game", zone));
      if (unseated) breach(card, fmt::format("is in {}, which is no seat's", zone));
    }
  }
  for (const std::string& card : stock) {
    if (!found.contains(card)) breach(card, "is nowhere");
  }
}

void check_position(const Audit& audit) {
  check_spice(audit);
  check_alliances(audit);
  for (const Faction seat : audit.roster.seats) {
    check_nexus_hand(audit, seat);
    note_large_hand(audit, seat);
  }
  for (const auto& [world, marks] : audit.now.worlds) {
    check_side(audit, world, marks.high);
    note_occupation(audit, world, marks.occupier);
  }
}

void check_change(const Audit& audit, const Snapshot& before) {
  const Snapshot& now = audit.now;
  if (now.phase != Phase::None && before.phase != Phase::None &&
      std::pair(now.turn, now.phase) < std::pair(before.turn, before.phase)) {
    audit.findings.note(NoteKind::Odd, "clock", "the game goes back to an earlier phase or turn");
  }
  for (const auto& [one, other] : now.alliances) {
    if (before.alliances.contains({one, other}) || one == other) continue;
    const auto garrison = garrison_between(before, one, other, audit.rulings);
    // One that is still there has been reported with the position.
    if (!garrison || garrison_between(now, one, other, audit.rulings)) continue;
    audit.findings.violate(Invariant::AllyHomeworld, "the alliance forms while " + *garrison);
  }
  if (!before.cards.contains("nexus")) return;
  for (const Faction seat : audit.roster.seats) {
    const auto held = before.zone("nexus", hand_of(seat));
    for (const std::string& card : now.zone("nexus", hand_of(seat))) {
      if (std::ranges::find(held, card) == held.end()) check_draw(audit, before, seat, card);
    }
  }
}

}  // namespace truthsayer::bridge
