// Karama, Nexus cards, and the other things that a seat may do at almost any time.
#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

// They take an answer before the power is used, or just after; we take it in between.
void answer_in_advance(Scribe& s, const Action& answer, Site site, Power power) {
  Deed& deed = s.say(answer);
  deed.at = {.site = site, .power = power};
  deed.when = When::Advance;
  const std::size_t battle = s.last_line("BattleInitiated");
  if (s.before.stage != "BattleReport" && battle != Scribe::kNowhere && !s.probing())
    s.move_to(battle);
}

void cancel(Scribe& s) {
  const Power power = advantage_named(s.word("Prevented"));
  if (power == Power::None) return s.cannot_say("against no advantage");
  answer_in_advance(s, {.verb = Verb::Cancel, .karama = s.card("Card")}, Site::Karama, power);
}

// The card is spent now, and used by a later event of the seat that has this kind.
void keep_for(Scribe& s, Faction card, std::string_view kind) {
  const std::size_t use =
      s.next_line([&](const Event& other) { return other.kind == kind && other.by == s.by; });
  if (use == Scribe::kNowhere || s.of_line(use).has("Passed"))
    return s.cannot_say("and then not used");
  for (std::size_t line = s.at; line < use; ++line)
    s.script.lines[line].unplaced_nexus.insert(card);
}

void betray_payment(Scribe& s, Power panel, Power power, std::size_t payment) {
  if (payment == Scribe::kNowhere) return s.cannot_say("");
  s.silence(payment, s.at);
  s.say({.verb = Verb::Betray, .power = panel}).at = {.site = Site::Betrayal, .power = power};
  s.move_to(payment);
}

void play_betrayal(Scribe& s, Power panel) {
  const Action betray{.verb = Verb::Betray, .power = panel};
  const auto forestall = [&](Power power) { answer_in_advance(s, betray, Site::Betrayal, power); };
  switch (card_with(panel)) {
    case Faction::Atreides:
      return forestall(Power::AtreidesPrescience);
    case Faction::BeneGesserit:
      return forestall(Power::BeneGesseritVoice);
    case Faction::Emperor:
      if (s.phase() == Phase::Bidding) return forestall(Power::EmperorIncome);
      return void(s.say({.verb = Verb::DemoteSardaukar, .power = panel}));
    case Faction::Fremen:
      if (s.phase() == Phase::Shipment) return forestall(Power::FremenMove);
      s.silence(s.phase_start(), s.at);
      return void(s.say({.verb = Verb::GroundRiders, .power = panel}));
    case Faction::Guild:
      return betray_payment(s, panel, Power::GuildIncome, s.last_line("Shipment"));
    case Faction::Richese:
      return betray_payment(s, panel, Power::RicheseCache, s.last_line([](const Event& other) {
        return other.kind.ends_with("Bid") && other.before->row != other.after->row &&
               other.before->auction != "Normal";
      }));
    case Faction::Ixians:
      return forestall(s.after.prevented.contains(Power::IxiansTechnology) ? Power::IxiansTechnology
                                                                           : Power::IxiansBidding);
    case Faction::Choam:
      list_picked_discards(s);
      return void(s.say({.verb = Verb::ChoamBetrayal, .power = panel}));
    case Faction::Ecaz:
      return void(s.say(
          {.verb = Verb::RecallAlly, .power = panel, .territory = s.territory("PinkTerritory")}));
    case Faction::Moritani:
      s.say({.verb = Verb::ReturnTerror, .power = panel, .territory = s.territory("CyanTerritory")})
          .open = {ActionField::Amount};
      return;
    default:
      s.say(betray).at.site = Site::Betrayal;
  }
}

