#include "games/outpost/bot/chart.hpp"

#include <array>
#include <limits>

namespace quarters::outpost::opponent {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
constexpr std::array<Cell, 8> eight_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr int half_tiles_in(Cell step) { return step.x != 0 && step.y != 0 ? 3 : 2; }

nav::Grid walled_land(const Terrain& terrain, const std::vector<Rect>& walls) {
  nav::Grid land = terrain.walkable();
  for (const Rect& wall : walls) land.set_all_open(wall.intersection(land.bounds()), false);
  return land;
}

}  // namespace

// Steps cost 2 or 3, so four lists in rotation keep the tiles in order of their walks.
Chart::Chart(const Terrain& terrain, Vec2 home, std::vector<Rect> walls)
    : walls_(std::move(walls)),
      heights_(terrain.heights()),
      land_(walled_land(terrain, walls_)),
      regions_(land_),
      home_(home),
      half_tiles_(static_cast<std::size_t>(land_.width()) * land_.height(), unreached) {
  std::array<std::vector<Cell>, 4> rings;
  int waiting = 0;
  const auto reach = [&](Cell tile, int walk) {
    half_tiles_[tile.y * land_.width() + tile.x] = walk;
    rings[walk % 4].push_back(tile);
    ++waiting;
  };
  if (land_.open(cell_at(home))) reach(cell_at(home), 0);
  for (int walk = 0; waiting > 0; ++walk) {
    for (const Cell tile : rings[walk % 4]) {
      --waiting;
      if (half_tiles_to(tile) != walk) continue;
      for (const Cell step : eight_steps) {
        const int further = walk + half_tiles_in(step);
        if (further < half_tiles_to(tile + step) && can_step(tile, step)) reach(tile + step, further);
      }
    }
    rings[walk % 4].clear();
  }
}

int Chart::height_at(Vec2 place) const {
  const Cell tile = cell_at(place);
  return heights_.empty() || !land_.contains(tile) ? 0 : heights_[tile.y][tile.x] - '0';
}

int Chart::half_tiles_to(Cell tile) const {
  return land_.contains(tile) ? half_tiles_[tile.y * land_.width() + tile.x] : unreached;
}

bool Chart::can_step(Cell from, Cell step) const {
  return land_.open(from + step) && land_.open(from + Cell{step.x, 0}) && land_.open(from + Cell{0, step.y});
}

double Chart::walk_to(Vec2 place) const {
  const int walk = half_tiles_to(cell_at(place));
  return walk == unreached ? no_way : walk / 2.0;
}

bool Chart::joins(Vec2 from, Vec2 to) const {
  return land_.open(cell_at(from)) && land_.open(cell_at(to)) &&
         regions_.of(cell_at(from)) == regions_.of(cell_at(to));
}

double Chart::least_walk(Vec2 from, Vec2 to) const {
  return std::max(distance(from, to), std::abs(walk_to(from) - walk_to(to)));
}

const std::vector<Vec2>& Chart::road_to(Vec2 place) const {
  Cell tile = cell_at(place);
  const auto ends_there = [&](const std::vector<Vec2>& one) {
    return !one.empty() && one.back() == centre_of(tile);
  };
  const auto known = std::find_if(roads_.begin(), roads_.end() - 1, ends_there);
  std::rotate(roads_.begin(), known, known + 1);
  std::vector<Vec2>& road = roads_.front();
  if (ends_there(road)) return road;
  road.clear();
  if (!reaches(place)) return road;
  road.push_back(centre_of(tile));
  while (half_tiles_to(tile) > 0) {
    // Of the shortest ways, the one that heads most nearly for home.
    Cell best = tile;
    for (const Cell step : eight_steps) {
      if (!can_step(tile, step) || half_tiles_to(tile + step) + half_tiles_in(step) != half_tiles_to(tile))
        continue;
      if (best == tile || distance(centre_of(tile + step), home_) < distance(centre_of(best), home_))
        best = tile + step;
    }
    tile = best;
    road.push_back(centre_of(tile));
  }
  std::reverse(road.begin(), road.end());
  return road;
}

Vec2 Chart::in_reach_towards(Vec2 place) const {
  const int steps = ceil_to_int(distance(place, home_));
  for (int step = 0; step < steps; ++step) {
    const Vec2 nearer = mix(place, home_, static_cast<double>(step) / steps);
    if (reaches(nearer)) return nearer;
  }
  return home_;
}

}  // namespace quarters::outpost::opponent
