// The stages of the gate that play games on our own engine.
#pragma once

#include "cli/commands/corpus.hpp"
#include "cli/commands/fuzz.hpp"
#include "cli/commands/gate/publish.hpp"

namespace truthsayer::commands {

Stage fuzz_stage(const FuzzRequest& request);
Stage corpus_stage(const std::vector<CorpusEntry>& corpus);
Stage folder_stage(const std::filesystem::path& folder);
Stage case_stage(const std::filesystem::path& folder);
// From the results of those above.
Stage coverage_stage(const Json& results, bool every_clause);
// More random games, each steered toward a clause that those have not fired.
Stage aimed_stage(FuzzRequest request, const Json& results);

}  // namespace truthsayer::commands
