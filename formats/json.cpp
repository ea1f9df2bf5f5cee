#include "formats/json.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/files.hpp"

namespace truthsayer {

struct Field::Document {
  Json root;
  std::string origin;
};

namespace {

// An ordered object finds a key by scanning, so a huge one would take quadratic time to read.
constexpr std::size_t kMostKeys = 4096;

// Builds a document from the parser's events. It refuses what the library's own builder would take
// silently or slowly: a repeated key, deep nesting, a huge object. It also sizes each object once,
// since an ordered one copies all that it holds whenever it grows.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(std::string_view origin) : origin_(origin) {}
  Json take_root() { return std::move(values_.at(0)); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool start_object(std::size_t /*size*/) override { return open(); }

  bool key(string_t& name) override {
    if (values_.size() - starts_.back() >= kMostKeys)
      refuse(fmt::format("an object has more than {} keys", kMostKeys));
    keys_.push_back(name);
    return true;
  }
  bool end_array() override {
    const std::span<Json> items = std::span(values_).subspan(starts_.back());
    return close(Json::array_t(std::make_move_iterator(items.begin()),
                               std::make_move_iterator(items.end())));
  }
  bool end_object() override {
    const std::span<Json> values = std::span(values_).subspan(starts_.back());
    const std::span<std::string> keys = std::span(keys_).last(values.size());
    require_distinct(keys);
    Json object(Json::value_t::object);
    auto& members = object.get_ref<Json::object_t&>();
    members.reserve(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
      members.emplace_back(std::move(keys[i]), std::move(values[i]));
    keys_.resize(keys_.size() - keys.size());
    return close(std::move(object));
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    refuse(fmt::format("not valid JSON: {:.300}", what.substr(what.find("] ") + 2)));
  }

 private:
  bool add(Json value) {
    values_.push_back(std::move(value));
    return true;
  }
  bool open() {
    if (std::ssize(starts_) > kDeepestNesting)
      refuse(fmt::format("nested more than {} levels deep", kDeepestNesting));
    starts_.push_back(values_.size());
    return true;
  }
  bool close(Json whole) {
    values_.resize(starts_.back());
    starts_.pop_back();
    return add(std::move(whole));
  }
  void require_distinct(std::span<const std::string> keys) {
    sorted_.assign(keys.begin(), keys.end());
    std::ranges::sort(sorted_);
    const auto twice = std::ranges::adjacent_find(sorted_);
    if (twice != sorted_.end())
      refuse(fmt::format("the key {:.80} appears twice in one object", one_line(*twice)));
  }
  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", origin_, cause));
  }

  std::string_view origin_;
  std::vector<Json> values_;         // Of the arrays and objects that are still open,
  std::vector<std::size_t> starts_;  // and where each one's begin.
  std::vector<std::string> keys_;
  std::vector<std::string_view> sorted_;
};

// Searched for only when a message needs it, so reading good input builds no paths.
std::optional<std::string> path_to(const Json& from, const Json* value) {
  if (&from == value) return "";
  if (!from.is_structured()) return std::nullopt;
  for (const auto& entry : from.items()) {
    if (const auto rest = path_to(entry.value(), value)) {
      return from.is_array() ? fmt::format("[{}]{}", entry.key(), *rest)
                             : fmt::format(".{}{}", entry.key(), *rest);
    }
  }
  return std::nullopt;
}

bool same_key(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  });
}

}  // namespace

Field Field::parse(std::string_view text, std::string origin) {
  // The library would take it for the end of the text, and leave the rest unread.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw InputError(fmt::format(
        "{}: not valid JSON: byte {} is zero, as in a binary file or one saved as UTF-16", origin,
        zero + 1));
  }
  Builder builder(origin);
  Json::sax_parse(text, &builder);
  return of(builder.take_root(), std::move(origin));
}

Field Field::of(Json value, std::string origin) {
  auto document = std::make_shared<Document>(Document{std::move(value), std::move(origin)});
  const Json& root = document->root;
  return {std::move(document), root};
}

Field Field::load(const std::filesystem::path& file) {
  const std::string text = read_whole(file, kLargestDocument);
  if (text.empty()) throw InputError(fmt::format("{}: the file is empty", file.string()));
  return parse(text, file.string());
}

void Field::fail(std::string_view cause) const {
  const std::string path = path_to(document_->root, value_).value_or("");
  if (path.empty()) throw InputError(fmt::format("{}: {}", document_->origin, cause));
  throw InputError(
      fmt::format("{}: at {}: {}", document_->origin, path.substr(path[0] == '.' ? 1 : 0), cause));
}

void Field::expect(bool holds, std::string_view what) const {
  if (!holds) fail(fmt::format("expected {}, found {:.60}", what, one_line(*value_)));
}

bool Field::is_null() const { return value_->is_null(); }

bool Field::boolean() const {
  expect(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

int Field::integer(int least, int most) const {
  const double number = value_->is_number() ? value_->get<double>() : NAN;
  if (number >= least && number <= most && number == std::floor(number))
    return static_cast<int>(number);
  expect(false, fmt::format("a whole number from {} to {}", least, most));
  return 0;
}

int Field::halves(int least, int most) const {
  const double number = value_->is_number() ? 2 * value_->get<double>() : NAN;
  if (number >= least && number <= most && number == std::floor(number))
    return static_cast<int>(number);
  expect(false, fmt::format("a whole or half number from {} to {}", least / 2.0, most / 2.0));
  return 0;
}

const std::string& Field::text() const {
  expect(value_->is_string(), "text");
  return value_->get_ref<const std::string&>();
}

std::vector<Field> Field::items() const {
  expect(value_->is_array(), "a list");
  std::vector<Field> fields;
  for (const Json& item : *value_) fields.push_back({document_, item});
  return fields;
}

std::vector<std::pair<std::string, Field>> Field::entries() const {
  expect(value_->is_object(), "an object");
  std::vector<std::pair<std::string, Field>> fields;
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>())
    fields.emplace_back(key, Field(document_, value));
  return fields;
}

std::optional<Field> Field::find(std::string_view key) const {
  expect(value_->is_object(), "an object");
  std::optional<Field> found;
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
    if (!same_key(name, key) || value.is_null()) continue;
    if (found) fail(fmt::format("'{}' appears twice, in different letter case", key));
    found = Field(document_, value);
  }
  return found;
}

Field Field::operator[](std::string_view key) const {
  if (std::optional<Field> found = find(key)) return *std::move(found);
  fail(fmt::format("'{}' is missing", key));
}

void Field::allow_only(std::span<const std::string_view> keys) const {
  expect(value_->is_object(), "an object");
  for (const auto& entry : value_->get_ref<const Json::object_t&>()) {
    const auto matches = [&](std::string_view key) { return same_key(key, entry.first); };
    if (std::ranges::none_of(keys, matches)) fail(unknown_choice("key", entry.first, keys));
  }
}

int Field::format_version(std::string_view name, int newest) const {
  const std::optional<Field> format = value_->is_object() ? find("format") : std::nullopt;
  if (!format) fail(fmt::format("not a {} file: it has no \"format\"", name));
  const std::string found = folded(format->text());
  int version = 0;
  if (found.starts_with(fmt::format("{}/", name))) {
    const char* end = found.data() + found.size();
    if (std::from_chars(found.data() + name.size() + 1, end, version).ptr != end) version = 0;
  }
  if (version < 1) fail(fmt::format("not a {} file: its format is '{:.60}'", name, found));
  if (version > newest)
    fail(
        fmt::format("{} is newer than this program, which reads up to {}/{}", found, name, newest));
  return version;
}

std::string one_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string indented(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace truthsayer
