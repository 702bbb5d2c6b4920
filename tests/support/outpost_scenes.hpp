#pragma once

#include "core/random.hpp"
#include "games/outpost/sim/sim.hpp"
#include "support/outpost_rules.hpp"

// Armies on the move, for the tests and the benchmarks.
namespace quarters::outpost::armies {

// A setup, and the orders that are all given in its first tick.
struct Drill {
  Setup setup;
  std::vector<Command> orders;

  explicit Drill(std::vector<std::string> terrain) {
    setup.terrain = std::move(terrain);
    setup.players.resize(1);
  }
  Drill(int width, int height) : Drill(std::vector(height, std::string(width, '.'))) {}

  void fill(Cell first, Cell size, char letter) {
    for (int y = first.y; y < first.y + size.y; ++y)
      setup.terrain[y].replace(first.x, size.x, size.x, letter);
  }

  // A rifleman on each tile.
  void send(std::span<const Cell> tiles, Vec2 place, int player = 0, Verb verb = Verb::move) {
    Command& order = orders.emplace_back(Command{.verb = verb, .place = place});
    for (const Cell tile : tiles) {
      setup.things.push_back({kind_named("rifleman").id, player, centre_of(tile)});
      order.units.push_back(static_cast<int>(setup.things.size()));
    }
  }

  void give_orders(Sim& sim) const {
    Report<Event> report;
    for (const Command& order : orders) sim.apply(sim.find(order.units[0])->player, order, report);
  }
};

inline std::vector<Cell> block_of(Cell first, Cell size) {
  std::vector<Cell> tiles;
  tiles.reserve(size.x * size.y);
  for (int index = 0; index < size.x * size.y; ++index)
    tiles.push_back(first + Cell{index % size.x, index / size.x});
  return tiles;
}

// The open tiles that are the fewest steps from one, or as many as there are.
inline std::vector<Cell> tiles_round(nav::Grid grid, Cell middle, std::size_t count) {
  std::vector<Cell> tiles{middle};
  grid.set_open(middle, false);
  for (std::size_t next = 0; next < tiles.size(); ++next) {
    for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      const Cell tile = tiles[next] + step;
      if (tiles.size() == count || !grid.open(tile)) continue;
      grid.set_open(tile, false);
      tiles.push_back(tile);
    }
  }
  return tiles;
}

// Every pass begins at this x, in a wall across a map of 100 by 40.
inline constexpr int pass_begins = 46;

inline Drill walled(int width, int length) {
  Drill drill(100, 40);
  drill.fill({pass_begins, 0}, {length, 40}, '@');
  drill.fill({pass_begins, 20 - width / 2}, {length, width}, '.');
  return drill;
}

// 200, through a pass two tiles wide and four long.
inline Drill through_a_pass() {
  Drill drill = walled(2, 4);
  drill.send(block_of({22, 15}, {20, 10}), {70, 20});
  return drill;
}

// The same, with a second pass like it twelve tiles to the south.
inline Drill through_two_passes() {
  Drill drill = through_a_pass();
  drill.fill({pass_begins, 31}, {4, 2}, '.');
  return drill;
}

inline constexpr int head_on_arrangements = 5;

// 100 from each side of a pass four tiles wide and eight long.
inline Drill head_on(int arrangement) {
  struct Side {
    Cell first;
    Cell size;
    Vec2 place;
  };
  static constexpr std::array<std::array<Side, 2>, head_on_arrangements> arrangements{{
      // Squares, face to face.
      {{{{32, 15}, {10, 10}, {78, 20}}, {{58, 15}, {10, 10}, {22, 20}}}},
      // Columns as wide as the pass.
      {{{{20, 18}, {25, 4}, {88, 20}}, {{55, 18}, {25, 4}, {12, 20}}}},
      // Lines along the wall.
      {{{{40, 10}, {5, 20}, {72, 20}}, {{55, 10}, {5, 20}, {28, 20}}}},
      // From opposite corners, so that both hug the same diagonal.
      {{{{32, 3}, {10, 10}, {72, 32}}, {{58, 27}, {10, 10}, {28, 8}}}},
      // One side fills the pass before the other comes, and each keeps to the same wall.
      {{{{35, 15}, {10, 10}, {72, 8}}, {{64, 4}, {10, 10}, {28, 8}}}},
  }};
  Drill drill = walled(4, 8);
  for (const Side& side : arrangements[arrangement]) drill.send(block_of(side.first, side.size), side.place);
  return drill;
}

