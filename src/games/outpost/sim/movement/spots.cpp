#include "games/outpost/sim/movement/spots.hpp"

#include <queue>
#include <tuple>

#include "games/outpost/sim/fog/knowledge.hpp"

namespace quarters::outpost {
namespace {

struct Candidate {
  double remoteness;
  Cell tile;
  int steps;

  friend bool operator<(const Candidate& a, const Candidate& b) {
    return std::tie(a.remoteness, a.tile.y, a.tile.x) > std::tie(b.remoteness, b.tile.y, b.tile.x);
  }
};

// Rows are staggered, and pass through the goal.
Vec2 point_in(const Ground& ground, Cell cell, Vec2 goal) {
  const Cell home = ground.cell_of(goal);
  Vec2 within = goal - ground.origin() - corner_of(home);
  if ((cell.y - home.y) % 2 != 0) within.x += within.x < 0.5 ? 0.5 : -0.5;
  return ground.origin() + corner_of(cell) + Vec2{std::min(within.x, 0.999), std::min(within.y, 0.999)};
}

bool is_stood_on(const World& world, int player, const Kind& kind, Vec2 spot) {
  return world.any_unit_within(spot, kind.radius, [&](const Thing& other) {
    const bool stands = other.is_friend_of(player) ? other.orders.empty() || other.is_ordered_to(Verb::hold)
                                                   : other.activity != Activity::walking;
    return stands && other.inside == 0 && other.row().flies == kind.flies &&
           gap_between(spot, kind.radius, other) < -kind.radius / 4 && Knowledge(world, player).sees(other);
  });
}

std::pair<int, int> square_of(Vec2 spot) { return {floor_to_int(spot.x / 2), floor_to_int(spot.y / 2)}; }

struct Numbered {
  Vec2 place;
  int number;
};

std::vector<Numbered> numbered(const std::vector<Vec2>& places) {
  std::vector<Numbered> all;
  all.reserve(places.size());
  for (const Vec2 place : places) all.push_back({place, static_cast<int>(all.size())});
  return all;
}

// Halves both sets along the same axis, again and again, which leaves each start opposite its spot.
void pair_off(std::span<Numbered> starts, std::span<Numbered> spots) {
  if (starts.size() < 2) return;
  Vec2 low = spots[0].place;
  Vec2 high = low;
  for (const Numbered& spot : spots) {
    low = {std::min(low.x, spot.place.x), std::min(low.y, spot.place.y)};
    high = {std::max(high.x, spot.place.x), std::max(high.y, spot.place.y)};
  }
  const double Vec2::*axis = high.x - low.x > high.y - low.y ? &Vec2::x : &Vec2::y;
  const std::size_t half = starts.size() / 2;
  for (const std::span<Numbered> set : {starts, spots}) {
    std::nth_element(set.begin(), set.begin() + half, set.end(), [&](const Numbered& a, const Numbered& b) {
      return std::tie(a.place.*axis, a.number) < std::tie(b.place.*axis, b.number);
    });
  }
  pair_off(starts.first(half), spots.first(half));
  pair_off(starts.subspan(half), spots.subspan(half));
}

}  // namespace

bool Spots::is_near_a_wide_one(Vec2 spot, double radius) const {
  const std::pair<int, int> middle = square_of(spot);
  for (int near = 0; near < 9 && !wide_.empty(); ++near) {
    const auto square = wide_.find({middle.first + near % 3 - 1, middle.second + near / 3 - 1});
    if (square == wide_.end()) continue;
    for (const Disc& disc : square->second) {
      if (distance(disc.centre, spot) < disc.radius + radius - 1e-6) return true;
    }
  }
  return false;
}

std::vector<Vec2> Spots::take_round(const World& world, int player, const Kind& kind, Vec2 goal, int count) {
  const Ground ground = world.ground_known_to(player, kind);
  const nav::Grid& grid = ground.cells();
  const bool is_wide = kind.radius > largest_small_radius;
  area_ += count * (is_wide ? 4 : 1);
  std::vector<bool> is_seen(static_cast<std::size_t>(grid.width()) * grid.height());
  std::priority_queue<Candidate> frontier;
  const auto reach = [&](Cell tile, int steps) {
    if (!grid.open(tile) || is_seen[tile.y * grid.width() + tile.x]) return;
    is_seen[tile.y * grid.width() + tile.x] = true;
    // What lies behind a wall is as remote as the walk to it.
    frontier.push({std::max(distance(point_in(ground, tile, goal), goal), 0.65 * steps), tile, steps});
  };
  std::vector<Vec2> spots;
  reach(ground.cell_of(goal), 0);
  while (static_cast<int>(spots.size()) < count && !frontier.empty()) {
    const Candidate next = frontier.top();
    frontier.pop();
    const Vec2 spot = ground.pushed_clear(point_in(ground, next.tile, goal));
    if (!is_near_a_wide_one(spot, kind.radius) && !is_stood_on(world, player, kind, spot)) {
      spots.push_back(spot);
      if (is_wide) wide_[square_of(spot)].push_back({spot, kind.radius});
    }
    for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) reach(next.tile + step, next.steps + 1);
  }
  if (spots.empty()) spots.push_back(goal);
  for (std::size_t again = 0; static_cast<int>(spots.size()) < count; ++again) spots.push_back(spots[again]);
  return spots;
}

std::vector<Vec2> matched_to(const std::vector<Vec2>& starts, const std::vector<Vec2>& spots) {
  std::vector<Numbered> from = numbered(starts);
  std::vector<Numbered> to = numbered(spots);
  pair_off(from, to);
  std::vector<Vec2> matched(starts.size());
  for (std::size_t index = 0; index < from.size(); ++index) matched[from[index].number] = to[index].place;
  return matched;
}

}  // namespace quarters::outpost
