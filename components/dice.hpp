// A small, fast source of chance for the inner loop. The same seed gives the same rolls everywhere.
#pragma once

#include <cstdint>

namespace truthsayer {

// Scrambles two numbers into one (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  std::uint64_t z = a + 0x9E3779B97F4A7C15U * (b + 1);
  z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
  z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
  return z ^ (z >> 31U);
}

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : seed_(seed) {}

  std::uint64_t roll() { return mix(seed_, rolls_++); }
  int below(int sides) {
    return static_cast<int>(((roll() >> 32U) * static_cast<std::uint64_t>(sides)) >> 32U);
  }
  std::size_t index(std::size_t size) {
    return static_cast<std::size_t>(below(static_cast<int>(size)));
  }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int odds) { return below(100) < odds; }
  bool one_in(int odds) { return odds > 0 && below(odds) == 0; }

  // Any member of a set or range; `None` from an empty set.
  auto among(const auto& choices) { return choices.nth(below(choices.size())); }
  template <class S>
  S part_of(const S& set) {
    return set.where([&](auto /*member*/) { return percent(50); });
  }

 private:
  std::uint64_t seed_;
  std::uint64_t rolls_ = 0;
};

}  // namespace truthsayer
