#include "platform/desktop/system_glyphs.hpp"

#include <fontconfig/fontconfig.h>

#include "core/format.hpp"
#include "platform/desktop/files.hpp"

namespace quarters::desktop {

const gfx::Font* SystemGlyphs::font_with(char32_t character) {
  for (const auto& [file, face] : faces_) {
    if (face.font.has(character)) return &face.font;
  }

  const std::string query =
      format("sans:bold:scalable=true:color=false:charset={:x}", static_cast<std::uint32_t>(character));
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(query.c_str())), FcPatternDestroy);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Pattern match(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);

  FcChar8* found = nullptr;
  if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &found) != FcResultMatch) return nullptr;
  const std::string file = reinterpret_cast<const char*>(found);
  if (faces_.contains(file)) return nullptr;
  int index = 0;
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
  const gfx::Font& font =
      faces_.try_emplace(file, FileStorage("/").read(file).value_or(""), index).first->second.font;
  return font.has(character) ? &font : nullptr;
}

std::optional<host::GlyphBitmap> SystemGlyphs::draw(char32_t character, int pixels_per_em) {
  const gfx::Font* font = font_with(character);
  return font ? std::optional(font->draw(character, pixels_per_em)) : std::nullopt;
}

}  // namespace quarters::desktop
