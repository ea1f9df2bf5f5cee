// Changing Traitor cards and Face Dancers between battles, and the Ecaz panels about leaders.
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr int kFaceDancers = 3;

Leaders shown_dancers(const Table& table) {
  return table[Faction::Tleilaxu].traitors & table.shown_traitors;
}

// A revealed Face Dancer stays until the Tleilaxu renew it.
Leaders returnable(const Table& table, Faction seat) {
  return table[seat].traitors - shown_dancers(table);
}

void draw_traitors(Game& game, Faction seat, Power power, int count) {
  for (; count > 0; --count) draw_traitor(game, seat, power);
}

void schedule_shuffle(Game& game, Power power) {
  game.agenda.open({.site = Site::ShuffleTraitors, .subject = Faction::Tleilaxu, .power = power});
}

void shuffle_shown_in(Game& game, const Window&, const Action&) {
  shuffle_traitors_in(game.table, Faction::Tleilaxu, shown_dancers(game.table));
}

const SiteEntry kShuffleTraitors(Site::ShuffleTraitors, {.run = shuffle_shown_in});

template <Power panel, auto refuse>
void offer_panel(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = panel;
  offer_if_allowed<refuse>(game, window, offer, offers);
}

Refusal refuse_panel_at_rest(const Game& game, const Window& window, const Action& action,
                             Power panel) {
  if (const Refusal why = refuse_panel(game.table, action, panel)) return why;
  return at_rest(window) ? kAllowed : kNotAtRest;
}

// ---- Harkonnen Cunning and Secret Ally

Power harkonnen_panel(Faction seat) {
  return seat == Faction::Harkonnen ? Power::HarkonnenCunning : Power::HarkonnenSecretAlly;
}

Refusal refuse_drawing(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_panel(game.table, action, harkonnen_panel(action.seat)))
    return why;
  if (action.power == Power::HarkonnenSecretAlly && game.table.phase != Phase::Mentat)
    return "that panel is played in Mentat Pause";
  return at_rest(window) ? kAllowed : kNotAtRest;
}

void offer_drawing(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = harkonnen_panel(offer.fixed.seat);
  offer_if_allowed<refuse_drawing>(game, window, offer, offers);
}

void draw_and_return(Game& game, const Window&, const Action& action) {
  const TraitorZones& zones = game.table.traitors;
  const int count =
      lesser(action.power == Power::HarkonnenCunning ? 1 : 2, (zones.deck | zones.under).size());
  play_panel(game, action.seat, action.power);
  draw_traitors(game, action.seat, action.power, count);
  for (int card = 0; card < count; ++card)
    game.agenda.open({.site = Site::ReturnTraitor, .subject = action.seat, .power = action.power});
}

Refusal refuse_returning(const Game& game, const Window&, const Action& action) {
  if (!game.table[action.seat].traitors.contains(action.leader))
    return "you do not hold that Traitor card";
  return returnable(game.table, action.seat).contains(action.leader)
             ? kAllowed
             : "a revealed Face Dancer cannot be shuffled back";
}

void offer_returning(const Game& game, const Window&, Offer& offer, Offers& offers) {
  offer.leaders = returnable(game.table, offer.fixed.seat);
  if (!offer.leaders.empty()) offers.push_back(offer);
}

// Nobody sees which card goes back, so nobody knows any longer that a called one is still held.
void return_traitor(Game& game, const Window&, const Action& action) {
  game.table.shown_traitors -= returnable(game.table, action.seat);
  shuffle_traitors_in(game.table, action.seat, {action.leader});
}

Action must_return(const Game& game, const Window&, Faction seat) {
  return {
      .verb = Verb::ReturnTraitor, .seat = seat, .leader = returnable(game.table, seat).first()};
}

const VerbEntry kDrawTraitors(Verb::DrawTraitors, {refuse_drawing, offer_drawing, draw_and_return});
const VerbEntry kReturnTraitor(Verb::ReturnTraitor,
                               {refuse_returning, offer_returning, return_traitor});
