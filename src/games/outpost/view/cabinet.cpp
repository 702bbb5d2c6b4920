#include "games/outpost/view/cabinet.hpp"

#include "cabinet/choice_screen.hpp"
#include "games/outpost/lab/lab_screen.hpp"
#include "games/outpost/tools/path.hpp"
#include "games/outpost/view/view.hpp"

namespace quarters::outpost {
namespace {

std::unique_ptr<Screen> method_choices(Arcade& arcade) {
  const ui::Texts& texts = arcade.texts();
  std::vector<Choice> choices;
  for (const std::string_view method : names_of(nav::Method{})) {
    choices.push_back({texts(format("outpost.method.{}", method)),
                       texts(format("outpost.method.{}.about", method)),
                       format(R"({{"game": "outpost", "pathfinding": "{}"}})", method)});
  }
  return choice_screen(arcade, starter_of<OutpostRun>(), texts("outpost.method.title"), std::move(choices));
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_of<OutpostRun>(),
          .make_view = view_of<OutpostRun, View>,
          .color = gfx::rgb(0xffa14e),
          .controls = {{"outpost.caps.select", "outpost.control.select"},
                       {"outpost.caps.order", "outpost.control.order"},
                       {"outpost.caps.scroll", "outpost.control.scroll"},
                       {"outpost.caps.routes", "outpost.control.routes"}},
          .doors = {{"outpost.method.door", method_choices}, {"outpost.lab.door", lab::open_lab}},
          .tools = {path_tool()},
          .instant_restart = false};
}

}  // namespace quarters::outpost
