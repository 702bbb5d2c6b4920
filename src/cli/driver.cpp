#include "cli/driver.hpp"

#include "cli/console.hpp"
#include "platform/desktop/interruptions.hpp"
#include "platform/desktop/process.hpp"

namespace quarters::cli {

Driver::Driver(Drive& drive)
    : drive_(drive),
      lines_([this](std::string_view line, std::string_view source) { return drive_.take(line, source); },
             [this] { report(); }) {}

void Driver::report() { print_line(drive_.answer()); }

void Driver::drive() {
  while (const std::optional<int> ticks = lines_.next()) {
    if (*ticks == 0) continue;
    for (int tick = 0; tick < *ticks && !run().over() && !desktop::is_interrupted(); ++tick) run().advance();
    report();
  }
}

std::optional<int> Driver::steer() {
  // Long enough for a quick program to answer within the frame.
  constexpr int patience_milliseconds = 4;
  return desktop::input_comes_within(patience_milliseconds) ? lines_.next() : 0;
}

}  // namespace quarters::cli
