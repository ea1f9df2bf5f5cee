// A Cunning may be played before or after Prescience has fixed the dial, and Karama may stop
// either.
#include <fmt/core.h>

#include "model/battle/army.hpp"
#include "model/battle/casualties.hpp"
#include "model/core/knowledge.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "properties/exploration/battle_slice.hpp"
#include "properties/exploration/slices.hpp"

namespace truthsayer::properties::exploration {
namespace {

using model::Invariant;

constexpr int kSpice = 2;
constexpr int kMostDial = 24;
constexpr std::string_view kAllowed = "Emperor Cunning takes effect";
constexpr std::string_view kCancelled = "Karama cancels Emperor Cunning";
constexpr std::string_view kAskedAgain = "a dial that needed the cancelled Cunning is asked again";
constexpr std::string_view kAfterAnswer = "Ixian Cunning is played after the dial was disclosed";

const Side& defender_in(const State& state) { return state.table().battle.defender; }
Power cunning_in(const State& state) {
  return power_of(defender_in(state).faction, Panel::Cunning);
}

bool cunning_is_declared(const State& state) {
  const auto is_cunning = [](const Step& step) { return step.action.verb == Verb::EmperorCunning; };
  return state.declared.find_if(is_cunning) < state.declared.size();
}

std::optional<Fault> fault_of_receipt(const State& state) {
  const Side& side = defender_in(state);
  const bool spent = state.table()[side.faction].nexus.empty();
  const bool stands =
      spent && !cunning_is_declared(state) && !model::cancelled(state, cunning_in(state));
  if (model::active(state, cunning_in(state)) != stands)
    return Fault{Invariant::ReceiptExpiry,
                 "the receipt is not that of a resolved, uncancelled play"};
  if (stands && model::pending(state, cunning_in(state)))
    return Fault{Invariant::Flow, "the Cunning takes effect while Karama can still answer it"};
  const int promoted = stands && side.faction == Faction::Emperor ? model::kTemporarySardaukar : 0;
  if (model::public_profile(state, side).temporary_elite != promoted)
    return Fault{Invariant::Outcome, "the army shows the wrong number of temporary Sardaukar"};
  return std::nullopt;
}

std::optional<Fault> fault_of_plan(const State& state) {
  const Side& side = defender_in(state);
  if (!side.sealed) return std::nullopt;
  if (side.disclosed.contains(Option::Dial) && side.disclosure.dial != side.plan.dial)
    return Fault{Invariant::Legality, "the sealed dial is not the one that was disclosed"};
  if (!model::can_dial(model::army_of(state, side), side.plan.dial, side.plan.support,
                       state.table().setup.rulings)) {
    return Fault{Invariant::Legality, "the sealed plan has no loss allocation"};
  }
  return std::nullopt;
}

class CunningWindow final : public BattleSlice {
 public:
  CunningWindow(int seats, const Rulings& rulings) : seats_(seats), rulings_(rulings) {}

  std::vector<std::string_view> landmarks() const override {
    if (rulings_.has(Reading::NexusKaramaNever)) return {kAllowed, kAfterAnswer};
    return {kAllowed, kAfterAnswer, kCancelled, kAskedAgain};
  }

 private:
  void make_openings() override {
    open_against(Faction::Emperor, {6, 0});
    open_against(Faction::Ixians, {3, 1});
  }

  void open_against(Faction defender, Forces army) {
    State state = battle_against(defender, army, seats_, rulings_);
    state.ledger.draw_nexus(defender, defender);
    state.ledger.pay(model::Purse::Bank, {model::Purse::Spice, defender}, kSpice);
    state.ledger.move_card(kKaramas.nth(0), model::CardAt::Deck,
                           {model::CardAt::Hand, Faction::Atreides});
    state.ledger.move_card(kKaramas.nth(1), model::CardAt::Deck,
                           {model::CardAt::Hand, state.table().setup.seats.back()});
    arrive(state, [&] {
      return fmt::format(
          "Atreides attack {} normal and {} elite counters of {}, who hold their own card",
          army.normal, army.elite, id_of(defender));
    });
  }

  std::vector<Action> candidates(const State& state, const Window& window,
                                 Faction seat) const override {
    const Leader leader = state.table()[seat].leaders.first();
    if (seat == Faction::Atreides) {
      return {{.verb = Verb::Foresee,
               .seat = seat,
               .power = Power::AtreidesPrescience,
               .option = Option::Dial},
              {.verb = Verb::Plan, .seat = seat, .leader = leader}};
    }
    if (seat != defender_in(state).faction) return {};
    const Verb cunning = seat == Faction::Emperor ? Verb::EmperorCunning : Verb::IxianCunning;
    std::vector<Action> actions{{.verb = cunning, .seat = seat, .power = cunning_in(state)}};
    for (int dial = 0; dial <= kMostDial; ++dial) {
      if (window.site == Site::Disclose)
        actions.push_back(
            {.verb = Verb::Disclose, .seat = seat, .option = Option::Dial, .dial = dial});
      for (int support = 0; window.site == Site::Plan && support <= kSpice + 1; ++support)
        actions.push_back(
            {.verb = Verb::Plan, .seat = seat, .leader = leader, .dial = dial, .support = support});
    }
    return actions;
  }

  void note_step(const State& before, const Step& step, const State& after) override {
    const bool answered = defender_in(before).disclosed.contains(Option::Dial);
    if (model::active(after, Power::EmperorCunning)) pass(kAllowed);
    if (model::cancelled(after, Power::EmperorCunning)) pass(kCancelled);
    if (answered && step.action.verb == Verb::Disclose) pass(kAskedAgain);
    if (answered && step.action.verb == Verb::IxianCunning) pass(kAfterAnswer);
  }

  bool at_goal(const State& state) const override { return state.owes(Site::RevealPlans); }

  std::optional<Fault> fault_in(const State& state) const override {
    if (std::optional<Fault> fault = fault_of_receipt(state)) return fault;
    return fault_of_plan(state);
  }

  int seats_;
  Rulings rulings_;
};

}  // namespace

std::unique_ptr<Slice> cunning_window(int seats, const Rulings& rulings) {
  return std::make_unique<CunningWindow>(seats, rulings);
}

}  // namespace truthsayer::properties::exploration
