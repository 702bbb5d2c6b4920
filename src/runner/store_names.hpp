#pragma once

#include <string>
#include <string_view>

#include "host/host.hpp"

// What the name of a stored text tells of it. docs/makers/files.md lists them.
namespace quarters {

enum class Stored { settings, score, replay, card, level, draft, theme, preset, binned, other, key };
Stored kind_of_stored(std::string_view name);

// When the player was last told that the browser may clear the store. It is of this store alone.
inline constexpr const char* reminder_file = "reminder.json";

// The name of the replay that made a stored score.
std::string best_replay_of(std::string_view score);
// The name of the card that lies beside a replay.
std::string card_beside(std::string_view replay);
// The name itself if nothing has it, or else "a-2.json", "a-3.json" and so on.
std::string free_name(host::Storage& storage, const std::string& name);

}  // namespace quarters
