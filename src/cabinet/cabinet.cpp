#include "cabinet/cabinet.hpp"

#include "cabinet/slowed_mark.hpp"

namespace quarters {

std::string score_text(const GameInfo& game, std::int64_t score) {
  if (game.scores_seconds) return ui::clock_text(static_cast<int>(score));
  return game.timed ? ui::stopwatch_text(score, game.ticks_per_second) : ui::grouped_digits(score);
}

std::string best_text(const ui::Texts& texts, const GameInfo& game, std::optional<std::int64_t> best) {
  return best ? texts("score.best_is", score_text(game, *best)) : texts("score.no_best");
}

std::string best_text(const ui::Texts& texts, const Scores& scores, const Run& run) {
  const std::string text = best_text(texts, run.info(), scores.best(run.info(), run.contest()));
  return with_slowed_mark(texts, text, scores.was_slowed(run.info(), run.contest()));
}

ui::Widget controls_list(const ui::Texts& texts, std::span<const Control> controls, gfx::Canvas& canvas,
                         double size) {
  const double cap_size = size - 2;
  double widest = 0;
  for (const Control& control : controls)
    widest = std::max(widest, ui::key_caps_width(canvas, texts(control.caps), cap_size));

  ui::Widget list = ui::column().gap(size * 0.3);
  for (const Control& control : controls) {
    const auto paint_caps = [caps = texts(control.caps), cap_size](gfx::Canvas& on, const Rect& area,
                                                                   ui::Attention) {
      ui::draw_key_caps(on, caps, {area.right() - ui::key_caps_width(on, caps, cap_size), area.centre().y},
                        cap_size);
    };
    list.add(ui::row({ui::picture(paint_caps).width(widest).height(size * 1.8),
                      ui::label(texts(control.action), size).color(ui::dim_ink).grow()})
                 .gap(10));
  }
  return list;
}

}  // namespace quarters
