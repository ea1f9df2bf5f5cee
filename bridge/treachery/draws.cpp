// Reads the outcomes of chance off the decks, before and after an event.
#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

template <Id E, std::size_t Capacity>
Set<E> set_of(const List<E, Capacity>& list) {
  Set<E> set;
  for (const E item : list) set.insert(item);
  return set;
}

Faction holder_of(const Snapshot& state, Card card) {
  return state.table.seated.where([&](Faction seat) { return state[seat].hand.contains(card); })
      .first();
}

void list_card(Scribe& s, Card card) {
  if (s.after.row.contains(card)) {
    const bool inspected = s.after.stage == "GreyRemovingCardFromBid";
    s.draw(
        {.site = Site::DrawTreachery, .power = inspected ? Power::IxiansBidding : Power::BidPool},
        {.card = card});
  } else if (s.after.starting.contains(card)) {
    s.draw({.site = Site::DrawTreachery, .power = Power::IxiansStart}, {.card = card});
  } else if (const Faction holder = holder_of(s.after, card); holder != Faction::None) {
    s.draw({.site = Site::DrawTreachery, .subject = holder}, {.card = card});
  }
}

void list_treachery_cards(Scribe& s) {
  const Cards deck = set_of(s.after.deck);
  for (const Card card : s.before.deck) {
    if (!deck.contains(card)) list_card(s, card);
  }
  const Cards old_discards = s.before.table.treachery.discard;
  if (s.before.deck.size() > kMostSeats + 1 ||
      !(old_discards - s.after.table.treachery.discard).meets(deck | set_of(s.after.row)))
    return;
  // The discards were shuffled into a new deck.
  for (const Card card : s.after.row) {
    if (!s.before.deck.contains(card) && !s.before.row.contains(card) &&
        s.phase() == Phase::Bidding && s.after.auction == "Normal")
      list_card(s, card);
  }
}

void list_spice_cards(Scribe& s) {
  const SpiceCards old_piles = set_of(s.before.pile_a) | set_of(s.before.pile_b);
  const SpiceCards piles = set_of(s.after.pile_a) | set_of(s.after.pile_b);
  const SpiceCards old_deck = set_of(s.before.spice_deck);
  const auto draw = [&](SpiceCard card) {
    s.draw({.site = Site::DrawSpice}, {.spice_card = card});
  };
  if (piles.includes(old_piles)) {
    SpiceCards wanted = piles & old_deck;
    for (const SpiceCard card : s.before.spice_deck) {
      if (wanted.empty()) break;
      draw(card);
      wanted.erase(card);
    }
    return;
  }
  // The deck ran out, and the piles were shuffled into a new one.
  for (const SpiceCard card : s.before.spice_deck) draw(card);
  const bool trout_drawn = old_piles.contains(SpiceCard::Sandtrout) &&
                           !s.after.spice_deck.contains(SpiceCard::Sandtrout);
  if (trout_drawn && !piles.contains(SpiceCard::Sandtrout)) draw(SpiceCard::Sandtrout);
  for (const auto& pile : {s.after.pile_a, s.after.pile_b}) {
    for (std::size_t i = pile.size(); i-- > 0;) {
      if (pile[i] != SpiceCard::Sandtrout || trout_drawn) draw(pile[i]);
    }
  }
}

void list_traitors(Scribe& s) {
  if (s.before.loyal != s.after.loyal)
    s.draw({.site = Site::DrawTraitor, .power = Power::EcazAdvanced}, {.leader = s.after.loyal});
  for (const Faction seat : s.after.table.seated) {
    for (const Leader leader : s.after[seat].traitors - s.before[seat].traitors) {
      const Power power =
          s.phase() == Phase::Setup && seat == Faction::Ecaz ? Power::SetupTraitors : Power::None;
      s.draw({.site = Site::DrawTraitor, .subject = seat, .power = power}, {.leader = leader});
    }
  }
}

// It is listed as the storm is about to move by it.
void list_storm_card(Scribe& s) {
  const bool moves = s.before.stage == "MetheorAndStormSpell" &&
                     (s.event.kind == "EndPhase" || s.event.kind == "StormSpellPlayed");
  const bool by_cards = s.seated(Faction::Fremen) || s.script.game.has("StormDeckWithoutYellow");
  if (moves && by_cards && s.script.advanced)
    s.draw({.site = Site::DrawStorm}, {.amount = s.before.next_storm});
}

}  // namespace

void list_draws(Scribe& s) {
  if (s.before.deck != s.after.deck) list_treachery_cards(s);
  if (s.phase() == Phase::SpiceBlow && s.before.spice_deck != s.after.spice_deck)
    list_spice_cards(s);
  list_traitors(s);
  list_storm_card(s);
}

void list_picked_discards(Scribe& s) {
  for (const Card card : s.after.table.treachery.discard - s.before.table.treachery.discard)
    s.draw({.site = Site::PickCard, .subject = holder_of(s.before, card)}, {.card = card});
}

}  // namespace truthsayer::bridge::treachery
