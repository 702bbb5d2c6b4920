#include "games/outpost/view/cabinet.hpp"

#include "games/outpost/editor/editor.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/lab/lab_screen.hpp"
#include "games/outpost/tools/path.hpp"
#include "games/outpost/view/skirmish_screen.hpp"
#include "games/outpost/view/view.hpp"

namespace quarters::outpost {
namespace {

std::unique_ptr<Screen> open_editor(Arcade& arcade, const host::File* file) {
  return std::make_unique<editor::Editor>(arcade, starter_of<OutpostRun>(), file);
}

std::unique_ptr<Screen> open_skirmish(Arcade& arcade) { return skirmish_screen(arcade, cabinet()); }

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_of<OutpostRun>(),
          .make_view = view_of<OutpostRun, View>,
          .color = gfx::rgb(0xffa14e),
          .controls = {{"outpost.caps.select", "outpost.control.select"},
                       {"outpost.caps.order", "outpost.control.order"},
                       {"outpost.caps.scroll", "outpost.control.scroll"},
                       {"outpost.caps.routes", "outpost.control.routes"}},
          .doors = {{"editor.door", [](Arcade& arcade) { return open_editor(arcade, nullptr); }},
                    {"outpost.skirmish.door", open_skirmish},
                    {"outpost.lab.door", lab::open_lab}},
          .tools = {path_tool()},
          .instant_restart = false,
          .edit = open_editor,
          .imported = editor::imported_map};
}

}  // namespace quarters::outpost
