#include "games/outpost/sim/random_maps/map_sketch.hpp"

#include "core/trig.hpp"
#include "games/outpost/sim/random_maps/cliff_edges.hpp"
#include "games/outpost/sim/terrain.hpp"
#include "nav/regions.hpp"

namespace quarters::outpost {
namespace {

constexpr std::array<Cell, 9> three_by_three{
    {{0, 0}, {-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// From a base, with four tiles of ground between. They are mirrored and never turned, since nothing
// here is square and every start must mine at the same rate.
constexpr std::array<Vec2, 9> home_patches{
    {{7, -2}, {7, -1}, {7, 0}, {7, 1}, {7, 2}, {3, 6}, {1, 6}, {-1, 6}, {-3, 6}}};
constexpr Vec2 home_geyser{2, -6.5};
constexpr std::array<Vec2, 4> home_workers{{{2.5, -1}, {2.5, 0}, {2.5, 1}, {0.5, 2}}};

// Each next start is as far as can be from those before it, so that a map suits fewer players too.
std::vector<Vec2> spread_out(std::vector<Vec2> places) {
  for (std::size_t next = 1; next < places.size(); ++next) {
    const auto room_at = [&](Vec2 place) {
      double room = distance(place, places[0]);
      for (std::size_t i = 1; i < next; ++i) room = std::min(room, distance(place, places[i]));
      return room;
    };
    for (std::size_t other = next + 1; other < places.size(); ++other) {
      if (room_at(places[other]) > room_at(places[next]) + 1) std::swap(places[next], places[other]);
    }
  }
  return places;
}

}  // namespace

MapSketch::MapSketch(Cell size, int turns, char cover, Random& random)
    : size_(size), random_(random), rows_(size.y, std::string(size.x, cover)) {
  for (int turn = 0; turn < turns; ++turn) turns_.push_back(direction(360.0 * turn / turns));
}

std::vector<Vec2> MapSketch::copies_of(Vec2 place) const {
  std::vector<Vec2> copies;
  copies.reserve(turns_.size());
  for (const Vec2 turn : turns_) copies.push_back(rotated(place, turn));
  return copies;
}

Vec2 MapSketch::nearest_copy(Vec2 of, Vec2 to) const {
  const std::vector<Vec2> copies = copies_of(of);
  return *std::min_element(copies.begin(), copies.end(),
                           [&](Vec2 a, Vec2 b) { return distance(a, to) < distance(b, to); });
}

void MapSketch::disc(Vec2 centre, double radius, char cover) {
  for (const Vec2 turn : turns_) {
    const Vec2 copy = middle() + rotated(centre, turn);
    const int last_row = std::min(size_.y - 1, floor_to_int(copy.y + radius - 0.5));
    for (int y = std::max(0, ceil_to_int(copy.y - radius - 0.5)); y <= last_row; ++y) {
      const double rise = y + 0.5 - copy.y;
      const double half = std::sqrt(std::max(0.0, radius * radius - rise * rise));
      const int last = std::min(size_.x - 1, floor_to_int(copy.x + half - 0.5));
      for (int x = std::max(0, ceil_to_int(copy.x - half - 0.5)); x <= last; ++x) rows_[y][x] = cover;
    }
  }
}

void MapSketch::blot(Vec2 centre, double radius, char cover) {
  disc(centre, radius, cover);
  for (int lobe = 0; lobe < 3 + radius / 2; ++lobe) {
    const double size = std::min(radius * 0.7, random_.real(3, 7));
    const double reach = radius - size * random_.real(0.2, 0.7);
    disc(centre + direction(random_.real(0, 360)) * reach, size, cover);
  }
}

void MapSketch::band(std::span<const Vec2> points, double radius, char cover) {
  double swell = 1;
  double drift = 0;
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    const Vec2 along = points[leg] - points[leg - 1];
    const int steps = 1 + floor_to_int(length(along) / 2);
    for (int step = 0; step <= steps; ++step) {
      swell = std::clamp(swell + random_.real(-0.16, 0.16), 0.85, 1.35);
      drift = drift * 0.85 + random_.real(-0.9, 0.9);
      disc(points[leg - 1] + along * step / steps + perpendicular(normalized(along)) * drift, radius * swell,
           cover);
    }
  }
}

void MapSketch::put(const Kind& kind, int player, Vec2 position) {
  things_.push_back(
      {kind.id, player, kind.is_unit() ? position : kind.footprint(position).centre(), kind.amount, {}});
}

void MapSketch::clear_and_put(const Kind& kind, Vec2 place) {
  put(kind, nobody, middle() + place);
  each_tile_in(kind.footprint(middle() + place),
               [&](Cell tile) { rows_[inside(tile).y][inside(tile).x] = '.'; });
}

void MapSketch::home(const Ruleset& rules, Vec2 place, int players) {
  const Kind& base = *rules.kind_for(rules.factions.front(), Job::base);
  const Kind& worker = *rules.kind_for(rules.factions.front(), Job::worker);
  blot(place, 13, '.');
  int player = 0;
  for (const Vec2 copy : spread_out(copies_of(place))) {
    const Vec2 centre = base.footprint(middle() + copy).centre();
    const auto outwards = [&](Vec2 offset) {
      return centre + Vec2{copy.x < 0 ? -offset.x : offset.x, copy.y < 0 ? -offset.y : offset.y};
    };
    if (player < players) {
      put(base, player, centre);
      for (const Vec2 offset : home_workers) put(worker, player, outwards(offset));
    }
    for (const Vec2 offset : home_patches) put(rules.source_of(Resource::minerals), nobody, outwards(offset));
    put(rules.source_of(Resource::gas), nobody, outwards(home_geyser));
    ++player;
  }
}

void MapSketch::expansion(const Ruleset& rules, Vec2 place, Vec2 towards, int hand) {
  blot(place + normalized(towards) * 1.5, 8.5, '.');
  // The patches are far enough apart not to overlap, however they are turned and rounded.
  for (int patch = -3; patch <= 3; ++patch) {
    const Vec2 offset = rotated(normalized(towards), direction(19 * patch)) * 7;
    for (const Vec2 copy : copies_of(place + offset))
      put(rules.source_of(Resource::minerals), nobody, middle() + copy);
  }
  const Vec2 geyser = place + rotated(normalized(towards), direction(98 * hand)) * 7.5;
  disc(geyser, 4, '.');
  for (const Vec2 copy : copies_of(geyser)) put(rules.source_of(Resource::gas), nobody, middle() + copy);
}

Cell MapSketch::inside(Cell tile) const {
  return {std::clamp(tile.x, 0, size_.x - 1), std::clamp(tile.y, 0, size_.y - 1)};
}

char MapSketch::at(Cell tile) const {
  const Cell nearest = inside(tile);
  return rows_[nearest.y][nearest.x];
}

// Each tile takes the cover that most of its neighbourhood has.
void MapSketch::smooth() {
  std::vector<std::string> smoothed = rows_;
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      std::array<char, 9> near{};
      for (std::size_t i = 0; i < near.size(); ++i) near[i] = at(Cell{x, y} + three_by_three[i]);
      const auto most = std::find_if(near.begin(), near.end(), [&](char cover) {
        return std::count(near.begin(), near.end(), cover) > 4;
      });
      if (most != near.end()) smoothed[y][x] = *most;
    }
  }
  rows_ = std::move(smoothed);
}

// Cliffs need three tiles to look like cliffs, so trees grow in place of thinner rock.
void MapSketch::remove_slivers() {
  const auto is_deep_in_rock = [&](Cell tile) {
    return std::all_of(three_by_three.begin(), three_by_three.end(),
                       [&](Cell step) { return at(tile + step) == '@'; });
  };
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      const auto holds_it_up = [&](Cell step) { return is_deep_in_rock(Cell{x, y} + step); };
      if (rows_[y][x] == '@' && std::none_of(three_by_three.begin(), three_by_three.end(), holds_it_up))
        rows_[y][x] = 'T';
    }
  }
}

void MapSketch::fill_pockets() {
  const nav::Regions regions(Terrain(rows_).walkable());
  const int mainland = regions.of(cell_at(things_.front().position));
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      if (rows_[y][x] == '.' && regions.of({x, y}) != mainland) rows_[y][x] = 'T';
    }
  }
}

void MapSketch::settle() {
  smooth();
  smooth();
  remove_slivers();
}

void MapSketch::lay_cliffs(const std::vector<std::string>& heights) {
  each_tile_in(Rect::between({}, corner_of(size_)), [&](Cell tile) {
    if (is_on_an_edge(heights, tile)) rows_[tile.y][tile.x] = '@';
  });
}

void MapSketch::finish(Setup& setup) {
  fill_pockets();
  setup.terrain = rows_;
  setup.things = things_;
  std::stable_partition(setup.things.begin(), setup.things.end(),
                        [](const ThingSetup& thing) { return thing.player != nobody; });
}

}  // namespace quarters::outpost
