// Positions as users write them.
#pragma once

#include "components/position.hpp"
#include "engine/core/game.hpp"
#include "formats/json.hpp"

namespace truthsayer::rooms {

// Auctions, battles and whatever else lives within a phase cannot be written.
std::span<const std::string_view> position_keys();

// `written` is a table with a turn, a phase and perhaps a `memory`. Pieces that it does not name
// lie in their decks and reserves. What it does name is never changed: a position that does not add
// up is an InputError.
Position position_from(const Setup& setup, const Field& written);

// What position_from reads back as this position, but for the glimpses. The set-up is left out.
Json to_json(const Position& position);

// The game just before the written phase begins.
engine::Game stage(const Setup& setup, const Field& written);

}  // namespace truthsayer::rooms
