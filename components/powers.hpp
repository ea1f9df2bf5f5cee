// The advantages, Nexus panels and effects that a window or an action can name, by clause id.
#pragma once

#include "components/factions.hpp"

namespace truthsayer {

// The 36 panels come last, three to a card, in the order of `Faction`.
#define TS_POWERS(X) \
  X(SetupOrder, "setup.order") \
  X(SetupTraitors, "setup.traitors") \
  X(BidPool, "bid.pool") \
  X(BidAuction, "bid.auction") \
  X(BattleLosses, "battle.losses") \
  X(BattleExplosion, "battle.explosion") \
  X(ResidualPoison, "card.richese.residual-poison") \
  X(AtreidesBidding, "atreides.bidding") \
  X(AtreidesSpice, "atreides.spice") \
  X(AtreidesPrescience, "atreides.prescience") \
  X(AtreidesKwisatz, "atreides.kwisatz") \
  X(BeneGesseritVoice, "bene-gesserit.voice") \
  X(BeneGesseritAccompany, "bene-gesserit.accompany") \
  X(BeneGesseritIntrusion, "bene-gesserit.intrusion") \
  X(BeneGesseritFlip, "bene-gesserit.flip") \
  X(BeneGesseritCharity, "bene-gesserit.charity") \
  X(BeneGesseritWorthless, "bene-gesserit.worthless") \
  X(EmperorIncome, "emperor.income") \
  X(EmperorAlly, "emperor.ally") \
  X(EmperorSardaukar, "emperor.sardaukar") \
  X(FremenMove, "fremen.move") \
  X(FremenWorm, "fremen.worm") \
  X(FremenAlly, "fremen.ally") \
  X(FremenStormCard, "fremen.storm.card") \
  X(FremenStormLosses, "fremen.storm.losses") \
  X(FremenExtraWorms, "fremen.extra-worms") \
  X(FremenBattleSupport, "fremen.battle.support") \
  X(FremenBattleFedaykin, "fremen.battle.fedaykin") \
  X(GuildIncome, "guild.income") \
  X(GuildRates, "guild.rates") \
  X(GuildRoutes, "guild.routes") \
  X(GuildAlly, "guild.ally") \
  X(GuildTiming, "guild.timing") \
  X(HarkonnenTraitors, "harkonnen.traitors") \
  X(HarkonnenCards, "harkonnen.cards") \
  X(HarkonnenCapture, "harkonnen.capture") \
  X(HarkonnenSpecial, "harkonnen.special") \
  X(IxiansCyborgsStrength, "ixians.cyborgs.strength") \
  X(IxiansCyborgsRange, "ixians.cyborgs.range") \
  X(IxiansSubstitution, "ixians.substitution") \
  X(IxiansStart, "ixians.start") \
  X(IxiansBidding, "ixians.bidding") \
  X(IxiansTechnology, "ixians.technology") \
  X(IxiansHmsMove, "ixians.hms-move") \
  X(IxiansAlly, "ixians.ally") \
  X(TleilaxuDancers, "tleilaxu.dancers") \
  X(TleilaxuReveal, "tleilaxu.reveal") \
  X(TleilaxuCycle, "tleilaxu.cycle") \
  X(TleilaxuIncome, "tleilaxu.income") \
  X(TleilaxuRevivalPrice, "tleilaxu.revival.price") \
  X(TleilaxuRevivalLimit, "tleilaxu.revival.limit") \
  X(TleilaxuRevivalEarly, "tleilaxu.revival.early") \
  X(TleilaxuAlly, "tleilaxu.ally") \
  X(TleilaxuGholas, "tleilaxu.gholas") \
  X(ChoamCharity, "choam.charity") \
  X(ChoamRevival, "choam.revival") \
  X(ChoamSell, "choam.sell") \
  X(ChoamWorthless, "choam.worthless") \
  X(ChoamWorthlessKullWahad, "choam.worthless.kull-wahad") \
  X(ChoamInflation, "choam.inflation") \
  X(ChoamAlly, "choam.ally") \
  X(ChoamSupport, "choam.support") \
  X(ChoamAuditor, "choam.auditor") \
  X(RicheseCache, "richese.cache") \
  X(RicheseNoField, "richese.no-field") \
  X(RicheseAlly, "richese.ally") \
  X(RicheseBlackMarket, "richese.black-market") \
  X(EcazPlace, "ecaz.place") \
  X(EcazEffects, "ecaz.effects") \
  X(EcazOccupyBattle, "ecaz.occupy-battle") \
  X(EcazAdvanced, "ecaz.advanced") \
  X(MoritaniPlace, "moritani.place") \
  X(MoritaniEnemy, "moritani.enemy") \
  X(MoritaniVidal, "moritani.vidal") \
  X(MoritaniAlly, "moritani.ally") \
  X(MoritaniAssassinate, "moritani.assassinate") \
  X(TerrorAssassination, "terror.assassination") \
  X(TerrorAtomics, "terror.atomics") \
  X(TerrorRobbery, "terror.robbery") \
  X(TerrorSabotage, "terror.sabotage") \
  X(TerrorSneakAttack, "terror.sneak-attack") \
  X(JunctionHigh, "homeworld.junction.high") \
  X(SouthernHemisphereHigh, "homeworld.southern-hemisphere.high") \
  X(TleilaxHigh, "homeworld.tleilax.high") \
  X(TupileLow, "homeworld.tupile.low") \
  X(RicheseOccupied, "homeworld.richese.occupied") \
  X(GiediPrimeOccupied, "homeworld.giedi-prime.occupied") \
  X(AtreidesCunning, "nexus.atreides.cunning") \
  X(AtreidesBetrayal, "nexus.atreides.betrayal") \
  X(AtreidesSecretAlly, "nexus.atreides.secret-ally") \
  X(BeneGesseritCunning, "nexus.bene-gesserit.cunning") \
  X(BeneGesseritBetrayal, "nexus.bene-gesserit.betrayal") \
  X(BeneGesseritSecretAlly, "nexus.bene-gesserit.secret-ally") \
  X(EmperorCunning, "nexus.emperor.cunning") \
  X(EmperorBetrayal, "nexus.emperor.betrayal") \
  X(EmperorSecretAlly, "nexus.emperor.secret-ally") \
  X(FremenCunning, "nexus.fremen.cunning") \
  X(FremenBetrayal, "nexus.fremen.betrayal") \
  X(FremenSecretAlly, "nexus.fremen.secret-ally") \
  X(GuildCunning, "nexus.guild.cunning") \
  X(GuildBetrayal, "nexus.guild.betrayal") \
  X(GuildSecretAlly, "nexus.guild.secret-ally") \
  X(HarkonnenCunning, "nexus.harkonnen.cunning") \
  X(HarkonnenBetrayal, "nexus.harkonnen.betrayal") \
  X(HarkonnenSecretAlly, "nexus.harkonnen.secret-ally") \
  X(IxiansCunning, "nexus.ixians.cunning") \
  X(IxiansBetrayal, "nexus.ixians.betrayal") \
  X(IxiansSecretAlly, "nexus.ixians.secret-ally") \
  X(TleilaxuCunning, "nexus.tleilaxu.cunning") \
  X(TleilaxuBetrayal, "nexus.tleilaxu.betrayal") \
  X(TleilaxuSecretAlly, "nexus.tleilaxu.secret-ally") \
  X(ChoamCunning, "nexus.choam.cunning") \
  X(ChoamBetrayal, "nexus.choam.betrayal") \
  X(ChoamSecretAlly, "nexus.choam.secret-ally") \
  X(RicheseCunning, "nexus.richese.cunning") \
  X(RicheseBetrayal, "nexus.richese.betrayal") \
  X(RicheseSecretAlly, "nexus.richese.secret-ally") \
  X(EcazCunning, "nexus.ecaz.cunning") \
  X(EcazBetrayal, "nexus.ecaz.betrayal") \
  X(EcazSecretAlly, "nexus.ecaz.secret-ally") \
  X(MoritaniCunning, "nexus.moritani.cunning") \
  X(MoritaniBetrayal, "nexus.moritani.betrayal") \
  X(MoritaniSecretAlly, "nexus.moritani.secret-ally")
TS_IDS(Power, TS_POWERS)
using Powers = Set<Power>;

#define TS_PANELS(X) \
  X(Cunning, "cunning") \
  X(Betrayal, "betrayal") \
  X(SecretAlly, "secret-ally")
TS_IDS(Panel, TS_PANELS)

constexpr bool is_panel(Power power) {
  return power >= Power::AtreidesCunning && power != Power::None;
}

constexpr Power power_of(Faction card, Panel panel) {
  return static_cast<Power>(index_of(Power::AtreidesCunning) + index_of(card) * kCount<Panel> +
                            index_of(panel));
}

// The Nexus card that a panel is printed on, and which of its three it is.
constexpr Faction card_with(Power panel) {
  return static_cast<Faction>((index_of(panel) - index_of(Power::AtreidesCunning)) / kCount<Panel>);
}
constexpr Panel panel_of(Power panel) {
  return static_cast<Panel>((index_of(panel) - index_of(Power::AtreidesCunning)) % kCount<Panel>);
}

}  // namespace truthsayer
