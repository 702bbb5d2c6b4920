#include "games/outpost/stage/afar.hpp"

#include "games/outpost/art/guise.hpp"
#include "games/outpost/art/look.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/guns.hpp"
#include "games/outpost/stage/nature.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::staging {

const audio::Sound* show_from_afar(Fireworks& fireworks, const Event& event, double distance) {
  if (event.what == Happening::healed) return nullptr;
  const Kind& kind = *event.kind;
  const Nature nature = nature_of(kind);
  const gfx::Color color = nature == Nature::living    ? acid_color
                           : nature == Nature::radiant ? radiance
                                                       : spark_color;
  const Vec2 at = on_stage(event.at, altitude_of(kind) + 0.4);
  // About a pixel.
  const double fine = distance / 24;
  if (event.what == Happening::died) {
    const double size = kind.radius + 2.5 * fine;
    if (nature == Nature::built && !kind.infantry) {
      fireworks.blast(at, 1.3 * size);
      return &sounds::wreck;
    }
    fireworks.shine(Dab::glow, at, {size, size}, color, 0.4, 1.8);
    if (is_bulky(kind)) fireworks.puff(at, 1.5 * size, pale_smoke.faded(0.5));
    return nature == Nature::living    ? &sounds::squelch
           : nature == Nature::radiant ? &sounds::shatter
                                       : &sounds::fall;
  }
  const Vec2 to = on_stage(event.to, 0.4);
  if (length_squared(to - at) > 6)
    fireworks.beam(at, to, (is_bulky(kind) ? 0.7 : 0.45) * fine, color.faded(0.8), 0.16);
  const double hit = std::max(event.splash, 3 * fine);
  fireworks.shine(event.splash > 0 && nature == Nature::built ? Dab::fireball : Dab::glint, to, {hit, hit},
                  color, 0.22);
  return gun_for(event).sound;
}

}  // namespace quarters::outpost::staging
