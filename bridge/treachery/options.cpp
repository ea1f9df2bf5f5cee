#include "bridge/treachery/options.hpp"

#include <algorithm>

#include "bridge/treachery/names.hpp"
#include "formats/choices.hpp"

namespace truthsayer::bridge::treachery {
namespace {

using enum Phase;
using Phases = Set<Phase>;

// In the order of `Module`.
constexpr std::string_view kModuleOptions[]{"NexusCards",
                                            "Homeworlds",
                                            "TechTokens",
                                            "SandTrout",
                                            "ExpansionTreacheryCards",
                                            "Expansion2TreacheryCards",
                                            "Expansion3TreacheryCards",
                                            "CheapHeroTraitor"};

// They let each part of the Advanced game be chosen by itself.
struct AdvancedPart {
  std::string_view option;
  Faction whose;  // Nobody's for a part that touches every seat.
  Phases phases;
};
constexpr AdvancedPart kAdvancedParts[]{
    {"AdvancedCombat", Faction::None, {Battle}},
    {"IncreasedResourceFlow", Faction::None, {SpiceBlow, Collection}},
    {"AdvancedKarama", Faction::None, {}},
    {"YellowDeterminesStorm", Faction::Fremen, {Storm}},
    {"YellowStormLosses", Faction::Fremen, {Storm, Shipment}},
    {"YellowSendingMonster", Faction::Fremen, {SpiceBlow}},
    {"YellowSpecialForces", Faction::Fremen, Phases::all()},
    {"GreenMessiah", Faction::Atreides, {Battle}},
    {"BlackCapturesOrKillsLeaders", Faction::Harkonnen, {Battle}},
    {"BlueAutoCharity", Faction::BeneGesserit, {Charity}},
    {"BlueWorthlessAsKarma", Faction::BeneGesserit, {}},
    {"BlueAdvisors", Faction::BeneGesserit, Phases::all()},
    {"OrangeDetermineShipment", Faction::Guild, {Shipment}},
    {"RedSpecialForces", Faction::Emperor, Phases::all()},
    {"GreySwappingCardOnBid", Faction::Ixians, {Bidding}},
    {"PurpleGholas", Faction::Tleilaxu, {Revival}},
    {"BrownAuditor", Faction::Choam, {Phase::Setup, Battle}},
    {"WhiteBlackMarket", Faction::Richese, {Bidding}},
    {"CyanAssassinate", Faction::Moritani, {Battle}},
    {"PinkLoyalty", Faction::Ecaz, {Phase::Setup}}};

// Options that are a reading of ours, or that change no rule.
constexpr std::string_view kKnown[]{"BasicTreacheryCards",
                                    "HasCharityPhase",
                                    "FullPhaseKarma",
                                    "BlueVoiceMustNameSpecialCards",
                                    "AdvisorsDontConflictWithAlly",
                                    "StormDeckWithoutYellow",
                                    "WhiteTreacheryCards",
                                    "FillWithBots",
                                    "OrangeBot",
                                    "RedBot",
                                    "BlackBot",
                                    "PurpleBot",
                                    "BlueBot",
                                    "GreenBot",
                                    "YellowBot",
                                    "GreyBot",
                                    "PlayersChooseFactions",
                                    "AssistedNotekeeping",
                                    "AssistedNotekeepingForGreen",
                                    "DisableEndOfGameReport",
                                    "DisableResourceTransfers",
                                    "BlueFirstForceInAnyTerritory",
                                    "BlueAccompaniesToShipmentLocation"};

// An option that is not listed here may touch any phase.
constexpr std::pair<std::string_view, Phases> kReach[]{
    {"LeaderSkills", {Phase::Setup, Bidding, Revival, Shipment, Battle, Mentat}},
    {"StrongholdBonus", {Battle}},
    {"GreatMaker", {SpiceBlow}},
    {"DiscoveryTokens", {Storm, SpiceBlow, Shipment, Battle, Collection, Mentat}},
    {"BlackMulligan", {Phase::Setup}},
    {"CustomInitialForcesAndResources", {Phase::Setup}},
    {"BattlesUnderStorm", {Battle}},
    {"BattleWithoutLeader", {Battle}},
    {"CapturedLeadersAreTraitorsToOwnFaction", {Battle}},
    {"YellowAllyGetsDialedResourcesRefunded", {Battle}},
    {"OrangeShipmentContributionsFlowBack", {Shipment}},
    {"MovementBonusRequiresOccupationBeforeMovement", {Shipment}},
    {"YellowMayMoveIntoStorm", {SpiceBlow, Shipment}},
    {"BreakAlliancesOnAlliancePhase", {SpiceBlow}},
    {"ResourceBonusForStrongholds", {Collection}},
    {"ContestedStongholdsCountAsOccupied", {Collection, Mentat}},
    {"Ssw", {Shipment, Mentat}},
    {"DisableOrangeSpecialVictory", {Mentat}},
    {"RedSupportingNonAllyBids", {Bidding}},
    {"CardsCanBeTraded", {}}};

bool is_known(const Recording& game, std::string_view option) {
  const auto listed = [&](const auto& list) {
    return std::ranges::find(list, option) != std::end(list);
  };
  const bool ix_cards =
      option.starts_with("ExpansionTreacheryCards") && game.has(option_for(Module::IxCards));
  return ix_cards || listed(kKnown) || listed(kModuleOptions) ||
         std::ranges::any_of(kAdvancedParts,
                             [&](const AdvancedPart& part) { return part.option == option; });
}

}  // namespace

std::string_view option_for(Module module) {
  return index_of(module) < std::size(kModuleOptions) ? kModuleOptions[index_of(module)] : "";
}

truthsayer::Setup setup_of(const Recording& game, const std::string& file) {
  const Snapshot& last = *game.events.back().after;
  if (last.table.seated.size() < static_cast<int>(kFewestSeats) ||
      last.table.seated.size() > static_cast<int>(kMostSeats))
    throw InputError(file + ": it has " + std::to_string(last.table.seated.size()) +
                     " factions seated, and the rules are for 2 to 6");
  truthsayer::Setup setup{.mode = game.has("AdvancedCombat") ? Mode::Advanced : Mode::Basic};
  // Their chairs are spread evenly round the board.
  for (int chair = 0; chair < game.circles; ++chair) {
    const Faction seat =
        last.table.seated.where([&](Faction each) { return last.chairs[each] == chair; }).first();
    if (seat == Faction::None) continue;
    setup.seats.push_back(seat);
    setup.circles.push_back(static_cast<std::uint8_t>(chair * kSectorCount / game.circles + 2));
  }
  if (setup.seats.size() != static_cast<std::size_t>(last.table.seated.size()))
    throw InputError(file + ": not every faction has a chair of its own");
  setup.modules = Modules::all().where([&](Module module) { return game.has(option_for(module)); });
  if (const auto fault = unplayable(setup)) throw InputError(file + ": " + *fault);
  return setup;
}

Set<Reading> readings_in(const Recording& game) {
  using enum Reading;
  return {game.has("FullPhaseKarma") ? KaramaDurationPhase : KaramaDurationOneUse,
          game.has("BlueVoiceMustNameSpecialCards") ? VoiceSpecialCardsByName
                                                    : VoiceSpecialCardsByClass,
          game.has("AdvisorsDontConflictWithAlly") ? AdvisorsBesideAllyExempt
                                                   : AdvisorsBesideAllySeparated,
          game.has("StormDeckWithoutYellow") ? StormWithoutFremenCards : StormWithoutFremenDials};
}

std::vector<Unchecked> unchecked_options(const Recording& game, const truthsayer::Setup& setup) {
  std::vector<Unchecked> found;
  for (const std::string& option : game.rules) {
    if (!is_known(game, option))
      found.push_back({option, look_up<Phases>(kReach, option, Phases::all())});
  }
  for (const AdvancedPart& part : kAdvancedParts) {
    const bool advanced = setup.mode == Mode::Advanced;
    if (game.has(part.option) != advanced &&
        (part.whose == Faction::None || setup.seats.contains(part.whose)))
      found.push_back({(advanced ? "Advanced without " : "Basic with ") + std::string(part.option),
                       part.phases});
  }
  if (game.turns != kLastTurn)
    found.push_back({"a game of " + std::to_string(game.turns) + " turns", {}});
  return found;
}

}  // namespace truthsayer::bridge::treachery
