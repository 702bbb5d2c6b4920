#include "games/outpost/hud/calls.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {

void draw_team_pings(gfx::Canvas& canvas, const Controls& controls) {
  constexpr double seconds_shown = 6;
  const Comfort& comfort = controls.context.comfort;
  for (const Notices::Ping& ping : controls.notices.pings()) {
    const Vec2 at = controls.camera.point_of(ping.place);
    if (!ping.caller || ping.age > seconds_shown || !controls.camera.area().contains(at)) continue;
    const auto scope = canvas.scope();
    canvas.fade(saturate(seconds_shown - ping.age));
    const double wave = comfort.less_motion || comfort.fewer_flashes ? 0.5 : std::fmod(ping.age, 1);
    canvas.glow(at, 30, soot.faded(0.5));
    canvas.ring(square_round(at, 16 + 34 * wave), {3, ping.color.faded(1 - wave)});
    draw_sign(canvas, Sign::ping, at, 14, ping.color);
    draw_tag(canvas, name_of_player(controls.texts(), controls.viewpoint, *ping.caller), at - Vec2{0, 36},
             controls.camera.area(), ping.color);
  }
}

}  // namespace quarters::outpost
