#include "games/blocks/bot/stack.hpp"

namespace quarters::blocks::bot {

Stack::Stack(const Well& well) : has_full_rows_(well.full_rows() > 0) {
  const int skyline = well.skyline();
  for (int y = Well::height - 1; y >= skyline; --y) add_row(well.bits(y));
}

int Stack::cells() const {
  int count = 0;
  for (const Word each : words_) count += std::popcount(each);
  return count;
}

std::optional<Piece> Stack::entering(Kind kind, Rules rules) const {
  const Piece piece = Piece::appearing(kind, rules);
  if (!fits(Placement::of(piece))) return std::nullopt;
  const Piece lower = piece.moved({0, 1});
  return rules == Rules::modern && fits(Placement::of(lower)) ? lower : piece;
}

void Stack::add_row(unsigned bits) {
  words_[height_ / rows_per_word] |= Word{bits} << (height_ % rows_per_word * Well::width);
  ++height_;
}

int Stack::remove_full_rows() {
  Stack rest;
  for (int y = 0; y < height_; ++y) {
    if (row(y) != Well::full_bits) rest.add_row(row(y));
  }
  const int removed = height_ - rest.height_;
  // A set board may have had empty rows under a full one.
  while (rest.height_ > 0 && rest.row(rest.height_ - 1) == 0) --rest.height_;
  *this = rest;
  return removed;
}

}  // namespace quarters::blocks::bot
