#pragma once

#include "games/blocks/sim/piece.hpp"
#include "gfx/color.hpp"
#include "host/host.hpp"
#include "runner/bin.hpp"

namespace quarters::blocks {

enum class CellStyle { bevel, flat, outline };
Names names_of(CellStyle tag);

enum class Pattern { none, dot, ring, cross, plus, stripes, diamond, triangle, checks };
Names names_of(Pattern tag);

struct CellLook {
  gfx::Color color;
  // Two characters, each one column wide, for a terminal.
  std::string text;
  // Only a window draws the pattern.
  Pattern pattern = Pattern::none;
};

struct Theme {
  // A theme is named after its file, without the ending.
  std::string name;
  // The text that it was read from.
  std::string file;
  CellStyle style = CellStyle::bevel;
  gfx::Color backdrop;
  gfx::Color well;
  gfx::Color text;
  gfx::Color dim_text;
  // Bests and call-outs.
  gfx::Color highlight;
  gfx::Color danger;
  // The well's frame takes the next of these at each level.
  std::vector<gfx::Color> frames;
  // The pieces are in the order of Kind.
  std::array<CellLook, 7> pieces;
  CellLook garbage;
  // The colour of `empty` is the grid's. A window draws the ghost in its piece's colour.
  CellLook empty;
  CellLook ghost;

  // Gives the look for a character of a well's row.
  const CellLook& cell(char letter) const;
  gfx::Color frame(int level) const { return frames[static_cast<std::size_t>(level - 1) % frames.size()]; }
  bool is_light() const { return backdrop.g > text.g; }
};

// What the text leaves out is as in "dark". Throws an InputError that names `source` and the place.
Theme read_theme(std::string_view text, std::string_view source);

// Lists the built-in themes, and then the player's own.
std::vector<std::string> theme_names(host::Storage& storage);

// Throws an InputError if its file is bad, or, with a list of the themes, if there is none of that name.
Theme load_theme(std::string_view name, host::Storage& storage);

// The one named by `forced`, or else the stored choice; "dark" if that cannot be loaded.
Theme chosen_theme(host::Storage& storage, std::string_view forced = {});

// Remembers the choice. Returns false if it could not be stored.
bool choose_theme(const Theme& theme, host::Storage& storage);

// The next one that can be loaded.
Theme theme_after(const Theme& theme, host::Storage& storage);

// Stores a file among the player's themes; another of that name goes to the bin. Throws an InputError if it
// is bad or cannot be stored.
Theme add_theme(const host::File& file, host::Storage& storage, Bin bin);

// Whether it is a file of the player's.
bool is_own_theme(std::string_view name, host::Storage& storage);
// Returns false, and keeps the theme, if it could not be put in the bin.
bool remove_theme(std::string_view name, Bin bin);

}  // namespace quarters::blocks
