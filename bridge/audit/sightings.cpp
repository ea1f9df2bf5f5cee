#include "bridge/audit/sightings.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bridge/dune_ids.hpp"

namespace truthsayer::bridge {
namespace {

constexpr int kKeysThatName = 3;
constexpr int kMostPartsOfAnId = 5;
constexpr std::size_t kLargestNamelessEntry = 3;  // Members, as in {"player": "p2", "spice": 7}.

std::uint64_t mixed(std::size_t seed, std::size_t value) {
  return (seed ^ value ^ (seed >> 29U)) * 0x9E3779B97F4A7C15U + 1;
}

class Walk {
 public:
  Walk(const Room& room, const std::function<void(const Sighting&)>& look) : look_(look) {
    for (const auto& [id, faction] : room.seats) {
      seats_.emplace_back(id, faction);
      seats_.emplace_back(dune_id(faction), faction);
    }
  }

  void visit(const Sighting& at) const {
    const Json& value = *at.value;
    if (const std::optional<Field> inner = json_within(text_of(value))) {
      Sighting unpacked = at;
      unpacked.value = &inner->json();
      return visit(unpacked);
    }
    look_(at);
    if (value.is_object()) {
      for (const auto& [key, part] : value.get_ref<const Json::object_t&>()) {
        const Faction seat = seat_called(key);
        const std::size_t name = std::hash<std::string>{}(key);
        visit({&part, &at, key, 0, seat == Faction::None ? at.about : seat,
               mixed(at.place, seat == Faction::None ? name : index_of(seat)),
               mixed(at.column, name)});
      }
    } else if (value.is_array()) {
      for (std::size_t index = 0; index < value.size(); ++index) {
        const Faction seat = seat_of_entry(value[index]);
        visit({&value[index],
               &at,
               {},
               index,
               seat == Faction::None ? at.about : seat,
               mixed(at.place, seat == Faction::None ? index : ~std::size_t{0} - index_of(seat)),
               mixed(at.place, 0)});
      }
    }
  }

 private:
  static std::optional<Field> json_within(std::string_view text) {
    if (!text.starts_with('[') && !text.starts_with('{')) return std::nullopt;
    try {
      return Field::parse(text, {});
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  Faction seat_called(std::string_view name) const {
    const auto found = std::ranges::find(seats_, name, &std::pair<std::string, Faction>::first);
    return found == seats_.end() ? Faction::None : found->second;
  }

  Faction seat_of_entry(const Json& entry) const {
    if (!entry.is_object()) return Faction::None;
    if (entry.contains("id")) return seat_called(text_of(entry["id"]));
    if (entry.size() > kLargestNamelessEntry) return Faction::None;
    for (const Json& part : entry) {
      if (const Faction seat = seat_called(text_of(part)); seat != Faction::None) return seat;
    }
    return Faction::None;
  }

  const std::function<void(const Sighting&)>& look_;
  std::vector<std::pair<std::string, Faction>> seats_;
};

}  // namespace

std::string Sighting::path() const {
  if (parent == nullptr) return "";
  const std::string above = parent->path();
  if (key.empty()) return fmt::format("{}[{}]", above, index);
  return fmt::format("{}{}{:.60}", above, above.empty() ? "" : ".", key);
}

bool Sighting::is_named(const Words& words) const {
  int keys = 0;
  for (const Sighting* at = this; at != nullptr && keys < kKeysThatName; at = at->parent) {
    if (at->key.empty()) continue;
    ++keys;
    const std::string name = folded(at->key);
    const auto is_part = [&](std::string_view word) {
      return name.find(word) != std::string::npos;
    };
    if (std::ranges::any_of(words, is_part)) return true;
  }
  return false;
}

void for_each_sighting(const Json& view, const Room& room,
                       const std::function<void(const Sighting&)>& look) {
  Walk(room, look).visit({&view});
}

void for_each_id(std::string_view text, const std::function<bool(std::string_view)>& look) {
  if (text.find('-') == std::string_view::npos) return;
  const auto end_of_word = [&](std::size_t from) {
    while (from < text.size() && std::isalnum(static_cast<unsigned char>(text[from])) != 0) ++from;
    return from;
  };
  for (std::size_t start = 0; start < text.size(); start = end_of_word(start) + 1) {
    std::size_t end = end_of_word(start);
    for (int parts = 1; parts < kMostPartsOfAnId && end < text.size() && text[end] == '-'; ++parts)
      end = end_of_word(end + 1);
    std::string_view id = text.substr(start, end - start);
    while (id.find('-') != std::string_view::npos && !look(id)) id = id.substr(0, id.rfind('-'));
  }
}

const Json& member(const Json& object, std::string_view key) {
  static const Json kAbsent;
  if (!object.is_object()) return kAbsent;
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
    if (name == key) return value;
  }
  return kAbsent;
}

std::string_view text_of(const Json& value) {
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

}  // namespace truthsayer::bridge
