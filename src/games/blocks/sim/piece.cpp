#include "games/blocks/sim/piece.hpp"

#include <algorithm>

#include "games/blocks/sim/tables.hpp"

namespace quarters::blocks {

Names names_of(Rules /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"modern", "classic"};
  return names;
}

Names names_of(Kind /*tag*/) {
  static constexpr std::array<std::string_view, 7> names{"I", "J", "L", "O", "S", "T", "Z"};
  return names;
}

const Cells& offsets_of(Rules rules, Kind kind, int turns) { return tables::offsets(rules, kind, turns); }

Piece Piece::appearing(Kind kind, Rules rules) {
  const int classic_row = kind == Kind::i || tables::hangs(kind) ? 1 : 2;
  return {kind, {4, rules == Rules::modern ? -1 : classic_row}, 0, rules};
}

int Piece::bottom() const {
  const Cells& offsets = offsets_of(rules, kind, turns);
  return centre.y + std::max({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
}

bool Piece::covers(const Piece& other) const {
  const Cells own = cells();
  return std::is_permutation(own.begin(), own.end(), other.cells().begin());
}

void Piece::describe(Fields& fields) {
  fields.required("kind", kind);
  fields.required("centre", centre);
  fields.required("turns", turns, between(0, 3));
  fields.required("rules", rules);
}

}  // namespace quarters::blocks