// A square of them, with 400 tiles of nothing to cross.
inline Drill on_open_ground(int count) {
  const int side = ceil_to_int(std::sqrt(count));
  const int room = std::max(side - 72, 0);
  Drill drill(512 + 2 * room, 128 + 2 * room);
  const Cell middle{40 + room, 64 + room};
  std::vector<Cell> tiles = block_of(middle - Cell{side / 2, side / 2}, {side, side});
  tiles.resize(count);
  drill.send(tiles, corner_of(middle + Cell{400, 0}));
  return drill;
}

// Two armies, ten tiles apart under fog, that are each to attack the other's rear.
inline Drill clash(int files, int ranks) {
  constexpr int margin = 20;
  constexpr int gap = 10;
  Drill drill(2 * (margin + ranks) + gap, 2 * margin + files);
  drill.setup.players.resize(2);
  drill.setup.fog = true;
  const double middle = margin + files / 2.0;
  drill.send(block_of({margin, margin}, {ranks, files}), {margin + 2.0 * ranks + gap, middle}, 0,
             Verb::attack);
  drill.send(block_of({margin + ranks + gap, margin}, {ranks, files}), {margin, middle}, 1, Verb::attack);
  return drill;
}

// Rocks of up to `largest` tiles a side, strewn at random.
inline std::vector<std::string> strewn(Cell size, int rocks, int largest, Random& random) {
  Drill drill(size.x, size.y);
  for (; rocks > 0; --rocks) {
    const Cell rock{random.between(1, largest), random.between(1, largest)};
    drill.fill({random.between(0, size.x - rock.x), random.between(0, size.y - rock.y)}, rock, '@');
  }
  return drill.setup.terrain;
}

// An army that stands round `from`, in equal groups with a place for each. Each group is a stripe of the
// army.
inline Drill across(std::vector<std::string> terrain, Cell from, int count, std::span<const Vec2> places) {
  Drill drill(std::move(terrain));
  std::vector<Cell> tiles = tiles_round(Terrain(drill.setup.terrain).walkable(), from, count);
  std::stable_sort(tiles.begin(), tiles.end(), [](Cell a, Cell b) { return a.y < b.y; });
  const std::size_t each = tiles.size() / places.size();
  for (std::size_t group = 0; group < places.size(); ++group)
    drill.send(std::span(tiles).subspan(group * each, each), places[group]);
  return drill;
}

// Milestones of a drill, in ticks from its start. Each is missing if it never came.
struct Timeline {
  // Every unit is on its goal's side of the pass, and stays there.
  std::optional<int> all_past;
  // Every unit is idle, and none has moved.
  std::optional<int> all_still;
};

inline bool is_at_rest(const Sim& sim) {
  return std::all_of(sim.things().begin(), sim.things().end(), [](const Thing& thing) {
    return thing.orders.empty() && !thing.post && thing.position == thing.previous;
  });
}

inline bool is_past(const Sim& sim, const Drill& drill) {
  const auto pass_ends = static_cast<double>(drill.setup.terrain[0].rfind('@') + 1);
  return std::all_of(drill.orders.begin(), drill.orders.end(), [&](const Command& order) {
    return std::all_of(order.units.begin(), order.units.end(), [&](int id) {
      const double x = sim.find(id)->position.x;
      return order.place.x > pass_begins ? x > pass_ends : x < pass_begins;
    });
  });
}

// `step` plays a tick of the sim, which has had its orders.
template <class Step>
Timeline timeline_of(const Sim& sim, const Drill& drill, int most_ticks, Step step) {
  Timeline timeline;
  for (int tick = 1; tick <= most_ticks && !timeline.all_still; ++tick) {
    step();
    timeline.all_past = is_past(sim, drill) ? std::optional(timeline.all_past.value_or(tick)) : std::nullopt;
    if (is_at_rest(sim)) timeline.all_still = tick;
  }
  return timeline;
}

}  // namespace quarters::outpost::armies
