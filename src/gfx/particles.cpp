#include "gfx/particles.hpp"

#include "core/trig.hpp"

namespace quarters::gfx {

void Particles::burst(Vec2 at, const Burst& kind) {
  constexpr std::size_t most = 2000;
  const auto share = [&] { return random_.real(1.0 / 3, 1); };
  for (int i = 0; i < kind.count && specks_.size() < most; ++i) {
    const Vec2 heading = direction(kind.heading + random_.real(-kind.spread, kind.spread));
    specks_.push_back({kind.shape, kind.color, at, heading * (kind.speed * share()), kind.size * share(),
                       kind.gravity, kind.seconds * share()});
  }
}

void Particles::animate(double seconds) {
  const double drag = std::exp(-2 * seconds);
  for (Speck& speck : specks_) {
    speck.velocity = speck.velocity * drag + Vec2{0, speck.gravity * seconds};
    speck.at += speck.velocity * seconds;
    speck.age += seconds;
  }
  std::erase_if(specks_, [](const Speck& speck) { return speck.age >= speck.life; });
}

void Particles::draw(Canvas& canvas) const {
  for (const Speck& speck : specks_) {
    const Color color = speck.color.faded(smoothstep(1, 0.5, speck.age / speck.life));
    if (speck.shape == Burst::Shape::dot) {
      canvas.circle(speck.at, speck.size, color);
    } else if (speck.shape == Burst::Shape::spark) {
      canvas.line(speck.at, speck.at - speck.velocity * 0.04, {speck.size, color});
    } else {
      const Vec2 corner = direction(speck.life * 3000 + speck.age * 500) * speck.size;
      const Vec2 other = perpendicular(corner) * 0.6;
      canvas.polygon(std::array{speck.at + corner, speck.at + other, speck.at - corner, speck.at - other},
                     color);
    }
  }
}

}  // namespace quarters::gfx