const SiteEntry kReturnTraitorSite(Site::ReturnTraitor, {.must = must_return});

// ---- Face Dancers

void declare_swap(Game& game, const Window&, const Action& action) {
  attempt(game, action.seat, Power::TleilaxuCycle);
}

void resolve_swap(Game& game, const Window& window, const Action& action) {
  if (cancelled(game, Power::TleilaxuCycle)) return;
  return_traitor(game, window, action);
  draw_traitor(game, action.seat, Power::TleilaxuCycle);
}

const VerbEntry kSwapDancer(Verb::SwapDancer,
                            {refuse_returning, offer_returning, declare_swap, resolve_swap});

Refusal refuse_renewal(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_panel_at_rest(game, window, action, Power::TleilaxuCunning))
    return why;
  return shown_dancers(game.table).empty() ? "you have no revealed Face Dancer" : kAllowed;
}

// The old cards go in last, so that none of them can be drawn again.
void renew_by_cunning(Game& game, const Window&, const Action& action) {
  play_panel(game, action.seat, action.power);
  draw_traitors(game, action.seat, action.power, shown_dancers(game.table).size());
  schedule_shuffle(game, action.power);
}

const VerbEntry kRenewDancers(Verb::RenewDancers,
                              {refuse_renewal, offer_panel<Power::TleilaxuCunning, refuse_renewal>,
                               renew_by_cunning});

// ---- Ecaz Secret Ally and Cunning

Refusal refuse_asking(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_panel_at_rest(game, window, action, Power::EcazSecretAlly))
    return why;
  return targets_another(game.table, action) ? kAllowed : kNoSuchRival;
}

void offer_asking(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!at_rest(window) || !may_play(game.table, offer.fixed.seat, Power::EcazSecretAlly)) return;
  offer.fixed.power = Power::EcazSecretAlly;
  offer.targets = others(game.table, offer.fixed.seat);
  offers.push_back(offer);
}

void ask_about_traitors(Game& game, const Window&, const Action& action) {
  play_panel(game, action.seat, action.power);
  Table& table = game.table;
  const Leaders own = table[action.target].traitors.where([&](Leader leader) {
    const Faction holder = holder_of(table, leader);
    const bool by_service =
        table.reads(Reading::EcazAllyLeadersControlled) && holder != Faction::None;
    return (by_service ? holder : disc_of(leader).faction) == action.seat;
  });
  const bool yes = !own.empty() && action.target != Faction::Tleilaxu;  // Dancers do not count.
  const bool aloud = table.reads(Reading::EcazAllyAudiencePublic);
  for (const Faction hearer : aloud ? table.seated : Factions{action.seat})
    table.glimpses[hearer] = {.power = action.power, .about = action.target, .number = yes ? 1 : 0};
}

const VerbEntry kAskAboutTraitors(Verb::AskAboutTraitors,
                                  {refuse_asking, offer_asking, ask_about_traitors});

Refusal refuse_claim(const Game& game, const Window& window, const Action& action) {
  return refuse_panel_at_rest(game, window, action, Power::EcazCunning);
}

void claim_duke(Game& game, const Window&, const Action& action) {
  play_panel(game, action.seat, action.power);
  give_duke(game, action.seat, true);
}

const VerbEntry kClaimDuke(Verb::ClaimDuke,
                           {refuse_claim, offer_panel<Power::EcazCunning, refuse_claim>,
                            claim_duke});

}  // namespace
}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

void schedule_dancer_swap(Game& game) {
  if (game.table.seats(Faction::Tleilaxu))
    game.agenda.open({.site = Site::SwapDancer, .subject = Faction::Tleilaxu});
}

void schedule_dancer_renewal(Game& game) {
  if (market::shown_dancers(game.table).size() < market::kFaceDancers) return;
  market::schedule_shuffle(game, Power::TleilaxuCycle);
  market::draw_traitors(game, Faction::Tleilaxu, Power::TleilaxuCycle, market::kFaceDancers);
}

}  // namespace truthsayer::engine
