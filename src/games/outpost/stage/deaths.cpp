#include "games/outpost/stage/deaths.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/nature.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::staging {
namespace {

struct Death {
  Fireworks& fireworks;
  const Kind& kind;
  Rect ground;
  Vec2 centre;
  gfx::Color color;

  // When it is on the ground.
  double landing() const { return kind.flies ? fall_seconds : 0; }
  Vec2 somewhere() const { return centre + fireworks.scatter(ground.size() * 0.4); }

  const audio::Sound& wreck() const {
    if (kind.infantry) {
      fireworks.debris(centre, color, 4, 0.6);
      fireworks.puff(ground.centre(), 0.3, dust_color.faded(0.6), 0.3);
      return sounds::fall;
    }
    const double size = std::max(1.0, kind.radius / 0.6);
    fireworks.scorch(ground.centre(), 2.2 * kind.radius, landing());
    for (int i = 1; i <= 5; ++i) {
      fireworks.puff(ground.centre() - Vec2{0, 0.26}, 0.45, dark_smoke.faded(0.6 - 0.07 * i),
                     landing() + 0.4 * i);
      if (kind.flies)
        fireworks.puff(mix(centre, ground.centre(), i * i / 25.0), 0.4, dark_smoke.faded(0.6),
                       landing() * i / 5);
    }
    fireworks.blast(centre, size * (kind.builds || kind.flies ? 0.45 : 0.75));
    if (kind.flies) fireworks.blast(ground.centre(), 0.7 * size, landing());
    fireworks.debris(centre, color, 8, 1.3);
    return sounds::wreck;
  }

  const audio::Sound& explode() const {
    fireworks.scorch(ground.centre(), 0.8 * ground.width);
    for (int i = 0; i < 12; ++i)
      fireworks.puff(somewhere(), 0.9, dark_smoke.faded(0.6 - 0.03 * i), 0.6 + 0.3 * i);
    for (int i = 0; i < 2 * kind.tiles.x; ++i) fireworks.blast(somewhere(), 0.85, 0.08 * i);
    fireworks.blast(centre, 0.45 * ground.width);
    for (const gfx::Color piece : {color, pale_smoke})
      fireworks.debris(centre, piece, 16, 0.9 * ground.width);
    return sounds::explosion;
  }

  const audio::Sound& wilt() const {
    fireworks.stain(ground.centre(), 0.8 * ground.width, gfx::darker(sap_color, 0.4).faded(0.5), landing());
    fireworks.splat(centre, sap_color, 7, 0.4 + 0.7 * ground.width);
    fireworks.debris(centre, color, kind.is_unit() ? 4 : 16, 0.3 + 0.7 * ground.width);
    if (kind.flies) fireworks.splat(ground.centre(), sap_color, 6, ground.width, landing());
    if (kind.is_unit()) {
      fireworks.puff(centre, 0.45 * ground.width, spore_color.faded(0.45));
      return sounds::squelch;
    }
    for (int i = 0; i < 2 * kind.tiles.x; ++i) {
      fireworks.splat(somewhere(), i % 2 == 0 ? sap_color : briar_color, 6, 1.6, 0.08 * i);
      fireworks.puff(somewhere(), 1, spore_color.faded(0.55), 0.12 * i);
    }
    return sounds::rot;
  }

  const audio::Sound& shatter() const {
    const double size = kind.is_unit() ? ground.width : 0.55 * ground.width;
    fireworks.shine(Dab::glint, centre, {size, size}, radiance, 0.35, 1.8);
    fireworks.shine(Dab::glow, centre - Vec2{0, 0.5 * size}, {0.45 * size, 1.5 * size}, radiance.faded(0.8),
                    0.7);
    fireworks.flash(centre, 1.8 * size, radiance.faded(0.5), 0.35);
    for (const gfx::Color piece : {color, porcelain_color})
      fireworks.debris(centre, piece, kind.is_unit() ? 5 : 18, 0.4 + size);
    fireworks.motes(Rect::around(centre, ground.size()), radiance, round_to_int(8 * size), 1.6);
    if (kind.flies) fireworks.puff(ground.centre(), size * 0.6, dust_color.faded(0.7), landing());
    return kind.is_unit() ? sounds::shatter : sounds::toll;
  }

  const audio::Sound& crumble() const {
    if (kind.is_resource()) {
      fireworks.debris(centre, color, 14, 1.1);
      return sounds::chip;
    }
    for (int i = 0; i < 3 * kind.tiles.x; ++i) {
      fireworks.puff(somewhere(), 1.1, dust_color.faded(0.75), 0.04 * i);
      fireworks.fling(Dab::chip, somewhere(), earth_color, 4, 1.6, 0.04 * i);
    }
    return sounds::crumble;
  }
};

}  // namespace

Rect ground_of(const Kind& kind, Vec2 place) {
  return on_stage(kind.is_unit() ? square_round(place, kind.radius)
                                 : Rect::around(place, corner_of(kind.tiles)));
}

const audio::Sound& show_death(Fireworks& fireworks, const Event& death, gfx::Color color) {
  const Kind& kind = kind_of(death.kind);
  const Death shown{fireworks, kind, ground_of(kind, death.at), body_point(&kind, death.at), color};
  if (!kind.is_unit() && !kind.is_resource()) {
    fireworks.wave(shown.ground.centre(), 1.2 * shown.ground.width, gfx::lighter(dust_color, 0.5), 0.6);
    fireworks.dust_round(shown.ground, 18);
  }
  switch (nature_of(kind)) {
    case Nature::living: return shown.wilt();
    case Nature::radiant: return shown.shatter();
    case Nature::stone: return shown.crumble();
    default: return kind.is_unit() ? shown.wreck() : shown.explode();
  }
}

}  // namespace quarters::outpost::staging
