#pragma once

#include <string>

#include "gfx/canvas.hpp"

namespace quarters::shell {

// A message over whatever is on screen, for as long as it takes to read.
class Notice {
 public:
  void show(std::string message);
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, const Rect& screen) const;
  // Empty once it has gone.
  const std::string& message() const { return message_; }

 private:
  std::string message_;
  double seconds_left_ = 0;
};

}  // namespace quarters::shell
