#include "games/flap/view/view.hpp"

#include "games/flap/view/scenery.hpp"
#include "ui/look.hpp"

namespace quarters::flap {
namespace {

using audio::Wave;

// The field and the ground under it.
constexpr Vec2 stage_size{field_size.x, field_size.y + 70};
constexpr gfx::Color word_edge = gfx::rgb(0x1d1b45);

const audio::Sound flap_sound{
    {.wave = Wave::noise, .pitch = 700, .to_pitch = 2600, .seconds = 0.11, .volume = 0.35, .attack = 0.015},
    {.pitch = 330, .to_pitch = 620, .seconds = 0.09, .volume = 0.16}};
const audio::Sound score_sound{
    {.wave = Wave::triangle, .pitch = 1047, .seconds = 0.1, .volume = 0.22},
    {.wave = Wave::triangle, .pitch = 1568, .seconds = 0.3, .volume = 0.22, .delay = 0.07}};
const audio::Sound crash_sound{
    {.wave = Wave::noise, .pitch = 2400, .to_pitch = 200, .seconds = 0.22, .volume = 0.6},
    {.pitch = 160, .to_pitch = 50, .seconds = 0.25, .volume = 0.6},
    {.wave = Wave::triangle, .pitch = 700, .to_pitch = 180, .seconds = 0.45, .volume = 0.14, .delay = 0.15}};

bool flaps(const ui::Input& input) {
  using ui::Key;
  if (input.kind == ui::Input::Kind::pointer_down) return true;
  const bool pad_button = input.key >= Key::pad_south && input.key <= Key::pad_right_shoulder;
  return (input.key == Key::space || input.key == Key::up || input.key == Key::w || pad_button) &&
         input.presses(input.key);
}

}  // namespace

View::View(FlapRun& run, const ViewContext& context) : run_(run), context_(context) {
  run_.listen([this](Event event) { hear(event); });
  last_y_ = state().bird.y;
  last_travelled_ = state().travelled;
}

bool View::input(const ui::Input& input) {
  if (!flaps(input)) return false;
  run_.give({});
  return true;
}

void View::hear(Event event) {
  const Vec2 bird = state().bird.box().centre();
  if (event == Event::flapped) {
    since_flap_ = 0;
    wing_ = 0;
    context_.sounds.play(flap_sound);
    particles_.burst(bird + Vec2{-10, 8}, {.color = gfx::white.faded(0.7),
                                           .count = 4,
                                           .speed = 130,
                                           .size = 4,
                                           .seconds = 0.4,
                                           .heading = 150,
                                           .spread = 25});
  } else if (event == Event::scored) {
    since_score_ = 0;
    context_.sounds.play(score_sound);
  } else {
    context_.sounds.play(crash_sound);
    particles_.burst(bird, {.shape = gfx::Burst::Shape::chip,
                            .color = gfx::lighter(feather_color, 0.3),
                            .count = 18,
                            .speed = 260,
                            .size = 7,
                            .seconds = 1.3,
                            .gravity = 260});
  }
}

void View::before_tick() {
  last_y_ = state().bird.y;
  last_travelled_ = state().travelled;
}

void View::animate(double seconds) {
  const Status status = state().status;
  time_ += seconds;
  since_flap_ += seconds;
  since_score_ += seconds;
  if (status == Status::lost) since_crash_ += seconds;
  particles_.animate(seconds);

  bob_ = status == Status::ready ? 6 * std::sin(time_ * 4.5) : bob_ * std::exp(-25 * seconds);
  const double velocity = state().bird.velocity;
  const double wanted = status == Status::lost ? 90
                        : velocity < 0         ? std::max(velocity * 8, -26.0)
                                               : std::min(velocity * velocity * 1.5, 75.0);
  // The nose comes up at once and goes down lazily.
  tilt_ = mix(wanted, tilt_, std::exp(-(wanted < tilt_ ? 35 : 10) * seconds));
  if (status != Status::lost)
    wing_ += seconds * (since_flap_ < 0.3 ? 6.7 : status == Status::ready ? 3 : 1.2);
}

BirdPose View::pose(double blend) const {
  Vec2 centre = state().bird.box().centre();
  centre.y += (last_y_ - state().bird.y) * (1 - blend) + bob_;
  const double falling = std::max(since_crash_ - 0.12, 0.0);
  centre.y = std::min(centre.y + 1500 * falling * falling, field_size.y - bird_start.height / 2);
  return {centre, tilt_, wing_, state().status == Status::lost};
}

void View::enter_field(gfx::Canvas& canvas) const {
  const Rect stage = ui::fitted(stage_size, area_);
  // On a tall screen the ground takes the spare room, since the ceiling must stay where it kills.
  canvas.translate({stage.x, area_.y});
  canvas.scale(stage.width / stage_size.x);
}

void View::draw(gfx::Canvas& canvas, double blend) {
  const double travelled = mix(last_travelled_, state().travelled, blend);
  const Daylight light = daylight_at(travelled);
  enter_field(canvas);
  const Rect seen = canvas.visible();
  const Rect column{0, seen.y, field_size.x, seen.height};
  const double jolt = state().status == Status::lost ? saturate(1 - since_crash_ / 0.25) : 0;
  {
    const auto shaken = canvas.scope();
    canvas.translate(Vec2{std::sin(time_ * 90), std::sin(time_ * 71)} * (5 * jolt));
    draw_backdrop(canvas, light, travelled);
    {
      const auto in_field = canvas.scope();
      if (context_.role != Role::poster) canvas.clip(column);
      for (Pipe pipe : state().pipes) {
        pipe.x += state().travelled - travelled;
        draw_pipe(canvas, pipe, light);
      }
    }
    draw_ground(canvas, light, travelled);
    particles_.draw(canvas);
    draw_bird(canvas, pose(blend));
  }
  if (context_.role == Role::poster) return;

  // Beside the field the landscape goes on, in shade.
  if (seen.x < -1) {
    for (const Rect side : {Rect{seen.x, seen.y, -seen.x, seen.height},
                            Rect{column.right(), seen.y, seen.right() - column.right(), seen.height}}) {
      canvas.rect(canvas.snapped(side), gfx::rgb(0x0a2a78).faded(0.55));
    }
    canvas.round_frame(Rect{column.x, column.y - 10, column.width, column.height + 20}.grown(1), 0,
                       {2, gfx::white.faded(0.55)});
  }
  if (jolt > 0) canvas.rect(column, gfx::white.faded(0.5 * jolt * jolt));
  draw_words(canvas);
}

void View::draw_words(gfx::Canvas& canvas) const {
  const ui::Texts& texts = context_.texts;
  const auto words = [&](const std::string& text, double y, double size, gfx::Color color = gfx::white) {
    canvas.text(text, {field_size.x / 2, y},
                {.size = size,
                 .color = color,
                 .align = gfx::Align::centre,
                 .outline = size / 16 + 0.6,
                 .outline_color = word_edge});
  };

  // Sizes are whole and few, since each is baked.
  const double pop = 4 * std::ceil(3 * saturate(1 - since_score_ / 0.16));
  const bool beats_best = context_.best && state().score > *context_.best;
  if (state().status == Status::playing)
    words(std::to_string(state().score), 70, 58 + pop, beats_best ? ui::gold : gfx::white);
  if (context_.best)
    words(texts(beats_best ? "score.new_best" : "score.best_is", *context_.best), field_size.y + 46, 17);

  if (state().status != Status::ready) return;
  words(texts("flap.ready"), 170, 42, ui::gold);
  const std::string caps = texts("flap.caps");
  const double width = ui::key_caps_width(canvas, caps, 15);
  ui::draw_key_caps(canvas, caps, {(field_size.x - width) / 2, 400}, 15);
  words(texts("flap.how"), 440, 18);
}

}  // namespace quarters::flap
