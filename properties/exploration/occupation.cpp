// One world in both modes. Counters come and go one at a time, and turns pass.
#include "model/homeworlds/occupation.hpp"

#include <fmt/core.h>

#include "properties/exploration/slices.hpp"
#include "properties/exploration/state_slice.hpp"

namespace truthsayer::properties::exploration {
namespace {

using model::Invariant;

constexpr World kWorld = World::Caladan;
constexpr Place kPlace = place_of(kWorld);
constexpr Faction kNative = Faction::Atreides;
constexpr int kMostInvaders = 2;  // Counters of each other seat.
constexpr std::string_view kOccupied = "the world is occupied";
constexpr std::string_view kFreed = "an occupation ends";

int garrison_of(const State& state, Faction seat) {
  return state.table()[seat].forces[kPlace].total();
}
int most_counters(Faction seat) {
  return seat == kNative ? card_of(kWorld).high_from + 1 : kMostInvaders;
}
Faction occupier_in(const State& state) { return state.table().occupiers[kWorld]; }

class Occupation final : public StateSlice {
 public:
  Occupation(int seats, const Rulings& rulings) : seats_(seats), rulings_(rulings) {}

  std::vector<std::string_view> landmarks() const override { return {kOccupied, kFreed}; }

 private:
  void make_openings() override {
    for (const Mode mode : Set<Mode>::all()) {
      State state = stage({kNative}, seats_, mode, {Module::Homeworlds}, rulings_, Phase::Shipment);
      for (const Faction seat : state.table().seated) {
        const int spare =
            seat == kNative ? kCountersPerFaction - most_counters(seat) : kMostInvaders;
        state.ledger.move_forces(seat, place_of(homeworld_of(seat)), Place::Tanks, {spare, 0});
      }
      arrive(state,
             [&] { return fmt::format("The natives are at home, in the {} game", id_of(mode)); });
    }
  }

  void make_steps(const State& from) override {
    for (const Faction seat : from.table().seated) {
      if (garrison_of(from, seat) < most_counters(seat)) move_one(from, seat, Place::Tanks, kPlace);
      if (garrison_of(from, seat) > 0) move_one(from, seat, kPlace, Place::Tanks);
    }
    State state = from;
    model::occupy_at_turn_end(state);
    if (std::optional<Fault> fault = fault_in(state))
      return fail(std::move(*fault), [] { return std::string("The turn ends"); });
    model::occupy_at_turn_start(state);
    if (garrison_of(state, occupier_in(state)) == 0 && occupier_in(state) != Faction::None) {
      return fail({Invariant::Outcome, "an occupier that has left keeps the world into a new turn"},
                  [] { return std::string("A new turn starts"); });
    }
    conclude(from, state, [] { return std::string("A new turn starts"); });
  }

  void move_one(const State& from, Faction seat, Place source, Place destination) {
    State state = from;
    state.ledger.move_forces(seat, source, destination, {1, 0});
    model::settle_homeworlds(state);
    conclude(from, state, [&] {
      return fmt::format("A counter of {} {}", id_of(seat),
                         destination == kPlace ? "arrives" : "leaves");
    });
  }

  void conclude(const State& from, State& state, const Tell& tell) {
    if (occupier_in(state) != Faction::None) pass(kOccupied);
    if (occupier_in(from) != Faction::None && occupier_in(state) == Faction::None) pass(kFreed);
    arrive(state, tell);
  }

  // Whatever has happened, the natives can have their world back.
  bool at_goal(const State& state) const override {
    return occupier_in(state) == Faction::None && !state.table().low_worlds.contains(kWorld);
  }

  std::optional<Fault> fault_in(const State& state) const override {
    const int natives = garrison_of(state, kNative);
    if (state.table().low_worlds.contains(kWorld) != (natives < card_of(kWorld).high_from))
      return Fault{Invariant::HomeworldSide, "the side does not follow the native population"};
    const model::Claimants& claimants = state.turn.claimants[kWorld];
    const Faction occupier = occupier_in(state);
    if (claimants.contains(kNative) || (occupier != Faction::None && !claimants.contains(occupier)))
      return Fault{Invariant::Outcome, "the occupier is not a foreigner that has qualified"};
    if (claimants.size() == 1 && occupier == Faction::None)
      return Fault{Invariant::Outcome, "the one seat that has qualified is not the occupier"};
    const Factions foreigners = model::foreigners_on(state.table(), kWorld);
    if (natives == 0 && foreigners.size() == 1 && !claimants.contains(foreigners.first()))
      return Fault{Invariant::Outcome, "a seat that is alone on the world has not qualified"};
    State again = state;
    model::settle_homeworlds(again);
    if (occupier_in(again) != occupier)
      return Fault{Invariant::Outcome, "the occupier changes though nothing has happened"};
    return std::nullopt;
  }

  int seats_;
  Rulings rulings_;
};

}  // namespace

std::unique_ptr<Slice> occupation(int seats, const Rulings& rulings) {
  return std::make_unique<Occupation>(seats, rulings);
}

}  // namespace truthsayer::properties::exploration
