#include "games/outpost/editor/map_checks.hpp"

#include <set>

#include "games/outpost/editor/stamps.hpp"
#include "games/outpost/sim/terrain.hpp"
#include "nav/regions.hpp"

namespace quarters::outpost::editor {
namespace {

// In tiles.
constexpr double mining_range = 14;
constexpr int yard_reach = 8;
constexpr int least_yard = 130;
constexpr double one_field = 12;

// 17 / 12 is within 0.2 % of the square root of two.
constexpr int straight_cost = 12;
constexpr int diagonal_cost = 17;
constexpr int unreached = std::numeric_limits<int>::max();

using RegionSet = std::set<int>;

// Tiles that touch only at a corner do not count, since no walk cuts one.
template <class Visit>
void each_tile_beside(const ThingSetup& thing, Visit visit) {
  const Rect tiles = tiles_of(thing);
  each_tile_in({tiles.x - 1, tiles.y, tiles.width + 2, tiles.height}, visit);
  each_tile_in({tiles.x, tiles.y - 1, tiles.width, tiles.height + 2}, visit);
}

// The regions that a building or resource opens on to.
struct Frontage {
  const ThingSetup* thing;
  RegionSet regions;

  bool meets(const RegionSet& others) const {
    return std::any_of(regions.begin(), regions.end(), [&](int region) { return others.contains(region); });
  }
};

// The one that most bases open on to, and of those the largest.
int main_region(const std::vector<Frontage>& bases, const nav::Regions& regions) {
  std::map<int, int> votes;
  std::tuple best{0, 0, nav::Regions::none};
  for (const Frontage& base : bases) {
    for (const int region : base.regions)
      best = std::max(best, std::tuple{++votes[region], regions.tiles_in(region), region});
  }
  return std::get<2>(best);
}

int yard_of(const Frontage& base, const nav::Grid& ground, const nav::Regions& regions) {
  int tiles = 0;
  each_tile_in(tiles_of(*base.thing).grown(yard_reach), [&](Cell tile) {
    tiles += ground.open(tile) && base.regions.contains(regions.of(tile)) ? 1 : 0;
  });
  return tiles;
}

}  // namespace

nav::Grid open_ground(const Map& map) {
  nav::Grid ground = Terrain(map.setup().terrain).walkable();
  for (const ThingSetup& thing : map.things()) {
    if (!kind_of(thing.kind).is_unit()) ground.set_all_open(tiles_of(thing), false);
  }
  return ground;
}

std::vector<Warning> warnings_of(const Map& map, const nav::Grid& ground) {
  using Fault = Warning::Fault;
  const nav::Regions regions(ground);
  std::vector<Frontage> bases;
  std::vector<Frontage> resources;
  RegionSet worked;
  std::set<int> present;
  for (const ThingSetup& thing : map.things()) {
    const Kind& kind = kind_of(thing.kind);
    present.insert(thing.player);
    if (kind.load > 0) worked.insert(regions.of(cell_at(thing.position)));
    if (!kind.is_resource() && !is_base(thing)) continue;
    Frontage& site = (is_base(thing) ? bases : resources).emplace_back(Frontage{&thing});
    each_tile_beside(thing, [&](Cell tile) {
      if (ground.open(tile)) site.regions.insert(regions.of(tile));
    });
    if (is_base(thing)) worked.insert(site.regions.begin(), site.regions.end());
  }

  std::vector<Warning> warnings;
  for (int player = 0; player < map.players(); ++player) {
    if (!present.contains(player)) warnings.push_back({Fault::no_start, player, map.bounds().centre()});
  }
  const int mainland = main_region(bases, regions);
  for (const Frontage& base : bases) {
    const auto warn = [&](Fault fault) {
      warnings.push_back({fault, base.thing->player, base.thing->position});
    };
    const auto is_its_own = [&](const Frontage& resource) {
      return kind_of(resource.thing->kind).yields == Resource::minerals &&
             distance(resource.thing->position, base.thing->position) <= mining_range &&
             resource.meets(base.regions);
    };
    if (!base.regions.contains(mainland)) warn(Fault::cut_off);
    if (std::none_of(resources.begin(), resources.end(), is_its_own)) warn(Fault::no_minerals);
    if (yard_of(base, ground, regions) < least_yard) warn(Fault::no_room);
  }
  for (const Frontage& resource : resources) {
    if (worked.empty() || resource.meets(worked)) continue;
    const Vec2 place = resource.thing->position;
    const bool is_told = std::any_of(warnings.rbegin(), warnings.rend(), [&](const Warning& earlier) {
      return earlier.fault == Fault::out_of_reach && distance(earlier.place, place) < one_field;
    });
    if (!is_told) warnings.push_back({Fault::out_of_reach, nobody, place});
  }
  return warnings;
}

Walk::Walk(const nav::Grid& ground, const ThingSetup& base)
    : player_(base.player),
      size_{ground.width(), ground.height()},
      costs_(static_cast<std::size_t>(size_.x) * size_.y, unreached) {
  // Dial's queue: a ring of lists, one for each cost that a step can reach.
  std::array<std::vector<Cell>, diagonal_cost + 1> waiting;
  int dearest = 0;
  const auto reach = [&](Cell tile, int cost) {
    int& known = costs_[tile.y * size_.x + tile.x];
    if (cost >= known) return;
    known = cost;
    dearest = std::max(dearest, cost);
    waiting[cost % waiting.size()].push_back(tile);
  };
  each_tile_beside(base, [&](Cell tile) {
    if (ground.open(tile)) reach(tile, straight_cost);
  });
  for (int cost = 0; cost <= dearest; ++cost) {
    std::vector<Cell>& due = waiting[cost % waiting.size()];
    for (const Cell tile : due) {
      if (costs_[tile.y * size_.x + tile.x] != cost) continue;
      for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        if (!ground.open(tile + step)) continue;
        reach(tile + step, cost + straight_cost);
        const Cell side{-step.y, step.x};
        if (ground.open(tile + side) && ground.open(tile + step + side))
          reach(tile + step + side, cost + diagonal_cost);
      }
    }
    due.clear();
  }
}

std::optional<double> Walk::tiles_to(Cell tile) const {
  if (tile.x < 0 || tile.y < 0 || tile.x >= size_.x || tile.y >= size_.y) return std::nullopt;
  const int cost = costs_[tile.y * size_.x + tile.x];
  return cost == unreached ? std::nullopt : std::optional(static_cast<double>(cost) / straight_cost);
}

std::vector<Walk> walks_of(const Map& map, const nav::Grid& ground) {
  std::vector<Walk> walks;
  for (int player = 0; player < map.players(); ++player) {
    const auto base = std::find_if(map.things().begin(), map.things().end(), [&](const ThingSetup& thing) {
      return is_base(thing) && thing.player == player;
    });
    if (base != map.things().end()) walks.emplace_back(ground, *base);
  }
  return walks;
}

}  // namespace quarters::outpost::editor
