#pragma once

#include "core/setup_file.hpp"
#include "games/outpost/control/run.hpp"
#include "support/map_maker.hpp"

namespace quarters::test {

// Someone at the map editor's mission sheet, who scrolls to a widget before pressing it.
class MissionMaker : public MapMaker {
 public:
  // A field of 40 x 30 tiles with no fog, on which the player has a rifleman at (5.5, 5.5).
  void begin_with(const std::string& mission, const std::string& more_things = "") {
    std::string rows;
    for (int row = 0; row < 30; ++row) rows += format("{}\"{}\"", row == 0 ? "" : ",", std::string(40, '.'));
    give("field.json",
         format(
             R"({{"game": "outpost", "fog": false, "terrain": [{}], "players": [{{}}, {{"control": "none"}}],
                    "things": [{{"kind": "rifleman", "player": 0, "x": 5.5, "y": 5.5}}{}]{}{}}})",
             rows, more_things, mission.empty() ? "" : R"(, "mission": )", mission));
    if (!widget("checks") || !widget("editor.done")) press(ui::Key::g);
  }

  void push(const std::string& id) {
    frame();
    frame();
    if (!widget(id)) throw std::logic_error("there is no widget " + id + " in\n" + spoken());
    // The sheet hides what is scrolled past its ends.
    const Rect world = editor().camera().viewport();
    const bool is_above_world = world.y > 100;
    const double top = is_above_world ? 60 : world.y;
    const double bottom = is_above_world ? world.y : world.bottom();
    for (int notch = 0; notch < 400; ++notch) {
      const Vec2 at = widget(id)->area.centre();
      if (at.y > top && at.y < bottom) break;
      send({.kind = Kind::wheel, .at = {at.x, (top + bottom) / 2}, .wheel = at.y < bottom ? -1.0 : 1.0});
    }
    by_touch ? tap(widget(id)->area.centre()) : click(id);
  }
  void fill(const std::string& id, const std::string& text) {
    push(id);
    send({.kind = Kind::typed, .text = text});
    press(ui::Key::enter);
  }
  // Unfolds a choice and takes an option, such as "=tank" or "+point".
  void pick(const std::string& id, const std::string& option) {
    push(id);
    push(id + option);
  }

  std::string json_at(const std::string& path) const { return map().mission()[path].json(); }
  const outpost::Sim& sim() const { return run<outpost::OutpostRun>().sim(); }
  outpost::OutpostRun& test_run() const {
    return const_cast<outpost::OutpostRun&>(run<outpost::OutpostRun>());
  }

  bool by_touch = false;
};

}  // namespace quarters::test
