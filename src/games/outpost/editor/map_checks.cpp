#include "games/outpost/editor/map_checks.hpp"

#include <set>

#include "games/outpost/editor/stamps.hpp"
#include "games/outpost/sim/random_maps/map_fairness.hpp"
#include "games/outpost/sim/terrain.hpp"
#include "nav/regions.hpp"

namespace quarters::outpost::editor {
namespace {

// In tiles.
constexpr double mining_range = 14;
constexpr int yard_reach = 8;
constexpr int least_yard = 130;
constexpr double one_field = 12;
constexpr int least_island = 80;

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

// A map's bases, and how some of its ground joins them.
struct Survey {
  nav::Grid ground;
  nav::Regions regions{ground};
  std::vector<Frontage> bases = {};
  int mainland = nav::Regions::none;

  Survey(const Map& map, nav::Grid open) : ground(std::move(open)) {
    for (const ThingSetup& thing : map.things()) {
      if (is_base(thing)) bases.push_back(frontage_of(thing));
    }
    // It is the one that most bases open on to, and of those the largest.
    std::map<int, int> votes;
    std::tuple best{0, 0, nav::Regions::none};
    for (const Frontage& base : bases) {
      for (const int region : base.regions)
        best = std::max(best, std::tuple{++votes[region], regions.tiles_in(region), region});
    }
    mainland = std::get<2>(best);
  }

  Frontage frontage_of(const ThingSetup& thing) const {
    Frontage frontage{&thing};
    each_tile_beside(thing, [&](Cell tile) {
      if (ground.open(tile)) frontage.regions.insert(regions.of(tile));
    });
    return frontage;
  }

  bool joins(std::size_t base) const { return bases[base].regions.contains(mainland); }

  int yard_of(const Frontage& base) const {
    int tiles = 0;
    each_tile_in(tiles_of(*base.thing).grown(yard_reach), [&](Cell tile) {
      tiles += ground.open(tile) && base.regions.contains(regions.of(tile)) ? 1 : 0;
    });
    return tiles;
  }

