#pragma once

#include "games/outpost/control/notices.hpp"

namespace quarters::outpost {

// Glides the camera to where a mission's `look` points. The player always comes first: the glide waits
// until their hands are still, and ends as soon as they act. A look that is never finished leaves an alert.
class MissionCamera {
 public:
  MissionCamera(const Viewpoint& viewpoint, Camera& camera, Notices& notices, const Comfort& comfort)
      : viewpoint_(viewpoint), camera_(camera), notices_(notices), comfort_(comfort) {}

  void hear(const Event& event);
  // The player has pressed something.
  void interrupt() { still_seconds_ = 0; }
  void forget() { look_.reset(); }
  // `is_busy` is whether the player is in the middle of a drag or an order.
  void animate(double seconds, bool is_busy);

 private:
  struct Look {
    Vec2 place;
    double waited = 0;
    // Where the glide began, and how far it has come, from 0 to 1.
    Vec2 from;
    double progress = 0;
  };

  void advance(Look& look, double seconds);

  const Viewpoint& viewpoint_;
  Camera& camera_;
  Notices& notices_;
  const Comfort& comfort_;
  std::optional<Look> look_;
  // Where the last frame left the camera. Anywhere else is the player's doing.
  std::optional<Vec2> left_at_;
  double still_seconds_ = 60;
};

}  // namespace quarters::outpost
