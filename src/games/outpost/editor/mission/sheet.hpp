#pragma once

#include "games/outpost/editor/mission/forms.hpp"
#include "games/outpost/editor/mission/rehearsal.hpp"

namespace quarters::outpost::editor {

// The pages on which a mission is made and tested.
class MissionSheet {
 public:
  // `show` opens or shuts the sheet.
  MissionSheet(AppServices& services, const Starter& game, Map& map, ui::Surface& surface,
               std::function<void(bool)> show);

  // Takes up what has changed in the map, and a test that has come back.
  void follow();
  void forget();
  ui::Widget body(double width);
  // Goes back a step. Returns false if there is none but to shut the sheet.
  bool back();

  // If the mission cannot be played, it shows the first fault instead.
  void test(int tick, Rehearsal::StandIn who, int fired = 0);
  void go_on() { test(rehearsal_.from, rehearsal_.stand_in); }
  std::string go_on_text() const;
  // It leads to the list of faults.
  ui::Widget verdict();
  bool has_faults() const { return !forms_.faults.empty(); }
  // Where all things stood when the last test ended, while the page for tests is open.
  void draw_last_test(gfx::Canvas& canvas, double unit) const;

  Markers& markers() { return markers_; }
  Rehearsal& rehearsal() { return rehearsal_; }
  bool is_dragging() const { return markers_.is_dragging(); }
  bool is_busy() const { return rehearsal_.is_preparing(); }
  bool is_moving() const { return is_busy() || forms_.is_scrolling(); }

 private:
  std::string text(std::string_view key, std::string_view inner = {}) const;
  std::string page() const;
  ui::Widget link(const std::string& id, const std::string& words, const std::string& path);
  void add_tabs(ui::Widget& column);
  void add_page(ui::Widget& column);
  void add_item(ui::Widget& column, const std::string& item);
  void add_checks(ui::Widget& column);
  void add_prompt(ui::Widget& column);

  // These are defined in test_page.cpp.
  void add_test_page(ui::Widget& column);
  void add_last_test(ui::Widget& column, const Sim& last);
  void add_trigger_tests(ui::Widget& column, const Node& trigger);
  std::string firings_text(const Node& trigger) const;

  AppServices& services_;
  ui::Surface& surface_;
  std::function<void(bool)> show_;
  Script script_;
  // A page, or a path in the mission: all that leads to it is open.
  std::string open_ = "story";
  Markers markers_{script_, open_};
  Forms forms_{script_, markers_, surface_, open_};
  Rehearsal rehearsal_;
  int revision_ = -1;
  // The widget that had the focus when a pick began.
  std::optional<std::string> picked_from_;
};

}  // namespace quarters::outpost::editor
