#pragma once

#include "games/tether/editor/handles.hpp"
#include "gfx/canvas.hpp"
#include "ui/input.hpp"

namespace quarters::tether {

enum class Tool { select, rect, oval, star, polygon, draw, carve, key, checkpoint };
Names names_of(Tool tag);

// What the pointer does to the level with each tool. Places are in the field, and `unit` is a unit of
// the screen in its pixels.
class Toolbox {
 public:
  explicit Toolbox(Draft& draft) : draft_(draft) {}

  // Redo may bring a polygon's corners back under any tool.
  Tool tool() const { return draft_.corners().empty() ? tool_ : Tool::polygon; }
  void choose(Tool tool);

  void point(const ui::Input& input, double unit);
  bool is_dragging() const { return drag_.has_value(); }
  // Closes the polygon that is being placed.
  void finish();
  // Drops a drag that is under way, and tells whether there was one.
  bool interrupt();

  // The selection, its handles, and what is being drawn.
  void draw(gfx::Canvas& canvas, double unit) const;

  // The moment of the motion that is on screen, if it is playing.
  std::optional<double> shown_ticks;
  bool snaps = true;
  double draw_thickness = 12;
  double carve_thickness = 34;

 private:
  struct Drag {
    Vec2 from;
    std::optional<Handle> handle;
    // What the press was on. A drag from anything else draws a box.
    std::optional<Item> item;
    bool moves_items = false;
    bool has_moved = false;
  };

  void press(const ui::Input& input, double unit);
  void press_to_select(const ui::Input& input, double unit);
  void drag(const ui::Input& input, double unit);
  void release(const ui::Input& input);
  void add_corner(const ui::Input& input, double unit);
  Draft::Edit new_shape(const ui::Input& input) const;
  Draft::Edit new_stroke(double unit) const;
  Snap snap_for(const ui::Input& input) const { return {snaps != input.alt}; }

  Draft& draft_;
  Tool tool_ = Tool::select;
  std::optional<Drag> drag_;
  // The points of the stroke that is being made.
  Contour points_;
  Vec2 pointer_;
};

}  // namespace quarters::tether
