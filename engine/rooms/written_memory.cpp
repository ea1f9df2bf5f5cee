#include "engine/rooms/written_memory.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/turn/pieces.hpp"

namespace truthsayer::rooms {
namespace {

constexpr int kLossesThatAwaken = 7;

std::optional<Field> member_of(const Field& written, std::string_view group, std::string_view key) {
  const std::optional<Field> members = written.find(group);
  return members ? members->find(key) : std::nullopt;
}

// The territory card listed last lies on top.
Territory top_of_pile(const Field& written, std::string_view pile) {
  Territory top = Territory::None;
  const std::optional<Field> cards = member_of(written, "spice_cards", pile);
  for (const Field& card : cards ? cards->items() : std::vector<Field>{}) {
    const Place blown = blow_of(card.id<SpiceCard>()).location;
    if (blown != Place::None) top = territory_of(blown);
  }
  return top;
}

void infer(const Field& written, Position& position) {
  Table& table = position.table;
  Memory& memory = position.memory;
  const auto unsaid = [&](std::string_view key) { return !member_of(written, "memory", key); };
  if (unsaid("last_blow_a")) memory.last_blow_a = top_of_pile(written, "pile_a");
  if (unsaid("last_blow_b")) memory.last_blow_b = top_of_pile(written, "pile_b");
  // Duke Vidal goes to the occupier of Ecaz unless the position has put him somewhere.
  const bool duke_placed = member_of(written, "leaders", "aside") || table.leaders.aside.empty();
  if (unsaid("duke_patron") && duke_placed) memory.duke_patron = table.occupiers[World::Ecaz];
  if (table.advanced() && memory.kwisatz_losses >= kLossesThatAwaken && !written.find("kwisatz"))
    table.kwisatz = Kwisatz::Ready;
  if (unsaid("duke_on_loan") && memory.receipts[Faction::Ecaz] == Power::EcazCunning)
    memory.duke_on_loan = table[Faction::Ecaz].leaders.contains(Leader::DukePradVidal);
}

// Checks the entries that a `memory` has, against the table.
class Entries {
 public:
  Entries(const Field& written, const Position& position)
      : written_(written), table_(position.table), memory_(position.memory) {}

  void check() const {
    check_seats();
    check_leaders();
    check_markers();
    check_receipts();
    check_this_turn();
  }

 private:
  void require(bool holds, std::string_view key, std::string_view cause) const {
    if (!holds) written_.find(key).value_or(written_).fail(cause);
  }
  void require_seated(Factions named, std::string_view key) const {
    const Factions absent = named - table_.seated;
    require(absent.empty(), key, fmt::format("{} is not in this game", id_of(absent.first())));
  }
  void require_seated(bool used, Faction owner, std::string_view key) const {
    if (used) require_seated({owner}, key);
  }
  template <class T>
  static Factions named_in(const Per<Faction, T>& entries, const T& blank = T{}) {
    return Factions::all().with(Faction::None).where([&](Faction seat) {
      return entries[seat] != blank;
    });
  }

  void check_seats() const {
    require_seated(memory_.leader_revival_open, "leader_revival_open");
    require_seated(memory_.specials_used, "specials_used");
    require_seated(memory_.atomics_victims, "atomics_victims");
    require_seated(memory_.wheels, "wheels");
    require_seated(memory_.assassinated, "assassinated");
    require_seated(memory_.questioned, "questioned");
    require_seated(memory_.newly_allied, "newly_allied");
    require_seated(memory_.elite_revived, "elite_revived");
    require_seated(named_in(memory_.receipts, Power::None), "receipts");
    require_seated(named_in(memory_.traitors_owed), "traitors_owed");
    require_seated(named_in(memory_.will_ship), "will_ship");
    require_seated(named_in(memory_.will_not_ship), "will_not_ship");
    require_seated(memory_.kwisatz_losses != 0, Faction::Atreides, "kwisatz_losses");
    require_seated(!memory_.flips_stopped.empty(), Faction::BeneGesserit, "flips_stopped");
    require_seated(memory_.swap_used, Faction::Choam, "swap_used");
    require_seated(memory_.assassination_forfeited, Faction::Moritani, "assassination_forfeited");
    require_seated(memory_.duke_patron != Faction::None, memory_.duke_patron, "duke_patron");
    require(memory_.wheels.empty() || memory_.wheels.size() == 2, "wheels",
            "a battle has two planners");
  }

