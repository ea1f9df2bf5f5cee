// Turns any TS_RECORD into JSON and back. Ids are written as text, counters as [normal, elite],
// dials as the number on the wheel, and a member that has its starting value is left out.
//
// This header is slow to compile: include it in few files, and prefer records.hpp.
#pragma once

#include <nlohmann/json.hpp>

#include "formats/records.hpp"

namespace truthsayer {

// Specialise this for a type that is none of the kinds below.
template <class T>
struct Codec;

// Dials are kept in halves.
constexpr bool counts_halves(std::string_view key) { return key == "dial" || key == "max_dial"; }
Json halves_to_json(int halves);

inline constexpr int kLargestStoredNumber = 30000;

template <class T>
Json encode(const T& value, const T& blank = T{}, bool halves = false) {
  return Codec<T>::write(value, blank, halves);
}

// Members that the document leaves out keep the value that they have.
template <class T>
void decode(const Field& field, T& value, bool halves = false) {
  Codec<T>::read(field, value, halves);
}

template <>
struct Codec<bool> {
  static Json write(bool value, bool /*blank*/, bool /*halves*/) { return value; }
  static void read(const Field& field, bool& value, bool /*halves*/) { value = field.boolean(); }
};

template <std::integral T>
struct Codec<T> {
  static Json write(T value, T /*blank*/, bool halves) {
    return halves ? halves_to_json(value) : Json(value);
  }
  static void read(const Field& field, T& value, bool halves) {
    const int least = std::is_signed_v<T> ? -1 : 0;
    const int most =
        sizeof(T) == 1 ? std::numeric_limits<std::int8_t>::max() : kLargestStoredNumber;
    value = static_cast<T>(halves ? field.halves(0, most) : field.integer(least, most));
  }
};

template <Id E>
struct Codec<E> {
  static Json write(E value, E /*blank*/, bool /*halves*/) { return id_of(value); }
  static void read(const Field& field, E& value, bool /*halves*/) {
    value = folded(field.text()) == id_of(E::None) ? E::None : field.id<E>();
  }
};

template <>
struct Codec<Forces> {
  static Json write(Forces value, Forces /*blank*/, bool /*halves*/) { return to_json(value); }
  static void read(const Field& field, Forces& value, bool /*halves*/) {
    value = forces_from(field);
  }
};

template <>
struct Codec<Rulings> {
  static Json write(const Rulings& value, const Rulings& /*blank*/, bool /*halves*/) {
    return to_json(value);
  }
  static void read(const Field& field, Rulings& value, bool /*halves*/) {
    value = rulings_from(field);
  }
};

template <Id E>
struct Codec<Set<E>> {
  static Json write(const Set<E>& value, const Set<E>& /*blank*/, bool /*halves*/) {
    Json list = Json::array();
    for (const E member : value) list.push_back(id_of(member));
    return list;
  }
  static void read(const Field& field, Set<E>& value, bool /*halves*/) {
    value = {};
    for (const Field& item : field.items()) {
      const E member = item.id<E>();
      if (value.contains(member)) item.fail("this is listed twice");
      value.insert(member);
    }
  }
};

template <class T, std::size_t Capacity>
struct Codec<List<T, Capacity>> {
  static Json write(const List<T, Capacity>& value, const List<T, Capacity>& /*blank*/,
                    bool /*halves*/) {
    Json list = Json::array();
    for (const T& item : value) list.push_back(encode(item));
    return list;
  }
  static void read(const Field& field, List<T, Capacity>& value, bool /*halves*/) {
    value.clear();
    for (const Field& item : field.items()) {
      if (value.full()) field.fail("more than " + std::to_string(Capacity) + " items");
      value.push_back(T{});
      decode(item, value.back());
    }
  }
};

template <Id E, class T>
struct Codec<Per<E, T>> {
  static Json write(const Per<E, T>& value, const Per<E, T>& blank, bool /*halves*/) {
    Json object = Json::object();
    for (const E key : Set<E>::all().with(E::None)) {
      if (value[key] != blank[key])
        object[std::string(id_of(key))] = encode(value[key], blank[key]);
    }
    return object;
  }
  static void read(const Field& field, Per<E, T>& value, bool /*halves*/) {
    for (const auto& [key, entry] : field.entries()) {
      decode(entry, value[key == id_of(E::None) ? E::None : entry.template id_in<E>(key)]);
    }
  }
};

template <class T>
void write_member(Json& object, std::string_view key, const T& member, const void* blank,
                  bool halves) {
  const T& usual = *static_cast<const T*>(blank);
  if (member != usual)
    object[std::string(key)] = encode(member, usual, halves || counts_halves(key));
}

template <class T>
void read_member(const Field& object, std::string_view key, T& member, bool halves) {
  if (const std::optional<Field> field = object.find(key))
    decode(*field, member, halves || counts_halves(key));
}

struct IgnoreMembers {
  void operator()(const auto&... /*members*/) const {}
};

template <class T>
requires requires(T record) { record.members(IgnoreMembers{}); }
struct Codec<T> {
  static Json write(const T& value, const T& blank, bool halves) {
    // A member's blank lies at the same place in the list that the blank record gives.
    std::vector<const void*> blanks;
    blank.members(
        [&](const char* /*names*/, const auto&... members) { (blanks.push_back(&members), ...); });
    Json object = Json::object();
    // A growing ordered object copies all its members.
    object.get_ref<Json::object_t&>().reserve(blanks.size());
    auto next_blank = blanks.begin();
    value.members([&](std::string_view names, const auto&... members) {
      (write_member(object, take_member_name(names), members, *next_blank++, halves), ...);
    });
    return object;
  }

  static void read(const Field& field, T& value, bool halves) {
    std::vector<std::string_view> known;
    value.members([&](std::string_view names, auto&... members) {
      (read_member(field, known.emplace_back(take_member_name(names)), members, halves), ...);
    });
    field.allow_only(known);
  }
};

}  // namespace truthsayer
