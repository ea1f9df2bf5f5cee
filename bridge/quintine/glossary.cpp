// Reads the set-up of a saved game, and matches its cards with ours by name.
#include <algorithm>

#include "bridge/dune_ids.hpp"
#include "bridge/quintine/save.hpp"

namespace truthsayer::bridge::quintine {
namespace {

// The ids of the base deck come first, as they do among our copies of a card.
using NamesById = std::map<std::pair<bool, std::string>, std::string>;

void gather_cards(Value value, NamesById& names) {
  if (value["id"] && value["name"] && value["kind"]) {
    const std::string id(value["id"].text());
    names.emplace(std::pair(!id.starts_with("treachery-"), id), folded(value["name"].text()));
    return;
  }
  for (const Value item : value.items()) gather_cards(item, names);
  for (const auto& [key, member] : value.entries()) gather_cards(member, names);
}

std::string letters_of(std::string_view name) {
  std::string letters = folded(name);
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-'; });
  return letters;
}

bool lists(Value list, std::string_view id) {
  return std::ranges::any_of(list.items(), [&](Value item) { return item == id; });
}

Modules modules_of(Value game) {
  Modules modules;
  if (lists(game["expansions"], "ix"))
    modules = {Module::IxCards, Module::Sandtrout, Module::CheapHeroTraitor};
  modules.assign(Module::ChoamCards, lists(game["expansions"], "choam"));
  modules.assign(Module::EcazCards, static_cast<bool>(game["ecazTreachery"]));
  modules.assign(Module::TechTokens, static_cast<bool>(game["techTokens"]));
  modules.assign(Module::Homeworlds, static_cast<bool>(game["homeworlds"]));
  modules.assign(Module::Nexus, static_cast<bool>(game["nexusCards"]));
  return modules;
}

Cards cards_in_the_boxes(const Setup& setup) {
  Cards cards = kBaseCards;
  if (setup.modules.contains(Module::IxCards)) cards |= kIxCards;
  if (setup.modules.contains(Module::ChoamCards)) cards |= kChoamCards;
  if (setup.modules.contains(Module::EcazCards)) cards |= kEcazCards;
  if (setup.seats.contains(Faction::Richese)) cards |= kRicheseCards;
  return cards;
}

void seat_players(Glossary& glossary, const Field& game) {
  const Value circles = Value(game.json())["playerPositions"];
  std::map<int, Faction> by_circle;
  for (const Field& player : game["players"].items()) {
    const std::string& id = player["id"].text();
    const Faction faction = dune_faction_from(player["faction"]);
    const int circle = circles[id].number(static_cast<int>(by_circle.size()) + 1);
    if (circle < 1 || circle > static_cast<int>(kPlayerCircles.size()))
      player.fail("this player has none of the six player circles");
    if (!glossary.seats.emplace(id, faction).second || !by_circle.emplace(circle, faction).second)
      player.fail("another player has this id or this circle");
  }
  for (const auto& [circle, faction] : by_circle) {
    if (glossary.setup.seats.contains(faction)) game["players"].fail("a faction is seated twice");
    glossary.setup.seats.push_back(faction);
    glossary.setup.circles.push_back(kPlayerCircles.at(static_cast<std::size_t>(circle - 1)));
  }
}

void match_cards(Glossary& glossary, Value game) {
  NamesById names;
  gather_cards(game, names);
  const Cards boxed = cards_in_the_boxes(glossary.setup);
  Cards unmatched = boxed;
  // The cache is dealt with the starting forces.
  if (game["status"] == "setup" && glossary.setup.seats.contains(Faction::Richese)) {
    for (const Card card : kRicheseCards) {
      const std::string id(card == Card::Karama3 ? "karama" : id_of(card));
      names.emplace(std::pair(true, "richese-" + id), folded(name_of(card)));
    }
  }
  for (const auto& [key, name] : names) {
    const Cards copies = cards_named(name);
    if (copies.empty()) continue;
    Card card = (copies & unmatched).first();
    if (!copies.meets(unmatched)) {
      // No rule asks anything of the holder of these, so they can stand for any card unplayed.
      const Cards inert{Card::Harvester, Card::Thumper, Card::Amal, Card::Recruits, Card::Distrans};
      const Cards spare = inert - boxed - glossary.spare_ids;
      if (spare.empty() && unmatched.empty()) continue;
      card = spare.empty() ? (unmatched & kCheapHeroes).first() : spare.first();
      if (card == Card::None) continue;
      glossary.surplus_cards.insert(copies.first());
      glossary.spare_ids.insert(card);
    }
    unmatched.erase(card);
    glossary.cards[key.second] = card;
  }
  glossary.missing_cards = unmatched;
}

}  // namespace

Cards cards_named(std::string_view name) {
  if (letters_of(name) == "cheapheroine") return kCheapHeroes;
  return Cards::all().where(
      [&](Card card) { return letters_of(name_of(card)) == letters_of(name); });
}

Glossary::Glossary(const Field& game) {
  const Value saved(game.json());
  setup.mode = saved["advanced"] ? Mode::Advanced : Mode::Basic;
  setup.modules = modules_of(saved);
  seat_players(*this, game);
  match_cards(*this, saved);
  for (const char* module : {"leaderSkills", "discoveries", "strongholdCards"}) {
    if (saved[module]) unknown_modules.emplace_back(module);
  }
}

}  // namespace truthsayer::bridge::quintine
