// Runs the C# program in adapter/ on a user's build of treachery.online.
#pragma once

#include <atomic>
#include <filesystem>

#include "bridge/treachery/recording.hpp"
#include "properties/generation/strategy.hpp"

namespace truthsayer::bridge::treachery {

// The games to play. Whatever is left out is drawn afresh for each.
struct Order {
  std::int64_t games = 0;
  std::uint64_t seed = 1;
  std::optional<int> version;
  properties::GameFilter tables;  // Its readings are ignored.
  bool bots_only = false;         // No random moves, and no probes.
};

bool is_saved_game(std::string_view text);

// Every failure, be it of dotnet, an assembly or the engine, is an InputError.
class Adapter {
 public:
  // Compiles the program, unless the cache has it for these assemblies.
  Adapter(const std::filesystem::path& assemblies, const std::atomic<bool>* stop);

  Recording replay(const std::string& name, std::string_view save) const;
  // `copy`, if set, gets each line of the recording.
  void play(const Order& order, const std::function<void(const Recording&)>& take,
            const std::function<void(std::string_view)>& copy = {}) const;

 private:
  void run(const std::string& name, const std::vector<std::string>& arguments,
           std::string_view input, const std::function<void(Recording)>& take,
           const std::function<void(std::string_view)>& copy) const;

  std::filesystem::path program_;
  const std::atomic<bool>* stop_;
};

}  // namespace truthsayer::bridge::treachery
