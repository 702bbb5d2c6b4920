#pragma once

#include "runner/run.hpp"

namespace quarters {

// A run that an editor has brought to some moment, and lends out to be played from there. It comes back
// when the player leaves, as far on as they have taken it.
struct Trial {
  std::unique_ptr<Run> run;
  // The view's memory, or nothing.
  std::string view;
};

}  // namespace quarters
