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

void Stage::hear(const Event& event) {
  effects_.hear(event, eyes_);
  if (event.what == Happening::died && sim_.known_to(eyes_).notices(event) &&
      sim_.terrain().at(cell_at(event.at)) == Tile::ground)
    crowd_.add_fallen(event, sim_.livery(event.player));
}

void Stage::animate(double seconds) {
  effects_.animate(seconds);
  moss_.animate(seconds);
  crowd_.animate(seconds);
  fog_.animate(seconds);
}

void Stage::forget() {
  effects_.forget();
  moss_.forget();
  crowd_.forget();
  fog_.forget();
}

// With a crowd on screen, baking is left to the frames that had no tick to pay for, unless those are too few.
BakeBudget Stage::bake_budget_for(std::size_t figures, bool still) {
  constexpr std::size_t crowd = 300;
  const int most_in_a_row = land_.is_rough() ? 1 : 3;
  const bool has_ticked = std::exchange(drawn_tick_, sim_.state().tick) != sim_.state().tick;
  const bool is_crowded = figures > crowd || sim_.things().size() > 10 * crowd;
  const bool hurries = has_ticked && is_crowded && hurried_frames_ < most_in_a_row;
  hurried_frames_ = hurries ? hurried_frames_ + 1 : 0;
  if (still) return BakeBudget::plenty;
  return hurries ? BakeBudget::none : is_crowded ? BakeBudget::little : BakeBudget::some;
}

// The land gets only the frames in which the sheet bakes nothing, and a battle never runs out of new poses.
// So while the land is rough, the sheet sits out three turns in four.
BakeBudget Stage::sheet_share_of(BakeBudget budget) {
  if (!land_.is_rough() || budget == BakeBudget::none || budget == BakeBudget::plenty) return budget;
  turn_ = (turn_ + 1) % 4;
  return turn_ == 0 ? budget : BakeBudget::none;
}

void Stage::draw(gfx::Canvas& canvas, const Frame& frame) {
  const bool is_afar = frame.distance > 1;
  effects_.watch_from(frame.distance);
  const staging::Scene scene(sim_, seat_, eyes_, sight_(), frame.blend, frame.highlights, comfort_, !is_afar,
                             !frame.has_only_units);
  const staging::Fireworks& fireworks = effects_.fireworks();
  const Dabs dabs(canvas);
  const BakeBudget budget = bake_budget_for(is_afar ? crowd_.size() : scene.figures.size(), frame.still);
  if (is_afar) crowd_.gather(canvas, scene, budget);
  sheet_.begin_frame(canvas, sheet_share_of(budget));
  const staging::SceneSprites sprites(canvas, sheet_, scene);

  land_.draw(canvas, scene.known, sheet_.has_baked() && !frame.still ? BakeBudget::none : budget);
  moss_.draw(canvas, scene, frame.still);
  draw_field_light(canvas, dabs, scene);
  fireworks.draw_on_ground(dabs);
  is_afar ? crowd_.draw_on_ground(canvas)
          : effects_.wrecks().draw(canvas, sheet_, staging::Wrecks::Layer::ground);
  draw_zones_on_ground(canvas, dabs, scene);
  draw_ground_ambience(canvas, dabs, scene);
  sprites.draw_shadows();
  if (frame.signs) draw_ground_signs(canvas, sheet_, scene);
  if (frame.underlay) frame.underlay();
  sprites.draw_bodies();
  if (is_afar) crowd_.draw_walkers(canvas);

  draw_air_ambience(dabs, scene);
  is_afar ? crowd_.draw_flyers(canvas) : effects_.wrecks().draw(canvas, sheet_, staging::Wrecks::Layer::air);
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
    if (is_afar) crowd_.draw_health(canvas);
    effects_.draw_marks(canvas);
    effects_.draw_numbers(canvas);
  }
  if (!frame.still) is_afar ? crowd_.catch_up() : sheet_.bake_ahead();
}

}  // namespace quarters::outpost
