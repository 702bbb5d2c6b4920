#include "gfx/font.hpp"

#include <stb/stb_truetype.h>

namespace quarters::gfx {

Font::Font(std::string_view bytes, int index_in_collection) : info_(std::make_unique<stbtt_fontinfo>()) {
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const int offset = bytes.empty() ? -1 : stbtt_GetFontOffsetForIndex(data, index_in_collection);
  if (offset >= 0 && stbtt_InitFont(info_.get(), data, offset) != 0) {
    ems_per_unit_ = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
  }
}

Font::~Font() = default;

bool Font::has(char32_t character) const {
  return ems_per_unit_ > 0 && stbtt_FindGlyphIndex(info_.get(), static_cast<int>(character)) != 0;
}

double Font::advance(char32_t character) const {
  int units = 0;
  stbtt_GetCodepointHMetrics(info_.get(), static_cast<int>(character), &units, nullptr);
  return units * ems_per_unit_;
}

double Font::kerning(char32_t left, char32_t right) const {
  return stbtt_GetCodepointKernAdvance(info_.get(), static_cast<int>(left), static_cast<int>(right)) *
         ems_per_unit_;
}

host::GlyphBitmap Font::draw(char32_t character, int pixels_per_em, double shift) const {
  const auto scale = static_cast<float>(ems_per_unit_ * pixels_per_em);
  host::GlyphBitmap glyph{.advance = advance(character) * pixels_per_em};
  unsigned char* alpha = stbtt_GetCodepointBitmapSubpixel(
      info_.get(), scale, scale, static_cast<float>(shift), 0, static_cast<int>(character), &glyph.width,
      &glyph.height, &glyph.left, &glyph.top);
  if (alpha) glyph.alpha.assign(alpha, alpha + glyph.width * glyph.height);
  stbtt_FreeBitmap(alpha, nullptr);
  return glyph;
}

}  // namespace quarters::gfx
