#include "properties/search/guide.hpp"

#include <algorithm>

namespace truthsayer::properties {
namespace {

constexpr int kWarmUpGames = 12;  // Until then everything is new, and nothing is rare.
constexpr std::size_t kMostRareStates = 24;
constexpr int kResumePercent = 35;
constexpr int kFocusPercent = 80;
constexpr int kHeadlinePercent = 60;
constexpr int kRefusalsPerEffect = 4;
// Divided by the times that the clause has fired in this block.
constexpr int kRetakes = 3;
constexpr int kRetakesOfPanel = 10;
constexpr int kRetakesOfRefusal = 1;
constexpr int kRetakesInBattle = 3;  // Its choices are many, and lie close together.

const std::vector<Focus>& focus_of_each_clause() {
  static const std::vector<Focus> kFocuses = [] {
    std::vector<Focus> focuses;
    for (const model::Clause* clause : model::all_clauses())
      focuses.push_back(focus_around(*clause));
    return focuses;
  }();
  return kFocuses;
}

// The faces, the panels with their cancellations, and what the contracts add about a panel.
const Family& headline_clauses() {
  static const Family kHeadlines = [] {
    Family headlines;
    for (const model::Clause* clause : model::all_clauses()) {
      const std::string_view id = clause->id();
      const Focus& focus = focus_of_each_clause()[clause->index()];
      const bool whole = std::ranges::count(id, '.') == 2 || id.ends_with(".cancelled");
      const bool of_a_world = !focus.worlds.empty() || !focus.homebodies.empty();
      const bool of_a_panel = !focus.panels.empty() && (whole || focus.cancellation);
      if (of_a_panel || (whole && id.starts_with("homeworld.") && of_a_world)) {
        headlines.push_back(clause->index());
      }
    }
    return headlines;
  }();
  return kHeadlines;
}

}  // namespace

Guide::Guide(GameFilter filter, Family aims, const Firings& refusals)
    : filter_(std::move(filter)),
      aims_(std::move(aims)),
      refusals_(refusals),
      clauses_(model::all_clauses().size()),
      times_(clauses_ * clauses_) {}

// Now and then two clauses at once, since faults sit where rules meet.
Focus Guide::choose_focus(Dice& dice) const {
  constexpr int kCandidates = 12;
  Family unmet = aims_;
  std::erase_if(unmet, [&](std::size_t aim) { return times_fired(aim) + refusals_[aim] > 0; });
  Focus focus = unmet.empty() ? Focus{} : focus_of_each_clause()[unmet[dice.index(unmet.size())]];
  for (int wanted = dice.percent(kFocusPercent) ? dice.between(1, 2) : 0; wanted > 0; --wanted) {
    const Family& headlines = headline_clauses();
    const bool headline = dice.percent(kHeadlinePercent);
    const auto any_clause = [&] {
      return headline ? headlines[dice.index(headlines.size())] : dice.index(clauses_);
    };
    // A release must see a headline take effect; another clause may be there only to refuse.
    const auto times_met = [&](std::size_t clause) {
      return times_fired(clause) + (headline ? 0 : refusals_[clause] / kRefusalsPerEffect);
    };
    std::size_t rarest = any_clause();
    for (int tries = 0; tries < kCandidates; ++tries) {
      const std::size_t other = any_clause();
      if (times_met(other) < times_met(rarest)) rarest = other;
    }
    const Focus both = focus + focus_of_each_clause()[rarest];
    if (both.is_consistent()) focus = both;
  }
  return focus;
}

Start Guide::next_game(std::uint64_t seed) {
  ++games_;
  battle_start_.reset();
  Dice dice(seed);
  if (!rare_.empty() && dice.percent(kResumePercent)) {
    RareState& one = rare_[dice.index(rare_.size())];
    RareState& other = rare_[dice.index(rare_.size())];
    RareState& state = commonness(one) <= commonness(other) ? one : other;
    ++state.visits;
    Start start{state.run, state.strategy, true};
    start.strategy.seed = dice.roll();
    return start;
  }
  const GamePlan plan = draw_game(filter_, choose_focus(dice), seed);
  return {Run(plan.setup), plan.strategy};
}

void Guide::note(const Run& run, const Strategy& strategy, News news) {
  const model::Fired& fired = run.match().fired();
  std::optional<std::size_t> novelty;
  for (const model::Clause* one : fired) {
    for (const model::Clause* other : fired) {
      const std::size_t feature = one->index() * clauses_ + other->index();
      if (one->index() <= other->index() && times_[feature]++ == 0 && (!novelty || one == other))
        novelty = feature;
    }
  }
  if (!run.match().running()) return;
  if (novelty && games_ > kWarmUpGames) keep(run, strategy, *novelty);
  order_retakes(run, strategy);
  if (news.opportunity) retakes_.push_back({{run, strategy}, kRetakesOfPanel});
  if (!news.refusal || games_ <= kWarmUpGames) return;
  const bool in_battle = run.match().table().battle.place != Place::None && battle_start_;
  retakes_.push_back(in_battle ? Retake{{*battle_start_, strategy}, kRetakesInBattle}
                               : Retake{{run, strategy}, kRetakesOfRefusal});
}

void Guide::order_retakes(const Run& run, const Strategy& strategy) {
  const Table& table = run.match().table();
  const bool in_battle = table.battle.place != Place::None;
  if (in_battle && run.began_at(Scope::Battle) == run.match().steps()) battle_start_ = run;
  int times = 0;
  for (const model::Clause* clause : run.match().fired()) {
    const int fired = times_fired(clause->index());
    if (fired > kRetakesOfPanel) continue;
    const bool panel = !focus_of_each_clause()[clause->index()].panels.empty();
    if (panel || games_ > kWarmUpGames)
      times = std::max(times, (panel ? kRetakesOfPanel : kRetakes) / fired);
  }
  if (times == 0) return;
  // In a battle, what is said before a clause fires matters as much as what follows.
  retakes_.push_back({{in_battle && battle_start_ ? *battle_start_ : run, strategy}, times});
}

std::optional<Retake> Guide::next_retake() {
  if (retakes_.empty()) return std::nullopt;
  Retake retake = std::move(retakes_.back());
  retakes_.pop_back();
  return retake;
}

void Guide::keep(const Run& run, const Strategy& strategy, std::size_t feature) {
  if (rare_.size() < kMostRareStates) {
    rare_.push_back({run, strategy, feature});
    return;
  }
  RareState& commonest = *std::ranges::max_element(
      rare_, {}, [&](const RareState& state) { return commonness(state); });
  if (commonness(commonest) > 1) commonest = {run, strategy, feature};
}

std::vector<ClausePair> Guide::pairs() const {
  std::vector<ClausePair> found;
  for (std::size_t one = 0; one < clauses_; ++one) {
    for (std::size_t other = one + 1; other < clauses_; ++other) {
      if (times_[one * clauses_ + other] > 0) found.emplace_back(one, other);
    }
  }
  return found;
}

}  // namespace truthsayer::properties
