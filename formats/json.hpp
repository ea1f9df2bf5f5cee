// Reading JSON that a user supplied, so that every complaint says where.
#pragma once

#include <filesystem>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "formats/error.hpp"

namespace truthsayer {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t kLargestDocument = std::size_t{64} << 20U;  // Also of one line.
inline constexpr int kDeepestNesting = 64;

// A value in a document, and the way to it. It shares ownership of the document.
class Field {
 public:
  // `origin` names the text in messages: a file, or a file and a line.
  static Field parse(std::string_view text, std::string origin);
  static Field load(const std::filesystem::path& file);
  static Field of(Json value, std::string origin);

  const Json& json() const { return *value_; }
  [[noreturn]] void fail(std::string_view cause) const;

  bool is_null() const;
  bool boolean() const;
  int integer(int least, int most) const;
  int halves(int least, int most) const;  // Reads 3.5 as 7; the bounds are in halves too.
  const std::string& text() const;
  std::vector<Field> items() const;
  std::vector<std::pair<std::string, Field>> entries() const;

  // Keys match in any letter case. A member that is null counts as absent.
  Field operator[](std::string_view key) const;
  std::optional<Field> find(std::string_view key) const;
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys.begin(), keys.size()));
  }

  template <Id E>
  E id(std::string_view kind = "id") const {
    return id_in<E>(text(), kind);
  }
  // The same for text that is not the value, such as its key.
  template <Id E>
  E id_in(std::string_view words, std::string_view kind = "id") const {
    if (const std::optional<E> value = parse_id<E>(folded(words))) return *value;
    fail(unknown_choice(kind, words, ids_of(E::None)));
  }

  // Checks a "format" member such as "truthsayer-save/1", and returns its version.
  int format_version(std::string_view name, int newest) const;

 private:
  struct Document;
  Field(std::shared_ptr<const Document> document, const Json& value)
      : document_(std::move(document)), value_(&value) {}
  void expect(bool holds, std::string_view what) const;

  std::shared_ptr<const Document> document_;
  const Json* value_;
};

// Text that is not valid UTF-8 is written with replacement characters.
std::string one_line(const Json& value);
std::string indented(const Json& value);  // Ends with a line break.

}  // namespace truthsayer
