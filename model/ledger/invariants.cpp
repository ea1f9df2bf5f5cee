#include "model/ledger/invariants.hpp"

namespace truthsayer::model {
namespace {

// Counts pieces of one kind over all their zones.
template <Id E>
struct Census {
  Set<E> found;
  Set<E> doubled;

  void add(const Set<E>& zone) {
    doubled |= found & zone;
    found |= zone;
  }
  void add(E piece) { add(Set<E>{piece}); }
  void add(const TerrorToken& token) { add(token.face); }
  template <class T, std::size_t Capacity>
  void add(const List<T, Capacity>& zone) {
    for (const T& piece : zone) add(piece);
  }
};

template <Id E>
Census<E> census_of(const auto&... zones) {
  Census<E> census;
  (census.add(zones), ...);
  return census;
}

template <Id E>
Census<E> with_hands(Census<E> census, const Table& table, Set<E> Player::*hand) {
  for (const Player& player : table.players.values) census.add(player.*hand);
  return census;
}

// Calls visit(kind, census, stock) for each kind of card and token.
template <class Stock>
void take_census(const Table& table, Stock& stock, const auto& visit) {
  const TreacheryZones& t = table.treachery;
  const auto cards = census_of<Card>(t.top, t.deck, t.bottom, t.discard, t.removed, t.played,
                                     t.inspected, t.cache, t.row, t.lot);
  visit("Treachery card", with_hands(cards, table, &Player::hand), stock.cards);
  const SpiceZones& s = table.spice_cards;
  visit("Spice card", census_of<SpiceCard>(s.next, s.deck, s.pile_a, s.pile_b, s.aside),
        stock.spice_cards);
  const auto traitors =
      census_of<Leader>(table.traitors.deck, table.traitors.under, table.traitors.aside);
  visit("Traitor card", with_hands(traitors, table, &Player::traitors), stock.traitors);
  const auto leaders = census_of<Leader>(table.leaders.tanks, table.leaders.aside);
  visit("leader", with_hands(leaders, table, &Player::leaders), stock.leaders);
  const auto nexus = census_of<Faction>(table.nexus.deck, table.nexus.discard);
  visit("Nexus card", with_hands(nexus, table, &Player::nexus), stock.nexus);
  const TerrorZones& m = table.terror;
  visit("Terror token", census_of<Terror>(m.unlabelled, m.supply, m.board, m.extorting, m.removed),
        stock.terror);
  const AmbassadorZones& a = table.ambassadors;
  const Factions placed =
      Factions::all().where([&](Faction token) { return a.board[token] != Territory::None; });
  visit("Ambassador", census_of<Faction>(a.pool, a.supply, placed, a.triggered, a.removed),
        stock.ambassadors);
  const NoFieldZones& n = table.no_fields;
  visit("No-Field", census_of<NoField>(n.supply, n.placed, n.spent), stock.no_fields);
  visit("Tech Token", with_hands(census_of<Tech>(table.undealt_techs), table, &Player::techs),
        stock.techs);
}

struct Headcount {
  int normal = 0;
  int elite = 0;
  bool overdrawn = false;
};

Headcount count_counters(const Player& player) {
  // Narrow sums and no branch, so that the compiler can add many piles at once.
  static_assert(sizeof(Forces::normal) == 1 && kCount<Place> < 255, "the sums would overflow");
  std::int16_t normal = 0;
  std::int16_t elite = 0;
  std::int8_t signs = 0;
  for (const Forces& pile : player.forces.values) {
    normal = static_cast<std::int16_t>(normal + pile.normal);
    elite = static_cast<std::int16_t>(elite + pile.elite);
    signs = static_cast<std::int8_t>(signs | pile.normal | pile.elite);
  }
  return {normal, elite, signs < 0};
}

std::string in_words(int normal, int elite) {
  return std::to_string(normal) + " normal and " + std::to_string(elite) + " elite";
}

std::optional<Breach> breach_of_forces(const Table& table, Faction seat, Forces owned) {
  const Headcount count = count_counters(table[seat]);
  if (count.normal == owned.normal && count.elite == owned.elite && !count.overdrawn)
    return std::nullopt;
  return Breach{Invariant::ForceConservation, "ledger.forces", seat,
                "it has " + in_words(count.normal, count.elite) + " counters" +
                    (count.overdrawn ? ", with a negative pile," : "") + " and owns " +
                    in_words(owned.normal, owned.elite)};
}

std::optional<Breach> breach_of_alliance(const Table& table, Faction seat) {
  const Player& player = table[seat];
  if (player.ally == Faction::None) return std::nullopt;
  if (player.ally == seat || table[player.ally].ally != seat || !table.seats(player.ally)) {
    return Breach{
        Invariant::MutualAlliance, "ledger.alliance", seat,
        "it is allied to " + std::string(id_of(player.ally)) + ", who is not allied to it"};
  }
  if (!player.nexus.empty()) {
    return Breach{
        Invariant::NexusAlliedHolder, "ledger.alliance", seat,
        "it is allied and holds the " + std::string(id_of(player.nexus.first())) + " card"};
  }
  for (const World world : Worlds::all()) {
    const Forces garrison = player.forces[place_of(world)];
    if (garrison.empty() || card_of(world).native != player.ally) continue;
    return Breach{Invariant::AllyHomeworld, "ledger.alliance", seat,
                  "it has " + in_words(garrison.normal, garrison.elite) + " counters on " +
                      std::string(id_of(world))};
  }
  return std::nullopt;
}

std::optional<Breach> breach_by_seat(const Table& table, Faction seat, const Inventory& inventory) {
  const Player& player = table[seat];
  if (auto breach = breach_of_forces(table, seat, inventory.counters[seat])) return breach;
  if (player.spice < 0 || player.bribes < 0) {
    return Breach{Invariant::SpiceNonNegative, "ledger.spice", seat,
                  "it has " + std::to_string(player.spice) + " spice and " +
                      std::to_string(player.bribes) + " in bribes"};
  }
  if (player.nexus.size() > 1) {
    return Breach{Invariant::NexusHandLimit, "ledger.nexus", seat,
                  "it holds " + std::to_string(player.nexus.size()) + " Nexus cards"};
  }
  return breach_of_alliance(table, seat);
}

template <Id E>
Breach breach_of_custody(std::string_view kind, const Census<E>& census, const Set<E>& stock) {
  const auto about = [&](const Set<E>& pieces, const char* fault) {
    return Breach{Invariant::CardCustody, "ledger.pieces", Faction::None,
                  "the " + std::string(kind) + " " + std::string(id_of(pieces.first())) + fault};
  };
  if (!census.doubled.empty()) return about(census.doubled, " is in two places");
  if (!census.found.includes(stock)) return about(stock - census.found, " is nowhere");
  return about(census.found - stock, " is not part of this game");
}

}  // namespace

std::string_view statement_of(Invariant invariant) {
#define TS_STATEMENT(name, id, statement) statement,
  constexpr std::array<std::string_view, kCount<Invariant> + 1> kStatements{
      TS_INVARIANTS(TS_STATEMENT)};
#undef TS_STATEMENT
  return kStatements.at(index_of(invariant));
}

Inventory inventory_of(const Table& opening) {
  Inventory inventory;
  for (const Faction seat : opening.seated) {
    const int elite = count_counters(opening[seat]).elite;
    inventory.counters[seat] = {kCountersPerFaction - elite, elite};
  }
  take_census(opening, inventory, [](std::string_view /*kind*/, const auto& census, auto& stock) {
    stock = census.found;
  });
  return inventory;
}

std::optional<Breach> find_breach(const Table& table, const Inventory& inventory) {
  std::optional<Breach> breach;
  for (const Faction seat : table.seated) {
    if ((breach = breach_by_seat(table, seat, inventory))) return breach;
  }
  take_census(table, inventory, [&](std::string_view kind, const auto& census, const auto& stock) {
    if (!breach && (!census.doubled.empty() || census.found != stock))
      breach = breach_of_custody(kind, census, stock);
  });
  return breach;
}

}  // namespace truthsayer::model
