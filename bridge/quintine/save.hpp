// A saved game of the main codebase, Quintine/Dune, read in our ids.
#pragma once

#include <map>
#include <stdexcept>

#include "components/table.hpp"
#include "formats/json.hpp"

namespace truthsayer::bridge::quintine {

// Something that our ids or actions cannot say. The message names it.
class Untranslatable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A value that may be absent. Their saves leave out whatever a game does not use, and a refused
// action may hold anything, so a value of the wrong type reads as absent too.
class Value {
 public:
  Value() = default;
  explicit Value(const Json& json) : json_(&json) {}

  explicit operator bool() const;  // Neither absent, null nor false.
  bool operator==(std::string_view other) const { return text() == other; }
  bool same_as(Value other) const;

  Value operator[](std::string_view key) const;
  Value at(int index) const;
  std::vector<Value> items() const;
  std::vector<std::pair<std::string_view, Value>> entries() const;

  std::string_view text() const;
  int number(int absent = 0) const;  // -1 unless it is whole and small.
  int halves() const;

 private:
  const Json* json_ = nullptr;
};

// What stays the same through one game: its set-up, and which of our ids each of theirs is.
struct Glossary {
  explicit Glossary(const Field& game);

  Setup setup;
  std::map<std::string, Faction, std::less<>> seats;
  std::map<std::string, Card, std::less<>> cards;
  // Where its Treachery cards are not those in the boxes. A copy too many has a spare card's id.
  Cards surplus_cards;
  Cards spare_ids;
  Cards missing_cards;
  std::vector<std::string> unknown_modules;
};

// Each lookup gives `None` for an absent value, and throws for an id that names nothing.
class Save {
 public:
  Save(const Glossary& glossary, Field game) : glossary_(&glossary), game_(std::move(game)) {}

  const Glossary& glossary() const { return *glossary_; }
  Value operator[](std::string_view key) const { return Value(game_.json())[key]; }
  Value player(Faction faction) const;
  int turn() const { return (*this)["turn"].number(); }
  Phase phase() const;

  Faction seat(Value id) const { return seat(id.text()); }
  Faction seat(std::string_view id) const;
  bool is_card(Value id) const { return glossary_->cards.contains(id.text()); }
  Card card(Value card_or_id) const;
  Cards cards(Value list) const;
  Terror terror(Value token_id) const;
  Faction ambassador(Value token_id) const;
  NoField no_field(Value token_id) const;

  // They count elite among `total`, and star some counters that the rules leave plain.
  Forces forces(Faction owner, int total, int elite) const;
  Forces forces(Faction owner, Value normal_and_elite) const;
  Per<Place, Forces> forces_of(Faction owner) const;
  Place home_of(Faction owner) const;

 private:
  const Glossary* glossary_;
  Field game_;
};

Cards cards_named(std::string_view name);
Faction faction_from(Value id);
Leader leader_from(Value id);
Territory territory_from(Value id);
// A force key, a Homeworld, or a territory of one location. `None` for a sector that it lacks.
Place place_from(std::string_view key);
Place place_from(Value territory, Value sector);

}  // namespace truthsayer::bridge::quintine
