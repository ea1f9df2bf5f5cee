// What each seat may see of the position, and hear of each step.
#include <algorithm>

#include "engine/battle/battle.hpp"
#include "engine/core/play.hpp"
#include "engine/core/view.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

// ---- The position

constexpr int kHiddenDial = 2 * kHidden;  // In halves.

void hide_players(Table& table, Site site, Faction viewer) {
  const bool dialing = site == Site::DialStorm || site == Site::RevealStorm ||
                       table.auction.method == Option::Silent;
  for (const Faction seat : table.seated.without(viewer)) {
    Player& player = table[seat];
    player.spice = kHidden;
    player.hand = {};
    player.traitors &= table.shown_traitors;
    player.nexus = {};
    table.dials[seat] = dialing ? kHidden : 0;
    table.glimpses[seat] = {};
    if (player.ally != Faction::None && player.ally != viewer) table.pledges[seat] = kHidden;
  }
  if (viewer != Faction::BeneGesserit && table.winners.empty() && table.prediction.turn != 0)
    table.prediction = {.turn = kHidden};
}

void hide_plans(Battle& battle, Faction viewer) {
  if (battle.revealed || battle.place == Place::None) return;
  const bool plans = viewer == battle.attacker.faction || viewer == battle.defender.faction;
  for (Side* side : {&battle.attacker, &battle.defender}) {
    const bool sees = viewer == side->faction || (viewer == Faction::Atreides && side->exposed);
    if (side->sealed && !sees) side->plan = {.dial = kHiddenDial, .support = kHidden};
    // With the Atreides seated, every question is theirs.
    if (!plans && viewer != Faction::Atreides)
      side->disclosure = {.dial = side->disclosed.contains(Option::Dial) ? kHiddenDial : 0};
  }
}

void hide_decks(Table& table) {
  table.treachery.top = {};
  table.treachery.deck = {};
  table.treachery.bottom = {};
  table.treachery.row = {};
  table.spice_cards.next = {};
  table.spice_cards.deck = {};
  table.traitors.deck = {};
  table.traitors.under = {};
  table.nexus = {};
  if (table.storm_card != 0) table.storm_card = kHidden;
}

void hide_wares(Table& table, const Window& window, Faction viewer) {
  const auto awaited_at = [&](Site site) {
    return window.site == site && window.waiting.contains(viewer);
  };
  const Power source = table.auction.source;
  const bool seller = viewer == Faction::Richese;
  if (source != Power::RicheseCache && !(source == Power::RicheseBlackMarket && seller))
    table.treachery.lot = {};
  if (!awaited_at(Site::KeepCard) && !awaited_at(Site::ReturnCard)) table.treachery.inspected = {};
  if (!seller && !awaited_at(Site::PickCacheCard)) table.treachery.cache = {};
}

void hide_tokens(Table& table, Faction viewer) {
  if (viewer != Faction::Moritani) {
    table.terror.unlabelled = {};
    table.terror.supply = {};
    for (TerrorToken& token : table.terror.board) token.face = Terror::None;
  }
  if (viewer != Faction::Richese) {
    table.no_fields.supply = {};
    table.no_fields.placed = {};
  }
}

Counts counts_for(const Table& table, Faction viewer) {
  Counts counts{.nexus_holders = nexus_holders(table),
                .nexus_deck = table.nexus.deck.size(),
                .nexus_discard = table.nexus.discard.size(),
                .row = static_cast<int>(table.treachery.row.size()),
                .cache = table.treachery.cache.size()};
  for (const Faction seat : table.seated) {
    const bool known = seat == viewer || table.phase == Phase::Bidding;
    counts.hands[seat] = known ? table[seat].hand.size() : kHidden;
  }
  return counts;
}

// ---- The log

constexpr Verbs kWhollySecret{
    Verb::Predict,   Verb::KeepTraitor,   Verb::ReturnTraitor, Verb::SwapDancer, Verb::KeepCard,
    Verb::GiveCard,  Verb::PlantCard,     Verb::GiveCacheCard, Verb::AcceptSwap, Verb::Technology,
    Verb::DialStorm, Verb::PickCacheCard, Verb::SilentBid,     Verb::Pledge,     Verb::Gift,
    Verb::Plan,      Verb::DrawNexus,     Verb::LendNoField,   Verb::FixMix};
constexpr Verbs kSecretCard{Verb::Distrans, Verb::RicheseSpecial, Verb::BlackMarket,
                            Verb::ReturnCard};
