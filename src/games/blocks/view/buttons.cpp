#include "games/blocks/view/buttons.hpp"

#include "core/trig.hpp"
#include "games/blocks/art/scenery.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/view/panels.hpp"

namespace quarters::blocks {
namespace {

using Does = Buttons::Does;

// By Does.
constexpr std::array<std::string_view, 10> button_labels{
    "blocks.left", "blocks.down", "blocks.right", "blocks.hold", "blocks.ccw",
    "blocks.flip", "blocks.cw",   "blocks.drop",  "blocks.undo", "blocks.hint"};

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
    case Does::left: return draw_arrow(canvas, {0.8, 0}, {-0.35, 0}, pen);
    case Does::down: return draw_arrow(canvas, {0, -0.75}, {0, 0.3}, pen);
    case Does::right: return draw_arrow(canvas, {-0.8, 0}, {0.35, 0}, pen);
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

Buttons::Buttons(const Setup& setup, bool offers_help, audio::Jukebox& sounds)
    : spoken_(button_labels.size(), sounds) {
  for (const Does does : {Does::left, Does::down, Does::right, Does::undo, Does::hold, Does::ccw, Does::flip,
                          Does::cw, Does::drop, Does::hint}) {
    if ((does == Does::undo || does == Does::hint) && !offers_help) continue;
    if (does == Does::hold && !setup.is_on(Setting::hold)) continue;
    if (does == Does::flip && !has_half_turns(setup)) continue;
    buttons_.push_back({does});
  }
}

void Buttons::place_in_row(std::span<Button> buttons, const Rect& room) {
  const double step = (room.width + button_gap) / static_cast<double>(buttons.size());
  Rect area{room.x, room.y, step - button_gap, room.height};
  for (Button& button : buttons) button.area = std::exchange(area, area.moved({step, 0}));
}

// The column stands on the bottom edge of the room.
void Buttons::place_in_column(std::span<Button> buttons, const Rect& room, double step) {
  const double top = room.bottom() + button_gap - step * static_cast<double>(buttons.size());
  Rect area{room.x, top, room.width, step - button_gap};
  for (Button& button : buttons) button.area = std::exchange(area, area.moved({0, step}));
}

void Buttons::place(const Layout& layout) {
  const std::array<Rect, 2>& rooms = layout.buttons;
  const std::span<Button> rest = std::span(buttons_).subspan(3);
  place_in_row(std::span(buttons_).first(3), layout.steering);
  if (rooms[1].empty()) return place_in_row(rest, rooms[0]);
  const double step = (rooms[1].height + button_gap) / buttons_in_a_column;
  place_in_column(rest.first(rest.size() / 2), rooms[0], step);
  place_in_column(rest.subspan(rest.size() / 2), rooms[1], step);
}

std::optional<Does> Buttons::press(Vec2 at, int finger) {
  for (Button& button : buttons_) {
    if (button.area.empty() || !button.area.grown(button_gap / 2).contains(at)) continue;
    button.fingers.insert(finger);
    button.light = 1;
    return button.does;
  }
  return std::nullopt;
}

std::optional<Does> Buttons::lift(int finger) {
  for (Button& button : buttons_) {
    if (button.fingers.erase(finger) > 0 && button.fingers.empty()) return button.does;
  }
  return std::nullopt;
}

void Buttons::release() {
  for (Button& button : buttons_) button.fingers.clear();
}

void Buttons::animate(double seconds) {
  for (Button& button : buttons_) {
    if (button.fingers.empty()) button.light = saturate(button.light - 5 * seconds);
  }
}

void Buttons::draw(gfx::Canvas& canvas, const Theme& theme, const ui::Texts& texts) {
  for (const Button& button : buttons_) {
    const Rect& area = button.area;
    const auto index = static_cast<std::size_t>(button.does);
    const std::string label = texts(button_labels[index]);
    spoken_.name(index, std::string(button_labels[index]), label, area, canvas);
    if (area.empty()) continue;
    const double scale = std::min(area.height / 68, 1.0);
    draw_plate(canvas, theme, area, 14);
    canvas.round_rect(area, 14, theme.text.faded(0.06 + 0.25 * button.light));
    draw_fitted(canvas, label, area.centre() + Vec2{0, 20 * scale}, area.width - 4,
                {.size = 11, .color = theme.dim_text});
    const auto scope = canvas.scope();
    canvas.translate(area.centre() - Vec2{0, 8});
    canvas.scale(14 * scale);
    draw_sign(canvas, button.does, {0.2, theme.text});
  }
}

}  // namespace quarters::blocks