void play_nexus_card(Scribe& s) {
  const Faction card = s.faction("Faction");
  if (card == Faction::None) return s.cannot_say("");
  const Power panel = power_of(card, card == s.by     ? Panel::Cunning
                                     : s.seated(card) ? Panel::Betrayal
                                                      : Panel::SecretAlly);
  const auto say = [&](Verb verb) -> Deed& { return s.say({.verb = verb, .power = panel}); };
  using enum Power;
  switch (panel) {
    case AtreidesCunning:
    case AtreidesSecretAlly:
      return foresee(s, panel, s.word("GreenPrescienceAspect"));
    case BeneGesseritCunning:
      return keep_for(s, card, "BlueBattleAnnouncement");
    case GuildSecretAlly:
      return keep_for(s, card, "Shipment");
    case GuildCunning:
      if (const std::size_t line = s.next_line(
              [&](const Event& other) { return other.kind == "Shipment" && other.by == s.by; });
          line != Scribe::kNowhere) {
        for (std::size_t held = s.at; held < line; ++held)
          s.script.lines[held].unplaced_nexus.insert(card);
        say(Verb::ShipAgain);
        return s.move_to(line);
      }
      return s.cannot_say("and then not used");
    case FremenSecretAlly:
      if (s.phase() == Phase::Revival) return void(say(Verb::ReviveByNexus));
      say(Verb::SurviveWorm).when = When::Advance;
      return;
    case TleilaxuSecretAlly:
      s.say({.verb = Verb::ReviveByNexus,
             .power = panel,
             .leader = s.leader("PurpleHero"),
             .troops =
                 Scribe::from_tanks({s.number("PurpleForces"), s.number("PurpleSpecialForces")})});
      return;
    case ChoamSecretAlly:
      if (s.phase() == Phase::Battle) return void(say(Verb::Inspect));
      say(Verb::SellWorthless).action.card = s.card("BrownCard");
      return;
    case EcazSecretAlly:
      say(Verb::AskAboutTraitors).action.target = s.faction("PinkFaction");
      return;
    case EmperorCunning:
      return void(say(Verb::EmperorCunning));
    case IxiansCunning:
      return void(say(Verb::IxianCunning));
    case HarkonnenCunning:
    case HarkonnenSecretAlly:
      return void(say(Verb::DrawTraitors));
    case TleilaxuCunning:
      return void(say(Verb::RenewDancers));
    case EcazCunning:
      return void(say(Verb::ClaimDuke));
    default:
      panel_of(panel) == Panel::Betrayal ? play_betrayal(s, panel) : s.cannot_say("");
  }
}

void pay(Scribe& s, Faction payer, Faction payee, int amount) {
  if (amount <= 0) return;
  if (payer == Faction::Emperor && s.before[payer].ally == payee)
    return void(s.say({.verb = Verb::Gift, .seat = payer, .amount = amount}));
  s.say({.verb = Verb::Bribe, .seat = payer, .target = payee, .amount = amount});
}

void donate(Scribe& s) {
  if (s.has("FromBank")) return s.cannot_say("by the host, from the bank");
  s.has("Card") ? s.cannot_say("with a card")
                : pay(s, s.by, s.faction("Target"), s.number("Resources"));
}

void accept_deal(Scribe& s) {
  pay(s, s.by, s.faction("BoundFaction"), s.number("Price"));
  pay(s, s.faction("BoundFaction"), s.by, s.number("Benefit"));
}

void truthtrance(Scribe& s) {
  Action question{
      .verb = Verb::Truthtrance, .target = s.faction("Target"), .card = s.spent(kTruthtrances)};
  const std::size_t line = s.next_line("ClairVoyanceAnswered");
  if (line == Scribe::kNowhere || question.card == Card::None) return s.cannot_say("");
  s.script.lines[line].merged = true;
  const std::string_view answer = s.of_line(line).word("Answer");
  const bool about_traitor =
      s.word("Question") == "LeaderAsTraitor" && question.target != Faction::Tleilaxu;
  if (about_traitor && (answer == "Yes" || answer == "No")) {
    question.option = Option::HoldsTraitor;
    question.leader = leader_numbered(std::atoi(std::string(s.word("QuestionParameter1")).c_str()));
    s.entry.moves = 2;
  } else {
    // The card is played all the same, with a question that tells nothing.
    question.option = Option::HasSpice;
    s.script.lines[line].entries.push_back(
        {.kind = EntryKind::Untranslated,
         .stamp = s.entry.stamp,
         .deeds =
             {{.action = {.verb = Verb::Answer, .seat = question.target, .option = Option::Yes}}},
         .name = "ClairVoyanceAnswered, to a question that truthsayer cannot put"});
    return void(s.say(question));
  }
  s.say(question);
  s.say({.verb = Verb::Answer,
         .seat = question.target,
         .option = answer == "Yes" ? Option::Yes : Option::No});
}

