#pragma once

#include "games/outpost/view/panel.hpp"

namespace quarters::outpost {

// What the mouse and a finger do in the world and on the minimap.
class Pointer {
 public:
  struct Parts {
    const Sim& sim;
    Camera& camera;
    Selection& selection;
    Commander& commander;
    const Minimap& minimap;
    Panel& panel;
    audio::Jukebox& sounds;
  };

  explicit Pointer(const Parts& parts) : parts_(parts) {}

  void input(const ui::Input& input);
  void release();
  void animate(double seconds);
  // The selection box, on the screen.
  void draw(gfx::Canvas& canvas) const;

  bool by_touch() const { return touch_; }
  // Where the mouse is, unless it is dragging the map.
  std::optional<Vec2> free_point() const;
  // What it points at in the world, if it is over the world. A finger stays where it was lifted.
  std::optional<Aim> aim() const;

 private:
  enum class Drag { none, undecided, box, map, minimap };

  void press(const ui::Input& input);
  void press_minimap(const ui::Input& input);
  void move(Vec2 from, Vec2 to);
  void lift(const ui::Input& input);
  void tap(const Aim& aim);
  void click(const Thing& thing, bool adding);
  void selected();
  Aim aim_at(Vec2 point) const;

  Parts parts_;
  std::optional<Vec2> point_;
  bool touch_ = false;
  double clock_ = 0;

  Drag drag_ = Drag::none;
  ui::Input pressed_;
  double pressed_when_ = 0;
  // In tiles, so that a box keeps its corner while the map scrolls.
  Vec2 anchor_;
  // The thing that was under the press, which may have walked on by the time of the release.
  int pressed_on_ = 0;
  int last_clicked_ = 0;
  double last_clicked_when_ = 0;
};

}  // namespace quarters::outpost
