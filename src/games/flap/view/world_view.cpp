#include "games/flap/view/world_view.hpp"

#include "core/trig.hpp"
#include "games/flap/art/land.hpp"
#include "games/flap/art/obstacles.hpp"
#include "games/flap/sim/course.hpp"
#include "games/flap/view/aviary.hpp"
#include "games/flap/view/practice.hpp"
#include "games/flap/view/sounds.hpp"
#include "ui/look.hpp"

namespace quarters::flap {
namespace {

// The pipes of a land climb a major scale.
double score_pitch(int score) {
  constexpr std::array<int, pipes_in_a_land> semitones{0, 0, 2, 2, 4, 5, 7, 9, 11, 12};
  return std::exp2(semitones[static_cast<std::size_t>(score - 1) % semitones.size()] / 12.0);
}

// A chequered ribbon across the gap of the pipe that beats the best.
void draw_finish_line(gfx::Canvas& canvas, const Pipe& pipe) {
  constexpr double side = 6;
  const auto scope = canvas.scope();
  canvas.fade(0.7 * smoothstep(field_size.x + 20, field_size.x - 20, pipe.x));
  for (int row = 0; pipe.gap_top + row * side < pipe.gap_bottom; ++row) {
    for (int column = 0; column < 2; ++column) {
      canvas.rect({pipe.x + pipe_width - side * (2 - column), pipe.gap_top + row * side, side, side},
                  (row + column) % 2 == 0 ? gfx::white : line_color);
    }
  }
}

}  // namespace

WorldView::WorldView(const FlapRun& run, const ViewContext& context)
    : run_(run),
      context_(context),
      ghost_(dynamic_cast<const FlapRun*>(context.ghost)),
      chosen_(chosen_species(context.storage).plumage),
      course_random_(run.setup().seed) {
  jumped();
}

const Plumage& WorldView::plumage(std::size_t player) const {
  return run_.players() == 1 ? chosen_ : aviary()[player].plumage;
}

void WorldView::extend_course() {
  for (auto made = static_cast<int>(course_.size()); made <= state().pipes_made; ++made)
    course_.push_back(next_pipe(run_.setup(), course_, made, course_random_));
}

void WorldView::jumped() {
  extend_course();
  motions_.clear();
  for (const Bird& bird : state().birds) motions_.emplace_back(bird);
  if (ghost_) ghost_motion_.emplace(ghost_->sim().state().birds.front());
  flock_.jumped(state().travelled);
  last_travelled_ = state().travelled;
  jolt_ = flash_ = 0;
  particles_ = {};
}

void WorldView::hear(Event event) {
  const auto player = static_cast<std::size_t>(event.player);
  const Rect box = state().birds[player].flight.box();
  switch (event.kind) {
    case Event::Kind::flapped:
      motions_[player].flapped();
      particles_.burst(box.centre() + Vec2{-12, 8}, {.color = gfx::white.faded(0.55),
                                                     .count = 5,
                                                     .speed = 210,
                                                     .size = 3.5,
                                                     .seconds = 0.4,
                                                     .heading = 155,
                                                     .spread = 25});
      // Each player can tell their own flap by its pitch.
      return context_.sounds.play(flap_sound,
                                  {.pitch = 1 + 0.18 * event.player + 0.04 * std::sin(time_ * 50)});
    case Event::Kind::scored:
      return context_.sounds.play(score_sound, {.pitch = score_pitch(state().pipes_passed)});
    case Event::Kind::crashed:
      // The others must fly on undisturbed.
      if (state().status == Status::lost) jolt_ = flash_ = 1;
      particles_.burst(box.centre(), {.shape = gfx::Burst::Shape::chip,
                                      .color = gfx::lighter(plumage(player).feathers, 0.25),
                                      .count = 16,
                                      .speed = 240,
                                      .size = 7,
                                      .seconds = 1.5,
                                      .gravity = 170});
      if (box.bottom() < field_size.y) context_.sounds.play(hit_sound);
      return;
  }
}

void WorldView::thud(Vec2 at) {
  context_.sounds.play(thud_sound);
  if (state().status == Status::lost) jolt_ = std::max(jolt_, 0.6);
  for (const double heading : {-15, -165}) {
    particles_.burst({at.x, ground_y - 3}, {.color = gfx::rgb(0xf6e6bd).faded(0.85),
                                            .count = 7,
                                            .speed = 150,
                                            .size = 7,
                                            .seconds = 0.6,
                                            .heading = heading,
                                            .spread = 15});
  }
}

void WorldView::celebrate() {
  if (context_.comfort.less_motion) return;
  // Behind the bird and above the score, where it hides no gap.
  for (const gfx::Color color : {ui::gold, gfx::rgb(0xff5fa8), gfx::rgb(0x5ff0d0), gfx::white}) {
    const gfx::Burst confetti{.shape = gfx::Burst::Shape::chip,
                              .color = color,
                              .count = 12,
                              .speed = 380,
                              .size = 6,
                              .seconds = 1.6,
                              .heading = 190,
                              .spread = 75,
                              .gravity = 220};
    particles_.burst(state().birds.front().flight.box().centre() - Vec2{16, 0}, confetti);
    gfx::Burst fountain = confetti;
    fountain.heading = -90;
    fountain.speed = 260;
    fountain.spread = 110;
    fountain.gravity = 90;
    particles_.burst({field_size.x / 2, 70}, fountain);
  }
}

void WorldView::before_tick() {
  for (std::size_t player = 0; player < motions_.size(); ++player)
    motions_[player].before_tick(state().birds[player]);
  last_travelled_ = state().travelled;
  extend_course();
}

void WorldView::animate(double seconds) {
  time_ += seconds;
  jolt_ = std::max(jolt_ - seconds / 0.25, 0.0);
  flash_ = std::max(flash_ - seconds / 0.2, 0.0);
  particles_.animate(seconds);
  const bool less_motion = context_.comfort.less_motion;
  for (std::size_t player = 0; player < motions_.size(); ++player) {
    const Bird& bird = state().birds[player];
    if (motions_[player].animate(bird, seconds, less_motion))
      thud(pose_of(player, state().travelled, 1).centre);
  }
  flock_.animate(state().travelled, seconds, less_motion);
  if (ghost_motion_) ghost_motion_->animate(ghost_->sim().state().birds.front(), seconds, less_motion);
}

void WorldView::draw_pipes(gfx::Canvas& canvas, const Daylight& light, double travelled) const {
  const bool marks_best = context_.role == Role::player && run_.setup().is_for_a_best() && context_.best > 0;
  const int first = std::max(floor_to_int((travelled + canvas.visible().x - first_pipe_x) / pipe_spacing), 0);
  for (int number = first; number < std::ssize(course_); ++number) {
    Pipe pipe = course_[static_cast<std::size_t>(number)];
    pipe.x -= travelled;
    if (pipe.x >= first_pipe_x) return;
    if (marks_best && context_.best == number && !pipe.is_passed()) draw_finish_line(canvas, pipe);
    draw_pipe(canvas, pipe, land_of(number).pipes, light);
  }
}

void WorldView::draw_ghost(gfx::Canvas& canvas, double travelled, double blend) const {
  if (!ghost_motion_) return;
  const Bird& bird = ghost_->sim().state().birds.front();
  BirdPose pose = ghost_motion_->pose(bird, travelled, 1);
  if (!bird.crashed_at) pose.centre.y -= bird.flight.velocity * (1 - blend);
  canvas.glow(pose.centre, 26, line_color.faded(0.3));
  draw_bird_outline(canvas, gfx::white.faded(0.85), pose);
}

BirdPose WorldView::pose_of(std::size_t player, double travelled, double blend) const {
  BirdPose pose = motions_[player].pose(state().birds[player], travelled, blend);
  // The birds start in a queue, so that each player can find theirs, and have closed up long before a pipe.
  pose.centre.x -= 24 * static_cast<double>(player) *
                   (1 - smoothstep(0, 200, state().birds[player].crashed_at.value_or(travelled)));
  return pose;
}

void WorldView::draw_tag(gfx::Canvas& canvas, std::size_t player, Vec2 bird) const {
  const Vec2 tag = bird + Vec2{9 - 6 * static_cast<double>(player), -29};
  canvas.circle(tag, 8.5, line_color);
  canvas.circle(tag, 7, gfx::lighter(plumage(player).feathers, 0.35));
  canvas.text(std::to_string(player + 1), tag,
              {.size = 12, .color = line_color, .align = gfx::Align::centre});
}

void WorldView::draw_player(gfx::Canvas& canvas, std::size_t player, const BirdPose& pose) const {
  const Bird& bird = state().birds[player];
  const double height = ground_y - pose.centre.y;
  canvas.oval(Rect::around({pose.centre.x, ground_y + 5}, Vec2{30, 7} * mix(1, 0.5, saturate(height / 250))),
              gfx::black.faded(0.3 * saturate(1 - height / 250)), 3);
  draw_bird(canvas, plumage(player), pose);

  if (const auto grounded = motions_[player].grounded_for(bird)) {
    const double turn = context_.comfort.less_motion ? 0 : 260 * time_;
    for (int star = 0; star < 3; ++star) {
      const Vec2 round = direction(turn + 120 * star);
      ui::draw_star(canvas, pose.centre + Vec2{15 * round.x, 4 * round.y - 24}, 4.5 + round.y,
                    ui::gold.faded(smoothstep(0.15, 0.35, *grounded)));
    }
  }
}

void WorldView::draw(gfx::Canvas& canvas, double blend) const {
  const double travelled = mix(last_travelled_, state().travelled, blend);
  const Daylight light = daylight_at(travelled);
  const auto scope = canvas.scope();
  if (!context_.comfort.less_motion)
    canvas.translate(Vec2{std::sin(time_ * 90), std::sin(time_ * 71)} * (5 * jolt_));

  draw_sky(canvas, light, travelled);
  draw_land(canvas, light, travelled);
  draw_pipes(canvas, light, travelled);
  draw_ceiling(canvas, light, travelled);
  draw_ground(canvas, light, travelled);
  if (run_.setup().practice) {
    for (const Bird& bird : state().birds)
      draw_arcs(canvas, state(), run_.setup().rules, bird, state().travelled - travelled);
  }
  particles_.draw(canvas);
  draw_ghost(canvas, travelled, blend);
  flock_.draw(canvas, travelled);
  // The view's own bird comes last, on top.
  for (std::size_t ahead = motions_.size(); ahead-- > 0;) {
    const std::size_t player = (static_cast<std::size_t>(context_.seats.front()) + ahead) % motions_.size();
    const BirdPose pose = pose_of(player, travelled, blend);
    // A dark bird must not be lost in the night.
    canvas.glow(pose.centre, 34, gfx::white.faded(0.4 * light.night));
    draw_player(canvas, player, pose);
  }
  for (std::size_t player = 0; player < motions_.size() && motions_.size() > 1; ++player) {
    if (!state().birds[player].crashed_at) draw_tag(canvas, player, pose_of(player, travelled, blend).centre);
  }
  if (flash_ > 0 && !context_.comfort.fewer_flashes)
    canvas.rect(canvas.visible(), gfx::white.faded(0.45 * flash_ * flash_));
}

}  // namespace quarters::flap
