#pragma once

#include "games/outpost/view/commander.hpp"
#include "games/outpost/view/minimap.hpp"
#include "ui/surface.hpp"

namespace quarters::outpost {

// The one panel, at the top right: accounts, minimap, selection and command card.
class Panel {
 public:
  Panel(const Sim& sim, const ui::Texts& texts, Minimap& minimap, Selection& selection, Commander& commander)
      : sim_(sim), texts_(texts), minimap_(minimap), selection_(selection), commander_(commander) {}

  // With its margin.
  static double width_in(const Rect& screen);

  void draw(gfx::Canvas& canvas, const Rect& screen);
  // Works the buttons. Returns whether one took the input.
  bool input(const ui::Input& input) { return surface_.input(input); }

  // As last drawn.
  const Rect& area() const { return area_; }
  const ui::Surface& surface() const { return surface_; }

 private:
  ui::Widget accounts() const;
  ui::Widget one_thing(const Thing& thing);
  ui::Widget many_things(const std::vector<const Thing*>& things);
  ui::Widget queue_of(const Thing& building) const;
  ui::Widget deselect_button();
  void add_card(ui::Widget& to);
  ui::Widget button_for(const Option& option);

  const Sim& sim_;
  const ui::Texts& texts_;
  Minimap& minimap_;
  Selection& selection_;
  Commander& commander_;
  // Each order has a sound of its own, so the buttons make none.
  audio::Jukebox silence_;
  ui::Surface surface_{silence_, ui::Surface::Keys::ignore};
  Rect area_;
};

}  // namespace quarters::outpost
