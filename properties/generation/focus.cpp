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

Focus focus_on_words(std::string_view sentence) {
  const auto names = [&](std::string_view name) {
    return sentence.find(name) != std::string_view::npos;
  };
  return {.seated = Factions::all().where([&](Faction each) { return names(sheet_of(each).name); }),
          .cards = Cards::all().where([&](Card card) { return names(name_of(card)); })};
}

// The faction whose power goes by this name, such as the Atreides for "prescience", if just one
// has.
Factions owners_of(std::string_view name) {
  Factions owners;
  for (const Power power : Powers::all()) {
    const std::vector<std::string_view> words = words_of(id_of(power));
    if (const auto owner = parse_id<Faction>(words[0]);
        owner && words.size() == 2 && words[1] == name)
      owners.insert(*owner);
  }
  return owners.size() == 1 ? owners : Factions{};
}

// Three of the contracts are each about one panel.
Power subject_of(model::Source source) {
  if (source == model::Source::EmperorContract) return Power::EmperorCunning;
  if (source == model::Source::IxianContract) return Power::IxiansCunning;
  return source == model::Source::MoritaniContract ? Power::MoritaniCunning : Power::None;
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

Focus focus_around(const model::Clause& clause) {
  const Focus needed = focus_on(clause.id());
  Focus wider = needed + focus_on_words(clause.text());
  for (const std::string_view word : words_of(clause.id())) wider.seated |= owners_of(word);
  wider.seated -= needed.absent;
  if (const Power panel = subject_of(clause.source());
      panel != Power::None && needed.panels.empty()) {
    wider = wider + focus_on(id_of(panel));
    wider.advanced = wider.cancellation = true;
  }
  return wider.is_consistent() ? wider : needed;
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
