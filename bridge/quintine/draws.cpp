#include "bridge/quintine/draws.hpp"

#include <algorithm>

namespace truthsayer::bridge::quintine {
namespace {

using properties::Deed;
using Deeds = std::vector<Deed>;

Deed drawn(Site site, Faction subject, Power power, Action outcome) {
  outcome.verb = Verb::Chance;
  return {.action = outcome, .at = {.site = site, .subject = subject, .power = power}};
}

void add_traitor_choices(const Save& save, Deeds& draws) {
  for (const Value player : save["players"].items()) {
    for (const char* key : {"traitorChoices", "traitors"}) {
      for (const Value leader : player[key].items())
        draws.push_back(drawn(Site::DrawTraitor, save.seat(player["id"]), Power::SetupTraitors,
                              {.leader = leader_from(leader)}));
    }
  }
}

void add_cards(const Save& save, Value cards, const Window& at, Deeds& draws) {
  for (const Value card : cards.items())
    draws.push_back(drawn(at.site, at.subject, at.power, {.card = save.card(card)}));
}

void add_lots(const Save& before, const Save& after, Deeds& draws) {
  if (!before["ixSetupCards"])
    add_cards(after, after["ixSetupCards"],
              {Site::DrawTreachery, Faction::Ixians, Power::IxiansStart}, draws);
  if (!before["ixAuction"]["cards"].at(0))
    add_cards(after, after["ixAuction"]["cards"],
              {Site::DrawTreachery, Faction::Ixians, Power::IxiansBidding}, draws);
  if (before["auction"]) return;
  const bool inspected = static_cast<bool>(before["ixAuction"]["cards"].at(0));
  add_cards(after, after["auction"]["cards"],
            inspected ? Window{Site::DealInspected}
                      : Window{Site::DrawTreachery, Faction::None, Power::BidPool},
            draws);
}

// The cards that come to a hand from the deck, or blind from another hand.
void add_new_cards(const Save& before, const Save& after, Deeds& draws) {
  const Cards deck = before.cards(before["deck"]);
  for (const Value player : after["players"].items()) {
    const Faction seat = after.seat(player["id"]);
    for (const Card card : after.cards(player["hand"]) & deck)
      draws.push_back(drawn(Site::DrawTreachery, seat, Power::None, {.card = card}));
  }
  const Value exchange = after["decision"];
  if (exchange["kind"] != "handExchange" || before["decision"]["kind"] == "handExchange") return;
  const Faction victim = after.seat(exchange["target"]);
  for (const Card card :
       before.cards(before.player(victim)["hand"]) - after.cards(after.player(victim)["hand"]))
    draws.push_back(drawn(Site::PickCard, victim, Power::None, {.card = card}));
}

// Their seats choose in any order. One that redraws its own card leaves that among the discards.
void add_nexus_cards(const Save& before, const Save& after, Deeds& draws) {
  const std::vector<Value> was = before["nexusCards"]["cards"]["deck"].items();
  const std::size_t left = after["nexusCards"]["cards"]["deck"].items().size();
  const std::vector<Value> done = after["nexusCards"]["phase"]["done"].items();
  const Faction seat = done.empty() ? Faction::None : after.seat(done.back());
  for (std::size_t i = 0; i + left < was.size(); ++i)
    draws.push_back(drawn(Site::DrawNexus, seat, Power::None, {.nexus = faction_from(was[i])}));
}

// What the Harkonnen card draws may go straight back, so no position need show it.
void add_nexus_plays(const Save& before, const Save& after, Deeds& draws) {
  const auto newest = [&](std::string_view history) {
    return after[history].at(static_cast<int>(before[history].items().size()));
  };
  const Value exchange = newest("nexusTraitorExchanges");
  for (const Value leader : exchange["drawn"].items())
    draws.push_back(drawn(Site::DrawTraitor, after.seat(exchange["owner"]), Power::None,
                          {.leader = leader_from(leader)}));
  if (const Value betrayal = newest("nexusChoamBetrayals"))
    draws.push_back(drawn(Site::PickCard, Faction::Choam, Power::ChoamBetrayal,
                          {.card = after.card(betrayal["card"])}));
}

}  // namespace

std::vector<Deed> Draws::dealt_in(const Save& save) {
  Deeds draws;
  add_traitor_choices(save, draws);
  return draws;
}

std::vector<Deed> Draws::between(const Save& before, const Save& after) {
  Deeds draws;
  if (before["setupStage"] == "prediction" && after["setupStage"] != "prediction")
    add_traitor_choices(after, draws);
  add_lots(before, after, draws);
  add_new_cards(before, after, draws);
  add_spice_cards(before, after, draws);
  add_nexus_cards(before, after, draws);
  add_nexus_plays(before, after, draws);
  if (after["stormCard"] && before.phase() == Phase::Storm && after.phase() != Phase::Storm)
    draws.push_back(drawn(Site::DrawStorm, Faction::None, Power::None,
                          {.amount = after["stormCard"].number()}));
  return draws;
}

SpiceCard Draws::spice_card(Value card) {
  if (card["worm"]) return kWorms.nth(worms_since_shuffle_++ % kWorms.size());
  if (card["sandtrout"]) return SpiceCard::Sandtrout;
  const Territory territory = territory_from(card["territory"]);
  for (const SpiceCard ours : SpiceCards::all()) {
    if (territory != Territory::None && territory_of(printed_blow(ours).location) == territory)
      return ours;
  }
  throw Untranslatable("an unknown Spice card");
}

void Draws::add_spice_cards(const Save& before, const Save& after, Deeds& draws) {
  const auto add = [&](std::span<const Value> cards) {
    for (const Value card : cards)
      draws.push_back(
          drawn(Site::DrawSpice, Faction::None, Power::None, {.spice_card = spice_card(card)}));
  };
  const std::vector<Value> was = before["spiceDeck"].items();
  const std::vector<Value> now = after["spiceDeck"].items();
  if (now.size() <= was.size()) return add(std::span(was).first(was.size() - now.size()));
  // The worms of turn 1 have gone back, or the deck ran out and the piles were shuffled.
  const bool ran_out = before.turn() > 1 && before.phase() == Phase::SpiceBlow;
  if (ran_out) add(was);
  worms_since_shuffle_ = 0;
  if (!ran_out) return;
  for (const Value pile : after["spiceDiscard"].items()) add(pile.items());
}

}  // namespace truthsayer::bridge::quintine
