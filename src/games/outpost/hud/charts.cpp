#include "games/outpost/hud/charts.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {
namespace {

// The least of 1, 2 and 5 times a power of ten that reaches it.
int round_step(double least) {
  for (int power = 1; power < 1'000'000'000; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (power * factor >= least) return power * factor;
    }
  }
  return 1'000'000'000;
}

// It starts from nothing at tick 0, and is smoothed, since a single sample depends on who happened to
// deliver, or to fight.
std::vector<double> rate_curve(const std::vector<int>& samples) {
  std::vector<double> curve{0};
  const auto last = std::ssize(samples) - 1;
  for (std::ptrdiff_t index = 0; index <= last; ++index) {
    const double around =
        (1.0 * samples[std::max<std::ptrdiff_t>(index - 1, 0)] + samples[std::min(index + 1, last)]) / 2;
    curve.push_back(mix(samples[index], around, 0.5));
  }
  return curve;
}

void draw_axes(gfx::Canvas& canvas, const Rect& plot, int step, int steps, double seconds) {
  for (int line = 0; line <= steps; ++line) {
    const double y = plot.bottom() - plot.height * line / steps;
    canvas.rect(canvas.snapped(Rect{plot.x, y, plot.width, 1}), ui::ink.faded(line == 0 ? 0.3 : 0.08));
    canvas.text(ui::grouped_digits(std::int64_t{line} * step), {plot.x - 5, y},
                {.size = 10, .color = ui::dim_ink, .align = gfx::Align::right});
  }
  const int between = seconds <= 120 ? 30 : 60 * round_step(seconds / 60 / 6);
  for (int second = between; second <= seconds; second += between) {
    canvas.text(ui::clock_text(second), {plot.x + plot.width * second / seconds, plot.bottom() + 10},
                {.size = 10, .color = ui::dim_ink, .align = gfx::Align::centre});
  }
}

void draw_chart(gfx::Canvas& canvas, const Rect& area, const Sim& sim, int seat, const std::string& title,
                const std::vector<std::vector<double>>& curves) {
  double highest = 20;
  std::size_t spans = 1;
  for (const std::vector<double>& curve : curves) {
    highest = std::max(highest, *std::max_element(curve.begin(), curve.end()));
    spans = std::max(spans, curve.size() - 1);
  }
  const int step = round_step(highest / 4);
  const int steps = ceil_to_int(highest / step);
  const Rect plot{area.x + 46, area.y + 28, area.width - 64, area.height - 48};
  canvas.round_rect(area, 8, soot.faded(0.5));
  canvas.text(title, area.top_left() + Vec2{10, 13}, {.size = 13, .color = ui::ink});
  draw_axes(canvas, plot, step, steps,
            static_cast<double>(spans) * sim.state().sample_ticks / game_info.ticks_per_second);

  // The seat's own line comes last, on top.
  for (int ahead = sim.players() - 1; ahead >= 0; --ahead) {
    const int player = (seat + ahead) % sim.players();
    std::vector<Vec2> points;
    for (const double value : curves[player]) {
      points.push_back({plot.x + plot.width * static_cast<double>(points.size()) / static_cast<double>(spans),
                        plot.bottom() - plot.height * value / step / steps});
    }
    const gfx::Color color = line_color(sim, player);
    for (std::size_t i = 1; i < points.size(); ++i) {
      const gfx::Color wash = color.faded(0.1);
      if (player == seat)
        canvas.quad(
            {points[i - 1], points[i], {points[i].x, plot.bottom()}, {points[i - 1].x, plot.bottom()}},
            {wash, wash, wash, wash});
      canvas.line(points[i - 1], points[i], {player == seat ? 2.4 : 1.6, color});
    }
    // Spread along the lines, since those of the defeated all end at nothing.
    const double along = static_cast<double>(points.size() - 1) * (12 - player) / 12;
    draw_player_badge(
        canvas, sim, player,
        mix(points[floor_to_int(along)], points[ceil_to_int(along)], along - std::floor(along)));
  }
}

}  // namespace

gfx::Color line_color(const Sim& sim, int player) {
  return gfx::lighter(team_color(sim.livery(player)), 0.2);
}

void draw_player_badge(gfx::Canvas& canvas, const Sim& sim, int player, Vec2 centre) {
  canvas.circle(centre, 7, line_color(sim, player));
  canvas.text(std::to_string(player + 1), centre,
              {.size = 10, .color = ui::night, .align = gfx::Align::centre});
}

std::vector<double> army_curve(const Setup& setup, const Sim& sim, int player) {
  std::vector<double> curve{0};
  for (const ThingSetup& thing : setup.things) {
    const Kind& kind = kind_of(thing.kind);
    if (thing.player == player && kind.is_unit() && !kind.builds) curve.front() += kind.cost().total();
  }
  const std::vector<int>& samples = sim.player(player).history.army;
  curve.insert(curve.end(), samples.begin(), samples.end());
  return curve;
}

void draw_charts(gfx::Canvas& canvas, const Rect& area, const Setup& setup, const Viewpoint& viewpoint,
                 const ui::Texts& texts) {
  const Sim& sim = viewpoint.sim;
  const int seat = viewpoint.seat;
  constexpr double legend = 20;
  std::vector<std::vector<double>> incomes;
  std::vector<std::vector<double>> armies;
  for (int player = 0; player < sim.players(); ++player) {
    incomes.push_back(rate_curve(sim.player(player).history.income));
    armies.push_back(army_curve(setup, sim, player));
  }
  Rect rest{area.x, area.y, area.width, area.height - legend - 4};
  if (!viewpoint.is_at_a_battle()) {
    rest.height = (rest.height - 6) / 2;
    draw_chart(canvas, rest, sim, seat, texts("outpost.chart.income"), incomes);
    rest.y += rest.height + 6;
  }
  draw_chart(canvas, rest, sim, seat, texts("outpost.chart.army"), armies);
  const double room = std::min(150.0, area.width / sim.players());
  for (int player = 0; player < sim.players(); ++player) {
    const Vec2 at{area.x + 8 + room * player, area.bottom() - legend / 2};
    draw_player_badge(canvas, sim, player, at);
    std::string name = name_of_player(texts, viewpoint, player);
    if (room >= 110) name += " · " + title_of_faction(texts, sim.faction_of(player));
    fit_text(canvas, name, at + Vec2{10, 0}, room - 20, {.size = 12, .color = ui::dim_ink});
  }
}

void draw_commands_chart(gfx::Canvas& canvas, const Rect& area, const Viewpoint& viewpoint,
                         const ui::Texts& texts) {
  std::vector<std::vector<double>> curves;
  for (const Player& player : viewpoint.sim.state().players) {
    std::vector<int> rates;
    for (const Tally& span : player.habits.spans)
      rates.push_back(std::min(span.commands, 1'000'000) * 60 / std::max(span.seconds, 1));
    curves.push_back(rate_curve(rates));
  }
  draw_chart(canvas, area, viewpoint.sim, viewpoint.seat, texts("outpost.chart.commands"), curves);
}

}  // namespace quarters::outpost
