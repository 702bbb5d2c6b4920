#pragma once

#include <memory>

#include "cli/commands.hpp"
#include "runner/run.hpp"

namespace quarters::blocks::tbp {
class Opponent;
}

namespace quarters::cli {

// What --opponent-program names. Without that option it does nothing.
class OpponentProgram {
 public:
  // Only under `bot` does the game wait for it.
  enum class Place { bot, window, terminal };

  // The setup to play: for the bare name of blocks, that is a versus.
  static std::string setup_for(const Arguments& arguments, std::string given);

  // Starts it. Throws an InputError if that fails, or if it cannot play a run like this one.
  OpponentProgram(const Arguments& arguments, const Run& first, Place place);
  OpponentProgram(const OpponentProgram&) = delete;
  OpponentProgram& operator=(const OpponentProgram&) = delete;
  ~OpponentProgram();

  // Gives it seat 1, if it can play that run. The run must not be played once this has gone.
  void join(Run& run) const;

 private:
  std::unique_ptr<blocks::tbp::Opponent> opponent_;
  // The seat's name until the program gives its own.
  std::string file_name_;
  // Complaints wait here while the game has the terminal.
  std::vector<std::string> put_off_;
  bool is_leaving_ = false;
};

}  // namespace quarters::cli
