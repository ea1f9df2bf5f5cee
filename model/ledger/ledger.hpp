// The model's table. Rules may set markers freely, but they move pieces only through the transfers
// below, each of which is a guarded rule in transfers.hpp. So whatever the solver proves of the
// transfers holds for every action family.
#pragma once

#include "components/table.hpp"
#include "model/core/clause.hpp"

namespace truthsayer::model {

// A zone of one kind of piece. Zones that belong to a seat name it.
template <class Kind>
struct Zone {
  Kind kind;
  Faction seat = Faction::None;
  Zone(Kind where, Faction whose = Faction::None)
      : kind(where), seat(whose) {}  // NOLINT(*-explicit-*)
  bool operator==(const Zone&) const = default;
};

// Spice on the ground is a marker, so collecting it is a payment from the bank.
enum class Purse : std::uint8_t { Bank, Spice, Bribes };
// A card joins `Top` at the front, and `Bottom` and `Row` at the back.
enum class CardAt : std::uint8_t {
  Hand,
  Top,
  Deck,
  Bottom,
  Discard,
  Removed,
  Played,
  Inspected,
  Cache,
  Row,
  Lot
};
enum class SpiceCardAt : std::uint8_t { Next, Deck, PileA, PileB, Aside };
enum class TraitorAt : std::uint8_t { Held, Deck, Under, Aside };
enum class LeaderAt : std::uint8_t { Serving, Tanks, Aside };
enum class TerrorAt : std::uint8_t { Unlabelled, Supply, Board, Extorting, Removed };
enum class AmbassadorAt : std::uint8_t { Pool, Supply, Board, Triggered, Removed };
enum class NoFieldAt : std::uint8_t { Supply, Placed, Spent };

// A transfer whose guard fails changes nothing and leaves an objection.
class Ledger {
 public:
  const Table& table() const { return table_; }
  Markers& markers() { return table_; }

  // Puts the pieces in their opening position, once.
  void lay_out(const Pieces& opening);
  // Takes another engine's word for where everything lies. No rule calls this.
  void adopt(const Table& table) {
    table_ = table;
    objection_ = {};
    stirred_ = true;
  }

  void move_forces(Faction owner, Place from, Place to, Forces forces);
  void pay(Zone<Purse> from, Zone<Purse> to, int spice);
  void move_card(Card card, Zone<CardAt> from, Zone<CardAt> to);
  void move_spice_card(SpiceCard card, SpiceCardAt from, SpiceCardAt to);
  void move_traitor(Leader traitor, Zone<TraitorAt> from, Zone<TraitorAt> to);
  void move_leader(Leader leader, Zone<LeaderAt> from, Zone<LeaderAt> to);
  void move_tech(Tech token, Faction from, Faction to);  // From nobody: an undealt token.
  // A token gets the next label as it goes from `Unlabelled` to `Supply`, and keeps it on the
  // board.
  void move_terror(Terror face, TerrorAt from, TerrorAt to, Territory territory = Territory::None);
  void move_ambassador(Faction token, AmbassadorAt from, AmbassadorAt to,
                       Territory territory = Territory::None);
  void move_no_field(NoField token, NoFieldAt from, NoFieldAt to, Place place = Place::None);

  void draw_nexus(Faction seat, Faction card);     // Rebuilds an empty deck first.
  void discard_nexus(Faction seat);                // Whatever it holds.
  void form_alliance(Faction one, Faction other);  // Both forfeit their Nexus cards.
  void leave_alliance(Faction seat);

  // What the bank has paid out to seats, less what it has taken in.
  int spice_issued() const { return spice_issued_; }
  Objection objection() const { return objection_; }

  // Whether a piece may have moved since `begin_step`. In most steps none does, and then nothing
  // has to be counted again.
  bool stirred() const { return stirred_; }
  void begin_step() { stirred_ = false; }

 private:
  bool guarded(bool allowed, const Clause& clause, const char* reason);
  void record(Objection raised);
  bool transfer_piece(bool& at_source, bool& at_destination);
  template <Id E>
  bool transfer_piece(E piece, Set<E>& from, Set<E>& to);

  Table table_;
  int spice_issued_ = 0;
  Objection objection_;
  bool stirred_ = true;
};

}  // namespace truthsayer::model
