// The text of each kind of exported file.
#pragma once

#include "bridge/export/playback.hpp"

namespace truthsayer::bridge {

std::string trace_text(const Setup& setup, const std::vector<Snapshot>& snapshots);

// The Informal Trace Format of Quint and Apalache: a state for each snapshot, or for each claim.
std::string itf_text(const std::string& title, const std::vector<Snapshot>& snapshots);
std::string itf_text(const std::string& title, const std::vector<Claim>& claims);

// A *.test.ts for the main codebase's tests/ folder, with a case for each claim. The remarks become
// comments, so they must be our own text.
std::string node_test_text(const std::string& title, const std::vector<Claim>& claims,
                           const std::vector<std::string>& remarks, const Rulings& rulings);

}  // namespace truthsayer::bridge
