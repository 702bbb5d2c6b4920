#include "games/blocks/position/position.hpp"

#include "core/text.hpp"

namespace quarters::blocks {
namespace {

BoardRows with_sky(BoardRows board) {
  board.insert(board.begin(), Well::height - board.size(), std::string(Well::width, Well::empty));
  return board;
}

char mirrored_letter(char letter) {
  constexpr std::string_view pairs = "JLSZ";
  const std::size_t at = pairs.find(letter);
  return at == std::string_view::npos ? letter : pairs[at ^ 1];
}

}  // namespace

bool is_plain(Mode mode) {
  return std::find(plain_modes.begin(), plain_modes.end(), mode) != plain_modes.end();
}

Setup blank_position() {
  Setup setup;
  setup.mode = Mode::zen;
  return setup;
}

BoardRows without_sky(BoardRows board) {
  const auto has_cells = [](const std::string& row) {
    return row.find_first_not_of(Well::empty) != std::string::npos;
  };
  board.erase(board.begin(), std::find_if(board.begin(), board.end(), has_cells));
  return board;
}

std::string position_name(std::string_view text) {
  std::u32string points = code_points(text).substr(0, longest_name);
  std::replace_if(
      points.begin(), points.end(), [](char32_t point) { return point < U' '; }, U' ');
  return std::string(trimmed(utf8_of(points)));
}

char letter_at(const BoardRows& board, Cell cell) {
  const int row = cell.y - Well::height + static_cast<int>(board.size());
  return row < 0 ? Well::empty : board[static_cast<std::size_t>(row)][static_cast<std::size_t>(cell.x)];
}

void set_letter(BoardRows& board, Cell cell, char letter) {
  board = with_sky(std::move(board));
  board[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = letter;
  board = without_sky(std::move(board));
}

std::optional<Kind> kind_covering(const std::vector<Cell>& cells) {
  if (cells.size() != 4) return std::nullopt;
  for (const char letter : kind_letters) {
    for (int turns = 0; turns < 4; ++turns) {
      const Cell first = offsets_of(Rules::modern, kind_of(letter), turns).front();
      for (const Cell anchor : cells) {
        const Cells covered = Piece{kind_of(letter), anchor - first, turns}.cells();
        if (std::is_permutation(covered.begin(), covered.end(), cells.begin())) return kind_of(letter);
      }
    }
  }
  return std::nullopt;
}

void shift_board(BoardRows& board, Cell by) {
  BoardRows shifted = with_sky({});
  for (int y = 0; y < Well::height; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      const Cell from{(x - by.x + Well::width) % Well::width, y - by.y};
      if (is_in_well(from))
        shifted[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] = letter_at(board, from);
    }
  }
  board = without_sky(std::move(shifted));
}

void mirror_position(Setup& setup) {
  for (std::string& row : setup.board) {
    std::reverse(row.begin(), row.end());
    std::transform(row.begin(), row.end(), row.begin(), mirrored_letter);
  }
  std::transform(setup.queue.begin(), setup.queue.end(), setup.queue.begin(), mirrored_letter);
  if (setup.hold) setup.hold = kind_of(mirrored_letter(letter_of(*setup.hold)));
}

void set_boards(Setup& setup, int boards) {
  const int strength = setup.seats.back() > 0 ? setup.seats.back() : Setup().seats.back();
  setup.seats.resize(static_cast<std::size_t>(boards), strength);
}

void set_opponent(Setup& setup, int strength) {
  std::fill(setup.seats.begin() + 1, strength == 0 ? setup.seats.begin() + 2 : setup.seats.end(), strength);
}

void make_sound(Setup& setup) {
  const Setup usual;
  if (setup.mode == Mode::drill) setup.mode = setup.has_last_piece() ? Mode::puzzle : blank_position().mode;
  setup.drill = usual.drill;
  if (setup.mode == Mode::puzzle && setup.queue.empty()) setup.mode = blank_position().mode;
  if (setup.mode != Mode::puzzle) setup.goal = usual.goal;
  if (setup.mode != Mode::versus) {
    setup.seats = usual.seats;
    setup.rounds = usual.rounds;
    setup.version = usual.version;
  }
  if (setup.mode == Mode::master && setup.rules == Rules::classic) setup.mode = Mode::endless;
  if (setup.players() > 2 || setup.rounds > 1) setup.version = usual.version;
  for (const Setting each : all_settings) setup.choose(each, setup.setting(each));
  if (setup.timed() && !setup.is_on(Setting::lines))
    setup.choose(Setting::lines, setup.usual(Setting::lines));
  if (!setup.is_on(Setting::hold)) setup.hold.reset();
  if (setup.rules == Rules::classic || setup.setting(Setting::spins) == static_cast<int>(Spins::none)) {
    setup.goal.spins = 0;
    setup.goal.spin.reset();
  }
  if (setup.mode == Mode::puzzle && setup.goal == Goal{}) setup.goal.empty = true;
}

}  // namespace quarters::blocks
