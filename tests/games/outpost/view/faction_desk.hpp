#pragma once

#include "games/outpost/art/look.hpp"
#include "games/outpost/view/desk.hpp"

namespace quarters::outpost {

// A desk at the second seat, with the delay of a room.
class OutpostFactionDesk : public OutpostDesk {
 protected:
  static constexpr int us = 1, them = 0, delay = 3;

  struct Camp {
    std::string faction = "pioneers";
    // The first of these has the id `first`.
    std::string things;
    std::string player;
    std::string rules = "{}";
    Vec2 screen{1280, 720};
  };
  static constexpr int first = 3;

  static std::string ours(std::string_view kind, Vec2 at, std::string_view keys = "") {
    return one(kind, at, us, keys);
  }

  void pitch(const Camp& camp) {
    const std::vector<std::string> rows(60, '"' + std::string(80, '.') + '"');
    const std::string things = ours(surely(table().kind_for(camp.faction, Job::base)).name, {40, 30.5}) +
                               one("depot", {5.5, 5}, them) + camp.things;
    open(format(R"({{"game": "outpost", "fog": false, "rules": {}, "terrain": [{}], "things": [{}], "players":
                    [{{"control": "none"}}, {{"faction": "{}", "minerals": 5000, "gas": 5000{}}}]}})",
                camp.rules, joined(std::vector<std::string_view>(rows.begin(), rows.end())), things.substr(1),
                camp.faction, camp.player),
         {.screen = camp.screen, .delay = delay}, us);
    touch = camp.screen.x < 1000;
  }

  // The middle of its picture.
  Vec2 sight_of(int id) const {
    return point(off_stage(silhouette(thing(id).row(), thing(id).position).centre()));
  }
  void select(const std::vector<int>& ids) {
    Things things;
    for (const int id : ids) things.push_back(&thing(id));
    view->parts().selection.take(things, false);
    draw();
  }
  Option option(std::string_view id) const {
    for (const Option& each : view->parts().commander.card()) {
      if (each.id() == id) return each;
    }
    throw std::out_of_range("the card has no such option");
  }
  void press_key_of(std::string_view id) {
    press(static_cast<Key>(static_cast<int>(Key::a) + option(id).letter - 'A'));
  }
  void let_it_act() { wait(delay + 1); }
  template <class Test>
  bool eventually(Test test) {
    for (int seconds = 0; seconds < 60 && !test(); ++seconds) wait(game_info.ticks_per_second);
    return test();
  }
  std::string summary() const { return surely(view->hud().find("guide")).spoken; }
  bool has_button(std::string_view id) const { return view->hud().find(id) != nullptr; }
};

}  // namespace quarters::outpost
