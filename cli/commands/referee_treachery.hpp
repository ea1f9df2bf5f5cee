// The games of treachery.online that `referee` judges: saved, recorded, or played for it.
#pragma once

#include "cli/commands/referee.hpp"
#include "formats/files.hpp"
#include "properties/follower/follower.hpp"

namespace truthsayer::commands {

// `first` has been read from `lines`. False if the file is neither a saved game nor a recording;
// then the follower is not asked for.
bool follow_treachery_file(const RefereeRequest& request, const std::filesystem::path& file,
                           const std::string& first, LineReader& lines,
                           const std::function<properties::Follower&()>& follower);

// Returns what there is to say about the games that were kept, or broke off.
std::string follow_treachery_bots(const RefereeRequest& request, properties::Follower& follower);

}  // namespace truthsayer::commands
