#include "games/blocks/menus/stepper.hpp"

#include <charconv>

#include "core/text.hpp"

namespace quarters::blocks {

ui::Widget Stepper::widget(const ui::Surface& surface, const ui::Texts& texts, double value_width) const {
  const std::string spoken = texts("blocks.menu.pair", name, value);
  const auto nudge = [&](const char* side, const char* sign, const char* words, int by) {
    return ui::button(format("{}.{}", id, side), sign, [does = step, by] { does(by); })
        .padding(0, 0)
        .width(40)
        .height(40)
        .named(format("{} · {}", spoken, texts(words)));
  };
  ui::Widget middle = type ? ui::text_field(id, value, type).named(spoken) : ui::label(value, 14).one_line();
  if (!type || !surface.is_typing() || surface.focus() != id) middle = std::move(middle).centred();
  return ui::column(
             {ui::row(
                  {ui::label(name, 15).width(1).grow(),
                   type ? nudge("less", "–", "blocks.less", -1)
                        : nudge("less", "←", "blocks.menu.previous", -1),
                   std::move(middle).padding(4, 0).width(value_width).color(is_changed ? ui::gold : ui::ink),
                   type ? nudge("more", "+", "blocks.more", 1) : nudge("more", "→", "blocks.menu.next", 1)})
                  .gap(4),
              // A choice's help changes with it, and must not move the buttons.
              ui::column({ui::label(help, 12).color(ui::dim_ink)}).height(type ? 0 : 33)})
      .gap(3)
      .padding(9, 6)
      .painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
        canvas.round_rect(area, 11, ui::night.faded(0.35));
      });
}

int step_along(std::span<const int> steps, int value, int by) {
  int next = value;
  for (const int step : steps) {
    if (by > 0 && step > value) return step;
    if (by < 0 && step < value) next = step;
  }
  return next;
}

std::optional<int> typed_number(const std::string& typed) {
  std::u32string points = code_points(typed);
  for (char32_t& point : points) point = half_width(point);
  const std::string text(trimmed(utf8_of(points)));
  int number = 0;
  const std::from_chars_result end = std::from_chars(text.data(), text.data() + text.size(), number);
  // "0.5" and "1:30" must not pass for 0 and 1.
  const bool has_more_digits =
      std::string_view(end.ptr).find_first_of("0123456789") != std::string_view::npos;
  return end.ec == std::errc() && !has_more_digits ? std::optional(number) : std::nullopt;
}

}  // namespace quarters::blocks
