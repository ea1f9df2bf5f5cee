#include "solver/theorems/two_runs.hpp"

#include <fmt/core.h>

namespace truthsayer::solver::proofs {
namespace {

void add_pair(std::vector<Named>& evidence, const Quantity& first, const Quantity& second) {
  evidence.push_back({"first." + first.name, first.value.node()});
  evidence.push_back({"second." + second.name, second.value.node()});
}

}  // namespace

void claim_private(Argument& a, Scene scene, const std::string& id, std::string_view clause) {
  const Playing first = scene(a, "first");
  const Playing second = scene(a, "second");
  Formula compared = false;
  for (std::size_t i = 0; i < first.secrets.size(); ++i)
    compared = compared || first.secrets[i] != second.secrets[i];

  Flaw leak{.id = id + ".leak",
            .text = "Two games that differ only in a secret look different to another seat.",
            .resolution = "Nothing excuses it, so the theorem is refuted.",
            .clauses = {std::string(clause)}};
  if (first.declared_public && second.declared_public) {
    compared = compared && first.declared_public->value == second.declared_public->value;
    add_pair(leak.evidence, *first.declared_public, *second.declared_public);
    leak.text = fmt::format("What another seat sees gives away {}, which is meant to be secret.",
                            first.declared_public->name);
    leak.resolution = "Privacy is proved with that one fact declared public.";
  }
  for (std::size_t i = 0; i < first.observed.size(); ++i) {
    const Formula alike = first.observed[i].value == second.observed[i].value;
    a.claim(fmt::format("Both runs show the same {}.", first.observed[i].name), compared, alike);
    leak.shows_when = leak.shows_when || !alike;
    add_pair(leak.evidence, first.observed[i], second.observed[i]);
  }
  a.look_for(std::move(leak));
}

}  // namespace truthsayer::solver::proofs
