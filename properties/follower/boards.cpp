#include "properties/follower/boards.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace truthsayer::properties {
namespace {

void set_border(Board& board, const Border& border, bool open) {
  board.places[border.first].neighbours.assign(border.second, open);
  board.places[border.second].neighbours.assign(border.first, open);
}

void redraw(Board& board, const BoardDifference& difference) {
  for (const Border& border : difference.joined) set_border(board, border, true);
  for (const Border& border : difference.parted) set_border(board, border, false);
  for (const Territory territory : difference.sand | difference.rock) {
    const bool sand = difference.sand.contains(territory);
    board.territories[territory].terrain = sand ? Terrain::Sand : Terrain::Rock;
    board.territories[territory].shelter = sand ? Shelter::Exposed : Shelter::Sheltered;
  }
  for (const Place place : difference.blows) board.territories[territory_of(place)].blow = place;
}

// This thread plays on the redrawn map for as long as it lives.
class RedrawnBoard {
 public:
  explicit RedrawnBoard(std::span<const BoardDifference* const> differences) {
    static std::atomic<int> editions = 0;
    for (const BoardDifference* difference : differences) redraw(board_, *difference);
    if (!differences.empty()) board_.edition = ++editions;
    board_in_play = &board_;
  }
  RedrawnBoard(const RedrawnBoard&) = delete;
  RedrawnBoard& operator=(const RedrawnBoard&) = delete;
  ~RedrawnBoard() { board_in_play = &kBoard; }

 private:
  Board board_ = kBoard;
};

// The departure that goes away, if that is the first change.
const Departure* first_explained(const std::map<int, Departure>& without,
                                 const std::map<int, Departure>& with) {
  const auto same_step = [](const auto& a, const auto& b) { return a.first == b.first; };
  const auto [gone, kept] = std::ranges::mismatch(without, with, same_step);
  if (gone == without.end() || (kept != with.end() && kept->first < gone->first)) return nullptr;
  return &gone->second;
}

// Two differences may first show in one move, such as one storm.
std::vector<std::vector<const BoardDifference*>> ones_then_pairs(
    std::span<const BoardDifference* const> all) {
  std::vector<std::vector<const BoardDifference*>> groups;
  for (const BoardDifference* one : all) groups.push_back({one});
  for (std::size_t second = all.size(); second-- > 0;) {
    for (std::size_t first = second; first-- > 0;) groups.push_back({all[first], all[second]});
  }
  return groups;
}

Departure blamed_on(const BoardDifference& difference, Departure departure) {
  departure.cause = "board:" + difference.id;
  departure.why = difference.about;
  departure.reading = Reading::None;
  departure.clauses = {model::find_clause("board.data")};
  return departure;
}

}  // namespace

void BoardJudge::begin(const LogHeader& header) {
  header_ = header;
  log_.clear();
}

void BoardJudge::play(Follower& follower, const Differences& differences) const {
  const RedrawnBoard board(differences);
  follower.begin(header_);
  for (const auto& line : log_) {
    if (const auto* entry = std::get_if<LogEntry>(&line)) {
      follower.entry(*entry);
    } else {
      follower.position(std::get<1>(line).first, *std::get<1>(line).second);
    }
  }
  follower.end();
}

std::map<int, Departure> BoardJudge::departures_on(const Differences& differences) const {
  Follower trial(profile_, chosen_);
  play(trial, differences);
  std::map<int, Departure> by_step;
  for (const auto& [id, cause] : trial.findings().causes) {
    for (const Departure& departure : cause.sightings) by_step[departure.stamp.step] = departure;
  }
  return by_step;
}

void BoardJudge::end() {
  Differences all;
  for (const BoardDifference& difference : profile_.board) all.push_back(&difference);
  const std::map<int, Departure> on_all = departures_on(all);
  std::map<int, Departure> left = departures_on({});
  const auto only_ours = [&](const auto& one) { return !on_all.contains(one.first); };

  Differences shown;
  std::vector<Departure> reports;
  const auto shows = [&](const Differences& more) {
    Differences together = shown;
    together.insert(together.end(), more.begin(), more.end());
    std::map<int, Departure> with = departures_on(together);
    const Departure* explained = first_explained(left, with);
    if (explained == nullptr) return false;
    for (const BoardDifference* difference : more) {
      reports.push_back(blamed_on(*difference, *explained));
      std::erase(all, difference);
    }
    shown = std::move(together);
    left = std::move(with);
    return true;
  };
  while (std::ranges::any_of(left, only_ours)) {
    if (!std::ranges::any_of(ones_then_pairs(all), shows)) break;
  }
  play(follower_, shown);
  for (Departure& report : reports) follower_.file(std::move(report));
}

}  // namespace truthsayer::properties
