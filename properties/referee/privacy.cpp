#include "properties/referee/privacy.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/core/save.hpp"
#include "formats/records.hpp"
#include "properties/generation/sampling.hpp"
#include "properties/referee/secrets.hpp"

namespace truthsayer::properties {
namespace {

using Log = std::vector<Step>;

std::string in_words(const Json& left, const Json& right, std::string_view one,
                     std::string_view other) {
  std::string text;
  for (const Difference& d : differences(left, right))
    text += fmt::format("\n{}: {} {:.300}, {} {:.300}", d.path, one, d.left, other, d.right);
  return text;
}

std::string_view text_of(engine::Refusal refusal) {
  return refusal == engine::kAllowed ? "allowed" : refusal;
}

Json entry_to_json(const std::optional<Action>& heard) {
  return heard ? to_json(*heard) : Json("nothing");
}

class PrivacyCheck {
 public:
  PrivacyCheck(Match& match, Faction seat, const Action& coming, int shuffle)
      : match_(match),
        step_{match.window(), coming},
        viewer_{match.referee(), match.window(), seat},
        dice_(static_cast<std::uint64_t>(shuffle)),
        view_(engine::view_of(match.game(), seat)) {}

  void run() {
    check_shown();
    check_heard(match_, step_);
    engine::Game twin = match_.game();
    redeal(twin, viewer_, step_.action, dice_);
    check_same_now(twin);
    engine::Game scrambled = twin;
    scramble(scrambled, viewer_, dice_);
    check_same_now(scrambled);
    if (match_.running()) check_same_later(twin);
  }

 private:
  void fail(std::string detail) {
    match_.fail(Invariant::Privacy, "setup.secrets", viewer_.seat, std::move(detail), step_);
  }

  void check_shown() {
    engine::View rightful = view_;
    const Table& table = match_.referee().table();
    rightful.table = known_table(table, viewer_);
    rightful.counts = known_counts(table, viewer_);
    const bool in_battle = table.battle.place != Place::None;
    rightful.attacker =
        in_battle ? model::public_profile(match_.referee(), table.battle.attacker) : ArmyProfile{};
    rightful.defender =
        in_battle ? model::public_profile(match_.referee(), table.battle.defender) : ArmyProfile{};
    if (view_ == rightful) return;
    fail("its view is not what it may know" + in_words(engine::to_json(view_),
                                                       engine::to_json(rightful),
                                                       "the engine shows", "the rules"));
  }

  std::optional<Action> check_heard(const Match& at, const Step& step) {
    const std::optional<Action> heard = engine::heard_by(at.game(), step, viewer_.seat);
    const std::optional<Action> rightful = model::may_hear(at.referee(), step, viewer_.seat);
    if (heard != rightful) {
      fail(fmt::format("its log entry at {} is not what it may hear{}", id_of(step.window.site),
                       in_words(entry_to_json(heard), entry_to_json(rightful), "the engine gives",
                                "the rules")));
    }
    return heard;
  }

  void check_same_view(const engine::View& first, const engine::View& second,
                       std::string_view when) {
    if (first == second) return;
    fail(fmt::format(
        "its view {} depends on what it may not know{}", when,
        in_words(engine::to_json(first), engine::to_json(second), "one deal gives", "another")));
  }

  void check_same_now(const engine::Game& twin) {
    check_same_view(view_, engine::view_of(twin, viewer_.seat), "now");
    if (step_.action.seat != viewer_.seat) return;
    const std::string_view first = text_of(engine::refusal(match_.game(), step_.action));
    const std::string_view second = text_of(engine::refusal(twin, step_.action));
    if (first != second)
      fail(fmt::format(
          "the reply to it depends on what it may not know: '{}' in one deal, '{}' in another",
          first, second));
  }

  Action any_table_action(const engine::Game& game) {
    engine::list_offers(game, Faction::None, offers_);
    return sample_chance(offers_.front(), engine::window_of(game), dice_);
  }

  // Plays on to the next decision. False if the refereed game ends in a violation of its own, which
  // the main line of play will find and report.
  bool play_on(Match& first, Log& log) {
    for (Action action = step_.action;; action = any_table_action(first.game())) {
      const Step step{first.window(), action};
      if (const auto heard = check_heard(first, step)) log.push_back({step.window, *heard});
      if (!first.play(action) || first.violation()) return false;
      if (!first.running() || waits_for_seats(first.window().site)) return true;
    }
  }

  // Chance that the seat saw falls the same way in the second game; hidden chance falls afresh.
  bool play_on(engine::Game& second, const Log& first_log, Log& log) {
    for (Action action = step_.action;; action = any_table_action(second)) {
      const Window window = engine::window_of(second);
      const bool seen = engine::heard_by(second, {window, action}, viewer_.seat).has_value();
      if (seen && action.verb == Verb::Chance && log.size() < first_log.size())
        action = first_log[log.size()].action;
      if (seen) log.push_back({window, *engine::heard_by(second, {window, action}, viewer_.seat)});
      if (engine::act(second, action) != engine::kAllowed) return false;
      if (engine::is_over(second) || waits_for_seats(engine::window_of(second).site)) return true;
    }
  }

  void check_same_later(engine::Game& second) {
    Match first = match_;
    Log first_log;
    Log second_log;
    if (!play_on(first, first_log) || !play_on(second, first_log, second_log)) return;
    const Viewer later{first.referee(), first.window(), viewer_.seat};
    if (known_table(first.table(), later) != known_table(second.table, later) ||
        known_counts(first.table(), later) != known_counts(second.table, later)) {
      return;
    }
    check_same_view(engine::view_of(first.game(), viewer_.seat),
                    engine::view_of(second, viewer_.seat), "after this step");
    if (first_log != second_log) fail("its log after this step depends on what it may not know");
  }

  Match& match_;
  Step step_;
  Viewer viewer_;
  Dice dice_;
  engine::View view_;
  engine::Offers offers_;
};

}  // namespace

void check_privacy(Match& match, Faction seat, const Action& coming, int shuffle) {
  if (!match.running() || !match.table().seats(seat)) return;
  match.guard({match.window(), coming}, [&] { PrivacyCheck(match, seat, coming, shuffle).run(); });
}

}  // namespace truthsayer::properties
