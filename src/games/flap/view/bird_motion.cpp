#include "games/flap/view/bird_motion.hpp"

#include <utility>

#include "core/trig.hpp"

namespace quarters::flap {
namespace {

constexpr double resting_y = field_size.y - bird_start.height;
// A bird that hits something hangs there for a moment, so that the player sees what it was.
constexpr double stunned_seconds = 0.09;
// In pixels and seconds.
constexpr double tumble_gravity = 2600;
constexpr double tumble_hop = 240;
constexpr double recoil = 26;
constexpr double rebound_seconds = 0.22;
constexpr double rebound_height = 13;
constexpr double long_ago = 60;

double hop_from(double y) { return y > bird_start.height ? tumble_hop : 0; }

// How long a bird takes from its crash to the ground.
double fall_seconds(double y) {
  if (y >= resting_y) return 0;
  const double hop = hop_from(y);
  return stunned_seconds +
         (hop + std::sqrt(hop * hop + 2 * tumble_gravity * (resting_y - y))) / tumble_gravity;
}

double tilt_for(double velocity) {
  return velocity < 0 ? std::max(velocity * 8, -26.0) : std::min(velocity * velocity * 1.5, 75.0);
}

}  // namespace

BirdMotion::BirdMotion(const Bird& bird)
    : last_y_(bird.flight.y),
      tilt_(tilt_for(bird.flight.velocity)),
      since_crash_(bird.crashed_at ? long_ago : 0) {}

void BirdMotion::flapped() {
  since_flap_ = 0;
  wing_ = 0;
}

bool BirdMotion::animate(const Bird& bird, double seconds, bool less_motion) {
  time_ += seconds;
  since_flap_ += seconds;
  spins_ = !less_motion;
  if (bird.crashed_at) {
    const double thud = fall_seconds(bird.flight.y);
    const double before = std::exchange(since_crash_, since_crash_ + seconds);
    return before <= thud && thud < since_crash_;
  }
  since_crash_ = 0;
  bob_ = bird.hovering && !less_motion ? 6 * std::sin(time_ * 4.5) : bob_ * std::exp(-25 * seconds);
  const double wanted = tilt_for(bird.flight.velocity);
  // The nose comes up at once and goes down lazily.
  tilt_ = mix(wanted, tilt_, std::exp(-(wanted < tilt_ ? 35 : 10) * seconds));
  if (bird.hovering || bird.flight.velocity < 0 || since_flap_ < 0.3) {
    wing_ += seconds * (bird.hovering ? 3 : 6.7);
  } else {
    // The beat ends with the wing held high for the dive.
    const double high = std::ceil(wing_ - 0.9) + 0.9;
    wing_ = std::min(wing_ + seconds * 4, high - 1e-6);
  }
  return false;
}

std::optional<double> BirdMotion::grounded_for(const Bird& bird) const {
  const double seconds = since_crash_ - fall_seconds(bird.flight.y);
  return bird.crashed_at && seconds >= 0 ? std::optional(seconds) : std::nullopt;
}

BirdPose BirdMotion::pose(const Bird& bird, double travelled, double blend) const {
  const double y = bird.flight.y;
  BirdPose pose{.centre = bird.flight.box().centre(), .tilt = tilt_, .wing = wing_};
  if (!bird.crashed_at) {
    pose.centre.y += (last_y_ - y) * (1 - blend) + bob_;
    pose.stretch = 0.13 * std::exp(-9 * since_flap_) * std::cos(22 * since_flap_);
    return pose;
  }

  pose.dazed = true;
  pose.centre.x += *bird.crashed_at - travelled;
  const double thud = fall_seconds(y);
  const double through = smoothstep(thud > 0 ? stunned_seconds : 0, thud + rebound_seconds, since_crash_);
  // It bounces back off a pipe, and rolls on along the ground. Either way it ends on its back.
  const double way = thud > 0 ? -1 : 1;
  pose.centre.x += way * recoil * through;
  pose.tilt = mix(tilt_, way * (spins_ && thud > 0.45 ? 540 : 180), through);
  if (const auto grounded = grounded_for(bird)) {
    pose.centre.y += resting_y - y - rebound_height * std::sin(pi * saturate(*grounded / rebound_seconds));
    pose.stretch = 0.2 * std::exp(-14 * *grounded);
  } else {
    const double falling = std::max(since_crash_ - stunned_seconds, 0.0);
    pose.centre.y += (tumble_gravity * falling / 2 - hop_from(y)) * falling;
    pose.stretch = falling > 0 ? 0 : -0.2;
    pose.wing += 9 * falling;
  }
  return pose;
}

}  // namespace quarters::flap
