#include "games/outpost/view/cabinet.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/editor/editor.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/lab/lab_screen.hpp"
#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/map_preview.hpp"
#include "games/outpost/lobby/missions_screen.hpp"
#include "games/outpost/lobby/sides.hpp"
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

std::unique_ptr<Screen> open_guide(AppServices& services) {
  const Ruleset::Shared& rules = Ruleset::standard(game_info.version);
  return guide_screen(services, rules, 0, rules->factions.front());
}

std::unique_ptr<Screen> open_guide_to(AppServices& services, const Run& run) {
  const Sim& sim = static_cast<const OutpostRun&>(run).sim();
  const int seat = run.own_seats().front();
  return guide_screen(services, sim.state().rules, sim.livery(seat), sim.faction_of(seat));
}

std::string caption_of(const Run& run, const ui::Texts& texts) {
  const Setup& setup = static_cast<const OutpostRun&>(run).setup();
  if (setup.mission && !setup.mission->title.empty()) {
    const std::string& title = words_of(texts, setup.mission->title);
    const std::string difficulty = format("outpost.seat.{}", quarters::name_of(setup.mission->difficulty));
    return setup.mission->has_difficulties() ? format("{} · {}", title, texts(difficulty)) : title;
  }
  std::string map = setup.name.empty() ? texts("outpost.skirmish") : setup.name;
  for (const auto& [key, row] : texts.rows_under("outpost.map.")) {
    if (row.front() == setup.name) map = texts(key);
  }
  if (setup.players.size() != 2) return texts("outpost.caption.players", map, setup.players.size());
  const int other = 1 - run.own_seats().front();
  const std::string rival = format("outpost.seat.{}", quarters::name_of(setup.players[other].control));
  return run.is_computer(other) && texts.has(rival) ? format("{} · {}", map, texts(rival)) : map;
}

ui::Painter map_painter(const Run& run, host::Storage& /*storage*/) {
  const auto map = std::make_shared<const Setup>(static_cast<const OutpostRun&>(run).setup());
  return [map](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
    const Rect area = draw_land_preview(canvas, *map, room);
    const double units_a_tile = area.width / static_cast<double>(map->terrain.front().size());
    const std::vector<int> liveries = liveries_of(map->players);
    for (const ThingSetup& thing : map->things) {
      if (thing.player == nobody || !thing.kind->takes_deliveries) continue;
      const Vec2 at = area.top_left() + on_stage(thing.position) * units_a_tile;
      canvas.circle(at, 6, ui::night);
      canvas.circle(at, 4.5, gfx::lighter(team_color(liveries[thing.player]), 0.2));
    }
  };
}

std::string key_of(std::optional<Style> style) {
  return style ? format("outpost.style.{}", quarters::name_of(*style)) : "";
}

Seating seating_of(const Run& run) {
  const Setup& setup = static_cast<const OutpostRun&>(run).setup();
  const auto is_prop = [](const PlayerSetup& player) { return player.control == Control::none; };
  Seating seating;
  if (setup.mission || std::any_of(setup.players.begin(), setup.players.end(), is_prop)) return seating;
  for (const Control level : {Control::easy, Control::normal, Control::hard, Control::expert}) {
    seating.computers.push_back(format("outpost.seat.{}", quarters::name_of(level)));
    seating.styles.emplace_back();
    for (const Style style : styles_of(level)) seating.styles.back().push_back(key_of(style));
  }
  for (const std::string_view name : names_of(Livery{}))
    seating.colors.push_back(
        {format("outpost.color.{}", name), team_color(static_cast<int>(seating.colors.size()))});
  const std::vector<std::string>& factions = setup.rules().factions;
  for (const std::string& faction : factions) {
    // Only the built-in ones are in the text table.
    const std::vector<std::string>& usual = Ruleset::standard(game_info.version)->factions;
    const bool is_usual = std::find(usual.begin(), usual.end(), faction) != usual.end();
    if (factions.size() > 1) seating.factions.push_back(is_usual ? "outpost.faction." + faction : faction);
  }
  const std::vector<int> liveries = liveries_of(setup.players);
  const std::vector<int> teams = teams_of(setup.players);
  for (std::size_t seat = 0; seat < teams.size(); ++seat) {
    const std::optional<int> named = setup.players[seat].team;
    const int team = !named ? 0 : *named >= 1 && *named <= most_players ? *named : most_players - teams[seat];
    const auto faction =
        std::find(factions.begin(), factions.end(), setup.faction_of(static_cast<int>(seat)));
    seating.seats.push_back({static_cast<int>(setup.players[seat].control), team, liveries[seat],
                             static_cast<int>(faction - factions.begin()),
                             key_of(setup.players[seat].style)});
  }
  return seating;
}

std::string reseated(const Run& run, const std::vector<Seating::Seat>& seats) {
  Setup setup = static_cast<const OutpostRun&>(run).setup();
  for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
    PlayerSetup& player = setup.players[seat];
    player.control = static_cast<Control>(seats.at(seat).control);
    if (player.control == Control::human || key_of(player.style) != seats[seat].style) player.style.reset();
    for (const Style style : styles_of(player.control)) {
      if (key_of(style) == seats[seat].style) player.style = style;
    }
    player.team = seats[seat].team > 0 ? std::optional(seats[seat].team) : std::nullopt;
    player.color = static_cast<Livery>(seats[seat].color);
    change_faction(setup, static_cast<int>(seat),
                   setup.rules().factions.at(static_cast<std::size_t>(seats[seat].faction)));
  }
  return write_setup<Sim>(setup);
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
                      {"outpost.guide", open_guide, false},
                      {"editor.entry", [](AppServices& services) { return open_editor(services, nullptr); }},
                      {"outpost.lab.in_menu", lab::open_lab, false}},
          .tools = {path_tool()},
          .instant_restart = false,
          .edit = open_editor,
          .imported = editor::imported_map,
          .progress = campaign_progress,
          .bindings = key_bindings(),
          .run_entries = {{"outpost.guide", [](const Run& /*run*/) { return true; }, open_guide_to}},
          .saves = true,
          .caption = caption_of,
          .picture = map_painter,
          .seating = seating_of,
          .reseat = reseated,
          .giving_up = "surrender"};
}

}  // namespace quarters::outpost
