#pragma once

#include "runner/drive.hpp"
#include "shell/play/pilot_screen.hpp"

namespace quarters::cli {

// Speaks the drive protocol on standard input and output.
class Driver final : public shell::Pilot {
 public:
  explicit Driver(Drive& drive) : drive_(drive) {}

  // Answers lines as fast as they come, until the input ends or the program is interrupted.
  void drive();

  Run& run() const override { return drive_.run(); }
  std::optional<int> steer() override;
  void report() override;

 private:
  // Gives the commands of the next line, and returns its ticks. At the end of the input it returns nothing.
  // A line that needs no ticks has been answered.
  std::optional<int> take_line();

  Drive& drive_;
  int lines_ = 0;
};

}  // namespace quarters::cli
