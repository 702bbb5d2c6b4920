#pragma once

#include "games/blocks/play/match_wording.hpp"
#include "games/blocks/play/spotlight.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/spoken_controls.hpp"

namespace quarters::blocks {

// The boards that have no large well, and the choice among them: of a target, or of whom to watch.
class Rivals {
 public:
  Rivals(BlocksRun& run, Spotlight& spotlight, const ViewContext& context);

  // Returns whether the press was used. It acts as the finger comes down, as the game's buttons do.
  bool input(const ui::Input& input, const Layout& layout);
  void draw(gfx::Canvas& canvas, const Theme& theme, const Layout& layout);
  std::vector<const ui::Surface*> widgets() const { return controls_.widgets(); }

 private:
  bool can_aim(int seat) const;
  bool obey_key(const ui::Input& input);
  bool confirm(bool has_aimed) const;
  void draw_tile(gfx::Canvas& canvas, const Theme& theme, int seat, const Rect& tile) const;
  void name_control(gfx::Canvas& canvas, int seat, const SeatLayout& place);
  MatchWording wording() const { return {run_, context_.seats, context_.texts}; }

  BlocksRun& run_;
  Spotlight& spotlight_;
  const ViewContext& context_;
  // For a screen reader: each seat's tile, or its aim button.
  SpokenControls controls_;
};

}  // namespace quarters::blocks
