#pragma once

#include "games/outpost/art/projection.hpp"
#include "games/outpost/editor/editor.hpp"
#include "games/outpost/view/cabinet.hpp"
#include "support/desk_user.hpp"

namespace quarters::test {

// Someone at outpost's map editor. Places are in tiles.
class MapMaker : public DeskUser {
 public:
  MapMaker() { enter(); }

  void enter() {
    app->push(outpost::cabinet().edit(*app, nullptr));
    frame();
  }
  void give(const std::string& name, const std::string& bytes) {
    app->receive({name, bytes});
    frame();
  }
  void choose(const std::string& tool) { click("outpost.editor.tip." + tool); }
  void stroke(Vec2 from, Vec2 to) { drag(point_of(from), point_of(to)); }

  Vec2 point_of(Vec2 place) const { return editor().camera().to_screen(outpost::on_stage(place)); }
  outpost::editor::Editor& editor() const { return dynamic_cast<outpost::editor::Editor&>(app->top()); }
  const outpost::editor::Map& map() const { return editor().map(); }
};

}  // namespace quarters::test
