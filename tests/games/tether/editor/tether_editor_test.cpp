#include <gmock/gmock.h>

#include "games/tether/editor/editor.hpp"
#include "gfx/rasterise.hpp"
#include "runner/link.hpp"
#include "support/desk_user.hpp"
#include "support/pictures.hpp"
#include "support/slow_build.hpp"

namespace quarters::tether {
namespace {

using testing::HasSubstr;
using ui::Key;

class LevelMaker : public test::DeskUser {
 public:
  LevelMaker() { enter(); }

  void enter(const host::File* file = nullptr) {
    // Few pixels keep the drawing cheap.
    pixels_per_unit = 0.25;
    app->resize(320, 180, pixels_per_unit);
    app->push(open_editor(*app, file));
    frame();
  }
  void drop(const host::File& file) {
    app->receive(file);
    frame();
  }

  const Editor& editor() const { return dynamic_cast<const Editor&>(app->top()); }
  const tether::Setup& level() const { return editor().draft().level(); }
  std::string text() const { return editor().draft().text(); }
  Vec2 at(Vec2 place) const { return editor().camera().to_screen(place); }

  void make(Key tool, Vec2 from, Vec2 to) {
    press(tool);
    drag(at(from), at(to));
  }
  void make_box(Vec2 from = {200, 100}, Vec2 to = {300, 160}) { make(Key::digit2, from, to); }

  void pull(Handle::Use use, Vec2 by, Cell side = {}, int clicks = 1) {
    for (const Handle& handle :
         handles_of(level(), editor().draft().selection(), 1 / editor().camera().zoom())) {
      if (handle.use == use && handle.side == side) return drag(at(handle.at), at(handle.at + by), clicks);
    }
    FAIL() << "there is no such handle";
  }