  void check_leaders() const {
    Leaders discs = table_.leaders.tanks | table_.leaders.aside;
    for (const Faction seat : table_.seated) discs |= table_[seat].leaders;
    const Leaders foreign = memory_.killed_before - discs;
    require(foreign.empty(), "killed_before",
            fmt::format("{} is not in this game", id_of(foreign.first())));
    for (const Faction seat : memory_.leader_revival_open) {
      require(table_.leaders.tanks.meets(five_leaders_of(seat)), "leader_revival_open",
              fmt::format("{} has no leader in the Tanks", id_of(seat)));
    }
    require(
        !memory_.duke_on_loan || engine::holder_of(table_, Leader::DukePradVidal) != Faction::None,
        "duke_on_loan", "no seat holds Duke Vidal");
    require_seated(memory_.duke_captive, Faction::Harkonnen, "duke_captive");
  }

  void check_markers() const {
    require(memory_.kwisatz_losses >= 0, "kwisatz_losses", "expected a number from 0 on");
    require(memory_.kwisatz_losses < kLossesThatAwaken || !table_.advanced() ||
                table_.kwisatz != Kwisatz::Dormant,
            "kwisatz_losses", "seven losses have awakened the Kwisatz Haderach");
    require(memory_.atomics_victims.empty() || table_.atomics != Territory::None, "atomics_victims",
            "the position's 'atomics' must say where they went off");
    require(!memory_.inflation_turned || table_.inflation != Inflation::Unused, "inflation_turned",
            "the Inflation token has not been set");
    for (const World world : Worlds::all().with(World::None)) {
      const Seats& claimants = memory_.claimants[world];
      if (claimants.empty()) continue;
      require(world != World::None && table_.uses(Module::Homeworlds) &&
                  table_.seats(card_of(world).native),
              "claimants", fmt::format("{} is not in this game", id_of(world)));
      for (const Faction seat : claimants) {
        require_seated({seat}, "claimants");
        require(seat != card_of(world).native && std::ranges::count(claimants, seat) == 1,
                "claimants", "the claimants of a world are foreigners, each named once");
      }
    }
  }

  void check_receipts() const {
    const Factions holders = named_in(memory_.receipts, Power::None);
    for (const Faction seat : holders) {
      const Power panel = memory_.receipts[seat];
      require(kTurnReceipts.contains(panel), "receipts",
              "only nexus.ixians.cunning and nexus.ecaz.cunning outlast their phase; the card "
              "that Harkonnen Betrayal owes goes in 'traitors_owed'");
      require(card_with(panel) == seat, "receipts", "a Cunning is its own faction's");
      require(table_.uses(Module::Nexus), "receipts", "this game has no Nexus cards");
      require(panel != Power::IxiansCunning || table_.phase >= Phase::Battle, "receipts",
              "Ixian Cunning is played in a battle, and lasts for the rest of that turn");
    }
    const Factions owed = named_in(memory_.traitors_owed);
    require(Factions{Faction::Harkonnen, Faction::Moritani}.includes(owed), "traitors_owed",
            "only the Harkonnen and Moritani can be owed a Traitor card");
    require(owed.empty() || table_.phase > Phase::Battle, "traitors_owed",
            "a Traitor card is owed only after the battles of a turn");
  }

  void check_this_turn() const {
    const Factions will = named_in(memory_.will_ship);
    for (const Faction seat : will)
      require(memory_.will_ship[seat].size() == 1, "will_ship", "a seat ships to one territory");
    constexpr std::string_view kShipped = "this turn's shipments are over";
    require(table_.phase <= Phase::Shipment || will.empty(), "will_ship", kShipped);
    require(table_.phase <= Phase::Shipment || named_in(memory_.will_not_ship).empty(),
            "will_not_ship", kShipped);
    if (table_.phase != Phase::Storm) return;
    constexpr std::string_view kNewTurn = "this lasts for one turn, and a turn is only starting";
    require(!memory_.duke_on_loan, "duke_on_loan", kNewTurn);
    require(memory_.receipts == Memory{}.receipts, "receipts", kNewTurn);
    require(memory_.elite_revived.empty(), "elite_revived", kNewTurn);
    require(memory_.newly_allied.empty(), "newly_allied", kNewTurn);
    require(memory_.flips_stopped.empty(), "flips_stopped", kNewTurn);
    require(!memory_.swap_used, "swap_used", kNewTurn);
    require(will.empty(), "will_ship", kNewTurn);
    require(named_in(memory_.will_not_ship).empty(), "will_not_ship", kNewTurn);
  }

  const Field& written_;
  const Table& table_;
  const Memory& memory_;
};

}  // namespace

void complete_memory(const Field& written, Position& position) {
  infer(written, position);
  if (const std::optional<Field> memory = written.find("memory"))
    Entries(*memory, position).check();
}

}  // namespace truthsayer::rooms
