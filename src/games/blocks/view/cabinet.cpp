#include "games/blocks/view/cabinet.hpp"

#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/tools/perft.hpp"
#include "games/blocks/view/view.hpp"

namespace quarters::blocks {
namespace {

const Setup& setup_of(const Run& run) { return static_cast<const BlocksRun&>(run).setup(); }

}  // namespace

Cabinet cabinet() {
  return {
      .starter = starter_of<BlocksRun>(),
      .make_view = view_of<BlocksRun, View>,
      .color = gfx::rgb(0xc07bff),
      .controls = controls_of({}),
      .tools = {perft_tool()},
      .caption = [](const Run& run, const ui::Texts& texts) { return caption_of(setup_of(run), texts); },
      .races = [](const Run& run) { return setup_of(run).mode == Mode::sprint; },
      .daily = [](std::int64_t /*seed*/) { return std::string(R"({"game": "blocks", "mode": "sprint"})"); },
      .check_theme = [](std::string_view name, host::Storage& storage) { load_theme(name, storage); }};
}

}  // namespace quarters::blocks
