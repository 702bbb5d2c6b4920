#include "games/flap/view/cabinet.hpp"

#include "cabinet/choice_screen.hpp"
#include "games/flap/view/view.hpp"

namespace quarters::flap {
namespace {

std::unique_ptr<Screen> classic_choices(Arcade& arcade) {
  const ui::Texts& texts = arcade.texts();
  std::vector<Choice> choices;
  for (const int gap : {150, 120, 100}) {
    choices.push_back({texts("flap.gap", gap), texts(format("flap.gap_{}", gap)),
                       format(R"({{"game": "flap", "rules": "classic", "gap": {}}})", gap)});
  }
  return choice_screen(arcade, starter_of<FlapRun>(), texts("flap.classic_rules"), std::move(choices));
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_of<FlapRun>(),
          .make_view = view_of<FlapRun, View>,
          .color = gfx::rgb(0x8be05a),
          .controls = {{"flap.caps", "flap.flap"}},
          .doors = {{"flap.classic", classic_choices}}};
}

}  // namespace quarters::flap
