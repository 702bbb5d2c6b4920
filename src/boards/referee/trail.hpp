#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace quarters::boards {

// What happened in a run, move by move. Commands that change nothing leave no mark in it, so it tells a copy
// from another run where the replays' texts cannot.
class Trail {
 public:
  void add(std::initializer_list<std::int64_t> move);
  std::size_t size() const { return moves_.size(); }

  // Call these after the moves of a tick that had a command, and of one that changed the score.
  void mark_command() { commanded_ = moves_.size(); }
  void mark_score() { scored_ = moves_.size(); }

  // `course` tells what the moves were made on.
  std::vector<std::string> fingerprints(const std::string& course, std::int64_t score) const;

 private:
  std::vector<std::uint64_t> moves_;
  std::size_t commanded_ = 0;
  std::size_t scored_ = 0;
};

}  // namespace quarters::boards
