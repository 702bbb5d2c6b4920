#pragma once

#include "games/blocks/sim/setup.hpp"

// The edits of a position. A board is kept without empty rows at its top.
namespace quarters::blocks {

using BoardRows = std::vector<std::string>;

// The modes that can be chosen for any position or rules, in the order of the menus.
inline constexpr std::array plain_modes{Mode::endless, Mode::marathon, Mode::sprint, Mode::ultra,
                                        Mode::dig,     Mode::cheese,   Mode::master, Mode::survival,
                                        Mode::zen,     Mode::puzzle,   Mode::versus};
bool is_plain(Mode mode);

// An empty well to practise in, with undo and hints.
Setup blank_position();

BoardRows without_sky(BoardRows board);
// One line, cut to what a setup takes.
std::string position_name(std::string_view text);

constexpr bool is_in_well(Cell cell) {
  return cell.x >= 0 && cell.x < Well::width && cell.y >= 0 && cell.y < Well::height;
}
char letter_at(const BoardRows& board, Cell cell);
void set_letter(BoardRows& board, Cell cell, char letter);
// The piece that has just those cells, if there is one.
std::optional<Kind> kind_covering(const std::vector<Cell>& cells);

// Columns go round; rows that leave the well are gone.
void shift_board(BoardRows& board, Cell by);
// J and L change places, and so do S and Z, in the queue and the hold too.
void mirror_position(Setup& setup);

// Seats that are added go to bots, as strong as the last one.
void set_boards(Setup& setup, int boards);
// A bot's strength goes to every other seat. A friend, of strength 0, takes only the second.
void set_opponent(Setup& setup, int strength);

// Drops what the rules or the mode cannot have, so that the setup can be read back as it is.
void make_sound(Setup& setup);

}  // namespace quarters::blocks
