// What RapidCheck draws for each game: its set-up, and the habits of its players.
#pragma once

#include <optional>

#include "engine/seats/policy.hpp"
#include "properties/generation/focus.hpp"
#include "properties/generation/sampling.hpp"

namespace truthsayer::properties {

// Which games to draw from. Whatever is left empty is mixed.
struct GameFilter {
  Seats seats;                   // Exactly these, in this order.
  Factions factions;             // Otherwise some of these,
  std::vector<int> seat_counts;  // in one of these numbers.
  std::optional<Mode> mode;
  std::optional<Modules> modules;  // Exactly these,
  Modules required_modules;        // or at least these.
  Set<Reading> readings;           // Pinned; the other rulings are flipped in some games.
};

// Uniform play seldom reaches the rules that matter, so each game gets its own bias.
struct Strategy {
  std::uint64_t seed = 0;
  Per<Verb, int> weights;  // Against a weight of 10 for Pass.
  Leanings leanings;
  int alert_percent = 0;           // Of looking at the offers in a window that most seats let pass.
  Factions loners;                 // They stay unallied, so that they can hold Nexus cards.
  Factions pact;                   // Two seats that seek each other's alliance, and keep it.
  Factions homebodies;             // They keep their world high.
  Factions brinkmen;               // They keep their worlds one counter short of high.
  Factions hunters;                // They seek battles with whoever holds a Cunning.
  Faction victim = Faction::None;  // It throws its forces away, and the pact takes its worlds.
  bool repeats = false;            // A verb tends to be used as it was the last time.
  Powers panels;                   // Drawn where the roster allows, and kept until played.
  bool patient = false;  // Nexus cards are played late, so that they are held through more windows.
  bool hoards_karama = false;      // For Nexus panels alone.
  Phase busy_phase = Phase::None;  // Most seats look for a free action as it opens.
  Faction bot = Faction::None;     // The seat that `policy` plays, in some games.
  seats::Policy policy = seats::Policy::None;

  Factions raiders() const { return victim == Faction::None ? Factions{} : pact; }
};

// For playing a scene again.
Strategy with_other_habits(Strategy strategy, Dice& dice);

struct GamePlan {
  Setup setup;
  Strategy strategy;
};

// The filter binds; the focus is followed as far as the filter allows.
GamePlan draw_game(const GameFilter& filter, const Focus& focus, std::uint64_t seed);

}  // namespace truthsayer::properties
