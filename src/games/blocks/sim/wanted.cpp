#include "games/blocks/sim/wanted.hpp"

#include <algorithm>

namespace quarters::blocks {

bool is_wanted(const Well& wanted, const Piece& piece) {
  const Cells cells = piece.cells();
  return std::all_of(cells.begin(), cells.end(),
                     [&](Cell cell) { return wanted.at(cell) == letter_of(piece.kind); });
}

Well still_wanted(const Well& wanted, const Well& well, const Piece& piece) {
  std::vector<std::string> rows;
  for (int y = wanted.skyline(); y < Well::height; ++y) {
    if (well.is_full(y)) continue;
    std::string& row = rows.emplace_back(wanted.row_text(y));
    for (const Cell cell : piece.cells()) {
      if (cell.y == y) row[static_cast<std::size_t>(cell.x)] = Well::empty;
    }
  }
  return Well(rows);
}

}  // namespace quarters::blocks
