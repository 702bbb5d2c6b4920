#include "ui/widget.hpp"

namespace quarters::ui {
namespace {

constexpr double corner = 11;

void paint_focus(gfx::Canvas& canvas, const Rect& area, Attention attention) {
  if (attention.pressed) canvas.round_rect(area, corner, gfx::black.faded(0.25));
  if (attention.focused) canvas.round_frame(area.grown(1.5), corner + 1.5, {2, ink});
}

}  // namespace

Widget column(std::vector<Widget> children) { return {.children = std::move(children)}; }
Widget row(std::vector<Widget> children) {
  return {.children = std::move(children), .flow = Widget::Flow::row};
}
Widget grid(std::vector<Widget> cells, int columns, double width) {
  Widget rows = column().gap(cell_gap);
  int count = 0;
  for (Widget& cell : cells) {
    if (count++ % columns == 0) rows.add(row().gap(cell_gap));
    rows.children.back().add(std::move(cell).width((width + cell_gap) / columns - cell_gap));
  }
  return rows;
}

Widget spacer() { return {.growth = 1}; }
Widget label(std::string text, double size) {
  return {.text = std::move(text), .style = {.size = size, .color = ink}};
}
Widget picture(Painter painter) { return {.painter = std::move(painter)}; }

Widget in_the_middle(Widget child) {
  Widget room = column({spacer(), row({spacer(), std::move(child), spacer()}), spacer()}).padding(10, 10);
  room.scrolls = true;
  return room;
}

Widget panel(Widget child) {
  return column({std::move(child).grow()})
      .padding(24, 22)
      .painted([](gfx::Canvas& canvas, const Rect& area, Attention) { draw_panel(canvas, area); });
}

void paint_button(gfx::Canvas& canvas, const Rect& area, Attention attention) {
  const double light = attention.focused ? 0.2 : 0.1;
  canvas.round_rect(area, corner, {gfx::lighter(slate, light + 0.03), gfx::lighter(slate, light - 0.02)});
  paint_focus(canvas, area, attention);
}

Painter bright_face(gfx::Color color) {
  return [color](gfx::Canvas& canvas, const Rect& area, Attention attention) {
    canvas.round_rect(area, corner, {gfx::lighter(color, attention.focused ? 0.4 : 0.2), color});
    paint_focus(canvas, area, attention);
  };
}

Widget button(std::string id, std::string text, Action action) {
  return label(std::move(text))
      .centred()
      .padding(14, 4)
      .height(44)
      .painted(paint_button)
      .on_press(std::move(id), std::move(action));
}

Widget bright_button(std::string id, std::string text, gfx::Color color, Action action) {
  return button(std::move(id), std::move(text), std::move(action)).color(night).painted(bright_face(color));
}

Widget option_button(std::string id, std::string text, bool is_chosen, gfx::Color color, Action action) {
  return is_chosen ? bright_button(std::move(id), std::move(text), color, std::move(action))
                   : button(std::move(id), std::move(text), std::move(action));
}

Widget slider(std::string id, double level, gfx::Color color, std::function<void(double)> on_slide) {
  constexpr double knob = 9;
  const auto paint = [level, color](gfx::Canvas& canvas, const Rect& area, Attention attention) {
    const Vec2 left{area.x + knob, area.centre().y};
    const Vec2 right{area.right() - knob, left.y};
    const Vec2 at = mix(left, right, saturate(level));
    canvas.line(left, right, {6, gfx::lighter(slate, 0.18)});
    canvas.line(left, at, {6, color});
    if (attention.focused) canvas.circle(at, knob + 4, color.faded(0.45));
    canvas.circle(at, knob - 1, ink);
  };
  Widget track = picture(paint).padding(knob, 0).height(44).on_press(std::move(id), [] {});
  track.on_slide = std::move(on_slide);
  track.level = level;
  return track;
}

Widget text_field(std::string id, std::string text, std::function<void(const std::string&)> on_text) {
  const auto paint = [](gfx::Canvas& canvas, const Rect& area, Attention attention) {
    canvas.round_rect(area, 6, night);
    canvas.round_frame(area.grown(-0.5), 6, {1, gfx::white.faded(attention.focused ? 0.7 : 0.16)});
  };
  Widget field = label(std::move(text), 14)
                     .one_line()
                     .padding(7, 0)
                     .height(28)
                     .painted(paint)
                     .on_press(std::move(id), [] {});
  field.on_text = std::move(on_text);
  return field;
}

}  // namespace quarters::ui
