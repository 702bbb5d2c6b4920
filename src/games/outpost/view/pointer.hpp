#pragma once

#include "games/outpost/hud/hud.hpp"

namespace quarters::outpost {

// What the mouse and a finger do in the world and on the minimap.
class Pointer {
 public:
  Pointer(const Controls& controls, Hud& hud) : controls_(controls), hud_(hud) {}

  void input(const ui::Input& input);
  void release();
  void animate(double seconds);
  // The selection box, on the screen.
  void draw(gfx::Canvas& canvas) const;

  bool is_pressed() const { return drag_ != Drag::none; }
  // Where the mouse is, unless it is dragging the map.
  std::optional<Vec2> free_point() const;
  // What the mouse points at, if it is over the world; for a finger, where it has put a ghost, or is aiming
  // an ability.
  std::optional<Aim> aim() const;
  bool can_ping() const;
  // Where the mouse is, or else the middle of the view.
  void ping_here();

 private:
  enum class Drag { none, undecided, box, map, minimap, ghost, reticle };

  void press(const ui::Input& input);
  // Tells whether the press was for a ping.
  bool ping(const ui::Input& input);
  // In the world or on the minimap.
  std::optional<Vec2> place_under(Vec2 point) const;
  void press_minimap(const ui::Input& input);
  void move(Vec2 from, Vec2 to);
  void lift(const ui::Input& input);
  void tap(Vec2 place);
  void click(const Thing& thing);
  bool is_on_ghost(Vec2 place) const;
  Aim order_at(Vec2 place) const;
  double slack() const;

  const Controls& controls_;
  Hud& hud_;
  std::optional<Vec2> point_;
  double clock_ = 0;

  Drag drag_ = Drag::none;
  ui::Input pressed_;
  // In tiles, so that a box keeps its corner while the map scrolls.
  Vec2 anchor_;
  // The thing that was under the press, which may have walked on by the time of the release.
  int pressed_on_ = 0;
  int last_clicked_ = 0;
  double last_clicked_when_ = 0;
};

}  // namespace quarters::outpost
