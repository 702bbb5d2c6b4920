#include "games/outpost/view/cabinet.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/editor/editor.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/lab/lab_screen.hpp"
#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/missions_screen.hpp"
#include "games/outpost/lobby/skirmish_screen.hpp"
#include "games/outpost/tools/path.hpp"
#include "games/outpost/view/keys.hpp"
#include "games/outpost/view/view.hpp"

namespace quarters::outpost {
namespace {

std::unique_ptr<Screen> open_editor(AppServices& services, const host::File* file) {
  return std::make_unique<editor::Editor>(services, starter_named(Sim::info.name), file);
}

std::unique_ptr<Screen> open_skirmish(AppServices& services) { return skirmish_screen(services, cabinet()); }

std::string caption_of(const Run& run, const ui::Texts& texts) {
  const Setup& setup = static_cast<const OutpostRun&>(run).setup();
  if (setup.mission && !setup.mission->title.empty()) return words_of(texts, setup.mission->title);
  std::string map = setup.name.empty() ? texts("outpost.skirmish") : setup.name;
  for (const auto& [key, row] : texts.rows_under("outpost.map.")) {
    if (row.front() == setup.name) map = texts(key);
  }
  if (setup.players.size() != 2) return texts("outpost.caption.players", map, setup.players.size());
  const int other = 1 - run.own_seats().front();
  const std::string rival = format("outpost.seat.{}", quarters::name_of(setup.players[other].control));
  return run.is_computer(other) && texts.has(rival) ? format("{} · {}", map, texts(rival)) : map;
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_named(Sim::info.name),
          .make_view = view_of<OutpostRun, View>,
          .color = outpost_color,
          .controls = {{"outpost.caps.select", "outpost.control.select"},
                       {"outpost.caps.order", "outpost.control.order"},
                       {"outpost.caps.scroll", "outpost.control.scroll"}},
          .entries = {{"outpost.missions", missions_screen},
                      {"outpost.skirmish", open_skirmish},
                      {"editor.entry", [](AppServices& services) { return open_editor(services, nullptr); }},
                      {"outpost.lab.in_menu", lab::open_lab}},
          .tools = {path_tool()},
          .instant_restart = false,
          .edit = open_editor,
          .imported = editor::imported_map,
          .progress = campaign_progress,
          .bindings = key_bindings(),
          .saves = true,
          .caption = caption_of};
}

}  // namespace quarters::outpost
