#include "games/outpost/view/desk.hpp"
#include "platform/desktop/files.hpp"

namespace quarters::outpost {
namespace {

class OutpostMemory : public OutpostDesk {};

TEST_F(OutpostMemory, GroupsMarksSelectionCameraAndSpeedComeBack) {
  select_units();
  press(Key::digit3, true);
  click(point_on(base));
  view->parts().camera.look_at({20, 20});
  press(Key::f4);
  press(Key::minus);
  view->parts().camera.look_at({55.25, 40.5});
  press(Key::right_bracket);
  const std::string memory = view->memory();

  open({});
  view->recall(memory);
  EXPECT_THAT(selected(), ElementsAre(base));
  EXPECT_EQ(camera().centre(), (Vec2{55.25, 40.5}));
  EXPECT_EQ(camera().units_a_tile(), 38);
  EXPECT_EQ(view->speed(), 1.5);
  EXPECT_EQ(view->memory(), memory);
  press(Key::digit3);
  press(Key::f4);
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b, soldier));
  EXPECT_EQ(camera().centre(), (Vec2{20, 20}));
}

TEST_F(OutpostMemory, AStrangersTextShowsNothingInTheFogAndStaysInBounds) {
  open({.things = one("tank", {75, 55}, 1), .keys = ""});
  view->recall(R"({"groups": [[8, 4, 999], [], [], [], [], [], [], [], [], []], "selection": [8, 999],
                   "camera": [-90000, 90000], "zoom": 999, "speed": 3})");
  EXPECT_THAT(selected(), IsEmpty());
  EXPECT_THAT(ids_of(view->parts().shortcuts.group(0)), ElementsAre(soldier));
  EXPECT_TRUE(camera().sight().contains({0, 60}));
  EXPECT_EQ(camera().units_a_tile(), 76);
  EXPECT_EQ(view->speed(), 4);
}

TEST_F(OutpostMemory, ABadTextChangesNothing) {
  select_units();
  const std::string before = view->memory();
  for (const char* text : {"", "[]", R"({"selection": [1], "camera": [9, 9], "zoom": 30, "speed": 0})",
                           R"({"selection": [-1], "camera": [9, 9], "zoom": 30})",
                           R"({"version": 2, "camera": [9, 9], "zoom": 30})"}) {
    EXPECT_THAT(test::error_of([&] { view->recall(text); }), testing::HasSubstr("view")) << text;
    EXPECT_EQ(view->memory(), before);
  }
}

TEST_F(OutpostMemory, WhatVersion2StoredIsRecalled) {
  view->recall(desktop::read_file(QUARTERS_SOURCE_DIR "/tests/formats/2/outpost-view.json"));
  EXPECT_THAT(selected(), ElementsAre(base));
  EXPECT_THAT(ids_of(view->parts().shortcuts.group(3)), ElementsAre(worker_a, worker_b, soldier));
  EXPECT_THAT(view->parts().shortcuts.marks(), ElementsAre(std::nullopt, Vec2{20, 20}));
  EXPECT_EQ(std::tuple(camera().centre().x, camera().units_a_tile(), view->speed()),
            std::tuple(55.25, 38.0, 1.5));
}

}  // namespace
}  // namespace quarters::outpost
