#include "games/outpost/hud/selection_details.hpp"

#include <map>

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/summary.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"
#include "games/outpost/sim/economy/training.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/stage/gauges.hpp"

namespace quarters::outpost {
namespace {

void paint_portrait(gfx::Canvas& canvas, const Rect& area, const Sim& sim, KindId kind, int player) {
  draw_portrait(canvas, kind, sim.livery(player), ui::fitted({1, 1}, area).grown(-3));
}

void paint_foot_meter(gfx::Canvas& canvas, const Rect& area, double share, gfx::Color color) {
  draw_meter(canvas, {area.x + 4, area.bottom() - 6, area.width - 8, 3}, share, color);
}

// Pressing it gives the command, which takes what is in it out again.
ui::Widget slot(const Controls& controls, std::string id, const std::string& name, const Command& command,
                std::function<void(gfx::Canvas&, const Rect&)> contents) {
  const bool is_ours = !controls.selection.ours().empty();
  ui::Widget key = ui::picture([contents = std::move(contents), is_ours, verb = command.verb](
                                   gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    paint_well(canvas, area, attention);
    contents(canvas, area);
    if (attention.focused && is_ours) draw_verb_sign(canvas, verb, {area.right() - 9, area.y + 9}, 6);
  });
  if (!is_ours) return std::move(key).named(name);
  const std::string verb = controls.texts()(format("outpost.verb.{}", quarters::name_of(command.verb)));
  return std::move(key).named(format("{}: {}", verb, name)).on_press(std::move(id), [&controls, command] {
    controls.commander.press(command);
  });
}

std::vector<ui::Widget> slots_of(const Controls& controls, const Thing& building, int room) {
  const Sim& sim = controls.sim();
  std::vector<ui::Widget> slots;
  slots.reserve(Layout::columns);
  for (int index = 0; index < std::ssize(building.works->queue); ++index) {
    slots.push_back(slot(controls, format("queue.{}", index),
                         title_of(controls.texts(), building.works->queue[index]),
                         {.verb = Verb::cancel, .building = building.id, .index = index},
                         [&sim, &building, index](gfx::Canvas& canvas, const Rect& area) {
                           paint_portrait(canvas, area, sim, building.works->queue[index], building.player);
                           if (index < building.row().at_once)
                             paint_foot_meter(canvas, area, building.trained(index), crystal_color);
                         }));
  }
  for (const int id : building.hold->passengers) {
    slots.push_back(slot(controls, format("passenger.{}", id), title_of(controls.texts(), sim.find(id)->kind),
                         {.verb = Verb::unload, .building = building.id, .target = id},
                         [&sim, &unit = *sim.find(id)](gfx::Canvas& canvas, const Rect& area) {
                           paint_portrait(canvas, area, sim, unit.kind, unit.player);
                           paint_foot_meter(canvas, area, unit.hp / unit.row().hp, health_color(unit));
                         }));
  }
  const Kind& kind = building.row();
  const int seats =
      std::min(room, kind.trains ? queue_room(sim.ruleset(), kind)
                                 : static_cast<int>(slots.size()) + room_left_in(sim.world(), building));
  while (std::ssize(slots) < seats - (building.works->research ? 1 : 0)) {
    slots.push_back(ui::picture([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      canvas.round_rect(area, 6, gfx::white.faded(0.05));
    }));
  }
  if (building.works->research) {
    const UpgradeId upgrade = building.works->research->upgrade;
    const int level = sim.player(building.player).level_of(upgrade) + 1;
    slots.push_back(
        slot(controls, "research", name_of(controls.texts(), upgrade, level),
             {.verb = Verb::cancel, .building = building.id, .upgrade = upgrade},
             [&sim, &building, upgrade](gfx::Canvas& canvas, const Rect& area) {
               draw_upgrade(canvas, upgrade, sim.livery(building.player), ui::fitted({1, 1}, area).grown(-4));
               paint_foot_meter(canvas, area, researched_share(sim, building), crystal_color);
             }));
  }
  return slots;
}

// One thing, or all of a kind. A press keeps only these, and with Shift it drops them.
ui::Widget tile_of(const Controls& controls, const Things& things, bool is_kind) {
  const Thing& first = *things.front();
  double hp = 0;
  std::size_t queued = 0;
  for (const Thing* thing : things) {
    hp += thing->hp;
    if (first.row().trains && controls.viewpoint.may_inspect(*thing)) queued += thing->works->queue.size();
  }
  const double health = hp / first.row().hp / static_cast<double>(things.size());
  const auto paint = [&controls, &first, health, queued, count = is_kind ? things.size() : 0](
                         gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    paint_well(canvas, area, attention);
    paint_portrait(canvas, area.moved({0, -2}), controls.sim(), first.kind, first.player);
    paint_foot_meter(canvas, area, health, health_color(health));
    if (count > 0) paint_count(canvas, area.moved({0, -2}), count);
    if (queued > 0) paint_cap(canvas, area, std::to_string(queued));
  };
  const auto press = [&controls, is_kind, id = first.id, kind = first.kind] {
    Selection& selection = controls.selection;
    if (is_kind) return controls.pointer.shift ? selection.drop(kind) : selection.keep_only(kind);
    if (const Thing* thing = controls.viewpoint.known().find(id))
      selection.pick(*thing, controls.pointer.shift);
  };
  const std::string name = title_of(controls.texts(), first.kind);
  return ui::picture(paint)
      .named(is_kind ? format("{} × {}", name, things.size()) : name)
      .on_press(is_kind ? "only." + first.row().name : format("only.{}", first.id), press);
}

}  // namespace

ui::Widget selection_details(const Controls& controls, const Layout& layout, const Things& things,
                             Pager& pager, bool is_cramped) {
  const auto in_pages = [&](std::vector<ui::Widget> tiles, int room) {
    return in_rows(pager.page_of(std::move(tiles), room, controls.texts()), Layout::columns,
                   {layout.key().x, Layout::target}, layout.gap());
  };
  const int room = Layout::columns * (layout.is_roomy() ? 2 : 1);
  if (things.size() == 1) {
    const Thing& thing = *things.front();
    // Keys must not move as a queue fills, or a hold, so the rows depend on the kind alone.
    const int seats =
        std::max(thing.row().carries, thing.row().shelters) > Layout::columns ? room : Layout::columns;
    std::vector<ui::Widget> slots;
    if (thing.done && controls.viewpoint.may_inspect(thing)) slots = slots_of(controls, thing, seats);
    if (!slots.empty() && is_cramped) {
      const bool is_in_use =
          !thing.works->queue.empty() || thing.works->research || !thing.hold->passengers.empty();
      return is_in_use ? in_pages(std::move(slots), seats).height(48) : summary_of(controls, thing);
    }
    ui::Widget parts = ui::column({summary_of(controls, thing)}).gap(layout.gap() + 1);
    if (!slots.empty()) {
      const double rows = seats > Layout::columns ? 2 : 1;
      parts.add(
          in_pages(std::move(slots), seats).height(rows * (Layout::target + layout.gap()) - layout.gap()));
    } else if (!thing.row().is_resource()) {
      const std::string words = thing.row().role == Role::tower
                                    ? about(controls.texts(), thing.kind)
                                    : strengths(controls.texts(), controls.sim(), thing);
      parts.add(ui::label(words, 11).color(ui::dim_ink).centred());
    }
    return parts;
  }

  std::map<KindId, Things> kinds;
  Things* alike = nullptr;
  for (const Thing* thing : things) {
    if (!alike || alike->front()->kind != thing->kind) alike = &kinds[thing->kind];
    alike->push_back(thing);
  }
  const bool by_kind = std::ssize(things) > room;
  std::vector<ui::Widget> tiles;
  for (const auto& entry : kinds) {
    if (by_kind) {
      tiles.push_back(tile_of(controls, entry.second, true));
    } else {
      for (const Thing* thing : entry.second) tiles.push_back(tile_of(controls, {thing}, false));
    }
  }
  return in_pages(std::move(tiles), room);
}

}  // namespace quarters::outpost
