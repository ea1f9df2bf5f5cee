// The only ways in which the model's pieces move, each over just the cells that it touches.
#pragma once

#include "components/factions.hpp"
#include "model/core/rule.hpp"

namespace truthsayer::model {

inline constexpr int kMostSpice = 10000;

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

  Bool<D> allowed{};
  Int<D> cards_after{};

  void describe(auto& d) {
    d.given("cards_held", cards_held, 0, static_cast<int>(kCount<Faction>));
    d.given("allied", allied);
    d.result("allowed", allowed, Stake::Working);
    d.result("cards_after", cards_after, Stake::Working);
  }
};

extern const Rule<NexusDeal> kNexusDeal;

// One of the two seats that form an alliance.
template <class D>
struct Joining {
  Int<D> cards_held{};
  Int<D> garrison{};  // Its counters on the partner's worlds.
  Bool<D> allied{};

  Bool<D> allowed{};
  Int<D> cards_after{};

  void describe(auto& d) {
    d.given("cards_held", cards_held, 0, static_cast<int>(kCount<Faction>));
    d.given("garrison", garrison, 0, kCountersPerFaction);
    d.given("allied", allied);
    d.result("allowed", allowed, Stake::Working);
    d.result("cards_after", cards_after, Stake::Working);
  }
};

extern const Rule<Joining> kJoining;

}  // namespace truthsayer::model
