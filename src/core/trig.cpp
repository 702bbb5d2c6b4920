#include "core/trig.hpp"

namespace quarters {

Vec2 direction(double degrees) {
  const double quarter_turns = std::floor(degrees / 90 + 0.5);
  const double x = (degrees - quarter_turns * 90) * (pi / 180);

  // Within 45 degrees of an axis, eight terms of each series are good to the last bit or two.
  Vec2 turn{1, 1};
  for (int n = 16; n > 0; n -= 2) {
    turn.x = 1 - turn.x * x * x / (n * (n - 1));
    turn.y = 1 - turn.y * x * x / (n * (n + 1));
  }
  turn.y *= x;

  const auto quadrant = static_cast<int>(quarter_turns - 4 * std::floor(quarter_turns / 4));
  for (int i = 0; i < quadrant; ++i) turn = perpendicular(turn);
  return turn;
}

}  // namespace quarters
