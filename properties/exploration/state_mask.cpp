#include "properties/exploration/state_mask.hpp"

#include <cstring>

namespace truthsayer::properties::exploration {
namespace {

// Overwrites the members that it is shown with ones, in a state whose bytes were all zero.
class Painter {
 public:
  void operator()(auto&... parts) const { (paint(parts), ...); }

 private:
  template <class T>
  void paint(T& part) const {
    if constexpr (std::has_unique_object_representations_v<T>) {
      std::memset(static_cast<void*>(&part), -1, sizeof(T));
    } else {
      paint_members(part);
    }
  }

  void paint_members(auto& record) const {
    record.members([this](std::string_view /*names*/, auto&... parts) { (*this)(parts...); });
  }
  template <Id E, class T>
  void paint_members(Per<E, T>& slots) const {
    for (T& slot : slots.values) paint(slot);
  }
  template <class T, std::size_t Capacity>
  void paint_members(List<T, Capacity>& list) const {
    for (std::size_t i = 0; i < Capacity; ++i) paint(list[i]);
    std::memset(static_cast<void*>(list.begin() + Capacity), -1, 1);  // Its size comes next.
  }
  void paint_members(model::Due& due) const { (*this)(due.window, due.deadline, due.depth); }
  void paint_members(model::Grant& grant) const {
    (*this)(grant.panel, grant.holder, grant.since, grant.ended);
  }
};

StateWords painted_state() {
  model::State state;
  std::memset(static_cast<void*>(&state), 0, sizeof state);
  const Painter paint;
  paint(static_cast<Table&>(state.markers()), state.dues, state.sittings, state.declared);
  model::Attempts& attempts = state.turn.attempts;
  paint(attempts.had_karama, attempts.had_betrayal, attempts.awaiting_karama,
        attempts.awaiting_betrayal, attempts.cancelled, attempts.betrayed, attempts.betrayers);
  paint(state.turn.karamas, state.turn.grants, state.turn.claimants, state.movement.permits);
  model::Fight& fight = state.battle.fight;
  paint(fight.next_stage, fight.awaited_site, fight.awaited_power, fight.foreseen,
        fight.attacker.asked, fight.defender.asked);
  StateWords words;
  std::memcpy(words.data(), &state, sizeof words);
  return words;
}

}  // namespace

const StateWords& state_mask() {
  static const StateWords kMask = painted_state();
  return kMask;
}

}  // namespace truthsayer::properties::exploration
