#include "games/outpost/sim/movement/gates.hpp"

#include <array>
#include <bitset>

namespace quarters::outpost {
namespace {

// An army that wheeled on a broader front would send its outer lanes far out of their way.
constexpr double widest_bend = 24;
// A column parts round an obstacle that is at most half as wide as itself, and no wider than this.
constexpr int widest_pebble = 12;
// How much a column widens for each tile that it goes.
constexpr double flare = 1;

// Whether the blocked tiles that are joined to this one fit in a square of that side, clear of the map's
// edge.
bool is_a_pebble(const nav::Grid& grid, Cell first, int side) {
  // Most are walls, which show at once.
  if (!grid.contains(first) || grid.rows().next_open(first.y, first.x, first.x + side + 1) > first.x + side ||
      grid.columns().next_open(first.x, first.y, first.y + side + 1) > first.y + side)
    return false;
  constexpr int pitch = 2 * widest_pebble + 1;
  std::bitset<pitch * pitch> is_seen;
  Cell low = first;
  Cell high = first;
  // Each tile is put here once, and the first maybe twice.
  std::array<std::uint16_t, pitch * pitch + 1> waiting;
  waiting[0] = widest_pebble * pitch + widest_pebble;
  for (std::size_t count = 1; count > 0;) {
    const int from = waiting[--count];
    const Cell tile = first + Cell{from % pitch - widest_pebble, from / pitch - widest_pebble};
    low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
    high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
    if (!grid.contains(tile) || high.x - low.x >= side || high.y - low.y >= side) return false;
    for (int near = 0; near < 9; ++near) {
      const Cell next = tile + Cell{near % 3 - 1, near / 3 - 1};
      const int index = (next.y - first.y + widest_pebble) * pitch + next.x - first.x + widest_pebble;
      if (grid.open(next) || is_seen[index]) continue;
      is_seen[index] = true;
      waiting[count++] = static_cast<std::uint16_t>(index);
    }
  }
  return true;
}

// The ground, as a column of some width sees it.
struct Country {
  const Ground& ground;
  int pebble;
};

// How far a unit can stand from `from` in that direction, up to `most`.
double room_towards(const Country& country, Vec2 from, Vec2 way, double most) {
  constexpr double step = 0.5;
  double room = 0;
  bool was_open = true;
  for (int steps = 1; (steps - 1) * step < most; ++steps) {
    const Cell tile = country.ground.cell_of(from + way * ((steps + 1) * step - 0.01));
    const bool is_open = country.ground.cells().open(tile);
    if (was_open && !is_open && !is_a_pebble(country.ground.cells(), tile, country.pebble)) return room;
    if (is_open && was_open) room = steps * step;
    was_open = is_open;
  }
  return most;
}

// The column moves over to where there is room, and narrows only if that is not enough.
Gate gate_at(const Country& country, Vec2 at, Vec2 forward, Breadth breadth) {
  const Vec2 side = perpendicular(forward);
  const double most_left = -room_towards(country, at, -side, breadth.width());
  const double most_right = room_towards(country, at, side, breadth.width());
  const double right = std::min(most_right, std::max(breadth.left, most_left) + breadth.width());
  return {at, forward, std::max(most_left, right - breadth.width()), right};
}

Breadth at_most(Breadth breadth, double width) {
  const double share = breadth.width() > width ? width / breadth.width() : 1;
  return {breadth.left * share, breadth.right * share};
}

// A path that slants through a thin wall has no wall on either hand, so the gate is laid along the wall.
Gate narrowest_gate_at(const Country& country, Vec2 at, Vec2 forward, Breadth breadth) {
  constexpr double thin = 3;
  Gate best = gate_at(country, at, forward, breadth);
  for (const Vec2 axis : {Vec2{std::copysign(1.0, forward.x), 0}, Vec2{0, std::copysign(1.0, forward.y)}}) {
    if (dot(axis, forward) < 0.2 || axis == forward) continue;
    const Gate gate = gate_at(country, at, axis, breadth);
    const auto is_wider = [&](const Gate& other) {
      return other.right - other.left > gate.right - gate.left + 1;
    };
    if (is_wider(best) && is_wider(gate_at(country, at - axis * thin, axis, breadth)) &&
        is_wider(gate_at(country, at + axis * thin, axis, breadth)))
      best = gate;
  }
  return best;
}

void add_narrows(const Country& country, Vec2 from, Vec2 forward, double span, Breadth breadth,
                 std::vector<Gate>& gates) {
  const Breadth narrow = at_most(breadth, widest_pass);
  std::optional<Gate> last;
  bool is_added = false;
  for (int along = 1; along < span - 0.5; ++along) {
    const Gate gate = narrowest_gate_at(country, from + forward * along, forward, narrow);
    const double width = gate.right - gate.left;
    const bool is_narrow = width < narrow.width() - 0.5;
    const bool goes_on = last && is_narrow && std::abs(width - (last->right - last->left)) <= 1;
    if (last && !goes_on && !is_added) gates.push_back(*last);
    is_added = is_narrow && !goes_on;
    if (is_added) gates.push_back(gate);
    last = is_narrow ? std::optional(gate) : std::nullopt;
  }
  if (last && !is_added) gates.push_back(*last);
}

// Keeps lanes from swinging out and in again between gates that are close together.
void narrow_towards(Gate& gate, const Gate& other) {
  const Breadth breadth =
      at_most({gate.left, gate.right}, other.right - other.left + 2 * flare * distance(gate.at, other.at));
  gate.left = breadth.left;
  gate.right = breadth.right;
}

}  // namespace

std::vector<Gate> gates_along(const Ground& ground, const nav::Path& path, Breadth breadth, double radius) {
  const Country country{ground, std::min(widest_pebble, floor_to_int(breadth.width() / 2))};
  std::vector<Gate> gates;
  double left = nav::length_of(path);
  for (std::size_t index = 1; index < path.size() && left > radius; ++index) {
    const Vec2 from = path[index - 1];
    const Vec2 to = path[index];
    const Vec2 forward = normalized(to - from);
    const double span = distance(from, to);
    add_narrows(country, from, forward, std::min(span, left - radius), breadth, gates);
    left -= span;
    if (index + 1 == path.size()) {
      const double closing = radius + std::max(radius, breadth.width() / 2);
      if (distance(gates.empty() ? from : gates.back().at, to) > closing + 1)
        gates.push_back(gate_at(country, to - forward * closing, forward, breadth));
    } else if (const Vec2 turn = normalized(forward + normalized(path[index + 1] - to));
               left > radius && span > 0 && turn != Vec2{}) {
      gates.push_back(gate_at(country, to, turn, at_most(breadth, widest_bend)));
    }
  }
  for (std::size_t index = 1; index < gates.size(); ++index) narrow_towards(gates[index], gates[index - 1]);
  for (std::size_t index = gates.size(); index-- > 1;) narrow_towards(gates[index - 1], gates[index]);
  return gates;
}

}  // namespace quarters::outpost
