#include "games/tether/view/view.hpp"

#include "games/tether/art/palette.hpp"
#include "games/tether/view/sounds.hpp"

namespace quarters::tether {
namespace {

// A miss by less than this many pixels of the field throws sparks.
constexpr double near_miss = 3;

}  // namespace

View::View(TetherRun& run, const ViewContext& context)
    : run_(run),
      context_(context),
      campaign_level_(campaign_level_of(run.setup())),
      ghost_(dynamic_cast<const TetherRun*>(context.ghost)),
      scenery_(wall_color()) {
  run_.listen([this](const Event& event) { hear(event); });
  jumped();
}

gfx::Color View::wall_color() const {
  const std::size_t world = campaign_level_         ? campaign_level_->world
                            : level().daily.empty() ? 0
                                                    : static_cast<std::size_t>(level().seed);
  return world_colors[world % world_colors.size()];
}

void View::resize(const Rect& area) {
  // The pointer's offset was measured in the old layout.
  if (area != layout_.screen()) grip_.let_go();
  const Vec2 size = level().field().size();
  layout_ = context_.role == Role::poster ? Layout::bare(size, area) : Layout(size, area);
}

void View::jumped() {
  for (int door = 1; door <= door_count; ++door)
    instant_.opened[static_cast<std::size_t>(door - 1)] = has_key(state().keys_held, door) ? 1 : 0;
  particles_ = {};
  since_touch_ = 1;
  head_at_sparks_ = head();
}

bool View::input(const ui::Input& input) {
  if (context_.role != Role::player) return false;
  const bool held = grip_.holds();
  const std::optional<Vec2> target = grip_.input(input, head(), layout_);
  if (grip_.holds() && !held) context_.sounds.play(take_sound);
  point(target);
  return target.has_value();
}

void View::point(std::optional<Vec2> target) {
  if (!target) return;
  // Kept in the field, so that in practice the head slides along an edge and does not stick to it.
  const Vec2 place = to_half_pixels(level().field().nearest_to(*target));
  // The head would not take a step, and the replay is shorter without the command.
  // Under a delay the head may be about to move.
  if (state().status == Status::playing && run_.delay() == 0 && length_squared(place - head()) < 0.99) return;
  run_.give({.at = place});
}

void View::hear(const Event& event) {
  const bool calm = context_.comfort.less_motion;
  const auto burst = [&](gfx::Color color, int count, double speed) {
    particles_.burst(event.at, {.shape = gfx::Burst::Shape::spark,
                                .color = color,
                                .count = calm ? count / 3 : count,
                                .speed = calm ? speed / 4 : speed,
                                .size = 1.4,
                                .seconds = 0.9});
  };
  switch (event.kind) {
    case Event::Kind::began: return;
    case Event::Kind::touched:
      since_touch_ = 0;
      burst(touch_color, 30, 170);
      return context_.sounds.play(touch_sound);
    case Event::Kind::sent_back: return grip_.let_go();
    case Event::Kind::took_key:
    case Event::Kind::reached_checkpoint:
      burst(checkpoint_color, 20, 110);
      return context_.sounds.play(pickup_sound, {.pitch = event.kind == Event::Kind::took_key ? 1 : 0.75});
    case Event::Kind::won:
      burst(goal_color, 70, 300);
      burst(string_color, 30, 200);
      return context_.sounds.play(win_sound);
  }
}

void View::spark_near_misses() {
  const Moment moment = run_.sim().course().moment(state().ticks, state().keys_held);
  const String& string = state().string;
  bool sparked = false;
  for (std::size_t i = 0; i < string.size(); i += 4) {
    const auto wall = run_.sim().course().nearest_wall(string[i], touch_radius + near_miss, moment);
    if (!wall) continue;
    sparked = true;
    if (context_.comfort.fewer_flashes) break;
    particles_.burst(mix(string[i], *wall, 0.6), {.shape = gfx::Burst::Shape::spark,
                                                  .color = gfx::lighter(string_color, 0.6),
                                                  .count = 2,
                                                  .speed = 90,
                                                  .size = 0.9,
                                                  .seconds = 0.3});
    i += 12;
  }
  if (sparked) context_.sounds.play(spark_sound, {.pitch = 1 + 0.3 * std::sin(state().ticks * 0.97)});
}

void View::animate(double seconds) {
  if (!context_.comfort.less_motion) instant_.seconds += seconds;
  since_touch_ += seconds;
  particles_.animate(seconds);
  for (int door = 1; door <= door_count; ++door) {
    double& opened = instant_.opened[static_cast<std::size_t>(door - 1)];
    if (has_key(state().keys_held, door)) opened = std::min(opened + seconds / 0.25, 1.0);
  }

  since_sparks_ += seconds;
  if (since_sparks_ < 0.04 || state().status != Status::playing || state().touching) return;
  since_sparks_ = 0;
  if (std::exchange(head_at_sparks_, head()) != head()) spark_near_misses();
}

void View::draw(gfx::Canvas& canvas, double blend) {
  canvas.rect(layout_.screen(),
              {gfx::mix(void_color, wall_color(), 0.03), gfx::mix(void_color, wall_color(), 0.08)});
  {
    const auto in_field = canvas.scope();
    layout_.enter_field(canvas);
    // Shapes are drawn between the tick that was tested and the next, so that none is seen late.
    instant_.ticks = state().ticks + (state().status == Status::playing ? blend : 0);
    instant_.checkpoint = state().checkpoint;
    scenery_.draw(canvas, level(), instant_);
    if (ghost_) draw_ghost_string(canvas, ghost_->sim().state().string);
    for (const Racer& rival : context_.room.rivals) {
      const auto faint = canvas.scope();
      // A crowd on one spot must not hide the walls.
      canvas.fade(context_.room.rivals.size() > 3 ? 0.45 : 0.8);
      draw_ghost_string(canvas, state_of(rival).string);
    }
    draw_string(canvas, state().string, state().touching);
    canvas.blend(gfx::Blend::add);
    particles_.draw(canvas);
  }
  if (context_.role == Role::poster) return;
  draw_ghost_tags(canvas);
  draw_marks(canvas);
  layout_.has_words_beside() ? draw_sides(canvas) : draw_heading(canvas);
}

void View::draw_marks(gfx::Canvas& canvas) const {
  const bool calm = context_.comfort.less_motion;
  if (state().touched_at && (state().touching || state().resting)) {
    const Vec2 at = layout_.on_screen(*state().touched_at);
    const double radius = 17 + (calm ? 0 : 50 * std::exp(-since_touch_ * 12));
    canvas.arc(at, radius, 0, 360, {2.5, gfx::white});
    for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
      canvas.line(at + way * (radius * 0.5), at + way * radius, {2.5, touch_color});
    }
  }
  const Vec2 at = layout_.on_screen(head());
  if (must_take_hold()) {
    const double wave = calm || context_.comfort.fewer_flashes ? 0.4 : std::fmod(instant_.seconds * 0.9, 1);
    canvas.arc(at, mix(8, Grip::mouse_reach, wave), 0, 360, {2.5, string_color.faded(1 - wave)});
  }
  if (const auto finger = grip_.finger(); finger && !run_.over()) {
    if (!grip_.holds_by_pointer()) canvas.arc(at, Grip::shortest_lead, 0, 360, {1.5, gfx::white.faded(0.6)});
    canvas.line(at, *finger, {1, gfx::white.faded(0.18)});
    canvas.arc(*finger, 26, 0, 360, {1.5, gfx::white.faded(0.3)});
  }
}

}  // namespace quarters::tether
