#include "cli/driver.hpp"

#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "platform/desktop/interruptions.hpp"
#include "platform/desktop/process.hpp"

namespace quarters::cli {

void Driver::report() { print_line(drive_.answer()); }

std::optional<int> Driver::take_line() {
  const std::optional<std::string> line = read_line(limits::drive_line_bytes);
  if (!line || desktop::is_interrupted()) return std::nullopt;
  const std::string source = format("line {}", ++lines_);
  try {
    if (line->size() > limits::drive_line_bytes)
      throw InputError(english_only("it is longer than 1 MiB, the limit for a line")).inside(source);
    if (trimmed(*line).empty()) return 0;
    if (const int ticks = drive_.take(*line, source); ticks > 0) return ticks;
    report();
  } catch (const InputError& error) {
    print_line(write_json([&](Fields& fields) { fields.show("error", std::string(error.what())); }));
  }
  return 0;
}

void Driver::drive() {
  while (const std::optional<int> ticks = take_line()) {
    if (*ticks == 0) continue;
    for (int tick = 0; tick < *ticks && !run().over() && !desktop::is_interrupted(); ++tick) run().advance();
    report();
  }
}

std::optional<int> Driver::steer() {
  // Long enough for a quick program to answer within the frame.
  constexpr int patience_milliseconds = 4;
  return desktop::input_comes_within(patience_milliseconds) ? take_line() : 0;
}

}  // namespace quarters::cli
