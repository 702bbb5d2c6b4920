#include "games/blocks/tools/fumen_tool.hpp"

#include "core/error.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/position/fumen.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {
namespace {

void convert_fumen(const ToolCall& call) {
  const ToolFile& file = call.files.front();
  const bool is_setup = !is_fumen(file.text);
  const std::vector<FumenPage> pages = is_setup ? std::vector<FumenPage>() : read_fumen(file.text, file.name);
  Setup setup = is_setup ? read_setup<Sim>(file.text, file.name) : blank_position();
  try {
    if (is_setup) call.print(write_json([&](Fields& fields) { fields.show("fumen", write_fumen(setup)); }));
    for (std::size_t page = 0; page < pages.size(); ++page) {
      take_page(setup, pages, page);
      call.print(minified_json(write_setup<Sim>(setup)));
    }
  } catch (const InputError& error) {
    throw error.inside(file.name);
  }
}

}  // namespace

Tool fumen_tool() {
  return {.name = "fumen",
          .help = "Print a blocks setup as a fumen, or each page of a fumen as a setup",
          .files = {{"FILE", "A setup, or a text that holds a fumen"}},
          .run = convert_fumen};
}

}  // namespace quarters::blocks
