#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "host/host.hpp"

struct stbtt_fontinfo;

namespace quarters::gfx {

// One TrueType face. The bytes must outlive it.
class Font {
 public:
  explicit Font(std::string_view bytes, int index_in_collection = 0);
  ~Font();

  bool has(char32_t character) const;
  // Distances are in ems.
  double advance(char32_t character) const;
  double kerning(char32_t left, char32_t right) const;
  // `shift` moves the pen right by a part of a pixel.
  host::GlyphBitmap draw(char32_t character, int pixels_per_em, double shift = 0) const;

 private:
  std::unique_ptr<stbtt_fontinfo> info_;
  double ems_per_unit_ = 0;
};

}  // namespace quarters::gfx
