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

std::vector<ui::Widget> race_lines(const ui::Texts& texts, const Run& run, const Result& rival,
                                   const std::string& name) {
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
          stat_row({name.empty() ? texts("race.ghost") : name,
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

  const std::string score = score_text(run.info(), result.score);
  ui::Widget sheet =
      ui::column({ui::label(title, 22).centred().color(gfx::lighter(cabinet_of(run).color, 0.3)),
                  ui::label(epilogue.verdict.empty() ? score : epilogue.verdict, 48).centred()});
  for (const std::string& words : epilogue.remarks) sheet.add(remark(words));
  if (!run.daily().empty()) sheet.add(remark(texts("daily.of", run.daily())));
  if (run.note(slowed_note) > 0) sheet.add(remark(texts("score.at_speed", run.note(slowed_note))));
  if (!run.unaided() && !run.is_in_room()) sheet.add(remark(texts("score.aided")));
  if (results.is_new_best) sheet.add(new_best_banner(texts("score.new_best")));
  if (results.rival)
    sheet.add(ui::column(race_lines(texts, run, *results.rival, results.rivals_name)).gap(3));
  if (epilogue.emblem) sheet.add(drawing(epilogue.emblem).height(48));
  if (!epilogue.verdict.empty()) sheet.add(stat_row({texts("score.points"), score}));
  if (results.best && !results.is_new_best)
    sheet.add(stat_row({with_slowed_mark(texts, texts("score.best"), results.was_best_slowed),
                        score_text(run.info(), *results.best)}));
  for (const Stat& stat : epilogue.stats) sheet.add(stat_row(stat));
  return std::move(sheet).gap(3).width(280);
}

// A screen reader gets each row as one sentence.
ui::Widget leaderboard_table(const Leaderboard& board, const Rect& room) {
  const bool is_tight = room.width < 480 || (room.height < 560 && board.rows.size() > 8);
  const double size = is_tight ? 12 : 14;
  const auto line = [&](const std::vector<std::string>& cells, gfx::Color color) {
    ui::Widget row = ui::row().padding(4, is_tight ? 0.5 : 3);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      ui::Widget cell = ui::label(cells[index], size).one_line().color(color);
      row.add(index == 0   ? std::move(cell).width(1.8 * size)
              : index == 1 ? std::move(cell).width(5 * size).grow()
                           : std::move(cell).width(2.9 * size).grow(0.2).align(gfx::Align::right));
    }
    return row;
  };
  ui::Widget table = ui::column({ui::spacer(), line(board.headings, ui::dim_ink).pointer_only()});
  for (const Leaderboard::Row& row : board.rows) {
    std::string spoken = format("{} {}", row.cells[0], row.cells[1]);
    for (std::size_t index = 2; index < row.cells.size(); ++index)
      spoken += format(", {} {}", board.headings[index], row.cells[index]);
    const gfx::Color band =
        row.is_own ? ui::gold.faded(0.16) : ui::ink.faded(table.children.size() % 2 == 0 ? 0.05 : 0);
    table.add(line(row.cells, row.is_own ? ui::gold : ui::ink)
                  .named(std::move(spoken))
                  .painted([band](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
                    canvas.round_rect(area, 5, band);
                  }));
  }
  table.add(ui::spacer());
  return std::move(table).width(is_tight ? 370 : 430);
}

// The half of the screen, along its longer side, that the place is not in.
Rect half_away_from(Vec2 place, const Rect& screen) {
  const Vec2 middle = screen.centre();
  if (screen.width > screen.height)
    return {place.x < middle.x ? middle.x : screen.x, screen.y, screen.width / 2, screen.height};
  return {screen.x, place.y < middle.y ? middle.y : screen.y, screen.width, screen.height / 2};
}

// A phone's half may be too low for all the buttons, which matter more than what they would hide.
Rect room_for(ui::Widget root, Rect half, const Rect& screen, gfx::Canvas& canvas) {
  ui::lay_out(root, half, canvas);
  if (root.area.height > screen.height) return screen;
  half.height = std::min(std::ceil(root.area.height), screen.height);
  half.y = std::min(half.y, screen.bottom() - half.height);
  return half;
}

ui::Widget arranged(ui::Widget sheet, ui::Widget buttons, const Epilogue& epilogue, const Rect& room) {
  if (!epilogue.leaderboard.rows.empty()) {
    ui::Widget table = leaderboard_table(epilogue.leaderboard, room);
    if (room.width < 720) return ui::column({std::move(sheet), std::move(table), std::move(buttons)}).gap(12);
    return ui::row({ui::column({ui::spacer(), std::move(sheet), std::move(buttons), ui::spacer()}).gap(8),
                    std::move(table)})
        .gap(24);
  }
  if (!epilogue.charts && room.height < 440 && room.width > 640) {
    return ui::row(
               {std::move(sheet), ui::column({ui::spacer(), std::move(buttons), ui::spacer()}).width(250)})
        .gap(24);
  }
  ui::Widget both = ui::column({std::move(sheet), std::move(buttons)}).gap(14);
  if (!epilogue.charts) return both;
  ui::Widget charts = epilogue.charts().width(460);
  if (room.width > room.height) return ui::row({std::move(both), std::move(charts)}).gap(24);
  return ui::column({std::move(charts), std::move(both)}).gap(12);
}

}  // namespace

Rect show_results(ui::Surface& surface, const ui::Texts& texts, const Results& results, const Rect& screen,
                  gfx::Canvas& canvas) {
  const Epilogue& epilogue = results.epilogue;
  const auto scope = canvas.scope();
  canvas.fade(results.arrived);
  canvas.rect(screen, ui::night.faded(epilogue.keep_clear ? 0 : 0.35));

  const ui::Widget buttons = offer_buttons(texts, results.offers, cabinet_of(results.run).color);
  // The charts may have buttons of their own, which come first on a narrow screen.
  if (surface.focus().empty() && !buttons.children.empty())
    surface.set_focus(buttons.children[0].children[0].id);
  const auto root_in = [&](const Rect& room) {
    return ui::in_the_middle(ui::panel(arranged(score_sheet(texts, results), buttons, epilogue, room)));
  };
  Rect room = screen;
  if (epilogue.keep_clear) {
    const Rect half = half_away_from(*epilogue.keep_clear, screen);
    room = room_for(root_in(half), half, screen, canvas);
  }
  surface.show(root_in(room), room.moved({0, 24 * (1 - results.arrived)}), canvas);
  // in_the_middle puts it between spacers, each way.
  return surface.root().children[1].children[1].area;
}

}  // namespace quarters::shell
