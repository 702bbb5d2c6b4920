#include "games/outpost/lab/board.hpp"

#include "ui/look.hpp"

namespace quarters::outpost::lab {
namespace {

constexpr gfx::Color floor_color = gfx::rgb(0x14122b);
constexpr gfx::Color rock_color = gfx::rgb(0x5b5488);
constexpr gfx::Color entry_color = ui::alarm;
constexpr gfx::Color exit_color = gfx::rgb(0x7dffa0);
constexpr std::array walk_colors{gfx::rgb(0xff7ec4), gfx::rgb(0x6fb4ff)};

nav::Path centres_of(std::span<const Cell> tiles) {
  nav::Path path;
  for (const Cell tile : tiles) path.push_back(centre_of(tile));
  return path;
}

// The first share of its legs.
nav::Path part_of(nav::Path path, double share) {
  const double legs = share * static_cast<double>(path.size() - 1);
  const int whole = floor_to_int(legs);
  if (whole + 1 >= static_cast<int>(path.size())) return path;
  path.resize(whole + 2);
  path.back() = mix(path[whole], path.back(), legs - whole);
  return path;
}

}  // namespace

gfx::Color color_of(nav::Method method) {
  return gfx::rgb(method == nav::Method::grid        ? 0x5fd8ff
                  : method == nav::Method::any_angle ? 0x8be05a
                                                     : 0xffa14e);
}

Board::Board(const Rect& room)
    : area_(ui::fitted(corner_of(board_tiles), room)), tile_(std::max(area_.width / board_tiles.x, 0.01)) {}

void Board::draw_ground(gfx::Canvas& canvas, const nav::Grid& grid) const {
  canvas.round_rect(area_.grown(3), 6, gfx::lighter(ui::slate, 0.14));
  canvas.rect(canvas.snapped(area_), {gfx::lighter(floor_color, 0.03), floor_color});
  if (tile_ >= 7) {
    const double hair = 1 / canvas.pixels_per_unit();
    const gfx::Color faint = gfx::white.faded(0.045);
    for (int x = 1; x < grid.width(); ++x) {
      canvas.rect(canvas.snapped(Rect{area_.x + x * tile_, area_.y, hair, area_.height}), faint);
    }
    for (int y = 1; y < grid.height(); ++y) {
      canvas.rect(canvas.snapped(Rect{area_.x, area_.y + y * tile_, area_.width, hair}), faint);
    }
  }
  each_tile_in(grid.bounds(), [&](Cell tile) {
    if (grid.open(tile)) return;
    const Rect box =
        canvas.snapped(Rect::between(point_of(corner_of(tile)), point_of(corner_of(tile + Cell{1, 1}))));
    canvas.rect(box, rock_color);
    if (grid.open(tile - Cell{0, 1})) {
      canvas.rect(canvas.snapped(Rect{box.x, box.y, box.width, tile_ * 0.12}), gfx::lighter(rock_color, 0.3));
    }
    if (grid.open(tile + Cell{0, 1})) {
      canvas.rect(canvas.snapped(Rect{box.x, box.bottom() - tile_ * 0.3, box.width, tile_ * 0.3}),
                  gfx::darker(rock_color, 0.35));
    }
  });
}

void Board::draw_legs(gfx::Canvas& canvas, const nav::Path& path, double tiles, gfx::Color color) const {
  for (std::size_t index = 1; index < path.size(); ++index) {
    canvas.line(point_of(path[index - 1]), point_of(path[index]), {thickness(tiles), color});
  }
}

void Board::draw_dot(gfx::Canvas& canvas, Vec2 place, double tiles, gfx::Color color) const {
  canvas.circle(point_of(place), (tiles + 0.07) * tile_, floor_color.faded(color.a / 255.0));
  canvas.circle(point_of(place), tiles * tile_, color);
}

void Board::draw_path(gfx::Canvas& canvas, const nav::Path& path, gfx::Color color) const {
  for (std::size_t index = 1; index < path.size(); ++index) {
    canvas.line(point_of(path[index - 1]), point_of(path[index]),
                {0.6 * tile_, color.faded(0.2), 0.6 * tile_});
  }
  draw_legs(canvas, path, 0.2, color);
  for (const Vec2 place : path) draw_dot(canvas, place, 0.22, gfx::lighter(color, 0.5));
}

void Board::draw_other_path(gfx::Canvas& canvas, const nav::Path& path, gfx::Color color) const {
  draw_legs(canvas, path, 0.1, mix(floor_color, color, 0.6));
}

// A ring that closes in on its tile.
void Board::draw_mark(gfx::Canvas& canvas, Cell tile, gfx::Color color, double phase) const {
  const Rect box = box_of(tile).grown((1 - smoothstep(0, 1, phase)) * tile_ * 1.5);
  canvas.glow(box.centre(), 1.4 * tile_, color.faded(0.35));
  canvas.ring(box, {thickness(0.16), color});
}

void Board::draw_detour(gfx::Canvas& canvas, const nav::CrossingSteps::Detour& detour, Story::Step step,
                        double phase) const {
  using Step = Story::Step;
  for (const int walk : {1 - detour.quicker, detour.quicker}) {
    if (step == Step::entry) break;
    const bool is_given_up = step > Step::walks && walk != detour.quicker;
    const nav::Path walked = part_of(centres_of(detour.walks[walk]), step == Step::walks ? phase : 1);
    const gfx::Color color = mix(walk_colors[walk], floor_color, is_given_up ? 0.6 : 0);
    draw_legs(canvas, walked, is_given_up ? 0.12 : 0.2, color);
    draw_dot(canvas, walked.back(), is_given_up ? 0.18 : 0.3, color);
  }
  draw_mark(canvas, detour.entry, entry_color, step == Step::entry ? phase : 1);
  if (step >= Step::exit) draw_mark(canvas, detour.exit, exit_color, step == Step::exit ? phase : 1);
}

// The legs before `leg` are settled, and that one is being drawn. With -1, none has been.
void Board::draw_dropping(gfx::Canvas& canvas, const nav::CrossingSteps& steps, int leg, double phase) const {
  const gfx::Color color = color_of(nav::Method::crossing);
  draw_legs(canvas, centres_of(steps.waypoints), 0.1, mix(floor_color, ui::ink, leg < 0 ? 0.7 : 0.35));
  if (leg >= 0) {
    const nav::Path kept = centres_of(std::span(steps.kept).first(leg + 2));
    draw_legs(canvas, part_of(kept, (leg + phase) / (leg + 1)), 0.2, color);
  }
  int passed = 0;
  for (const Cell tile : steps.waypoints) {
    const bool is_kept = passed < static_cast<int>(steps.kept.size()) && tile == steps.kept[passed];
    const Vec2 point = point_of(centre_of(tile));
    if (leg < 0 || passed > leg + 1) {
      draw_dot(canvas, centre_of(tile), 0.26 * (leg < 0 ? phase : 1), ui::ink);
    } else if (is_kept) {
      draw_dot(canvas, centre_of(tile), 0.32, gfx::lighter(color, 0.4));
    } else {
      const gfx::Pen pen{thickness(0.14), entry_color.faded(passed == leg + 1 ? phase : 0.45)};
      for (const Vec2 arm : {Vec2{0.3, 0.3}, {0.3, -0.3}})
        canvas.line(point - arm * tile_, point + arm * tile_, pen);
    }
    passed += is_kept ? 1 : 0;
  }
}

void Board::draw_story(gfx::Canvas& canvas, const Obstacles& layout, const Comparison& comparison,
                       const Story& story) const {
  using Step = Story::Step;
  const nav::CrossingSteps& steps = comparison.steps();
  const Story::Beat& beat = story.beat();
  if (beat.step == Step::taut) {
    const auto scope = canvas.scope();
    draw_legs(canvas, centres_of(steps.kept), 0.2, color_of(nav::Method::crossing).faded(1 - story.phase()));
    canvas.fade(story.phase());
    draw_path(canvas, comparison.of(nav::Method::crossing).path, color_of(nav::Method::crossing));
  } else if (beat.step >= Step::waypoints) {
    draw_dropping(canvas, steps, beat.step == Step::drop ? beat.item : -1, story.phase());
  } else {
    const nav::Path line{centre_of(layout.start), centre_of(layout.goal)};
    draw_legs(canvas, part_of(line, beat.step == Step::line ? story.phase() : 1), 0.12, ui::ink.faded(0.8));
    if (beat.step == Step::line) return;
    for (int done = 0; done < beat.item; ++done) draw_detour(canvas, steps.detours[done], Step::exit, 1);
    draw_detour(canvas, steps.detours[beat.item], beat.step, story.phase());
  }
}

void Board::draw_ends(gfx::Canvas& canvas, const Obstacles& layout) const {
  const double radius = std::max(0.62 * tile_, 3.0);
  const Vec2 start = point_of(centre_of(layout.start));
  canvas.glow(start, 3 * radius, ui::ink.faded(0.25));
  canvas.circle(start, radius, ui::ink);
  canvas.circle(start, radius * 0.45, floor_color);
  const Vec2 goal = point_of(centre_of(layout.goal));
  canvas.glow(goal, 3 * radius, ui::gold.faded(0.35));
  ui::draw_star(canvas, goal, radius * 1.45, ui::gold);
}

void Board::draw_cursor(gfx::Canvas& canvas, Cell tile) const {
  canvas.round_frame(box_of(tile), 2, {1.5, ui::ink.faded(0.6)});
}

}  // namespace quarters::outpost::lab
