// The steps by which a query shrinks. They know the shape of JSON, and next to nothing of the game.
#include <cmath>

#include <nlohmann/json.hpp>

#include "bridge/conform/comparison.hpp"

namespace truthsayer::bridge {
namespace {

// Each step is made on one working copy, kept as a candidate, and undone.
class Steps {
 public:
  explicit Steps(Json query) : query_(std::move(query)) {}

  std::vector<Json> of(Stride stride) && {
    if (stride == Stride::Parts) {
      drop_parts();
    } else {
      collect_counts(query_);
      if (stride == Stride::Counts) lower_each();
      if (stride == Stride::Pairs) lower_pairs();
    }
    return std::move(candidates_);
  }

 private:
  void drop_parts() {
    replace_id("mode", "basic");
    if (query_.contains("opponent")) {
      replace_id("faction", "atreides");
      replace_id("opponent", "harkonnen");
    }
    for (Json& member : query_) drop_parts(member);
  }
  // Two less keeps the parity, on which a fault of rounding depends.
  void lower_each() {
    for (Json* count : counts_) {
      const double value = count->get<double>();
      for (const double lower : {0.0, std::floor(value / 2), value - 2, value - 1}) {
        if (lower >= 0) keep_with(*count, lower);
      }
    }
    lower_dial();
  }
  // A counter often goes with its spice, or with its share of the dial.
  void lower_pairs() {
    for (const double less : {2.0, 1.0}) {
      for (std::size_t first = 0; first < counts_.size(); ++first) {
        with_less(*counts_[first], less, [&] {
          lower_dial();
          for (Json* second : std::span(counts_).subspan(first + 1)) {
            with_less(*second, less, [&] {
              keep();
              lower_dial();
            });
          }
        });
      }
    }
  }
  static Json number(double value) {
    return value == std::floor(value) ? Json(static_cast<int>(value)) : Json(value);
  }
  void keep() { candidates_.push_back(query_); }
  void keep_replaced(Json& value, Json replacement) {
    if (value == replacement) return;
    value.swap(replacement);
    keep();
    value.swap(replacement);
  }
  void keep_with(Json& count, double value) { keep_replaced(count, number(value)); }
  void with_less(Json& count, double less, const std::function<void()>& then) {
    const double value = count.get<double>();
    if (value < less) return;
    count = number(value - less);
    then();
    count = number(value);
  }
  void replace_id(const char* key, const char* id) {
    if (query_.contains(key)) keep_replaced(query_[key], id);
  }
  void lower_dial() {
    if (!query_.contains("dial")) return;
    Json& dial = query_["dial"];
    for (const double less : {2.0, 1.0, 0.5}) {
      if (dial.get<double>() >= less) keep_with(dial, dial.get<double>() - less);
    }
  }
  void collect_counts(Json& value) {
    if (value.is_number() && value.get<double>() > 0) counts_.push_back(&value);
    if (!value.is_structured()) return;
    for (Json& part : value) collect_counts(part);
  }
  void drop_parts(Json& value) {
    if (value == true) keep_replaced(value, false);
    if (!value.is_structured() || value.empty() || value.front().is_number()) return;
    for (std::ptrdiff_t index = 0; index < std::ssize(value); ++index) {
      Json rest = value;
      rest.erase(std::next(rest.begin(), index));
      keep_replaced(value, std::move(rest));
    }
    if (!value.is_object()) return;
    for (Json& part : value) drop_parts(part);
  }

  Json query_;
  std::vector<Json*> counts_;
  std::vector<Json> candidates_;
};

}  // namespace

std::vector<Json> simpler_than(const Json& query, Stride stride) { return Steps(query).of(stride); }

}  // namespace truthsayer::bridge
