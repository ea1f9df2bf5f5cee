// The members that each action may carry. Their newer versions give an old action a new meaning by
// a further member, so one that is not listed here must not be read as the plain action.
#include <fmt/core.h>

#include <algorithm>

#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

using Names = std::vector<std::string_view>;

// An action that is not listed has none.
const std::map<std::string_view, Names> kMembers{
    {"card",
     {"acquire", "amount", "card", "cards", "effect", "elite", "from", "give", "leader", "mode",
      "nexus", "route", "scope", "target", "territory"}},
    {"decision",
     {"accept",
      "accompany",
      "activate",
      "alliance",
      "allocation",
      "allow",
      "amount",
      "audit",
      "beneficiary",
      "card",
      "cards",
      "choice",
      "count",
      "decline",
      "destination",
      "direction",
      "discard",
      "done",
      "effect",
      "elite",
      "eliteForces",
      "forces",
      "homeworldSources",
      "inspect",
      "karama",
      "keep",
      "lead",
      "location",
      "method",
      "mode",
      "nexus",
      "pay",
      "position",
      "recipient",
      "recover",
      "returnCards",
      "reveal",
      "route",
      "sector",
      "source",
      "sources",
      "take",
      "territory",
      "token",
      "trigger",
      "use",
      "witness"}},
    {"setAutopilot", {"difficulty"}},
    {"truthOrderPass", {"revision"}},
    {"truthAsk", {"question"}},
    {"truthAnswer", {"answer"}},
    {"bribe", {"target", "amount"}},
    {"pledgeAid", {"amount"}},
    {"emperorGift", {"amount"}},
    {"richeseGift", {"card"}},
    {"semutaSelect", {"card"}},
    {"kullDecision", {"card", "source", "decline"}},
    {"tupileIntelligence", {"target", "category"}},

    {"predict", {"faction", "turn"}},
    {"traitor", {"leader"}},
    {"fremenSetup", {"placements", "elitePlacements"}},
    {"advisorSetup", {"territory", "sector"}},
    {"stormDial", {"amount"}},
    {"alliance", {"target"}},

    {"bid", {"amount", "allyPayment"}},
    {"richeseBid", {"amount", "allyPayment"}},
    {"biddingEnd", {"mode", "card", "cards", "witness"}},

    {"revive", {"amount", "elite"}},
    {"emperorRevival", {"amount", "elite"}},
    {"reviveLeader", {"leader"}},
    {"reviveForeignGhola", {"leader"}},
    {"requestLeaderRevival", {"leader"}},
    {"quoteLeaderRevival", {"target", "amount"}},
    {"declineLeaderRevival", {"target"}},
    {"tleilaxuRevivalLimit", {"target"}},

    {"prepareAdvisors", {"territory"}},
    {"ship",
     {"territory", "sector", "amount", "elite", "allyPayment", "homeworldSources", "noField",
      "noFieldReserves", "revealedToken", "nexus"}},
    {"guildShip",
     {"from", "amount", "elite", "forces", "eliteForces", "territory", "sector", "allyPayment",
      "nexus"}},
    {"homeworldShip",
     {"destination", "sources", "allyPayment", "noField", "noFieldEvent", "nexus"}},
    {"guildHomeworldShip", {"destination", "sources", "allyPayment"}},
    {"junctionShip", {"destination", "sources", "allyPayment", "offer"}},
    {"offerJunctionTransport", {"rate"}},
    {"offerRicheseNoField", {"token", "territory", "sector", "payer"}},
    {"revealNoField", {"token"}},
    {"move",
     {"from", "amount", "elite", "forces", "eliteForces", "territory", "sector", "noField",
      "movementCard", "ornithopter", "ornithopterEvent"}},
    {"emperorHomeworldMove", {"origin", "normal", "elite"}},
    {"endMovement", {"nexus"}},

    {"chooseBattle", {"territory", "target"}},
    {"voice", {"kind", "must"}},
    {"prescience", {"field"}},
    {"prescienceAnswer", {"value"}},
    {"battlePlan", {"dial", "leader", "weapon", "defense", "kwisatz", "support", "allyPayment"}},
    {"portableSnooper", {"card"}},
    {"traitorCall", {"call"}},

    {"replaceFaceDancer", {"leader"}},
    {"choamInflation", {"side"}},

    {"nexusCardChoice", {"turn", "card", "choice", "ownRedraws"}},
    {"nexusAtreides", {"mode", "field"}},
    {"nexusPrescienceAnswer", {"value"}},
    {"nexusAdvisors", {"territories"}},
    {"nexusBorrowedVoice", {"use", "kind", "must"}},
    {"nexusEmperorPayment", {"use"}},
    {"nexusEmperorRevive", {"elite"}},
    {"nexusEmperorSellerPurchase", {"use"}},
    {"nexusFremenProtection", {"use"}},
    {"nexusTraitorDraw", {"mode"}},
    {"nexusTraitorReturn", {"cards"}},
    {"nexusTleilaxuRevival", {"leader", "amount", "elite"}},
    {"nexusChoamTrade", {"card"}},
    {"nexusEcazBetrayal", {"territory"}},
    {"nexusEcazInquiry", {"target"}},
    {"nexusMoritaniBetrayal", {"token"}},
};

// These only guard against a stale click: the offer, or the Truthtrance promise, that it answers.
bool is_envelope(std::string_view member) {
  return member == "type" || member == "event" || member.find("Promise") != std::string_view::npos;
}

}  // namespace

void require_known_members(Value action) {
  const auto known = kMembers.find(action["type"].text());
  for (const auto& [member, value] : action.entries()) {
    if (is_envelope(member)) continue;
    if (known == kMembers.end() || std::ranges::find(known->second, member) == known->second.end())
      throw Untranslatable(fmt::format("with the unknown member {}", member));
  }
}

}  // namespace truthsayer::bridge::quintine
