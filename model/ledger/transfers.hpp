// The only ways in which the model's pieces move, each over just the cells that it touches.
#pragma once

#include "components/factions.hpp"
#include "model/core/rule.hpp"

namespace truthsayer::model {

inline constexpr int kMostSpice = 10000;
inline constexpr int kNexusCards = static_cast<int>(kCount<Faction>);

// Counters of one faction and one type, or spice, or one card or token counted as 0 or 1.
template <class D>
struct Transfer {
  Int<D> source{};
  Int<D> destination{};
  Int<D> moved{};
  Bool<D> from_bank{};
  Bool<D> onto_allys_world{};

  Bool<D> allowed{};
  Int<D> source_after{};
  Int<D> destination_after{};

  void describe(auto& d) {
    d.given("source", source, 0, kMostSpice);
    d.given("destination", destination, 0, kMostSpice);
    d.given("moved", moved, -kMostSpice, kMostSpice);
    d.given("from_bank", from_bank);
    d.given("onto_allys_world", onto_allys_world);
    d.result("allowed", allowed, Stake::Working);
    d.result("source_after", source_after, Stake::Working);
    d.result("destination_after", destination_after, Stake::Working);
  }
};

extern const Rule<Transfer> kForceTransfer;
extern const Rule<Transfer> kSpiceTransfer;
extern const Rule<Transfer> kPieceTransfer;

template <class D>
struct NexusDeal {
  Int<D> cards_held{};
  Bool<D> allied{};
  Int<D> deck{};
  Int<D> discard{};

  Bool<D> allowed{};
  Int<D> cards_after{};
  Bool<D> recycles{};
  Int<D> deck_after{};
  Int<D> discard_after{};

  void describe(auto& d) {
    d.given("cards_held", cards_held, 0, kNexusCards);
    d.given("allied", allied);
    d.given("deck", deck, 0, kNexusCards);
    d.given("discard", discard, 0, kNexusCards);
    d.result("allowed", allowed, Stake::Working);
    d.result("cards_after", cards_after, Stake::Working);
    d.result("recycles", recycles, Stake::Working);
    d.result("deck_after", deck_after, Stake::Working);
    d.result("discard_after", discard_after, Stake::Working);
  }
};

extern const Rule<NexusDeal> kNexusDeal;

template <class D>
struct NexusReturn {
  Int<D> cards_held{};
  Int<D> discard{};

  Int<D> cards_after{};
  Int<D> discard_after{};

  void describe(auto& d) {
    d.given("cards_held", cards_held, 0, kNexusCards);
    d.given("discard", discard, 0, kNexusCards);
    d.result("cards_after", cards_after, Stake::Working);
    d.result("discard_after", discard_after, Stake::Working);
  }
};

extern const Rule<NexusReturn> kNexusReturn;

// One of the two seats that form an alliance.
template <class D>
struct Joining {
  Int<D> cards_held{};
  Int<D> garrison{};  // Its counters on the partner's worlds.
  Bool<D> allied{};

  Bool<D> allowed{};
  Int<D> cards_after{};

  void describe(auto& d) {
    d.given("cards_held", cards_held, 0, kNexusCards);
    d.given("garrison", garrison, 0, kCountersPerFaction);
    d.given("allied", allied);
    d.result("allowed", allowed, Stake::Working);
    d.result("cards_after", cards_after, Stake::Working);
  }
};

extern const Rule<Joining> kJoining;

}  // namespace truthsayer::model
