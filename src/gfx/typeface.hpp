#pragma once

#include <string>
#include <unordered_map>

#include "gfx/atlas.hpp"
#include "gfx/font.hpp"

namespace quarters::gfx {

// The program's lettering: the Latin face, then the Chinese one, then whatever the system has.
class Typeface {
 public:
  explicit Typeface(host::Glyphs& system);

  // Whether the character is in the fonts that ship inside the program.
  bool embeds(char32_t character) const { return latin_.has(character) || chinese_.has(character); }

  // The character's advance in ems, with its kerning against `next`.
  double advance(char32_t character, char32_t next = 0);
  Picture bake(char32_t character, int pixels_per_em, double shift);

  // Breaks at spaces, between Chinese characters, and inside a word that is wider than a line.
  std::vector<std::string> wrap(std::string_view text, double ems);

 private:
  Font latin_;
  Font chinese_;
  host::Glyphs& system_;
  std::unordered_map<std::uint64_t, double> advances_;
};

}  // namespace quarters::gfx
