#pragma once

#include "cli/drive_lines.hpp"
#include "runner/drive.hpp"
#include "shell/play/pilot_screen.hpp"

namespace quarters::cli {

// Speaks the drive protocol on standard input and output.
class Driver final : public shell::Pilot {
 public:
  explicit Driver(Drive& drive);

  // Answers lines as fast as they come, until the input ends or the program is interrupted.
  void drive();

  Run& run() const override { return drive_.run(); }
  std::optional<int> steer() override;
  void report() override;

 private:
  Drive& drive_;
  DriveLines lines_;
};

}  // namespace quarters::cli
