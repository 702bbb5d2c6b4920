#include "games/flap/view/practice.hpp"

#include "games/flap/art/bird.hpp"
#include "ui/look.hpp"

namespace quarters::flap {
namespace {

constexpr int arc_ticks = 72;
constexpr double held_ticks_a_second = 180;
constexpr double owed_ticks_a_second = 400;

void draw_arc(gfx::Canvas& canvas, const Arc& arc, gfx::Color color, bool small) {
  for (std::size_t tick = 5; tick < arc.points.size(); tick += 4) {
    const auto scope = canvas.scope();
    canvas.fade(smoothstep(arc_ticks + 8, arc_ticks / 2.0, static_cast<double>(tick)));
    canvas.circle(arc.points[tick], small ? 2.2 : 3, line_color.faded(0.75));
    canvas.circle(arc.points[tick], small ? 1.3 : 2.1, color);
  }
  if (!arc.ends_in_crash) return;
  for (const gfx::Pen pen : {gfx::Pen{5.5, gfx::white}, gfx::Pen{3, gfx::darker(ui::alarm, 0.15)}}) {
    for (const Vec2 arm : {Vec2{5, 5}, Vec2{5, -5}})
      canvas.line(arc.points.back() - arm, arc.points.back() + arm, pen);
  }
}

}  // namespace

Arc coming_arc(const State& state, Rules rules, Flight flight, int ticks) {
  Arc arc;
  std::vector<Pipe> pipes = state.pipes;
  int passed = state.pipes_passed;
  double ahead = 0;
  for (int tick = 0; tick < ticks && !arc.ends_in_crash; ++tick) {
    const double speed = speed_after(passed);
    ahead += speed;
    flight.fly(rules);
    arc.points.push_back(flight.box().centre() + Vec2{ahead, 0});
    arc.ends_in_crash = leaves_field(flight.box());
    for (Pipe& pipe : pipes) {
      const bool was_passed = pipe.is_passed();
      pipe.x -= speed;
      if (pipe.is_passed() && !was_passed) ++passed;
      arc.ends_in_crash = arc.ends_in_crash || touches(rules, flight.box(), pipe);
    }
  }
  return arc;
}

void draw_arcs(gfx::Canvas& canvas, const State& state, Rules rules, const Bird& bird, double shift) {
  if (bird.crashed_at) return;
  const auto scope = canvas.scope();
  canvas.translate({shift, 0});
  if (!bird.hovering) draw_arc(canvas, coming_arc(state, rules, bird.flight, arc_ticks), gfx::white, false);
  Flight flapped = bird.flight;
  flapped.flap(rules);
  draw_arc(canvas, coming_arc(state, rules, flapped, arc_ticks), ui::gold, true);
}

void Rewinder::before_tick(const FlapRun& run) {
  if (run.sim().state().status == Status::playing) marks_.push_back(run.mark());
}

bool Rewinder::animate(FlapRun& run, double seconds) {
  if (!rewinds()) {
    since_rewind_ += seconds;
    return false;
  }
  since_rewind_ = 0;
  ticks_due_ += seconds * (is_held_ ? held_ticks_a_second : owed_ticks_a_second);
  const int ticks = std::min(floor_to_int(ticks_due_), static_cast<int>(marks_.size()));
  ticks_due_ -= std::floor(ticks_due_);
  ticks_owed_ = marks_.empty() ? 0 : std::max(ticks_owed_ - ticks, 0);
  if (ticks == 0) return false;
  const std::size_t kept = marks_.size() - static_cast<std::size_t>(ticks);
  run.cut_back_to(marks_[kept]);
  marks_.resize(kept);
  return true;
}

}  // namespace quarters::flap
