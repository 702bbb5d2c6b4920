#pragma once

#include "games/outpost/hud/layout.hpp"
#include "games/outpost/hud/minimap.hpp"
#include "games/outpost/hud/pager.hpp"
#include "ui/surface.hpp"

namespace quarters::outpost {

// The one panel, at the top right: accounts, minimap, selection and command card.
class Panel {
 public:
  Panel(const Controls& controls, const Land& land) : controls_(controls), minimap_(controls, land) {}

  void draw(gfx::Canvas& canvas, const Layout& layout);
  // The option whose key is pointed at, which has a tooltip.
  std::optional<Option> explained() const;
  void draw_tooltip(gfx::Canvas& canvas, const Layout& layout);

  // Where the panel was last drawn.
  const Rect& area() const { return area_; }
  const Minimap& minimap() const { return minimap_; }
  ui::Surface& surface() { return surface_; }

 private:
  ui::Widget accounts() const;
  ui::Widget strengths() const;
  ui::Widget scoreboard() const;
  ui::Widget selection_and_card(const Layout& layout);

  const Controls& controls_;
  Minimap minimap_;
  // Each order has a sound of its own, so the buttons make none.
  audio::Jukebox silence_;
  ui::Surface surface_{silence_, ui::Surface::Keys::ignore};
  ui::Surface tooltip_{silence_, ui::Surface::Keys::ignore};
  Rect area_;
  // In a big battle, how many units each player had at that tick.
  std::vector<int> left_;
  int counted_at_ = -1;
  Pager tile_pages_{"more.selected"};
  Pager card_pages_{"more.keys"};
  // The selection's revision, and whether the card was of what to build.
  std::pair<int, bool> shown_;
};

}  // namespace quarters::outpost
