#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/wording.hpp"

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
    default: return {};
  }
}

class ModesScreen final : public Menu {
 public:
  explicit ModesScreen(AppServices& services) : Menu(services, 860) {}

  void appear() override {
    Menu::appear();
    read_standings();
  }

 private:
  static constexpr std::array modes{Mode::endless, Mode::marathon, Mode::sprint, Mode::ultra,
                                    Mode::dig,     Mode::zen,      Mode::puzzle, Mode::versus};

  std::string title() const override { return texts()("blocks.title"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (surface().focus().empty()) surface().set_focus("mode.endless");
    std::vector<ui::Widget> cards;
    cards.reserve(modes.size());
    for (const Mode mode : modes) cards.push_back(card(mode));
    const bool is_modern = preferences().rules == Rules::modern;
    return ui::column(
               {grid({rules_switch(), level_stepper()}, 300),
                ui::label(texts()(is_modern ? "blocks.rules.modern.about" : "blocks.rules.classic.about"), 13)
                    .color(ui::dim_ink),
                grid(std::move(cards), body_width() > 680 ? body_width() / 4.5 : 140),
                ui::row({door("handling", handling_screen), door("themes", themes_screen)}).gap(8)})
        .gap(10);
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

  ui::Widget card(Mode mode) {
    const auto index = static_cast<std::size_t>(mode);
    const std::string id = format("mode.{}", name_of(mode));
    const std::string about = mode == Mode::versus && !can_seat_a_friend() ? "blocks.mode.versus.bot_only"
                                                                           : format("blocks.{}.about", id);
    return ui::column({thumbnail(theme(), emblem_of(mode)).height(body_width() > 680 ? 80 : 54),
                       ui::label(mode_name(mode, texts()), 18),
                       ui::label(texts()(about), 13).color(ui::dim_ink), ui::spacer(),
                       ui::label(standings_[index], 13).color(ui::gold)})
        .gap(3)
        .padding(10, 10)
        .painted(ui::paint_button)
        .on_press(id, [this, mode] {
          if (mode == Mode::puzzle) return services().push(puzzles_screen(services()));
          if (mode == Mode::versus) return services().push(opponents_screen(services()));
          play(setup_for(mode));
        });
  }

  ui::Widget door(const std::string& id, std::unique_ptr<Screen> (*open)(AppServices&)) {
    return ui::button(id, texts()("blocks." + id), [this, open] { services().push(open(services())); })
        .width(100)
        .grow();
  }

  void change(Rules rules, int level) {
    Preferences changed = preferences();
    changed.rules = rules;
    changed.level = level;
    prefer(changed);
    read_standings();
  }

  void read_standings() {
    for (const Mode mode : modes) standings_[static_cast<std::size_t>(mode)] = standing_in(mode);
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
    return best_text(texts(), services().scores(), BlocksRun(setup));
  }

  std::array<std::string, modes.size()> standings_;
};

}  // namespace

std::unique_ptr<Screen> modes_screen(AppServices& services) {
  return std::make_unique<ModesScreen>(services);
}

}  // namespace quarters::blocks
