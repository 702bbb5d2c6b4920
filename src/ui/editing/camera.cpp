#include "ui/editing/camera.hpp"

#include "ui/look.hpp"

namespace quarters::ui {

void Camera::follow(const Rect& viewport, const Rect& world, double margin) {
  viewport_ = viewport;
  world_ = world;
  fitted_zoom_ = std::max(fitted(world.size(), viewport.grown(-margin)).width, 1.0) / world.width;
  if (!is_fitted_) return;
  zoom_ = fitted_zoom_;
  centre_ = world.centre();
}

void Camera::look_at(Vec2 place) {
  is_fitted_ = false;
  centre_ = world_.nearest_to(place);
}

void Camera::zoom_at(Vec2 on_screen, double notches) {
  // The zoom moves in whole notches, since each new zoom has its pictures baked again.
  wheel_ += notches;
  const double whole = std::trunc(wheel_);
  if (whole == 0) return;
  wheel_ -= whole;
  const Vec2 held = to_world(on_screen);
  zoom_ =
      std::clamp(zoom_ * std::pow(1.25, -whole), fitted_zoom_ / 2, std::max(fitted_zoom_ * 2, closest_zoom_));
  look_at(centre_ + held - to_world(on_screen));
}

bool Camera::input(const Input& input) {
  if (input.kind == Input::Kind::focus_lost) {
    space_held_ = false;
    grip_.reset();
    return false;
  }
  const bool over_world = viewport_.contains(input.at);
  if (input.key == Key::space) {
    space_held_ = input.kind != Input::Kind::key_up;
  } else if (input.presses(Key::equal) || input.presses(Key::minus)) {
    zoom_at(viewport_.centre(), input.key == Key::minus ? 1 : -1);
  } else if (input.presses(Key::digit0) || input.presses(Key::home)) {
    fit();
  } else if (input.kind == Input::Kind::wheel && over_world) {
    zoom_at(input.at, input.wheel);
  } else if (input.kind == Input::Kind::pointer_down && over_world &&
             (input.button != Button::left || space_held_)) {
    grip_ = to_world(input.at);
  } else if (grip_ && input.is_pointer()) {
    look_at(centre_ + *grip_ - to_world(input.at));
    if (input.kind == Input::Kind::pointer_up) grip_.reset();
  } else {
    return false;
  }
  return true;
}

void Camera::enter(gfx::Canvas& canvas) const {
  canvas.clip(viewport_);
  canvas.translate(canvas.snapped(to_screen({})));
  canvas.scale(zoom_);
}

}  // namespace quarters::ui
