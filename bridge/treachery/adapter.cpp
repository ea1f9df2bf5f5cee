#include "bridge/treachery/adapter.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "bridge/treachery/names.hpp"
#include "bridge/treachery/options.hpp"
#include "formats/files.hpp"
#include "formats/process.hpp"
#include "formats/shipped.hpp"

namespace truthsayer::bridge::treachery {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kAssemblies[]{"Treachery.Shared.dll", "Treachery.Bots.dll"};
constexpr std::string_view kProgram = "truthsayer-adapter.dll";
constexpr double kSecondsToCompile = 600;
constexpr double kSecondsForAGame = 60;

Launch dotnet(std::string name, const std::vector<std::string>& arguments, double patience,
              const std::atomic<bool>* stop) {
  Launch launch{.name = std::move(name),
                .command = {"dotnet"},
                .environment = {"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1",
                                "DOTNET_CLI_UI_LANGUAGE=en"},
                .patience = patience,
                .stop = stop};
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return launch;
}

fs::path cache_folder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0')
    return fs::path(cache) / "truthsayer";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
    return fs::path(home) / ".cache/truthsayer";
  throw InputError(
      "set HOME or XDG_CACHE_HOME: the adapter for treachery.online is compiled there");
}

std::vector<fs::path> inputs_of(const fs::path& assemblies) {
  std::vector<fs::path> inputs;
  for (const std::string_view name : kAssemblies) {
    if (!fs::is_regular_file(inputs.emplace_back(assemblies / name))) {
      throw InputError(
          fmt::format("{}: there is no {}. --treachery names the folder into which "
                      "treachery.online's bots were built",
                      assemblies.string(), name));
    }
  }
  for (const fs::directory_entry& source :
       fs::directory_iterator(shipped("bridge/treachery/adapter"))) {
    if (source.is_regular_file()) inputs.push_back(source.path());
  }
  std::sort(inputs.begin() + std::ssize(kAssemblies), inputs.end());
  return inputs;
}

// In a folder of its own, so that another run never sees half a build.
void compile(const std::vector<fs::path>& inputs, const fs::path& home,
             const std::atomic<bool>* stop) {
  const fs::path work = fmt::format("{}.{}", home.string(), getpid());
  const std::shared_ptr<void> tidy(nullptr, [&](void*) {
    std::error_code ignored;
    fs::remove_all(work, ignored);
  });
  for (const fs::path& input : inputs)
    write_whole(work / input.filename(), read_whole(input, kLargestDocument));
  Launch launch = dotnet("dotnet build",
                         {"build", "Adapter.csproj", "-c", "Release", "-o", "out", "-v", "quiet",
                          "--disable-build-servers"},
                         kSecondsToCompile, stop);
  launch.folder = work;
  Child build(launch);
  std::string first_error;
  while (const auto line = build.next_line()) {
    if (const std::size_t at = line->find("error "); first_error.empty() && at != std::string::npos)
      first_error = ": " + line->substr(at, line->find(" [", at) - at);
  }
  if (!build.succeeded()) {
    throw InputError(fmt::format(
        "the adapter does not compile against {} (it needs the .NET 10 SDK); dotnet {}{}",
        inputs.front().parent_path().string(), build.how_it_ended(), first_error));
  }
  std::error_code lost_the_race;
  fs::rename(work / "out", home, lost_the_race);
}

std::string order_text(const Order& order) {
  Json text{{"games", order.games}, {"seed", order.seed % INT_MAX}, {"botsOnly", order.bots_only}};
  if (order.version) text["version"] = *order.version;
  const properties::GameFilter& tables = order.tables;
  if (tables.mode) text["advanced"] = *tables.mode == Mode::Advanced;
  for (const Faction faction : tables.factions) text["factions"].push_back(colour_of(faction));
  for (const Faction seat : tables.seats) text["factions"].push_back(colour_of(seat));
  for (const int count : tables.seat_counts) text["sizes"].push_back(count);
  if (!tables.seats.empty()) text["sizes"].push_back(tables.seats.size());
  text["modules"] = text["optional"] = Json::array();
  const Modules required = tables.modules.value_or(tables.required_modules);
  for (const Module module : tables.modules ? required : Modules::all())
    text[required.contains(module) ? "modules" : "optional"].push_back(option_for(module));
  return text.dump();
}

}  // namespace

bool is_saved_game(std::string_view text) {
  constexpr std::size_t kHead = 400;
  const auto has = [&](std::string_view key) {
    return text.substr(0, kHead).find(key) != std::string_view::npos;
  };
  return has("\"_events\"") || has("Treachery.Shared.GameState") ||
         has("Treachery.online.Shared.GameState");
}

Adapter::Adapter(const fs::path& assemblies, const std::atomic<bool>* stop) : stop_(stop) {
  const std::vector<fs::path> inputs = inputs_of(assemblies);
  std::string contents;
  for (const fs::path& input : inputs) contents += read_whole(input, kLargestDocument);
  const fs::path home = fs::absolute(cache_folder()) /
                        fmt::format("treachery-{:016x}", std::hash<std::string>{}(contents));
  program_ = home / kProgram;
  if (!fs::exists(program_)) compile(inputs, home, stop);
}

void Adapter::run(const std::string& name, const std::vector<std::string>& arguments,
                  std::string_view input, const std::function<void(Recording)>& take,
                  const std::function<void(std::string_view)>& copy) const {
  std::vector<std::string> command{program_.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Child engine(dotnet("treachery.online", command, kSecondsForAGame, stop_));
  engine.send(input);
  engine.end_input();
  const auto next_line = [&] {
    std::optional<std::string> line = engine.next_line();
    if (line && line->starts_with("{\"error\""))
      throw InputError(name + ": " + Field::parse(*line, name)["error"].text());
    if (!line && !engine.succeeded())
      throw InputError(fmt::format("{}: treachery.online {}", name, engine.how_it_ended()));
    if (line && copy) copy(*line);
    return line;
  };
  while (std::optional<Recording> game = read_recording(next_line, [&] { return name; }))
    take(std::move(*game));
}

Recording Adapter::replay(const std::string& name, std::string_view save) const {
  std::optional<Recording> game;
  run(name, {"replay"}, save, [&](Recording replayed) { game = std::move(replayed); }, {});
  if (!game) throw InputError(name + ": treachery.online recorded nothing");
  return std::move(*game);
}

void Adapter::play(const Order& order, const std::function<void(const Recording&)>& take,
                   const std::function<void(std::string_view)>& copy) const {
  run("--games", {"play", order_text(order)}, "", take, copy);
}

}  // namespace truthsayer::bridge::treachery
