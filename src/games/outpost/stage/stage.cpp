#include "games/outpost/stage/stage.hpp"

#include <utility>

#include "games/outpost/stage/ambience.hpp"
#include "games/outpost/stage/field_light.hpp"
#include "games/outpost/stage/signs.hpp"
#include "games/outpost/stage/spells.hpp"

namespace quarters::outpost {

Stage::Stage(const Sim& sim, int seat, audio::Jukebox& sounds, std::function<Rect()> sight,
             const Comfort& comfort)
    : sim_(sim),
      seat_(seat),
      sight_(std::move(sight)),
      comfort_(comfort),
      land_(sim.terrain()),
      effects_(sim, seat, sight_, sounds, comfort) {}

void Stage::look_through(std::optional<int> player) {
  if (std::exchange(eyes_, player) != player) forget();
}

void Stage::animate(double seconds) {
  effects_.animate(seconds);
  moss_.animate(seconds);
  fog_.animate(seconds);
}

void Stage::forget() {
  effects_.forget();
  moss_.forget();
  fog_.forget();
}

// With a crowd on screen, baking is left to the frames that had no tick to pay for, unless those are too few.
BakeBudget Stage::bake_budget_for(const staging::Scene& scene, bool still) {
  constexpr std::size_t crowd = 300;
  constexpr int most_in_a_row = 5;
  const bool has_ticked = std::exchange(drawn_tick_, sim_.state().tick) != sim_.state().tick;
  const bool is_crowded = scene.figures.size() > crowd;
  const bool hurries = has_ticked && is_crowded && hurried_frames_ < most_in_a_row;
  hurried_frames_ = hurries ? hurried_frames_ + 1 : 0;
  if (still) return BakeBudget::plenty;
  return hurries ? BakeBudget::none : is_crowded ? BakeBudget::little : BakeBudget::some;
}

void Stage::draw(gfx::Canvas& canvas, const Frame& frame) {
  const staging::Scene scene(sim_, seat_, eyes_, sight_(), frame.blend, frame.highlights, comfort_);
  const staging::Fireworks& fireworks = effects_.fireworks();
  const Dabs dabs(canvas);
  const BakeBudget budget = bake_budget_for(scene, frame.still);
  sheet_.begin_frame(canvas, budget);
  const staging::SceneSprites sprites(canvas, sheet_, scene);

  land_.draw(canvas, scene.known, budget);
  moss_.draw(canvas, scene);
  draw_field_light(canvas, dabs, scene);
  fireworks.draw_on_ground(dabs);
  effects_.wrecks().draw(canvas, sheet_, staging::Wrecks::Layer::ground);
  draw_zones_on_ground(canvas, dabs, scene);
  draw_ground_ambience(canvas, dabs, scene);
  sprites.draw_shadows();
  if (frame.signs) draw_ground_signs(canvas, sheet_, scene);
  if (frame.underlay) frame.underlay();
  sprites.draw_bodies();

  draw_air_ambience(dabs, scene);
  effects_.wrecks().draw(canvas, sheet_, staging::Wrecks::Layer::air);
  sprites.draw_flyers();
  draw_unit_ambience(dabs, scene);
  draw_zones_in_air(dabs, scene);
  fireworks.draw_in_air(dabs);
  {
    const auto scope = canvas.scope();
    canvas.blend(gfx::Blend::add);
    draw_light_ambience(dabs, scene);
    fireworks.draw_light(dabs);
  }
  if (frame.still) fog_.forget();
  fog_.draw(canvas, scene.known, {sim_.terrain().width(), sim_.terrain().height()});
  sprites.draw_flyers_over_fog();

  if (frame.signs) {
    draw_air_signs(canvas, scene);
    effects_.draw_marks(canvas);
    effects_.draw_numbers(canvas);
  }
  if (!frame.still) sheet_.bake_ahead();
}

}  // namespace quarters::outpost
