#include "games/outpost/sim/movement/columns.hpp"

#include <map>

#include "games/outpost/sim/movement/passes.hpp"

namespace quarters::outpost {
namespace {

constexpr std::size_t most_bands = 16;
constexpr std::size_t smallest_band = 3;
// Units in squares of this side that touch are one band.
constexpr int band_square = 4;
constexpr double work_of_a_pass = 2000;

Vec2 middle_of(const Ground& ground, const Members& members) {
  Vec2 sum;
  for (const Member& member : members) sum += member.start;
  const Vec2 mean = sum / static_cast<double>(members.size());
  const Vec2 nearest =
      std::min_element(members.begin(), members.end(), [&](const Member& a, const Member& b) {
        return length_squared(a.start - mean) < length_squared(b.start - mean);
      })->start;
  return ground.passes(nearest, mean) ? mean : nearest;
}

nav::Path path_of(const Ground& ground, const Members& members, Vec2 goal,
                  const std::vector<Cell>& avoid = {}) {
  const Vec2 from = middle_of(ground, members);
  nav::Path path = ground.route(from, goal, avoid);
  if (!avoid.empty() && ground.cell_of(path.back()) != ground.cell_of(goal)) path = ground.route(from, goal);
  path.insert(path.begin(), from);
  return path;
}

Vec2 first_heading_of(const nav::Path& path) {
  const auto ahead = std::find_if(path.begin(), path.end() - 1,
                                  [&](Vec2 point) { return distance(point, path.front()) > 2; });
  return normalized(*ahead - path.front());
}

Breadth breadth_of(const Members& members, const nav::Path& path) {
  const Vec2 forward = first_heading_of(path);
  Breadth breadth;
  for (const Member& member : members) {
    const double aside = cross(forward, member.start - path.front());
    breadth = {std::min(breadth.left, aside), std::max(breadth.right, aside)};
  }
  return breadth;
}

void add_column(World& world, const Ground& ground, March& march, const Members& members,
                const nav::Path& path, double spread) {
  world.spend(members[0].unit->player, 4 * nav::length_of(path) + 2 * static_cast<double>(members.size()));
  const Vec2 forward = first_heading_of(path);
  const Breadth breadth = breadth_of(members, path);
  for (const Member& member : members) {
    std::optional<Part>& part = member.order->part;
    if (!part) continue;
    const double aside = cross(forward, member.start - path.front());
    part->column = static_cast<int>(march.columns.size());
    part->lane = breadth.width() > 0 ? (aside - breadth.left) / breadth.width() : 0;
  }
  march.columns.push_back({.from = path.front(),
                           .to = path.back(),
                           .gates = gates_along(ground, path, breadth, spread),
                           .band = members[0].band});
}

double packed_area_of(const Members& members) {
  double area = 0;
  for (const Member& member : members) area += 4.4 * member.unit->row().radius * member.unit->row().radius;
  return area;
}

// Takes out those who lose least by going through that pass rather than through the first.
Members detach(Members& members, std::size_t count, const Pass& pass, const Pass& first) {
  const auto turn_of = [](const Pass& of) { return of.cells.empty() ? of.path[of.path.size() / 2] : of.at; };
  const auto loss = [&](const Member& member) {
    return distance(member.start, turn_of(pass)) - distance(member.start, turn_of(first));
  };
  std::stable_sort(members.begin(), members.end(),
                   [&](const Member& a, const Member& b) { return loss(a) > loss(b); });
  Members detached(members.end() - static_cast<std::ptrdiff_t>(count), members.end());
  members.resize(members.size() - count);
  return detached;
}

}  // namespace

int find_bands(Members& members) {
  std::map<std::pair<int, int>, std::vector<Member*>> squares;
  for (Member& member : members) {
    const Cell square = cell_at(member.start / band_square);
    squares[{square.x, square.y}].push_back(&member);
  }
  std::vector<std::vector<Member*>> bands;
  while (!squares.empty()) {
    std::vector<Member*>& band = bands.emplace_back();
    for (std::vector reached{squares.begin()->first}; !reached.empty();) {
      const auto square = squares.extract(reached.back());
      reached.pop_back();
      if (!square) continue;
      band.insert(band.end(), square.mapped().begin(), square.mapped().end());
      for (int near = 0; near < 9; ++near)
        reached.emplace_back(square.key().first + near % 3 - 1, square.key().second + near / 3 - 1);
    }
  }
  std::size_t count = 0;
  for (; count < most_bands; ++count) {
    const auto largest = std::max_element(bands.begin(), bands.end(),
                                          [](const auto& a, const auto& b) { return a.size() < b.size(); });
    if (largest == bands.end() || largest->size() < smallest_band) break;
    for (Member* member : std::exchange(*largest, {})) member->band = static_cast<int>(count) + 1;
  }
  return static_cast<int>(count);
}

void form_columns(World& world, const Ground& ground, March& march, Members members, Vec2 goal,
                  double spread) {
  const nav::Path shortest = path_of(ground, members, goal);
  const std::vector<Pass> passes =
      members[0].unit->row().flies
          ? std::vector<Pass>()
          : passes_for(ground, shortest, breadth_of(members, shortest), packed_area_of(members));
  if (passes.empty()) return add_column(world, ground, march, members, shortest, spread);

  world.spend(members[0].unit->player, work_of_a_pass * static_cast<double>(passes.size()));
  const auto all = static_cast<double>(members.size());
  for (std::size_t index = passes.size(); index-- > 0;) {
    const auto wanted = static_cast<std::size_t>(std::max(all * passes[index].share, 0.0));
    const std::size_t count = index == 0 ? members.size() : std::min(wanted, members.size() - 1);
    if (count == 0) continue;
    const Members some = detach(members, count, passes[index], passes[0]);
    std::vector<Cell> others;
    for (const Pass& pass : passes) {
      if (&pass != &passes[index]) others.insert(others.end(), pass.cells.begin(), pass.cells.end());
    }
    add_column(world, ground, march, some, path_of(ground, some, goal, others), spread);
  }
}

}  // namespace quarters::outpost
