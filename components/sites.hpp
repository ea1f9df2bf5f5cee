// The points at which a game can stand. docs/steps.md gives their order.
#pragma once

#include "components/set.hpp"

namespace truthsayer {

enum class SiteKind : std::uint8_t {
  Decision,   // Waits for one or more seats.
  Open,       // The same, and any seat may also take a free action.
  Chance,     // Waits for a card, token or number.
  Procedure,  // Nobody has a choice.
};

// Each row: enumerator, id, kind, and how a game record tells a step that no seat takes.
#define TS_SITES(X) \
  X(BeginPhase, "begin-phase", Procedure, "The phase begins") \
  X(Opening, "opening", Open, "") \
  X(Closing, "closing", Open, "") \
  X(EndPhase, "end-phase", Procedure, "The phase ends") \
  X(Resolve, "resolve", Procedure, "") \
  X(Karama, "karama", Decision, "") \
  X(Betrayal, "betrayal", Decision, "") \
  X(KullWahad, "kull-wahad", Decision, "") \
  X(SpendKarama, "spend-karama", Procedure, "") \
  X(Answer, "answer", Decision, "") \
  X(Losses, "losses", Decision, "") \
  X(DiscardDown, "discard-down", Decision, "") \
  X(ReturnTraitor, "return-traitor", Decision, "") \
  X(ShuffleTraitors, "shuffle-traitors", Procedure, "The Traitor deck is shuffled") \
  X(DrawTreachery, "draw-treachery", Chance, "{seat} is dealt {card}") \
  X(DealInspected, "deal-inspected", Chance, "{card} is dealt from the cards that the Ixians saw") \
  X(DrawTraitor, "draw-traitor", Chance, "{seat} draws the Traitor card of {leader}") \
  X(DrawSpice, "draw-spice", Chance, "The Spice deck shows {spice_card}") \
  X(PeekSpice, "peek-spice", Chance, "The top Spice card is {spice_card}") \
  X(DrawNexus, "draw-nexus", Chance, "{seat} draws the {nexus} Nexus card") \
  X(DrawStorm, "draw-storm", Chance, "The next storm card is {amount}") \
  X(DrawAmbassador, "draw-ambassador", Chance, "Ecaz draws the {ambassador} Ambassador") \
  X(LabelTerror, "label-terror", Chance, "The next Terror token in the supply is {terror}") \
  X(DealTech, "deal-tech", Chance, "{seat} is dealt {tech}") \
  X(PickCard, "pick-card", Chance, "{card} is picked blind from {seat}") \
  X(PickLeader, "pick-leader", Chance, "{leader} is picked at random from {seat}") \
  X(PickTraitor, "pick-traitor", Chance, \
    "The Traitor card of {leader} is picked blind from {seat}") \
  X(PickTerror, "pick-terror", Chance, "{terror} is picked blind from the stack") \
  X(Predict, "predict", Decision, "") \
  X(KeepTraitor, "keep-traitor", Decision, "") \
  X(PlaceForces, "place-forces", Procedure, "Starting spice and forces are placed") \
  X(Deploy, "deploy", Decision, "") \
  X(KeepCard, "keep-card", Decision, "") \
  X(MoveHms, "move-hms", Decision, "") \
  X(DialStorm, "dial-storm", Decision, "") \
  X(RevealStorm, "reveal-storm", Procedure, "The storm's distance is revealed") \
  X(StormCards, "storm-cards", Decision, "") \
  X(MoveStorm, "move-storm", Procedure, "The storm moves") \
  X(PointHms, "point-hms", Decision, "") \
  X(ForeseeStorm, "foresee-storm", Procedure, "The Fremen see the storm card") \
  X(Harvest, "harvest", Decision, "") \
  X(PlaceWorm, "place-worm", Decision, "") \
  X(Worm, "worm", Decision, "") \
  X(Devour, "devour", Procedure, "The worm strikes") \
  X(Alliances, "alliances", Decision, "") \
  X(Ride, "ride", Decision, "") \
  X(NexusDraw, "nexus-draw", Decision, "") \
  X(ChoamIncome, "choam-income", Procedure, "CHOAM collects its income") \
  X(Charity, "charity", Decision, "") \
  X(BlackMarket, "black-market", Decision, "") \
  X(AnnounceCache, "announce-cache", Decision, "") \
  X(PickCacheCard, "pick-cache-card", Decision, "") \
  X(OfferCache, "offer-cache", Decision, "") \
  X(CountPool, "count-pool", Procedure, "The bidders are counted") \
  X(ReturnCard, "return-card", Decision, "") \
  X(OpenLot, "open-lot", Procedure, "The next card comes up for auction") \
  X(Technology, "technology", Decision, "") \
  X(PeekLot, "peek-lot", Procedure, "The card on auction is seen") \
  X(Bid, "bid", Open, "") \
  X(SilentBid, "silent-bid", Open, "") \
  X(Payment, "payment", Decision, "") \
  X(Sell, "sell", Procedure, "The card is sold") \
  X(Unsold, "unsold", Decision, "") \
  X(ReturnLots, "return-lots", Procedure, "The unsold cards go back") \
  X(AfterPurchase, "after-purchase", Decision, "") \
  X(BonusCard, "bonus-card", Decision, "") \
  X(GiveCard, "give-card", Decision, "") \
  X(SwapReply, "swap-reply", Decision, "") \
  X(Revive, "revive", Open, "") \
  X(PlaceRevived, "place-revived", Decision, "") \
  X(PayAxlotl, "pay-axlotl", Procedure, "The Axlotl Tanks token pays its owner") \
  X(PlaceAmbassador, "place-ambassador", Decision, "") \
  X(GuildTiming, "guild-timing", Decision, "") \
  X(GuildTurn, "guild-turn", Decision, "") \
  X(BeginTurn, "begin-turn", Procedure, "{seat} begins its turn") \
  X(Ship, "ship", Open, "") \
  X(StopShipment, "stop-shipment", Decision, "") \
  X(Move, "move", Open, "") \
  X(SecondShipment, "second-shipment", Decision, "") \
  X(EndTurn, "end-turn", Procedure, "{seat} ends its turn") \
  X(TakeDuke, "take-duke", Procedure, "Moritani claims Duke Vidal") \
  X(Intrusion, "intrusion", Decision, "") \
  X(Accompany, "accompany", Decision, "") \
  X(Ambassador, "ambassador", Decision, "") \
  X(AmbassadorEffect, "ambassador-effect", Decision, "") \
  X(AllianceOffer, "alliance-offer", Decision, "") \
  X(Terror, "terror", Decision, "") \
  X(TerrorEffect, "terror-effect", Decision, "") \
  X(ChooseBattle, "choose-battle", Open, "") \
  X(ChooseLead, "choose-lead", Decision, "") \
  X(Prepare, "prepare", Open, "") \
  X(Voice, "voice", Decision, "") \
  X(Prescience, "prescience", Decision, "") \
  X(Disclose, "disclose", Decision, "") \
  X(Plan, "plan", Open, "") \
  X(FixMix, "fix-mix", Decision, "") \
  X(RevealPlans, "reveal-plans", Procedure, "The plans are revealed") \
  X(Traitor, "traitor", Decision, "") \
  X(Weapons, "weapons", Decision, "") \
  X(TieBreak, "tie-break", Decision, "") \
  X(ResolveBattle, "resolve-battle", Procedure, "The battle is resolved") \
  X(PayAuditor, "pay-auditor", Decision, "") \
  X(Dictate, "dictate", Decision, "") \
  X(KeepCards, "keep-cards", Decision, "") \
  X(Salvage, "salvage", Decision, "") \
  X(DiscardPlans, "discard-plans", Procedure, "The played cards are put away") \
  X(Captive, "captive", Decision, "") \
  X(TakeTech, "take-tech", Decision, "") \
  X(Substitute, "substitute", Decision, "") \
  X(Reinforce, "reinforce", Decision, "") \
  X(Inspect, "inspect", Decision, "") \
  X(Assassinate, "assassinate", Decision, "") \
  X(FaceDancer, "face-dancer", Decision, "") \
  X(ReplaceForces, "replace-forces", Decision, "") \
  X(EndBattle, "end-battle", Procedure, "The battle ends") \
  X(Collect, "collect", Procedure, "Spice is collected") \
  X(PayOccupiers, "pay-occupiers", Procedure, "The bank pays the occupiers") \
  X(ShareIncome, "share-income", Decision, "") \
  X(Grumman, "grumman", Decision, "") \
  X(CollectExtortion, "collect-extortion", Procedure, "Moritani collects its extortion") \
  X(Extortion, "extortion", Decision, "") \
  X(SettleExtortion, "settle-extortion", Procedure, "The Extortion token is put away") \
  X(SwapDancer, "swap-dancer", Decision, "") \
  X(PlaceTerror, "place-terror", Decision, "") \
  X(Inflation, "inflation", Decision, "") \
  X(CheckVictory, "check-victory", Procedure, "Victory is checked")
TS_IDS(Site, TS_SITES)

struct SiteInfo {
  SiteKind kind;
  std::string_view phrase;
};

#define TS_SITE_INFO(name, id, kind, phrase) {SiteKind::kind, phrase},
inline constexpr SiteInfo kSiteInfo[]{TS_SITES(TS_SITE_INFO){SiteKind::Procedure, ""}};
#undef TS_SITE_INFO

constexpr SiteKind kind_of(Site site) { return kSiteInfo[index_of(site)].kind; }
constexpr bool waits_for_seats(Site site) { return kind_of(site) <= SiteKind::Open; }

}  // namespace truthsayer
