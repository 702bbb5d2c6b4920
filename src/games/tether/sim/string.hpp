#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace quarters::tether {

// Head first.
using String = std::vector<Vec2>;

// Walks a string's head in steps of one pixel, and pulls the rest after it.
class Walker {
 public:
  // `visit(string)` sees the string after each step, and returns false to stop there.
  template <class Visit>
  void walk(String& string, Vec2 target, const Rect& field, Visit visit) {
    for (std::size_t steps = 0; (steps = work_ahead(string, target, field)) > 0;) {
      for (std::size_t step = 0; step < steps; ++step) {
        string.swap(ahead_[step]);
        if (!visit(static_cast<const String&>(string))) return;
      }
    }
  }

  void walk(String& string, Vec2 target, const Rect& field) {
    walk(string, target, field, [](const String& /*string*/) { return true; });
  }

 private:
  // Works out the next few steps, and returns how many there are.
  std::size_t work_ahead(const String& string, Vec2 target, const Rect& field);

  std::array<String, 4> ahead_;
};

// The view and the bot point at these only, which keeps replays and links short.
inline Vec2 to_half_pixels(Vec2 point) {
  return Vec2{std::floor(2 * point.x + 0.5), std::floor(2 * point.y + 0.5)} / 2;
}

}  // namespace quarters::tether