  bool has_minerals(const Map& map, const Frontage& base) const {
    return std::any_of(map.things().begin(), map.things().end(), [&](const ThingSetup& thing) {
      return thing.kind->is_resource() && thing.kind->yields == Resource::minerals &&
             distance(thing.position, base.thing->position) <= mining_range &&
             frontage_of(thing).meets(base.regions);
    });
  }
};

nav::Grid without_obstacles(const Map& map, nav::Grid ground) {
  for (const ThingSetup& thing : map.things()) {
    if (thing.kind->role == Role::obstacle) ground.set_all_open(tiles_of(thing), true);
  }
  return ground;
}

template <class Test>
bool has_kind_that(const Map& map, Test passes) {
  return std::any_of(map.rules().kinds.begin(), map.rules().kinds.end(), passes);
}

void warn_of_bases(const Map& map, const Survey& now, const Survey& cleared, std::vector<Warning>& warnings) {
  using Fault = Warning::Fault;
  const bool has_large = has_kind_that(map, is_large);
  const Survey wide(map, lanes_of(cleared.ground, 2));
  for (std::size_t index = 0; index < now.bases.size(); ++index) {
    const Frontage& base = now.bases[index];
    const auto warn = [&](Fault fault) {
      warnings.push_back({fault, base.thing->player, base.thing->position});
    };
    if (!now.joins(index)) {
      warn(cleared.joins(index) ? Fault::walled_in : Fault::cut_off);
    } else if (has_large && !wide.joins(index)) {
      warn(Fault::narrow);
    }
    if (!now.has_minerals(map, base)) warn(Fault::no_minerals);
    if (now.yard_of(base) < least_yard) warn(Fault::no_room);
  }
}

void warn_of_resources(const Map& map, const Survey& cleared, std::vector<Warning>& warnings) {
  RegionSet worked;
  for (const Frontage& base : cleared.bases) worked.insert(base.regions.begin(), base.regions.end());
  for (const ThingSetup& thing : map.things()) {
    if (thing.kind->load > 0) worked.insert(cleared.regions.of(cell_at(thing.position)));
  }
  const bool has_airlift =
      has_kind_that(map, [](const Kind& kind) { return kind.flies && kind.carries > 0; });
  const auto is_in_reach = [&](int region) {
    return worked.contains(region) || (has_airlift && cleared.regions.tiles_in(region) >= least_island);
  };
  for (const ThingSetup& thing : map.things()) {
    if (worked.empty() || !thing.kind->is_resource()) continue;
    const RegionSet beside = cleared.frontage_of(thing).regions;
    if (std::any_of(beside.begin(), beside.end(), is_in_reach)) continue;
    const bool is_told = std::any_of(warnings.rbegin(), warnings.rend(), [&](const Warning& earlier) {
      return earlier.fault == Warning::Fault::out_of_reach &&
             distance(earlier.place, thing.position) < one_field;
    });
    if (!is_told) warnings.push_back({Warning::Fault::out_of_reach, nobody, thing.position});
  }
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
  std::set<int> present;
  for (const ThingSetup& thing : map.things()) present.insert(thing.player);
  std::vector<Warning> warnings;
  for (int player = 0; player < map.players(); ++player) {
    // A mission may bring a player's units in later, and checks that for its first player.
    const bool may_wait =
        map.mission() && (player == 0 || map.setup().players[player].control == Control::none);
    if (!present.contains(player) && !may_wait)
      warnings.push_back({Warning::Fault::no_start, player, map.bounds().centre()});
  }
  const Survey cleared(map, without_obstacles(map, ground));
  warn_of_bases(map, Survey(map, ground), cleared, warnings);
  warn_of_resources(map, cleared, warnings);
  return warnings;
}

Walk::Walk(const nav::Grid& ground, const ThingSetup& base)
    : player_(base.player),
      size_{ground.width(), ground.height()},
      costs_(static_cast<std::size_t>(size_.x) * size_.y, unreached) {
  each_tile_beside(base, [&](Cell tile) {
    if (ground.open(tile)) reach(tile, straight_cost);
  });
}

void Walk::reach(Cell tile, int cost) {
  int& known = costs_[tile.y * size_.x + tile.x];
  if (cost >= known) return;
  known = cost;
  dearest_ = std::max(dearest_, cost);
  waiting_[cost % waiting_.size()].push_back(tile);
}

bool Walk::search(const nav::Grid& ground, int tiles) {
  for (; cost_ <= dearest_ && tiles > 0; ++cost_) {
    const int cost = cost_;
    std::vector<Cell>& due = waiting_[cost % waiting_.size()];
    tiles -= static_cast<int>(due.size());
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
  return cost_ > dearest_;
}

std::optional<double> Walk::tiles_to(Cell tile) const {
  if (tile.x < 0 || tile.y < 0 || tile.x >= size_.x || tile.y >= size_.y) return std::nullopt;
  const int cost = costs_[tile.y * size_.x + tile.x];
  return cost == unreached ? std::nullopt : std::optional(static_cast<double>(cost) / straight_cost);
}

std::vector<ThingSetup> first_bases(const Map& map) {
  std::vector<ThingSetup> bases;
  for (int player = 0; player < map.players(); ++player) {
    const auto base = std::find_if(map.things().begin(), map.things().end(), [&](const ThingSetup& thing) {
      return is_base(thing) && thing.player == player;
    });
    if (base != map.things().end()) bases.push_back(*base);
  }
  return bases;
}

std::vector<Walk> walks_of(const Map& map, const nav::Grid& ground) {
  std::vector<Walk> walks;
  for (const ThingSetup& base : first_bases(map)) walks.emplace_back(ground, base).search(ground, unreached);
  return walks;
}

}  // namespace quarters::outpost::editor
