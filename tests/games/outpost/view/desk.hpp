#pragma once

#include "games/outpost/view/view.hpp"
#include "host/headless.hpp"
#include "support/outpost_rules.hpp"
#include "support/runs.hpp"

namespace quarters::outpost {

using testing::ElementsAre;
using testing::IsEmpty;
using ui::Key;
inline constexpr ui::Button right_button = ui::Button::right;

// Someone at a view of a small map, with a mouse and keys, or a finger.
class OutpostDesk : public testing::Test {
 protected:
  using What = ui::Input::Kind;

  // Ids, in the order of the setup.
  static constexpr int base = 1, worker_a = 2, worker_b = 3, soldier = 4, patch = 5, enemy_depot = 6,
                       far_depot = 7;

  // The id of the first of `Yard::things`.
  static constexpr int extra = 8;

  // The texts are JSON, each item after a comma.
  struct Yard {
    std::string things;
    std::string player = R"("minerals": 300)";
    std::string keys = R"(, "fog": false)";
    quarters::Role role = quarters::Role::player;
    Vec2 screen{1280, 720};
    int delay = 0;
  };

  static std::string one(std::string_view kind, Vec2 at, int player = 0, std::string_view keys = "") {
    const std::string owner = player == nobody ? "" : format(R"(, "player": {})", player);
    return format(R"(, {{"kind": "{}", "x": {}, "y": {}{}{}}})", kind, at.x, at.y, owner, keys);
  }

  static std::string setup_of(const Yard& yard) {
    std::vector<std::string> rows(60, '"' + std::string(80, '.') + '"');
    rows[35].replace(31, 2, "WW");
    const std::string things = one("headquarters", {40, 30.5}) + one("worker", {36, 29}) +
                               one("worker", {36, 31}) + one("rifleman", {36, 33}) +
                               one("minerals", {32, 29.5}, nobody) + one("depot", {46.5, 37}, 1) +
                               one("depot", {5.5, 5}) + yard.things;
    return format(
        R"({{"game": "outpost", "terrain": [{}], "players": [{{{}}}, {{"control": "none"}}], "things": [{}]{}}})",
        joined(std::vector<std::string_view>(rows.begin(), rows.end())), yard.player, things.substr(1),
        yard.keys);
  }

  OutpostDesk() { open(Yard()); }

  void open(const Yard& yard) { open(setup_of(yard), yard, 0); }

  void open(const std::string& setup, const Yard& yard, int seat) {
    view.reset();
    run = test::open_as<OutpostRun>(setup);
    run->set_delay(yard.delay);
    view.emplace(*run, ViewContext{.role = yard.role,
                                   .texts = texts,
                                   .sounds = jukebox,
                                   .storage = outside.storage,
                                   .seats = {seat}});
    view->resize(Rect::between({}, yard.screen));
    draw();
  }

  // Baking the pictures once serves every test.
  static gfx::Canvas& shared_canvas() {
    static host::Headless glyphs;
    static gfx::Canvas shared{glyphs};
    return shared;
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

  bool press(ui::Key key, bool control = false) {
    const bool used = view->input({.kind = What::key_down, .key = key, .shift = shift, .control = control});
    view->input({.kind = What::key_up, .key = key});
    draw();
    return used;
  }

  void press_button(std::string_view id) {
    const ui::Widget* button = view->hud().find(id);
    ASSERT_NE(button, nullptr) << id;
    click(button->area.centre());
  }

  void hold(Vec2 at, Vec2 to) {
    send(What::pointer_down, at);
    view->animate(0.6);
    send(What::pointer_move, to);
    send(What::pointer_up, to);
  }

  void select_units() { drag(point({34.5, 27}), point({37.5, 34})); }

  Vec2 point(Vec2 place) const { return camera().point_of(place); }
  Vec2 point_on(int id) const { return point(thing(id).position - Vec2{0, 0.3}); }
  const Thing& thing(int id) const { return *run->sim().find(id); }
  const Camera& camera() const { return view->parts().camera; }
  const Minimap& minimap() const { return view->hud().panel().minimap(); }
  const Rect& panel() const { return view->hud().panel().area(); }
  bool is_told(std::string_view text) const { return view->parts().notices.shows(text); }
  bool sees(int id) const { return camera().sight().contains(thing(id).position); }
  std::string objection(std::string_view kind, Vec2 place) const {
    return placement_at(view->parts().viewpoint, texts, kind_named(kind).id, place).objection;
  }
  int minerals() const { return run->sim().player(0).minerals; }

  std::vector<int> selected() const {
    std::vector<int> ids;
    for (const Thing* each : view->parts().selection.things()) ids.push_back(each->id);
    return ids;
  }

  host::Headless outside;
  ui::Texts texts;
  audio::Jukebox jukebox{outside};
  gfx::Canvas& canvas = shared_canvas();
  std::unique_ptr<OutpostRun> run;
  std::optional<View> view;
  bool shift = false;
  bool touch = false;
};

}  // namespace quarters::outpost
