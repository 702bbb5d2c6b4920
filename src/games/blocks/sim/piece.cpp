#include "games/blocks/sim/piece.hpp"

namespace quarters::blocks {
namespace {

struct Form {
  Cell centre;
  Cells offsets;
  int states;
};

constexpr std::array<Form, 7> forms{{
    {{4, 1}, {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}}, 2},
    {{4, 2}, {{{-1, -1}, {-1, 0}, {0, 0}, {1, 0}}}, 4},
    {{4, 2}, {{{1, -1}, {-1, 0}, {0, 0}, {1, 0}}}, 4},
    {{4, 1}, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, 1},
    {{4, 1}, {{{0, 0}, {1, 0}, {-1, 1}, {0, 1}}}, 2},
    {{4, 2}, {{{0, -1}, {-1, 0}, {0, 0}, {1, 0}}}, 4},
    {{4, 1}, {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}}, 2},
}};

const Form& form_of(Kind kind) { return forms[static_cast<std::size_t>(kind)]; }

}  // namespace

Names names_of(Kind /*tag*/) {
  static constexpr std::array<std::string_view, 7> names{"I", "J", "L", "O", "S", "T", "Z"};
  return names;
}

Piece Piece::appearing(Kind kind) { return {kind, form_of(kind).centre}; }

int Piece::states() const { return form_of(kind).states; }

Cells Piece::cells() const {
  Cells cells = form_of(kind).offsets;
  for (Cell& cell : cells) {
    for (int turn = 0; turn < turns; ++turn) cell = {cell.y, -cell.x};
    cell = cell + centre;
  }
  return cells;
}

void Piece::describe(Fields& fields) {
  fields.required("kind", kind);
  fields.required("centre", centre);
  fields.required("turns", turns, between(0, 3));
}

}  // namespace quarters::blocks
