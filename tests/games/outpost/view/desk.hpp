#pragma once

#include "games/outpost/view/view.hpp"
#include "host/headless.hpp"
#include "support/runs.hpp"

namespace quarters::outpost {

// Someone at a view of a small map, with a mouse and keys, or a finger.
class OutpostDesk : public testing::Test {
 protected:
  using What = ui::Input::Kind;

  // Ids, in the order of the setup.
  static constexpr int base = 1, worker_a = 2, worker_b = 3, soldier = 4, patch = 5, enemy_depot = 6,
                       far_depot = 7;

  OutpostDesk() { open(); }

  void open(int minerals = 300, quarters::Role role = quarters::Role::player,
            std::string_view more_things = "") {
    std::vector<std::string> rows(60, '"' + std::string(80, '.') + '"');
    rows[35].replace(31, 2, "WW");
    view.reset();
    run = test::open_as<OutpostRun>(format(R"({{"game": "outpost", "terrain": [{}],
      "players": [{{"minerals": {}}}, {{}}],
      "things": [{{"kind": "headquarters", "player": 0, "x": 40, "y": 30.5}},
                 {{"kind": "worker", "player": 0, "x": 36, "y": 29}}, {{"kind": "worker", "player": 0, "x": 36, "y": 31}},
                 {{"kind": "rifleman", "player": 0, "x": 36, "y": 33}}, {{"kind": "minerals", "x": 32, "y": 29.5}},
                 {{"kind": "depot", "player": 1, "x": 46.5, "y": 37}}, {{"kind": "depot", "player": 0, "x": 5.5, "y": 5}}{}]}})",
                                           joined(std::vector<std::string_view>(rows.begin(), rows.end())),
                                           minerals, more_things));
    view.emplace(*run, ViewContext{role, texts, jukebox, std::nullopt, outside.storage});
    view->resize({0, 0, 1280, 720});
    draw();
  }

  void draw() {
    // Few pixels, since these tests look at none.
    canvas.begin(320, 180, 0.25);
    view->draw(canvas, 1);
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      view->before_tick();
      run->advance();
      view->animate(1.0 / game_info.ticks_per_second);
    }
    draw();
  }

  void send(What what, Vec2 at, ui::Button button = ui::Button::left, int clicks = 1) {
    view->input({.kind = what, .at = at, .button = button, .touch = touch, .clicks = clicks, .shift = shift});
    draw();
  }

  void click(Vec2 at, ui::Button button = ui::Button::left, int clicks = 1) {
    send(What::pointer_down, at, button, clicks);
    send(What::pointer_up, at, button, clicks);
  }

  void drag(Vec2 from, Vec2 to, ui::Button button = ui::Button::left) {
    send(What::pointer_down, from, button);
    send(What::pointer_move, to);
    send(What::pointer_up, to, button);
  }

  bool press(ui::Key key) {
    const bool used = view->input({.kind = What::key_down, .key = key});
    view->input({.kind = What::key_up, .key = key});
    draw();
    return used;
  }

  void press_button(std::string_view id) {
    const ui::Widget* button = view->panel().surface().find(id);
    ASSERT_NE(button, nullptr) << id;
    click(button->area.centre());
  }

  void select_units() { drag(point({34.5, 27}), point({37.5, 34})); }

  Vec2 point(Vec2 place) const { return view->camera().point_of(place); }
  Vec2 point_on(int id) const { return point(thing(id).position - Vec2{0, 0.3}); }
  const Thing& thing(int id) const { return *run->sim().find(id); }
  int minerals() const { return run->sim().player(0).minerals; }

  std::vector<int> selected() const {
    std::vector<int> ids;
    for (const Thing* one : view->selection().things()) ids.push_back(one->id);
    return ids;
  }

  host::Headless outside;
  ui::Texts texts;
  audio::Jukebox jukebox{outside};
  gfx::Canvas canvas{outside};
  std::unique_ptr<OutpostRun> run;
  std::optional<View> view;
  bool shift = false;
  bool touch = false;
};

}  // namespace quarters::outpost
