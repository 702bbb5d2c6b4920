#include "games/outpost/stage/wrecks.hpp"

#include "games/outpost/art/projection.hpp"

namespace quarters::outpost::staging {

void Wrecks::watch() {
  stances_.clear();
  for (const Thing& thing : sim_.things()) stances_.push_back({thing.id, thing.facing});
}

void Wrecks::add(const Event& death) {
  constexpr std::size_t most = 300;
  const Kind& kind = kind_of(death.kind);
  Look look{.kind = death.kind, .livery = sim_.livery(death.player), .wrecked = !kind.is_unit()};
  if (kind.is_unit()) {
    const auto stance = std::partition_point(stances_.begin(), stances_.end(),
                                             [&](const Stance& other) { return other.id < death.thing; });
    if (stance != stances_.end() && stance->id == death.thing) look.pose.facing = stance->facing;
    look.pose.gait = art::Gait::dying;
  }
  if (wrecks_.size() == most) wrecks_.pop_front();
  wrecks_.push_back({look, death.at, kind.is_building() ? 45.0 : kind.infantry ? 9.0 : 16.0});
}

void Wrecks::animate(double seconds) {
  for (Wreck& wreck : wrecks_) wreck.age += seconds;
  std::erase_if(wrecks_, [](const Wreck& wreck) { return wreck.age >= wreck.lasts; });
}

void Wrecks::draw(gfx::Canvas& canvas, Sheet& sheet) const {
  const Rect seen = canvas.visible().grown(3);
  constexpr double seconds_a_frame = 0.11;
  SpriteStack shadows(canvas);
  SpriteStack bodies(canvas);
  for (const Wreck& wreck : wrecks_) {
    const Vec2 point = on_stage(wreck.place);
    if (!seen.contains(point)) continue;
    Look look = wreck.look;
    if (!look.wrecked)
      look.pose.frame = std::min(art::dying_frames - 1, floor_to_int(wreck.age / seconds_a_frame));
    const Cutout cutout = sheet.cutout(look);
    const double opacity = smoothstep(wreck.lasts, wreck.lasts - 3, wreck.age);
    // The dead sink into the dust, so that nobody takes them for the living.
    const gfx::Color tint =
        gfx::mix(gfx::white, gfx::rgb(0xe0ccbc).faded(0.78), smoothstep(0.3, 1.2, wreck.age));
    shadows.add_in_any_order({cutout.shadow, point, cutout.pixel, gfx::white.faded(opacity)});
    bodies.add({cutout.body, point, cutout.pixel, tint.faded(opacity)});
  }
  shadows.draw();
  bodies.draw();
}

}  // namespace quarters::outpost::staging
