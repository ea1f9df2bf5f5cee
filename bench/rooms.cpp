// How fast `audit` reads a database of saved games, and in how much memory.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

#include "bridge/audit/files.hpp"
#include "components/cards.hpp"

namespace truthsayer::bridge {
namespace {

// A sound game of six seats. `log_lines` stands for the members that an audit passes over.
std::string room_text(std::int64_t log_lines) {
  const auto card = [](int number) {
    return fmt::format(R"({{"id":"treachery-{}","name":"Some card","kind":"special"}})", number);
  };
  std::vector<std::string> players;
  for (const char* faction : {"atreides", "harkonnen", "guild", "beneGesserit", "choam", "ecaz"}) {
    players.push_back(
        fmt::format(R"({{"id":"{0}","faction":"{0}","ally":null,"spice":5,"reserves":10,"tanks":3,)"
                    R"("forces":{{"arrakeen:10":4,"polar_sink:0":3}},"hand":[{1}]}})",
                    faction, card(static_cast<int>(players.size()))));
  }
  std::vector<std::string> deck;
  for (auto number = static_cast<int>(players.size()); number < kBaseCards.size(); ++number)
    deck.push_back(card(number));
  const std::vector<std::string> log(
      static_cast<std::size_t>(log_lines),
      R"({"turn":3,"phase":5,"text":"Somebody ships four forces to Arrakeen for four spice."})");
  return fmt::format(
      R"({{"schema":1,"status":"playing","advanced":true,"turn":3,"phase":5,"players":[{}],"deck":[{}],"log":[{}],)"
      R"("homeworlds":{{"custody":{{"visitors":{{}}}}}},"nexusCards":{{"cards":{{"discard":[],"hands":{{}},"deck":)"
      R"(["atreides","harkonnen","emperor","fremen","guild","beneGesserit","ixians","tleilaxu","choam",)"
      R"("richese","ecaz","moritani"]}}}}}})",
      fmt::join(players, ","), fmt::join(deck, ","), fmt::join(log, ","));
}

bool write_database(const std::filesystem::path& file, std::int64_t rooms,
                    const std::string& state) {
  const std::string sql = fmt::format(
      "CREATE TABLE rooms AS WITH RECURSIVE n(i) AS (VALUES(1) UNION ALL SELECT i + 1 FROM n WHERE "
      "i < {}) "
      "SELECT 'R' || i AS code, '{}' AS state FROM n",
      rooms, state);
  sqlite3* database = nullptr;
  sqlite3_open(file.c_str(), &database);
  const int status = sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr);
  sqlite3_close(database);
  return status == SQLITE_OK;
}

void audit_rooms(benchmark::State& state) {
  const std::filesystem::path file =
      std::filesystem::temp_directory_path() / fmt::format("rooms-{}.sqlite", getpid());
  const std::string room = room_text(state.range(1));
  if (!write_database(file, state.range(0), room))
    return state.SkipWithError("the database cannot be written");
  const std::atomic<bool> stop{false};
  while (state.KeepRunning()) {
    Findings findings;
    audit_file(file, {Rulings{}, stop, findings});
    if (findings.positions() != state.range(0) || !findings.violations().empty())
      state.SkipWithError("not every room was found sound");
  }
  std::filesystem::remove(file);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["room_bytes"] = static_cast<double>(room.size());
  state.counters["peak_kib"] =
      static_cast<double>(usage.ru_maxrss);  // NOLINT(*-union-access): glibc's layout.
}

}  // namespace
}  // namespace truthsayer::bridge

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  benchmark::RegisterBenchmark("audit_rooms", truthsayer::bridge::audit_rooms)
      ->ArgNames({"rooms", "log_lines"})
      ->Args({3500, 20})
      ->Args({35000, 20})
      ->Args({3500, 500})
      ->Iterations(1)
      ->Unit(benchmark::kSecond);
  benchmark::RunSpecifiedBenchmarks();
}
