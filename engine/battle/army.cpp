#include "engine/battle/army.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kSingle = kHalves;
constexpr int kDouble = 2 * kHalves;

constexpr Rank rank_of(int count, int full_strength, bool needs_spice) {
  return {count, full_strength, needs_spice ? full_strength / 2 : full_strength};
}

bool needs_spice(const Muster& muster) {
  return muster.advanced && (muster.faction != Faction::Fremen || muster.free_support_cancelled);
}

Rank normal_rank(const Muster& muster, int count) {
  if (muster.faction != Faction::Ixians) return rank_of(count, kSingle, needs_spice(muster));
  return rank_of(count, muster.ixian_cunning ? kSingle : kSingle / 2, false);
}

Rank sardaukar_rank(const Muster& muster, int count, bool temporary) {
  if (!muster.advanced || (muster.demoted && !muster.salusa_supports_demoted))
    return normal_rank(muster, count);
  const bool blunted = muster.demoted || muster.opponent == Faction::Fremen ||
                       muster.salusa_occupied || (muster.elite_cancelled && !temporary);
  const bool free = muster.salusa_high &&
                    (!muster.salusa_occupied || muster.occupied_salusa_supports) &&
                    (!temporary || muster.salusa_supports_temporary);
  return rank_of(count, blunted ? kSingle : kDouble, !free);
}

Rank elite_rank(const Muster& muster) {
  const int count = muster.forces.elite;
  if (muster.faction == Faction::Emperor) return sardaukar_rank(muster, count, false);
  const bool doubled =
      (muster.advanced || muster.faction == Faction::Ixians) && !muster.elite_cancelled;
  return rank_of(count, doubled ? kDouble : kSingle, needs_spice(muster));
}

int temporary_count(const Muster& muster) {
  if (!muster.emperor_cunning || !muster.advanced || muster.faction != Faction::Emperor) return 0;
  return muster.forces.normal < kTemporarySardaukar ? muster.forces.normal : kTemporarySardaukar;
}

void add(Strength& strength, const Rank& rank, int paid) {
  strength.dial += paid * rank.supported + (rank.count - paid) * rank.unsupported;
  if (rank.payable() > 0) strength.cost += paid;
}

}  // namespace

Army army_of(const Muster& muster) {
  const int temporary = temporary_count(muster);
  return {.normal = normal_rank(muster, muster.forces.normal - temporary),
          .temporary = temporary > 0 ? sardaukar_rank(muster, temporary, true) : Rank{},
          .elite = elite_rank(muster)};
}

int max_dial(const Army& army) { return strength_of(army, army.forces()).dial; }

int max_support(const Army& army) {
  return army.normal.payable() + army.temporary.payable() + army.elite.payable();
}

Strength strength_of(const Army& army, Forces paid) {
  Strength best;
  for (int promoted = 0; promoted <= army.temporary.count && promoted <= paid.normal; ++promoted) {
    if (paid.normal - promoted > army.normal.count) continue;
    Strength strength;
    add(strength, army.normal, paid.normal - promoted);
    add(strength, army.temporary, promoted);
    add(strength, army.elite, paid.elite);
    if (strength.dial > best.dial) best = strength;
  }
  return best;
}

}  // namespace truthsayer::engine
