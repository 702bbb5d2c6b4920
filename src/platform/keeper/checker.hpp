#pragma once

#include <atomic>

#include "boards/referee/referee.hpp"

// The referee's process, from both sides. Whatever a replay makes it do, it ends within its limits, and the
// server goes on.
namespace quarters::keeper {

struct Checked {
  boards::Verdict verdict;
  // Of the processor's time.
  double seconds = 0;
};

// Starts `quarters referee KIND SECONDS`, and waits for it, or until `is_stopping`.
Checked check_apart(const boards::Case& heard, int seconds, const std::atomic<bool>& is_stopping);

// That command: it limits itself, reads a line with the gallery's setup and then the body, and returns the
// verdict as JSON.
std::string be_referee(boards::Thing::Kind kind, int seconds, const boards::DailySetup& daily_setup);

}  // namespace quarters::keeper
