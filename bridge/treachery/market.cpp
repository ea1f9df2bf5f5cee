// Charity, Bidding and Revival.
#include <nlohmann/json.hpp>

#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

constexpr int kPanelRevivals = 3;  // Of a revival by Emperor Secret Ally, the card's own part.

Option method_of(const Scribe& s) {
  if (s.word("AuctionType").ends_with("Silent")) return Option::Silent;
  if (s.word("AuctionType").ends_with("Normal")) return Option::OpenAuction;
  return s.number("Direction") < 0 ? Option::OnceAroundReversed : Option::OnceAround;
}

bool closes_lot(const Event& event) {
  return (event.kind == "Bid" || event.kind == "BlackMarketBid") && !event.before->row.empty() &&
         !event.after->row.contains(event.before->row.front());
}

// Their bid says beforehand how it will be paid.
void pay_for_lot(Scribe& s) {
  const Card lot = s.before.row.front();
  const auto is_buyers = [&](const Event& bid) {
    return bid.kind == s.event.kind && !bid.with.json().contains("Passed") &&
           s.after[bid.by].hand.contains(lot);
  };
  const std::size_t line = is_buyers(s.event) ? s.at : s.last_line(is_buyers);
  if (line == Scribe::kNowhere) return;
  Scribe bid = s.of_line(line);
  if (bid.has("KarmaBid") || bid.before.row.empty() || bid.before.row.front() != lot) return;
  if (bid.has("KarmaCard") && !s.after[bid.by].hand.contains(bid.card("KarmaCard"))) {
    s.imply({.verb = Verb::PayWithKarama, .seat = bid.by, .card = bid.card("KarmaCard")});
  } else if (bid.has("UsesRedSecretAlly")) {
    s.imply({.verb = Verb::BuyFree, .seat = bid.by, .power = Power::EmperorSecretAlly});
  } else {
    s.note_aid_paid(bid.by, bid.number("AllyContributionAmount"));
  }
}

void bid(Scribe& s) {
  const bool silent = s.before.auction.ends_with("Silent");
  const int amount = s.number("Amount") + s.number("AllyContributionAmount");
  // A free action among sealed bids lets the seats that bid nothing go by.
  if (silent && s.probing() && s.at > 0 && !s.script.game.events[s.at - 1].kind.ends_with("Bid"))
    return;
  // A Karama played in advance is still in our hand, where it could back a bid.
  const auto cancels = [&](const Event& other) {
    return other.kind == "Karma" && other.by == s.by;
  };
  if (s.probing() && s.last_line(cancels) != Scribe::kNowhere) return;
  if (s.has("RedContributionAmount")) {
    s.cannot_say("with the Emperor's spice for a seat that is not its ally");
  } else if (s.has("KarmaBid")) {
    s.say({.verb = Verb::BuyWithKarama, .karama = s.card("KarmaCard")});
  } else if (s.has("Passed") || amount == 0) {
    if (s.by != Faction::Richese || s.event.kind == "Bid")
      s.pass(silent ? Site::SilentBid : Site::Bid);
  } else {
    const int aid = s.with_aid(s.number("AllyContributionAmount"),
                               silent ? Window{Site::SilentBid} : Window{Site::Bid, s.by});
    s.say({.verb = silent ? Verb::SilentBid : Verb::Bid, .amount = amount, .aid = aid});
  }
  if (!closes_lot(s.event)) return;
  s.finish();
  pay_for_lot(s);
}

void offer_cache_card(Scribe& s) {
  if (s.by != Faction::Richese)
    return void(s.say({.verb = Verb::PickCacheCard, .card = s.card("Card")}));
  const Card card = s.after.row.empty() ? Card::None : s.after.row.front();
  s.say({.verb = Verb::OfferCache, .option = method_of(s), .card = card});
}

void announce_cache_card(Scribe& s) {
  s.say({.verb = Verb::AnnounceCache, .option = s.has("First") ? Option::First : Option::Last});
}

void return_card(Scribe& s) {
  for (const Card card : s.after.row) s.draw({.site = Site::DealInspected}, {.card = card});
  s.say({.verb = Verb::ReturnCard,
         .option = s.has("PutOnTop") ? Option::Top : Option::Bottom,
         .card = s.card("Card")});
}

void replace_purchase(Scribe& s) {
  if (s.has("Passed")) return;
  s.say({.verb = Verb::ReplacePurchase,
         .power = s.spent_nexus() ? Power::IxiansSecretAlly : Power::IxiansAlly});
}

