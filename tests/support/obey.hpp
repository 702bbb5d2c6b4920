#pragma once

#include "runner/drive.hpp"

namespace quarters::test {

// Gives the commands of a line of `drive`, for any seat, and runs its ticks. It leaves the seats' sources
// alone.
inline void obey(Run& run, std::string_view line, std::string_view source = "line") {
  const DriveLine read = read_drive_line(run, line, source);
  if (run.over()) return;
  run.take_refusals();
  read.give_commands();
  run.advance(read.ticks);
}

}  // namespace quarters::test
