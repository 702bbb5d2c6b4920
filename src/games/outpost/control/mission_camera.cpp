#include "games/outpost/control/mission_camera.hpp"

namespace quarters::outpost {
namespace {

constexpr double seconds_of_stillness = 1.5;
constexpr double longest_wait = 3;
constexpr double seconds_of_a_glide = 1.2;

}  // namespace

void MissionCamera::hear(const Event& event) {
  if (event.what == Happening::looked && viewpoint_.commands && viewpoint_.known().notices(event))
    look_ = Look{.place = event.at};
}

void MissionCamera::animate(double seconds, bool is_busy) {
  const bool has_scrolled = left_at_ && *left_at_ != camera_.centre();
  if (is_busy || has_scrolled) interrupt();
  if (look_) advance(*look_, seconds);
  still_seconds_ += seconds;
  left_at_ = camera_.centre();
}

void MissionCamera::advance(Look& look, double seconds) {
  if (still_seconds_ < seconds_of_stillness) {
    look.waited += seconds;
    if (look.progress == 0 && look.waited < longest_wait) return;
    notices_.ping({.place = look.place, .color = work_color});
    return forget();
  }
  if (look.progress == 0) look.from = camera_.centre();
  look.progress = comfort_.less_motion ? 1 : std::min(look.progress + seconds / seconds_of_a_glide, 1.0);
  camera_.show(look.place);
  const double eased = look.progress * look.progress * (3 - 2 * look.progress);
  camera_.look_at(look.from + (camera_.centre() - look.from) * eased);
  if (look.progress == 1) forget();
}

}  // namespace quarters::outpost
