#include "bridge/audit/findings.hpp"

#include <nlohmann/json.hpp>

namespace truthsayer::bridge {
namespace {

constexpr std::size_t kLongestDetail = 1000;
constexpr std::size_t kMostNotes = 200;

Json position_of(Snapshot snapshot) {
  snapshot.step = 0;
  snapshot.event.clear();
  snapshot.views.clear();
  return to_json(snapshot);
}

}  // namespace

void Findings::move_to(Spot spot) {
  spot_ = std::move(spot);
  first_of_spot_ = violations_.size();
}

void Findings::explain(const Snapshot& before, const Snapshot& after) {
  for (Finding& finding : std::span(violations_).subspan(first_of_spot_))
    finding.changes = differences(position_of(before), position_of(after));
}

void Findings::violate(std::string_view invariant, const std::string& detail) {
  if (broken_.insert(invariant).second) {
    violations_.push_back({invariant, spot_, detail});
    return;
  }
  for (Finding& finding : std::span(violations_).subspan(first_of_spot_)) {
    if (finding.invariant != invariant || finding.detail.ends_with("...")) continue;
    finding.detail += finding.detail.size() < kLongestDetail ? "; " + detail : "; ...";
  }
}

void Findings::sort_by_step() {
  std::ranges::stable_sort(violations_, {}, [](const Finding& each) { return each.spot.step; });
  first_of_spot_ = violations_.size();
}

void Findings::note(NoteKind kind, std::string_view topic, const std::string& detail) {
  const auto known = std::ranges::find(notes_, topic, &Note::topic);
  if (known != notes_.end()) {
    ++known->times;
  } else if (notes_.size() < kMostNotes) {
    notes_.push_back({kind, std::string(topic), spot_, detail});
  }
}

}  // namespace truthsayer::bridge
