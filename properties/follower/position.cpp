#include "properties/follower/position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/narration.hpp"

namespace truthsayer::properties {
namespace {

template <Id E>
std::string words(E value) {
  return std::string(id_of(value));
}
std::string words(Faction seat) {
  return seat == Faction::None ? "nobody" : std::string(sheet_of(seat).name);
}
std::string words(Card card) { return std::string(name_of(card)); }
std::string words(Leader leader) { return std::string(disc_of(leader).name); }
std::string words(Place place) { return place == Place::None ? "nowhere" : name_of(place); }
std::string words(Territory territory) {
  return territory == Territory::None ? "nowhere" : std::string(print_of(territory).name);
}
std::string words(int number) { return std::to_string(number); }
std::string words(bool holds) { return holds ? "yes" : "no"; }
std::string words(Forces forces) {
  return forces.elite == 0 ? words(forces.total())
                           : fmt::format("{} ({} elite)", forces.total(), int{forces.elite});
}
template <Id E>
std::string words(const Set<E>& set) {
  std::vector<std::string> names;
  for (const E member : set) names.push_back(words(member));
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

Cards lots_of(const TreacheryZones& zones) {
  Cards cards = zones.lot;
  for (const Card card : zones.row) cards.insert(card);
  return cards;
}

Cards deck_of(const TreacheryZones& zones) {
  Cards cards = zones.deck;
  for (const Card card : zones.top) cards.insert(card);
  for (const Card card : zones.bottom) cards.insert(card);
  return cards;
}

Territory site_of(const TerrorZones& zones, Terror face) {
  for (const TerrorToken& token : zones.board) {
    if (token.face == face) return token.territory;
  }
  return Territory::None;
}

Terrors supply_of(const TerrorZones& zones) {
  Terrors faces = zones.unlabelled;
  for (const TerrorToken& token : zones.supply) faces.insert(token.face);
  return faces;
}

// Counts the values that differ. Words are made only if somebody wants them.
class Comparison {
 public:
  Comparison(const Table& ours, const StatedPosition& theirs,
             std::vector<Discrepancy>* found = nullptr)
      : ours_(ours), theirs_(theirs.table), position_(theirs), found_(found) {
    value(Member::Winners, "the winners", &Table::winners);
    for (const Faction seat : ours.seated) compare_player(seat);
    compare_markers();
    compare_cards();
    compare_tokens();
  }

  int count() const { return count_; }
  Members members() const { return members_; }

 private:
  template <class T>
  void differ(Member member, Faction seat, const char* what, const T& ours, const T& theirs,
              int weight, const auto&... names) {
    count_ += weight;
    members_.insert(member);
    if (found_ == nullptr) return;
    found_->push_back({member, seat, fmt::format(fmt::runtime(what), words(names)...),
                       words(theirs), words(ours)});
  }

  template <class T>
  void values(Member member, Faction seat, const char* what, const T& ours, const T& theirs,
              const auto&... names) {
    if (ours != theirs && states(member)) differ(member, seat, what, ours, theirs, 1, names...);
  }
  template <class T>
  void value(Member member, const char* what, T Markers::*marker) {
    values(member, Faction::None, what, ours_.*marker, theirs_.*marker);
  }

  // Only what one side alone has is told.
  template <Id E>
  void sets(Member member, Faction seat, const char* what, Set<E> ours, Set<E> theirs,
            Set<E> unplaced = {}) {
    if (ours == theirs || !states(member)) return;
    const Set<E> alike = (ours & theirs) | unplaced;
    ours -= alike;
    theirs -= alike;
    if (ours != theirs) differ(member, seat, what, ours, theirs, (ours | theirs).size(), seat);
  }

  bool states(Member member) const { return position_.stated.contains(member); }

  void compare_player(Faction seat) {
    const Player& ours = ours_[seat];
    const Player& theirs = theirs_[seat];
    if (ours.forces != theirs.forces) {
      for (const Place place : Places::all()) {
        values(Member::Forces, seat, "{} forces in {}", ours.forces[place], theirs.forces[place],
               seat, place);
      }
    }
    sets(Member::Leaders, seat, "leaders serving {}", ours.leaders, theirs.leaders);
    values(Member::Allies, seat, "the ally of {}", ours.ally, theirs.ally, seat);
    sets(Member::Hands, seat, "in the {} hand", ours.hand, theirs.hand, position_.unplaced_cards);
    sets(Member::Traitors, seat, "{} Traitor cards", ours.traitors, theirs.traitors);
    sets(Member::Nexus, seat, "{} Nexus card", ours.nexus, theirs.nexus, position_.unplaced_nexus);
    sets(Member::Techs, seat, "{} Tech Tokens", ours.techs, theirs.techs);
    values(Member::Spice, seat, "{} spice", ours.spice, theirs.spice, seat);
    values(Member::Bribes, seat, "{} bribes", ours.bribes, theirs.bribes, seat);
  }

  void compare_markers() {
    constexpr Faction kNobody = Faction::None;
    if (ours_.ground_spice != theirs_.ground_spice) {
      for (const Place place : Places::all()) {
        values(Member::GroundSpice, kNobody, "spice in {}", int{ours_.ground_spice[place]},
               int{theirs_.ground_spice[place]}, place);
      }
    }
    if (ours_.occupiers != theirs_.occupiers) {
      for (const World world : Worlds::all()) {
        values(Member::Occupiers, kNobody, "the occupier of {}", ours_.occupiers[world],
               theirs_.occupiers[world], place_of(world));
      }
    }
    value(Member::Storm, "the storm's sector", &Table::storm);
    value(Member::ShieldWall, "the Shield Wall is down", &Table::shield_wall_down);
    value(Member::Hms, "the Hidden Mobile Stronghold points at", &Table::hms_pointer);
    value(Member::Atomics, "Moritani's Atomics lie in", &Table::atomics);
    value(Member::Kwisatz, "the Kwisatz Haderach", &Table::kwisatz);
    value(Member::Inflation, "Inflation", &Table::inflation);
    sets(Member::Advisors, kNobody, "advisors in", ours_.advisors, theirs_.advisors);
    sets(Member::LowWorlds, kNobody, "low Homeworlds", ours_.low_worlds, theirs_.low_worlds);
    sets(Member::Leaders, kNobody, "leaders in the Tanks", ours_.leaders.tanks,
         theirs_.leaders.tanks);
    sets(Member::FaceDown, kNobody, "face-down leaders", ours_.face_down, theirs_.face_down);
    sets(Member::ShownTraitors, kNobody, "shown Traitor cards", ours_.shown_traitors,
         theirs_.shown_traitors);
    values(Member::Prediction, kNobody, "the predicted winner", ours_.prediction.winner,
           theirs_.prediction.winner);
    values(Member::Prediction, kNobody, "the predicted turn", ours_.prediction.turn,
           theirs_.prediction.turn);
    values(Member::Bid, kNobody, "the high bidder", ours_.auction.high_bidder,
           theirs_.auction.high_bidder);
    values(Member::Bid, kNobody, "the high bid", ours_.auction.bid, theirs_.auction.bid);
  }

  void compare_cards() {
    constexpr Faction kNobody = Faction::None;
    const TreacheryZones& ours = ours_.treachery;
    const TreacheryZones& theirs = theirs_.treachery;
    const Cards unplaced = position_.unplaced_cards;
    sets(Member::Discard, kNobody, "in the discard pile", ours.discard, theirs.discard, unplaced);
    sets(Member::Removed, kNobody, "out of the game", ours.removed, theirs.removed, unplaced);
    sets(Member::Cache, kNobody, "in the cache", ours.cache, theirs.cache, unplaced);
    sets(Member::Lots, kNobody, "up for auction", lots_of(ours), lots_of(theirs), unplaced);
    sets(Member::Deck, kNobody, "in the Treachery deck", deck_of(ours), deck_of(theirs), unplaced);
    sets(Member::SpicePiles, kNobody, "in Spice pile A", ours_.spice_cards.pile_a,
         theirs_.spice_cards.pile_a);
    sets(Member::SpicePiles, kNobody, "in Spice pile B", ours_.spice_cards.pile_b,
         theirs_.spice_cards.pile_b);
    sets(Member::NexusDiscard, kNobody, "discarded Nexus cards", ours_.nexus.discard,
         theirs_.nexus.discard, position_.unplaced_nexus);
  }

  void compare_tokens() {
    if (ours_.seats(Faction::Moritani)) {
      constexpr Faction kSeat = Faction::Moritani;
      for (const Terror face : Terrors::all()) {
        values(Member::Terror, kSeat, "the {} token lies in", site_of(ours_.terror, face),
               site_of(theirs_.terror, face), face);
      }
      sets(Member::Terror, kSeat, "Terror tokens before the shield", ours_.terror.extorting,
           theirs_.terror.extorting);
      if (const Terrors supply = supply_of(theirs_.terror); !supply.empty())
        sets(Member::Terror, kSeat, "Terror tokens in supply", supply_of(ours_.terror), supply);
      sets(Member::Terror, kSeat, "spent Terror tokens", ours_.terror.removed,
           theirs_.terror.removed);
    }
    if (ours_.seats(Faction::Ecaz)) {
      for (const Faction token : Factions::all()) {
        values(Member::Ambassadors, Faction::Ecaz, "the {} Ambassador stands in",
               ours_.ambassadors.board[token], theirs_.ambassadors.board[token], token);
      }
      sets(Member::Ambassadors, Faction::Ecaz, "Ambassadors in supply", ours_.ambassadors.supply,
           theirs_.ambassadors.supply);
    }
    sets(Member::NoFields, Faction::Richese, "the placed No-Field", ours_.no_fields.placed,
         theirs_.no_fields.placed);
    values(Member::NoFields, Faction::Richese, "the No-Field lies in", ours_.no_fields.place,
           theirs_.no_fields.place);
  }

  const Table& ours_;
  const Table& theirs_;
  const StatedPosition& position_;
  std::vector<Discrepancy>* found_;
  int count_ = 0;
  Members members_;
};

}  // namespace

bool agrees(const Table& ours, const StatedPosition& theirs) { return distance(ours, theirs) == 0; }

Members differing_members(const Table& ours, const StatedPosition& theirs) {
  return Comparison(ours, theirs).members();
}

int distance(const Table& ours, const StatedPosition& theirs) {
  return Comparison(ours, theirs).count();
}

std::vector<Discrepancy> discrepancies(const Table& ours, const StatedPosition& theirs) {
  std::vector<Discrepancy> found;
  const Comparison comparison(ours, theirs, &found);
  std::ranges::stable_sort(found, {}, &Discrepancy::member);
  return found;
}

}  // namespace truthsayer::properties
