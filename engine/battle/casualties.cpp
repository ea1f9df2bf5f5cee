#include "engine/battle/casualties.hpp"

namespace truthsayer::engine {
namespace {

// Calls `visit(counters, dial left, support left)` for each way to spend part of a plan on a rank.
void for_each_share(const Rank& rank, int dial, int support, const auto& visit) {
  for (int paid = 0; paid <= rank.payable() && paid <= support; ++paid) {
    for (int unpaid = 0; paid + unpaid <= rank.count; ++unpaid) {
      const int left = dial - paid * rank.supported - unpaid * rank.unsupported;
      if (left < 0) break;
      visit(paid + unpaid, left, support - paid);
    }
  }
}

// How many of the rank make exactly this dial with exactly this spice; negative if none do.
int counters_for(const Rank& rank, int dial, int support) {
  const int bare = dial - support * rank.supported;
  if (support > rank.payable() || bare < 0) return -1;
  if (bare == 0) return support;
  if (rank.unsupported == 0 || bare % rank.unsupported != 0) return -1;
  const int counters = support + bare / rank.unsupported;
  return counters <= rank.count ? counters : -1;
}

// Visits every mix that pays for the plan, some of them more than once.
void for_each_mix(const Army& army, int dial, int support, const auto& visit) {
  for_each_share(army.elite, dial, support, [&](int elite, int dial_left, int support_left) {
    for_each_share(army.temporary, dial_left, support_left, [&](int promoted, int rest, int spice) {
      const int normal = counters_for(army.normal, rest, spice);
      if (normal >= 0) visit(Forces{normal + promoted, elite});
    });
  });
}

// Adds `paid` supported counters of the rank to each dial, and any number of its others.
Dials extended(Dials dials, const Rank& rank, int paid) {
  const int supported = paid * rank.supported;
  dials <<= static_cast<std::size_t>(supported);
  for (int spare = rank.count - paid; spare > 0; --spare) {
    dials |= dials << static_cast<std::size_t>(rank.unsupported);
  }
  return dials;
}

}  // namespace

Casualties casualties_of(const Army& army, int dial, int support) {
  Casualties mixes;
  for_each_mix(army, dial, support, [&](Forces mix) {
    const std::size_t at = mixes.find_if([&](Forces other) {
      return other.normal != mix.normal ? other.normal > mix.normal : other.elite >= mix.elite;
    });
    if (at == mixes.size() || mixes[at] != mix) mixes.insert(at, mix);
  });
  return mixes;
}

bool can_dial(const Army& army, int dial, int support) {
  bool any = false;
  for_each_mix(army, dial, support, [&](Forces /*mix*/) { any = true; });
  return any;
}

Dials dials_of(const Army& army, int support) {
  Dials dials;
  for (int elite = 0; elite <= army.elite.payable(); ++elite) {
    for (int promoted = 0; promoted <= army.temporary.payable(); ++promoted) {
      const int normal = support - elite - promoted;
      if (normal < 0 || normal > army.normal.payable()) continue;
      const Dials starred = extended(extended(1, army.elite, elite), army.temporary, promoted);
      dials |= extended(starred, army.normal, normal);
    }
  }
  return dials;
}

int fewest_in(const Casualties& mixes) {
  int fewest = kCountersPerFaction;
  for (const Forces mix : mixes) fewest = mix.total() < fewest ? mix.total() : fewest;
  return fewest;
}

int most_in(const Casualties& mixes) {
  int most = 0;
  for (const Forces mix : mixes) most = mix.total() > most ? mix.total() : most;
  return most;
}

}  // namespace truthsayer::engine
