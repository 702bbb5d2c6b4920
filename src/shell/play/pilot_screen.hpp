#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// A program that plays from outside.
class Pilot {
 public:
  virtual ~Pilot() = default;

  // The run. `steer` may replace it with another.
  virtual Run& run() const = 0;
  // Gives the run its next commands, and returns how many ticks should follow. It is 0 if there are none yet,
  // and nothing once there will be no more.
  virtual std::optional<int> steer() = 0;
  // Call this once the ticks that `steer` asked for have run, or the game has ended.
  virtual void report() = 0;
};

// Shows the pilot's game at no more than its true speed, and quits when the pilot has done.
std::unique_ptr<Screen> pilot_screen(App& app, Pilot& pilot);

}  // namespace quarters::shell
