#include "games/tether/view/daily.hpp"

#include "core/random.hpp"
#include "games/tether/bot/solver.hpp"

namespace quarters::tether {
namespace {

constexpr int maze_columns = 6;
constexpr int maze_rows = 4;
constexpr int cell_side = 108;
constexpr int maze_margin = 6;
constexpr double chamber_side = 98;

using Way = std::vector<Cell>;

Vec2 middle_of(Cell cell) { return centre_of(cell) * cell_side + Vec2{maze_margin, maze_margin}; }

// Ways through a grid that never cross: one from the left side to the right, and a dead end that leaves it.
class Maze {
 public:
  explicit Maze(Random& random) : random_(random) {
    while (!dig()) {
    }
  }

  bool is_free(Cell cell) const {
    const auto holds = [&](const Way& way) { return std::find(way.begin(), way.end(), cell) != way.end(); };
    return cell.x >= 0 && cell.x < maze_columns && cell.y >= 0 && cell.y < maze_rows && !holds(through) &&
           !holds(dead_end);
  }

  Way through;
  Way dead_end;
  // The index in `through` at which the dead end leaves it.
  std::size_t fork = 0;

 private:
  void wander(Way& way, int steps) {
    for (; steps > 0; --steps) {
      Way choices;
      for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        if (is_free(way.back() + step)) choices.push_back(way.back() + step);
      }
      if (choices.empty()) return;
      way.push_back(choices[static_cast<std::size_t>(random_.below(static_cast<int>(choices.size())))]);
    }
  }

  bool dig() {
    dead_end.clear();
    through = {{0, random_.below(maze_rows)}};
    wander(through, random_.between(16, 19));
    if (through.size() < 17 || through.back().x != maze_columns - 1) return false;
    fork = static_cast<std::size_t>(random_.between(3, 12));
    dead_end = {through[fork]};
    wander(dead_end, 2);
    return dead_end.size() == 3;
  }

  Random& random_;
};

Shape corridor(const Way& way, double width) {
  Shape shape{.kind = ShapeKind::stroke, .hole = true, .thickness = width};
  for (const Cell cell : way) shape.points.push_back(middle_of(cell));
  return shape;
}

Shape chamber(Cell cell, double side = chamber_side) {
  return {.kind = ShapeKind::oval, .centre = middle_of(cell), .hole = true, .size = {side, side}};
}

// Something to get round in a chamber that the way crosses straight, along `heading`.
Shape hazard(Cell cell, Vec2 heading, Random& random) {
  Shape shape{.centre = middle_of(cell)};
  const Vec2 across = perpendicular(heading) * (random.below(2) == 0 ? 1 : -1);
  switch (random.below(4)) {
    case 0:
      shape.kind = ShapeKind::star;
      shape.size = {34, 34};
      shape.spin = 60 * (across.x + across.y);
      break;
    case 1:
      shape.kind = ShapeKind::oval;
      shape.size = {18, 18};
      shape.pulse = Pulse{.scale = 2, .seconds = 3, .phase = random.below(4) / 4.0};
      break;
    case 2:
      shape.kind = ShapeKind::oval;
      shape.size = {20, 20};
      shape.centre -= across * 36;
      shape.slide = Slide{.path = {across * 72}, .seconds = 5, .phase = random.below(4) / 4.0};
      break;
    default: shape.size = {24, 24}; shape.angle = 45;
  }
  return shape;
}

// A gem in each cell that no way crosses.
void add_ornaments(Setup& level, const Maze& maze) {
  for (int i = 0; i < maze_columns * maze_rows; ++i) {
    const Cell cell{i % maze_columns, i / maze_columns};
    if (maze.is_free(cell))
      level.shapes.push_back(
          {.kind = ShapeKind::star, .centre = middle_of(cell), .hole = true, .size = {44, 44}});
  }
}

Setup draft_level(Random& random) {
  const Maze maze(random);
  const Way& way = maze.through;
  const double width = 2 * random.between(23, 26);
  Setup level;
  level.width = maze_columns * cell_side + 2 * maze_margin;
  level.height = maze_rows * cell_side + 2 * maze_margin;
  level.length = 10 * random.between(11, 15);
  level.start.at = middle_of(way.front());
  level.goal.at = middle_of(way.back());
  level.keys = {{middle_of(maze.dead_end.back()), 1}};
  level.shapes = {{.centre = level.field().centre(), .size = level.field().size()},
                  corridor(way, width),
                  corridor(maze.dead_end, width),
                  chamber(way.front(), 76),
                  chamber(way.back(), 76),
                  chamber(maze.dead_end.back(), 76)};
  add_ornaments(level, maze);

  std::vector<Shape> hazards;
  for (std::size_t i = 2; i + 2 < way.size(); ++i) {
    const Cell heading = way[i] - way[i - 1];
    if (i == maze.fork || way[i + 1] - way[i] != heading) continue;
    level.shapes.push_back(chamber(way[i]));
    hazards.push_back(hazard(way[i], corner_of(heading), random));
    // The next cell is left clear, to straighten the string in.
    ++i;
  }
  level.shapes.insert(level.shapes.end(), hazards.begin(), hazards.end());

  const Cell last = way[way.size() - 2];
  const Vec2 size = last.y == way.back().y ? Vec2{14, width + 8} : Vec2{width + 8, 14};
  level.shapes.push_back({.centre = mix(middle_of(last), level.goal.at, 0.5), .size = size, .door = 1});
  return level;
}

bool has_enough_motion(const Setup& level) {
  return std::count_if(level.shapes.begin(), level.shapes.end(),
                       [](const Shape& shape) { return shape.moves(); }) >= 3;
}

}  // namespace

Setup daily_level(std::int64_t seed) {
  for (Random random(seed);;) {
    Setup level = draft_level(random);
    if (!has_enough_motion(level)) continue;
    const Attempt attempt = solve(Sim(level));
    if (attempt.verdict != Attempt::Verdict::solved) continue;
    level.seed = seed;
    level.medals = medals_for(static_cast<int>(attempt.route.size()));
    return level;
  }
}

}  // namespace quarters::tether
