// Every way in which a Terror token comes to the board or leaves it, by the contracts of its verbs.
// Moritani's card is in whichever hand needs it. Labels only ever count up, so they are left out.
#include <fmt/core.h>

#include "formats/narration.hpp"
#include "model/movement/terror.hpp"
#include "properties/exploration/slices.hpp"
#include "properties/exploration/state_slice.hpp"

namespace truthsayer::properties::exploration {
namespace {

using model::contract_for;
using model::Invariant;
using model::TerrorAt;

constexpr Faction kMoritani = Faction::Moritani;
constexpr std::array kTerritories{Territory::Arrakeen, Territory::ImperialBasin};
constexpr std::string_view kPermit = "a token lies under a Cunning permit";
constexpr std::string_view kStack = "two tokens lie in one territory";
constexpr std::string_view kBetrayed = "Betrayal returns a token that had a permit";

void give_labels(State& state) {
  for (const Terror face : state.table().terror.unlabelled)
    contract_for(Site::LabelTerror, Power::None)
        .outcome(state, {Site::LabelTerror}, {.terror = face});
}

class TerrorCustody final : public StateSlice {
 public:
  TerrorCustody(int seats, const Rulings& rulings)
      : blank_(stage({kMoritani}, seats, Mode::Advanced, {Module::Nexus, Module::Homeworlds},
                     rulings, Phase::Mentat)) {
    give_labels(blank_);
  }

  std::vector<std::string_view> landmarks() const override { return {kPermit, kStack, kBetrayed}; }

 private:
  void make_openings() override {
    State state = blank_;
    arrive(state, [] { return std::string("All six tokens are in the supply"); });
  }

  void make_steps(const State& from) override {
    if (!from.movement.permits.empty()) pass(kPermit);
    if (model::terror_in(from.table(), kTerritories.front()).size() > 1) pass(kStack);
    State with_card = from;
    with_card.ledger.draw_nexus(kMoritani, kMoritani);
    for (const Terror face : Terrors::all()) {
      for (const Territory territory : kTerritories) {
        for (const Verb verb : {Verb::PlaceTerror, Verb::AddTerror}) {
          Action action{.verb = verb, .seat = kMoritani, .territory = territory, .terror = face};
          try_action(from, info_of(verb).site, action);
          action.power = Power::MoritaniCunning;
          try_action(with_card, info_of(verb).site, action);
        }
      }
    }
    for (const TerrorToken& token : from.table().terror.board) take_off_board(from, token);
    for (const Terror face : from.table().terror.extorting) settle_extortion(from, face);
    change(from, "A phase ends", Terror::None, [](State& state) {
      model::run_watchers(model::Watcher::When::Closes, state, {Site::EndPhase});
    });
  }

  void take_off_board(const State& from, const TerrorToken& token) {
    const Terror face = token.face;
    try_action(from, Site::Grumman,
               {.verb = Verb::RemoveTerror, .seat = kMoritani, .terror = face});
    const Faction rival = from.table().setup.seats.back();
    State with_card = from;
    with_card.ledger.draw_nexus(rival, kMoritani);
    const Action betrayal{.verb = Verb::ReturnTerror,
                          .seat = rival,
                          .power = Power::MoritaniBetrayal,
                          .territory = token.territory,
                          .amount = token.label};
    if (try_action(with_card, Site::Closing, betrayal) && from.movement.permits.contains(face))
      pass(kBetrayed);
    change(from, "Moritani reveals", face, [&](State& state) {
      model::lift_revealed_terror(
          state, face, face == Terror::Extortion ? TerrorAt::Extorting : TerrorAt::Removed);
    });
    change(from, "An alliance is accepted in place of", face,
           [&](State& state) { model::return_terror_to_supply(state, face, TerrorAt::Board); });
  }

  void settle_extortion(const State& from, Terror face) {
    for (const bool paid : {false, true}) {
      change(from, paid ? "A seat pays off" : "Nobody pays off", face, [&](State& state) {
        state.movement.extortion_paid = paid;
        contract_for(Site::SettleExtortion, Power::None)
            .outcome(state, {Site::SettleExtortion}, {});
      });
    }
  }

  void change(const State& from, std::string_view deed, Terror face,
              const std::function<void(State&)>& effect) {
    State state = from;
    effect(state);
    give_labels(state);
    arrive(state, [&] {
      return face == Terror::None ? std::string(deed) : fmt::format("{} {}", deed, id_of(face));
    });
  }

  // With and without a Karama against it, if it is open to one.
  bool try_action(const State& from, Site site, const Action& action) {
    const model::VerbContract& contract = contract_for(action.verb, Power::None);
    const Window window{.site = site, .subject = kMoritani};
    if (contract.eligible(from, window, action)) return false;
    State state = from;
    contract.outcome(state, window, action);
    const auto finish = [&](State& ending, std::string_view how) {
      if (contract.resolve != nullptr) contract.resolve(ending, window, action);
      give_labels(ending);
      arrive(ending, [&] { return narrate(Step{window, action}) + std::string(how); });
    };
    if (state.owes(Site::Karama)) {
      State cancelled = state;
      contract_for(Verb::Cancel, Power::None).resolve(cancelled, state.dues.back().window, {});
      finish(cancelled, ", and Karama cancels it");
    }
    finish(state, "");
    return true;
  }

  bool at_goal(const State& state) const override {
    return state.table().terror.removed == Terrors::all();
  }

  std::optional<Fault> fault_in(const State& state) const override {
    Terrors spare = state.movement.permits;
    for (const TerrorToken& token : state.table().terror.board) {
      if (!kPrintedStrongholds.contains(token.territory) && !spare.contains(token.face))
        return Fault{Invariant::ReceiptExpiry, "a token outside the strongholds has no permit"};
      spare.erase(token.face);
    }
    if (!spare.empty())
      return Fault{Invariant::ReceiptExpiry, "a permit has outlived its token's place"};
    return std::nullopt;
  }

  // Keeps where each token lies, and the permits.
  void reduce(State& state) const override {
    const TerrorZones zones = state.table().terror;
    const Terrors permits = state.movement.permits;
    state = blank_;
    state.movement.permits = permits;
    for (const TerrorToken& token : zones.board)
      state.ledger.move_terror(token.face, TerrorAt::Supply, TerrorAt::Board, token.territory);
    for (const Terror face : zones.extorting)
      state.ledger.move_terror(face, TerrorAt::Supply, TerrorAt::Extorting);
    for (const Terror face : zones.removed)
      state.ledger.move_terror(face, TerrorAt::Supply, TerrorAt::Removed);
  }

  State blank_;
};

}  // namespace

std::unique_ptr<Slice> terror_custody(int seats, const Rulings& rulings) {
  return std::make_unique<TerrorCustody>(seats, rulings);
}

}  // namespace truthsayer::properties::exploration
