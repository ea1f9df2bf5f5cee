#include "model/ledger/transfers.hpp"

namespace truthsayer::model {
namespace {

const Clause kForces{"ledger.forces", Status::Composed, Source::BaseRules,
                     "Counters move only from where they are, keep their faction and type, and "
                     "never onto an ally's world."};
const Clause kSpice{"ledger.spice", Status::Composed, Source::BaseRules,
                    "Only the bank can pay spice that it does not hold."};
const Clause kPieces{"ledger.pieces", Status::Composed, Source::BaseRules,
                     "A card, leader or token leaves one zone as it enters another."};
const Clause kNexusHand{"ledger.nexus", Status::Composed, Source::NexusContract,
                        "A Nexus card goes only to an unallied seat that holds none."};
const Clause kAlliance{"ledger.alliance", Status::Composed, Source::NexusContract,
                       "A seat joins an alliance only while unallied and off the partner's worlds, "
                       "and gives up its Nexus card."};

constexpr auto kCarryOut = [](auto& s) {
  const auto moved = pick(s.allowed, s.moved, 0);
  s.source_after = s.source - moved;
  s.destination_after = s.destination + moved;
};

}  // namespace

const Rule<Transfer> kForceTransfer{
    "force-transfer",
    {
        {kForces, TS_WHEN(true),
         [](auto& s) {
           s.allowed = s.moved == 0 || (s.moved > 0 && s.moved <= s.source && !s.onto_allys_world);
           kCarryOut(s);
         }},
    }};

const Rule<Transfer> kSpiceTransfer{"spice-transfer",
                                    {
                                        {kSpice, TS_WHEN(true),
                                         [](auto& s) {
                                           s.allowed =
                                               s.moved >= 0 && (s.from_bank || s.moved <= s.source);
                                           kCarryOut(s);
                                         }},
                                    }};

const Rule<Transfer> kPieceTransfer{"piece-transfer",
                                    {
                                        {kPieces, TS_WHEN(true),
                                         [](auto& s) {
                                           s.allowed =
                                               s.moved == 1 && s.source == 1 && s.destination == 0;
                                           kCarryOut(s);
                                         }},
                                    }};

const Rule<NexusDeal> kNexusDeal{"nexus-deal",
                                 {
                                     {kNexusHand, TS_WHEN(true),
                                      [](auto& s) {
                                        s.allowed = s.cards_held == 0 && !s.allied;
                                        s.cards_after = s.cards_held + one_if(s.allowed);
                                        s.recycles = s.allowed && s.deck == 0;
                                        s.deck_after =
                                            pick(s.recycles, s.discard, s.deck) - one_if(s.allowed);
                                        s.discard_after = pick(s.recycles, 0, s.discard);
                                      }},
                                 }};

const Rule<NexusReturn> kNexusReturn{
    "nexus-return",
    {
        {kPieces, TS_WHEN(true),
         TS_THEN(s.cards_after = 0; s.discard_after = s.discard + s.cards_held)},
    }};

const Rule<Joining> kJoining{"joining",
                             {
                                 {kAlliance, TS_WHEN(true),
                                  [](auto& s) {
                                    s.allowed = !s.allied && s.garrison == 0;
                                    s.cards_after = pick(s.allowed, 0, s.cards_held);
                                  }},
                             }};

}  // namespace truthsayer::model
