#include "shell/display/results.hpp"

#include "cabinet/scorekeeper.hpp"
#include "cabinet/slowed_mark.hpp"
#include "shell/games.hpp"

namespace quarters::shell {
namespace {

ui::Widget stat_row(const Stat& stat) {
  return ui::row({ui::label(stat.name, 15).color(ui::dim_ink).grow(), ui::label(stat.value, 15)})
      .gap(16)
      .padding(4, 0);
}

ui::Widget new_best_banner(const std::string& words) {
  return ui::picture([words](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
           const double width = canvas.text(words, area.centre(),
                                            {.size = 17, .color = ui::gold, .align = gfx::Align::centre});
           for (const double side : {-1, 1})
             ui::draw_star(canvas, area.centre() + Vec2{side * (width / 2 + 16), 0}, 9, ui::gold);
         })
      .named(words)
      .height(24);
}

ui::Widget drawing(const std::function<void(gfx::Canvas&, const Rect&)>& draw) {
  return ui::picture([draw](gfx::Canvas& canvas, const Rect& area, ui::Attention) { draw(canvas, area); });
}

// A time counts only for one who got to the end.
std::optional<std::int64_t> standing_of(const GameInfo& game, const Result& result) {
  if (!game.timed) return result.score;
  return result.status == Status::won ? std::optional(-result.score) : std::nullopt;
}

std::vector<ui::Widget> race_lines(const ui::Texts& texts, const Run& run, const Result& rival) {
  const std::optional<std::int64_t> mine = standing_of(run.info(), run.result());
  const std::optional<std::int64_t> theirs = standing_of(run.info(), rival);
  const std::string key = mine > theirs   ? "race.won"
                          : mine < theirs ? "race.lost"
                          : mine          ? "race.tied"
                                          : "race.void";
  const std::string verdict = mine && theirs && mine != theirs
                                  ? texts(key + "_by", score_text(run.info(), std::abs(*mine - *theirs)))
                                  : texts(key);
  return {ui::label(verdict, 17).centred().color(mine > theirs ? ui::gold : ui::ink),
          stat_row({texts("race.ghost"),
                    theirs ? score_text(run.info(), rival.score) : texts("race.unfinished")})};
}

ui::Widget score_sheet(const ui::Texts& texts, const Results& results) {
  const Run& run = results.run;
  const Epilogue& epilogue = results.epilogue;
  const Result result = run.result(featured_seat(run));
  const bool won = result.status == Status::won;
  const std::string title = epilogue.title.empty() ? texts(won ? "play.won" : "play.lost") : epilogue.title;
  const auto remark = [](std::string words) {
    return ui::label(std::move(words), 13).centred().color(ui::dim_ink);
  };

  ui::Widget sheet =
      ui::column({ui::label(title, 22).centred().color(gfx::lighter(cabinet_of(run).color, 0.3)),
                  ui::label(score_text(run.info(), result.score), 48).centred()});
  if (!run.daily().empty()) sheet.add(remark(texts("daily.of", run.daily())));
  if (run.note(slowed_note) > 0) sheet.add(remark(texts("score.at_speed", run.note(slowed_note))));
  if (!run.unaided()) sheet.add(remark(texts("score.aided")));
  if (results.is_new_best) sheet.add(new_best_banner(texts("score.new_best")));
  if (results.rival) sheet.add(ui::column(race_lines(texts, run, *results.rival)).gap(3));
  if (epilogue.emblem) sheet.add(drawing(epilogue.emblem).height(48));
  if (results.best && !results.is_new_best)
    sheet.add(stat_row({with_slowed_mark(texts, texts("score.best"), results.was_best_slowed),
                        score_text(run.info(), *results.best)}));
  for (const Stat& stat : epilogue.stats) sheet.add(stat_row(stat));
  return std::move(sheet).gap(3).width(280);
}

// The half of the screen, along its longer side, that the place is not in.
Rect half_away_from(Vec2 place, const Rect& screen) {
  const Vec2 middle = screen.centre();
  if (screen.width > screen.height)
    return {place.x < middle.x ? middle.x : screen.x, screen.y, screen.width / 2, screen.height};
  return {screen.x, place.y < middle.y ? middle.y : screen.y, screen.width, screen.height / 2};
}

ui::Widget arranged(ui::Widget sheet, ui::Widget buttons, const Epilogue& epilogue, const Rect& room) {
  if (!epilogue.charts && room.height < 440 && room.width > 640) {
    return ui::row(
               {std::move(sheet), ui::column({ui::spacer(), std::move(buttons), ui::spacer()}).width(250)})
        .gap(24);
  }
  ui::Widget both = ui::column({std::move(sheet), std::move(buttons)}).gap(14);
  if (!epilogue.charts) return both;
  ui::Widget charts = drawing(epilogue.charts).width(460).height(300);
  if (room.width > room.height) return ui::row({std::move(both), std::move(charts)}).gap(24);
  return ui::column({std::move(charts).height(260), std::move(both)}).gap(12);
}

}  // namespace

Rect show_results(ui::Surface& surface, const ui::Texts& texts, const Results& results, const Rect& screen,
                  gfx::Canvas& canvas) {
  const Epilogue& epilogue = results.epilogue;
  const Rect room = epilogue.keep_clear ? half_away_from(*epilogue.keep_clear, screen) : screen;
  const auto scope = canvas.scope();
  canvas.fade(results.arrived);
  canvas.rect(screen, ui::night.faded(epilogue.keep_clear ? 0 : 0.35));

  ui::Widget buttons = offer_buttons(texts, results.offers, cabinet_of(results.run).color);
  ui::Widget panel = ui::panel(arranged(score_sheet(texts, results), std::move(buttons), epilogue, room));
  surface.show(ui::in_the_middle(std::move(panel)), room.moved({0, 24 * (1 - results.arrived)}), canvas);
  // in_the_middle puts it between spacers, each way.
  return surface.root().children[1].children[1].area;
}

}  // namespace quarters::shell
