#include <gmock/gmock.h>

#include <set>

#include "games/outpost/lab/lab_screen.hpp"
#include "host/headless.hpp"
#include "shell/app.hpp"

namespace quarters::outpost::lab {
namespace {

class PathLab : public testing::Test {
 protected:
  using What = ui::Input::Kind;

  PathLab() {
    auto screen = std::make_unique<LabScreen>(app);
    lab = screen.get();
    app.push(std::move(screen));
    app.frame(now);
  }

  void send(const ui::Input& input) {
    app.input(input, now);
    app.frame(now);
  }

  void press(ui::Key key) { send({.key = key}); }

  void drag(Vec2 from, Vec2 to, ui::Button button = ui::Button::left) {
    send({.kind = What::pointer_down, .at = from, .button = button});
    send({.kind = What::pointer_move, .at = to});
    send({.kind = What::pointer_up, .at = to, .button = button});
  }

  void drag_tiles(Cell from, Cell to, ui::Button button = ui::Button::left) {
    drag(lab->board().point_of(centre_of(from)), lab->board().point_of(centre_of(to)), button);
  }

  void click(std::string_view id) {
    const ui::Widget* widget = lab->widgets()->find(id);
    ASSERT_NE(widget, nullptr) << id;
    const Vec2 middle = widget->area.centre();
    drag(middle, middle);
  }

  double length(nav::Method method) const { return nav::length_of(lab->comparison().of(method).path); }

  host::Headless outside;
  shell::App app{outside.host(), {}};
  LabScreen* lab = nullptr;
  double now = 0;
};

TEST_F(PathLab, EveryReadySceneHasAWayByEveryMethod) {
  for (const ReadyScene& scene : ready_scenes()) {
    click(scene.name);
    EXPECT_EQ(lab->layout().goal, scene.make().goal);
    EXPECT_LT(length(nav::Method::any_angle), length(nav::Method::grid)) << scene.name;
    EXPECT_GT(length(nav::Method::crossing), 0) << scene.name;
  }
}

TEST_F(PathLab, APaintedWallCutsTheGoalOffUntilAGapIsErased) {
  click("outpost.lab.empty");
  drag_tiles({20, 0}, {20, 50});
  EXPECT_FALSE(lab->comparison().found_a_way());
  press(ui::Key::space);
  EXPECT_FALSE(lab->moving());
  EXPECT_THAT(lab->caption(), testing::HasSubstr("cut off"));

  drag_tiles({20, 2}, {20, 2});
  EXPECT_EQ(lab->comparison().steps().detours.size(), 1U);
  drag_tiles({19, 10}, {21, 10}, ui::Button::right);
  EXPECT_TRUE(lab->layout().grid.all_open({19, 10, 3, 1}));
}

TEST_F(PathLab, TheEndsAreDraggedButNeverIntoAWall) {
  click("outpost.lab.trap");
  drag_tiles(lab->layout().start, {28, 14});
  EXPECT_EQ(lab->layout().start, (Cell{27, 14}));
  drag_tiles(lab->layout().goal, {24, 10});
  EXPECT_EQ(lab->layout().goal, (Cell{24, 10}));
  EXPECT_EQ(length(nav::Method::any_angle), 5);
}

TEST_F(PathLab, StepsThroughEveryStageOfCrossing) {
  std::set<Story::Step> seen;
  for (int step = 0; step < lab->story().size(); ++step) {
    step % 2 == 0 ? press(ui::Key::right) : click("step_on");
    EXPECT_EQ(lab->story().index(), step);
    seen.insert(lab->story().beat().step);
  }
  EXPECT_EQ(seen.size(), 7U);
  press(ui::Key::left);
  EXPECT_EQ(lab->story().beat().step, Story::Step::drop);
  press(ui::Key::digit1);
  EXPECT_THAT(lab->caption(), testing::HasSubstr("eight directions"));
}

TEST_F(PathLab, PlaysToTheEndAndThenDrawsNothingNew) {
  EXPECT_EQ(app.frame(now += 1), nullptr);
  click("outpost.lab.empty");
  click("play");
  EXPECT_EQ(lab->story().index(), 0);
  for (int frame = 0; frame < 200 && lab->moving(); ++frame) EXPECT_NE(app.frame(now += 0.1), nullptr);
  EXPECT_EQ(lab->story().beat().step, Story::Step::taut);
  EXPECT_EQ(app.frame(now += 1), nullptr);
}

TEST_F(PathLab, FitsAnUprightPhone) {
  app.resize(390, 780, 1);
  app.frame(now);
  const Rect screen{0, 0, 390, 780};
  EXPECT_GT(lab->board().area().width, 340);
  for (const char* id : {"back", "outpost.lab.empty", "outpost.method.crossing", "step_on"}) {
    EXPECT_TRUE(screen.contains(lab->widgets()->find(id)->area.bottom_right())) << id;
  }
}

}  // namespace
}  // namespace quarters::outpost::lab
