#pragma once

#include "cabinet/screen.hpp"

namespace quarters {

// A screen that is all widgets. Cancelling closes it, as its Back button does.
class SurfaceScreen : public Screen {
 public:
  explicit SurfaceScreen(AppServices& owner) : owner_(owner), surface_(owner.sounds()) {}

  void resize(const Rect& room) override { room_ = room; }
  void input(const ui::Input& input) override {
    if (!surface_.input(input) && input.cancels()) owner_.pop();
  }
  const ui::Surface* widgets() const override { return &surface_; }

 protected:
  AppServices& services() const { return owner_; }
  const ui::Texts& texts() const { return owner_.texts(); }
  ui::Surface& surface() { return surface_; }
  const Rect& area() const { return room_; }
  ui::Widget back_button() const {
    return ui::button("back", texts()("menu.back"), [this] { owner_.pop(); });
  }

 private:
  AppServices& owner_;
  ui::Surface surface_;
  Rect room_;
};

}  // namespace quarters
