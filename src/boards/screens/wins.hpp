#pragma once

#include "host/host.hpp"
#include "runner/run.hpp"

// A level is published with a replay that wins it. So the last win in an editor's test is kept for each
// level's name, under "replays/<game>/won/".
namespace quarters::boards {

// Whether the run has won a level that a gallery would ask a win for.
bool is_win_for_gallery(const Run& run);
// Tells whether it could store.
bool keep_win(host::Storage& storage, const Run& run);

struct Win {
  // From a test, or else the player's best. It is empty if there is neither.
  std::string replay;
  // There is none, but a level of this name was won before it changed.
  bool is_outdated = false;
};
Win win_of(host::Storage& storage, const Run& level);

// Empty if it has none, or cannot be read.
std::string name_in_setup(std::string_view setup);

}  // namespace quarters::boards
