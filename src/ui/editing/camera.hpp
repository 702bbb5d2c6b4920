#pragma once

#include <optional>

#include "gfx/canvas.hpp"
#include "ui/input.hpp"

namespace quarters::ui {

// An editor's view of its world. The wheel zooms at the pointer, and the middle or right button, or the
// left with Space, drags.
class Camera {
 public:
  explicit Camera(double closest_zoom) : closest_zoom_(closest_zoom) {}

  // Until the user moves the camera, it keeps the whole world in sight.
  void follow(const Rect& viewport, const Rect& world, double margin = 26);
  void fit() { is_fitted_ = true; }
  void look_at(Vec2 place);
  void close_in(Vec2 place, double least_zoom) {
    zoom_ = std::max(zoom_, least_zoom);
    look_at(place);
  }
  // Whether the input was used.
  bool input(const Input& input);
  bool is_held() const { return grip_.has_value(); }
  void let_go() { grip_.reset(); }

  const Rect& viewport() const { return viewport_; }
  // Units of the screen to one of the world.
  double zoom() const { return zoom_; }
  Vec2 centre() const { return centre_; }
  Vec2 to_world(Vec2 on_screen) const { return centre_ + (on_screen - viewport_.centre()) / zoom_; }
  Vec2 to_screen(Vec2 place) const { return viewport_.centre() + (place - centre_) * zoom_; }
  // Clips to the viewport and moves to the world's coordinates.
  void enter(gfx::Canvas& canvas) const;

 private:
  void zoom_at(Vec2 on_screen, double notches);

  double closest_zoom_;
  Rect viewport_;
  Rect world_;
  Vec2 centre_;
  double zoom_ = 1;
  double fitted_zoom_ = 1;
  bool is_fitted_ = true;
  bool space_held_ = false;
  double wheel_ = 0;
  // The place in the world that the pointer holds.
  std::optional<Vec2> grip_;
};

}  // namespace quarters::ui
