#include "cli/drive_lines.hpp"

#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "platform/desktop/interruptions.hpp"

namespace quarters::cli {

std::optional<int> DriveLines::next() {
  const std::optional<std::string> line = read_line(limits::drive_line_bytes);
  if (!line || desktop::is_interrupted()) return std::nullopt;
  const std::string source = format("line {}", ++lines_);
  try {
    if (line->size() > limits::drive_line_bytes)
      throw InputError(english_only("it is longer than 1 MiB, the limit for a line")).inside(source);
    if (trimmed(*line).empty()) return 0;
    if (const int ticks = take_(*line, source); ticks > 0) return ticks;
    answer_();
  } catch (const InputError& error) {
    print_line(write_json([&](Fields& fields) { fields.show("error", std::string(error.what())); }));
  }
  return 0;
}

}  // namespace quarters::cli
