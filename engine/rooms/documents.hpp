// Sessions as JSON: saves, log entries, and what a seat is told after a commit.
#pragma once

#include "engine/rooms/session.hpp"
#include "formats/json.hpp"

namespace truthsayer::rooms {

inline constexpr std::size_t kLongestName = 200;  // Of a room, a request id or a seed, in bytes.

// The engine's "truthsayer-save/1" with the staged mark, the chance and the log, under one seal.
Json save(const Session& session, const Log& log);
// Refuses, with an InputError, a save that was altered or does not add up.
History restore(const Field& document);

Json to_json(const LogEntry& entry);
LogEntry log_entry_from(const Field& field);
Json to_json(const std::vector<Step>& steps, Faction listener);

std::vector<NamedDraw> draws_from(const Field& field);
Json to_json(const std::vector<NamedDraw>& draws);

// Where the game stands, as anyone may know it.
Json standing_of(const Session& session);
// The same, with the seat's own pieces and what it has just heard.
Json report_to(Faction seat, const Session& session, const Log& heard);

// Text that names something, within the limit on its length.
std::string name_from(const Field& field);

}  // namespace truthsayer::rooms
