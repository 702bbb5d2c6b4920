#pragma once

#include "cabinet/screen.hpp"

namespace quarters {

// A panel in the hall, with a title and a way back. It scrolls if it is too tall for the window.
class PanelScreen : public Screen {
 public:
  explicit PanelScreen(Arcade& arcade, double width = 440)
      : owner_(arcade), surface_(arcade.sounds()), width_(width) {}

  void resize(const Rect& area) override { area_ = area; }
  void input(const ui::Input& input) override;
  void draw(gfx::Canvas& canvas) override;
  const ui::Surface* widgets() const override { return &surface_; }

 protected:
  ui::Surface& surface() { return surface_; }
  // What is left for the body, in this window.
  double body_width() const { return std::min(width_, area_.width - 52); }

 private:
  virtual std::string title() const = 0;
  virtual ui::Widget body(gfx::Canvas& canvas) = 0;

  Arcade& owner_;
  ui::Surface surface_;
  double width_;
  Rect area_;
};

}  // namespace quarters
