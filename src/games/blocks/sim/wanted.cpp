#include "games/blocks/sim/wanted.hpp"

#include <algorithm>

#include "core/error_rows.hpp"

namespace quarters::blocks {

std::optional<Phrase> check_page(std::span<const std::string> page) {
  if (page.size() > Well::height) return errors::fumen_too_tall(page.size(), Well::height);
  std::ptrdiff_t all = 0;
  for (const char mark : std::string(kind_letters) + spin_mark) {
    std::ptrdiff_t cells = 0;
    for (const std::string& row : page) cells += std::count(row.begin(), row.end(), mark);
    if (cells % 4 != 0) return errors::blocks_broken_piece(std::string(1, mark), cells);
    all += cells;
  }
  return all == 0 ? std::optional(errors::blocks_empty_page()) : std::nullopt;
}

bool is_its_place(const Well& wanted, const Piece& piece) {
  const Cells cells = piece.cells();
  const char mark = wanted.at(cells.front());
  return letter_for(mark) == letter_of(piece.kind) &&
         std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return wanted.at(cell) == mark; });
}

bool is_wanted(const Well& wanted, const Piece& piece) {
  if (!is_its_place(wanted, piece)) return false;
  if (wanted.at(piece.cells().front()) != spin_mark) return true;
  const Cells cells = piece.cells();
  for (int y = std::max(piece.centre.y - 1, Well::top); y <= std::min(piece.centre.y + 1, Well::height - 1);
       ++y) {
    const bool is_its_row = std::any_of(cells.begin(), cells.end(), [y](Cell cell) { return cell.y == y; });
    for (int x = 0; x < Well::width; ++x) {
      const char mark = wanted.at({x, y});
      if (mark != Well::empty && mark != spin_mark && (is_its_row || std::abs(x - piece.centre.x) == 1))
        return false;
    }
  }
  return true;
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
