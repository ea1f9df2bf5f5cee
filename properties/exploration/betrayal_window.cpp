// The Atreides declare Prescience. Karama answers first, and then every holder of a Nexus card.
#include <fmt/core.h>

#include "model/battle/sides.hpp"
#include "model/turn/attempts.hpp"
#include "properties/exploration/battle_slice.hpp"
#include "properties/exploration/slices.hpp"

namespace truthsayer::properties::exploration {
namespace {

using model::Invariant;

constexpr Power kAttempt = Power::AtreidesPrescience;
constexpr std::string_view kBetrayed = "Betrayal stops the question";
constexpr std::string_view kCancelled = "Karama stops the question";
constexpr std::string_view kBluff = "a seat with the wrong card acknowledges";
constexpr std::string_view kAllowed = "the question is put after every holder has passed";

Factions holders_in(const Table& table) {
  return table.seated.where([&](Faction seat) { return !table[seat].nexus.empty(); });
}

bool question_is_put(const State& state) { return !state.battle.fight.defender.asked.empty(); }

class BetrayalWindow final : public BattleSlice {
 public:
  BetrayalWindow(int seats, const Rulings& rulings) : seats_(seats), rulings_(rulings) {}

  std::vector<std::string_view> landmarks() const override {
    return {kBetrayed, kCancelled, kBluff, kAllowed};
  }

 private:
  void make_openings() override {
    State state = battle_against(Faction::Emperor, {1, 0}, seats_, rulings_);
    state.ledger.move_card(kKaramas.first(), model::CardAt::Deck,
                           {model::CardAt::Hand, state.table().setup.seats.back()});
    deal_from(1, state, "Atreides attack the Emperor");
  }

  // Each other seat holds no card, the Atreides card, or its own.
  void deal_from(std::size_t position, State state, const std::string& story) {
    const Seats& seats = state.table().setup.seats;
    if (position == seats.size()) return arrive(state, [&] { return story; });
    deal_from(position + 1, state, story);
    const Faction seat = seats[position];
    for (const Faction card : state.table().nexus.deck& Factions{Faction::Atreides, seat}) {
      State dealt = state;
      dealt.ledger.draw_nexus(seat, card);
      deal_from(position + 1, dealt,
                fmt::format("{}; {} holds {}", story, id_of(seat), id_of(card)));
    }
  }

  std::vector<Action> candidates(const State& /*state*/, const Window& /*window*/,
                                 Faction seat) const override {
    return {{.verb = Verb::Foresee, .seat = seat, .power = kAttempt, .option = Option::Weapon},
            {.verb = Verb::Betray, .seat = seat, .power = Power::AtreidesBetrayal}};
  }

  void note_step(const State& before, const Step& step, const State& after) override {
    const Factions holders = holders_in(before.table());
    const bool opens = before.sittings.empty() || before.sittings.back().site != Site::Betrayal;
    if (step.window.site == Site::Betrayal && opens && step.window.waiting != holders) {
      fail({Invariant::Privacy, "the pause does not wait for exactly the holders of a card"},
           [] { return std::string("The Betrayal window opens"); });
    }
    if (model::betrayed(after, kAttempt)) pass(kBetrayed);
    if (model::cancelled_by_karama(after, kAttempt)) pass(kCancelled);
    if (question_is_put(after) && !holders.empty()) pass(kAllowed);
    if (step.window.site == Site::Betrayal &&
        after.table()[step.action.seat].nexus.contains(step.action.seat))
      pass(kBluff);
  }

  bool at_goal(const State& state) const override {
    return state.owes(Site::Disclose) || state.owes(Site::Plan);
  }

  std::optional<Fault> fault_in(const State& state) const override {
    const bool betrayed = model::betrayed(state, kAttempt);
    const bool by_karama = model::cancelled_by_karama(state, kAttempt);
    if (state.table().nexus.discard != (betrayed ? Factions{Faction::Atreides} : Factions{}))
      return Fault{Invariant::CardCustody,
                   "a Betrayal spends the Atreides card, and nothing else does"};
    if (betrayed && by_karama)
      return Fault{Invariant::Flow, "a cancelled attempt is also betrayed"};
    if (!at_goal(state)) return std::nullopt;
    if (model::pending(state, kAttempt) || !state.declared.empty() || !state.sittings.empty())
      return Fault{Invariant::Flow, "the battle goes on before every seat has answered"};
    const bool declared = state.battle.fight.foreseen;
    if (question_is_put(state) != (declared && !betrayed && !by_karama))
      return Fault{Invariant::Outcome, "the question is put just when nothing has stopped it"};
    return std::nullopt;
  }

  int seats_;
  Rulings rulings_;
};

}  // namespace

std::unique_ptr<Slice> betrayal_window(int seats, const Rulings& rulings) {
  return std::make_unique<BetrayalWindow>(seats, rulings);
}

}  // namespace truthsayer::properties::exploration
