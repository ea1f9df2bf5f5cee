// Fixed-size containers, so that a whole game is one flat value that copies with memcpy.
#pragma once

#include <array>
#include <cstring>
#include <initializer_list>

#include "components/ids.hpp"

namespace truthsayer {

// Throws std::logic_error: the program, not its input, is at fault.
[[noreturn]] void fail_internally(const char* what);

// One value for each id. `None` has a slot too, so that looking up an absent seat is harmless.
template <Id E, class T>
struct Per {
  std::array<T, kCount<E> + 1> values{};

  static constexpr Per filled(const T& value) {
    Per per;
    for (T& slot : per.values) slot = value;
    return per;
  }
  constexpr T& operator[](E key) { return values[index_of(key)]; }
  constexpr const T& operator[](E key) const { return values[index_of(key)]; }
  constexpr bool operator==(const Per& other) const {
    if constexpr (std::has_unique_object_representations_v<T>) {
      if (!std::is_constant_evaluated()) return std::memcmp(this, &other, sizeof(Per)) == 0;
    }
    return values == other.values;
  }
};

// A short sequence. Unused slots always hold T{}, so equal lists are equal in memory.
template <class T, std::size_t Capacity>
class List {
 public:
  constexpr List() = default;
  constexpr List(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }
  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }
  constexpr T& operator[](std::size_t index) { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  constexpr T& front() { return items_[0]; }
  constexpr const T& front() const { return items_[0]; }
  constexpr T& back() { return items_[last()]; }
  constexpr const T& back() const { return items_[last()]; }

  // The position of the first item that matches, or size() if none does.
  constexpr std::size_t find_if(const auto& matches) const {
    std::size_t index = 0;
    while (index < size_ && !matches(items_[index])) ++index;
    return index;
  }
  constexpr std::size_t find(const T& item) const {
    return find_if([&](const T& other) { return other == item; });
  }
  constexpr bool contains(const T& item) const { return find(item) < size_; }

  constexpr void push_back(const T& item) {
    if (full()) fail_internally("a fixed list is full");
    items_[size_++] = item;
  }
  constexpr void insert(std::size_t index, T item) {
    push_back(item);
    for (std::size_t i = last(); i > index; --i) items_[i] = items_[i - 1];
    items_[index] = item;
  }
  constexpr T pop_back() { return take(last()); }
  constexpr T take(std::size_t index) {
    if (index >= size_) fail_internally("a fixed list has no such item");
    const T item = items_[index];
    for (; index + 1 < size_; ++index) items_[index] = items_[index + 1];
    items_[--size_] = T{};
    return item;
  }
  constexpr void clear() {
    while (!empty()) pop_back();
  }
  constexpr bool operator==(const List& other) const {
    bool alike = size_ == other.size_;
    for (std::size_t index = 0; alike && index < size_; ++index)
      alike = items_[index] == other[index];
    return alike;
  }

 private:
  constexpr std::size_t last() const {
    if (empty()) fail_internally("a fixed list is empty");
    return size_ - 1U;
  }

  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace truthsayer
