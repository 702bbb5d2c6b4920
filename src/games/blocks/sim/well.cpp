#include "games/blocks/sim/well.hpp"

namespace quarters::blocks {

Well::Well(std::span<const std::string> rows) {
  for (Row& each : rows_) each.fill(empty);
  int y = height - static_cast<int>(rows.size());
  for (const std::string& text : rows) std::copy_n(text.begin(), width, row(y++).begin());
}

bool Well::is_full(int y) const { return std::find(row(y).begin(), row(y).end(), empty) == row(y).end(); }

int Well::full_rows() const {
  int count = 0;
  for (int y = top; y < height; ++y) count += is_full(y) ? 1 : 0;
  return count;
}

bool Well::fits(const Piece& piece) const {
  const Cells cells = piece.cells();
  return std::all_of(cells.begin(), cells.end(), [this](Cell cell) {
    return cell.x >= 0 && cell.x < width && cell.y >= top && cell.y < height && at(cell) == empty;
  });
}

Piece Well::dropped(Piece piece) const {
  while (fits(piece.moved({0, 1}))) piece = piece.moved({0, 1});
  return piece;
}

void Well::lock(const Piece& piece) {
  for (const Cell cell : piece.cells()) row(cell.y)[static_cast<std::size_t>(cell.x)] = letter_of(piece.kind);
}

void Well::remove_full_rows() {
  int to = height - 1;
  for (int from = height - 1; from >= top; --from) {
    if (!is_full(from)) row(to--) = row(from);
  }
  for (; to >= top; --to) row(to).fill(empty);
}

void Well::describe(Fields& fields) {
  std::vector<std::string> rows;
  for (int y = top; y < height; ++y) rows.push_back(row_text(y));
  fields.required("rows", rows, sized(rows_.size(), rows_.size()));
  if (!fields.reading()) return;
  for (std::string& text : rows) text.resize(width, empty);
  *this = Well(rows);
}

}  // namespace quarters::blocks
