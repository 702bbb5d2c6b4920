#pragma once

#include <map>
#include <vector>

#include "ui/input.hpp"

namespace quarters::ui {

// Turns fingers into what a mouse would do. One finger is the left button. Two are a drag with the middle
// button and a turn of the wheel, or else each is a pointer of its own.
class Gestures {
 public:
  // `pixel_ratio` is the pixels in a point. `are_apart` is read when the first finger lands, and holds until
  // the last has lifted.
  std::vector<Input> read(const Input& finger, double now, double pixel_ratio, bool are_apart);
  // The fingers that are down will not be heard of again.
  void forget() { places_.clear(); }

 private:
  struct Pair {
    Vec2 middle;
    double spread = 1;
  };

  std::optional<Pair> pair() const;
  Input as_pointer(const Input& finger, double now, double pixel_ratio);

  std::map<int, Vec2> places_;
  bool are_apart_ = false;
  // This is true from a second finger's landing until the last has lifted.
  bool is_pinch_ = false;
  Vec2 tapped_at_;
  double tapped_when_ = 0;
  int taps_ = 0;
};

}  // namespace quarters::ui
