#include "games/outpost/view/cabinet.hpp"

#include "games/outpost/tools/path.hpp"
#include "games/outpost/view/view.hpp"

namespace quarters::outpost {

Cabinet cabinet() {
  return {.starter = starter_of<OutpostRun>(),
          .make_view = view_of<OutpostRun, View>,
          .color = gfx::rgb(0xffa14e),
          .controls = {{"outpost.caps.select", "outpost.control.select"},
                       {"outpost.caps.order", "outpost.control.order"},
                       {"outpost.caps.scroll", "outpost.control.scroll"}},
          .tools = {path_tool()},
          .instant_restart = false};
}

}  // namespace quarters::outpost
