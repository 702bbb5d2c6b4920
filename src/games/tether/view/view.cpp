#include "games/tether/view/view.hpp"

#include "games/tether/art/palette.hpp"
#include "games/tether/view/medals.hpp"

namespace quarters::tether {
namespace {

using audio::Wave;

// In units of the screen.
constexpr double grab_reach = 30;
constexpr double heading_height = 60;
constexpr double footing_height = 44;
// A miss by less than this many pixels of the field throws sparks.
constexpr double near_miss = 3;

const audio::Sound take_sound{{.pitch = 440, .to_pitch = 880, .seconds = 0.12, .volume = 0.2}};
const audio::Sound spark_sound{
    {.wave = Wave::noise, .pitch = 7000, .seconds = 0.025, .volume = 0.12, .attack = 0.001}};
const audio::Sound touch_sound{
    {.wave = Wave::saw, .pitch = 120, .to_pitch = 95, .seconds = 0.35, .volume = 0.4},
    {.wave = Wave::square, .pitch = 183, .seconds = 0.25, .volume = 0.2},
    {.wave = Wave::noise, .pitch = 6000, .to_pitch = 800, .seconds = 0.15, .volume = 0.3}};
const audio::Sound pickup_sound{
    {.wave = Wave::triangle, .pitch = 988, .seconds = 0.1, .volume = 0.22},
    {.wave = Wave::triangle, .pitch = 1480, .seconds = 0.35, .volume = 0.22, .delay = 0.07}};
const audio::Sound win_sound{{.pitch = 523, .seconds = 0.7, .volume = 0.2},
                             {.pitch = 659, .seconds = 0.7, .volume = 0.2, .delay = 0.06},
                             {.pitch = 784, .seconds = 0.7, .volume = 0.2, .delay = 0.12},
                             {.pitch = 1047, .seconds = 0.9, .volume = 0.2, .delay = 0.18}};

std::string time_text(std::int64_t ticks) { return ui::stopwatch_text(ticks, ticks_per_second); }

int limit_for(const Medals& medals, int rank) {
  return rank == 3 ? medals.gold : rank == 2 ? medals.silver : medals.bronze;
}

}  // namespace

View::View(TetherRun& run, const ViewContext& context)
    : run_(run), context_(context), stage_(stage_of(run.setup())), scenery_(wall_color()) {
  run_.listen([this](const Event& event) { hear(event); });
  for (int door = 1; door <= door_count; ++door)
    instant_.opened[static_cast<std::size_t>(door - 1)] = state().keys_held >> door & 1;
}

gfx::Color View::wall_color() const { return world_colors[stage_ ? stage_->world % world_colors.size() : 0]; }

void View::resize(const Rect& area) {
  area_ = area;
  const Rect room{area.x + 16, area.y + heading_height + 4, area.width - 32,
                  area.height - heading_height - footing_height - 8};
  field_area_ = ui::fitted(level().field().size(), context_.role == Role::poster ? area.grown(-10) : room);
}

bool View::input(const ui::Input& input) {
  if (context_.role != Role::player) return false;
  ui::Input in_field = input;
  in_field.at = (input.at - field_area_.top_left()) / scale();
  const bool held = hand_.holds();
  const std::optional<Vec2> target = hand_.input(in_field, head(), grab_reach / scale());
  if (hand_.holds() && !held) context_.sounds.play(take_sound);
  point(target);
  return target.has_value();
}

void View::point(std::optional<Vec2> target) {
  if (!target) return;
  // Kept in the field, so that in practice the head slides along an edge and does not stick to it.
  const Vec2 place = to_half_pixels(level().field().nearest_to(*target));
  if (std::exchange(last_target_, place) != place) run_.give({.at = place});
}

void View::hear(const Event& event) {
  const auto burst = [&](gfx::Color color, int count, double speed) {
    particles_.burst(event.at, {.shape = gfx::Burst::Shape::spark,
                                .color = color,
                                .count = count,
                                .speed = speed,
                                .size = 1.4,
                                .seconds = 0.9});
  };
  switch (event.kind) {
    case Event::Kind::began: return;
    case Event::Kind::touched:
      since_touch_ = 0;
      burst(touch_color, 30, 170);
      return context_.sounds.play(touch_sound);
    case Event::Kind::sent_back: last_target_.reset(); return hand_.let_go();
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
    particles_.burst(mix(string[i], *wall, 0.6), {.shape = gfx::Burst::Shape::spark,
                                                  .color = gfx::lighter(string_color, 0.6),
                                                  .count = 2,
                                                  .speed = 90,
                                                  .size = 0.9,
                                                  .seconds = 0.3});
    sparked = true;
    i += 12;
  }
  if (sparked) context_.sounds.play(spark_sound, {.pitch = 1 + 0.3 * std::sin(instant_.seconds * 97)});
}

void View::animate(double seconds) {
  instant_.seconds += seconds;
  since_touch_ += seconds;
  particles_.animate(seconds);
  for (int door = 1; door <= door_count; ++door) {
    double& opened = instant_.opened[static_cast<std::size_t>(door - 1)];
    if ((state().keys_held >> door & 1) != 0) opened = std::min(opened + seconds / 0.25, 1.0);
  }

  since_sparks_ += seconds;
  if (since_sparks_ < 0.04 || state().status != Status::playing || state().touching) return;
  since_sparks_ = 0;
  if (std::exchange(head_at_sparks_, head()) != head()) spark_near_misses();
}

void View::draw(gfx::Canvas& canvas, double blend) {
  canvas.rect(area_, {gfx::mix(void_color, wall_color(), 0.03), gfx::mix(void_color, wall_color(), 0.08)});
  {
    const auto in_field = canvas.scope();
    canvas.translate(canvas.snapped(field_area_.top_left()));
    canvas.scale(scale());
    // Shapes are drawn between the tick that was tested and the next, so that none is seen late.
    instant_.ticks = state().ticks + (state().status == Status::playing ? blend : 0);
    instant_.checkpoint = state().checkpoint;
    scenery_.draw(canvas, level(), instant_);
    draw_string(canvas, state().string, state().touching);
    canvas.blend(gfx::Blend::add);
    particles_.draw(canvas);
  }
  if (context_.role == Role::poster) return;
  draw_marks(canvas);
  draw_heading(canvas);
  draw_footing(canvas);
}

void View::draw_marks(gfx::Canvas& canvas) const {
  if (state().touched_at && (state().touching || state().resting)) {
    const Vec2 at = on_screen(*state().touched_at);
    const double radius = 17 + 50 * std::exp(-since_touch_ * 12);
    canvas.arc(at, radius, 0, 360, {2.5, gfx::white});
    for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
      canvas.line(at + way * (radius * 0.5), at + way * radius, {2.5, touch_color});
    }
  }
  if (context_.role == Role::player && !hand_.holds() && !run_.over()) {
    const double wave = std::fmod(instant_.seconds * 0.9, 1);
    canvas.arc(on_screen(head()), mix(8, grab_reach, wave), 0, 360, {2.5, string_color.faded(1 - wave)});
  }
}

