#include "gfx/typeface.hpp"

#include "core/content.hpp"
#include "core/text.hpp"

namespace quarters::gfx {
namespace {

constexpr char32_t stand_in = U'?';

bool is_wide(char32_t character) { return character >= 0x2e80; }

bool may_break_between(char32_t before, char32_t after) {
  return before == U' ' || ((is_wide(before) || is_wide(after)) && !never_starts_a_line(after));
}

// `weight` thickens upright strokes by that many pixels.
Picture picture_of(const host::GlyphBitmap& glyph, double weight) {
  const int extra = ceil_to_int(weight);
  Picture picture{Image(glyph.width + extra + 2, glyph.height + 2, white.faded(0)),
                  corner_of({1 - glyph.left, 1 - glyph.top})};
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      const int alpha = glyph.alpha[static_cast<std::size_t>(y) * glyph.width + x];
      for (int step = 0; step <= extra; ++step) {
        std::uint8_t& out = picture.image.at(x + step + 1, y + 1).a;
        out = Color::channel(out + alpha * saturate(weight + 1 - step));
      }
    }
  }
  return picture;
}

}  // namespace

Typeface::Typeface(host::Glyphs& system)
    : latin_(font_files()[1].bytes), chinese_(font_files()[0].bytes), system_(system) {}

double Typeface::advance(char32_t character, char32_t next) {
  const auto [known, is_new] = advances_.try_emplace(std::uint64_t{character} << 32 | next);
  if (!is_new) return known->second;
  if (latin_.has(character))
    return known->second = latin_.advance(character) + latin_.kerning(character, next);
  if (chinese_.has(character)) return known->second = chinese_.advance(character);
  constexpr int measured_at = 32;
  const auto glyph = system_.draw(character, measured_at);
  return known->second = glyph ? glyph->advance / measured_at : latin_.advance(stand_in);
}

Picture Typeface::bake(char32_t character, int pixels_per_em, double shift) {
  if (latin_.has(character)) return picture_of(latin_.draw(character, pixels_per_em, shift), 0);
  // The other faces are regular, and would look pale beside the bold Latin one.
  const double weight = pixels_per_em / 40.0;
  if (chinese_.has(character)) return picture_of(chinese_.draw(character, pixels_per_em, shift), weight);
  const auto glyph = system_.draw(character, pixels_per_em);
  return glyph ? picture_of(*glyph, weight) : bake(stand_in, pixels_per_em, shift);
}

std::vector<std::string> Typeface::wrap(std::string_view text, double ems) {
  const std::u32string points = code_points(text);
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < points.size();) {
    std::size_t end = start;
    std::size_t last_break = start;
    for (double width = 0; end < points.size() && points[end] != U'\n'; ++end) {
      if (end > start && may_break_between(points[end - 1], points[end])) last_break = end;
      width += advance(points[end], end + 1 < points.size() ? points[end + 1] : 0);
      if (width <= ems + 1e-6 || end == start || points[end] == U' ') continue;
      if (last_break > start) end = last_break;
      break;
    }
    lines.emplace_back(trimmed(utf8_of(std::u32string_view(points).substr(start, end - start))));
    start = end < points.size() && points[end] == U'\n' ? end + 1 : end;
  }
  return lines;
}

}  // namespace quarters::gfx
