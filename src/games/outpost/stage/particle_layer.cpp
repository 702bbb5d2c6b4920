#include "games/outpost/stage/particle_layer.hpp"

#include "core/trig.hpp"

namespace quarters::outpost::staging {

void ParticleLayer::add(const Particle& particle) {
  if (particles_.size() < most_) particles_.push_back(particle);
}

void ParticleLayer::animate(double seconds) {
  for (Particle& particle : particles_) particle.delay -= seconds;
  std::erase_if(particles_, [](const Particle& particle) { return -particle.delay >= particle.seconds; });
}

void ParticleLayer::draw(const Dabs& dabs) const {
  for (const Particle& particle : particles_) {
    if (particle.delay > 0) continue;
    const double along = -particle.delay / particle.seconds;
    const double eased = along * (2 - along);
    const Vec2 at = particle.at + particle.travel * (particle.steady ? along : eased) -
                    Vec2{0, particle.arc * 4 * along * (1 - along)};
    const double radius = particle.radius * mix(1, particle.growth, eased);
    const gfx::Color color =
        particle.turns.a == 0 ? particle.color : gfx::mix(particle.color, particle.turns, along);
    dabs.draw(particle.dab, at, {radius, radius * particle.aspect},
              along > particle.holds ? color.faded(smoothstep(1, particle.holds, along)) : color,
              particle.degrees + particle.spin * eased);
  }
}

}  // namespace quarters::outpost::staging
