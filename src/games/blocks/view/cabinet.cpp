#include "games/blocks/view/cabinet.hpp"

#include "cabinet/choice_screen.hpp"
#include "games/blocks/view/view.hpp"

namespace quarters::blocks {
namespace {

std::unique_ptr<Screen> speed_choices(Arcade& arcade) {
  const ui::Texts& texts = arcade.texts();
  std::vector<Choice> choices;
  for (const int level : {1, 5, 10, 15}) {
    const double rows_a_second = 60.0 * fall_time_per_tick / fall_time_per_row(Rules::classic, level);
    choices.push_back({texts("blocks.level_is", level),
                       texts("blocks.rows_a_second", round_to_int(rows_a_second)),
                       format(R"({{"game": "blocks", "rules": "classic", "level": {}}})", level)});
  }
  return choice_screen(arcade, starter_of<BlocksRun>(), texts("blocks.starting_level"), std::move(choices));
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_of<BlocksRun>(),
          .make_view = view_of<BlocksRun, View>,
          .color = gfx::rgb(0xc07bff),
          .controls = {controls.begin(), controls.end()},
          .doors = {{"blocks.speed", speed_choices}}};
}

}  // namespace quarters::blocks
