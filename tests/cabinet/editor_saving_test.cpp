// What every editor does with saved and unsaved work.

#include <gmock/gmock.h>

#include "cabinet/editor_screen.hpp"
#include "runner/bin.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"

namespace quarters {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using ui::Key;

class EditorSaving : public testing::TestWithParam<std::string>, public test::DeskUser {
 public:
  EditorSaving() { enter(); }

  void enter(const host::File* file = nullptr) {
    // Few pixels keep the drawing cheap.
    pixels_per_unit = 0.25;
    app->resize(320, 180, pixels_per_unit);
    for (const Cabinet& game : shell::cabinets()) {
      if (game.name() == GetParam()) app->push(game.edit(*app, file));
    }
    frame();
  }
  void rename(const std::string& name) { type("editor.name", name); }
  // A change other than the name. Each number from 2 gives another text.
  void change(int number) {
    if (GetParam() == "tether") return type("tether.editor.length", std::to_string(number));
    type(GetParam() == "blocks" ? "blocks.level" : "outpost.editor.gas", std::to_string(number));
  }
  void save() { shortcut(Key::s); }
  void open_shelf() { click(GetParam() + ".editor.shelf"); }

  static std::string level(const std::string& stem) { return format("levels/{}/{}.json", GetParam(), stem); }
  static std::string draft() { return format("drafts/{}.json", GetParam()); }
  std::string stored(const std::string& name) { return outside.storage.read(name).value_or(""); }
  std::vector<std::string> shelf() { return outside.storage.list("levels/"); }
  std::vector<std::string> binned() {
    std::vector<std::string> texts;
    for (const Bin::Entry& entry : Bin(outside.storage, 0).entries()) texts.push_back(stored(entry.name));
    return texts;
  }

  // Makes a level named "One", and returns its text.
  std::string save_one() {
    rename("One");
    save();
    return stored(level("one"));
  }
  void open_file(const std::string& text) {
    outside.files["/a.json"] = text;
    app->receive({"a.json", text, "/a.json"});
    frame();
  }
  void double_click(Vec2 at) {
    click(at);
    drag(at, at, 2);
  }
};

TEST_P(EditorSaving, UnderANewNameKeepsTheOldLevel) {
  const std::string one = save_one();
  rename("第二关");
  change(7);
  save();
  EXPECT_THAT(shelf(), UnorderedElementsAre(level("one"), level("第二关")));
  EXPECT_EQ(stored(level("one")), one);

  click("editor.share");
  click("share.file");
  EXPECT_TRUE(outside.files.contains("第二关.json"));
}

TEST_P(EditorSaving, SaveAsReplacesNothingAndLaterSavesGoToTheCopy) {
  const std::string one = save_one();
  open_file(one);
  change(7);
  send({.key = Key::s, .shift = true, .control = true});
  send({.kind = Kind::typed, .text = "ONE"});
  press(Key::enter);
  press(Key::enter);
  const std::string copy = stored(level("one-2"));
  EXPECT_THAT(copy, HasSubstr("ONE"));

  change(8);
  save();
  EXPECT_NE(stored(level("one-2")), copy);
  EXPECT_EQ(stored(level("one")), one);
  EXPECT_EQ(outside.files["/a.json"], one);
  EXPECT_THAT(outside.storage.list("drafts/"), IsEmpty());
}

TEST_P(EditorSaving, WhatWasOpenedGoesToTheBinAtTheFirstSave) {
  const std::string one = save_one();
  const host::File listed{level("one"), one};
  relaunch();
  enter(&listed);
  for (const int number : {7, 8}) {
    change(number);
    save();
  }
  EXPECT_THAT(shelf(), ElementsAre(level("one")));
  EXPECT_THAT(binned(), ElementsAre(one));
}

TEST_P(EditorSaving, AsksBeforeItReplacesAFileThatWasChangedOutside) {
  const std::string one = save_one();
  open_file(one);
  change(7);
  const std::string theirs = outside.files["/a.json"] = one + "// mine\n";
  // The draft remembers what the file held.
  relaunch();
  enter();
  save();
  EXPECT_TRUE(app->top().close_dialog());
  EXPECT_FALSE(app->top().close_dialog());
  EXPECT_EQ(outside.files["/a.json"], theirs);

  save();
  click("replace_file");
  EXPECT_NE(outside.files["/a.json"], theirs);
  EXPECT_THAT(binned(), ElementsAre(theirs));
  change(8);
  save();
  ASSERT_EQ(widget("replace_file"), nullptr);

  outside.files["/a.json"] = "not even a level";
  save();
  click("keep_both");
  EXPECT_EQ(outside.files["/a.json"], "not even a level");
  EXPECT_THAT(shelf(), UnorderedElementsAre(level("one"), level("one-2")));
}

TEST_P(EditorSaving, LeavesAnotherWindowsChangesAndSaysSo) {
  const std::string theirs = save_one() + "\n";
  outside.storage.write(level("one"), theirs);
  change(7);
  save();
  EXPECT_EQ(stored(level("one")), theirs);
  EXPECT_THAT(shelf(), UnorderedElementsAre(level("one"), level("one-2")));
  EXPECT_THAT(app->notice(), HasSubstr("another window"));
}

TEST_P(EditorSaving, ADoubleClickNeitherDeletesNorDrawsUnderTheShelf) {
  save_one();
  open_shelf();
  double_click(widget("delete " + level("one"))->area.centre());
  EXPECT_THAT(shelf(), ElementsAre(level("one")));
  double_click(widget(level("one"))->area.centre());
  EXPECT_NE(widget("editor.save"), nullptr);
  EXPECT_THAT(outside.storage.list("drafts/"), IsEmpty());
}

TEST_P(EditorSaving, ADeletedLevelStaysAwayUntilItIsPutBack) {
  const std::string one = save_one();
  change(7);
  open_shelf();
  click("delete " + level("one"));
  click("really_delete " + level("one"));
  click("close");
  click("editor.new");
  EXPECT_THAT(shelf(), IsEmpty());
  EXPECT_THAT(outside.storage.list("drafts/"), IsEmpty());
  EXPECT_THAT(binned(), UnorderedElementsAre(one, testing::AllOf(HasSubstr("One"), testing::Ne(one))));

  open_shelf();
  click("bin");
  click("restore.0");
  press(Key::escape);
  EXPECT_NE(widget(level("one")), nullptr);
}

TEST_P(EditorSaving, ANewerVersionsDraftIsLeftAloneAndOursIsKeptBesideIt) {
  const std::string newer_level = format(R"({{"game": "{}", "version": 99}})", GetParam());
  for (const std::string& newer :
       {std::string(R"({"version": 2, "layers": []})"),
        format(R"({{"version": 1, "saved_hash": "", "text": {}}})", json_string(newer_level))}) {
    outside.storage = {};
    outside.storage.write(draft(), newer);
    relaunch();
    enter();
    rename("Ours");
    relaunch();
    enter();
    EXPECT_EQ(widget("editor.name")->text, "Ours");
    EXPECT_EQ(stored(draft()), newer);
  }
  outside.storage.remove(draft());
  relaunch();
  enter();
  EXPECT_THAT(shelf(), ElementsAre(level("ours")));
}

INSTANTIATE_TEST_SUITE_P(Each, EditorSaving, testing::Values("outpost", "tether", "blocks"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace quarters
