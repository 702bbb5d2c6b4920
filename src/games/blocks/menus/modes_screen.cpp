#include <map>

#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {
namespace {

std::vector<std::string> emblem_of(Mode mode) {
  switch (mode) {
    case Mode::endless: return {"....TTT...", ".....T....", "L.......OO", "L..SS.ZZOO", "LLSSIIIIZZ"};
    case Mode::marathon: return {".........J", "......OO.J", "....SSOOJJ", "..TSSZZLLL", ".TTTIIIILZ"};
    case Mode::sprint: return {"JJOOTTTZZI", "JLOOSTZZLI", "JLLLSSLLLI", "IIIIJSJJJI"};
    case Mode::ultra: return {"..IIIIII..", "...OOOO...", "....OO....", "...L..L...", "..IIIIII.."};
    case Mode::dig: return {"...I......", "...I......", "###I######", "######.###", "#.########"};
    case Mode::zen: return {"....SS....", ".T.SS...T.", ".TT....TT.", ".T.IIII.T."};
    case Mode::puzzle: return {"...##.....", "####TTT###", "#####T####", "####.#####"};
    case Mode::versus: return {".J......Z.", ".J.....ZZ.", "JJ.....Z..", "OO....#.##", "OOI...#.##"};
    case Mode::cheese: return {"##.#######", "######.###", "#.########", "########.#", "####.#####"};
    case Mode::master: return {".O..OO..O.", ".OO.OO.OO.", ".OOOOOOOO.", ".OZOOOOIO.", ".LLLLLLLL."};
    case Mode::survival: return {".ZZ....ZZ.", "..ZZ..ZZ..", "..........", "#######.##", "#######.##"};
    default: return {};
  }
}

class ModesScreen final : public Menu {
 public:
  explicit ModesScreen(AppServices& services) : Menu(services, 1040) {}

  void appear() override {
    Menu::appear();
    read_standings();
  }

