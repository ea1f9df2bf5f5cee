// A view has no fixed form. This lays out all that it holds, so that a secret can be looked for
// wherever it may be.
#pragma once

#include <functional>

#include "bridge/audit/room.hpp"

namespace truthsayer::bridge {

using Words = std::vector<std::string_view>;

// One value of a view, at any depth, also within a text that is itself JSON.
struct Sighting {
  const Json* value = nullptr;
  const Sighting* parent = nullptr;
  std::string_view key;           // Empty for an item of a list.
  std::size_t index = 0;          // Of such an item.
  Faction about = Faction::None;  // The seat under whose entry it stands.
  std::uint64_t place = 0;   // The same at every step, for the same member about the same seat.
  std::uint64_t column = 0;  // The same for this member in each item of the nearest list.

  std::string path() const;
  // Whether one of these is part of its own key, or of one of the two keys above.
  bool is_named(const Words& words) const;
};

// A sighting lasts as long as the call.
void for_each_sighting(const Json& view, const Room& room,
                       const std::function<void(const Sighting&)>& look);

// Each part of a text that could be an id, such as "ix-amal" in "sold ix-amal-2". The longest comes
// first, and once `look` knows one, its beginnings are passed over.
void for_each_id(std::string_view text, const std::function<bool(std::string_view)>& look);

// Null if there is no such member.
const Json& member(const Json& object, std::string_view key);
// Empty unless it is a text.
std::string_view text_of(const Json& value);

}  // namespace truthsayer::bridge
