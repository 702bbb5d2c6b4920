#pragma once

#include <stdexcept>

#include "host/headless.hpp"
#include "shell/app.hpp"

namespace quarters::test {

// Someone at the whole program, with no window: 1280 x 720, so that a unit is a pixel.
class DeskUser {
 public:
  using Kind = ui::Input::Kind;

  DeskUser() { relaunch(); }

  // As after a crash: what a game stores on being closed is not stored.
  void kill(shell::Options options = {}) {
    const host::MemoryStorage left = outside.storage;
    app.reset();
    outside.storage = left;
    relaunch(std::move(options));
  }

  // As after a new start: only the storage is left.
  void relaunch(shell::Options options = {}) {
    options.patience = patience;
    app.emplace(outside.host(), std::move(options));
    app->resize(1280, 720, 1);
  }

  void open(std::string_view text) {
    app->open(text, "test.json");
    frame();
  }

  // Whether anything was drawn.
  bool frame(double seconds = 0) { return app->frame(now += seconds) != nullptr; }

  void wait(double seconds, int frames_a_second = 60) {
    for (int i = 0; i < round_to_int(seconds * frames_a_second); ++i) frame(1.0 / frames_a_second);
  }

  void send(ui::Input input) {
    input.shift = input.shift || shift;
    input.at = input.at * pixels_per_unit;
    app->input(input, now);
    frame();
  }

  void key_down(ui::Key key) { send({.kind = Kind::key_down, .key = key}); }
  void key_up(ui::Key key) { send({.kind = Kind::key_up, .key = key}); }
  void press(ui::Key key) {
    key_down(key);
    key_up(key);
  }
  void shortcut(ui::Key key) { send({.kind = Kind::key_down, .key = key, .control = true}); }

  void move(Vec2 to) { send({.kind = Kind::pointer_move, .at = to}); }
  void drag(Vec2 from, Vec2 to, int clicks = 1) {
    move(from);
    send({.kind = Kind::pointer_down, .at = from, .clicks = clicks});
    if (from != to) move(mix(from, to, 0.5));
    move(to);
    send({.kind = Kind::pointer_up, .at = to});
  }
  void click(Vec2 at) { drag(at, at); }
  void finger(Kind kind, int which, Vec2 at) { send({.kind = kind, .at = at, .finger = which}); }
  void tap(Vec2 at) {
    finger(Kind::finger_down, 0, at);
    finger(Kind::finger_up, 0, at);
  }
  void touch(Kind kind, Vec2 at) { send({.kind = kind, .at = at, .touch = true}); }

  const ui::Widget* widget(std::string_view id) const { return app->top().widgets()->find(id); }
  void click(const std::string& id) {
    if (!widget(id)) throw std::logic_error("there is no widget " + id);
    click(widget(id)->area.centre());
  }
  void type(const std::string& id, const std::string& text) {
    click(id);
    send({.kind = Kind::typed, .text = text});
    press(ui::Key::enter);
  }

  // What a screen reader would find, a line for each widget.
  std::string spoken() const {
    std::string lines;
    for (const host::Spoken& each : shell::spoken_on(app->top())) lines += each.text + "\n";
    return lines;
  }

  template <class GameRun>
  const GameRun& run() const {
    return dynamic_cast<const GameRun&>(*app->top().run());
  }

  host::Headless outside;
  std::optional<shell::App> app;
  // So much that no result depends on the speed of the machine.
  int patience = 10'000;
  double now = 0;
  bool shift = false;
  double pixels_per_unit = 1;
};

}  // namespace quarters::test
