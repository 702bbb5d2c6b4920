#pragma once

#include "core/phrase.hpp"
#include "games/blocks/sim/well.hpp"

// The cells that a drill wants filled, kept as a well of their pieces' letters.
namespace quarters::blocks {

// Marks the cells of a T that is to spin in. It must wait for the rest of its rows, and for its corners.
inline constexpr char spin_mark = '*';
// The letter of the piece that a wanted cell is for.
constexpr char letter_for(char mark) { return mark == spin_mark ? 'T' : mark; }

// The complaint, if an opener's page does not fit the well or is not of whole pieces.
std::optional<Phrase> check_page(std::span<const std::string> page);

// Whether each cell of the piece is wanted, and for its kind.
bool is_its_place(const Well& wanted, const Piece& piece);
// Whether it may also go there now.
bool is_wanted(const Well& wanted, const Piece& piece);

// What is still wanted once the piece has locked in `well`. The rows that are full there are taken out.
Well still_wanted(const Well& wanted, const Well& well, const Piece& piece);

}  // namespace quarters::blocks