void drink_sapho(Scribe& s) {
  const Option option = look_up<Option>(
      {{"GoFirst", Option::First}, {"GoLast", Option::Last}, {"Aggressor", Option::Aggressor}},
      s.word("Type"));
  s.say({.verb = Verb::Sapho, .option = option, .card = Card::JuiceOfSapho});
}

void swap_cards(Scribe& s) {
  s.say({.verb = s.before.stage == "TradingCards" ? Verb::AcceptSwap : Verb::OfferSwap,
         .card = s.card("Card")});
}

void sell_card(Scribe& s) { s.say({.verb = Verb::SellCards, .cards = {s.card("Card")}}); }

void hand_over(Scribe& s) {
  const bool at_rest = s.before.stage == "BeginningOfBidding" || s.before.stage == "BiddingReport";
  if (s.phase() == Phase::Bidding && !at_rest) return s.cannot_say("between two lots");
  s.say({.verb = Verb::Distrans, .target = s.faction("Target"), .card = s.card("Card")});
}

void bar_karama(Scribe& s) { s.cannot_say("played before any Karama is attempted"); }

constexpr Phrase kPhrases[] {
  {"Karma", cancel}, {"NexusPlayed", play_nexus_card}, {"Donated", donate},
      {"DealAccepted", accept_deal}, {"ClairVoyancePlayed", truthtrance},
      {"JuicePlayed", drink_sapho}, {"CardTraded", swap_cards}, {"BrownDiscarded", sell_card},
      {"BrownKarmaPrevention", bar_karama},
      TS_PHRASE("TraitorDiscarded",
                s.say({.verb = Verb::ReturnTraitor, .leader = s.leader("Traitor")})),
      TS_PHRASE("Discarded", s.say({.verb = Verb::DiscardDown, .card = s.card("Card")})),
      TS_PHRASE("AmalPlayed", s.say({.verb = Verb::Amal, .card = Card::Amal})),
      {"DistransUsed", hand_over},
      TS_PHRASE("DiscardedSearched", s.entry.moves = 2;
                s.say({.verb = Verb::Nullentropy, .card = s.card("Card")})),
      TS_PHRASE("DiscardedTaken", s.say({.verb = Verb::Semuta, .card = s.card("Card")})),
      TS_PHRASE("WhiteGaveCard", s.say({.verb = Verb::GiveCacheCard, .card = s.card("Card")})),
      TS_PHRASE("KarmaWhiteBuy", s.say({.verb = Verb::RicheseSpecial,
                                        .card = s.card("Card"),
                                        .karama = s.spent_karama()})),
      TS_PHRASE("KarmaBrownDiscard", s.say({.verb = Verb::ChoamSpecial,
                                            .karama = s.spent(kKaramas - s.cards("Cards")),
                                            .cards = s.cards("Cards")})),
      TS_PHRASE("ResourcesAudited", s.say({.verb = Verb::QuestionByTupile,
                                           .target = s.faction("Target"),
                                           .option = Option::Weapon}))
};

}  // namespace

std::span<const Phrase> power_phrases() { return kPhrases; }

// By Cunning, CHOAM names the card that it gives up in an event of its own.
void play_worthless(Scribe& s, Action effect, Card card) {
  effect.power = Power::ChoamWorthless;
  effect.card = card;
  if (const std::size_t line = s.next_line("Discarded");
      s.spent_nexus() && line != Scribe::kNowhere) {
    effect.power = Power::ChoamCunning;
    effect.card = s.of_line(line).card("Card");
    s.script.lines[line].merged = true;
    ++s.entry.moves;
  }
  s.say(effect);
}

}  // namespace truthsayer::bridge::treachery
