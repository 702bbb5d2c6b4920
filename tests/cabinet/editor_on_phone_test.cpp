#include <gmock/gmock.h>

#include <set>

#include "cabinet/editor_screen.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"

namespace quarters {
namespace {

struct PhoneCase {
  std::string game;
  Cell size;
  // A tool that leaves a mark wherever it is dragged.
  std::string tool;
};

std::vector<const ui::Widget*> targets_under(const ui::Widget& widget) {
  std::vector<const ui::Widget*> targets;
  if (widget.action) targets.push_back(&widget);
  for (const ui::Widget& child : widget.children) {
    for (const ui::Widget* target : targets_under(child)) targets.push_back(target);
  }
  return targets;
}

class EditorOnPhone : public testing::TestWithParam<PhoneCase>, public test::DeskUser {
 public:
  EditorOnPhone() { enter(); }

  void enter(Cell size = GetParam().size) {
    app->resize(size.x, size.y, 1);
    for (const Cabinet& game : shell::cabinets()) {
      if (game.name() == GetParam().game) app->push(game.edit(*app, nullptr));
    }
    frame();
  }

  const ui::Camera& camera() const { return dynamic_cast<const EditorScreen&>(app->top()).camera(); }
  std::vector<const ui::Widget*> targets() const { return targets_under(app->top().widgets()->root()); }
  std::string draft() { return outside.storage.read("drafts/" + GetParam().game + ".json").value_or(""); }
  static Rect screen() { return Rect::between({}, corner_of(GetParam().size)); }

  void swipe(Vec2 from, Vec2 to) {
    touch(Kind::pointer_down, from);
    if (from != to) touch(Kind::pointer_move, to);
    touch(Kind::pointer_up, to);
    frame(0.1);
  }
  // In an open sheet it scrolls there first.
  void tap(const std::string& id) {
    if (!widget(id)) throw std::logic_error("there is no widget " + id);
    for (int turn = 0; turn < 30 && is_scrolled_away(*widget(id)); ++turn) {
      const Vec2 grip{app->top().widgets()->root().area.x + 5, 200};
      swipe(grip, grip + Vec2{0, widget(id)->area.y > 200 ? -60.0 : 60.0});
    }
    swipe(widget(id)->area.centre(), widget(id)->area.centre());
  }
  bool is_scrolled_away(const ui::Widget& target) const {
    return widget("editor.done") && (target.area.y < 60 * (screen().width < screen().height) ||
                                     target.area.bottom() > std::min(screen().height, 480.0));
  }
  void make_a_mark() {
    tap(GetParam().tool);
    const Vec2 middle = camera().viewport().centre();
    swipe(middle - Vec2{30, 20}, middle + Vec2{10, 20});
  }

  void expect_fit_for_fingers(bool scrolls) const {
    const std::vector<const ui::Widget*> all = targets();
    ASSERT_FALSE(all.empty());
    for (const ui::Widget* target : all) {
      const Rect area = target->area.grown(-0.01);
      EXPECT_GT(std::min(area.width, area.height), 43.9) << target->id;
      EXPECT_TRUE(area.x >= 0 && area.right() <= screen().width) << target->id;
      EXPECT_TRUE(scrolls || (area.y >= 0 && area.bottom() <= screen().height)) << target->id;
      EXPECT_TRUE(scrolls || !area.overlaps(camera().viewport())) << target->id;
    }
  }
};

TEST_P(EditorOnPhone, EveryTargetOfTheDeskIsThereAndFitsAFinger) {
  std::set<std::string> ids;
  const auto look = [&](bool scrolls) {
    expect_fit_for_fingers(scrolls);
    for (const ui::Widget* target : targets()) ids.insert(target->id);
    EXPECT_GT(std::min(camera().viewport().width, camera().viewport().height), 280);
  };
  look(false);
  for (const char* sheet : {"editor.more", "editor.details"}) {
    tap(sheet);
    look(true);
    EXPECT_THAT(shell::spoken_on(app->top()), testing::Contains(testing::Field(&host::Spoken::text, "Undo")));
    tap("editor.done");
  }

  relaunch();
  enter({1280, 720});
  for (const ui::Widget* target : targets()) EXPECT_THAT(ids, testing::Contains(target->id));
}

TEST_P(EditorOnPhone, AFingerNamesDrawsUndoesSavesAndReopens) {
  tap("editor.details");
  tap("editor.name");
  EXPECT_TRUE(outside.typing);
  send({.kind = Kind::retyped, .text = "Pocket work"});
  tap("editor.done");
  EXPECT_FALSE(outside.typing);

  const std::string named = draft();
  make_a_mark();
  ASSERT_NE(draft(), named);
  tap("editor.undo");
  EXPECT_EQ(draft(), named);
  tap("editor.redo");
  tap("editor.more");
  tap("editor.save");
  const std::string file = "levels/" + GetParam().game + "/pocket-work.json";
  EXPECT_THAT(outside.storage.read(file).value_or(""), testing::HasSubstr("Pocket work"));

  tap("editor.more");
  tap(GetParam().game + ".editor.shelf");
  expect_fit_for_fingers(true);
  tap(file);
  EXPECT_NE(widget("editor.details"), nullptr);
}

TEST_P(EditorOnPhone, TwoFingersMoveTheViewAndLeaveNoMark) {
  tap(GetParam().tool);
  const Vec2 middle = camera().viewport().centre();
  for (const double slip : {0.0, 25.0}) {
    const double zoom = camera().zoom();
    const Vec2 held = camera().to_world(middle);
    touch(Kind::pointer_down, middle);
    touch(Kind::pointer_move, middle + Vec2{slip, slip});
    send({.kind = Kind::pointer_leave});
    send({.kind = Kind::pointer_down, .at = middle, .button = ui::Button::middle, .touch = true});
    send({.kind = Kind::wheel, .at = middle, .wheel = -1});
    touch(Kind::pointer_move, middle + Vec2{20, 10});
    send(
        {.kind = Kind::pointer_up, .at = middle + Vec2{20, 10}, .button = ui::Button::middle, .touch = true});
    EXPECT_GT(camera().zoom(), zoom);
    EXPECT_LT(distance(camera().to_screen(held), middle + Vec2{20, 10}), 0.01);
    frame(0.1);
    EXPECT_EQ(draft(), "");
  }
}

std::vector<PhoneCase> phone_cases() {
  std::vector<PhoneCase> cases;
  for (const Cell size : {Cell{390, 844}, Cell{844, 390}}) {
    cases.push_back({"outpost", size, "outpost.editor.tip.rock"});
    cases.push_back({"tether", size, "tether.tool.rect"});
    cases.push_back({"blocks", size, "paint T"});
  }
  return cases;
}

INSTANTIATE_TEST_SUITE_P(Each, EditorOnPhone, testing::ValuesIn(phone_cases()), [](const auto& test) {
  return format("{}_{}x{}", test.param.game, test.param.size.x, test.param.size.y);
});

}  // namespace
}  // namespace quarters
