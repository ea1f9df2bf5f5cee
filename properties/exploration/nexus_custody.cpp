// The ledger's own Nexus steps, with no window asked for: any seat may try any of them at any time.
#include "model/ledger/nexus_custody.hpp"

#include <fmt/core.h>

#include "model/ledger/transfers.hpp"
#include "properties/exploration/slices.hpp"

namespace truthsayer::properties::exploration {
namespace {

using model::Invariant;
using model::Objection;

constexpr unsigned kCards = model::kNexusCards;
constexpr unsigned kAllCards = (1U << kCards) - 1;

unsigned bits_of(Factions cards) { return std::bit_cast<std::uint16_t>(cards); }
Factions cards_of(unsigned bits) {
  return std::bit_cast<Factions>(static_cast<std::uint16_t>(bits));
}

// A key is the deck and a digit for each seat: its one card, no card, or its ally. That is exact
// for a position that keeps the invariants, so they are checked first, on zones that are stored
// apart.
class NexusCustody final : public Slice {
 public:
  NexusCustody(int seats, const Rulings& rulings)
      : seat_count_(static_cast<unsigned>(seats)), rulings_(rulings) {}

  void open(Steps& steps) override {
    pieces_ = {};
    pieces_.nexus.deck = Factions::all();
    remember();
    conclude({}, steps, [] { return std::string("All twelve cards are in the deck"); });
  }

  void expand(Key key, Steps& steps) override {
    unpack(key);
    for (unsigned one = 0; one < seat_count_; ++one) {
      try_hand(seat_at(one), steps);
      for (unsigned other = one + 1; other < seat_count_; ++other)
        try_alliance(seat_at(one), seat_at(other), steps);
    }
  }

 private:
  struct Holding {
    Factions hand;
    Faction ally = Faction::None;
  };
  static constexpr unsigned kNoCard = kCards;
  static constexpr unsigned kFirstAlly = kNoCard + 1;
  static constexpr unsigned kDigits = kFirstAlly + kMostSeats;

  static Faction seat_at(unsigned position) { return static_cast<Faction>(position); }

  void try_hand(Faction seat, Steps& steps) {
    for (const Faction card : zones_.deck.empty() ? zones_.discard : zones_.deck) {
      const Objection objection = model::draw_nexus(pieces_, rulings_, seat, card);
      if (objection.clause == no_deal_) break;  // That does not depend on the card.
      conclude(objection, steps,
               [&] { return fmt::format("{} draws {}", id_of(seat), id_of(card)); });
    }
    if (pieces_[seat].nexus.empty()) return;
    conclude(model::discard_nexus(pieces_, rulings_, seat), steps,
             [&] { return fmt::format("{} discards", id_of(seat)); });
  }

  void try_alliance(Faction one, Faction other, Steps& steps) {
    if (pieces_[one].ally == other) {
      model::leave_alliance(pieces_, one);
      return conclude({}, steps,
                      [&] { return fmt::format("{} leaves {}", id_of(one), id_of(other)); });
    }
    const Objection objection = model::form_alliance(pieces_, rulings_, one, other);
    if (objection.clause == no_alliance_) return;
    conclude(objection, steps,
             [&] { return fmt::format("{} joins {}", id_of(one), id_of(other)); });
  }

  // Records the position that a step has made, and goes back to the one before it.
  void conclude(Objection objection, Steps& steps, const auto& tell) {
    const Invariant broken = objection ? Invariant::CardCustody : broken_invariant();
    if (broken == Invariant::None) [[likely]] {
      steps.add(pack(), tell);
    } else {
      steps.add(Fault{broken, std::string(objection ? objection.reason : statement_of(broken))},
                tell);
    }
    pieces_.nexus = zones_;
    for (unsigned i = 0; i < seat_count_; ++i) {
      pieces_[seat_at(i)].nexus = holdings_[i].hand;
      pieces_[seat_at(i)].ally = holdings_[i].ally;
    }
  }

  Invariant broken_invariant() const {
    unsigned found = bits_of(pieces_.nexus.deck) | bits_of(pieces_.nexus.discard);
    unsigned doubled = bits_of(pieces_.nexus.deck) & bits_of(pieces_.nexus.discard);
    for (unsigned i = 0; i < seat_count_; ++i) {
      const Player& player = pieces_[seat_at(i)];
      const unsigned hand = bits_of(player.nexus);
      doubled |= found & hand;
      found |= hand;
      if ((hand & (hand - 1)) != 0) return Invariant::NexusHandLimit;
      if (player.ally == Faction::None) continue;
      if (hand != 0) return Invariant::NexusAlliedHolder;
      if (index_of(player.ally) >= seat_count_ || pieces_[player.ally].ally != seat_at(i))
        return Invariant::MutualAlliance;
    }
    return found == kAllCards && doubled == 0 ? Invariant::None : Invariant::CardCustody;
  }

  Key pack() const {
    Key seats = 0;
    for (unsigned i = seat_count_; i-- > 0;) {
      const Player& player = pieces_[seat_at(i)];
      const auto card = static_cast<Key>(std::countr_zero(bits_of(player.nexus) | 1U << kNoCard));
      seats = seats * kDigits +
              (player.ally == Faction::None ? card : kFirstAlly + index_of(player.ally));
    }
    return seats << kCards | bits_of(pieces_.nexus.deck);
  }

  void unpack(Key key) {
    pieces_.nexus.deck = cards_of(key & kAllCards);
    pieces_.nexus.discard = Factions::all() - pieces_.nexus.deck;
    key >>= kCards;
    for (unsigned i = 0; i < seat_count_; ++i, key /= kDigits) {
      const auto digit = static_cast<unsigned>(key % kDigits);
      Player& player = pieces_[seat_at(i)];
      player.nexus = cards_of(1U << digit & kAllCards);
      player.ally = digit < kFirstAlly ? Faction::None : seat_at(digit - kFirstAlly);
      pieces_.nexus.discard -= player.nexus;
    }
    remember();
  }

  void remember() {
    zones_ = pieces_.nexus;
    for (unsigned i = 0; i < seat_count_; ++i)
      holdings_[i] = {pieces_[seat_at(i)].nexus, pieces_[seat_at(i)].ally};
  }

  unsigned seat_count_;
  Rulings rulings_;
  // The clauses by which the ledger refuses a step, which then changes nothing.
  const model::Clause* no_deal_ = &model::kNexusDeal.clause(0);
  const model::Clause* no_alliance_ = &model::kJoining.clause(0);
  Pieces pieces_;
  NexusZones zones_;
  std::array<Holding, kMostSeats> holdings_;
};

}  // namespace

std::unique_ptr<Slice> nexus_custody(int seats, const Rulings& rulings) {
  return std::make_unique<NexusCustody>(seats, rulings);
}

}  // namespace truthsayer::properties::exploration
