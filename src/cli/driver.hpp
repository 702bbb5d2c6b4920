#pragma once

#include "runner/run.hpp"
#include "shell/play/pilot_screen.hpp"

namespace quarters::cli {

// Speaks the drive protocol on standard input and output.
class Driver final : public shell::Pilot {
 public:
  // With a player, the views hold only what that one can see.
  Driver(Run& run, std::optional<int> player) : run_(run), player_(player) {}

  void greet();
  // Until the input ends or the program is interrupted, as fast as it comes.
  void drive();

  std::optional<int> steer() override;
  void report() override;

 private:
  // Gives the commands of the next line, and returns its ticks. At the end of the input it returns nothing.
  // A line that needs no ticks has been answered.
  std::optional<int> take_line();

  Run& run_;
  std::optional<int> player_;
  int lines_ = 0;
};

}  // namespace quarters::cli
