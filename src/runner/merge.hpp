#pragma once

#include <map>
#include <string>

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
};

// Adds another store's texts to this one, and loses nothing of either. Doing it twice adds nothing more.
//
// Of two bests the better stands, with its replay. Both levels, themes, presets, drafts, saves and replays
// are kept. Settings and preferences stay as they are here, unless nothing at all is stored yet.
Merged merge(host::Storage& storage, const StoredTexts& theirs, std::int64_t now);

}  // namespace quarters