  void check() {
    click("tether.editor.check");
    while (editor().moving()) frame(0.02);
  }
};

class TetherEditor : public testing::Test, public LevelMaker {};

TEST_F(TetherEditor, PlacesMovesResizesAndTurnsAShape) {
  make_box();
  drag(at({250, 130}), at({271, 130}));
  pull(Handle::Use::resize, {20, 40}, {1, 1});
  ASSERT_EQ(level().shapes.size(), 1U);
  EXPECT_EQ(own_bounds(level().shapes[0]).moved(level().shapes[0].centre), (Rect{220, 100, 120, 100}));
  pull(Handle::Use::turn, {100, 70});
  EXPECT_EQ(level().shapes[0].angle, 90);
  pull(Handle::Use::resize, {0, 30}, {1, 0});
  EXPECT_EQ(level().shapes[0].size, (Vec2{150, 100}));
  EXPECT_EQ(level().shapes[0].centre, (Vec2{280, 165}));
}

TEST_F(TetherEditor, APolygonsPointsCanBeDraggedAddedAndRemoved) {
  press(Key::digit5);
  for (const Vec2 corner : {Vec2{100, 100}, {200, 100}, {200, 200}, {100, 100}}) click(at(corner));
  pull(Handle::Use::point, {-20, 0});
  EXPECT_EQ(level().shapes[0].points, (Contour{{-70, -50}, {50, -50}, {50, 50}}));
  pull(Handle::Use::new_point, {0, -30});
  EXPECT_EQ(level().shapes[0].points[1], (Vec2{-10, -80}));
  pull(Handle::Use::point, {}, {}, 2);
  EXPECT_EQ(level().shapes[0].points.size(), 3U);
}

TEST_F(TetherEditor, APolygonKeepsItsCornersThroughUndoSaveAndPlay) {
  make_box({400, 20}, {450, 60});
  press(Key::digit5);
  const Contour corners{{100, 50}, {200, 50}, {200, 150}, {150, 170}};
  for (const Vec2 corner : corners) click(at(corner));
  shortcut(Key::z);
  EXPECT_EQ(editor().draft().corners(), Contour(corners.begin(), corners.end() - 1));
  EXPECT_EQ(level().shapes.size(), 1U);
  shortcut(Key::y);
  shortcut(Key::s);
  for (int trip = 0; trip < 2; ++trip) press(Key::tab);
  press(Key::escape);
  for (int corner = 0; corner < 4; ++corner) shortcut(Key::y);
  EXPECT_EQ(editor().draft().corners(), corners);

  press(Key::enter);
  EXPECT_EQ(level().shapes.size(), 2U);
  EXPECT_EQ(outside.storage.read("levels/tether/untitled.json"), text());
}

TEST_F(TetherEditor, APolygonThatIsStillOpenSurvivesACrash) {
  press(Key::digit5);
  for (const Vec2 corner : {Vec2{100, 50}, {200, 50}, {200, 150}}) click(at(corner));
  relaunch();
  enter();
  ASSERT_EQ(level().shapes.size(), 1U);
  EXPECT_EQ(level().shapes[0].points.size(), 3U);
}

TEST_F(TetherEditor, SelectsByClickShiftAndBoxAndArrangesWhatIsSelected) {
  make_box({100, 50}, {140, 90});
  make(Key::digit3, {200, 50}, {240, 90});
  make(Key::digit4, {300, 50}, {340, 90});
  drag(at({90, 30}), at({260, 110}));
  EXPECT_EQ(editor().draft().selection().size(), 2U);
  shift = true;
  click(at({120, 70}));
  shift = false;
  click("tether.editor.top");
  EXPECT_EQ(level().shapes[2].kind, ShapeKind::oval);

  shortcut(Key::c);
  move(at({400, 300}));
  shortcut(Key::v);
  EXPECT_EQ(level().shapes[3].centre, (Vec2{400, 300}));
  shortcut(Key::d);
  EXPECT_EQ(level().shapes.size(), 5U);
  shortcut(Key::a);
  press(Key::del);
  EXPECT_TRUE(level().shapes.empty());
}

TEST_F(TetherEditor, TypedValuesAreExactAndBadOnesChangeNothing) {
  make_box();
  type("tether.editor.width", " 33,5");
  type("tether.editor.x", "１２５");
  type("tether.editor.height", "tall");
  EXPECT_EQ(level().shapes[0].size, (Vec2{33.5, 60}));
  EXPECT_EQ(level().shapes[0].centre.x, 125);
  EXPECT_THAT(app->notice(), HasSubstr("Height must be a number from 0.1"));
  EXPECT_FALSE(outside.typing);
}

TEST_F(TetherEditor, CheckProvesARunOrThatThereIsNone) {
  click("tether.editor.fill");
  check();
  EXPECT_EQ(editor().attempt()->verdict, Attempt::Verdict::sealed_off);
  make(Key::digit7, {30, 200}, {570, 200});
  EXPECT_EQ(editor().attempt(), nullptr);
  check();
  EXPECT_EQ(editor().attempt()->verdict, Attempt::Verdict::solved);
  EXPECT_TRUE(level().medals);
  make_box();
  EXPECT_FALSE(level().medals);
}

TEST_F(TetherEditor, TheLiveStringTurnsRedWhenAShapeMovesOntoIt) {
  make_box({200, 100}, {240, 140});
  click("tether.editor.slide");
  click("tether.editor.string");
  move(at({320, 20}));
  move(at({320, 200}));
  EXPECT_FALSE(editor().live_string_touches());
  wait(2, 20);
  EXPECT_TRUE(editor().live_string_touches());
}

TEST_F(TetherEditor, AMovingShapeIsPickedWhereItIsSeen) {
  make_box({200, 100}, {240, 140});
  click("tether.editor.slide");
  press(Key::escape);
  wait(2, 20);
  click(at({320, 120}));
  EXPECT_EQ(editor().draft().selection().size(), 1U);
}

TEST_F(TetherEditor, AFieldOfAShapeThatHasGoneTakesNoText) {
  make_box();
  const Vec2 field = widget("tether.editor.x")->area.centre() * pixels_per_unit;
  // All before the next frame.
  app->input({.kind = Kind::key_down, .key = Key::del}, now);
  for (const Kind kind : {Kind::pointer_down, Kind::pointer_up}) app->input({.kind = kind, .at = field}, now);
  send({.kind = Kind::typed, .text = "77"});
  press(Key::enter);
  EXPECT_EQ(level().name, "77");

  make_box();
  click("tether.editor.slide");
  click("tether.editor.slide_seconds");
  drop({"half.png", test::half_opaque_png()});
  EXPECT_FALSE(outside.typing);
}

TEST_F(TetherEditor, TipsFitTheLastPointer) {
  EXPECT_THAT(spoken(), testing::AllOf(HasSubstr("Shift"), HasSubstr("Wheel")));
  for (std::string_view tool : names_of(Tool{})) {
    tap(widget(format("tether.tool.{}", tool))->area.centre());
    EXPECT_THAT(spoken(), testing::Not(testing::ContainsRegex("Shift|Wheel|Click|Enter|Tab")));
  }
  click("tether.tool.key");
  EXPECT_THAT(spoken(), HasSubstr("Click to place"));
}

TEST_F(TetherEditor, AnEditedCourseIsNoLongerTheDaysChallenge) {
  drop({"day.json", R"({"game": "tether", "daily": "2027-01-31", "shapes": []})"});
  make_box();
  EXPECT_EQ(level().daily, "");
  shortcut(Key::z);
  EXPECT_EQ(level().daily, "2027-01-31");
}

TEST_F(TetherEditor, FillingAHoleLeavesTheMotionOfWhatIsSelectedWithIt) {
  make_box();
  click("tether.editor.hole");
  make_box({400, 20}, {450, 60});
  click("tether.editor.slide");
  shortcut(Key::a);
  click("tether.editor.hole");
  EXPECT_FALSE(level().shapes[0].hole);
  EXPECT_TRUE(level().shapes[1].slide);
}

TEST_F(TetherEditor, DrawsNothingWhileIdle) {
  make_box();
  EXPECT_FALSE(frame(0.1));
  EXPECT_TRUE(app->idle());
}

TEST_F(TetherEditor, TheWheelZoomsAtThePointerAndTheRightButtonPans) {
  const Vec2 spot = at({100, 100});
  const double zoom = editor().camera().zoom();
  send({.kind = Kind::wheel, .at = spot, .wheel = -2});
  EXPECT_GT(editor().camera().zoom(), 1.5 * zoom);
  EXPECT_LT(distance(at({100, 100}), spot), 0.01);
  send({.kind = Kind::pointer_down, .at = spot, .button = ui::Button::right});
  move(spot + Vec2{30, 0});
  EXPECT_LT(distance(at({100, 100}), spot + Vec2{30, 0}), 0.01);
}

TEST_F(TetherEditor, TabPlaysAndComesBackWithoutKeepingAScore) {
  press(Key::tab);
  ASSERT_TRUE(app->top().run());
  drag({230, 368}, {1100, 368});
  EXPECT_EQ(app->top().run()->result().status, Status::won);
  press(Key::tab);
  EXPECT_FALSE(app->top().run());
  EXPECT_THAT(outside.storage.list("scores/"), testing::IsEmpty());
}

TEST_F(TetherEditor, ADroppedPngBecomesAShapeThatIsSolidWhereItIsOpaque) {
  drop({"half.png", test::half_opaque_png()});
  const Course course(read_setup<Sim>(text(), "level"));
  EXPECT_TRUE(course.fixed().solid({281, 200}));
  EXPECT_FALSE(course.fixed().solid({301, 200}));
}

TEST_F(TetherEditor, BlackOnWhiteBecomesTheDrawingAndNotABox) {
  gfx::Image image(40, 20, gfx::white);
  for (int index = 0; index < 100; ++index) image.at(5 + index % 10, 5 + index / 10) = gfx::black;
  drop({"scan", gfx::encode_png(image)});
  const Course course(read_setup<Sim>(text(), "level"));
  EXPECT_TRUE(course.fixed().solid({290, 200}));
  EXPECT_FALSE(course.fixed().solid({310, 200}));
}

TEST_F(TetherEditor, BadInputSaysWhatIsWrongAndLeavesTheLevelOpen) {
  make_box();
  click("editor.share");
  click("share.link");
  press(ui::Key::escape);
  const std::string before = text();
  const std::vector<std::pair<host::File, std::string>> cases{
      {{"cut.png", test::half_opaque_png().substr(0, 50)}, "cut.png: the PNG image is damaged or cut off"},
      {{"a.HEIC", "....ftypheic"}, "a.HEIC: it is not a PNG, a JPEG or a GIF"},
      {{"link", outside.clipboard.substr(0, 60)}, "link: the link is cut off"},
      {{"in.json",
        R"({"game": "tether", "shapes": [{"kind": "oval", "x": 30, "y": 200, "width": 9, "height": 9}]})"},
       "in.json: start: the start (30, 200) is inside a shape"}};
  for (const auto& [file, message] : cases) {
    drop(file);
    EXPECT_THAT(app->notice(), HasSubstr(message));
    EXPECT_EQ(text(), before);
  }
  EXPECT_EQ(write_setup<Sim>(read_setup<Sim>(unpack_link(outside.clipboard), "link")), before);
}

TEST_F(TetherEditor, AnotherCopysDraftAndSaveAreNeverOverwritten) {
  const auto stored = [&] {
    std::vector<std::string> texts;
    for (const std::string& name : outside.storage.list("levels/"))
      texts.push_back(outside.storage.read(name).value_or(""));
    return texts;
  };
  make_box();
  const std::string their_draft = outside.storage.read("drafts/tether.json").value_or("");
  const std::string theirs = text();
  make_box({400, 20}, {450, 60});
  outside.storage.write("drafts/tether.json", their_draft);
  make_box({400, 300}, {450, 360});
  EXPECT_THAT(stored(), testing::ElementsAre(theirs));

  shortcut(Key::s);
  outside.storage.write("levels/tether/untitled.json", theirs);
  make_box({100, 300}, {150, 360});
  shortcut(Key::s);
  shortcut(Key::s);
  EXPECT_THAT(stored(), testing::UnorderedElementsAre(theirs, theirs, text()));
}

TEST_F(TetherEditor, UnsavedWorkSurvivesACrashAndOpeningSomethingElse) {
  type("editor.name", "我的 </b> level");
  make_box({10, 150}, {90, 250});
  const std::string unplayable = text();
  relaunch();
  enter();
  EXPECT_EQ(text(), unplayable);

  click("editor.new");
  EXPECT_TRUE(level().shapes.empty());
  click("tether.editor.shelf");
  click("levels/tether/我的-b-level.json");
  EXPECT_EQ(text(), unplayable);
}

TEST_F(TetherEditor, SaveWritesBackToASetupFileButNeverOverAReplay) {
  drop({"a.json", R"({"game": "tether", "shapes": []})", "/levels/a.json"});
  make_box();
  shortcut(Key::s);
  EXPECT_EQ(outside.files["/levels/a.json"], text());
  EXPECT_THAT(outside.storage.list("drafts/"), testing::IsEmpty());

  drop({"b.json", R"({"replay": 1, "setup": {"game": "tether"}})", "/levels/b.json"});
  shortcut(Key::s);
  EXPECT_FALSE(outside.files.contains("/levels/b.json"));
  EXPECT_THAT(outside.storage.list("levels/"), testing::ElementsAre("levels/tether/first-bend.json"));
}

TEST(TetherScenery, AnEditedPictureIsTheSameAsAFreshOne) {
  host::Headless outside;
  gfx::Canvas canvas(outside);
  const auto picture = [&](Scenery& scenery, const tether::Setup& level) {
    canvas.begin(400, 300, 1.3);
    scenery.draw(canvas, level, {});
    return gfx::rasterise(canvas.list()).pixels;
  };
  tether::Setup level{.shapes = {{.centre = {150, 150}}, {.kind = ShapeKind::star, .centre = {190, 180}}}};
  Scenery edited(gfx::white);
  const auto before = picture(edited, level);
  level.shapes[0].centre = {185.5, 200};
  Scenery fresh(gfx::white);
  EXPECT_TRUE(picture(edited, level) == picture(fresh, level));
  EXPECT_FALSE(picture(edited, level) == before);
}

void edit_at_random(LevelMaker& maker, Random& random) {
  const auto place = [&] { return Vec2{random.real(-10, 610), random.real(-10, 410)}; };
  const auto one_of = [&](const auto& items) {
    return items[static_cast<std::size_t>(random.below(static_cast<int>(items.size())))];
  };
  const std::vector<Handle> handles =
      handles_of(maker.level(), maker.editor().draft().selection(), 1 / maker.editor().camera().zoom());
  const std::string toggle = one_of(
      std::array{"tether.editor.hole", "tether.editor.slide", "tether.editor.pulse", "tether.editor.fill"});
  const std::string field = one_of(
      std::array{"tether.editor.spin", "tether.editor.door", "tether.editor.angle", "tether.editor.length"});
  switch (random.below(8)) {
    case 0:
      return maker.press(
          one_of(std::array{Key::del, Key::left, Key::left_bracket, Key::right_bracket, Key::enter}));
    case 1: return maker.shortcut(one_of(std::array{Key::a, Key::c, Key::x, Key::v, Key::d, Key::z, Key::y}));
    case 2: return maker.widget(toggle) ? maker.click(toggle) : maker.click(maker.at(place()));
    case 3:
      return maker.widget(field) ? maker.type(field, std::to_string(random.between(1, 4)))
                                 : maker.click(maker.at(place()));
    case 4:
    case 5:
      return maker.drag(maker.at(handles.empty() ? place() : one_of(handles).at), maker.at(place()),
                        random.between(1, 2));
    default:
      return maker.make(static_cast<Key>(static_cast<int>(Key::digit1) + random.below(9)), place(), place());
  }
}

TEST(TetherEdits, AllUndoneGiveBackTheSameFileAndEachCanBeSavedAndOpened) {
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 12); ++seed) {
    LevelMaker maker;
    maker.drop({"tether", "tether"});
    const std::string original = maker.text();
    Random random(seed);
    for (int step = 0; step < 40; ++step) {
      edit_at_random(maker, random);
      ASSERT_EQ(write_setup<Sim>(read_setup<Sim>(maker.text(), "level")), maker.text()) << "seed " << seed;
    }
    const Draft& draft = maker.editor().draft();
    while (draft.can_redo()) maker.shortcut(Key::y);
    const std::string edited = maker.text();
    ASSERT_NE(edited, original);
    while (draft.can_undo()) maker.shortcut(Key::z);
    ASSERT_EQ(maker.text(), original) << "seed " << seed;
    while (draft.can_redo()) maker.shortcut(Key::y);
    ASSERT_EQ(maker.text(), edited) << "seed " << seed;
  }
}

}  // namespace
}  // namespace quarters::tether
