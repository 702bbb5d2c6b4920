#include "games/blocks/bot/slots.hpp"

namespace quarters::blocks::bot {
namespace {

std::optional<Slot> try_slot(Columns& stack, int turns, Cell corner) {
  constexpr int most_missing = 7;
  const Shape& shape = shapes_of(Rules::modern, Kind::t)[turns];
  Columns after = stack;
  after.add({&shape, turns, corner.y * Well::width + corner.x});
  Rows rows = rows_under(shape.height) << corner.y;
  for (int x = 0; x < Well::width; ++x) rows &= ~after.holes(x);
  if ((rows & (rows - 1)) == 0) return std::nullopt;
  const int top = std::bit_width(rows);
  int missing = 0;
  for (int x = 0; x < Well::width; ++x) missing += std::max(top - after.height(x), 0);
  if (missing > most_missing) return std::nullopt;
  stack = after;
  return Slot{stack.remove(rows), missing};
}

// The T comes in over column `open`, and `Side` is the way to the lip or the roof.
//
//   . . #          . . #
//   t t t          . . .
//   # t #          . # t
//                  # t t
//                  # # t
template <int Side>
std::optional<Slot> slot_beside(Columns& stack, int open) {
  constexpr int pointing_down = 2;
  const int middle = open + Side;
  const int far = middle + Side;
  if (const int y = stack.height(open) - 1;
      y >= stack.height(middle) && (stack.filled(far) >> y & 0b111) == 0b101)
    return try_slot(stack, pointing_down, {middle - 1, y});

  const int y = stack.height(middle) - 3;
  if (y < 0 || (stack.filled(far) >> y & 0b11111) != 0b10000 || (stack.filled(middle) >> y & 0b10) != 0 ||
      stack.height(open) > stack.height(middle))
    return std::nullopt;
  // A step of one row there keeps the T from both sliding and turning in.
  const int behind = open - Side;
  if (behind >= 0 && behind < Well::width && stack.height(behind) == stack.height(middle) + 1)
    return std::nullopt;
  return try_slot(stack, Side > 0 ? 3 : 1, {std::min(middle, far), y});
}

}  // namespace

std::optional<Slot> spin_into_slot(Columns& stack) {
  for (int far = 0; far < Well::width; ++far) {
    // Both shapes have a hole that is open to the side.
    const Rows holes = stack.holes(far);
    if (holes == 0) continue;
    if (far >= 2 && holes >> stack.height(far - 1) != 0) {
      if (const std::optional<Slot> slot = slot_beside<1>(stack, far - 2)) return slot;
    }
    if (far + 2 < Well::width && holes >> stack.height(far + 1) != 0) {
      if (const std::optional<Slot> slot = slot_beside<-1>(stack, far + 2)) return slot;
    }
  }
  return std::nullopt;
}

}  // namespace quarters::blocks::bot
