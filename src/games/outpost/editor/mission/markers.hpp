#pragma once

#include "games/outpost/editor/mission/script.hpp"
#include "gfx/canvas.hpp"
#include "ui/input.hpp"

namespace quarters::outpost::editor {

// A mission's areas, places and tags on the map, where they are drawn, picked and dragged. Places are in
// tiles, and `unit` is the size of one unit of the screen.
class Markers {
 public:
  enum class Pick { nothing, point, area, things };

  // `open` is the path of what the sheet shows. A click on a marker changes it.
  Markers(Script& script, std::string& open) : script_(script), open_(open) {}

  // The next press gives the slot at the path its value. For `things` the path is a tag's, and it goes on
  // until it is stopped. An area with no path is only added to the list.
  void pick(Pick what, std::string path);
  Pick picking() const { return pick_; }

  void stop();

  void point(const ui::Input& input, double unit);
  // While picking, arrows move the cursor and Enter presses. Returns whether the key was used.
  bool key(const ui::Input& input, double unit);
  bool is_dragging() const { return grip_.has_value(); }
  void let_go();
  // The key of the line of help.
  std::string help() const;

  // While the sheet is shut, only areas and goals are shown.
  void draw(gfx::Canvas& canvas, double unit, bool is_sheet_open) const;

  Vec2 cursor;
  // The id of the sheet's widget that has the focus. A card lights its item as opening it does.
  std::string focus;

 private:
  struct Marker {
    // Of its figures.
    std::string path;
    Rect box;
    std::string label;
    bool is_lit;

    bool is_point() const { return box.size() == Vec2{}; }
  };

  std::string open_item() const;
  std::string lit_item() const;
  std::string open_tag() const;
  std::vector<Marker> markers(bool is_sheet_open) const;
  Rect tile_near(Vec2 place) const;
  Rect dragged() const;
  Rect carried(const Marker& marker) const;
  void press(double unit);
  void release(double unit);
  void make_area();
  void tag_things(double unit);
  void draw_tags(gfx::Canvas& canvas, double unit, std::vector<Rect>& labels) const;
  void draw_ways(gfx::Canvas& canvas, double unit) const;

  Script& script_;
  std::string& open_;
  Pick pick_ = Pick::nothing;
  std::string path_;
  std::optional<Vec2> grip_;
  std::optional<Marker> held_;
  // The corner that stays while a box is resized.
  std::optional<Vec2> anchor_;
};

}  // namespace quarters::outpost::editor
