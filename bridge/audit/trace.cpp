// Audits a "truthsayer-trace/1" file, holding two snapshots at a time.
#include <fmt/format.h>

#include "bridge/audit/checks.hpp"
#include "bridge/audit/files.hpp"

namespace truthsayer::bridge {
namespace {

Roster roster_from(const Field& header, Findings& findings) {
  header.format_version("truthsayer-trace", 1);
  Roster roster{.mode = header["mode"].id<Mode>("mode")};
  const std::vector<Field> seats = header["seats"].items();
  for (const Field& seat : seats) roster.seats.insert(seat.id<Faction>("faction"));
  if (roster.seats.size() != std::ssize(seats) || seats.size() < kFewestSeats)
    header["seats"].fail("expected two or more different factions");
  const auto modules = header.find("modules");
  for (const Field& field : modules ? modules->items() : std::vector<Field>{}) {
    const std::string name = folded(field.text());
    if (const auto module = parse_id<Module>(name)) {
      roster.modules.insert(*module);
    } else {
      findings.note(
          NoteKind::Unchecked, "module " + name,
          fmt::format("the module '{}' is not modelled, so its rules are unchecked", name));
    }
  }
  return roster;
}

// The pieces of a game, as the first snapshot that shows them has them.
class Inventory {
 public:
  void check(const Audit& audit) {
    for (const auto& [seat, piles] : audit.now.forces) {
      int elite = 0;
      for (const auto& [place, pile] : piles) elite += pile.elite;
      starred_.emplace(seat, elite);
    }
    for (const Faction seat : audit.roster.seats) starred_.emplace(seat, 0);
    for (const auto& [seat, starred] : starred_) check_counters(audit, seat, starred);
    for (const auto& [deck, zones] : audit.now.cards) {
      if (stocks_.contains(deck)) continue;
      for (const auto& [zone, cards] : zones) {
        if (!cards.empty()) stocks_[deck].insert(cards.begin(), cards.end());
      }
    }
    for (const auto& [deck, stock] : stocks_) check_deck(audit, deck, stock);
  }

 private:
  std::map<Faction, int> starred_;
  std::map<std::string, Stock> stocks_;
};

// A member that stops halfway would otherwise pass for a position with nothing wrong in it.
void require_same_members(const Field& line, std::set<std::string_view>& members) {
  for (const std::string_view key : {"spice", "alliances", "cards", "homeworlds"}) {
    if (line.find(key)) {
      members.insert(key);
    } else if (members.contains(key)) {
      line.fail(fmt::format("'{}' is missing, and earlier snapshots have it", key));
    }
  }
}

void note_unchecked(const Roster& roster, bool has_alliances, Findings& findings) {
  findings.move_to({});
  const auto note_unless = [&](bool checked, std::string_view what, std::string_view member) {
    if (checked) return;
    findings.note(
        NoteKind::Unchecked, what,
        fmt::format("{} is unchecked: no snapshot has anything under '{}'", what, member));
  };
  const auto expect = [&](Invariant invariant, std::string_view member) {
    note_unless(findings.checked().contains(invariant), id_of(invariant), member);
  };
  expect(Invariant::Privacy, "views");
  expect(Invariant::ReceiptExpiry, "receipts");
  expect(Invariant::CardCustody, "cards");
  expect(Invariant::SpiceNonNegative, "spice");
  if (!has_alliances) {
    for (const Invariant invariant :
         {Invariant::MutualAlliance, Invariant::AllyHomeworld, Invariant::NexusAlliedHolder})
      findings.had_nothing_for(invariant);
  }
  note_unless(has_alliances, "every rule about alliances", "alliances");
  if (roster.modules.contains(Module::Nexus)) expect(Invariant::NexusHandLimit, "cards.nexus");
  if (roster.modules.contains(Module::Homeworlds)) expect(Invariant::HomeworldSide, "homeworlds");
}

}  // namespace

void audit_trace(const Field& header, LineReader& lines, const FileAudit& audit) {
  Findings& findings = audit.findings;
  const Roster roster = roster_from(header, findings);
  Inventory inventory;
  std::set<std::string_view> members;
  std::optional<Snapshot> before;
  for (auto text = lines.next(); text && !audit.stop; text = lines.next()) {
    const Field line = Field::parse(*text, lines.origin());
    require_same_members(line, members);
    Snapshot now = snapshot_from(line);
    findings.move_to({.step = now.step, .event = now.event});
    findings.count_position();
    const Audit position{roster, now, audit.rulings, findings};
    inventory.check(position);
    check_position(position);
    check_receipts(position, before ? &*before : nullptr);
    check_views(position);
    if (before) {
      check_change(position, *before);
      findings.explain(*before, now);
    }
    before = std::move(now);
  }
  if (!before) return findings.fall_short("the trace has a header and no snapshot");
  note_unchecked(roster, members.contains("alliances"), findings);
}

}  // namespace truthsayer::bridge
