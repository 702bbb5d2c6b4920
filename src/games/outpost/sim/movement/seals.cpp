#include "games/outpost/sim/movement/seals.hpp"

#include <map>
#include <set>

#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/nearest.hpp"

namespace quarters::outpost {
namespace {

constexpr double work_of_a_breach = 2000;
// Breaking through a cell counts as a walk of this many tiles.
constexpr double toll_of_a_cell = 10;
constexpr std::array<Cell, 4> four_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// A search over the cells that only breakable structures close. It crosses a region in one straight step.
class Breach {
 public:
  Breach(const World& world, const Ground& ground, int player) : ground_(ground) {
    std::set<Key> tiles;
    std::vector<const Thing*> things = Knowledge(world, player).things();
    // What stands on a geyser leaves the geyser.
    std::erase_if(things,
                  [&](const Thing* thing) { return !is_breakable(*thing, player) || thing->under != 0; });
    for (const Thing* thing : things)
      each_tile_in(thing->box(), [&](Cell tile) { tiles.insert(key_of(tile)); });
    const nav::Grid& open = world.tiles_known_to(player);
    for (const Thing* thing : things) {
      each_tile_in(ground.cells_under(thing->box()), [&](Cell cell) {
        bool would_open = true;
        each_tile_in(ground.tiles_under(cell), [&](Cell tile) {
          would_open = would_open && (open.open(tile) || tiles.contains(key_of(tile)));
        });
        if (would_open && walls_.emplace(key_of(cell), Wall{thing->id}).second) note_regions_beside(cell);
      });
    }
  }

  // The goal is a region, or a cell of the wall.
  int first_to_break(Vec2 from, Vec2 to) {
    cross(ground_.region_at(from), from, 0, 0);
    const int goal = ground_.region_at(to);
    int best = Order::no_seal;
    double least = any_length;
    while (!frontier_.empty() && frontier_.begin()->first < least) {
      const double cost = frontier_.begin()->first;
      const Key key = frontier_.begin()->second;
      frontier_.erase(frontier_.begin());
      const Cell cell{key.second, key.first};
      const Vec2 place = ground_.middle_of(cell);
      const int first = walls_[key].first;
      bool is_through = cell == ground_.cell_of(to);
      for (const Cell step : four_steps) {
        const int region = ground_.region_at(ground_.middle_of(cell + step));
        is_through = is_through || (region == goal && goal != nav::Regions::none);
        reach(key_of(cell + step), cost, first);
        cross(region, place, cost, first);
      }
      if (is_through && cost + distance(place, to) < least) {
        least = cost + distance(place, to);
        best = first;
      }
    }
    return best;
  }

  bool is_wall(Vec2 place) const { return walls_.contains(key_of(ground_.cell_of(place))); }

 private:
  using Key = std::pair<int, int>;
  struct Wall {
    int thing = 0;
    double cost = any_length;
    // The first thing that is broken on the best way here.
    int first = 0;
  };

  static Key key_of(Cell cell) { return {cell.y, cell.x}; }

  void note_regions_beside(Cell cell) {
    for (const Cell step : four_steps) {
      const int region = ground_.region_at(ground_.middle_of(cell + step));
      if (region != nav::Regions::none) shores_[region].push_back(cell);
    }
  }

  void reach(Key key, double before, int first) {
    const auto found = walls_.find(key);
    if (found == walls_.end() || before + toll_of_a_cell >= found->second.cost) return;
    Wall& wall = found->second;
    frontier_.erase({wall.cost, key});
    wall = {wall.thing, before + toll_of_a_cell, first != 0 ? first : wall.thing};
    frontier_.emplace(wall.cost, key);
  }

  // Each region is crossed only from where it is first entered.
  void cross(int region, Vec2 entry, double cost, int first) {
    const auto shore = shores_.extract(region);
    if (!shore) return;
    for (const Cell cell : shore.mapped())
      reach(key_of(cell), cost + distance(entry, ground_.middle_of(cell)), first);
  }

  const Ground& ground_;
  std::map<Key, Wall> walls_;
  std::map<int, std::vector<Cell>> shores_;
  std::set<std::pair<double, Key>> frontier_;
};

bool is_in_reach(const Ground& ground, const Thing& unit, Vec2 from, const Thing& target) {
  if (!target.row().is_unit() && leads_beside(ground, from, target.box())) return true;
  const std::optional<Weapon>& weapon = unit.row().weapon;
  const Vec2 nearest = ground.nearest_reachable(from, target.position);
  return gap_between(nearest, unit.row().radius, target) <= (weapon ? weapon->range : 0);
}

}  // namespace

bool is_breakable(const Thing& thing, int player) {
  const bool is_a_target =
      thing.row().role == Role::obstacle || (thing.row().is_building() && thing.is_enemy_of(player));
  return is_a_target && !thing.is_hidden_from(player);
}

int seal_before(World& world, const Thing& unit, Vec2 from, const Order& order) {
  const Ground ground = world.ground_known_to(unit);
  if (unit.row().flies || ground.are_joined(from, order.place)) return Order::no_seal;
  const Thing* target = Knowledge(world, unit.player).find(order.target);
  if (target && (target->row().flies || is_in_reach(ground, unit, from, *target))) return Order::no_seal;
  // Most places that are not open are on a rock or a building that can be walked up to.
  const std::optional<Vec2> beside = ground.open_near(order.place, longest_side / 2);
  if (beside && ground.are_joined(from, *beside)) return Order::no_seal;
  if (!world.may_spend(unit.player, work_of_a_breach)) return 0;
  Breach breach(world, ground, unit.player);
  const auto goal = breach.is_wall(order.place) ? std::optional(order.place) : ground.open_near(order.place);
  if (!goal || ground.are_joined(from, *goal)) return Order::no_seal;
  const int seal = breach.first_to_break(from, *goal);
  // What stands on the place itself is simply met there.
  const Thing* thing = Knowledge(world, unit.player).find(seal);
  return thing && thing->box().contains(order.place) ? Order::no_seal : seal;
}

}  // namespace quarters::outpost
