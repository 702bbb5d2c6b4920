#include "shell/panels.hpp"

namespace quarters::shell {
namespace {

ui::Widget stat_row(const Stat& stat) {
  return ui::row({ui::label(stat.name, 15).color(ui::dim_ink).grow(), ui::label(stat.value, 15)})
      .gap(16)
      .padding(4, 0);
}

ui::Widget new_best_banner(std::string words) {
  return ui::picture([words = std::move(words)](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
           const double width = canvas.text(words, area.centre(),
                                            {.size = 17, .color = ui::gold, .align = gfx::Align::centre});
           for (const double side : {-1, 1})
             ui::draw_star(canvas, area.centre() + Vec2{side * (width / 2 + 16), 0}, 9, ui::gold);
         })
      .height(24);
}

}  // namespace

ui::Widget pause_button(ui::Action pause) {
  const auto paint = [](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    canvas.round_rect(area.grown(-3), 12, ui::night.faded(attention.focused ? 0.85 : 0.5));
    canvas.round_frame(area.grown(-3), 12, {1, gfx::white.faded(0.18)});
    for (const double side : {-4.5, 4.5})
      canvas.round_rect(Rect::around(area.centre() + Vec2{side, 0}, {4.5, 15}), 1.5, ui::ink);
  };
  return ui::picture(paint).on_press("pause", std::move(pause));
}

ui::Widget pause_panel(App& app, const Cabinet& game, std::vector<Control> controls,
                       const PanelActions& actions, const Rect& screen, gfx::Canvas& canvas) {
  const ui::Texts& texts = app.texts();
  ui::Widget choices =
      ui::column({ui::label(texts("play.paused"), 28).centred().height(46),
                  ui::bright_button("resume", texts("play.resume"), game.color, actions.go_on),
                  ui::button("restart", texts("play.restart"), actions.restart)})
          .gap(8)
          .width(300);
  ui::Widget doors = ui::row().gap(8);
  for (const Door& door : game.pause_doors)
    doors.add(ui::button(std::string(door.label), texts(door.label), [&app, &door] {
                app.push(door.open(app));
              }).grow());
  if (!doors.children.empty()) choices.add(std::move(doors));
  choices.add(ui::button("leave", texts("play.leave"), actions.leave));
  choices.add(ui::spacer());
  choices.add(app.settings_row());

  if (controls.empty()) controls = game.controls;
  if (game.instant_restart) controls.push_back({"caps.restart", "play.restart"});
  controls.push_back({"caps.pause", "play.pause"});
  ui::Widget help = ui::column({ui::spacer(), controls_list(texts, controls, canvas), ui::spacer()});

  std::vector parts{std::move(choices), std::move(help)};
  return ui::panel(screen.width > screen.height ? ui::row(std::move(parts)).gap(32)
                                                : ui::column(std::move(parts)).gap(20));
}

ui::Widget results_panel(const ui::Texts& texts, const Cabinet& game, const Standing& standing,
                         const Epilogue& epilogue, const PanelActions& actions) {
  const GameInfo& info = standing.info;
  const bool won = standing.result.status == Status::won;
  const std::string title = epilogue.title.empty() ? texts(won ? "play.won" : "play.lost") : epilogue.title;

  ui::Widget list = ui::column({ui::label(title, 22).centred().color(gfx::lighter(game.color, 0.3)),
                                ui::label(score_text(info, standing.result.score), 48).centred()})
                        .gap(3)
                        .width(270);
  if (standing.is_new_best) list.add(new_best_banner(texts("score.new_best")));
  if (epilogue.emblem) {
    list.add(ui::picture([emblem = epilogue.emblem](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
               emblem(canvas, area);
             }).height(48));
  }
  if (standing.best) list.add(stat_row({texts("score.best"), score_text(info, *standing.best)}));
  for (const Stat& stat : epilogue.stats) list.add(stat_row(stat));

  ui::Widget again = actions.go_on
                         ? ui::button("again", texts("play.again"), actions.restart)
                         : ui::bright_button("again", texts("play.again"), game.color, actions.restart);
  ui::Widget buttons = ui::column().gap(8);
  if (actions.go_on) buttons.add(ui::bright_button("next", texts("play.next"), game.color, actions.go_on));
  buttons.add(
      ui::row({std::move(again).grow(), ui::button("leave", texts("play.leave"), actions.leave).grow()})
          .gap(8));
  ui::Widget results = ui::column({std::move(list), std::move(buttons)}).gap(14);
  if (!epilogue.charts) return ui::panel(std::move(results));
  ui::Widget charts = ui::picture([draw = epilogue.charts](gfx::Canvas& canvas, const Rect& area,
                                                           ui::Attention) { draw(canvas, area); })
                          .width(460)
                          .height(300);
  return ui::panel(ui::row({std::move(results), std::move(charts)}).gap(24));
}

Rect half_away_from(Vec2 place, const Rect& screen) {
  const Vec2 middle = screen.centre();
  if (screen.width > screen.height)
    return {place.x < middle.x ? middle.x : screen.x, screen.y, screen.width / 2, screen.height};
  return {screen.x, place.y < middle.y ? middle.y : screen.y, screen.width, screen.height / 2};
}

}  // namespace quarters::shell
