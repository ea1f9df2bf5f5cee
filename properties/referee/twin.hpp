// Non-interference. A twin is a second game that differs from the refereed one only in what one
// viewer may not know. It takes the same steps for as long as the rules show that viewer no
// difference, and until then the engine may show none either: in a view, an offer, a refusal, a
// window or an event id.
#pragma once

#include "components/dice.hpp"
#include "properties/referee/privacy.hpp"

namespace truthsayer::properties {

// A legal action in `game` that the viewer hears as it hears `action`, but that is another one.
std::optional<Action> look_alike(const engine::Game& game, const Action& action, Faction viewer,
                                 Dice& dice);

class Twin {
 public:
  Twin(const engine::Game& game, Faction viewer) : game_(game), viewer_(viewer) {}

  const engine::Game& game() const { return game_; }
  Faction viewer() const { return viewer_; }
  // Once the viewer may know a difference, or the twin cannot take the same step.
  bool has_parted() const { return parted_; }

  // At this window the twin takes `other` in the place of a step that sounds the same.
  void fork(const Action& other) { fork_ = other; }
  // Takes the step that the match has just taken.
  Leak follow(const Match& match, const Step& step);

 private:
  std::optional<Action> heard(const Step& step) const;
  bool is_unheard(const Window& window) const;
  bool take(const Step& step);
  void draw_unheard();
  Leak judge(const Match& match);

  engine::Game game_;
  Faction viewer_;
  std::optional<Action> fork_;
  bool parted_ = false;
};

}  // namespace truthsayer::properties
