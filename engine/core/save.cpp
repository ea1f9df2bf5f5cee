#include "engine/core/save.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "engine/core/play.hpp"
#include "engine/turn/validation.hpp"
#include "formats/choices.hpp"
#include "formats/codec.hpp"
#include "formats/stored_rulings.hpp"

namespace truthsayer {

template <>
struct Codec<const engine::Routine*> {
  using Pointer = const engine::Routine*;
  static Json write(Pointer routine, Pointer /*blank*/, bool /*halves*/) { return routine->id(); }
  static void read(const Field& field, Pointer& routine, bool /*halves*/) {
    routine = engine::Routine::find(folded(field.text()));
    if (routine == nullptr) field.fail("no such routine");
  }
};

template <>
struct Codec<engine::Agenda> {
  static Json write(const engine::Agenda& agenda, const engine::Agenda& /*blank*/,
                    bool /*halves*/) {
    return encode(agenda.tasks());
  }
  static void read(const Field& field, engine::Agenda& agenda, bool /*halves*/) {
    decode(field, agenda.tasks());
  }
};

template <>
struct Codec<engine::Offers> {
  static Json write(const engine::Offers& offers, const engine::Offers& /*blank*/,
                    bool /*halves*/) {
    Json list = Json::array();
    for (const engine::Offer& offer : offers) list.push_back(engine::to_json(offer));
    return list;
  }
};

namespace engine {
namespace {

Refusal check_agenda(const Game& game) {
  const Agenda::Tasks& tasks = game.agenda.tasks();
  if (tasks.empty() != is_over(game)) return "a game has a window to stand at unless it is over";
  if (is_over(game)) return kAllowed;
  const Window& head = tasks.back().window;
  if (tasks.back().routine != nullptr || waits_for_seats(head.site) == head.waiting.empty()) {
    return "the game does not stand at a window";
  }
  std::size_t continuations = 0;
  for (const Task& task : tasks) {
    if (!game.table.seated.includes(task.window.waiting))
      return "a window waits for an absent seat";
    if (task.routine != nullptr) continue;
    if (task.window.site == Site::None) return "a task is neither a window nor a routine";
    if (task.window.site == Site::Resolve || task.window.site == Site::SpendKarama) ++continuations;
  }
  return continuations == game.declared.size() ? kAllowed
                                               : "a declaration and its continuation do not match";
}

// A number that is merely left out would read as 0.
void mark_numbers(Json& action, const std::vector<std::string_view>& hidden) {
  for (const std::string_view name : hidden) {
    if (name == "amount" || name == "dial" || name == "support" || name == "aid" || name == "turn")
      action[std::string(name)] = kHidden;
  }
}

}  // namespace

std::string checksum_of(const Json& content) {
  const std::string text = nlohmann::json(content).dump();
  const auto* bytes = reinterpret_cast<const Bytef*>(text.data());  // NOLINT(*-reinterpret-cast)
  return fmt::format("{:08x}", crc32_z(0, bytes, text.size()));
}

Json to_json(const Game& game) {
  Json body = encode(game);
  body["table"]["setup"]["rulings"] = to_stored_json(game.table.setup.rulings);
  return body;
}

Json to_json(const Offer& offer) { return encode(offer, {.fixed = {.verb = Verb::None}}); }

Json to_json(const View& view) {
  Json document = encode(view);
  for (std::size_t index = 0; index < view.declared.size(); ++index)
    mark_numbers(document["declared"][index], hidden_from(view.seat, view.declared[index]));
  return document;
}

Json to_json(const Step& heard, Faction seat) {
  const std::vector<std::string_view> hidden = hidden_from(seat, heard.action);
  Json entry{{"window", truthsayer::to_json(heard.window)},
             {"action", truthsayer::to_json(heard.action)}};
  mark_numbers(entry["action"], hidden);
  if (!hidden.empty()) entry["hidden"] = hidden;
  return entry;
}

Json save(const Game& game) {
  Json body = to_json(game);
  return {
      {"format", "truthsayer-save/1"}, {"checksum", checksum_of(body)}, {"game", std::move(body)}};
}

Game game_from(const Field& field) {
  Game game;
  decode(field, game);
  game.table.setup.rulings = stored_rulings_from(field["table"]["setup"].find("rulings"));
  if (const auto fault = unplayable(game.table.setup)) field.fail(*fault);
  Factions seated;
  for (const Faction seat : game.table.setup.seats) seated.insert(seat);
  if (seated != game.table.seated) field.fail("the seated factions are not those of the set-up");
  if (const Refusal why = check_agenda(game)) field.fail(why);
  if (const Refusal why = check_saved(game)) field.fail(why);
  if (const Refusal why = rehearse(game))
    field.fail(fmt::format("the game cannot be played on: {}", why));
  return game;
}

Game restore(const Field& document) {
  document.format_version("truthsayer-save", 1);
  const Game game = game_from(document["game"]);
  if (folded(document["checksum"].text()) != checksum_of(document["game"].json())) {
    document["checksum"].fail("the game was altered after it was saved");
  }
  return game;
}

}  // namespace engine
}  // namespace truthsayer
