#include "components/rulings.hpp"

#include <vector>

#include "components/containers.hpp"

namespace truthsayer {
namespace {

using enum Reading;
using enum PlayedBy;

struct Answer {
  Reading reading;
  std::string_view meaning;
};

struct Question {
  Ruling ruling;
  RulingText text;
  std::vector<Answer> answers;
};

std::vector<Question> questions() {
  return {
      {Ruling::SalusaAtTwo,
       {"homeworld.salusa-secundus.high", EngineAndModel,
        "Which face is up on Salusa Secundus with exactly two Sardaukar?"},
       {{SalusaAtTwoHigh, "The high face."}, {SalusaAtTwoLow, "The low face."}}},
      {Ruling::CaladanBonus,
       {"homeworld.battle-bonus", EngineAndModel,
        "What do the natives of high Caladan add in battle?"},
       {{CaladanBonusCard, "2, as on the card."},
        {CaladanBonusExample, "3, as in the rulebook's example."}}},
      {Ruling::AdvancedOccupation,
       {"homeworld.occupation", EngineAndModel,
        "How does occupation start and end in the Advanced game?"},
       {{AdvancedOccupationUntilGone,
         "Qualify by being alone on the world; keep it until the last counter leaves."},
        {AdvancedOccupationByTurn,
         "Qualify by being alone, or present as a turn starts or ends; keep it for that turn."}}},
      {Ruling::BasicOccupation,
       {"homeworld.occupation", EngineAndModel,
        "How does occupation start and end in the Basic game?"},
       {{BasicOccupationSoleForeigner,
         "Qualify by being alone, or the only foreigner as a turn starts or ends; it ends on "
         "leaving, on a second invader, or when the natives' card turns from low to high."},
        {BasicOccupationByTurn,
         "Qualify by being alone, or present as a turn starts or ends; keep it for that turn."},
        {BasicOccupationUntilGone,
         "Qualify by being alone on the world; keep it until the last counter leaves."}}},
      {Ruling::RivalOccupiers,
       {"homeworld.occupation", EngineAndModel,
        "Under occupation by turn, who occupies a world for which several factions qualify?"},
       {{RivalOccupiersFirst, "The sitting occupier, else the first of them in storm order."},
        {RivalOccupiersLatest,
         "Whoever qualified last; of several at once, the last in storm order."},
        {RivalOccupiersNobody, "None of them."}}},
      {Ruling::DepartedOccupier,
       {"homeworld.occupation", EngineAndModel,
        "Under occupation by turn, does an occupier that leaves keep its status?"},
       {{DepartedOccupierKeeps, "Yes, until the turn ends."}, {DepartedOccupierLoses, "No."}}},
      {Ruling::RepopulatedWorld,
       {"homeworld.occupation", EngineAndModel,
        "An occupied world has a high population: does its high effect apply beside the low "
        "penalty?"},
       {{RepopulatedWorldBoth, "Yes, both apply."},
        {RepopulatedWorldLowOnly, "No, only the low penalty."}}},
      {Ruling::OccupiedLowBonus,
       {"homeworld.low-bonus", EngineAndModel,
        "Does an occupied world with a high population give the extra free revival and charity?"},
       {{OccupiedLowBonusNo, "No, they follow population."},
        {OccupiedLowBonusYes, "Yes, as if it were low."}}},
      {Ruling::OccupiedSalusaSupport,
       {"homeworld.salusa-secundus.occupied", EngineAndModel,
        "Do Sardaukar fight without spice while Salusa Secundus is high and occupied?"},
       {{OccupiedSalusaSupportLost, "No."}, {OccupiedSalusaSupportKept, "Yes."}}},
      {Ruling::ReturnToOccupied,
       {"homeworld.return", EngineAndModel,
        "May a player choose an effect that returns its forces to its own world while that is "
        "occupied?"},
       {{ReturnToOccupiedAllowed, "Yes."},
        {ReturnToOccupiedBarred, "No: Harass and Withdraw and shipments home are refused."}}},
      {Ruling::NoFieldPopulation,
       {"homeworld.population", EngineAndModel,
        "Does a No-Field that has been shipped lower Richese's population?"},
       {{NoFieldPopulationUnchanged, "No, its forces are at home until it is revealed."},
        {NoFieldPopulationOneForce, "Yes, by the one force that it counts as."}}},
      {Ruling::NoFieldOnWorld,
       {"homeworld.transport", EngineAndModel, "May a No-Field be shipped to a foreign Homeworld?"},
       {{NoFieldOnWorldAllowed, "Yes, unless that is the ally's."}, {NoFieldOnWorldBarred, "No."}}},
      {Ruling::MixedShipmentPrice,
       {"homeworld.richese.high", EngineAndModel,
        "What does a No-Field shipped together with forces cost?"},
       {{MixedShipmentPriceOneInvoice,
         "The token counts as one more force, and any half rate is rounded once."},
        {MixedShipmentPriceTwoInvoices, "The token and the forces are priced and rounded apart."},
        {MixedShipmentPriceTokenOnly, "The forces travel at no extra price."}}},
      {Ruling::MixedShipmentThreshold,
       {"homeworld.richese.high", EngineAndModel,
        "When must Richese be high to ship forces with a No-Field?"},
       {{MixedShipmentThresholdBefore, "Before the forces leave."},
        {MixedShipmentThresholdAfter, "Also after they have left."}}},
      {Ruling::MixedShipmentStock,
       {"nexus.richese.cunning", EngineAndModel,
        "When reserves cannot fill both the revealed No-Field and the paid forces of one shipment, "
        "what gives way?"},
       {{MixedShipmentStockPaidFirst, "The No-Field lands what remains."},
        {MixedShipmentStockRefused, "The shipment is refused."}}},
      {Ruling::RevivalThreshold,
       {"homeworld.revival", EngineAndModel,
        "Which population decides the high benefit of a revival that reaches the threshold?"},
       {{RevivalThresholdAfter, "The population after it."},
        {RevivalThresholdBefore, "The population before it."}}},
      {Ruling::FreeRevivalRate,
       {"homeworld.low-bonus", EngineAndModel,
        "Which population decides the extra free revival when a faction revives in several "
        "groups?"},
       {{FreeRevivalRateEachGroup, "The population just before each group."},
        {FreeRevivalRatePhaseStart, "The population as Revival began."}}},
      {Ruling::RecruitsAndNoLimit,
       {"card.ecaz.recruits", EngineAndModel,
        "Does the limit of 7 from Recruits bind factions that have no limit?"},
       {{RecruitsAndNoLimitUnlimited, "No."}, {RecruitsAndNoLimitSeven, "Yes."}}},
      {Ruling::GrummanRemoval,
       {"homeworld.grumman.high", EngineAndModel,
        "Where does a Terror token removed through Grumman go?"},
       {{GrummanRemovalSupply, "Unrevealed to the supply."},
        {GrummanRemovalOutOfGame, "Out of the game, face up."}}},
      {Ruling::EcazVictoryHolding,
       {"homeworld.ecaz.high", EngineAndModel,
        "What makes a foreign world count for the high Ecaz victory?"},
       {{EcazVictoryHoldingOccupierPresent, "Being its occupier with a force there."},
        {EcazVictoryHoldingOccupier, "Being its occupier."},
        {EcazVictoryHoldingPresence, "Having a force there."}}},
      {Ruling::FirstTurnSandtrout,
       {"blow.sandtrout", EngineAndModel, "What does Sandtrout do when it is drawn on turn 1?"},
       {{FirstTurnSandtroutWaits, "It takes effect and waits for a worm."},
        {FirstTurnSandtroutShuffledBack, "It is set aside and shuffled back like a worm."}}},
      {Ruling::FirstStormDamage,
       {"storm.first", EngineAndModel, "Which sectors does the first storm damage?"},
       {{FirstStormDamageLanding, "Only the one where it lands."},
        {FirstStormDamageSwept, "Every one that it enters."}}},
      {Ruling::ShortSardaukar,
       {"nexus.emperor.cunning", EngineAndModel,
        "What does Emperor Cunning do for an army of one to four counters?"},
       {{ShortSardaukarUnplayable, "It cannot be played."},
        {ShortSardaukarAll, "All of them fight as Sardaukar."}}},
      {Ruling::TemporarySardaukarSupport,
       {"nexus.emperor.cunning", EngineAndModel,
        "Does high Salusa Secundus support temporary Sardaukar?"},
       {{TemporarySardaukarSupportFree, "Yes."},
        {TemporarySardaukarSupportPaid, "No, only starred counters."}}},
      {Ruling::ClashingAnswers,
       {"nexus.atreides.cunning", EngineAndModel,
        "Two Prescience answers can each be kept, but not together: which is asked again?"},
       {{ClashingAnswersLater, "The later one."}, {ClashingAnswersEarlier, "The earlier one."}}},
      {Ruling::TerrorCunningRelocation,
       {"nexus.moritani.cunning", EngineAndModel,
        "May Moritani Cunning move a token that is already on the board?"},
       {{TerrorCunningRelocationNo, "No, supply tokens only."},
        {TerrorCunningRelocationYes, "Yes."}}},
      {Ruling::TerrorCunningHms,
       {"nexus.moritani.cunning", EngineAndModel,
        "May Moritani Cunning put a token in the Hidden Mobile Stronghold?"},
       {{TerrorCunningHmsExcluded, "No."}, {TerrorCunningHmsAllowed, "Yes."}}},
      {Ruling::TerrorCunningGrumman,
       {"nexus.moritani.cunning", EngineAndModel,
        "May Moritani Cunning redirect the token that high Grumman adds?"},
       {{TerrorCunningGrummanIfOrdinary, "Only if the ordinary addition is possible."},
        {TerrorCunningGrummanAlways, "Yes, even with no token in a stronghold."},
        {TerrorCunningGrummanNever, "No."}}},
      {Ruling::GuildAllyReturn,
       {"nexus.guild.secret-ally", EngineAndModel,
        "With Homeworlds, may Guild Secret Ally ship forces from Arrakis back to reserves?"},
       {{GuildAllyReturnOwnWorld, "Yes, to the holder's own world only."},
        {GuildAllyReturnBarred, "No."}}},
      {Ruling::IxianAllySpecialLots,
       {"nexus.ixians.secret-ally", EngineAndModel,
        "May Ixian Secret Ally replace a Richese lot, or a card that Harkonnen bought?"},
       {{IxianAllySpecialLotsWithheld, "No."}, {IxianAllySpecialLotsAllowed, "Yes."}}},
      {Ruling::NexusKarama,
       {"nexus.karama", ModelOnly, "Can Karama cancel a Nexus panel?"},
       {{NexusKaramaMarked, "Yes, those that enhance or lend a cancellable advantage."},
        {NexusKaramaNever, "No."}}},
      {Ruling::BetrayalTiming,
       {"nexus.priority", ModelOnly, "When may a Betrayal that suppresses an advantage be played?"},
       {{BetrayalTimingInAnswer, "Only in answer to a declared attempt."},
        {BetrayalTimingInAdvance, "Also before the attempt."}}},
      {Ruling::SecondQuestion,
       {"nexus.atreides.cunning", ModelOnly,
        "Does Atreides Cunning give an element after Karama stopped the first question?"},
       {{SecondQuestionAvailable, "Yes."}, {SecondQuestionUnavailable, "No."}}},
      {Ruling::AdvisorsUnderStorm,
       {"nexus.bene-gesserit.cunning", ModelOnly,
        "May Bene Gesserit Cunning turn advisors that are under the storm?"},
       {{AdvisorsUnderStormAllowed, "Yes."}, {AdvisorsUnderStormBarred, "No."}}},
      {Ruling::EmperorBetrayalPayment,
       {"nexus.emperor.betrayal", ModelOnly, "What does Emperor Betrayal do to a purchase?"},
       {{EmperorBetrayalPaymentFullPrice,
         "The Emperor pays its ally's whole price and still receives it."},
        {EmperorBetrayalPaymentShortfall, "The Emperor pays what its ally lacks."},
        {EmperorBetrayalPaymentNoIncome, "The Emperor loses the payment."}}},
      {Ruling::EmperorAllyCount,
       {"nexus.emperor.secret-ally", ModelOnly, "How many forces does Emperor Secret Ally revive?"},
       {{EmperorAllyCountExactlyThree, "Exactly 3."}, {EmperorAllyCountUpToThree, "Up to 3."}}},
      {Ruling::EmperorAllyRecruits,
       {"nexus.emperor.secret-ally", ModelOnly,
        "Does Recruits double the revival of Emperor Secret Ally?"},
       {{EmperorAllyRecruitsUnchanged, "No."}, {EmperorAllyRecruitsDoubled, "Yes."}}},
      {Ruling::FremenCunningWorm,
       {"nexus.fremen.cunning", ModelOnly, "Where must the worm appear for Fremen Cunning?"},
       {{FremenCunningWormNoForces, "Where nobody has forces."},
        {FremenCunningWormNoFremen, "Where the Fremen have none."}}},
      {Ruling::FremenAllyWorms,
       {"nexus.fremen.secret-ally", ModelOnly,
        "How many worms does Fremen Secret Ally protect from?"},
       {{FremenAllyWormsOne, "One."}, {FremenAllyWormsWholePhase, "All of that phase."}}},
      {Ruling::FremenAllyRecruits,
       {"nexus.fremen.secret-ally", ModelOnly,
        "Does Recruits double the free rate of Fremen Secret Ally?"},
       {{FremenAllyRecruitsUnchanged, "No."}, {FremenAllyRecruitsDoubled, "Yes."}}},
      {Ruling::TleilaxuAllyRevival,
       {"nexus.tleilaxu.secret-ally", ModelOnly,
        "How does Tleilaxu Secret Ally relate to ordinary revival?"},
       {{TleilaxuAllyRevivalShared,
         "The leader is compulsory and uses the turn's leader revival; the forces share a raised "
         "limit."},
        {TleilaxuAllyRevivalAdditional,
         "Both are optional and additional, and any dead leader qualifies."}}},
      {Ruling::ChoamBetrayalEmptyHand,
       {"nexus.choam.betrayal", ModelOnly, "What happens to CHOAM Betrayal against an empty hand?"},
       {{ChoamBetrayalEmptyHandRefused, "It cannot be played."},
        {ChoamBetrayalEmptyHandWasted, "It is spent for nothing."}}},
      {Ruling::RicheseCunningPlaced,
       {"nexus.richese.cunning", ModelOnly,
        "What happens to a No-Field already placed when Richese Cunning is played?"},
       {{RicheseCunningPlacedRevealFirst, "It must have been revealed beforehand."},
        {RicheseCunningPlacedRevealed, "It is revealed by the play."}}},
      {Ruling::RicheseAllyEntry,
       {"nexus.richese.secret-ally", ModelOnly,
        "How many forces enter, for Terror, with Richese Secret Ally?"},
       {{RicheseAllyEntryReal, "The real number."}, {RicheseAllyEntryOne, "One."}}},
      {Ruling::RicheseAllyFremen,
       {"nexus.richese.secret-ally", ModelOnly,
        "Where may the Fremen land with Richese Secret Ally?"},
       {{RicheseAllyFremenOwnRange, "Within their usual range."},
        {RicheseAllyFremenAnywhere, "Anywhere."}}},
      {Ruling::EcazCunningDuke,
       {"nexus.ecaz.cunning", ModelOnly, "When does Duke Vidal leave after Ecaz Cunning?"},
       {{EcazCunningDukeBattleOrTurn, "After one battle, or as the turn ends."},
        {EcazCunningDukeTurnEnd, "Only as the turn ends."}}},
      {Ruling::EcazBetrayalTiming,
       {"nexus.ecaz.betrayal", ModelOnly, "When may Ecaz Betrayal be played?"},
       {{EcazBetrayalTimingPhaseOpening, "As Shipment and Movement opens."},
        {EcazBetrayalTimingAnyEarlier, "In any earlier phase too."}}},
      {Ruling::EcazAllyAudience,
       {"nexus.ecaz.secret-ally", ModelOnly, "Who hears the answer to Ecaz Secret Ally?"},
       {{EcazAllyAudiencePrivate, "The holder."}, {EcazAllyAudiencePublic, "Everyone."}}},
      {Ruling::EcazAllyLeaders,
       {"nexus.ecaz.secret-ally", ModelOnly, "Which leaders does Ecaz Secret Ally ask about?"},
       {{EcazAllyLeadersOwn, "The faction's own."},
        {EcazAllyLeadersControlled, "Those that it now controls."}}},
      {Ruling::TerrorCunningReach,
       {"nexus.moritani.cunning", ModelOnly, "Where may Moritani Cunning put a token?"},
       {{TerrorCunningReachAnyTerritory, "In any printed territory."},
        {TerrorCunningReachStrongholds, "Only in strongholds, where it may stack."}}},
      {Ruling::TerrorBetrayalPick,
       {"nexus.moritani.betrayal", ModelOnly, "How does Moritani Betrayal pick from a stack?"},
       {{TerrorBetrayalPickBlind, "The holder picks without looking."},
        {TerrorBetrayalPickRandom, "At random."}}},
  };
}

struct Index {
  Per<Ruling, RulingText> texts;
  Per<Ruling, Set<Reading>> readings;
  Per<Reading, Ruling> rulings;
  Per<Reading, std::string_view> meanings;
  Set<Reading> defaults;
};

const Index& index() {
  static const Index kIndex = [] {
    Index built;
    for (const Question& question : questions()) {
      built.texts[question.ruling] = question.text;
      built.defaults.insert(question.answers.front().reading);
      for (const Answer& answer : question.answers) {
        built.readings[question.ruling].insert(answer.reading);
        built.rulings[answer.reading] = question.ruling;
        built.meanings[answer.reading] = answer.meaning;
      }
    }
    return built;
  }();
  return kIndex;
}

}  // namespace

const RulingText& text_of(Ruling ruling) { return index().texts[ruling]; }
Set<Reading> readings_of(Ruling ruling) { return index().readings[ruling]; }
Ruling ruling_of(Reading reading) { return index().rulings[reading]; }
std::string_view meaning_of(Reading reading) { return index().meanings[reading]; }

std::string_view name_of(Reading reading) {
  const std::string_view id = id_of(reading);
  return id.substr(id.find('=') + 1);
}

bool engine_plays(Reading reading) {
  return index().defaults.contains(reading) ||
         text_of(ruling_of(reading)).played_by == EngineAndModel;
}

Rulings::Rulings() : chosen_(index().defaults) {}

void Rulings::choose(Reading reading) {
  chosen_ = (chosen_ - readings_of(ruling_of(reading))).with(reading);
}

Reading Rulings::operator[](Ruling ruling) const { return (chosen_ & readings_of(ruling)).first(); }

Set<Reading> Rulings::departures() const { return chosen_ - index().defaults; }

}  // namespace truthsayer
