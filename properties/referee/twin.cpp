#include "properties/referee/twin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "formats/records.hpp"
#include "properties/generation/sampling.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kTriesForLookAlike = 6;

// The action with the donor's values in the fields that the viewer does not hear.
Action with_secrets_of(Action action, const Action& donor, const model::Onlooker& viewer) {
  constexpr std::tuple kFields{&Action::target, &Action::power,  &Action::option,  &Action::card,
                               &Action::karama, &Action::weapon, &Action::defense, &Action::leader,
                               &Action::nexus,  &Action::token,  &Action::terror,  &Action::cards,
                               &Action::amount, &Action::dial,   &Action::support, &Action::aid,
                               &Action::turn,   &Action::troops};
  const std::optional<Action> heard = viewer.hears({viewer.window, action});
  const std::optional<Action> heard_of_donor = viewer.hears({viewer.window, donor});
  if (heard == heard_of_donor) return donor;
  const auto take = [&](auto field) {
    if (action.*field != (*heard).*field || donor.*field != (*heard_of_donor).*field)
      action.*field = donor.*field;
  };
  std::apply([&](auto... field) { (take(field), ...); }, kFields);
  return action;
}

// Which No-Field goes is secret, but not that one does.
bool alike_in_tokens(const Action& one, const Action& other) {
  return (one.token == NoField::None) == (other.token == NoField::None);
}

// When a discount is stopped, everyone sees whether its user can pay the full price.
bool stops_a_discount(const Step& step) {
  constexpr Set<Power> kDiscounts{Power::GuildRates, Power::GuildAlly, Power::ChoamRevival,
                                  Power::TleilaxuRevivalPrice, Power::TleilaxuAlly};
  return step.action.verb == Verb::Cancel and kDiscounts.contains(step.window.power);
}

// The table knows a Terror token by its label, and chance gave the labels out. So a game in which
// another face goes with this label is as likely, and is the one that looks the same.
void give_label(TerrorZones& zones, Terror face, int label) {
  TerrorToken* with_face = nullptr;
  TerrorToken* with_label = nullptr;
  for (auto* tokens : {&zones.supply, &zones.board}) {
    for (TerrorToken& token : *tokens) {
      if (token.face == face) with_face = &token;
      if (token.label == label) with_label = &token;
    }
  }
  if (with_face != nullptr && with_label != nullptr) std::swap(with_face->face, with_label->face);
}

int label_of(const TerrorZones& zones, Terror face) {
  for (const auto* tokens : {&zones.supply, &zones.board}) {
    for (const TerrorToken& token : *tokens) {
      if (token.face == face) return token.label;
    }
  }
  return 0;
}

}  // namespace

std::optional<Action> look_alike(const engine::Game& game, const Action& action, Faction viewer,
                                 Dice& dice) {
  const model::Onlooker onlooker{game.table, engine::window_of(game), viewer};
  const Window& window = onlooker.window;
  const std::optional<Action> heard = onlooker.hears({window, action});
  if (heard == action) return std::nullopt;
  engine::Offers offers;
  const Verb verb = heard ? heard->verb : action.verb;
  engine::list_offers(game, action.seat, offers, Verbs::all().without(verb));
  std::erase_if(offers, [&](const engine::Offer& offer) {
    return offer.fixed.verb != verb && onlooker.hears({window, offer.fixed}) != heard;
  });
  for (int tries = 0; tries < kTriesForLookAlike && !offers.empty(); ++tries) {
    const engine::Offer& offer = offers[dice.index(offers.size())];
    const Action donor =
        action.verb == Verb::Chance ? sample_chance(offer, window, dice) : sample(offer, {}, dice);
    const Action other = with_secrets_of(action, donor, onlooker);
    if (not alike_in_tokens(other, action)) continue;
    if (other != action && onlooker.hears({window, other}) == heard &&
        engine::refusal(game, other) == engine::kAllowed)
      return other;
  }
  return std::nullopt;
}

