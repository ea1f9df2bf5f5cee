#include "properties/follower/choices.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

namespace truthsayer::properties {
namespace {

// More candidates than this are never looked at for one window.
constexpr int kMostTried = 4000;

// Calls visit(field, member of `action`, the same member of `other`).
void for_each_field(Action& action, const Action& other, const auto& visit) {
  action.members([&](const char* /*names*/, auto&... members) {
    other.members([&](const char* /*names*/, const auto&... others) {
      unsigned index = 0;
      (visit(static_cast<ActionField>(index++), members, others), ...);
    });
  });
}

// Spells out an offer, in the fields that are open.
class Enumeration {
 public:
  Enumeration(const Lockstep& game, std::vector<Action>& found, std::size_t most)
      : game_(game), found_(found), most_(most) {}

  void add(const engine::Offer& offer, const Action& given, OpenFields open) {
    action_ = given;
    std::vector<const void*> open_members;
    for_each_field(action_, offer.fixed, [&](ActionField field, auto& member, const auto& fixed) {
      if (!open.contains(field)) return;
      member = fixed;
      open_members.push_back(&member);
    });
    const auto is_open = [&](const void* member) {
      return std::ranges::find(open_members, member) != open_members.end();
    };
    dials_.clear();
    for_each_choice(offer, action_, [&](const auto& choices, auto& member) {
      if (choices.empty() || !is_open(&member)) return;
      dials_.push_back({choices.size(), [&choices, &member](int n) { member = choices.nth(n); }});
    });
    if (is_open(&action_.cards)) add_subsets(offer.any_cards, action_.cards);
    if (is_open(&action_.territories)) add_subsets(offer.any_territories, action_.territories);
    if (is_open(&action_.troops) && !offer.available.empty()) add_troops(offer);
    turn(0);
  }

 private:
  struct Dial {
    int size = 0;
    std::function<void(int)> set;
  };

  template <Id E>
  void add_subsets(const Set<E>& whole, Set<E>& part) {
    for (const E member : whole)
      dials_.push_back({2, [member, &part](int n) { part.assign(member, n == 1); }});
  }

  void add_troops(const engine::Offer& offer) {
    counters_ = offer.counters;
    taken_ = offer.available;
    for (Detachment& part : taken_) {
      const int normals = part.forces.normal + 1;
      dials_.push_back({normals * (part.forces.elite + 1), [&part, normals](int n) {
                          part.forces = {n % normals, n / normals};
                        }});
    }
    dials_.push_back({1, [this](int /*n*/) {
                        action_.troops.clear();
                        for (const Detachment& part : taken_) {
                          if (!part.forces.empty()) action_.troops.push_back(part);
                        }
                        within_ = counters_.contains(total_of(action_.troops).total());
                      }});
  }

  void turn(std::size_t dial) {
    if (dial < dials_.size()) {
      for (int n = 0; n < dials_[dial].size && found_.size() < most_ && tried_ < kMostTried; ++n) {
        dials_[dial].set(n);
        turn(dial + 1);
      }
      return;
    }
    ++tried_;
    if (std::exchange(within_, true) && found_.size() < most_ && !game_.objection_to(action_) &&
        std::ranges::find(found_, action_) == found_.end())
      found_.push_back(action_);
  }

