#pragma once

#include <map>

#include "gfx/font.hpp"

namespace quarters::desktop {

// Finds a font with the character through fontconfig, which is not started until one is needed.
class SystemGlyphs final : public host::Glyphs {
 public:
  std::optional<host::GlyphBitmap> draw(char32_t character, int pixels_per_em) override;

 private:
  struct Face {
    std::string bytes;
    gfx::Font font;

    Face(std::string file, int index) : bytes(std::move(file)), font(bytes, index) {}
  };

  const gfx::Font* font_with(char32_t character);

  std::map<std::string, Face> faces_;
};

}  // namespace quarters::desktop
