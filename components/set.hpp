// A set of ids as a few machine words. `None` may be a member: an offer uses it for "or nothing".
#pragma once

#include <array>
#include <bit>
#include <initializer_list>

#include "components/ids.hpp"

namespace truthsayer {

template <Id E>
class Set {
  using Word = std::conditional_t<(kCount<E> < 16), std::uint16_t, std::uint64_t>;
  static constexpr std::size_t kBits = sizeof(Word) * 8;
  static constexpr std::size_t kWords = kCount<E> / kBits + 1;

 public:
  constexpr Set() = default;
  constexpr Set(std::initializer_list<E> values) {
    for (const E value : values) insert(value);
  }

  // Every id but `None`.
  static constexpr Set all() {
    Set set;
    for (Word& word : set.words_) word = static_cast<Word>(~Word{0});
    set.words_.back() = static_cast<Word>(bit(E::None) - 1);
    return set;
  }

  constexpr bool contains(E value) const { return (words_[word(value)] & bit(value)) != 0; }
  constexpr void insert(E value) { words_[word(value)] |= bit(value); }
  constexpr void erase(E value) { words_[word(value)] &= static_cast<Word>(~bit(value)); }
  constexpr void assign(E value, bool member) { member ? insert(value) : erase(value); }
  constexpr Set with(E value) const { return *this | Set{value}; }
  constexpr Set without(E value) const { return *this - Set{value}; }

  constexpr bool empty() const {
    Word any = 0;
    for (const Word word : words_) any |= word;
    return any == 0;
  }
  constexpr int size() const {
    int count = 0;
    for (const Word word : words_) count += std::popcount(word);
    return count;
  }
  constexpr bool meets(const Set& other) const { return !(*this & other).empty(); }
  constexpr bool includes(const Set& other) const { return (other - *this).empty(); }

  // The lowest member, or `None` if there is none.
  constexpr E first() const {
    for (std::size_t i = 0; i < kWords; ++i) {
      if (words_[i] != 0)
        return static_cast<E>(i * kBits + static_cast<std::size_t>(std::countr_zero(words_[i])));
    }
    return E::None;
  }
  constexpr E nth(int position) const {
    for (std::size_t i = 0; i < kWords; ++i) {
      Word word = words_[i];
      if (position < std::popcount(word)) {
        for (; position > 0; --position) word &= static_cast<Word>(word - 1);
        return static_cast<E>(i * kBits + static_cast<std::size_t>(std::countr_zero(word)));
      }
      position -= std::popcount(word);
    }
    return E::None;
  }
  constexpr Set where(const auto& keep) const {
    Set kept;
    // No branch, since a processor cannot foresee the answers.
    for (const E value : *this) kept.words_[word(value)] |= bit(value, keep(value));
    return kept;
  }

  constexpr Set& operator|=(const Set& other) {
    for (std::size_t i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr Set& operator&=(const Set& other) {
    for (std::size_t i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr Set& operator-=(const Set& other) {
    for (std::size_t i = 0; i < kWords; ++i) words_[i] &= static_cast<Word>(~other.words_[i]);
    return *this;
  }
  friend constexpr Set operator|(Set left, const Set& right) { return left |= right; }
  friend constexpr Set operator&(Set left, const Set& right) { return left &= right; }
  friend constexpr Set operator-(Set left, const Set& right) { return left -= right; }
  constexpr bool operator==(const Set&) const = default;

  // Walks a copy, so a loop may change the set that it runs over.
  struct End {};
  class Iterator;
  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr End end() const { return {}; }

 private:
  static constexpr std::size_t word(E value) { return kWords == 1 ? 0 : index_of(value) / kBits; }
  static constexpr Word bit(E value, bool set = true) {
    return static_cast<Word>(Word{set} << index_of(value) % kBits);
  }
  constexpr void drop_first() {
    for (Word& word : words_) {
      if (kWords > 1 && word == 0) continue;
      word &= static_cast<Word>(word - 1);
      return;
    }
  }

  std::array<Word, kWords> words_{};
};

template <Id E>
class Set<E>::Iterator {
 public:
  constexpr explicit Iterator(const Set& rest) : rest_(rest) {}
  constexpr E operator*() const { return rest_.first(); }
  constexpr Iterator& operator++() {
    rest_.drop_first();
    return *this;
  }
  constexpr bool operator==(End /*end*/) const { return rest_.empty(); }

 private:
  Set rest_;
};

}  // namespace truthsayer