  const Lockstep& game_;
  std::vector<Action>& found_;
  std::size_t most_;
  int tried_ = 0;
  Action action_;
  std::vector<Dial> dials_;
  Troops taken_;
  engine::Range counters_;
  bool within_ = true;
};

engine::Offers offers_of(const Lockstep& game, Faction seat, Verbs verbs) {
  engine::Offers offers;
  engine::list_offers(game.game(), seat, offers, Verbs::all() - verbs);
  std::erase_if(offers,
                [&](const engine::Offer& offer) { return !verbs.contains(offer.fixed.verb); });
  return offers;
}

OpenFields every_field_of(Verb verb) {
  OpenFields open;
  for (const ActionField field : fields_of(verb)) open.insert(field);
  return open;
}

int likelihood_of_card(const Table& ours, const Table& theirs, const Window& window, Card card) {
  if (window.site == Site::PickCard) return theirs[window.subject].hand.contains(card) ? 0 : 2;
  if (theirs[window.subject].hand.contains(card)) return 40;
  const auto& row = theirs.treachery.row;
  if (theirs.treachery.lot.contains(card)) return 30;
  if (row.contains(card)) return 20 - static_cast<int>(row.find(card));
  // A lot that is in a hand by now was sold before those that are still in the row.
  for (const Faction seat : ours.seated) {
    if (theirs[seat].hand.contains(card)) return 35;
  }
  const bool has_gone = (theirs.treachery.discard - ours.treachery.discard).contains(card);
  return has_gone ? 1 : 0;
}

int likelihood_of_leader(const Table& theirs, const Window& window, Leader leader) {
  const Player& player = theirs[window.subject];
  if (window.site == Site::PickLeader) return player.leaders.contains(leader) ? 0 : 2;
  if (window.site == Site::PickTraitor || player.traitors.contains(leader)) return 2;
  for (const Faction seat : Factions::all()) {
    if (theirs[seat].traitors.contains(leader)) return -1;
  }
  return 0;
}

int likelihood(const Table& ours, const Table& theirs, const Window& window, const Action& draw) {
  if (draw.card != Card::None) return likelihood_of_card(ours, theirs, window, draw.card);
  if (draw.leader != Leader::None) return likelihood_of_leader(theirs, window, draw.leader);
  if (draw.spice_card != SpiceCard::None && window.site == Site::DrawSpice) {
    // The worms of a pile come before its territory card.
    const int worm = kWorms.contains(draw.spice_card) || draw.spice_card == SpiceCard::Sandtrout;
    if (theirs.spice_cards.pile_a.contains(draw.spice_card)) return 4 + worm;
    if (theirs.spice_cards.pile_b.contains(draw.spice_card)) return 2 + worm;
    return theirs.ground_spice[blow_of(draw.spice_card).location] > 0 ? 1 : 0;
  }
  const Player& player = theirs[window.subject];
  return player.nexus.contains(draw.nexus) || player.techs.contains(draw.tech) ||
                 theirs.ambassadors.supply.contains(draw.ambassador)
             ? 1
             : 0;
}

}  // namespace

bool belongs_at(const Deed& deed, const Window& window) {
  const Action& action = deed.action;
  if (!matches(deed.at, window) || !waits_for_seats(window.site)) return false;
  if (action.verb != Verb::Pass && !verbs_at(window.site).contains(action.verb)) return false;
  return is_free(action.verb) || window.waiting.contains(action.seat);
}

std::vector<Action> completions(const Lockstep& game, const Deed& deed, std::size_t most) {
  std::vector<Action> found;
  if (!game.objection_to(deed.action)) found.push_back(deed.action);
  if (deed.open.empty() || found.size() >= most) return found;
  Enumeration enumeration(game, found, most);
  for (const engine::Offer& offer : offers_of(game, deed.action.seat, {deed.action.verb}))
    enumeration.add(offer, deed.action, deed.open);
  return found;
}

std::vector<Action> legal_neighbours(const Lockstep& game, const Action& action, std::size_t most) {
  constexpr std::size_t kMostOfOneKind = 48;
  std::vector<Action> found;
  const engine::Offers offers = offers_of(game, action.seat, {action.verb});
  const auto add = [&](OpenFields open) {
    Enumeration enumeration(game, found, found.size() + kMostOfOneKind);
    for (const engine::Offer& offer : offers) enumeration.add(offer, action, open);
  };
  for (const ActionField field : fields_of(action.verb)) add({field});
  if (action.verb == Verb::Plan) add({ActionField::Dial, ActionField::Support});
  if (found.empty()) add(every_field_of(action.verb));
  const auto gap = [&](const Action& other) {
    return std::abs(other.amount - action.amount) + std::abs(other.dial - action.dial) +
           std::abs(other.support - action.support) +
           std::abs(total_of(other.troops).total() - total_of(action.troops).total());
  };
  std::ranges::stable_sort(found, {}, gap);
  if (found.size() > most) found.resize(most);
  return found;
}

std::vector<Action> forced_choices(const Lockstep& game, Faction seat, std::size_t most) {
  std::vector<Action> found{engine::default_action(game.game(), seat)};
  if (most == 1) return found;
  Enumeration enumeration(game, found, most);
  const Verbs verbs = verbs_at(game.window().site) - verbs_at(Site::None);
  for (const engine::Offer& offer : offers_of(game, seat, verbs))
    enumeration.add(offer, offer.fixed, every_field_of(offer.fixed.verb));
  return found;
}

bool has_choice(const Lockstep& game, Faction seat) {
  const auto is_move = [](const Action& action) { return action.verb != Verb::Pass; };
  return std::ranges::any_of(forced_choices(game, seat, 2), is_move);
}

std::vector<Action> likely_outcomes(const Lockstep& game, const StatedPosition* next) {
  const Window& window = game.window();
  engine::Offer offer = offers_of(game, Faction::None, {Verb::Chance}).front();
  if (window.site == Site::DrawSpice && game.spice_guessed &&
      !game.table().spice_cards.next.empty())
    offer.spice_cards |= game.table().spice_cards.deck;
  if (next == nullptr) return {first_of(offer)};

  std::vector<std::pair<int, Action>> ranked;
  Action outcome = offer.fixed;
  for_each_choice(offer, outcome, [&](const auto& choices, auto& field) {
    for (int n = 0; !choices.empty() && n < choices.size(); ++n) {
      field = choices.nth(n);
      const int rank = likelihood(game.table(), next->table, window, outcome);
      // Of the outcomes that leave no trace, one is as good as another.
      const bool telling = rank > 0 || window.site == Site::PickCard;
      if (telling || ranked.empty() || (rank == 0 && ranked.front().first < 0))
        ranked.emplace(rank == 0 ? ranked.begin() : ranked.end(), rank, outcome);
    }
  });
  std::ranges::stable_sort(ranked, std::greater{}, &std::pair<int, Action>::first);
  std::vector<Action> outcomes;
  outcomes.reserve(ranked.size());
  for (const auto& [rank, action] : ranked) outcomes.push_back(action);
  return outcomes;
}

}  // namespace truthsayer::properties
