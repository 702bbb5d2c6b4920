#include "games/tether/view/cabinet.hpp"

#include "games/tether/art/palette.hpp"
#include "games/tether/editor/editor.hpp"
#include "games/tether/view/level_map.hpp"
#include "games/tether/view/view.hpp"

namespace quarters::tether {
namespace {

Progress progress(Arcade& arcade) {
  const int medals = medals_won(arcade.scores());
  const Stage& next = next_stage(arcade.scores());
  const bool has_begun = medals > 0 || &next != &campaign().front();
  return {std::string(next.text),
          has_begun ? arcade.texts()("tether.medals", medals, 3 * campaign().size()) : ""};
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_of<TetherRun>(),
          .make_view = view_of<TetherRun, View>,
          .color = string_color,
          .controls = {{"tether.caps.take", "tether.take_hold"},
                       {"tether.caps.let_go", "tether.let_go"},
                       {"tether.caps.steer", "tether.steer"}},
          .doors = {{"tether.levels", level_map},
                    {"editor.door", [](Arcade& arcade) { return open_editor(arcade, nullptr); }}},
          .edit = open_editor,
          .progress = progress};
}

}  // namespace quarters::tether
