// An exact set of keys: one bit for each, in pages that are made as they are needed.
#pragma once

#include <bitset>
#include <memory>

#include "properties/exploration/slice.hpp"

namespace truthsayer::properties::exploration {

class KeySet {
 public:
  // Whether the key is new.
  bool insert(Key key) {
    const std::size_t number = key / kKeysInPage;
    if (number >= pages_.size()) pages_.resize(number + 1);
    std::unique_ptr<Page>& page = pages_[number];
    if (!page) {
      page = std::make_unique<Page>();
      ++pages_made_;
    }
    const bool added = !(*page)[key % kKeysInPage];
    if (added) page->set(key % kKeysInPage);
    return added;
  }

  std::size_t bytes() const {
    return pages_.capacity() * sizeof(std::unique_ptr<Page>) + pages_made_ * sizeof(Page);
  }

 private:
  static constexpr std::size_t kKeysInPage = 4096;
  using Page = std::bitset<kKeysInPage>;

  std::vector<std::unique_ptr<Page>> pages_;
  std::size_t pages_made_ = 0;
};

}  // namespace truthsayer::properties::exploration
