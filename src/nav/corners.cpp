#include "nav/corners.hpp"

namespace quarters::nav {

Corners::Corners(const Grid& grid) : grid_(grid), plain_(grid) {
  const BitLines& rows = grid.rows();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); x += 64) {
      std::uint64_t found = 0;
      for (const Cell tip : {Cell{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        found |= rows.window(y + tip.y, x + tip.x) & ~rows.window(y + tip.y, x) & ~rows.window(y, x + tip.x);
      }
      for (found &= ~rows.window(y, x); found != 0; found &= found - 1) {
        plain_.set_open({x + std::countr_zero(found), y}, false);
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
Linked* Corners::sweep(Cell from, Linked* found) const {
  constexpr Cell straight = eight_steps[(Octant + Octant % 2) % 8];
  constexpr Cell diagonal = eight_steps[Octant | 1];
  constexpr int way = straight.x + straight.y;
  const BitLines& stops = straight.y == 0 ? plain_.rows() : plain_.columns();
  const BitLines& walls = straight.y == 0 ? grid_.rows() : grid_.columns();
  const auto bit_of = [&](Cell tile) {
    return straight.y == 0 ? stops.bit_of(tile.y, tile.x) : stops.bit_of(tile.x, tile.y);
  };
  const auto ahead_of = [&](Cell tile, int count) {
    return tile + Cell{straight.x * count, straight.y * count};
  };

  std::size_t bit = bit_of(from);
  const std::size_t diagonal_bits = bit_of(from + diagonal) - bit;
  const int first_reach = stops.open_from(bit + way, way, INT32_MAX);
  Cell at = from;
  // While the tile straight on is plain, the diagonal step cuts no corner.
  for (int reach = first_reach; reach > 0;) {
    bit += diagonal_bits;
    const int plain = stops.open_from(bit, way, reach + 1);
    if (plain == 0) break;
    at = at + diagonal;
    *found = {ahead_of(at, plain), 2 * Octant};
    found += static_cast<int>(plain <= reach) & static_cast<int>(!walls.blocked_at(bit + way * plain));
    reach = std::min(reach, plain - 1);
  }
  if (Octant % 2 == 1) {
    *found = {ahead_of(from, first_reach + 1), 2 * Octant + 1};
    return found + (walls.blocked_at(bit_of(found->tile)) ? 0 : 1);
  }
  while (!blocked({at.x + diagonal.x, at.y}) && !blocked({at.x, at.y + diagonal.y})) {
    at = at + diagonal;
    if (!plain_.rows().blocked(at.y, at.x)) continue;
    *found = {at, 2 * Octant + 1};
    return found + (blocked(at) ? 0 : 1);
  }
  return found;
}

std::span<const Linked> Corners::linked_to(Cell from, unsigned octants, std::vector<Linked>& room) const {
  static constexpr std::array sweeps{&Corners::sweep<0>, &Corners::sweep<1>, &Corners::sweep<2>,
                                     &Corners::sweep<3>, &Corners::sweep<4>, &Corners::sweep<5>,
                                     &Corners::sweep<6>, &Corners::sweep<7>};
  room.resize(most_links());
  Linked* end = room.data();
  for (; octants != 0; octants &= octants - 1) end = (this->*sweeps[std::countr_zero(octants)])(from, end);
  return {room.data(), static_cast<std::size_t>(end - room.data())};
}

}  // namespace quarters::nav
