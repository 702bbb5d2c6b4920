#pragma once

#include "games/outpost/editor/mission/script.hpp"

namespace quarters::outpost::editor {

struct Fault {
  // Where it is mended.
  std::string path;
  // A key of the text table, and what goes in it. Without one it is the reader's error.
  std::string key;
  std::string name = {};
  const Slot* slot = nullptr;
  // Whether the mission cannot be played with it. If it can, it is only likely to be a mistake.
  bool blocks = false;
};

// Those that block come first. A map without a mission has none.
std::vector<Fault> faults_of(const Script& script);
// With the goal or trigger that it is in.
std::string fault_text(const Script& script, const Fault& fault);

}  // namespace quarters::outpost::editor
