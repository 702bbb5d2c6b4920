#pragma once

#include <algorithm>

#include "games/blocks/bot/plane.hpp"
#include "games/blocks/sim/tables.hpp"

// The sim's pieces and kicks as the bitboards need them: with y up, and measured from the bottom left corner
// of the box round the cells, so that states with the same cells are in the same place.
namespace quarters::blocks::bot {

inline constexpr int most_kicks = 6;

struct Turn {
  int tries = 0;
  std::array<Cell, most_kicks> offsets{};
};

// A piece in one of its four states.
struct Shape {
  Cells cells{};
  Cell centre;
  int width = 0;
  int height = 0;
  // The shape's cells, with its corner at bit 0.
  Word bits = 0;
  // The first state that has the same cells.
  int twin = 0;
  // The turns by one, two and three clockwise quarters.
  std::array<Turn, 3> turns{};
};

using Shapes = std::array<Shape, 4>;

constexpr Shape outline_of(const Cells& offsets) {
  Shape shape{.centre = {-offsets[0].x, offsets[0].y}};
  for (const Cell offset : offsets)
    shape.centre = {std::max(shape.centre.x, -offset.x), std::max(shape.centre.y, offset.y)};
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const Cell cell = shape.centre + Cell{offsets[i].x, -offsets[i].y};
    shape.cells[i] = cell;
    shape.width = std::max(shape.width, cell.x + 1);
    shape.height = std::max(shape.height, cell.y + 1);
    shape.bits |= Word{1} << (cell.y * Well::width + cell.x);
  }
  return shape;
}

// The kicks are as the sim gives them.
constexpr void set_turn(Shapes& shapes, int state, int quarters, std::span<const Cell> kicks) {
  const Cell shift = shapes[state].centre - shapes[(state + quarters) % 4].centre;
  Turn& turn = shapes[state].turns[quarters - 1];
  turn.tries = 0;
  for (const Cell kick : kicks) turn.offsets[turn.tries++] = Cell{kick.x, -kick.y} + shift;
}

constexpr Shapes make_shapes(Rules rules, Kind kind) {
  Shapes shapes{};
  for (int state = 0; state < 4; ++state) shapes[state] = outline_of(tables::offsets(rules, kind, state));
  for (int state = 0; state < 4; ++state) {
    Shape& shape = shapes[state];
    while (shapes[shape.twin].bits != shape.bits) ++shape.twin;
    for (int quarters = 1; quarters <= 3; ++quarters)
      set_turn(shapes, state, quarters, tables::kicks(rules, kind, state, quarters));
  }
  return shapes;
}

inline constexpr auto all_shapes = [] {
  std::array<std::array<Shapes, kind_letters.size()>, 2> all{};
  for (std::size_t rules = 0; rules < all.size(); ++rules) {
    for (std::size_t kind = 0; kind < kind_letters.size(); ++kind)
      all[rules][kind] = make_shapes(static_cast<Rules>(rules), static_cast<Kind>(kind));
  }
  return all;
}();

constexpr const Shapes& shapes_of(Rules rules, Kind kind) {
  return all_shapes[static_cast<std::size_t>(rules)][static_cast<std::size_t>(kind)];
}

// Converts between the sim's rows and rows that count from the floor, either way.
constexpr int upside_down(int y) { return Well::height - 1 - y; }

// Where a piece is.
struct Placement {
  const Shape* shape = nullptr;
  int turns = 0;
  // The cell of the piece's corner, counted through the rows from the bottom left.
  int cell = 0;
  // The best that it can be locked as.
  Spin spin = Spin::none;

  static Placement of(const Piece& piece) {
    const Shape& own = shapes_of(piece.rules, piece.kind)[piece.turns];
    return {&own, piece.turns,
            (upside_down(piece.centre.y) - own.centre.y) * Well::width + piece.centre.x - own.centre.x};
  }

  int column() const { return cell % Well::width; }
  int row() const { return cell / Well::width; }
  Piece piece(Kind kind, Rules rules) const {
    return {kind, {column() + shape->centre.x, upside_down(row() + shape->centre.y)}, turns, rules};
  }
};

}  // namespace quarters::blocks::bot
