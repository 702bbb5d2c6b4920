#include "games/tether/view/cabinet.hpp"

#include "games/tether/art/palette.hpp"
#include "games/tether/art/scenery.hpp"
#include "games/tether/editor/editor.hpp"
#include "games/tether/view/daily.hpp"
#include "games/tether/view/level_map.hpp"
#include "games/tether/view/view.hpp"

namespace quarters::tether {
namespace {

Progress progress(AppServices& services) {
  const int medals = medals_won(services.scores());
  const CampaignLevel& next = next_level(services.scores());
  const bool has_begun = medals > 0 || &next != &campaign().front();
  return {std::string(next.text), has_begun ? medals_text(medals, services.texts()) : ""};
}

const Setup& level_of(const Run& run) { return static_cast<const TetherRun&>(run).setup(); }

std::string caption(const Run& run, const ui::Texts& texts) {
  const Setup& level = level_of(run);
  std::string name = level_name(level, campaign_level_of(level), texts);
  if (name.empty()) name = texts("tether.title");
  return level.practice ? texts("tether.in_practice", name) : name;
}

ui::Painter level_painter(const Run& run, host::Storage& /*storage*/) {
  const CampaignLevel* entry = campaign_level_of(level_of(run));
  const auto scenery =
      std::make_shared<Scenery>(world_colors[entry ? entry->world % world_colors.size() : 0]);
  return [scenery, level = std::make_shared<const Setup>(level_of(run))](gfx::Canvas& canvas,
                                                                         const Rect& area, ui::Attention) {
    draw_level_in(canvas, *scenery, *level, area.grown(-2));
  };
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_named(Sim::info.name),
          .make_view = view_of<TetherRun, View>,
          .color = string_color,
          .controls = {{"tether.caps.take", "tether.take_hold"},
                       {"tether.caps.let_go", "tether.let_go"},
                       {"tether.caps.steer", "tether.steer"},
                       {"tether.caps.pace", "tether.pace"}},
          .entries = {{"tether.levels", level_map},
                      {"editor.entry", [](AppServices& services) { return open_editor(services, nullptr); }}},
          .edit = open_editor,
          .progress = progress,
          .bindings = {{"tether.left", ui::Key::left},
                       {"tether.right", ui::Key::right},
                       {"tether.up", ui::Key::up},
                       {"tether.down", ui::Key::down},
                       {"tether.creep", ui::Key::z},
                       {"tether.hurry", ui::Key::x}},
          .caption = caption,
          .races = [](const Run& run) { return !level_of(run).practice; },
          .daily = [](std::int64_t seed) { return write_setup<Sim>(daily_level(seed)); },
          .picture = level_painter};
}

}  // namespace quarters::tether
