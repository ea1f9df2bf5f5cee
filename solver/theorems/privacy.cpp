// Scenes with secrets, for the two-run query.
#include <fmt/core.h>

#include "model/ledger/transfers.hpp"
#include "model/nexus/lifecycle_rules.hpp"
#include "model/turn/attempts_rules.hpp"
#include "model/turn/secrets_rules.hpp"
#include "model/turn/sight.hpp"
#include "solver/theorems/catalogue.hpp"
#include "solver/theorems/two_runs.hpp"

namespace truthsayer::solver::proofs {
namespace {

using model::kKnowing;
using model::kSight;
using model::Secret;

constexpr int kOtherSeats = static_cast<int>(kMostSeats) - 1;
constexpr int kMostDraws = 3;  // Its own card, the same from a rebuilt deck, and another.

// Any seat but the owner, at any moment and in any relation to the owner. A secret of the table
// belongs to `keeper`.
Formula outsider_may_know(Argument& a, Secret secret, Faction keeper = Faction::None) {
  const auto viewer = a.any(kKnowing, "viewer");
  a.assume(viewer.secret == secret && !viewer.own && viewer.faction != keeper);
  return viewer.may_know;
}

void claim_owner_sees(Argument& a, Secret secret, Faction keeper = Faction::None) {
  const auto owner = a.any(kKnowing, "owner");
  const Term face = a.number("owner.face", 0, model::kMostFaces - 1);
  const auto sight =
      a.run(kSight, "owner.sight", {.may_know = owner.may_know, .pieces = 1, .face = face});
  a.claim("The owner does see it.",
          owner.secret == secret && (keeper == Faction::None ? owner.own : owner.faction == keeper),
          sight.seen_face == face);
}

// Whether another seat's log tells two of these actions apart.
std::optional<std::string> told_apart(const Window& window, const std::vector<Action>& actions) {
  const model::State state;
  for (const Faction listener : Factions::all().without(actions.front().seat)) {
    const auto heard = model::may_hear(state, {window, actions.front()}, listener);
    for (const Action& action : actions) {
      if (model::may_hear(state, {window, action}, listener) != heard)
        return fmt::format("{} hears a secret of {}", id_of(listener), id_of(action.verb));
    }
  }
  return std::nullopt;
}

// The action with each value in one secret field.
template <Id E>
std::vector<Action> variants_of(Action action, E Action::*field) {
  std::vector<Action> actions;
  for (const E value : Set<E>::all()) {
    action.*field = value;
    actions.push_back(action);
  }
  return actions;
}

template <Id E>
void check_log(Argument& a, Site site, const Action& action, E Action::*field,
               std::string_view secret) {
  a.enumerated(fmt::format("No other seat's log of {} at {} shows {}.", id_of(action.verb),
                           id_of(site), secret),
               [=] { return told_apart({.site = site}, variants_of(action, field)); });
}

template <Id E>
Playing one_face_down_zone(Argument& a, const std::string& run, Formula may_know, int most_pieces) {
  const Term face = a.one_of(run + ".face", Set<E>::all());
  const Term pieces = a.number("pieces", 1, most_pieces);
  const auto sight = a.run(kSight, run, {.may_know = may_know, .pieces = pieces, .face = face});
  return {{face}, {{"seen_face", sight.seen_face}, {"seen_pieces", sight.seen_pieces}}};
}

Playing nexus_zones(Argument& a, const std::string& run) {
  const Formula hand_known = outsider_may_know(a, Secret::NexusCard);
  Playing playing = one_face_down_zone<Faction>(a, run, hand_known, 1);
  Of<model::Knowing> of_decks = a.any(kKnowing, "viewer");
  of_decks.secret = Secret::Decks;
  const Term top = a.one_of(run + ".top_of_pile", Factions::all());
  const auto pile = a.run(kSight, run + ".pile",
                          {.may_know = a.run(kKnowing, "decks", of_decks).may_know,
                           .pieces = a.number("cards_in_pile", 0, model::kNexusCards),
                           .face = top});
  playing.secrets.push_back(top);
  playing.observed.push_back({"pile_face", pile.seen_face});
  playing.observed.push_back({"pile_count", pile.seen_pieces});
  return playing;
}

void nexus_view(Argument& a) {
  claim_private(a, nexus_zones, "privacy.nexus-view", "setup.secrets");
  claim_owner_sees(a, Secret::NexusCard);
}

// One seat's request for a card, part of the way through.
struct Drawing {
  Term discard;
  Term held;
  Term deck;
  Term card;
  Term policy;
  Term draws = 0;
  Formula goes_on = true;
};

Drawing after_next_draw(Argument& a, const std::string& name, const Drawing& now) {
  const auto back = a.run(model::kNexusReturn, name + ".return",
                          {.cards_held = now.held, .discard = now.discard});
  const auto deal =
      a.run(model::kNexusDeal, name + ".deal",
            {.cards_held = back.cards_after, .deck = now.deck, .discard = back.discard_after});
  const Term card = a.one_of(name + ".card", Factions::all());
  a.assume(now.held == 0 || deal.recycles || card != now.card);  // That one lies in the discards.
  const auto redraw =
      a.run(model::kRedraw, name,
            {.faction = a.one_of("drawer", Factions::all()), .card = card, .policy = now.policy});
  return {pick(now.goes_on, deal.discard_after, now.discard),
          pick(now.goes_on, deal.cards_after, now.held),
          pick(now.goes_on, deal.deck_after, now.deck),
          pick(now.goes_on, card, now.card),
          redraw.policy_after,
          now.draws + one_if(now.goes_on),
          now.goes_on && redraw.redraws};
}

Drawing any_whole_draw(Argument& a, const std::string& run) {
  Drawing drawing{.discard = a.number("discards_before", 0, model::kNexusCards),
                  .held = a.number("held_before", 0, 1)};
  drawing.deck = model::kNexusCards - drawing.discard - drawing.held -
                 a.number("other_holders", 0, kOtherSeats);
  a.assume(drawing.deck >= 0);
  drawing.card = a.one_of(run + ".old_card", Factions::all());
  drawing.policy = a.one_of(run + ".policy", model::kRedrawPolicies);
  for (int draw = 1; draw <= kMostDraws; ++draw)
    drawing = after_next_draw(a, fmt::format("{}.draw{}", run, draw), drawing);
  return drawing;
}

Playing whole_draw(Argument& a, const std::string& run) {
  const Drawing end = any_whole_draw(a, run);
  const auto count_of = [&](const std::string& pile, Term cards) {
    return a.run(kSight, run + "." + pile, {.pieces = cards}).seen_pieces;
  };
  const auto hand = a.run(
      kSight, run + ".hand",
      {.may_know = outsider_may_know(a, Secret::NexusCard), .pieces = end.held, .face = end.card});
  return {{end.card, a.one_of(run + ".policy", model::kRedrawPolicies),
           a.one_of(run + ".old_card", Factions::all()), end.draws},
          {{"deck_count", count_of("deck", end.deck)},
           {"discard_count", count_of("discard", end.discard)},
           {"hand_count", hand.seen_pieces},
           {"seen_face", hand.seen_face}},
          Quantity{"own_faction_redraws", end.draws - 1}};
}

void nexus_draw(Argument& a) {
  claim_private(a, whole_draw, "privacy.nexus-draw", "nexus.draw.redraw");
  const Drawing end = any_whole_draw(a, "first");
  a.claim("Three draws settle every policy, and leave the seat one card.",
          !end.goes_on && end.held == 1);
  const Action request{.verb = Verb::DrawNexus, .seat = Faction::Atreides};
  check_log(a, Site::NexusDraw, request, &Action::option, "the redraw policy");
  check_log(a, Site::NexusDraw, request, &Action::nexus, "the old card");
  check_log(a, Site::DrawNexus, {.verb = Verb::Chance}, &Action::nexus, "the new card");
}

Playing betrayal_window(Argument& a, const std::string& run) {
  Playing playing;
  Term holders = 0;
  for (int seat = 1; seat <= kOtherSeats; ++seat) {
    const std::string name = fmt::format("seat{}", seat);
    const Formula holds = a.truth(name + ".holds");
    const Term card =
        pick(holds, a.one_of(fmt::format("{}.{}.card", run, name), Factions::all()), Faction::None);
    const Term awaited = one_if(
        a.run(model::kBetrayalWaiting, fmt::format("{}.{}", run, name), {.card = card}).awaited);
    playing.secrets.push_back(card);
    playing.observed.push_back({"wait_for_" + name, awaited});
    holders += awaited;
  }
  Of<model::Answering> attempt = a.any(model::kAnswerWindows, "attempt");
  attempt.other_holders = holders;
  const auto windows = a.run(model::kAnswerWindows, run, attempt);
  playing.observed.push_back({"betrayal_window", one_if(windows.betrayal_window)});
  playing.observed.push_back({"karama_window", one_if(windows.karama_window)});
  return playing;
}

void betrayal_pause(Argument& a) {
  claim_private(a, betrayal_window, "privacy.betrayal-pause", "nexus.priority.acknowledgement");
  const auto seat = a.any(model::kBetrayalWaiting, "holder");
  a.claim("Every other holder is asked, so the one with the right card is.",
          !seat.attempts && seat.card != Faction::None, seat.awaited);
}

Playing terror_tokens(Argument& a, const std::string& run) {
  return one_face_down_zone<Terror>(
      a, run, outsider_may_know(a, Secret::TerrorFaces, Faction::Moritani), Terrors::all().size());
}

void terror_faces(Argument& a) {
  claim_private(a, terror_tokens, "privacy.terror-faces", "setup.secrets.tokens");
  claim_owner_sees(a, Secret::TerrorFaces, Faction::Moritani);
  for (const Verb verb :
       {Verb::PlaceTerror, Verb::AddTerror, Verb::RemoveTerror, Verb::EnemyOfMyEnemy})
    check_log(a, info_of(verb).site, {.verb = verb, .seat = Faction::Moritani}, &Action::terror,
              "the face");
  check_log(a, Site::LabelTerror, {.verb = Verb::Chance}, &Action::terror, "the face");
}

Playing no_field_tokens(Argument& a, const std::string& run) {
  return one_face_down_zone<NoField>(a, run,
                                     outsider_may_know(a, Secret::NoFieldTokens, Faction::Richese),
                                     NoFields::all().size());
}

void no_fields(Argument& a) {
  claim_private(a, no_field_tokens, "privacy.no-fields", "setup.secrets.tokens");
  claim_owner_sees(a, Secret::NoFieldTokens, Faction::Richese);
  for (const Verb verb : {Verb::Ship, Verb::Move})
    check_log(a, info_of(verb).site, {.verb = verb, .seat = Faction::Richese}, &Action::token,
              "the number");
}

constexpr std::string_view kAnyViewer =
    "Every pair of faces; every viewer, phase and relation to the owner; one moment of a game.";

}  // namespace

std::vector<Theorem> privacy_theorems() {
  return {
      {"privacy.nexus-view",
       "No seat's view depends on which Nexus card another holds, or on those in the piles.",
       kAnyViewer, nexus_view},
      {"privacy.nexus-draw",
       "A draw tells other seats nothing of the cards or the redraw policy, except how often the "
       "seat redrew its own faction's card.",
       "One whole request, from every split of the twelve cards; all three policies.", nexus_draw},
      {"privacy.betrayal-pause",
       "Whether a Betrayal window opens, and whom it waits for, does not depend on which Nexus "
       "cards "
       "are held.",
       "Up to five other seats, each with any card or none; every attempt.", betrayal_pause},
      {"privacy.terror-faces",
       "Nobody but Moritani sees the face of a Terror token that is face down.", kAnyViewer,
       terror_faces},
      {"privacy.no-fields", "Nobody but Richese sees the number of a No-Field that is face down.",
       kAnyViewer, no_fields},
  };
}

}  // namespace truthsayer::solver::proofs
