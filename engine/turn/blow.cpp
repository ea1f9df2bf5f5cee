// Drawing from the Spice deck: blows, worms, Sandtrout, Thumper and Harvester.
#include "engine/turn/blow.hpp"

#include "engine/turn/alliances.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"
#include "engine/turn/worms.hpp"

namespace truthsayer::engine {
namespace {

SpiceCards& current_pile(Game& game) {
  SpiceZones& zones = game.table.spice_cards;
  return game.turn.blow.second_pile ? zones.pile_b : zones.pile_a;
}

Territory& last_blow(Game& game) {
  return game.turn.blow.second_pile ? game.turn.last_blow_b : game.turn.last_blow_a;
}

bool sandtrout_is_idle(const Table& table) {
  return table.turn == 1 && table.reads(Reading::FirstTurnSandtroutShuffledBack);
}

void add_spice(Table& table, Place place, int spice) {
  table.ground_spice[place] = static_cast<std::int16_t>(table.ground_spice[place] + spice);
}

// A drawn worm, or Thumper.
void worm_appears(Game& game) {
  BlowMemory& blow = game.turn.blow;
  if (sandtrout_stops_worm(game)) return;
  if (!blow.worm_acted) {
    blow.worm_acted = true;
    if (last_blow(game) != Territory::None) schedule_strike(game, last_blow(game));
  } else if (game.table.advanced() && game.table.seats(Faction::Fremen)) {
    game.agenda.open({.site = Site::PlaceWorm, .subject = Faction::Fremen});
  }
}

void draw_worm(Game& game, SpiceCard card) {
  if (game.table.turn == 1) return game.table.spice_cards.aside.insert(card);
  current_pile(game).insert(card);
  worm_appears(game);
}

void draw_sandtrout(Game& game) {
  game.table.spice_cards.aside.insert(SpiceCard::Sandtrout);
  game.turn.blow.doubling = false;
  if (sandtrout_is_idle(game.table)) return;
  for (const Faction seat : game.table.seated) leave_alliance(game, seat);
}

void draw_territory(Game& game, SpiceCard card) {
  BlowMemory& blow = game.turn.blow;
  const Blow printed = blow_of(card);
  current_pile(game).insert(card);
  last_blow(game) = territory_of(printed.location);
  blow.fresh = printed.location;
  const int placed = printed.spice * (blow.doubling ? 2 : 1);
  blow.fresh_spice = game.table.reads(Reading::HarvestedSandtroutFourfold) ? placed : printed.spice;
  blow.doubling = false;
  if (!in_storm(game.table, blow.fresh)) {
    add_spice(game.table, blow.fresh, placed);
    if (game.table.uses(Module::IxCards)) game.agenda.open({.site = Site::Harvest});
  }
  if (blow.worm_acted || blow.called) schedule_nexus(game);
  blow.called = false;
}

void draw_spice(Game& game, const Window& /*window*/, const Action& action) {
  const SpiceCard card = action.spice_card;
  take_from_spice_deck(game.table, card);
  if (blow_of(card).location != Place::None) return draw_territory(game, card);
  kWorms.contains(card) ? draw_worm(game, card) : draw_sandtrout(game);
  game.agenda.open({.site = Site::DrawSpice});
}

void start_second_blow(Game& game, const Window& /*about*/) {
  game.turn.blow.second_pile = true;
  game.turn.blow.worm_acted = false;
  game.agenda.open({.site = Site::DrawSpice});
}

Refusal refuse_thumper(const Game& game, const Window& window, const Action& action) {
  if (game.table.phase != Phase::SpiceBlow || window.site != Site::Opening ||
      game.table.turn == 1) {
    return "Thumper is played as Spice Blow opens, from turn 2";
  }
  if (game.turn.blow.thumped) return "Thumper has already been played in this phase";
  return refuse_card(game, action.seat, action.card, {Card::Thumper});
}

void offer_thumper(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::Thumper;
  if (refuse_thumper(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void thump(Game& game, const Window& /*window*/, const Action& action) {
  discard(game, action.seat, action.card);
  game.turn.blow.thumped = true;
}

Refusal refuse_harvester(const Game& game, const Window& /*window*/, const Action& action) {
  return refuse_card(game, action.seat, action.card, {Card::Harvester});
}

void offer_harvester(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::Harvester;
  if (refuse_harvester(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void harvest(Game& game, const Window& /*window*/, const Action& action) {
  discard(game, action.seat, action.card);
  add_spice(game.table, game.turn.blow.fresh, game.turn.blow.fresh_spice);
}

const Routine kSecondBlow{"blow.second", start_second_blow};
const SiteEntry kDrawSpice{
    Site::DrawSpice,
    {.outcomes = [](const Game& game, const Window&,
                    Offer& offer) { offer.spice_cards = drawable_spice_cards(game.table); },
     .run = draw_spice}};
const VerbEntry kThumper{Verb::Thumper,
                         {.refuse = refuse_thumper, .offer = offer_thumper, .apply = thump}};
const VerbEntry kHarvester{
    Verb::Harvester, {.refuse = refuse_harvester, .offer = offer_harvester, .apply = harvest}};

// Thumper can discard a waiting Sandtrout, which only a step may do; so its worm appears in the
// step that closes `opening`.
void close_opening(Game& game, const Window& /*window*/) {
  if (game.turn.blow.thumped) worm_appears(game);
}

const SiteEntry kOpening{Site::Opening, {.closed = close_opening}};

}  // namespace

void schedule_blows(Game& game) {
  game.agenda.open({.site = Site::DrawSpice});
  if (game.table.advanced()) game.agenda.then(kSecondBlow);
}

bool sandtrout_stops_worm(Game& game) {
  SpiceCards& aside = game.table.spice_cards.aside;
  game.turn.blow.doubling = aside.contains(SpiceCard::Sandtrout);
  if (!game.turn.blow.doubling) return false;
  aside.erase(SpiceCard::Sandtrout);
  current_pile(game).insert(SpiceCard::Sandtrout);
  return true;
}

void end_blow_phase(Game& game) {
  SpiceZones& zones = game.table.spice_cards;
  const SpiceCards returning = sandtrout_is_idle(game.table) ? zones.aside : zones.aside & kWorms;
  zones.deck |= returning;
  zones.aside -= returning;
  game.turn.blow = {};
}

}  // namespace truthsayer::engine
