#include "properties/generation/focus.hpp"

#include <utility>
#include <vector>

namespace truthsayer::properties {
namespace {

std::vector<std::string_view> words_of(std::string_view clause) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; start <= clause.size(); start += words.back().size() + 1) {
    words.push_back(clause.substr(start, clause.find('.', start) - start));
  }
  return words;
}

void add_panel(Focus& focus, Faction card, Panel panel) {
  focus.panels.insert(power_of(card, panel));
  (panel == Panel::SecretAlly ? focus.absent : focus.seated).insert(card);
}

void add_world(Focus& focus, World world) {
  focus.modules.insert(Module::Homeworlds);
  focus.worlds.insert(world);
  focus.seated.insert(card_of(world).native);
  focus.advanced = focus.advanced || world == World::SalusaSecundus;
}

void add_word(Focus& focus, std::string_view word) {
  if (const auto faction = parse_id<Faction>(word); faction && !focus.absent.contains(*faction))
    focus.seated.insert(*faction);
  if (const auto world = parse_id<World>(word); world && !parse_id<Faction>(word))
    add_world(focus, *world);
  if (const auto module = parse_id<Module>(word)) focus.modules.insert(*module);
  if (word == "homeworld") focus.modules.insert(Module::Homeworlds);
  if (word == "tech") focus.modules.insert(Module::TechTokens);
  if (word == "terror") focus.seated.insert(Faction::Moritani);
  focus.advanced = focus.advanced || word == "special" || word == "advanced";
  focus.cancellation = focus.cancellation || word == "cancelled";
  focus.cards |= Cards::all().where([&](Card card) {
    return word.size() > 3 && id_of(card).find(word) != std::string_view::npos;
  });
}

}  // namespace

Focus focus_on(std::string_view clause) {
  std::vector<std::string_view> words = words_of(clause);
  Focus focus;
  if (words.size() >= 3 && words[0] == "nexus") {
    const auto card = parse_id<Faction>(words[1]);
    const auto panel = parse_id<Panel>(words[2]);
    if (card && panel) add_panel(focus, *card, *panel);
  } else if (words.size() >= 2 && words[0] == "homeworld") {
    if (const auto world = parse_id<World>(words[1])) add_world(focus, *world);
  } else if (words.size() >= 2 && words[0] == "card" && words[1] != "richese") {
    // The second word is a box here, not a faction or a world.
    focus.modules |= {Module::IxCards, Module::EcazCards};
    if (words.size() > 2 || words[1] == "ix" || words[1] == "ecaz") words.erase(words.begin() + 1);
  }
  for (const std::string_view word : words) add_word(focus, word);
  if (words.size() >= 3 && words[2] == "high") {
    for (const World world : std::exchange(focus.worlds, {}))
      focus.homebodies.insert(card_of(world).native);
  }
  focus.rulings = Set<Ruling>::all().where([&](Ruling ruling) {
    const std::string_view ruled = text_of(ruling).clause;
    return clause.starts_with(ruled) || ruled.starts_with(clause);
  });
  return focus;
}

Focus operator+(const Focus& one, const Focus& other) {
  return {one.seated | other.seated,
          one.absent | other.absent,
          one.modules | other.modules,
          one.advanced || other.advanced,
          one.panels | other.panels,
          one.worlds | other.worlds,
          one.cards | other.cards,
          one.homebodies | other.homebodies,
          one.cancellation || other.cancellation,
          one.rulings | other.rulings};
}

}  // namespace truthsayer::properties
