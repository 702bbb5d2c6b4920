#include "ui/editing/properties.hpp"

#include <cstdlib>
#include <utility>

#include "core/text.hpp"

namespace quarters::ui {
namespace {

constexpr gfx::Color lit_color = gfx::rgb(0x8fa8ff);

}  // namespace

std::optional<double> parse_number(const std::string& typed) {
  std::u32string points = code_points(typed);
  for (char32_t& point : points) {
    point = half_width(point);
    if (point == U',' || point == U'。') point = U'.';
  }
  const std::string text(trimmed(utf8_of(points)));
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return !text.empty() && *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string number_text(double value) {
  return std::abs(value) < 100'000 ? format("{:g}", value + 0.0) : format("{:.0f}", value);
}

Widget tool_button(std::string id, std::string text, bool lit, Action action) {
  const auto paint = [lit](gfx::Canvas& canvas, const Rect& area, Attention attention) {
    const gfx::Color face = lit ? lit_color : gfx::lighter(slate, 0.09);
    canvas.round_rect(
        area, 7,
        attention.pressed ? gfx::darker(face, 0.2) : gfx::lighter(face, attention.focused ? 0.14 : 0));
  };
  return label(std::move(text), 13)
      .one_line()
      .centred()
      .color(lit ? night : ink)
      .padding(9, 0)
      .height(30)
      .painted(paint)
      .on_press(std::move(id), std::move(action));
}

Widget tick_box(std::string id, std::string text, bool value, Action action) {
  const auto paint = [value](gfx::Canvas& canvas, const Rect& area, Attention attention) {
    const Rect box = Rect::around({area.x + 9, area.centre().y}, {18, 18});
    canvas.round_rect(box, 5, value ? lit_color : night);
    canvas.round_frame(box, 5, {1, gfx::white.faded(attention.focused ? 0.8 : 0.25)});
    const Vec2 middle = box.centre();
    if (value)
      canvas.polyline(std::array{middle + Vec2{-5, 0}, middle + Vec2{-1.5, 3.5}, middle + Vec2{5, -4}},
                      {2.2, night});
  };
  return label(std::move(text), 13)
      .one_line()
      .padding(25, 0)
      .height(28)
      .painted(paint)
      .on_press(std::move(id), std::move(action));
}

Widget named_field(std::string id, const std::string& name, std::string text,
                   std::function<void(const std::string&)> on_text) {
  std::string spoken = text.empty() ? name : format("{}: {}", name, text);
  return text_field(std::move(id), std::move(text), std::move(on_text)).named(std::move(spoken));
}

void Properties::add_half(Widget widget) {
  widget = std::move(widget).width(1).grow();
  if (std::exchange(row_is_open_, !row_is_open_)) {
    panel_.children.back().children.back() = std::move(widget);
  } else {
    panel_.add(row({std::move(widget), spacer().width(1)}).gap(8));
  }
}

void Properties::add_whole(Widget widget) {
  end_row();
  panel_.add(std::move(widget));
}

void Properties::heading(std::string text) {
  add_whole(label(std::move(text), 15).one_line().color(lit_color).height(26));
}
void Properties::note(std::string text) { add_whole(label(std::move(text), 12.5).color(dim_ink)); }

void Properties::text(std::string_view key, std::string value, std::function<void(const std::string&)> set) {
  add_whole(
      row({label(texts_(key), 13).color(dim_ink),
           named_field(std::string(key), texts_(key), std::move(value), std::move(set)).width(1).grow()})
          .gap(8));
}

void Properties::number(std::string_view key, double value, Limits limits, std::function<void(double)> set) {
  const auto take = [limits, set = std::move(set), complain = complain_,
                     complaint = texts_("editor.bad_number", texts_(key), limits.low, limits.high)](
                        const std::string& typed) {
    const std::optional<double> parsed = parse_number(typed);
    if (!parsed || *parsed < limits.low || *parsed > limits.high) return complain(complaint);
    set(*parsed);
  };
  add_half(row({label(texts_(key), 12.5).one_line().color(dim_ink).width(1).grow(),
                named_field(std::string(key), texts_(key), number_text(value), take).width(58)}));
}

void Properties::toggle(std::string_view key, bool value, std::function<void(bool)> set) {
  add_half(tick_box(std::string(key), texts_(key), value, [set = std::move(set), value] { set(!value); }));
}

void Properties::button(std::string_view id, std::string text, Action action) {
  add_half(
      tool_button(std::string(id), std::move(text), false, std::move(action)).text_size(12).padding(2, 0));
}

}  // namespace quarters::ui
