#include "logs.hpp"

#include <stdexcept>

#include "properties/follower/own_games.hpp"

namespace truthsayer::properties {
namespace {

struct Keeper final : LogSink {
  void begin(const LogHeader& header) override { log.header = header; }
  void entry(const LogEntry& entry) override { log.lines.emplace_back(entry); }
  void position(int step, const StatedPosition& position) override {
    log.lines.emplace_back(Checkpoint{step, position});
  }
  void end() override {}
  Log log;
};

}  // namespace

Log random_log(std::uint64_t seed) {
  Keeper keeper;
  log_random_game(seed, "game-" + std::to_string(seed), keeper);
  return std::move(keeper.log);
}

void feed(const Log& log, LogSink& sink) {
  sink.begin(log.header);
  for (const Line& line : log.lines) {
    if (const auto* entry = std::get_if<LogEntry>(&line)) {
      sink.entry(*entry);
    } else {
      sink.position(std::get<Checkpoint>(line).step, std::get<Checkpoint>(line).position);
    }
  }
  sink.end();
}

Findings findings_of(const Log& log, const Profile& profile) {
  Follower follower(profile);
  feed(log, follower);
  return follower.findings();
}

std::string told(const Findings& findings) {
  std::string text;
  for (const auto& [id, cause] : findings.causes) {
    const Departure& one = cause.example;
    text += id + " x" + std::to_string(cause.count) + " " + one.file + " at " +
            std::to_string(one.stamp.step) + ": " + one.move + ": " + one.detail + "\n";
  }
  for (const auto& [reason, moves] : findings.unjudged) {
    text += std::to_string(moves) + " " + reason + " " + findings.first_unjudged.at(reason) + "\n";
  }
  return text;
}

const Action* played_at(const Log& log, std::size_t line) {
  const auto* entry = std::get_if<LogEntry>(&log.lines[line]);
  return entry != nullptr && entry->kind == EntryKind::Played ? &entry->deeds[0].action : nullptr;
}

const Table& table_before(const Log& log, std::size_t line) {
  static const Table kNoTable;
  while (line-- > 0) {
    if (const auto* found = std::get_if<Checkpoint>(&log.lines[line])) return found->position.table;
  }
  return kNoTable;
}

Scene scene_where(const Wanted& wanted) {
  for (std::uint64_t seed = 1; seed < 400; ++seed) {
    Log log = random_log(seed);
    std::erase_if(log.lines, [](const Line& line) {
      const auto* entry = std::get_if<LogEntry>(&line);
      return entry != nullptr &&
             (entry->kind == EntryKind::Allowed || entry->kind == EntryKind::Refused);
    });
    for (std::size_t line = 0; line < log.lines.size(); ++line) {
      if (!wanted(log, line)) continue;
      std::size_t last = line;
      while (!std::holds_alternative<Checkpoint>(log.lines[last])) ++last;
      log.lines.resize(last + 1);
      return {std::move(log), line};
    }
  }
  throw std::runtime_error("no random game has such a scene");
}

}  // namespace truthsayer::properties