 private:
  std::string title() const override { return texts()("blocks.title"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (surface().focus().empty()) surface().set_focus("mode.endless");
    const bool is_modern = preferences().rules == Rules::modern;
    std::vector doors{door("training", "blocks.mode.drill", training_screen),
                      door("custom", "blocks.menu.custom", custom_screen),
                      door("handling", "blocks.handling", handling_screen),
                      door("themes", "blocks.themes", themes_screen)};
    const auto show_boards = [this] { services().show_board(write_setup<Sim>(setup_for(Mode::endless))); };
    if (services().has_server()) doors.push_back(ui::button("boards", texts()("boards.title"), show_boards));
    const double across = body_width() < 690 ? 2 : static_cast<double>(doors.size());
    return ui::column(
               {pair_of(rules_switch(), level_stepper()),
                ui::label(texts()(is_modern ? "blocks.rules.modern.about" : "blocks.rules.classic.about"), 13)
                    .color(ui::dim_ink),
                cards({Mode::endless, Mode::versus, Mode::puzzle}),
                pair_of(race(Mode::sprint), race(Mode::cheese)),
                cards({Mode::marathon, Mode::ultra, Mode::dig, Mode::master, Mode::survival, Mode::zen}),
                grid(std::move(doors), body_width() / (across + 0.5))})
        .gap(8);
  }

  ui::Widget pair_of(ui::Widget one, ui::Widget other) const {
    return ui::grid({std::move(one), std::move(other)}, body_width() < 640 ? 1 : 2, body_width());
  }

  ui::Widget standing_label(const std::string& standing, double size) const {
    return ui::label(standing, size)
        .color(standing == texts()("score.no_best") ? ui::dim_ink.faded(0.75) : ui::gold);
  }

  ui::Widget cards(std::initializer_list<Mode> modes) {
    std::vector<ui::Widget> cells;
    for (const Mode mode : modes) cells.push_back(card(mode));
    return ui::grid(std::move(cells), body_width() < 690 ? 1 : 3, body_width());
  }

  ui::Widget rules_switch() {
    ui::Widget buttons = ui::row().gap(8);
    for (const Rules rules : {Rules::modern, Rules::classic}) {
      const std::string id = format("rules.{}", name_of(rules));
      const auto choose = [this, rules] { change(rules, preferences().level); };
      buttons.add(ui::option_button(id, texts()("blocks." + id), preferences().rules == rules, violet, choose)
                      .width(100)
                      .grow());
    }
    return buttons;
  }

  ui::Widget level_stepper() {
    const auto step = [this](int by) {
      return [this, by] {
        change(preferences().rules,
               (std::min(preferences().level, fastest_level) - 1 + by + fastest_level) % fastest_level + 1);
      };
    };
    return ui::row(
        {ui::button("slower", "–", step(-1)).width(52).named(texts()("blocks.less")),
         ui::column({ui::label(texts()("blocks.level_is", preferences().level)).centred().grow(),
                     ui::label(texts()("blocks.level.about"), 12).centred().color(ui::dim_ink).grow()})
             .grow(),
         ui::button("faster", "+", step(1)).width(52).named(texts()("blocks.more"))});
  }

  ui::Widget mode_heading(Mode mode, const std::string& about, const std::string& standing) const {
    ui::Widget words = ui::column(
        {ui::label(mode_name(mode, texts()), 18), ui::label(texts()(about), 13).color(ui::dim_ink).grow()});
    if (!standing.empty()) words.add(standing_label(standing, 13));
    return ui::row({thumbnail(theme(), emblem_of(mode))
                        .width(body_width() < 900 && body_width() >= 690 ? 64 : 84),
                    std::move(words).width(1).grow()})
        .gap(10);
  }

  ui::Widget card(Mode mode) {
    const std::string id = format("mode.{}", name_of(mode));
    std::string about = format("blocks.{}.about", id);
    if (mode == Mode::versus && !can_seat_a_friend()) about = "blocks.mode.versus.bot_only";
    if (mode == Mode::master && preferences().rules == Rules::classic) about = "blocks.menu.modern_only";
    return mode_heading(mode, about, standings_[id])
        .padding(9, 8)
        .painted(ui::paint_button)
        .on_press(id, [this, mode] {
          if (mode == Mode::puzzle) return services().push(puzzles_screen(services()));
          if (mode == Mode::versus) return services().push(opponents_screen(services()));
          play(setup_for(mode));
        });
  }

  // A race has a button and a best for each of its lengths.
  ui::Widget race(Mode mode) {
    ui::Widget buttons = ui::row().gap(6);
    for (const int lines : lengths_of(mode)) {
      const std::string id = race_id(mode, lines);
      const std::string length = texts()("blocks.menu.lines", lines);
      buttons.add(ui::column({ui::label(length, 16).centred(), standing_label(standings_[id], 12).centred()})
                      .padding(3, 5)
                      .width(1)
                      .grow()
                      .painted(ui::paint_button)
                      .named(format("{} · {} · {}", mode_name(mode, texts()), length, standings_[id]))
                      .on_press(id, [this, mode, lines] { play(race_setup(mode, lines)); }));
    }
    return ui::column({mode_heading(mode, format("blocks.menu.{}.about", name_of(mode)), "").grow(),
                       std::move(buttons)})
        .gap(7)
        .padding(9, 8)
        .painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
          canvas.round_rect(area, 11, gfx::lighter(ui::slate, 0.04));
          canvas.round_frame(area.grown(-0.5), 11, {1, ui::ink.faded(0.1)});
        });
  }

  static std::string race_id(Mode mode, int lines) { return format("mode.{}.{}", name_of(mode), lines); }

  Setup race_setup(Mode mode, int lines) const {
    Setup setup = setup_for(mode);
    setup.choose(Setting::lines, lines);
    return setup;
  }

  ui::Widget door(const char* id, const char* key, std::unique_ptr<Screen> (*open)(AppServices&)) {
    return ui::button(id, texts()(key), [this, open] { services().push(open(services())); });
  }

  void change(Rules rules, int level) {
    Preferences changed = preferences();
    changed.rules = rules;
    changed.level = level;
    prefer(changed);
    read_standings();
  }

  void read_standings() {
    for (const Mode mode : plain_modes) {
      if (lengths_of(mode).empty()) standings_[format("mode.{}", name_of(mode))] = standing_in(mode);
      for (const int lines : lengths_of(mode))
        standings_[race_id(mode, lines)] =
            standing_text(race_setup(mode, lines), services().scores(), texts());
    }
  }

  std::string standing_in(Mode mode) const {
    Setup setup = setup_for(mode);
    int won = 0;
    if (mode == Mode::puzzle) {
      for (const Puzzle& puzzle : puzzles()) won += best_of(puzzle.setup) ? 1 : 0;
      return texts()("blocks.solved_of", won, puzzles().size());
    }
    if (mode == Mode::versus) {
      for (int& opponent = setup.seats[1] = 1; opponent <= strongest; ++opponent)
        won += best_of(setup) ? 1 : 0;
      return texts()("blocks.beaten_of", won, strongest);
    }
    return standing_text(setup, services().scores(), texts());
  }

  // By the id of each one's button.
  std::map<std::string, std::string> standings_;
};

}  // namespace

std::unique_ptr<Screen> modes_screen(AppServices& services) {
  return std::make_unique<ModesScreen>(services);
}

}  // namespace quarters::blocks
