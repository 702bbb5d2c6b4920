#pragma once

#include "cabinet/surface_screen.hpp"

namespace quarters {

// A panel in the hall, with a title and a way back. It scrolls if it is too tall for the window.
class PanelScreen : public SurfaceScreen {
 public:
  explicit PanelScreen(AppServices& services, double width = 440) : SurfaceScreen(services), width_(width) {}

  void draw(gfx::Canvas& canvas) override;

 protected:
  // What is left for the body, in this window.
  double body_width() const { return std::min(width_, area().width - 52); }

 private:
  virtual std::string title() const = 0;
  virtual ui::Widget body(gfx::Canvas& canvas) = 0;

  double width_;
};

}  // namespace quarters
