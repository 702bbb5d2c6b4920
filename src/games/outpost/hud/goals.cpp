#include "games/outpost/hud/goals.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/symbols.hpp"

namespace quarters::outpost {
namespace {

std::string counter_of(const ui::Texts& texts, const ShownGoal& shown) {
  if (shown.status != GoalStatus::open) return {};
  if (shown.seconds_left) return ui::clock_text(*shown.seconds_left);
  if (shown.things_left) return texts("outpost.goal.left", *shown.things_left);
  return shown.wanted > 1 ? format("{}/{}", shown.have, shown.wanted) : "";
}

ui::Widget goal_line(const ui::Texts& texts, const ShownGoal& shown, double size) {
  const auto paint_box = [shown, size](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const Vec2 centre{area.centre().x, area.y + size * ui::line_height / 2};
    if (shown.status == GoalStatus::done)
      return draw_sign(canvas, Sign::tick, centre, size / 2, friend_color);
    if (shown.status == GoalStatus::failed)
      return draw_sign(canvas, Sign::cross, centre, size * 0.6, foe_color);
    if (shown.goal->at) return ui::draw_star(canvas, centre, size / 2, work_color);
    canvas.round_frame(square_round(centre, size / 3), 2, {1.4, work_color});
  };
  const std::string& words = words_of(texts, shown.goal->text);
  ui::Widget line =
      ui::row({ui::picture(paint_box).width(size),
               ui::label(shown.goal->optional ? texts("outpost.goal.optional", words) : words, size)
                   .color(shown.status == GoalStatus::open ? ui::ink : ui::dim_ink)
                   .width(1)
                   .grow()});
  if (const std::string counter = counter_of(texts, shown); !counter.empty())
    line.add(ui::label(counter, size).one_line().color(work_color));
  return std::move(line).gap(6);
}

}  // namespace

ui::Widget goal_list(const Sim& sim, const ui::Texts& texts, double size, int most_closed) {
  const std::vector<ShownGoal> goals = sim.goals();
  const auto is_closed = [](const ShownGoal& shown) { return shown.status != GoalStatus::open; };
  auto closed = std::count_if(goals.begin(), goals.end(), is_closed);
  ui::Widget list = ui::column().gap(3);
  for (const ShownGoal& shown : goals) {
    if (!is_closed(shown) || closed-- <= most_closed) list.add(goal_line(texts, shown, size));
  }
  return list;
}

ui::Widget briefing(const Sim& sim, const ui::Texts& texts, const Rect& screen, ui::Action begin) {
  const bool is_low = screen.height < 500;
  const double size = is_low || screen.width < 500 ? 14 : 16;
  const gfx::Color color = outpost_color;
  return ui::in_the_middle(ui::panel(
      ui::column(
          {ui::label(words_of(texts, sim.mission().title), is_low ? 22 : 28).color(gfx::lighter(color, 0.3)),
           ui::label(words_of(texts, sim.mission().briefing), size), goal_list(sim, texts, size, 0),
           ui::bright_button("begin", texts("outpost.briefing.begin"), color, std::move(begin))})
          .gap(is_low ? 8 : 16)
          .width(std::min(is_low ? 640.0 : 520.0, screen.width - 72))));
}

void draw_beacons(gfx::Canvas& canvas, const Sim& sim) {
  for (const ShownGoal& shown : sim.goals()) {
    if (shown.status != GoalStatus::open || !shown.goal->at) continue;
    const Vec2 place = *shown.goal->at;
    canvas.ring(on_stage(square_round(place, 1.1)), {0.07, work_color.faded(0.7)});
    canvas.line(on_stage(place), on_stage(place, 2), {0.04, work_color.faded(0.6)});
    canvas.glow(on_stage(place, 2.4), 0.9, work_color.faded(0.35));
    ui::draw_star(canvas, on_stage(place, 2.4), 0.36, work_color);
  }
}

}  // namespace quarters::outpost
