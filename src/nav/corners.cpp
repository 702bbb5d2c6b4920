#include "nav/corners.hpp"

#include <utility>

namespace quarters::nav {

Corners::Corners(const Grid& grid) : grid_(grid), plain_(grid) {
  const BitLines& rows = grid.rows();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); x += 64) {
      std::uint64_t found = 0;
#pragma GCC unroll 4
      for (const Cell tip : {Cell{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        found |= rows.window(y + tip.y, x + tip.x) & ~rows.window(y + tip.y, x) & ~rows.window(y, x + tip.x);
      }
      for (found &= ~rows.window(y, x); found != 0; found &= found - 1) {
        plain_.flip({x + std::countr_zero(found), y});
      }
    }
  }
}

unsigned Corners::tips_at(Cell tile) const {
  unsigned tips = 0;
  for (int diagonal = 0; diagonal < 4; ++diagonal) {
    const Cell tip = tile + eight_steps[2 * diagonal + 1];
    if (blocked(tip) && !blocked({tip.x, tile.y}) && !blocked({tile.x, tip.y})) tips |= 1U << diagonal;
  }
  return tips;
}

void Corners::update(const Grid& grid, const Rect& area) {
  each_tile_in(area, [&](Cell tile) { grid_.set_open(tile, grid.open(tile)); });
  each_tile_in(area.grown(1).intersection(grid_.bounds()),
               [&](Cell tile) { plain_.set_open(tile, !blocked(tile) && tips_at(tile) == 0); });
}

// Goes along the octant's diagonal and looks straight on from each tile, each time less far than the last
// thing seen. It moves the end of the list instead of branching on what it finds.
template <int Octant>
Linked* Corners::sweep(Cell from, Linked* found, Reach& looked) const {
  constexpr Cell straight = straight_step_of(Octant);
  constexpr Cell diagonal = diagonal_step_of(Octant);
  constexpr int way = straight.x + straight.y;
  const BitLines& stops = straight.y == 0 ? plain_.rows() : plain_.columns();
  const BitLines& walls = straight.y == 0 ? grid_.rows() : grid_.columns();
  const auto bit_of = [&](Cell tile) {
    return straight.y == 0 ? stops.bit_of(tile.y, tile.x) : stops.bit_of(tile.x, tile.y);
  };
  const auto ahead_of = [&](Cell tile, int count) {
    return tile + Cell{straight.x * count, straight.y * count};
  };

  const std::size_t first_bit = bit_of(from);
  const std::size_t diagonal_bits = bit_of(from + diagonal) - first_bit;
  const int first_reach = stops.open_from(first_bit + way, way, INT32_MAX);
  // What is seen is first noted by its steps along the diagonal and straight on, and then checked for walls.
  Linked* seen = found;
  int steps = 0;
  int reach = first_reach;
  // While the tile straight on is plain, the diagonal step cuts no corner.
  for (std::size_t bit = first_bit; reach > 0;) {
    const int plain = stops.open_from(bit += diagonal_bits, way, reach + 1);
    if (plain == 0) break;
    seen->tile = {++steps, plain};
    seen += plain <= reach ? 1 : 0;
    reach = std::min(reach, plain - 1);
  }
  int along = steps + reach;
  int reach_before = first_reach;
  for (const Linked* each = found; each != seen; ++each) {
    const auto [row, plain] = each->tile;
    along = std::max(along, row + std::exchange(reach_before, plain - 1));
    *found = {ahead_of(from + Cell{diagonal.x * row, diagonal.y * row}, plain), 2 * Octant};
    found += walls.blocked_at(first_bit + diagonal_bits * row + way * plain) ? 0 : 1;
  }
  const auto note_reach = [&] {
    looked = {static_cast<std::uint8_t>(std::min(std::max(along, steps) + 1, Reach::unlimited)),
              static_cast<std::uint8_t>(std::min(steps + 1, Reach::unlimited))};
  };
  note_reach();
  Cell at = from + Cell{diagonal.x * steps, diagonal.y * steps};
  if (Octant % 2 == 1) {
    *found = {ahead_of(from, first_reach + 1), 2 * Octant + 1};
    return found + (walls.blocked_at(bit_of(found->tile)) ? 0 : 1);
  }
  while (!blocked({at.x + diagonal.x, at.y}) && !blocked({at.x, at.y + diagonal.y})) {
    at = at + diagonal;
    ++steps;
    note_reach();
    if (!plain_.rows().blocked(at.y, at.x)) continue;
    *found = {at, 2 * Octant + 1};
    return found + (blocked(at) ? 0 : 1);
  }
  return found;
}

std::span<const Linked> Corners::linked_to(Cell from, unsigned octants, std::vector<Linked>& room,
                                           Reaches* reaches) const {
  if (std::ssize(room) < most_links()) room = std::vector<Linked>(most_links());
  Linked* end = room.data();
  Reaches unwanted;
  Reaches& looked = reaches ? *reaches : unwanted;
  [&]<int... Octant>(std::integer_sequence<int, Octant...>) {
    ((end = (octants >> Octant & 1) != 0 ? sweep<Octant>(from, end, looked[Octant]) : end), ...);
  }
  (std::make_integer_sequence<int, 8>());
  return {room.data(), static_cast<std::size_t>(end - room.data())};
}

}  // namespace quarters::nav
