// Who may know each secret, and what each seat hears of a step.
#include "model/core/knowledge.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/secrets_rules.hpp"
#include "model/turn/sight.hpp"

namespace truthsayer::model {

namespace {

const Clause kOwnSecrets{"setup.secrets", Status::Printed, Source::BaseRules,
                         "What lies behind a shield is known to its owner alone, except that hand "
                         "sizes are public in Bidding."};
const Clause kPledgeSecret{"setup.secrets.pledge", Status::Composed, Source::StepOrder,
                           "A pledge is known to both allies."};
const Clause kPlanSecret{"setup.secrets.plan", Status::Composed, Source::BaseRules,
                         "A plan is public once it is revealed, and known to the Atreides before "
                         "that if they have exposed it."};
const Clause kAnswerSecret{"setup.secrets.disclosure", Status::Composed, Source::StepOrder,
                           "An answer to Prescience is known to both planners, to the Atreides who "
                           "asked for their ally, and to all at the reveal."};
const Clause kPredictionSecret{
    "setup.secrets.prediction", Status::Printed, Source::FactionSheet,
    "Only the Bene Gesserit know their prediction until the game is over."};
const Clause kLotSecret{"setup.secrets.lot", Status::Printed, Source::FactionSheet,
                        "A cache lot is sold face up, and a Black Market lot is known to Richese."};
const Clause kChoiceSecret{
    "setup.secrets.choice", Status::Composed, Source::StepOrder,
    "A seat sees the inspected cards, or the cache, while it must choose among them."};
const Clause kTokenSecret{
    "setup.secrets.tokens", Status::Printed, Source::FactionSheet,
    "Moritani knows its Terror tokens, and Richese its No-Fields and its cache."};

constexpr Verbs kWhollySecret{
    Verb::Predict,       Verb::KeepTraitor, Verb::ReturnTraitor, Verb::SwapDancer, Verb::KeepCard,
    Verb::GiveCard,      Verb::PlantCard,   Verb::GiveCacheCard, Verb::AcceptSwap, Verb::Technology,
    Verb::PickCacheCard, Verb::DialStorm,   Verb::SilentBid,     Verb::Pledge,     Verb::Gift,
    Verb::Plan,          Verb::DrawNexus,   Verb::LendNoField,   Verb::FixMix};
constexpr Verbs kSecretCard{Verb::Distrans, Verb::RicheseSpecial, Verb::BlackMarket,
                            Verb::ReturnCard, Verb::OfferSwap};
constexpr Verbs kSecretToken{Verb::Ship, Verb::Move, Verb::EnvoyMove};
constexpr Verbs kSecretTerror{Verb::PlaceTerror, Verb::AddTerror, Verb::RemoveTerror,
                              Verb::EnemyOfMyEnemy};
constexpr Set<Site> kOpenChances{Site::DrawSpice, Site::DrawAmbassador, Site::DealTech,
                                 Site::PickLeader};

void add_battle_facts(const Table& table, Faction owner, Knowing<Plain>& facts) {
  const Battle& battle = table.battle;
  if (owner == Faction::None ||
      (owner != battle.attacker.faction && owner != battle.defender.faction))
    return;
  const bool attacks = owner == battle.attacker.faction;
  const Faction opponent = attacks ? battle.defender.faction : battle.attacker.faction;
  facts.opposes = facts.faction == opponent;
  facts.ally_opposes = allied(table, facts.faction, opponent);
  facts.exposed = attacks ? battle.attacker.exposed : battle.defender.exposed;
  facts.revealed = battle.revealed;
}

}  // namespace

const Rule<Knowing> kKnowing{
    "may-know",
    {
        {kOwnSecrets,
         TS_WHEN((s.own && s.secret < Secret::Prediction) ||
                 (s.is(Secret::HandSize) && s.phase == Phase::Bidding)),
         TS_THEN(s.may_know = true)},
        {kPledgeSecret, TS_WHEN(s.is(Secret::Pledge) && s.allys), TS_THEN(s.may_know = true)},
        {kPlanSecret,
         TS_WHEN(s.is(Secret::Plan) &&
                 (s.revealed || (s.exposed && s.faction == Faction::Atreides))),
         TS_THEN(s.may_know = true)},
        {kAnswerSecret,
         TS_WHEN(s.is(Secret::Disclosure) &&
                 (s.revealed || s.opposes || (s.ally_opposes && s.faction == Faction::Atreides))),
         TS_THEN(s.may_know = true)},
        {kPredictionSecret,
         TS_WHEN(s.is(Secret::Prediction) && (s.game_over || s.faction == Faction::BeneGesserit)),
         TS_THEN(s.may_know = true)},
        {kLotSecret,
         TS_WHEN(s.is(Secret::Lot) &&
                 (s.lot_source == Power::RicheseCache ||
                  (s.lot_source == Power::RicheseBlackMarket && s.faction == Faction::Richese))),
         TS_THEN(s.may_know = true)},
        {kChoiceSecret,
         TS_WHEN((s.is(Secret::Inspected) && s.choosing_inspected) ||
                 (s.is(Secret::Cache) && s.picking_from_cache)),
         TS_THEN(s.may_know = true)},
        {kTokenSecret,
         TS_WHEN((s.is(Secret::TerrorFaces) && s.faction == Faction::Moritani) ||
                 ((s.is(Secret::NoFieldTokens) || s.is(Secret::Cache)) &&
                  s.faction == Faction::Richese)),
         TS_THEN(s.may_know = true)},
    }};

const Rule<Sight> kSight{
    "sight",
    {
        {kOwnSecrets, TS_WHEN(true),
         TS_THEN(s.seen_pieces = s.pieces; s.seen_face = pick(s.may_know, s.face, kUnseen))},
    }};

bool Onlooker::knows(Secret secret, Faction owner) const {
  const bool awaited = window.waiting.contains(seat);
  Knowing<Plain> facts{.secret = secret,
                       .faction = seat,
                       .phase = table.phase,
                       .own = seat == owner && seat != Faction::None,
                       .allys = allied(table, seat, owner),
                       .game_over = !table.winners.empty(),
                       .lot_source = table.auction.source,
                       .choosing_inspected = awaited && (window.site == Site::KeepCard ||
                                                         window.site == Site::ReturnCard),
                       .picking_from_cache = awaited && window.site == Site::PickCacheCard};
  add_battle_facts(table, owner, facts);
  return watched(kKnowing, kKnowing(facts, table.setup.rulings, fired), /*enacted=*/false).may_know;
}

std::optional<Action> Onlooker::hears(const Step& step) const {
  Action heard = step.action;
  if (kind_of(step.window.site) == SiteKind::Chance) {
    if (kOpenChances.contains(step.window.site) || step.window.power == Power::EcazAdvanced)
      return heard;
    return std::nullopt;
  }
  if (seat == heard.seat || (heard.verb == Verb::OfferSwap && allied(table, seat, heard.seat)))
    return heard;
  // Richese has to put that very card up for sale.
  if (heard.verb == Verb::PickCacheCard && seat == Faction::Richese) return heard;
  // An empty hand is held out like a full one.
  if (heard.verb == Verb::Pass && step.window.site == Site::SilentBid) heard.verb = Verb::SilentBid;
  if (kWhollySecret.contains(heard.verb)) return Action{.verb = heard.verb, .seat = heard.seat};
  if (heard.verb == Verb::Disclose)
    return Action{.verb = heard.verb, .seat = heard.seat, .option = heard.option};
  heard.aid = 0;  // It would tell of a pledge.
  if (kSecretCard.contains(heard.verb)) heard.card = Card::None;
  if (kSecretToken.contains(heard.verb)) heard.token = NoField::None;
  if (kSecretTerror.contains(heard.verb)) heard.terror = Terror::None;
  return heard;
}

bool may_know(const State& state, const Window& window, Faction seat, Secret secret,
              Faction owner) {
  return Onlooker{state.table(), window, seat}.knows(secret, owner);
}

std::optional<Action> may_hear(const State& state, const Step& step, Faction seat) {
  return Onlooker{state.table(), step.window, seat}.hears(step);
}

}  // namespace truthsayer::model
