#pragma once

#include <map>
#include <string>
#include <vector>

#include "host/host.hpp"

namespace quarters {

// By their names in a store.
using StoredTexts = std::map<std::string, std::string>;

// Counts of things, such as a level, or a best with its replay.
struct Merged {
  int added = 0;
  // What lost to the other side's, and lies in the bin.
  int binned = 0;
  int not_stored = 0;
  // The texts of the other side's keys that differ from these. They lie in the bin, for the player to choose.
  std::vector<std::string> keys;
};

// Adds another store's texts to this one, and loses nothing of either. Doing it twice adds nothing more.
//
// Of two bests the better stands, with its replay. Both levels, themes, presets, drafts, saves and replays
// are kept. Settings and preferences stay as they are here, unless nothing at all is stored yet. A key
// is never taken, since the other store may be someone else's.
Merged merge(host::Storage& storage, const StoredTexts& theirs, std::int64_t now);

}  // namespace quarters
