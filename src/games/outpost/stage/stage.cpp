#include "games/outpost/stage/stage.hpp"

#include <utility>

namespace quarters::outpost {

Stage::Stage(const Sim& sim, audio::Jukebox& sounds, std::function<Rect()> sight, const Comfort& comfort)
    : sim_(sim),
      sight_(std::move(sight)),
      comfort_(comfort),
      land_(sim.terrain().rows()),
      effects_(sim, sight_, sounds) {}

void Stage::look_through(std::optional<int> player) {
  if (std::exchange(eyes_, player) != player) forget();
}

void Stage::animate(double seconds) { effects_.animate(seconds); }

void Stage::forget() { effects_.animate(1000); }

void Stage::draw(gfx::Canvas& canvas, const Frame& frame) {
  const Scene scene(sim_, sight_(), frame.blend, frame.highlights);
  land_.draw(canvas, frame.still);
  effects_.draw_on_ground(canvas);
  scene.draw_underlay(canvas);
  if (frame.underlay) frame.underlay();
  scene.draw_things(canvas);
  effects_.draw_in_air(canvas);
  if (!frame.signs) return;
  scene.draw_signs(canvas);
  effects_.draw_numbers(canvas);
}

}  // namespace quarters::outpost
