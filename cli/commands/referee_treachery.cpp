#include "cli/commands/referee_treachery.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>

#include "bridge/treachery/translation.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

namespace treachery = bridge::treachery;
using properties::Follower;

std::filesystem::path games_folder(const RefereeRequest& request) { return request.out / "games"; }

void follow_recordings(const std::filesystem::path& file, const std::string& first,
                       LineReader& lines, Follower& follower) {
  std::optional<std::string> unread = first;
  const auto next_line = [&] {
    return unread ? std::exchange(unread, std::nullopt) : lines.next();
  };
  for (int number = 1; !interrupted; ++number) {
    const auto game = treachery::read_recording(next_line, [&] { return lines.origin(); });
    if (!game) break;
    translate(*game, fmt::format("{}#{}", file.string(), number), follower);
  }
}

}  // namespace

bool follow_treachery_file(const RefereeRequest& request, const std::filesystem::path& file,
                           const std::string& first, LineReader& lines,
                           const std::function<Follower&()>& follower) {
  if (treachery::starts_recording(first)) {
    follow_recordings(file, first, lines, follower());
    return true;
  }
  // A save may be indented, which no log is.
  if (first.find('"') != std::string::npos && !treachery::is_saved_game(first)) return false;
  const std::string save = lines.rest_from(first);
  if (!treachery::is_saved_game(save)) return false;
  if (!request.treachery)
    throw InputError(file.string() +
                     ": a saved game of treachery.online needs --treachery DIR, the folder of that "
                     "engine's assemblies");
  translate(treachery::Adapter(*request.treachery, &interrupted).replay(file.string(), save),
            file.string(), follower());
  return true;
}

std::string follow_treachery_bots(const RefereeRequest& request, Follower& follower) {
  const treachery::Adapter adapter(*request.treachery, &interrupted);
  std::ofstream record;
  if (request.record) {
    write_whole(*request.record, "");
    record.open(*request.record);
  }
  int number = 0;
  int kept = 0;
  std::map<std::string, int> broken_off;
  const auto judge = [&](const treachery::Recording& game) {
    const std::filesystem::path save =
        games_folder(request) /
        fmt::format("v{}-seed{}-game{}.json", game.version, request.order.seed, ++number);
    translate(game, save.string(), follower);
    if (!game.stopped.empty()) ++broken_off[game.stopped];
    if (follower.departures_in_game() == 0 && game.stopped.empty()) return;
    write_whole(save, game.save);
    ++kept;
  };
  adapter.play(request.order, judge, [&](std::string_view line) {
    if (request.record) record << line << '\n';
  });
  if (request.record && !record.flush())
    throw InputError(request.record->string() + ": cannot be written");
  std::string text;
  for (const auto& [why, count] : broken_off)
    text += text_line("{} of the games broke off: {}.", count, why);
  if (kept > 0)
    text +=
        text_line("{} of the games are kept as saves in {}.", kept, games_folder(request).string());
  return text;
}

}  // namespace truthsayer::commands