// The occupier of Giedi Prime gets the card at once, and may pass it on afterwards.
void pass_on_bonus_card(Scribe& s) {
  if (s.has("Passed")) return;
  const Cards given = s.before[s.by].hand - s.after[s.by].hand;
  const std::size_t sale =
      s.last_line([&](const Event& other) { return !(*other.before)[s.by].hand.includes(given); });
  if (sale == Scribe::kNowhere) return s.cannot_say("");
  for (LogEntry& entry : s.script.lines[sale].entries) {
    if (entry.kind == EntryKind::Chance && given.contains(entry.deeds.front().action.card))
      entry.deeds.front().at.subject = s.ally();
  }
  s.silence(sale, s.at);
  s.say({.verb = Verb::AwardBonus, .target = s.ally()});
  s.move_to(sale);
}

void take_hand(Scribe& s) {
  const Faction target = s.faction("Target");
  const Cards taken = s.before[target].hand - s.after[target].hand;
  for (const Card card : taken) s.draw({.site = Site::PickCard, .subject = target}, {.card = card});
  s.say({.verb = Verb::HarkonnenSpecial,
         .target = target,
         .karama = s.spent_karama(),
         .amount = taken.size()});
}

Forces forces_in(const Scribe& s, std::string_view normal, std::string_view elite) {
  return {s.number(normal), s.number(elite)};
}

void revive_forces(Scribe& s, Faction seat, Forces forces) {
  Deed& deed =
      s.say({.verb = Verb::ReviveForces, .seat = seat, .troops = Scribe::from_tanks(forces)});
  if (forces.elite > 0) deed.open = {ActionField::Amount};
}

void revive_leader(Scribe& s) {
  const Leader leader = s.leader("Hero");
  Power power = s.names_kwisatz("Hero") ? Power::AtreidesKwisatz : Power::None;
  if (s.by == Faction::Tleilaxu && disc_of(leader).faction != s.by) power = Power::TleilaxuGholas;
  if (s.has("Quote") && s.by != Faction::Tleilaxu) {
    s.say({.verb = Verb::QuoteLeader,
           .seat = Faction::Tleilaxu,
           .power = power,
           .leader = leader,
           .amount = s.number("Quote")});
    power = Power::TleilaxuRevivalEarly;
  }
  s.say({.verb = Verb::ReviveLeader, .power = power, .leader = leader});
}

void revive(Scribe& s) {
  const Forces own = forces_in(s, "AmountOfForces", "AmountOfSpecialForces");
  const int normal = std::min<int>(own.normal, kPanelRevivals);
  const bool by_panel = s.has("UsesRedSecretAlly");
  const Forces extra =
      by_panel ? Forces{normal, std::min<int>(own.elite, kPanelRevivals - normal)} : Forces{};
  if (own != extra) revive_forces(s, s.by, own - extra);
  if (by_panel)
    s.say({.verb = Verb::ReviveByNexus,
           .power = Power::EmperorSecretAlly,
           .troops = Scribe::from_tanks(extra)});
  const Forces sponsored = forces_in(s, "ExtraForcesPaidByRed", "ExtraSpecialForcesPaidByRed");
  const Forces placed = forces_in(s, "NumberOfForcesInLocation", "NumberOfSpecialForcesInLocation");
  if (!sponsored.empty())
    s.say({.verb = Verb::ReviveAlly,
           .seat = Faction::Emperor,
           .troops = Scribe::from_tanks(sponsored)});
  if (s.has("Location") && !placed.empty())
    s.say({.verb = Verb::PlaceRevived,
           .place = s.place("Location"),
           .troops = s.from_reserves(s.by, placed)});
  if (s.has("Hero")) revive_leader(s);
}

void revive_by(Scribe& s, Action action) {
  if (s.names_kwisatz("Hero")) action.power = Power::AtreidesKwisatz;
  action.leader = s.leader("Hero");
  action.troops = Scribe::from_tanks(forces_in(s, "AmountOfForces", "AmountOfSpecialForces"));
  s.say(action);
  if (s.has("Location") && s.by == Faction::Fremen)
    s.say({.verb = Verb::PlaceRevived,
           .place = s.place("Location"),
           .troops = s.from_reserves(s.by, {0, 1})});
}