std::optional<Action> Twin::heard(const Step& step) const {
  return model::Onlooker{game_.table, step.window, viewer_}.hears(step);
}

bool Twin::is_unheard(const Window& window) const {
  return kind_of(window.site) == SiteKind::Chance && !heard({window, {.verb = Verb::Chance}});
}

// Where the same piece is not at hand, another that the viewer cannot tell from it will do.
bool Twin::take(const Step& step) {
  if (fork_ && heard({step.window, *fork_}) == heard(step) &&
      alike_in_tokens(*fork_, step.action) &&
      engine::act(game_, *std::exchange(fork_, std::nullopt)) == engine::kAllowed)
    return true;
  if (info_of(step.action.verb).sequel == Sequel::Closes ||
      waiting_after(step.window, step.action).empty())
    fork_.reset();
  if (engine::act(game_, step.action) == engine::kAllowed) return true;
  Dice dice(0);
  const std::optional<Action> other = look_alike(game_, step.action, viewer_, dice);
  return other && engine::act(game_, *other) == engine::kAllowed;
}

// Nobody hears that a hidden draw has happened, so one game may have more of them.
void Twin::draw_unheard() {
  while (is_unheard(engine::window_of(game_))) {
    if (const engine::Refusal why = engine::act(game_, engine::default_action(game_)))
      fail_internally(why);
  }
}

Leak Twin::follow(const Match& match, const Step& step) {
  if (const Terror face = step.action.terror;
      face != Terror::None && step.action.seat != Faction::None && heard(step) != step.action) {
    const bool forks = fork_ && fork_->verb == step.action.verb;
    give_label(game_.table.terror, forks ? fork_->terror : face,
               label_of(match.table().terror, face));
  }
  if (engine::window_of(game_) != step.window) draw_unheard();
  if (engine::window_of(game_) == step.window && !take(step)) {
    parted_ = true;
    if (viewer_ == Faction::None || step.action.seat != viewer_) return std::nullopt;
    return fmt::format(
        "whether it may do this depends on what it may not know: another game says '{}'",
        engine::refusal(game_, step.action));
  }
  const Window& next = match.window();
  const bool same_sitting =
      step.action.verb == Verb::Pass && !waiting_after(step.window, step.action).empty();
  if (!same_sitting)
    parted_ = stops_a_discount(step) or !model::same_face_up(match.table(), game_.table);
  if (parted_ || is_unheard(next)) return std::nullopt;
  draw_unheard();
  if (engine::window_of(game_) != next || game_.event != match.game().event) return judge(match);
  const bool looks = !same_sitting && (waits_for_seats(next.site) || engine::is_over(game_));
  if (looks && engine::view_of(match.game(), viewer_) != engine::view_of(game_, viewer_))
    return judge(match);
  return std::nullopt;
}

// The engine shows the viewer a difference. Do the rules?
Leak Twin::judge(const Match& match) {
  parted_ = true;
  const Window& own_window = engine::window_of(game_);
  if (match.window() != own_window &&
      (model::opens_on_a_secret(match.window()) || model::opens_on_a_secret(own_window)))
    return std::nullopt;
  // Both are taken at one window, since a window that tells the games apart is no excuse.
  const auto rightful = [&](const Table& table, Faction seat) {
    return model::rightful_view({table, match.window(), seat});
  };
  const model::RightfulView open = rightful(match.table(), Faction::None);
  if (const model::RightfulView own = rightful(game_.table, Faction::None); open != own) {
    std::string text = "the whole table is shown a secret, though nothing has been turned face up";
    for (const Difference& d : differences(open.table, own.table))
      text += fmt::format("\n{}: one game gives {}, another {}", d.path, d.left, d.right);
    return text;
  }
  if (rightful(match.table(), viewer_) != rightful(game_.table, viewer_)) return std::nullopt;
  return leak_between(engine::view_of(match.game(), viewer_), engine::view_of(game_, viewer_));
}

}  // namespace truthsayer::properties
