#include "games/tether/view/view.hpp"

#include "games/tether/art/palette.hpp"
#include "games/tether/view/medals.hpp"

namespace quarters::tether {
namespace {

using audio::Wave;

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

// Wraps the words and centres them under the room's top. Returns where they end.
double draw_lines(gfx::Canvas& canvas, const std::string& words, const Rect& room, gfx::TextStyle style) {
  style.align = gfx::Align::centre;
  double y = room.y;
  for (const std::string& line : canvas.typeface().wrap(words, room.width / style.size)) {
    canvas.text(line, {room.centre().x, y + style.size * 0.6}, style);
    y += style.size * 1.2;
  }
  return y;
}

}  // namespace

std::string level_name(const Setup& level, const Stage* stage, const ui::Texts& texts) {
  if (!level.daily.empty()) return texts("daily.of", level.daily);
  return stage ? stage->id + "  " + texts("tether.level." + stage->id) : level.name;
}

View::View(TetherRun& run, const ViewContext& context)
    : run_(run),
      context_(context),
      stage_(stage_of(run.setup())),
      ghost_(dynamic_cast<const TetherRun*>(context.ghost)),
      scenery_(wall_color()) {
  run_.listen([this](const Event& event) { hear(event); });
  jumped();
}

gfx::Color View::wall_color() const {
  const std::size_t world = stage_                  ? stage_->world
                            : level().daily.empty() ? 0
                                                    : static_cast<std::size_t>(level().seed);
  return world_colors[world % world_colors.size()];
}

void View::resize(const Rect& area) {
  // The pointer's offset was measured in the old layout.
  if (area != layout_.screen()) hand_.let_go();
  const Vec2 size = level().field().size();
  layout_ = context_.role == Role::poster ? Layout::bare(size, area) : Layout(size, area);
}

void View::jumped() {
  for (int door = 1; door <= door_count; ++door)
    instant_.opened[static_cast<std::size_t>(door - 1)] = state().keys_held >> door & 1;
  particles_ = {};
  since_touch_ = 1;
  head_at_sparks_ = head();
}

bool View::input(const ui::Input& input) {
  if (context_.role != Role::player) return false;
  const bool held = hand_.holds();
  const std::optional<Vec2> target = hand_.input(input, head(), layout_);
  if (hand_.holds() && !held) context_.sounds.play(take_sound);
  point(target);
  return target.has_value();
}

void View::point(std::optional<Vec2> target) {
  if (!target) return;
  // Kept in the field, so that in practice the head slides along an edge and does not stick to it.
  const Vec2 place = to_half_pixels(level().field().nearest_to(*target));
  // The head would not take a step, and the replay is shorter without the command.
  if (state().status == Status::playing && length_squared(place - head()) < 0.99) return;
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
    case Event::Kind::sent_back: return hand_.let_go();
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
    if ((state().keys_held >> door & 1) != 0) opened = std::min(opened + seconds / 0.25, 1.0);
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
    draw_string(canvas, state().string, state().touching);
    canvas.blend(gfx::Blend::add);
    particles_.draw(canvas);
  }
  if (context_.role == Role::poster) return;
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
    canvas.arc(at, mix(8, Hand::mouse_reach, wave), 0, 360, {2.5, string_color.faded(1 - wave)});
  }
  if (const auto finger = hand_.finger(); finger && !run_.over()) {
    if (!hand_.holds_by_pointer()) canvas.arc(at, Hand::shortest_lead, 0, 360, {1.5, gfx::white.faded(0.6)});
    canvas.line(at, *finger, {1, gfx::white.faded(0.18)});
    canvas.arc(*finger, 26, 0, 360, {1.5, gfx::white.faded(0.3)});
  }
}

void View::draw_heading(gfx::Canvas& canvas) const {
  const Rect& screen = layout_.screen();
  const Rect& field = layout_.field_area();
  const double y = screen.y + Layout::heading_height / 2;
  const bool is_roomy = screen.width >= 900;
  canvas.text(time_text(state().ticks), {is_roomy ? screen.centre().x : screen.right() - 60, y},
              {.size = 28, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
  {
    const auto scope = canvas.scope();
    canvas.clip(Rect::between(screen.top_left(),
                              {is_roomy ? screen.centre().x - 60 : screen.right() - 110, screen.bottom()}));
    canvas.text(level_name(level(), stage_, context_.texts),
                {is_roomy ? std::max(field.x, screen.x + 150) : screen.x + 62, y},
                {.size = is_roomy ? 20.0 : 16.0, .color = gfx::lighter(wall_color(), 0.4)});
  }
  if (is_roomy) {
    draw_medal_times(canvas, {std::max(field.right(), screen.centre().x + 300) - 210, y}, {78, 0});
  } else if (field.y > y + 55) {
    draw_medal_times(canvas, {screen.centre().x - 104, field.y - 22}, {82, 0});
  }
  draw_hint(canvas, {screen.x + 16, field.bottom() + 15, screen.width - 32, 0}, 15);
}

void View::draw_sides(gfx::Canvas& canvas) const {
  const Rect& screen = layout_.screen();
  const Rect& field = layout_.field_area();
  const double width = field.x - screen.x - 20;
  const Rect left{screen.x + 10, screen.y + 76, width, 0};
  const Rect right{field.right() + 10, screen.y + 30, width, 0};
  const double below = draw_lines(canvas, level_name(level(), stage_, context_.texts), left,
                                  {.size = 16, .color = gfx::lighter(wall_color(), 0.4)});
  draw_hint(canvas, {left.x, below + 14, width, 0}, 13);
  canvas.text(time_text(state().ticks), right.centre(),
              {.size = 28, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
  draw_medal_times(canvas, right.centre() + Vec2{-22, 40}, {0, 26});
}

void View::draw_medal_times(gfx::Canvas& canvas, Vec2 first, Vec2 step) const {
  if (level().practice) {
    canvas.text(context_.texts("tether.practice"), first + step + Vec2{22, 0},
                {.size = 16, .color = ui::dim_ink, .align = gfx::Align::centre});
    return;
  }
  for (int rank = 3; level().medals && rank >= 1; --rank) {
    const int limit = limit_for(*level().medals, rank);
    const bool in_reach = state().ticks <= limit;
    const Vec2 at = first + step * (3 - rank);
    draw_medal(canvas, at, 9, rank, in_reach);
    canvas.text(time_text(limit), at + Vec2{14, 0},
                {.size = 14, .color = ui::ink.faded(in_reach ? 0.9 : 0.3)});
  }
}

void View::draw_hint(gfx::Canvas& canvas, const Rect& room, double size) const {
  const ui::Texts& texts = context_.texts;
  std::string words = stage_ ? texts("tether.hint." + stage_->id) : "";
  if (must_take_hold() && state().status != Status::ready) words.clear();
  if (must_take_hold()) words = texts(state().resting ? "tether.take_again" : "tether.take") + " " + words;
  draw_lines(canvas, words, room, {.size = size, .color = must_take_hold() ? ui::ink : ui::dim_ink});
}

Epilogue View::epilogue() const {
  if (state().status != Status::won) {
    const Vec2 touch = state().touched_at.value_or(head());
    return {
        .title = context_.texts(distance(touch, head()) < 4 ? "tether.head_touched" : "tether.tail_touched"),
        .keep_clear = layout_.on_screen(touch),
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
