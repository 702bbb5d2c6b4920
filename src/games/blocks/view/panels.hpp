#pragma once

#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {

// Centred, and smaller than the style says if it would be wider than that.
void draw_fitted(gfx::Canvas& canvas, std::string_view text, Vec2 centre, double width, gfx::TextStyle style);

// The same, but a name that would get too small loses letters.
void draw_name(gfx::Canvas& canvas, std::string name, Vec2 centre, double width, gfx::TextStyle style);
// A pip for each round that wins the match, or two numbers if there are too many.
void draw_wins(gfx::Canvas& canvas, const Theme& theme, int wins, int rounds, const Rect& area);

// Draws the plates round a well, in units. An empty area or heading is left out.
class Panels {
 public:
  // `cell` is the size of the well's.
  Panels(gfx::Canvas& canvas, const Theme& theme, double cell)
      : canvas_(canvas), theme_(theme), cell_(cell) {}

  void hold(const Rect& area, std::string_view heading, const Player& player) const;
  void next(const Rect& area, std::string_view heading, const Player& player, int previews) const;
  // Draws the readouts in a row, or as many as fit in a column that stands on the area's bottom edge.
  void figures(const Rect& area, std::span<const Readout> readouts) const;
  void figure(const Rect& area, const Readout& readout, gfx::Color color) const;
  void aim(const Rect& area, const Readout& aim, std::string target) const;
  // A ghost's well, with a line of text under it.
  void small_well(const Rect& area, const Player& player, std::string_view note, gfx::Color color) const;
  // One line in the middle of the area.
  void note(const Rect& area, std::string_view text, gfx::Color color) const;

 private:
  // Returns the room under the heading.
  Rect plate(const Rect& area, std::string_view heading) const;
  double heading_size() const { return std::max(0.48 * cell_, 10.5); }

  gfx::Canvas& canvas_;
  const Theme& theme_;
  double cell_;
};

}  // namespace quarters::blocks