constexpr Verbs kSecretToken{Verb::Ship, Verb::Move, Verb::EnvoyMove};
constexpr Verbs kSecretTerror{Verb::PlaceTerror, Verb::AddTerror, Verb::RemoveTerror,
                              Verb::EnemyOfMyEnemy};

bool is_public_chance(const Window& window) {
  constexpr Set<Site> kFaceUp{Site::DrawSpice, Site::DrawAmbassador, Site::DealTech,
                              Site::PickLeader};
  return kFaceUp.contains(window.site) ||
         (window.site == Site::DrawTraitor && window.power == Power::EcazAdvanced);
}

Action overheard(const Table& table, Action action, Faction listener) {
  const Verb verb = action.verb;
  if (kWhollySecret.contains(verb)) return {.verb = verb, .seat = action.seat};
  if (verb == Verb::Disclose) return {.verb = verb, .seat = action.seat, .option = action.option};
  const bool others_swap = verb == Verb::OfferSwap && !allied(table, action.seat, listener);
  if (kSecretCard.contains(verb) || others_swap) action.card = Card::None;
  action.aid = 0;
  if (kSecretToken.contains(verb)) action.token = NoField::None;
  if (kSecretTerror.contains(verb)) action.terror = Terror::None;
  return action;
}

// Whether another seat's action reaches a listener without this field.
bool is_missing(ActionField field, const Action& heard) {
  const Verb verb = heard.verb;
  if (verb == Verb::PickCacheCard) return heard.card == Card::None;
  if (kWhollySecret.contains(verb)) return true;
  if (verb == Verb::Disclose) return field != ActionField::Option;
  if (field == ActionField::Card)
    return kSecretCard.contains(verb) || (verb == Verb::OfferSwap && heard.card == Card::None);
  if (field == ActionField::Aid) return true;
  if (field == ActionField::Token)
    return kSecretToken.contains(verb) && heard.seat == Faction::Richese;
  return field == ActionField::Terror && kSecretTerror.contains(verb);
}

std::string_view name_of(ActionField field) {
  std::string_view name;
  Action{}.members([&](std::string_view names, const auto&... /*members*/) {
    for (int left = static_cast<int>(field); left >= 0; --left) name = take_member_name(names);
  });
  return name;
}

}  // namespace

View view_of(const Game& game, Faction seat) {
  // Anyone without a seat watches as a spectator.
  const Faction viewer = game.table.seats(seat) ? seat : Faction::None;
  View view{.seat = seat,
            .event = game.event,
            .window = window_of(game),
            .table = game.table,
            .counts = counts_for(game.table, viewer),
            .attacker = public_profile(game, game.table.battle.attacker),
            .defender = public_profile(game, game.table.battle.defender)};
  hide_players(view.table, view.window.site, viewer);
  hide_plans(view.table.battle, viewer);
  hide_decks(view.table);
  hide_wares(view.table, view.window, viewer);
  hide_tokens(view.table, viewer);
  for (const Step& step : game.declared) {
    if (const auto heard = heard_by(game, step, viewer)) view.declared.push_back(*heard);
  }
  // Nobody's offers are the outcomes of chance, which would give the decks away.
  if (viewer != Faction::None) list_offers(game, viewer, view.offers);
  // Whoever takes the first legal action then answers the window, and pays no bribe.
  std::ranges::stable_partition(view.offers,
                                [](const Offer& offer) { return !is_free(offer.fixed.verb); });
  return view;
}

std::optional<Action> heard_by(const Game& game, const Step& step, Faction seat) {
  const Action& action = step.action;
  if (action.verb == Verb::Chance && !is_public_chance(step.window)) return std::nullopt;
  if (action.seat == seat) return action;
  if (action.verb == Verb::PickCacheCard && seat == Faction::Richese) return action;
  // To pass in a silent auction is to bid nothing, which is as secret as any other bid.
  if (step.window.site == Site::SilentBid && action.verb == Verb::Pass)
    return Action{.verb = Verb::SilentBid, .seat = action.seat};
  return overheard(game.table, action, seat);
}

std::vector<std::string_view> hidden_from(Faction seat, const Action& heard) {
  std::vector<std::string_view> hidden;
  if (heard.seat == seat || heard.seat == Faction::None) return hidden;
  for (const ActionField field : fields_of(heard.verb)) {
    if (is_missing(field, heard)) hidden.push_back(name_of(field));
  }
  return hidden;
}

}  // namespace truthsayer::engine
