// Enumerations whose values have stable text ids. Files and messages use the text, never the
// number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#define TS_ENUMERATOR(name, ...) name,
#define TS_ID_TEXT(name, id, ...) id,

// Declares `enum class Name` from a list of X(Enumerator, "id", ...) rows. `None` comes last.
#define TS_IDS(Name, LIST) TS_IDS_IN(std::uint8_t, Name, LIST)

// The same for more ids than a byte can tell apart.
#define TS_IDS_IN(Word, Name, LIST) \
  enum class Name : Word { LIST(TS_ENUMERATOR) None }; \
  inline constexpr std::string_view k##Name##Ids[]{LIST(TS_ID_TEXT)}; \
  constexpr std::span<const std::string_view> ids_of(Name) { return k##Name##Ids; }

// Makes a plain struct comparable, and lists its members for the JSON codec. The member names are
// the keys in users' files, so renaming one changes a format.
#define TS_RECORD(Name, ...) \
  bool operator==(const Name&) const = default; \
  void members(auto&& visit) { visit(#__VA_ARGS__, __VA_ARGS__); } \
  void members(auto&& visit) const { visit(#__VA_ARGS__, __VA_ARGS__); }

namespace truthsayer {

template <class E>
concept Id = std::is_enum_v<E> && requires(E value) {
  ids_of(value);
};

template <Id E>
constexpr std::size_t index_of(E value) {
  return static_cast<std::size_t>(value);
}

template <Id E>
inline constexpr std::size_t kCount = index_of(E::None);

template <Id E>
constexpr std::string_view id_of(E value) {
  return value == E::None ? "none" : ids_of(value)[index_of(value)];
}

template <Id E>
constexpr std::optional<E> parse_id(std::string_view text) {
  for (std::size_t index = 0; index < kCount<E>; ++index) {
    if (ids_of(E::None)[index] == text) return static_cast<E>(index);
  }
  return std::nullopt;
}

// Takes the first name off the list that TS_RECORD passes to a visitor.
constexpr std::string_view take_member_name(std::string_view& names) {
  const std::string_view name = names.substr(0, names.find(','));
  names.remove_prefix(name.size() == names.size() ? name.size() : name.size() + 2);
  return name;
}

}  // namespace truthsayer