void View::draw_heading(gfx::Canvas& canvas) const {
  const ui::Texts& texts = context_.texts;
  const double y = area_.y + heading_height / 2;
  const bool is_roomy = area_.width >= 900;
  const double left = std::max(field_area_.x, area_.x + 150);
  const double right = std::max(field_area_.right(), area_.centre().x + 170);
  canvas.text(time_text(state().ticks), {is_roomy ? area_.centre().x : area_.right() - 60, y},
              {.size = 28, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
  {
    const auto scope = canvas.scope();
    canvas.clip(Rect::between(area_.top_left(),
                              {is_roomy ? area_.centre().x - 60 : area_.right() - 115, area_.bottom()}));
    const std::string name = stage_ ? stage_->id + "  " + texts("tether.level." + stage_->id) : level().name;
    canvas.text(name, {is_roomy ? left : area_.x + 62, y},
                {.size = is_roomy ? 20.0 : 16.0, .color = gfx::lighter(wall_color(), 0.4)});
  }
  if (!is_roomy) return;

  if (level().practice) {
    canvas.text(texts("tether.practice"), {right, y},
                {.size = 16, .color = ui::dim_ink, .align = gfx::Align::right});
  } else if (level().medals) {
    double x = right;
    for (int rank = 1; rank <= 3; ++rank) {
      const int limit = limit_for(*level().medals, rank);
      const bool in_reach = state().ticks <= limit;
      x -= canvas.text(
               time_text(limit), {x, y},
               {.size = 14, .color = ui::ink.faded(in_reach ? 0.9 : 0.3), .align = gfx::Align::right}) +
           14;
      draw_medal(canvas, {x, y}, 9, rank, in_reach);
      x -= 22;
    }
  }
}

void View::draw_footing(gfx::Canvas& canvas) const {
  const ui::Texts& texts = context_.texts;
  const bool must_take_hold = context_.role == Role::player && !hand_.holds() && !run_.over();
  std::string words = stage_ ? texts("tether.hint." + stage_->id) : "";
  if (must_take_hold && state().status != Status::ready) words.clear();
  if (must_take_hold) words = texts(state().resting ? "tether.take_again" : "tether.take") + "  " + words;

  constexpr double size = 15;
  double y = field_area_.bottom() + footing_height / 2 + 2;
  for (const std::string& line : canvas.typeface().wrap(words, (area_.width - 32) / size)) {
    canvas.text(line, {area_.centre().x, y},
                {.size = size, .color = must_take_hold ? ui::ink : ui::dim_ink, .align = gfx::Align::centre});
    y += size * 1.2;
  }
}

Epilogue View::epilogue() const {
  if (state().status != Status::won) {
    const Vec2 touch = state().touched_at.value_or(head());
    return {
        .title = context_.texts(distance(touch, head()) < 4 ? "tether.head_touched" : "tether.tail_touched"),
        .keep_clear = on_screen(touch),
        .retry_takes_press = true};
  }

  Epilogue epilogue{.title = context_.texts(level().practice ? "tether.practice_done" : "tether.cleared"),
                    .retry_takes_press = true};
  if (stage_ && stage_ != &campaign().back() && !level().practice) epilogue.next_setup = (stage_ + 1)->text;
  if (!level().medals || level().practice) return epilogue;
  epilogue.emblem = [medals = *level().medals, ticks = state().ticks](gfx::Canvas& canvas, const Rect& area) {
    for (int rank = 1; rank <= 3; ++rank) {
      const Vec2 at{area.centre().x + 70 * (rank - 2), area.y + 16};
      draw_medal(canvas, at, 15, rank, medals.earned_by(ticks) >= rank);
      canvas.text(time_text(limit_for(medals, rank)), at + Vec2{0, 26},
                  {.size = 12, .color = ui::dim_ink, .align = gfx::Align::centre});
    }
  };
  return epilogue;
}

}  // namespace quarters::tether
