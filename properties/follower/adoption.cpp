// Taking over another engine's position, as far as it states one.
#include <algorithm>
#include <tuple>
#include <utility>

#include "properties/follower/position.hpp"

namespace truthsayer::properties {
namespace {

// The zones of one kind of piece. A piece that no zone holds afterwards goes to `home`.
template <Id E>
class Custody {
 public:
  explicit Custody(Set<E> unplaced = {}) : unplaced_(unplaced) {}

  void zone(Set<E>& ours, const Set<E>& theirs = {}, bool stated = false) {
    all_ |= ours;
    if (stated) {
      ours = (theirs - unplaced_) | (ours & unplaced_);
      placed_ |= ours;
    } else {
      unstated_.push_back(&ours);
    }
  }
  void settle(Set<E>& home) {
    Set<E> held = placed_;
    for (Set<E>* zone : unstated_) held |= * zone -= placed_;
    home |= all_ - held;
  }

 private:
  Set<E> unplaced_;
  Set<E> all_;
  Set<E> placed_;
  std::vector<Set<E>*> unstated_;
};

template <std::size_t Capacity>
Cards set_of(const List<Card, Capacity>& list) {
  Cards cards;
  for (const Card card : list) cards.insert(card);
  return cards;
}

template <std::size_t Capacity>
void keep_only(List<Card, Capacity>& list, const Cards& kept) {
  for (std::size_t i = list.size(); i-- > 0;) {
    if (!kept.contains(list[i])) list.take(i);
  }
}

void adopt_cards(Table& table, const StatedPosition& position) {
  const auto states = [&](Member member) { return position.stated.contains(member); };
  TreacheryZones& ours = table.treachery;
  const TreacheryZones& theirs = position.table.treachery;
  Cards lots = ours.lot | set_of(ours.row);
  Cards deck = ours.deck | set_of(ours.top) | set_of(ours.bottom);
  Custody<Card> custody(position.unplaced_cards);
  for (const Faction seat : table.seated)
    custody.zone(table[seat].hand, position.table[seat].hand, states(Member::Hands));
  custody.zone(ours.discard, theirs.discard, states(Member::Discard));
  custody.zone(ours.removed, theirs.removed, states(Member::Removed));
  custody.zone(ours.cache, theirs.cache, states(Member::Cache));
  custody.zone(lots, theirs.lot | set_of(theirs.row), states(Member::Lots));
  custody.zone(deck, theirs.deck | set_of(theirs.top) | set_of(theirs.bottom),
               states(Member::Deck));
  custody.zone(ours.played);
  custody.zone(ours.inspected);
  Cards lost;  // An engine that states every zone and has a card in none has lost it.
  custody.settle(!states(Member::Deck) ? deck : states(Member::Discard) ? lost : ours.discard);

  ours.lot &= lots;
  keep_only(ours.row, lots);
  for (const Card card : lots - ours.lot - set_of(ours.row)) {
    if (!ours.row.full()) ours.row.push_back(card);
  }
  keep_only(ours.top, deck);
  keep_only(ours.bottom, deck);
  ours.deck = deck - set_of(ours.top) - set_of(ours.bottom);
}

template <Id E>
Custody<E> held_by_players(Table& table, const StatedPosition& position, Member member,
                           Set<E> Player::*zone, Set<E> unplaced = {}) {
  Custody<E> custody(unplaced);
  for (const Faction seat : table.seated)
    custody.zone(table[seat].*zone, position.table[seat].*zone, position.stated.contains(member));
  return custody;
}

void adopt_other_cards(Table& table, const StatedPosition& position) {
  const Table& theirs = position.table;
  auto traitors = held_by_players(table, position, Member::Traitors, &Player::traitors);
  for (Leaders* zone : {&table.traitors.deck, &table.traitors.under, &table.traitors.aside})
    traitors.zone(*zone);
  traitors.settle(table.traitors.deck);

  auto leaders = held_by_players(table, position, Member::Leaders, &Player::leaders);
  leaders.zone(table.leaders.tanks, theirs.leaders.tanks,
               position.stated.contains(Member::Leaders));
  leaders.zone(table.leaders.aside);
  leaders.settle(table.leaders.aside);
  table.face_down &= table.leaders.tanks;

  auto nexus =
      held_by_players(table, position, Member::Nexus, &Player::nexus, position.unplaced_nexus);
  const bool discards_stated = position.stated.contains(Member::NexusDiscard);
  nexus.zone(table.nexus.discard, theirs.nexus.discard, discards_stated);
  nexus.zone(table.nexus.deck);
  nexus.settle(discards_stated ? table.nexus.deck : table.nexus.discard);

  auto techs = held_by_players(table, position, Member::Techs, &Player::techs);
  techs.zone(table.undealt_techs);
  techs.settle(table.undealt_techs);

  SpiceZones& spice = table.spice_cards;
  Custody<SpiceCard> piles;
  piles.zone(spice.pile_a, theirs.spice_cards.pile_a, position.stated.contains(Member::SpicePiles));
  piles.zone(spice.pile_b, theirs.spice_cards.pile_b, position.stated.contains(Member::SpicePiles));
  for (SpiceCards* zone : {&spice.next, &spice.deck, &spice.aside}) piles.zone(*zone);
  piles.settle(spice.deck);
}

// Each token keeps the label that it has.
void adopt_terror(TerrorZones& ours, const TerrorZones& theirs) {
  const TerrorZones before = ours;
  Per<Terror, int> labels;
  for (const TerrorToken& token : before.supply) labels[token.face] = token.label;
  for (const TerrorToken& token : before.board) labels[token.face] = token.label;
  const auto label = [&](Terror face) {
    return labels[face] != 0 ? labels[face] : ++ours.last_label;
  };
  ours.supply.clear();
  ours.board.clear();
  ours.extorting = theirs.extorting;
  ours.removed = theirs.removed;
  Terrors in_supply = Terrors::all() - theirs.extorting - theirs.removed;
  for (const TerrorToken& token : theirs.board) {
    ours.board.push_back({token.face, token.territory, label(token.face)});
    in_supply.erase(token.face);
  }
  ours.unlabelled &= in_supply;
  for (const Terror face : in_supply - ours.unlabelled)
    ours.supply.push_back({face, Territory::None, label(face)});
  std::ranges::sort(ours.supply, {}, &TerrorToken::label);
  std::ranges::sort(ours.board, {}, &TerrorToken::label);
}

Factions on_board(const AmbassadorZones& zones) {
  return Factions::all().where(
      [&](Faction token) { return zones.board[token] != Territory::None; });
}

void adopt_ambassadors(AmbassadorZones& ours, const AmbassadorZones& theirs) {
  Factions placed = on_board(ours);
  Custody<Faction> custody;
  custody.zone(placed, on_board(theirs), true);
  custody.zone(ours.supply, theirs.supply, true);
  for (Factions* zone : {&ours.pool, &ours.triggered, &ours.removed}) custody.zone(*zone);
  custody.settle(ours.triggered);
  ours.board = theirs.board;
}

void adopt_no_fields(NoFieldZones& ours, const NoFieldZones& theirs) {
  if (!theirs.placed.empty()) ours.supply |= std::exchange(ours.spent, {});
  Custody<NoField> custody;
  custody.zone(ours.placed, theirs.placed, true);
  custody.zone(ours.supply);
  custody.zone(ours.spent);
  custody.settle(theirs.placed.empty() ? ours.spent : ours.supply);
  ours.place = theirs.place;
}

}  // namespace

Table adopted(Table ours, const StatedPosition& theirs) {
  const Table& table = theirs.table;
  const Members differing = differing_members(ours, theirs);
  const auto take = [&](Member member, auto& into, const auto& from) {
    if (differing.contains(member)) into = from;
  };
  for (const Faction seat : ours.seated) {
    take(Member::Forces, ours[seat].forces, table[seat].forces);
    take(Member::Allies, ours[seat].ally, table[seat].ally);
    take(Member::Spice, ours[seat].spice, table[seat].spice);
    take(Member::Bribes, ours[seat].bribes, table[seat].bribes);
  }
  adopt_cards(ours, theirs);
  adopt_other_cards(ours, theirs);
  if (differing.contains(Member::Terror)) adopt_terror(ours.terror, table.terror);
  if (differing.contains(Member::Ambassadors))
    adopt_ambassadors(ours.ambassadors, table.ambassadors);
  if (differing.contains(Member::NoFields)) adopt_no_fields(ours.no_fields, table.no_fields);
  take(Member::Winners, ours.winners, table.winners);
  take(Member::Occupiers, ours.occupiers, table.occupiers);
  take(Member::GroundSpice, ours.ground_spice, table.ground_spice);
  take(Member::Storm, ours.storm, table.storm);
  take(Member::ShieldWall, ours.shield_wall_down, table.shield_wall_down);
  take(Member::Hms, ours.hms_pointer, table.hms_pointer);
  take(Member::Atomics, ours.atomics, table.atomics);
  take(Member::Advisors, ours.advisors, table.advisors);
  take(Member::LowWorlds, ours.low_worlds, table.low_worlds);
  take(Member::Kwisatz, ours.kwisatz, table.kwisatz);
  take(Member::Inflation, ours.inflation, table.inflation);
  take(Member::Prediction, ours.prediction, table.prediction);
  take(Member::FaceDown, ours.face_down, table.face_down);
  take(Member::ShownTraitors, ours.shown_traitors, table.shown_traitors);
  take(Member::Bid, ours.auction.high_bidder, table.auction.high_bidder);
  take(Member::Bid, ours.auction.bid, table.auction.bid);
  return ours;
}

}  // namespace truthsayer::properties
