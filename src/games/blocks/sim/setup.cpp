#include "games/blocks/sim/setup.hpp"

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace quarters::blocks {
namespace {

// Puts the text in capitals, and returns the complaint if it has a letter that is not allowed.
std::optional<Phrase> check_letters(std::string& text, std::string_view allowed) {
  text = upper_case(text);
  const std::size_t at = text.find_first_not_of(allowed);
  if (at == std::string::npos) return std::nullopt;
  return errors::blocks_letter(at + 1, in_quotes(utf8_of(code_points(text.substr(at)).substr(0, 1))),
                               allowed);
}

void check_position(Setup& setup, Fields& fields) {
  if (const auto complaint = check_letters(setup.queue, kind_letters)) fields.fail_at("queue", *complaint);
  for (std::size_t index = 0; index < setup.board.size(); ++index) {
    std::string& row = setup.board[index];
    std::optional<Phrase> complaint = check_letters(row, format(".#{}", kind_letters));
    if (!complaint && row.size() != Well::width) {
      complaint = errors::blocks_row_width(row.size(), Well::width);
    }
    if (complaint) fields.fail_at("board", complaint->inside(errors::place_row(index + 1)));
  }
  if (setup.hold && setup.rules == Rules::classic) fields.fail_at("hold", errors::blocks_no_hold());
}

void complete_puzzle(Setup& setup, Fields& fields) {
  if (!setup.is_set_position()) {
    // The mode's name alone gives a sample.
    setup.board = {"###....###", "###....###"};
    setup.queue = "JJ";
  }
  if (setup.queue.empty()) fields.fail(errors::blocks_no_queue());
  if (setup.goal == Goal{}) setup.goal.empty = true;
  if (setup.goal.spins_needed() > 0 && setup.rules == Rules::classic)
    fields.fail_at("goal", errors::blocks_no_spins());
}

std::string hash_of_position(Setup setup) {
  return hash_text(hash_fields([&](Fields& fields) {
    fields.required("queue", setup.queue);
    fields.required("board", setup.board);
    fields.required("hold", setup.hold);
    fields.required("goal", setup.goal);
  }));
}

}  // namespace

Names names_of(Mode /*tag*/) {
  static constexpr std::array<std::string_view, 8> names{"endless", "marathon", "sprint", "ultra",
                                                         "dig",     "zen",      "puzzle", "versus"};
  return names;
}

Names names_of(SpinKind /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"mini", "single", "double", "triple"};
  return names;
}

int ticks_per_piece(int strength) {
  constexpr std::array<int, strongest> ticks{120, 60, 40, 30, 20};
  return ticks[static_cast<std::size_t>(strength - 1)];
}

bool Goal::counts_spin(const Clear& clear) const {
  if (clear.rows == 0 || clear.spin == Spin::none) return false;
  return !spin ||
         spin == (clear.spin == Spin::mini ? SpinKind::mini : static_cast<SpinKind>(std::min(clear.rows, 3)));
}

void Goal::describe(Fields& fields) {
  fields.sparse("lines", lines, goal_limits);
  fields.sparse("spins", spins, goal_limits);
  fields.sparse("spin", spin);
  fields.sparse("empty", empty);
}

std::optional<int> Setup::lines_to_win() const {
  if (mode == Mode::marathon) return marathon_lines;
  if (mode == Mode::sprint) return sprint_lines;
  return std::nullopt;
}

void Setup::describe(Fields& fields) {
  fields.sparse("name", name, sized(0, longest_name));
  fields.optional("rules", rules);
  fields.optional("mode", mode);
  fields.optional("level", level, level_limits);
  fields.optional("queue", queue, sized(0, longest_queue));
  fields.sparse("hold", hold);
  fields.optional("board", board, sized(0, Well::height));

  const auto applies = [&](std::string_view key, Mode only) {
    if (mode != only && fields.has(key)) fields.fail_at(key, errors::blocks_needs_mode(name_of(only)));
    return mode == only;
  };
  if (applies("goal", Mode::puzzle)) fields.optional("goal", goal);
  if (applies("opponent", Mode::versus)) fields.optional("opponent", opponent, between(0, strongest));
  if (applies("strength", Mode::versus)) fields.sparse("strength", strength, between(0, strongest));
  if (!fields.reading()) return;

  check_position(*this, fields);
  if (mode == Mode::puzzle) complete_puzzle(*this, fields);
}

std::string Setup::contest() const {
  std::string contest = format("{}-{}-{}", name_of(rules), name_of(mode), level);
  if (mode == Mode::versus) contest += opponent == 0 ? "-friend" : format("-bot-{}", opponent);
  if (is_set_position()) contest += "-" + hash_of_position(*this);
  return contest;
}

}  // namespace quarters::blocks
