#include "games/blocks/view/buttons.hpp"

#include "core/trig.hpp"
#include "games/blocks/art/scenery.hpp"
#include "games/blocks/view/panels.hpp"

namespace quarters::blocks {
namespace {

using Does = Buttons::Does;

constexpr double button_gap = 6;

// Signs reach from -1 to 1.
void draw_arrow_head(gfx::Canvas& canvas, Vec2 at, Vec2 heading, gfx::Color color) {
  const Vec2 side = perpendicular(heading) * 0.42;
  canvas.polygon(std::array{at + heading * 0.55, at + side, at - side}, color);
}

void draw_arrow(gfx::Canvas& canvas, Vec2 from, Vec2 to, gfx::Pen pen) {
  canvas.line(from, to, pen);
  draw_arrow_head(canvas, to, normalized(to - from), pen.color);
}

void draw_turn(gfx::Canvas& canvas, double from, double to, gfx::Pen pen) {
  constexpr double radius = 0.75;
  canvas.arc({}, radius, std::min(from, to), std::max(from, to), pen);
  draw_arrow_head(canvas, direction(to) * radius, direction(to + (to > from ? 100 : -100)), pen.color);
}

void draw_sign(gfx::Canvas& canvas, Does does, gfx::Pen pen) {
  switch (does) {
    case Does::hold:
      draw_arrow(canvas, {-0.8, -0.45}, {0.4, -0.45}, pen);
      return draw_arrow(canvas, {0.8, 0.45}, {-0.4, 0.45}, pen);
    case Does::ccw: return draw_turn(canvas, 130, -130, pen);
    case Does::cw: return draw_turn(canvas, 50, 310, pen);
    case Does::flip: draw_turn(canvas, 20, 130, pen); return draw_turn(canvas, 200, 310, pen);
    case Does::drop:
      draw_arrow(canvas, {0, -0.85}, {0, 0.05}, pen);
      return canvas.line({-0.7, 0.85}, {0.7, 0.85}, pen);
    case Does::undo:
      canvas.arc({0.25, 0.2}, 0.55, -90, 90, pen);
      canvas.line({0.25, 0.75}, {-0.4, 0.75}, pen);
      return draw_arrow(canvas, {0.25, -0.35}, {-0.35, -0.35}, pen);
    case Does::hint:
      canvas.ring(Rect::around({0, -0.28}, {1.2, 1.2}), pen);
      canvas.line({-0.25, 0.55}, {0.25, 0.55}, pen);
      return canvas.line({-0.15, 0.88}, {0.15, 0.88}, pen);
  }
}

}  // namespace

Buttons::Buttons(const Setup& setup, bool offers_help) {
  for (const Does does : {Does::undo, Does::hold, Does::ccw, Does::flip, Does::cw, Does::drop, Does::hint}) {
    if ((does == Does::undo || does == Does::hint) && !offers_help) continue;
    if ((does == Does::hold || does == Does::flip) && setup.rules == Rules::classic) continue;
    buttons_.push_back({does});
  }
}

void Buttons::place(const std::array<Rect, 2>& rooms) {
  const auto count = static_cast<int>(buttons_.size());
  const int on_the_left = count / 2;
  for (int index = 0; index < count; ++index) {
    Rect& area = buttons_[static_cast<std::size_t>(index)].area;
    if (rooms[1].empty()) {
      const double step = (rooms[0].width + button_gap) / count;
      area = {rooms[0].x + index * step, rooms[0].y, step - button_gap, rooms[0].height};
    } else {
      const Rect& room = rooms[index < on_the_left ? 0 : 1];
      const int from_the_foot = (index < on_the_left ? on_the_left : count) - index;
      const double step = (room.height + button_gap) / 4;
      area = {room.x, room.bottom() + button_gap - from_the_foot * step, room.width, step - button_gap};
    }
  }
}

std::optional<Does> Buttons::press(Vec2 at) {
  for (Button& button : buttons_) {
    if (button.area.empty() || !button.area.grown(button_gap / 2).contains(at)) continue;
    button.light = 1;
    return button.does;
  }
  return std::nullopt;
}

void Buttons::animate(double seconds) {
  for (Button& button : buttons_) button.light = saturate(button.light - 5 * seconds);
}

void Buttons::draw(gfx::Canvas& canvas, const Theme& theme, const ui::Texts& texts) const {
  constexpr std::array<std::string_view, 7> labels{"blocks.hold", "blocks.ccw",  "blocks.flip", "blocks.cw",
                                                   "blocks.drop", "blocks.undo", "blocks.hint"};
  for (const Button& button : buttons_) {
    const Rect& area = button.area;
    if (area.empty()) continue;
    draw_plate(canvas, theme, area, 14);
    canvas.round_rect(area, 14, theme.text.faded(0.06 + 0.25 * button.light));
    draw_fitted(canvas, texts(labels[static_cast<std::size_t>(button.does)]), area.centre() + Vec2{0, 20},
                area.width - 4, {.size = 11, .color = theme.dim_text});
    const auto scope = canvas.scope();
    canvas.translate(area.centre() - Vec2{0, 8});
    canvas.scale(14);
    draw_sign(canvas, button.does, {0.2, theme.text});
  }
}

}  // namespace quarters::blocks
