#include "games/outpost/stage/motes.hpp"

#include "core/trig.hpp"

namespace quarters::outpost::staging {

void Motes::add(const Mote& mote) {
  if (motes_.size() < most_) motes_.push_back(mote);
}

void Motes::animate(double seconds) {
  for (Mote& mote : motes_) mote.delay -= seconds;
  std::erase_if(motes_, [](const Mote& mote) { return -mote.delay >= mote.seconds; });
}

void Motes::draw(const Dabs& dabs) const {
  for (const Mote& mote : motes_) {
    if (mote.delay > 0) continue;
    const double along = -mote.delay / mote.seconds;
    const double eased = along * (2 - along);
    const Vec2 at =
        mote.at + mote.travel * (mote.steady ? along : eased) - Vec2{0, mote.arc * 4 * along * (1 - along)};
    const double radius = mote.radius * mix(1, mote.growth, eased);
    const gfx::Color color = mote.turns.a == 0 ? mote.color : gfx::mix(mote.color, mote.turns, along);
    dabs.draw(mote.dab, at, {radius, radius * mote.aspect},
              along > mote.holds ? color.faded(smoothstep(1, mote.holds, along)) : color,
              mote.degrees + mote.spin * eased);
  }
}

}  // namespace quarters::outpost::staging
