#include "solver/theorems/induction.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/ledger/transfers.hpp"

namespace truthsayer::solver::proofs {
namespace {

std::optional<std::string> unless_none(const std::vector<std::string_view>& ids,
                                       std::string_view lack) {
  if (ids.empty()) return std::nullopt;
  return fmt::format("{}: {}", lack, fmt::join(ids, ", "));
}

std::vector<std::string_view> unproved_ledger_rules(const Rulebook& rulebook) {
  const std::array proved{model::kForceTransfer.id(), model::kSpiceTransfer.id(),
                          model::kPieceTransfer.id(), model::kNexusDeal.id(),
                          model::kNexusReturn.id(),   model::kJoining.id()};
  std::vector<std::string_view> ids = rulebook.ledger_rules();
  std::erase_if(ids, [&](std::string_view id) { return std::ranges::count(proved, id) > 0; });
  return ids;
}

}  // namespace

void complete_induction(Argument& a) {
  const Rulebook& rulebook = a.rulebook();
  a.enumerated("It holds at set-up, for every roster, in both modes and under every reading.",
               [&] { return rulebook.faulty_opening(); });
  a.enumerated(
      "Every verb and site has a contract, and so moves pieces only through the ledger.",
      [&] { return unless_none(rulebook.families_without_contract(), "these have no contract"); });
  a.enumerated("Every rule of the ledger has its step proved.", [&] {
    return unless_none(unproved_ledger_rules(rulebook), "these have no theorem");
  });
}

}  // namespace truthsayer::solver::proofs
