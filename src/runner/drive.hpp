#pragma once

#include "runner/run.hpp"

// The `drive` protocol, with no input or output. docs/programs/command.md describes it.
namespace quarters {

struct DriveLine {
  std::function<void()> give_commands;
  int ticks = 1;
  std::optional<std::int64_t> reset;
  std::optional<int> rewind;
};

// Throws an InputError that names `source` if it is malformed.
DriveLine read_drive_line(Run& run, std::string_view line, std::string_view source,
                          std::optional<int> seat = {});

// A program at a game. With a seat it is held to that one; without, it sees all and may command any.
class Drive {
 public:
  using Restart = std::function<std::unique_ptr<Run>(std::int64_t seed)>;

  // The run must be live.
  Drive(std::unique_ptr<Run> run, std::optional<int> seat, Restart restart);

  // A reset makes another. The one before lasts until the next reset.
  Run& run() const { return *run_; }
  // Does what the line says, and returns the ticks that should pass before it is answered. A malformed line
  // throws an InputError and changes nothing.
  int take(std::string_view line, std::string_view source);
  std::string answer();
  // Every answer from now on has `placements`.
  void list_placements() { lists_placements_ = true; }

 private:
  void sit_down();

  std::unique_ptr<Run> run_;
  std::unique_ptr<Run> run_before_;
  std::optional<int> seat_;
  Restart restart_;
  // Where the program came in.
  Mark start_;
  bool is_first_view_ = true;
  bool lists_placements_ = false;
};

}  // namespace quarters
