// Alliances, and the window of a Nexus in which they are made and left.
#include "engine/turn/alliances.hpp"

#include "engine/homeworlds/occupation.hpp"
#include "engine/nexus/lifecycle.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

bool has_garrison_on(const Table& table, Faction invader, Faction native) {
  for (const Place world : reserve_places(table, native)) {
    if (is_world(world) && count_at(table, invader, world) > 0) return true;
  }
  return false;
}

Refusal refuse_partner(const Table& table, Faction seat, Faction target) {
  if (target == seat || !table.seats(target)) return "an alliance needs another seat";
  if (table[seat].ally != Faction::None) return "leave your alliance first";
  if (table[target].ally != Faction::None) return "that faction already has an ally";
  return refuse_alliance(table, seat, target);
}

void offer_partners(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.targets = game.table.seated.where([&](Faction target) {
    return refuse_partner(game.table, offer.fixed.seat, target) == kAllowed;
  });
  if (!offer.targets.empty()) offers.push_back(offer);
}

void propose(Game& game, const Window& /*window*/, const Action& action) {
  auto& proposals = game.turn.blow.proposals;
  proposals[action.seat] = action.target;
  if (proposals[action.target] != action.seat) return;
  form_alliance(game, action.seat, action.target);
  // Offers to either of the new allies lapse, and their own two are among those.
  for (Faction& target : proposals.values) {
    if (target == action.seat || target == action.target) target = Faction::None;
  }
}

const VerbEntry kOfferAlliance{Verb::OfferAlliance,
                               {.refuse =
                                    [](const Game& game, const Window&, const Action& action) {
                                      return refuse_partner(game.table, action.seat, action.target);
                                    },
                                .offer = offer_partners,
                                .apply = propose}};

const VerbEntry kBreakAlliance{
    Verb::BreakAlliance,
    {.refuse = [](const Game& game, const Window&, const Action& action) -> Refusal {
       return game.table[action.seat].ally == Faction::None ? "you have no ally" : kAllowed;
     },
     .offer =
         [](const Game& game, const Window&, Offer& offer, Offers& offers) {
           if (game.table[offer.fixed.seat].ally != Faction::None) offers.push_back(offer);
         },
     .apply = [](Game& game, const Window&,
                 const Action& action) { leave_alliance(game, action.seat); }}};

const SiteEntry kAlliances{Site::Alliances, {.closed = [](Game& game, const Window&) {
                             game.turn.blow.proposals = BlowMemory{}.proposals;
                           }}};

}  // namespace

bool may_ally(const Table& table, Faction one, Faction other) {
  return one != other && table.seats(one) && table.seats(other) &&
         !has_garrison_on(table, one, other) && !has_garrison_on(table, other, one);
}

Refusal refuse_alliance(const Table& table, Faction one, Faction other) {
  if (table.seated.size() == 2 && table.reads(Reading::TwoSeatAllianceBarred))
    return "a game of two has no alliances";
  return may_ally(table, one, other) ? kAllowed : "one of you has forces on the other's Homeworld";
}

void form_alliance(Game& game, Faction one, Faction other) {
  for (const Faction seat : {one, other}) {
    leave_alliance(game, seat);
    discard_nexus_card(game.table, seat);
  }
  game.table[one].ally = other;
  game.table[other].ally = one;
  game.turn.newly_allied |= {one, other};
}

void leave_alliance(Game& game, Faction seat) {
  if (occupies_or_allied(game.table, seat, World::Ecaz)) recall_duke_from_ally(game);
  for (const Faction member : alliance_of(game.table, seat)) {
    game.table[member].ally = Faction::None;
    game.table.pledges[member] = 0;
  }
}

}  // namespace truthsayer::engine
