// "truthsayer-game/1" files. docs/game-logs.md describes them.
#pragma once

#include <atomic>

#include "formats/files.hpp"
#include "formats/json.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::properties {

inline constexpr std::string_view kGameLogFormat = "truthsayer-game";

// Hands the sink every game of a file whose first line has been read. A game that bad input cuts
// short is still ended.
void read_game_log(const Field& first_line, LineReader& lines, const std::string& name,
                   LogSink& sink, const std::atomic<bool>* stop = nullptr);

class LogWriter final : public LogSink {
 public:
  void begin(const LogHeader& header) override;
  void entry(const LogEntry& entry) override;
  void position(int step, const StatedPosition& position) override;
  void end() override {}

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace truthsayer::properties
