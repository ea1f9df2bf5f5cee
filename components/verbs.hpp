// Everything that a seat can ask for. docs/steps.md explains the fields.
#pragma once

#include "components/containers.hpp"
#include "components/sites.hpp"

namespace truthsayer {

enum class Timing : std::uint8_t {
  Now,       // Takes effect in its own step.
  Declared,  // Takes effect in a later `resolve` step, after any responses.
};

// What an action does to the window that it answers.
enum class Sequel : std::uint8_t {
  Stays,   // The window still waits for the same seats.
  Ends,    // It no longer waits for this seat.
  Closes,  // It waits for nobody.
};

// Each row: enumerator, id, site (`None` for a free action), timing, sequel, and how a game record
// tells it. The phrase names every field that the verb may carry; brackets drop out when empty.
#define TS_VERBS(X) \
  X(Pass, "pass", None, Now, Ends, "passes") \
  X(Chance, "chance", None, Now, Closes, "") \
  X(Proceed, "proceed", None, Now, Closes, "") \
  X(Cancel, "cancel", Karama, Declared, Closes, "cancels it with {karama}") \
  X(Betray, "betray", Betrayal, Now, Closes, "plays {power}") \
  X(KullWahad, "kull-wahad", KullWahad, Declared, Ends, \
    "answers with {card} as Kull Wahad[ by {power}]") \
  X(Answer, "answer", Answer, Now, Ends, "answers {option}") \
  X(Lose, "lose", Losses, Now, Ends, "loses {troops}") \
  X(DiscardDown, "discard-down", DiscardDown, Now, Ends, "discards {card}") \
  X(ReturnTraitor, "return-traitor", ReturnTraitor, Now, Ends, \
    "shuffles back the Traitor card of {leader}") \
  X(Predict, "predict", Predict, Now, Ends, "predicts that {target} wins on turn {turn}") \
  X(KeepTraitor, "keep-traitor", KeepTraitor, Now, Ends, "keeps {leader} as a traitor") \
  X(Deploy, "deploy", Deploy, Now, Stays, "places {troops} in {place}") \
  X(KeepCard, "keep-card", KeepCard, Now, Ends, "keeps {card}") \
  X(Bribe, "bribe", None, Now, Stays, "pays {target} {amount} spice") \
  X(Pledge, "pledge", None, Now, Stays, "lets its ally spend {amount} spice") \
  X(Gift, "gift", None, Declared, Stays, "gives its ally {amount} spice") \
  X(Truthtrance, "truthtrance", None, Declared, Stays, \
    "plays {card} and asks {target}: {option}[ {weapon}][ {leader}][ {amount}][ {dial}][ " \
    "{territory}]") \
  X(Ghola, "ghola", None, Now, Stays, "plays {card} to revive[ {troops}][ {leader}][ {power}]") \
  X(Amal, "amal", None, Now, Stays, "plays {card}") \
  X(Distrans, "distrans", None, Now, Stays, "plays Distrans to hand {target} {card}") \
  X(Sapho, "sapho", None, Now, Stays, "plays {card} to be {option}") \
  X(Nullentropy, "nullentropy", None, Now, Stays, "plays Nullentropy Box to take {card}") \
  X(Semuta, "semuta", None, Now, Stays, "plays Semuta Drug to take {card}") \
  X(GiveCacheCard, "give-cache-card", None, Declared, Stays, "gives its ally {card}") \
  X(RicheseSpecial, "richese-special", None, Declared, Stays, \
    "spends {karama} to take {card} from the cache") \
  X(ChoamSpecial, "choam-special", None, Declared, Stays, "spends {karama} to sell {cards}") \
  X(SellCards, "sell-cards", None, Declared, Stays, "sells {cards}") \
  X(OfferSwap, "offer-swap", None, Declared, Stays, "offers its ally {card} in a swap") \
  X(AcceptSwap, "accept-swap", SwapReply, Now, Ends, "swaps {card} for it") \
  X(QuestionByTupile, "question-by-tupile", None, Now, Stays, \
    "makes {target} disclose its spice and its {option} count") \
  X(DrawTraitors, "draw-traitors", None, Now, Stays, "plays {power}") \
  X(RenewDancers, "renew-dancers", None, Now, Stays, "plays {power}") \
  X(ChoamBetrayal, "choam-betrayal", None, Now, Stays, "plays {power}") \
  X(AskAboutTraitors, "ask-about-traitors", None, Now, Stays, "plays {power} on {target}") \
  X(ClaimDuke, "claim-duke", None, Now, Stays, "plays {power}") \
  X(Forestall, "forestall", None, Now, Stays, "plays {power} in advance") \
  X(MoveHms, "move-hms", MoveHms, Declared, Ends, \
    "moves the Hidden Mobile Stronghold along {route}") \
  X(DialStorm, "dial-storm", DialStorm, Now, Ends, "dials {amount} for the storm") \
  X(WeatherControl, "weather-control", StormCards, Now, Stays, \
    "plays {card} for a storm of {amount}") \
  X(FamilyAtomics, "family-atomics", StormCards, Now, Stays, "plays {card}") \
  X(JubbaCloak, "jubba-cloak", StormCards, Declared, Stays, \
    "discards {card} as Jubba Cloak over {territory}[ by {power}]") \
  X(PointHms, "point-hms", PointHms, Now, Ends, "points the Hidden Mobile Stronghold at {place}") \
  X(Thumper, "thumper", None, Now, Stays, "plays {card}") \
  X(CallWorm, "call-worm", None, Declared, Stays, "spends {karama} to call a worm in {territory}") \
  X(Harvester, "harvester", Harvest, Now, Stays, "plays {card}") \
  X(PlaceWorm, "place-worm", PlaceWorm, Declared, Ends, "places the worm in {territory}") \
  X(ShieldAlly, "shield-ally", Worm, Declared, Stays, "shields its ally from the worm") \
  X(SurviveWorm, "survive-worm", Worm, Now, Stays, "plays {power} to survive the worm") \
  X(SummonRiders, "summon-riders", Worm, Declared, Stays, \
    "plays {power} to ride from {territory}") \
  X(GroundRiders, "ground-riders", Worm, Now, Stays, "plays {power} to stop all rides") \
  X(OfferAlliance, "offer-alliance", Alliances, Now, Stays, "offers {target} an alliance") \
  X(BreakAlliance, "break-alliance", Alliances, Now, Stays, "leaves its alliance") \
  X(Ride, "ride", Ride, Now, Ends, "rides with {troops} to {place}") \
  X(DrawNexus, "draw-nexus", NexusDraw, Now, Ends, \
    "draws a Nexus card on turn {turn} ({option})[, discarding {nexus}]") \
  X(ClaimCharity, "claim-charity", Charity, Declared, Ends, "claims charity") \
  X(BlackMarket, "black-market", BlackMarket, Declared, Ends, \
    "offers {card} on the Black Market by {option}") \
  X(AnnounceCache, "announce-cache", AnnounceCache, Declared, Ends, \
    "announces that its cache card is sold {option}") \
  X(PickCacheCard, "pick-cache-card", PickCacheCard, Now, Ends, "picks {card} from the cache") \
  X(OfferCache, "offer-cache", OfferCache, Now, Ends, "offers {card} by {option}") \
  X(ReturnCard, "return-card", ReturnCard, Now, Ends, "puts {card} on the {option} of the deck") \
  X(Technology, "technology", Technology, Declared, Ends, "swaps {card} for the card on auction") \
  X(Bid, "bid", Bid, Now, Ends, "bids {amount}[, {aid} from its ally]") \
  X(BuyWithKarama, "buy-with-karama", Bid, Declared, Closes, "spends {karama} to take the card") \
  X(SilentBid, "silent-bid", SilentBid, Now, Ends, \
    "secretly bids {amount}[, {aid} from its ally]") \
  X(PayWithKarama, "pay-with-karama", Payment, Declared, Ends, "pays with {card}") \
  X(BuyFree, "buy-free", Payment, Now, Ends, "plays {power} and pays nothing") \
  X(TakeUnsold, "take-unsold", Unsold, Now, Ends, "takes the unsold card") \
  X(ReplacePurchase, "replace-purchase", AfterPurchase, Declared, Ends, \
    "replaces the card it bought by {power}") \
  X(AwardBonus, "award-bonus", BonusCard, Now, Ends, "gives the extra card to {target}") \
  X(HarkonnenSpecial, "harkonnen-special", None, Declared, Stays, \
    "spends {karama} to take {amount} cards from {target}") \
  X(GiveCard, "give-card", GiveCard, Now, Ends, "gives back {card}") \
  X(PaidDiscard, "paid-discard", None, Now, Stays, "pays to discard {card}") \
  X(Recruits, "recruits", None, Now, Stays, "plays {card}") \
  X(LaLaLa, "la-la-la", None, Declared, Stays, \
    "discards {card} as La La La against {target}[ by {power}]") \
  X(StopRevival, "stop-revival", None, Declared, Stays, \
    "spends {karama} to stop the revival of {target}") \
  X(RaiseFreeRevival, "raise-free-revival", None, Declared, Stays, \
    "raises its ally's free revival") \
  X(RaiseLimit, "raise-limit", None, Declared, Stays, "raises the revival limit of {target}") \
  X(QuoteLeader, "quote-leader", None, Now, Stays, \
    "offers[ {leader}][ {power}] back for {amount} spice") \
  X(EmperorSpecial, "emperor-special", None, Declared, Stays, \
    "spends {karama} to revive[ {troops}][ {leader}]") \
  X(ReviveForces, "revive-forces", Revive, Declared, Stays, \
    "revives {troops}[, {amount} of the elite free]") \
  X(ReviveLeader, "revive-leader", Revive, Declared, Stays, "revives[ {leader}][ by {power}]") \
  X(ReviveAlly, "revive-ally", Revive, Declared, Stays, "pays to revive {troops} for its ally") \
  X(ReviveByNexus, "revive-by-nexus", Revive, Declared, Stays, \
    "plays {power}[ to revive {troops}][ and {leader}]") \
  X(PlaceRevived, "place-revived", PlaceRevived, Now, Ends, "sends {troops} to {place}") \
  X(PlaceAmbassador, "place-ambassador", PlaceAmbassador, Declared, Stays, \
    "places the {ambassador} Ambassador in {territory}") \
  X(FlipAdvisors, "flip-advisors", None, Declared, Stays, \
    "turns its advisors in {territory} into fighters") \
  X(RouseAdvisors, "rouse-advisors", None, Declared, Stays, "plays {power} in {territories}") \
  X(RecallAlly, "recall-ally", None, Declared, Stays, "plays {power} in {territory}") \
  X(RevealNoField, "reveal-no-field", None, Now, Stays, "reveals its No-Field") \
  X(Baliset, "baliset", None, Declared, Stays, \
    "discards {card} as Baliset to keep {target} out of {territory}[ by {power}]") \
  X(ChangeTiming, "change-timing", GuildTiming, Declared, Ends, "chooses its own moment") \
  X(TakeTurn, "take-turn", GuildTurn, Now, Ends, "takes its turn now") \
  X(OfferPassage, "offer-passage", None, Now, Stays, "offers {target} passage at {option}") \
  X(LendNoField, "lend-no-field", None, Now, Stays, "lends its ally {token}") \
  X(Sponsor, "sponsor", None, Declared, Stays, "spends {karama} on the shipment of {target}") \
  X(Ship, "ship", Ship, Declared, Stays, \
    "ships[ {troops}][ {token}][ and reveals {shown_token}] to {place}[ with {karama}][ by " \
    "{power}][, {aid} from its ally]") \
  X(StopShipment, "stop-shipment", StopShipment, Declared, Ends, \
    "spends {karama} to stop the shipment") \
  X(Move, "move", Move, Declared, Stays, "moves[ {troops}][ {token}] to {place}[ {option}]") \
  X(Hajr, "hajr", Move, Now, Stays, "plays {card}") \
  X(Ornithopter, "ornithopter", Move, Now, Stays, "plays {card} for {amount} groups") \
  X(Kulon, "kulon", Move, Declared, Stays, "discards {card} as Kulon[ by {power}]") \
  X(IxianSpecial, "ixian-special", None, Declared, Stays, \
    "spends {karama} to move the Hidden Mobile Stronghold along {route}") \
  X(ShipAgain, "ship-again", SecondShipment, Declared, Ends, "plays {power}") \
  X(Yield, "yield", Intrusion, Declared, Ends, "turns its fighters into advisors") \
  X(Accompany, "accompany", Accompany, Declared, Ends, "sends {amount} along to {place}") \
  X(TriggerAmbassador, "trigger-ambassador", Ambassador, Now, Ends, \
    "triggers the Ambassador for {target}") \
  X(CopyAmbassador, "copy-ambassador", AmbassadorEffect, Now, Ends, \
    "copies the {ambassador} Ambassador") \
  X(EnvoySell, "envoy-sell", AmbassadorEffect, Now, Ends, "sells {cards}") \
  X(EnvoyMove, "envoy-move", AmbassadorEffect, Now, Ends, "moves[ {troops}][ {token}] to {place}") \
  X(EnvoyLand, "envoy-land", AmbassadorEffect, Now, Ends, "lands {troops} in {place}") \
  X(EnvoyTrade, "envoy-trade", AmbassadorEffect, Now, Ends, "discards {card} to draw another") \
  X(EnvoyBuy, "envoy-buy", AmbassadorEffect, Now, Ends, "buys a card") \
  X(EnvoyRevive, "envoy-revive", AmbassadorEffect, Now, Ends, "revives[ {troops}][ {leader}]") \
  X(EnvoyDuke, "envoy-duke", AmbassadorEffect, Now, Ends, "takes Duke Vidal") \
  X(EnvoyAlliance, "envoy-alliance", AmbassadorEffect, Now, Ends, \
    "offers the entrant an alliance[ ({option})]") \
  X(AcceptAlliance, "accept-alliance", AllianceOffer, Now, Ends, "accepts the alliance") \
  X(RevealTerror, "reveal-terror", Terror, Now, Ends, "reveals {terror}") \
  X(EnemyOfMyEnemy, "enemy-of-my-enemy", Terror, Declared, Ends, \
    "offers an alliance instead of {terror}") \
  X(Rob, "rob", TerrorEffect, Now, Ends, "chooses to {option}") \
  X(PlantCard, "plant-card", TerrorEffect, Now, Ends, "hands over {card}") \
  X(SneakAttack, "sneak-attack", TerrorEffect, Now, Ends, "lands {troops} in {place}") \
  X(ChooseBattle, "choose-battle", ChooseBattle, Now, Ends, "attacks {target} in {place}") \
  X(ChooseLead, "choose-lead", ChooseLead, Now, Ends, "makes {target} lead") \
  X(IxianCunning, "ixian-cunning", None, Now, Stays, "plays {power}") \
  X(EmperorCunning, "emperor-cunning", None, Declared, Stays, "plays {power}") \
  X(DemoteSardaukar, "demote-sardaukar", None, Now, Stays, "plays {power}") \
  X(ResidualPoison, "residual-poison", None, Now, Stays, "plays {card}") \
  X(ExposePlan, "expose-plan", None, Declared, Stays, \
    "spends {karama} to see the plan of {target}") \
  X(Voice, "voice", Voice, Declared, Ends, "uses {power}: play {option}[ {card}]") \
  X(Forbid, "forbid", Voice, Declared, Ends, "uses {power}: do not play {option}[ {card}]") \
  X(Foresee, "foresee", Prescience, Declared, Ends, "uses {power} to ask for the {option}") \
  X(ForeseeAgain, "foresee-again", None, Declared, Stays, "plays {power} to ask for the {option}") \
  X(Disclose, "disclose", Disclose, Now, Ends, \
    "discloses its {option}:[ {leader}][ {card}][ {dial}]") \
  X(Plan, "plan", Plan, Now, Ends, \
    "plans dial {dial}[ with {support} spice][, {aid} from its ally][, {leader}][, {card}][, " \
    "{power}][, weapon {weapon}][, defense {defense}]") \
  X(FixMix, "fix-mix", FixMix, Now, Ends, "stakes {troops} on its dial") \
  X(CallTraitor, "call-traitor", Traitor, Declared, Ends, "calls {leader} as a traitor") \
  X(Bite, "bite", Weapons, Now, Stays, "uses the Poison Tooth") \
  X(PortableSnooper, "portable-snooper", Weapons, Now, Stays, "plays {card}") \
  X(StoneBurner, "stone-burner", Weapons, Now, Stays, "sets the Stone Burner to {option}") \
  X(EcazSpecial, "ecaz-special", None, Declared, Stays, \
    "spends {karama} for the leaders' difference") \
  X(PayAuditor, "pay-auditor", PayAuditor, Now, Ends, "pays the Auditor off") \
  X(Dictate, "dictate", Dictate, Declared, Ends, \
    "spends {karama} to make the winner discard[ {cards}]") \
  X(DiscardPlayed, "discard-played", KeepCards, Now, Ends, "discards {cards}") \
  X(Salvage, "salvage", Salvage, Declared, Ends, "keeps {card} by {power}") \
  X(Execute, "execute", Captive, Now, Ends, "kills the captive") \
  X(TakeTech, "take-tech", TakeTech, Now, Ends, "takes {tech}") \
  X(Substitute, "substitute", Substitute, Declared, Ends, "gives {troops} for as many Cyborgs") \
  X(Reinforce, "reinforce", Reinforce, Now, Ends, "sends {troops} to {place}") \
  X(Inspect, "inspect", Inspect, Now, Ends, "plays {power}") \
  X(Assassinate, "assassinate", Assassinate, Now, Ends, "shows the Traitor card of {leader}") \
  X(RevealDancer, "reveal-dancer", FaceDancer, Declared, Ends, \
    "reveals {leader} as a Face Dancer") \
  X(ReplaceForces, "replace-forces", ReplaceForces, Now, Stays, "puts {troops} in {place}") \
  X(SellWorthless, "sell-worthless", None, Now, Stays, "plays {power} to sell {card}") \
  X(AgreeSplit, "agree-split", None, Now, Stays, \
    "agrees that Ecaz takes {amount} spice in {place}") \
  X(ShareIncome, "share-income", ShareIncome, Now, Ends, "gives its ally {amount} spice") \
  X(AddTerror, "add-terror", Grumman, Now, Ends, "adds {terror} to {territory}[ by {power}]") \
  X(RemoveTerror, "remove-terror", Grumman, Now, Ends, "removes {terror}") \
  X(PayExtortion, "pay-extortion", Extortion, Now, Ends, "pays Moritani off") \
  X(TripToGamont, "trip-to-gamont", None, Declared, Stays, \
    "discards {card} as Trip to Gamont against {target}: {troops}[ by {power}]") \
  X(SwapDancer, "swap-dancer", SwapDancer, Declared, Ends, "replaces the Face Dancer {leader}") \
  X(PlaceTerror, "place-terror", PlaceTerror, Declared, Ends, \
    "puts {terror} in {territory}[ by {power}]") \
  X(ReturnTerror, "return-terror", None, Now, Stays, \
    "plays {power} on the token[ labelled {amount}] in {territory}") \
  X(SetInflation, "set-inflation", Inflation, Declared, Ends, "sets Inflation to {option}")
TS_IDS(Verb, TS_VERBS)
using Verbs = Set<Verb>;

struct VerbInfo {
  Site site;
  Timing timing;
  Sequel sequel;
  std::string_view phrase;
};

extern const std::array<VerbInfo, kCount<Verb> + 1> kVerbInfo;
extern const Per<Site, Verbs> kVerbsAt;

inline const VerbInfo& info_of(Verb verb) { return kVerbInfo[index_of(verb)]; }

// The verbs, other than `pass`, that a seat can use at a site, free actions included.
inline const Verbs& verbs_at(Site site) { return kVerbsAt[site]; }

constexpr bool is_generic(Verb verb) { return verb <= Verb::Proceed; }
inline bool is_free(Verb verb) { return !is_generic(verb) && info_of(verb).site == Site::None; }

}  // namespace truthsayer
