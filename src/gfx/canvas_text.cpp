#include "core/text.hpp"
#include "core/trig.hpp"
#include "gfx/canvas.hpp"

namespace quarters::gfx {
namespace {

constexpr double half_capital_height = 0.35;

bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

}  // namespace

double Canvas::advance(std::u32string_view points, std::size_t index, bool tabular) {
  if (tabular) return typeface_.advance(is_digit(points[index]) ? U'0' : points[index]);
  return typeface_.advance(points[index], index + 1 < points.size() ? points[index + 1] : 0);
}

double Canvas::text_width(std::string_view line, double size, bool tabular) {
  const std::u32string points = code_points(line);
  double ems = 0;
  for (std::size_t i = 0; i < points.size(); ++i) ems += advance(points, i, tabular);
  return ems * size;
}

void Canvas::glyphs(std::u32string_view points, Vec2 pen, double em, bool tabular, Color color) {
  const int baked_em = std::max(round_to_int(em), 1);
  // Small letters are baked at thirds of a pixel, or their spacing would look uneven.
  const int phases = baked_em < 40 ? 3 : 1;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const char32_t character = points[i];
    const double step = advance(points, i, tabular) * em;
    const double left = pen.x + (tabular ? (step - typeface_.advance(character) * em) / 2 : 0);
    pen.x += step;
    if (character <= U' ') continue;
    const double placed = std::floor(left * phases + 0.5) / phases;
    const double shift = placed - std::floor(placed);
    const Sprite& glyph = atlas_.get(sprite_key("glyph", character, baked_em, round_to_int(shift * phases)),
                                     [&] { return typeface_.bake(character, baked_em, shift); });
    sprite_at_pixel(glyph, {std::floor(placed), pen.y}, color);
  }
}

double Canvas::text(std::string_view line, Vec2 at, const TextStyle& style) {
  const double width = text_width(line, style.size, style.tabular);
  const double before = style.align == Align::left ? 0 : style.align == Align::centre ? width / 2 : width;
  const Vec2 pen = to_pixels(at + Vec2{-before, style.size * half_capital_height});
  const double em = style.size * pixels_per_unit();
  const std::u32string points = code_points(line);

  if (style.outline > 0) {
    const double reach = std::max(style.outline * pixels_per_unit(), 1.0);
    const int copies = reach < 2.5 ? 8 : 16;
    for (int i = 0; i < copies; ++i) {
      glyphs(points, pen + direction(360.0 * i / copies) * reach, em, style.tabular, style.outline_color);
    }
  }
  glyphs(points, pen, em, style.tabular, style.color);
  if (text_log_ && !trimmed(line).empty()) {
    const double height = 2 * half_capital_height * em;
    text_log_->push_back({std::string(line),
                          {pen.x, pen.y - height, width * pixels_per_unit(), height},
                          state_.clip.area(),
                          state_.opacity * style.color.a / 255,
                          list_.indices.size()});
  }
  return width;
}

}  // namespace quarters::gfx
