#include "games/blocks/sim/setup.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "games/blocks/sim/well.hpp"

namespace quarters::blocks {
namespace {

// Puts the text in capitals, and returns the complaint if it has a letter that is not allowed.
std::optional<std::string> check_letters(std::string& text, std::string_view allowed) {
  text = upper_case(text);
  const std::size_t at = text.find_first_not_of(allowed);
  if (at == std::string::npos) return std::nullopt;
  return format("character {} is {}; it must be one of {}", at + 1,
                in_quotes(utf8_of(code_points(text.substr(at)).substr(0, 1))), allowed);
}

}  // namespace

Names names_of(Rules /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"classic"};
  return names;
}

Names names_of(Mode /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"endless"};
  return names;
}

void Setup::describe(Fields& fields) {
  fields.optional("rules", rules);
  fields.optional("mode", mode);
  fields.optional("level", level, between(1, 99));
  fields.optional("queue", queue, sized(0, 100'000));
  fields.optional("board", board, sized(0, Well::height));
  if (!fields.reading()) return;

  if (const auto complaint = check_letters(queue, kind_letters)) fields.fail_at("queue", *complaint);
  for (std::size_t row = 0; row < board.size(); ++row) {
    std::optional<std::string> complaint = check_letters(board[row], format(".#{}", kind_letters));
    if (!complaint && board[row].size() != Well::width) {
      complaint = format("it has {} characters; a row must have {}", board[row].size(), Well::width);
    }
    if (complaint) fields.fail_at("board", format("row {}: {}", row + 1, *complaint));
  }
}

std::string Setup::contest() const {
  return format("{}-{}-{}", names_of(rules)[static_cast<std::size_t>(rules)],
                names_of(mode)[static_cast<std::size_t>(mode)], level);
}

}  // namespace quarters::blocks
