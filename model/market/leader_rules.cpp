// The provisions for reviving leaders.
#include "model/market/leader_rules.hpp"

#include "model/market/revival_rules.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kReviveLeader{"revive.leader", Status::Provisional, Source::BaseRules,
                           "A faction that has lost all its leaders buys back one face-up leader "
                           "a turn at its strength, until none is left in the Tanks."};
const Clause kEarlyLeader{"tleilaxu.revival.early", Status::Printed, Source::FactionSheet,
                          "The Tleilaxu may name a price at which a seat gets a dead leader back "
                          "that it could not revive as usual."};
const Clause kEcazOccupied{"homeworld.ecaz.occupied", Status::Printed, Source::HomeworldCard,
                           "Duke Vidal, and the right to revive him, pass from Ecaz to the "
                           "occupier of its world and that seat's ally."};

namespace {

const Clause kDukeRevival{"ecaz.vidal.revival", Status::Open, Source::FactionSheet,
                          "Ecaz alone may revive Duke Vidal, for 5 and to be set aside, and while "
                          "dead he counts as one of its five lost leaders."};
const Clause kOccupiersDuke{
    "homeworld.ecaz.occupied.revival", Status::Open, Source::HomeworldCard,
    "A Duke whom the occupier of Ecaz or its ally revives serves that seat."};
const Clause kGholaBuyback{"tleilaxu.gholas.buyback", Status::Open, Source::FactionSheet,
                           "A living ghola is not for sale, or by the other reading goes back to "
                           "its faction at a quoted price."};
const Clause kOwnEarlyLeader{
    "karama.cancel.own-leader", Status::Printed, Source::Faq,
    "Karama can hold the Tleilaxu to the leaders that any faction could revive."};
const Clause kAuditorRevival{"choam.auditor.revival", Status::Printed, Source::FactionSheet,
                             "CHOAM may revive the Auditor however many of its leaders live."};
const Clause kKwisatzRevival{"atreides.kwisatz.revival", Status::Printed, Source::FactionSheet,
                             "The Kwisatz Haderach is revived as a leader of strength 2."};
const Clause kZoal{"tleilaxu.zoal", Status::Open, Source::FactionSheet,
                   "Zoal has no strength of his own, and costs 3 after the Tleilaxu discount."};
const Clause kOneLeader{"revive.leader.one-a-turn", Status::Provisional, Source::BaseRules,
                        "The Kwisatz Haderach, the Auditor, the Duke and a leader bought early "
                        "each use the turn's one leader."};
const Clause kTleilaxuLeaders{
    "tleilaxu.revival.leaders", Status::Provisional, Source::FactionSheet,
    "The Tleilaxu revive any of their dead leaders, face up or down, however many live."};
const Clause kGholaPrice{
    "tleilaxu.gholas.price", Status::Provisional, Source::FactionSheet,
    "A ghola is at half price even when the Tleilaxu discount has been cancelled."};
const Clause kGholas{"tleilaxu.gholas", Status::Printed, Source::FactionSheet,
                     "In the Advanced game the Tleilaxu may fill their five places with other "
                     "factions' dead leaders, at half price."};

}  // namespace

const Rule<LeaderLosses> kLeaderLossesRule{
    "leader-losses",
    {
        {kReviveLeader, TS_WHEN(s.dead > 0 && (s.was_reviving || s.serving == 0)),
         TS_THEN(s.reviving = true)},
        {kDukeRevival,
         TS_WHEN(s.faction == Faction::Ecaz && s.duke_dead && s.dead > 0 && s.serving <= 1),
         TS_THEN(s.reviving = true)},
    }};

const Rule<DukeRevival> kDukeRevivalRule{
    "duke-revival",
    {
        {kDukeRevival, TS_WHEN(s.faction == Faction::Ecaz), TS_THEN(s.allowed = true)},
        {kEcazOccupied, TS_WHEN(s.occupied), TS_THEN(s.allowed = s.with_occupier)},
        {kDukeRevival,
         TS_WHEN(s.allowed and (s.is_kept or (s.ecaz_keeps and s.faction == Faction::Ecaz))),
         TS_THEN(s.serves = true)},
        {kOccupiersDuke, TS_WHEN(s.with_occupier and s.occupier_keeps), TS_THEN(s.serves = true)},
    }};

const Rule<LeaderRevival> kLeaderRevivalRule{
    "leader-revival",
    {
        {kReviveLeader, TS_WHEN(true),
         TS_THEN(s.allowed = s.ordinary() and s.is_open() and !s.face_down,
                 s.full_price = s.strength)},
        {kKwisatzRevival, TS_WHEN(s.kwisatz), TS_THEN(s.full_price = 2)},
        {kZoal, TS_WHEN(s.zoal), TS_THEN(s.full_price = pick(s.zoal_discounted, 3, 6))},
        {kAuditorRevival, TS_WHEN(s.auditor&& s.ordinary()), TS_THEN(s.allowed = true)},
        {kDukeRevival, TS_WHEN(s.duke&& s.ordinary()), TS_THEN(s.allowed = true, s.full_price = 5)},
        {kTleilaxuLeaders, TS_WHEN(s.faction == Faction::Tleilaxu && s.ordinary()),
         TS_THEN(s.allowed = true)},
        {kTleilaxuPrice, TS_WHEN(s.faction == Faction::Tleilaxu && s.ordinary()),
         TS_THEN(s.discount = half_down(s.full_price))},
        {kTleilaxuAlly, TS_WHEN(s.tleilaxu_ally&& s.ordinary()),
         TS_THEN(s.discount = half_down(s.full_price))},
        {kEarlyLeader,
         TS_WHEN(s.early and s.own and s.quoted and (s.before_its_time() or s.lives_as_ghola)),
         TS_THEN(s.allowed = true, s.full_price = s.quote)},
        {kGholaBuyback, TS_WHEN(s.lives_as_ghola and not s.gholas_for_sale),
         TS_THEN(s.allowed = false)},
        {kOwnEarlyLeader, TS_WHEN(s.early_cancelled and s.ordinary() and s.before_its_time()),
         TS_THEN(s.allowed = false)},
        {kGholas,
         TS_WHEN(s.ghola&& s.advanced&& s.faction == Faction::Tleilaxu && !s.own && !s.auditor &&
                 !s.duke && s.serving < 5),
         TS_THEN(s.allowed = true)},
        {kGholaPrice, TS_WHEN(s.ghola), TS_THEN(s.discount = half_down(s.full_price))},
        {kOneLeader, TS_WHEN(s.leader_used&& s.faction != Faction::Tleilaxu),
         TS_THEN(s.allowed = false)},
        {kKaramaCancel, TS_WHEN(s.cancelled),
         TS_THEN(s.allowed = s.allowed && s.ordinary(), s.discount = 0)},
        {kTleilaxuSpecial, TS_WHEN(s.stopped), TS_THEN(s.allowed = false)},
    }};

}  // namespace truthsayer::model
