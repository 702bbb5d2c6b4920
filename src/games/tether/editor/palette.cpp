#include "games/tether/editor/palette.hpp"

#include "ui/editing/properties.hpp"

namespace quarters::tether {
namespace {

// The digits 1 to 9 choose the tools in order.
constexpr int tool_count = 9;

// In a box of 16 round the origin. Without a tool, the picture for an image.
void draw_icon(gfx::Canvas& canvas, std::optional<Tool> tool, gfx::Color color) {
  const gfx::Pen pen{1.6, color};
  const Contour wave{{-7, 4}, {-5, -1}, {-2.5, -3}, {0, 0}, {2.5, 3}, {5, 1}, {7, -4}};
  if (!tool) {
    canvas.round_frame({-7, -6, 14, 12}, 2, pen);
    return canvas.polygon(Contour{{-5, 4}, {-1, -2}, {5, 4}}, color);
  }
  switch (*tool) {
    case Tool::select: return canvas.loop(Contour{{-4, -7}, {6, 2}, {0.5, 2.5}, {-3.5, 6.5}}, pen);
    case Tool::rect: return canvas.round_frame({-7, -5, 14, 10}, 1, pen);
    case Tool::oval: return canvas.ring({-7, -5.5, 14, 11}, pen);
    case Tool::star: return ui::draw_star(canvas, {}, 8, color);
    case Tool::polygon: return canvas.loop(Contour{{-7, -2}, {0, -7}, {7, -3}, {4, 6}, {-4, 6}}, pen);
    case Tool::draw: return canvas.polyline(wave, {2.4, color});
    case Tool::carve:
      for (const double y : {-3.5, 3.5}) canvas.polyline(placed({wave}, {.origin = {0, y}}).front(), pen);
      return;
    case Tool::key:
      canvas.arc({-4, 0}, 3.3, 0, 360, pen);
      return canvas.polyline(Contour{{-1, 0}, {7, 0}, {7, 4}}, pen);
    case Tool::checkpoint: return canvas.polyline(Contour{{-4, 7}, {-4, -6}, {6, -2.5}, {-4, 1}}, pen);
  }
}

ui::Widget palette_button(const ui::Texts& texts, const std::string& key, std::optional<Tool> tool, bool lit,
                          ui::Action action) {
  ui::Widget button = ui::tool_button(key, texts(key), lit, std::move(action))
                          .align(gfx::Align::left)
                          .padding(31, 0)
                          .height(38);
  button.painter = [face = button.painter, tool, color = button.style.color,
                    has_key = tool && !texts.is_touch()](gfx::Canvas& canvas, const Rect& area,
                                                         ui::Attention attention) {
    face(canvas, area, attention);
    if (has_key) {
      canvas.text(std::to_string(static_cast<int>(*tool) + 1), {area.right() - 5, area.y + 9},
                  {.size = 10, .color = color.faded(0.55), .align = gfx::Align::right});
    }
    const auto scope = canvas.scope();
    canvas.translate({area.x + 16, area.centre().y});
    draw_icon(canvas, tool, color);
  };
  return button;
}

}  // namespace

std::optional<Tool> tool_for(const ui::Input& input) {
  const int index = static_cast<int>(input.key) - static_cast<int>(ui::Key::digit1);
  return input.presses(input.key) && index >= 0 && index < tool_count
             ? std::optional(static_cast<Tool>(index))
             : std::nullopt;
}

ui::Widget tool_palette(const ui::Texts& texts, Toolbox& toolbox, ui::Action choose_image) {
  ui::Widget palette = ui::column().gap(5);
  for (int index = 0; index < tool_count; ++index) {
    const auto tool = static_cast<Tool>(index);
    const std::string key = format("tether.tool.{}", name_of(tool));
    palette.add(
        palette_button(texts, key, tool, toolbox.tool() == tool, [&toolbox, tool] { toolbox.choose(tool); }));
  }
  palette.add(palette_button(texts, "tether.tool.image", std::nullopt, false, std::move(choose_image)));
  return palette;
}

}  // namespace quarters::tether