// Their list stands from the end of Bidding through Revival, and may be changed all the while.
void raise_limits(Scribe& s) {
  const std::size_t opening = s.phase() == Phase::Bidding ? s.phase_end() : s.phase_start();
  const std::size_t line = std::max(opening, s.at);
  if (!s.has("Factions") || line == s.script.lines.size()) return;
  Factions targets;
  for (const Field& colour : s.event.with["Factions"].items())
    targets.insert(faction_named(colour.text()));
  for (const Line& other : std::span(s.script.lines).subspan(opening, line - opening + 1)) {
    for (const LogEntry& earlier : other.entries) {
      for (const Deed& deed : earlier.deeds) {
        if (deed.action.verb == Verb::RaiseLimit) targets.erase(deed.action.target);
      }
    }
  }
  for (const Faction target : targets) s.say({.verb = Verb::RaiseLimit, .target = target});
  s.move_to(line);
}

constexpr Phrase kPhrases[] {
  TS_PHRASE("CharityClaimed", s.say({.verb = Verb::ClaimCharity})),
      TS_PHRASE("WhiteAnnouncesBlackMarket",
                if (!s.has("Passed")) s.say(
                    {.verb = Verb::BlackMarket, .option = method_of(s), .card = s.card("Card")})),
      {"WhiteAnnouncesAuction", announce_cache_card}, {"WhiteSpecifiesAuction", offer_cache_card},
      TS_PHRASE("WhiteKeepsUnsoldCard", if (!s.has("Passed")) s.say({.verb = Verb::TakeUnsold})),
      {"GreyRemovedCardFromAuction", return_card},
      TS_PHRASE("GreySwappedCardOnBid",
                s.has("Passed") ? s.pass(Site::Technology)
                                : void(s.say({.verb = Verb::Technology, .card = s.card("Card")}))),
      {"Bid", bid}, {"BlackMarketBid", bid}, {"ReplacedCardWon", replace_purchase},
      {"CardGiven", pass_on_bonus_card}, {"KarmaHandSwapInitiated", take_hand},
      TS_PHRASE("KarmaHandSwap",
                for (const Card card
                     : s.cards("ReturnedCards")) s.say({.verb = Verb::GiveCard, .card = card})),
      TS_PHRASE("RedDiscarded", s.say({.verb = Verb::PaidDiscard, .card = s.card("Card")})),
      {"SetIncreasedRevivalLimits", raise_limits},
      TS_PHRASE("RecruitsPlayed", s.say({.verb = Verb::Recruits, .card = Card::Recruits})),
      TS_PHRASE(
          "BrownFreeRevivalPrevention",
          play_worthless(s, {.verb = Verb::LaLaLa, .target = s.faction("Target")}, Card::LaLaLa)),
      TS_PHRASE("KarmaRevivalPrevention", s.say({.verb = Verb::StopRevival,
                                                 .target = s.faction("Target"),
                                                 .karama = s.spent_karama()})),
      {"Revival", revive},
      TS_PHRASE("RaiseDeadPlayed",
                revive_by(s, {.verb = Verb::Ghola, .card = Card::TleilaxuGhola})),
      TS_PHRASE("KarmaFreeRevival",
                revive_by(s, {.verb = Verb::EmperorSpecial, .karama = s.spent_karama()})),
      TS_PHRASE("AmbassadorPlaced", s.say({.verb = Verb::PlaceAmbassador,
                                           .territory = s.territory("Stronghold"),
                                           .ambassador = s.faction("Ambassador")}))
};

}  // namespace

std::span<const Phrase> market_phrases() { return kPhrases; }

// The engine claims for the Advanced Bene Gesserit, and for whoever has asked it to.
void imply_charity_and_revival(Scribe& s) {
  if (s.after.stage == "ClaimingCharity" && s.before.stage != s.after.stage) {
    for (const Faction seat : s.before.table.seated.without(Faction::Choam)) {
      const bool cancelled =
          seat == Faction::BeneGesserit && s.before.prevented.contains(Power::BeneGesseritCharity);
      if (cancelled || s.after[seat].spice > s.before[seat].spice)
        s.imply({.verb = Verb::ClaimCharity, .seat = seat});
    }
  }
  if (s.after.stage != "Resurrection" || s.before.stage == s.after.stage) return;
  if (s.before[Faction::Fremen].ally != Faction::None && s.before.ally_revives_three)
    s.imply({.verb = Verb::RaiseFreeRevival, .seat = Faction::Fremen});
  s.entry.moves = 0;
  for (const Faction seat : s.before.table.seated) {
    const Forces revived = s.before[seat].forces[Place::Tanks] - s.after[seat].forces[Place::Tanks];
    if (!revived.empty()) revive_forces(s, seat, revived);
  }
}

}  // namespace truthsayer::bridge::treachery
