#include "formats/stored_rulings.hpp"

#include <nlohmann/json.hpp>

#include "formats/choices.hpp"
#include "formats/records.hpp"

namespace truthsayer {
namespace {

// The original readings that are defaults no longer. A row is never changed or removed, and
// tests/rooms/data/original-rulings.json holds every ruling to its original reading.
constexpr std::array<std::string_view, 9> kFormerDefaults{
    "advisors-beside-ally=exempt", "accompany-to-fighters=joins", "polar-advisors=allowed",
    "sapho-after-reveal=barred",   "unsellable-cache=lost",       "ecaz-chemistry=unpaid",
    "occupier-revived-duke=aside", "duke-former-ally=keeps",      "voice-special-cards=by-name"};

}  // namespace

Rulings original_rulings() {
  Rulings rulings;
  for (const std::string_view reading : kFormerDefaults) rulings.choose(reading_from(reading));
  return rulings;
}

Json to_stored_json(const Rulings& rulings) {
  Json object = Json::object();
  auto& members = object.get_ref<Json::object_t&>();
  members.reserve(kCount<Ruling>);
  for (const Ruling ruling : Set<Ruling>::all())
    members.emplace_back(id_of(ruling), name_of(rulings[ruling]));
  return object;
}

Json to_stored_json(const Setup& setup) {
  Json object = to_json(setup);
  object["rulings"] = to_stored_json(setup.rulings);
  return object;
}

Rulings stored_rulings_from(const std::optional<Field>& named) {
  static const Rulings kOriginal = original_rulings();
  Rulings rulings = kOriginal;
  if (!named) return rulings;
  const Rulings read = rulings_from(*named);
  for (const auto& [name, reading] : named->entries())
    rulings.choose(read[reading.id_in<Ruling>(name)]);
  return rulings;
}

Setup stored_setup_from(const Field& field) {
  Setup setup = setup_from(field);
  setup.rulings = stored_rulings_from(field.find("rulings"));
  return setup;
}

}  // namespace truthsayer
