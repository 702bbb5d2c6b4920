#include "games/outpost/sim/movement/routes.hpp"

#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/movement/patience.hpp"

namespace quarters::outpost {
namespace {

// What `World::may_spend` is asked for, on top of the distance.
constexpr double work_of_a_search = 40;
constexpr double work_of_a_detour = 4000;

void take_route(Thing& unit, const nav::Path& path) {
  unit.route.points.assign(path.rbegin(), path.rend());
  unit.route.nearest = way_left(unit);
}

bool may_search(World& world, const Thing& unit, Vec2 place) {
  return world.may_spend(unit.player, work_of_a_search + distance(unit.position, place));
}

bool seems_taken(const World& world, const Thing& unit, Vec2 place) {
  const double radius = unit.row().radius;
  return world.any_unit_within(place, radius, [&](const Thing& other) {
    return other.id != unit.id && is_solid(other) &&
           distance(place, other.position) < (radius + other.row().radius) * resting_spacing - hair &&
           Knowledge(world, unit.player).sees(other);
  });
}

// A blocker on the line between two cells closes both.
void add_cells_held(const Ground& ground, const Thing& unit, const Thing& blocker, std::vector<Cell>& cells) {
  const double touching = unit.row().radius + blocker.row().radius;
  const Cell middle = ground.cell_of(blocker.position);
  each_tile_in(square_round(centre_of(middle), 2.5), [&](Cell cell) {
    const bool is_held =
        cell == middle || distance(ground.middle_of(cell), blocker.position) < touching - hair;
    if (is_held && cell != ground.cell_of(unit.position)) cells.push_back(cell);
  });
}

}  // namespace

double way_left(const Thing& unit) {
  const std::vector<Vec2>& points = unit.route.points;
  return distance(unit.position, points.back()) + (points.size() > 1 ? nav::length_of(points) : 0);
}

void shift_aim(Thing& unit, Vec2 to) {
  Route& route = unit.route;
  if (to == route.wanted) return;
  route.nearest += distance(unit.position, to) - way_left(unit);
  route.points[0] = route.wanted = to;
}

void find_route(World& world, Thing& unit, Vec2 place, Search search) {
  if (!world.may_spend(unit.player, 2 + distance(unit.position, place) / 12)) return;
  const Ground ground = world.ground_known_to(unit);
  if (search == Search::if_out_of_sight && ground.passes(unit.position, place)) {
    unit.route.points.assign(1, place);
    unit.route.nearest = way_left(unit);
  } else if (unit.row().flies || may_search(world, unit, place)) {
    take_route(unit, ground.route(unit.position, place));
  } else {
    return;
  }
  unit.route.wanted = place;
}

void find_route_beside(World& world, Thing& unit, const Rect& box) {
  constexpr double detour_for_a_free_place = 6;
  if (unit.row().flies) return find_route(world, unit, box.nearest_to(unit.position), Search::always);
  if (!may_search(world, unit, box.centre())) return;
  const Ground ground = world.ground_known_to(unit);
  std::vector<Choice> choices = choices_among(ground.places_beside(box, unit.position));
  for (Choice& choice : choices)
    choice.toll = is_solid(unit) && seems_taken(world, unit, choice.place) ? detour_for_a_free_place : 0;
  const std::optional<Way> way = shortest_way(ground, unit.position, choices);
  unit.route.wanted = way ? way->route.back() : box.centre();
  take_route(unit, way ? way->route : ground.route(unit.position, box.centre()));
  // A way that bends took a search for each side.
  if (way && way->route.size() > 1) world.spend(unit.player, 3 * way->length);
}

void try_detour(World& world, Thing& unit) {
  constexpr double look = 3;
  const auto is_a_blocker = [&](const Thing& other) {
    return other.id != unit.id && is_solid(other) && blocks(other, unit);
  };
  const auto is_felt = [&](const Thing& other) { return gap_between(unit, other) < unit.row().radius; };
  const bool is_held_up =
      world.any_unit_within(unit.position, 2 * unit.row().radius,
                            [&](const Thing& other) { return is_felt(other) && is_a_blocker(other); });
  if (!is_held_up || !world.may_spend(unit.player, work_of_a_detour)) return;
  const Ground ground = world.ground_known_to(unit);
  std::vector<Cell> held;
  world.each_unit_near(square_round(unit.position, look), [&](const Thing& other) {
    if (is_a_blocker(other) && (is_felt(other) || Knowledge(world, unit.player).sees(other)))
      add_cells_held(ground, unit, other, held);
  });
  // A unit in a column has to leave it, since the gates ahead may lie in the same lane.
  const Order* order = unit.order();
  const bool is_of_a_group = order && order->part;
  const Vec2 end = is_of_a_group ? order->destination() : unit.route.points.front();
  std::erase(held, ground.cell_of(end));
  const nav::Path path = ground.route(unit.position, end, held);
  if (ground.cell_of(path.back()) != ground.cell_of(end)) return;
  if (is_of_a_group) {
    leave_column(unit);
    unit.route.wanted = end;
  }
  take_route(unit, path);
  // A way to a post has no patience of its own to end it.
  if (!unit.post) unit.route.stalled = 0;
  excuse_detour(unit);
}

void keep_route_in_sight(World& world, Thing& unit) {
  std::vector<Vec2>& points = unit.route.points;
  while (points.size() > 1) {
    const double left = distance(unit.position, points.back());
    const bool may_go_on = left < hair || (left < 3 && world.ground_known_to(unit).passes(
                                                           unit.position, points[points.size() - 2]));
    if (!may_go_on) break;
    points.pop_back();
  }
  if ((world.state().tick + unit.id) % (game_info.ticks_per_second / 2) != 0) return;
  constexpr double look = 6;
  const Ground ground = world.ground_known_to(unit);
  const Vec2 next = points.back();
  const Vec2 ahead = mix(unit.position, next, look / std::max(look, distance(unit.position, next)));
  if (ground.slimmed(0.5).passes(unit.position, ahead) || !may_search(world, unit, next)) return;
  // The unit has been pushed behind something.
  points.pop_back();
  const nav::Path path = ground.route(unit.position, next);
  points.insert(points.end(), path.rbegin(), path.rend());
}

}  // namespace quarters::outpost
