// Looks through the views of one recording for what their seats may not know.
#pragma once

#include <bitset>
#include <unordered_map>

#include "bridge/audit/hidden.hpp"

namespace truthsayer::bridge {

class LeakSearch {
 public:
  void begin_game() { ++game_; }
  void move_to(Spot spot) { spot_ = std::move(spot); }

  void search_view(const Json& view, Faction viewer, const Room& room, const Hidden& hidden);
  // The cards that the action itself names are no news to its seat.
  void search_refusal(std::string_view reason, std::string_view action, Faction seat,
                      const Hidden& hidden);

  // Only the whole recording tells a member that follows a secret from one that met it by chance.
  // Each game gets one violation, at the step of its first leak.
  void report(Findings& findings);

 private:
  class View;
  static constexpr std::size_t kMostValues = 256;

  struct Leak {
    int game = 0;
    Spot spot;
    std::string detail;
    std::string secret;
  };
  // A member that has so far always been equal to a hidden value.
  struct Trail {
    Leak first;
    bool named = false;
    std::set<std::string> values;
  };
  // What is known of one member of one seat's view, by the number of the hidden value.
  struct Watch {
    std::bitset<kMostValues> differed;
    std::map<std::size_t, Trail> trails;
  };

  void add(const Hiding& hiding, std::string detail);

  int game_ = 0;
  Spot spot_;
  Set<Secret> judged_;
  std::map<std::pair<int, std::string>, Leak> leaks_;  // The first of each secret, by game.
  std::map<std::string, std::size_t> value_numbers_;
  Per<Faction, std::unordered_map<std::uint64_t, Watch>> watches_;
};

}  // namespace truthsayer::bridge
