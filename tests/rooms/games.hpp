// Real games for the recovery properties, and a folder to keep their rooms in.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>

#include "engine/rooms/store.hpp"
#include "engine/seats/policy.hpp"

namespace truthsayer::rooms {

// From set-up, with Nexus cards and three to six seats.
History drawn_game(std::uint64_t seed);

// A legal action of the first seat awaited, by one of the policies.
Action next_action(const engine::Game& game, std::uint64_t seed);

// Plays on until `enough` holds. False if the game ends first.
bool play_until(History& history, std::uint64_t seed,
                const std::function<bool(const engine::Game&)>& enough);

// The first game from this seed on that reaches such a decision, or this event.
History game_where(std::uint64_t seed, const std::function<bool(const engine::Game&)>& holds);
History game_after(std::uint64_t seed, int events);

// Runs a RapidCheck property on this many cases, the same ones every time.
void check_property(int cases, const std::function<void()>& property);
// Values for such a property, which RapidCheck shrinks if it fails.
int drawn_between(int least, int most);
std::uint64_t drawn_seed();
History drawn_midgame();

// Every row that the database holds about one room.
std::string rows_of(const std::filesystem::path& file, const std::string& room);

class Folder {
 public:
  Folder();
  ~Folder() { std::filesystem::remove_all(path_); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace truthsayer::rooms
