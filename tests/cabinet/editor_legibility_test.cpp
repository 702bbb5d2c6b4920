// The editors in the states that take some work to reach. tests/shell/screens*_test.cpp have the rest.

#include <gmock/gmock.h>

#include <fstream>

#include "cabinet/editor_screen.hpp"
#include "gfx/rasterise.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/legibility.hpp"
#include "support/slow_build.hpp"

namespace quarters {
namespace {

using ui::Key;

class EditorLegibility : public testing::Test, public test::DeskUser {
 public:
  ~EditorLegibility() override { app.reset(); }

  void enter(const std::string& name, const host::File& file) {
    relaunch({.text_log = &texts_});
    for (const Cabinet& game : shell::cabinets()) {
      if (game.name() == name) app->push(game.edit(*app, &file));
    }
    use_size({1280, 720});
  }
  void click_world(Vec2 place) {
    click(dynamic_cast<const EditorScreen&>(app->top()).camera().to_screen(place));
  }

  // With SCREENS_FOLDER set it does every size even in a slow build, and leaves its pictures there.
  void inspect(const std::string& state) {
    const char* folder = std::getenv("SCREENS_FOLDER");
    for (int language = 0; language < 2; ++language, app->toggle_language()) {
      // 1100 x 640 is the least room that has the layout for a mouse.
      for (const Cell size :
           {Cell{390, 844}, {844, 390}, {1000, 640}, {1100, 640}, {1280, 720}, {1920, 1080}}) {
        if (test::is_slow_build && !folder && size.x != (language == 0 ? 1100 : 390)) continue;
        use_size(size);
        if (widget("editor.details")) click("editor.details");
        use_size(size);
        app->redraw();
        const gfx::DrawList& drawing = *app->frame(now);
        const std::string name =
            format("{}-{}x{}-{}", state, size.x, size.y, name_of(app->texts().language()));
        EXPECT_THAT(test::Legibility(*app, drawing, texts_).faults, testing::IsEmpty()) << name;
        if (folder)
          std::ofstream(format("{}/{}.png", folder, name)) << gfx::encode_png(gfx::rasterise(drawing));
        if (size.x < 1000) {
          EXPECT_THAT(spoken(),
                      testing::Not(testing::ContainsRegex("[Cc]lick|[Ww]heel|Ctrl|Esc|Tab|Enter|右键|滚轮")))
              << name;
        }
        if (widget("editor.done")) app->top().close_dialog();
      }
    }
    use_size({1280, 720});
  }

 private:
  void use_size(Cell size) {
    app->resize(size.x, size.y, 1);
    app->input(
        {.kind = Kind::pointer_up, .at = {-1, -1}, .button = ui::Button::middle, .touch = size.x < 1000},
        now);
    app->notify("");
    frame(0.001);
    pixels_per_unit = app->pixels_per_unit();
  }

  std::vector<gfx::DrawnText> texts_;
};

TEST_F(EditorLegibility, OfTethersInspector) {
  enter("tether", {"a.json", R"({"game": "tether", "keys": [{"x": 100, "y": 50, "door": 1}], "shapes": [
      {"kind": "rect", "x": 300, "y": 300, "width": 80, "height": 40, "door": 1,
       "slide": {"path": [[10, 0]]}, "pulse": {"scale": 1.2}}]})"});
  click_world({300, 300});
  ASSERT_NE(widget("tether.editor.pulse_phase"), nullptr);
  inspect("tether-shape");
  click_world({100, 50});
  ASSERT_NE(widget("tether.editor.door"), nullptr);
  inspect("tether-key");
}

TEST_F(EditorLegibility, OfAPuzzleOfSeveralPagesAndOfVersus) {
  enter("blocks", {"a.txt", "v115@9gF8DeF8DeF8DeF8NexRJvhAAAA"});
  click("mode puzzle");
  for (const char* kind : {"blocks.editor.any_spin", "blocks.mini_0", "blocks.spin_1"}) click(kind);
  type("blocks.lines", "10000");
  inspect("blocks-puzzle");
  click("mode versus");
  inspect("blocks-versus");
}

TEST_F(EditorLegibility, OfAMapWithWarningsAndASelection) {
  enter("outpost", {"a.json", R"({"game": "outpost", "terrain": ["......", "......", "......"],
      "things": [{"kind": "minerals", "x": 2, "y": 1.5}]})"});
  type("outpost.editor.players", "8");
  click("player1");
  ASSERT_NE(widget("more_warnings"), nullptr);
  click("outpost.editor.tip.start");
  click("player1");
  inspect("outpost-warnings");
  click("outpost.editor.tip.select");
  shortcut(Key::a);
  ASSERT_NE(widget("outpost.editor.cut"), nullptr);
  inspect("outpost-selection");
}

TEST_F(EditorLegibility, OfTheDialogs) {
  const std::string text =
      R"({"game": "blocks", "name": "An opener with a long name, 以及很长很长的中文名称"})";
  for (int copy = 1; copy <= 8; ++copy)
    outside.storage.write(format("levels/blocks/opener-{}.json", copy), text);
  enter("blocks", {"a.json", text, "/home/someone/positions/a.json"});
  outside.files["/home/someone/positions/a.json"] = "changed";
  click("editor.save");
  inspect("changed-file");
  click("close");
  click("editor.save_as");
  press(Key::escape);
  inspect("save-as");
  click("close");
  click("blocks.editor.shelf");
  click("delete levels/blocks/opener-2.json");
  inspect("shelf");
}

}  // namespace
}  // namespace quarters
