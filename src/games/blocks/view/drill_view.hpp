#pragma once

#include "games/blocks/play/controller.hpp"
#include "games/blocks/view/layout.hpp"
#include "ui/surface.hpp"

// What a drill adds to the picture of a well.
namespace quarters::blocks {

// The outlines that are still to be filled, and where the piece was wrongly dropped. It draws in cells.
void draw_drill_cells(gfx::Canvas& canvas, const Theme& theme, const Player& player, const Coach& coach);

// For the back of a well whose cells are of that size.
ui::Widget advice_widget(const Advice& advice, const Theme& theme, double cell, gfx::Canvas& canvas);

// Ends a drill. It stands under the previews, away from the taps that turn the piece.
class SkipButton {
 public:
  SkipButton(const BlocksRun& run, Controller& controller, const ViewContext& context)
      : run_(run),
        controller_(controller),
        context_(context),
        surface_(context.sounds, ui::Surface::Keys::ignore) {}

  bool input(const ui::Input& input) { return controller_.coach() && surface_.input(input); }
  void draw(gfx::Canvas& canvas, const SeatLayout& place);
  std::vector<const ui::Surface*> widgets() const { return {&surface_}; }

 private:
  const BlocksRun& run_;
  Controller& controller_;
  const ViewContext& context_;
  ui::Surface surface_;
};

}  // namespace quarters::blocks
