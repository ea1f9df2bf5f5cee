// What a seat has promised, it can pay, whatever it and its ally do in between.
#include "model/battle/resolution_rules.hpp"
#include "model/market/auction_rules.hpp"
#include "model/turn/pieces_rules.hpp"
#include "solver/proofs/argument.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {
namespace {

void standing_bid(Argument& a) {
  const auto bid = a.any(model::kBidRule, "bid");
  a.assume(bid.allowed and not bid.holds_karama);
  const Term ally_spice = a.number("ally.spice", 0, model::kLargestSum);
  a.assume(bid.pledge <= ally_spice);
  const auto own = a.run(model::kSpareSpice, "bidder",
                         {.spice = bid.spice, .promised = bid.bid, .pledge = bid.pledge});
  const auto ally = a.run(model::kSpareSpice, "ally",
                          {.spice = ally_spice, .own_pledge = bid.pledge, .ally_relies = true});
  const Term spent = a.count("bidder.spent");
  const Term ally_spent = a.count("ally.spent");
  a.assume(spent <= own.spare and ally_spent <= ally.spare);
  const Term asked = a.count("asked");
  const auto paid =
      a.run(model::kFunding, "payment",
            {.price = bid.bid, .spice = bid.spice - spent, .pledge = bid.pledge, .asked = asked});
  a.claim("After both have spent spare spice, each still holds its part of the price.",
          spent > 0 and ally_spent > 0,
          paid.own <= bid.spice - spent and paid.aid <= ally_spice - ally_spent);
  a.claim("The ally pays no more than it pledged, and the parts make the price.",
          paid.aid <= bid.pledge and paid.own >= 0 and paid.own + paid.aid == bid.bid);
  a.claim(
      "The ally pays just the share that was named, if the bidder can pay the rest.",
      asked > 0 and asked <= least(bid.pledge, bid.bid) and bid.bid - asked <= bid.spice - spent,
      paid.aid == asked);
}

void pledged_support(Argument& a) {
  const auto bill = a.any(model::kSupportBill, "bill");
  a.claim("CHOAM earns nothing on the support that it pays itself.", bill.aid > 0,
          2 * bill.to_choam <= bill.support - bill.aid);
}

}  // namespace

std::vector<Theorem> payment_theorems() {
  return {
      {"spice-non-negative.standing-bid",
       "A bid within a seat's means can be paid, whatever spare spice is spent during the auction.",
       "Every bid, purse, pledge and named share up to 1,000.", standing_bid},
      {"battle.pledged-support", "CHOAM's half of the support leaves out its own pledge.",
       "Every faction, with support and a pledge of up to 20.", pledged_support},
  };
}

}  // namespace truthsayer::solver::proofs
