#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "games/blocks/tbp/adviser.hpp"

namespace quarters::cli {

int tbp(const Arguments& arguments, std::string_view version) {
  const int strength = arguments.strength.value_or(blocks::strongest);
  if (strength < 1 || strength > blocks::strongest) {
    throw InputError(english_only(
        format("--strength: expected a number from 1 to {}, found {}", blocks::strongest, strength)));
  }
  blocks::tbp::Adviser adviser(strength);
  print_line(adviser.info(version));
  for (std::int64_t number = 1; !adviser.has_quit(); ++number) {
    const std::optional<std::string> line = read_line(limits::drive_line_bytes);
    if (!line) break;
    try {
      if (line->size() > limits::drive_line_bytes)
        throw InputError(english_only("it is longer than 1 MiB, the limit for a line"));
      if (trimmed(*line).empty()) continue;
      if (const std::optional<std::string> answer = adviser.hear(*line)) print_line(*answer);
    } catch (const InputError& error) {
      // The protocol has no answer to a bad line.
      complain(format("line {}: {}", number, error.what()));
    }
  }
  return 0;
}

}  // namespace quarters::cli
