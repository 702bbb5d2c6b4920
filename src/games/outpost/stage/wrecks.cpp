#include "games/outpost/stage/wrecks.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/deaths.hpp"

namespace quarters::outpost::staging {

void Wrecks::add(const Event& death, const RollCall::Stance* stance) {
  constexpr std::size_t most = 300;
  const Kind& kind = kind_of(death.kind);
  if (kind.is_resource() || (kind.weapon && kind.weapon->bursts)) return;
  Look look{.kind = death.kind, .livery = sim_.livery(death.player), .wrecked = !kind.is_unit()};
  if (kind.is_unit()) {
    if (stance) look.pose.facing = stance->facing;
    look.pose.gait = art::Gait::dying;
  }
  double lasts = kind.is_building() ? 45 : kind.machine || kind.radius > 0.5 ? 16 : 9;
  // Nothing lies on water, rock or trees.
  if (sim_.terrain().at(cell_at(death.at)) != Tile::ground) lasts = fall_seconds + 0.4;
  if (wrecks_.size() == most) wrecks_.pop_front();
  wrecks_.push_back({look, death.at, lasts});
}

void Wrecks::animate(double seconds) {
  for (Wreck& wreck : wrecks_) wreck.age += seconds;
  std::erase_if(wrecks_, [](const Wreck& wreck) { return wreck.age >= wreck.lasts; });
}

void Wrecks::draw(gfx::Canvas& canvas, Sheet& sheet, Layer layer) const {
  const Rect seen = canvas.visible().grown(3);
  SpriteStack shadows(canvas);
  SpriteStack bodies(canvas);
  for (const Wreck& wreck : wrecks_) {
    const Vec2 point = on_stage(wreck.place);
    const Kind& kind = kind_of(wreck.look.kind);
    const double fallen = kind.flies ? std::min(wreck.age / fall_seconds, 1.0) : 1;
    if (!seen.contains(point) || (fallen < 1) != (layer == Layer::air)) continue;
    const double seconds_a_frame = kind.flies ? fall_seconds / (art::dying_frames - 1) : 0.11;
    Look look = wreck.look;
    if (!look.wrecked)
      look.pose.frame = std::min(art::dying_frames - 1, floor_to_int(wreck.age / seconds_a_frame));
    const Cutout cutout = sheet.cutout(look);
    const double opacity = smoothstep(wreck.lasts, std::max(fall_seconds, wreck.lasts - 3), wreck.age);
    // The dead sink into the dust, so that nobody takes them for the living.
    const gfx::Color tint =
        gfx::mix(gfx::white, gfx::rgb(0xe0ccbc).faded(0.78), smoothstep(0.3, 1.2, wreck.age));
    shadows.add_in_any_order({cutout.shadow, point, cutout.pixel, gfx::white.faded(opacity)});
    bodies.add({cutout.body, on_stage(wreck.place, altitude_of(kind) * (1 - fallen * fallen)), cutout.pixel,
                tint.faded(opacity)});
  }
  shadows.draw();
  bodies.draw();
}

}  // namespace quarters::outpost::staging
