#include <gmock/gmock.h>

#include "core/setup_file.hpp"
#include "games/outpost/editor/kind_pages.hpp"
#include "games/outpost/editor/modding.hpp"
#include "games/outpost/sim/sim.hpp"
#include "support/map_maker.hpp"
#include "ui/editing/fingers.hpp"

namespace quarters::outpost::editor {
namespace {

using testing::HasSubstr;

class RulesEditor : public testing::Test, protected test::MapMaker {
 protected:
  const outpost::Kind& kind(std::string_view name) const { return *map().rules().kind_named(name); }
  void open_rules_of(const std::string& name, int section) {
    press(ui::Key::m);
    click("rules.kind." + name);
    show(section);
  }
  void show(int section) { click(format("outpost.editor.section{}", section)); }
  void put(const std::string& page, const std::string& name, Vec2 place) {
    click(format("page.{}.1", page));
    click("outpost.kind." + name);
    stroke(place, place);
  }
};

TEST_F(RulesEditor, EveryKindIsOnAPageAndAllButThoseOnGeysersStandOnBareGround) {
  std::size_t listed = 0;
  for (const KindPage& page : kind_pages(map().rules(), ui::Texts())) {
    click(page.id);
    for (const outpost::Kind* one : page.kinds) {
      EXPECT_NE(widget("outpost.kind." + one->name), nullptr) << one->name;
      Map bare;
      bare.load(bare.blank_text(), "map");
      put_down(bare, {.kind = one->id}, {20, 20}, Symmetry::none);
      EXPECT_EQ(read_setup<Sim>(bare.text(), "map").things.size(), one->stands_on ? 0U : 1U) << one->name;
      ++listed;
    }
  }
  EXPECT_EQ(listed, map().rules().kinds.size());
}

TEST_F(RulesEditor, AFlyerGoesOverWaterAndLeavesItFreeToPaint) {
  choose("water");
  stroke({20.5, 20.5}, {20.5, 20.5});
  put("bloom", "mite", {20.5, 20.5});
  EXPECT_TRUE(map().things().empty());
  put("bloom", "hornet", {20.5, 20.5});
  choose("land");
  choose("rock");
  stroke({20.5, 20.5}, {20.5, 20.5});
  EXPECT_EQ(map().letter({20, 20}), '@');
  EXPECT_EQ(read_setup<Sim>(map().text(), "map").things.size(), 1U);
}

TEST_F(RulesEditor, AStartFollowsItsPlayersFactionBeforeAndAfterItIsPlaced) {
  click("outpost.editor.faction");
  choose("start");
  stroke({12, 32}, {12, 32});
  EXPECT_EQ(map().things()[0].kind->name, "heart");
  click("player0");
  click("outpost.editor.faction");
  EXPECT_EQ(map().things()[0].kind->name, "sanctum");
  EXPECT_EQ(map().things()[4].kind->name, "tender");
  click("outpost.editor.faction");
  const std::string text = map().text();
  EXPECT_THAT(text, HasSubstr(R"("faction": "random")"));
  give("again.json", text);
  EXPECT_EQ(map().text(), text);
}

TEST_F(RulesEditor, AFigureIsChangedUndoneAndReset) {
  put("pioneers", "tank", {20, 20});
  open_rules_of("tank", 2);
  type("figure.hp", "400");
  show(3);
  type("figure.weapon.range", "9,5");
  click("figure.weapon.hits");
  click("option.both");
  EXPECT_EQ(map().setup().mod(),
            R"({"kinds":[{"name":"tank","hp":400,"weapon":{"range":9.5,"hits":"both"}}]})");
  EXPECT_EQ(Sim(read_setup<Sim>(map().text(), "map")).things()[0].hp, 400);
  shortcut(ui::Key::z);
  EXPECT_FALSE(kind("tank").weapon.value_or(Weapon{}).reaches(true));
  click("outpost.editor.reset");
  EXPECT_EQ(map().setup().mod(), "");
}

TEST_F(RulesEditor, ABadValueGetsTheReadersErrorAndChangesNothing) {
  put("pioneers", "depot", {20.5, 20});
  put("pioneers", "depot", {23.5, 20});
  open_rules_of("depot", 2);
  const std::string before = map().text();
  const auto error_for = [&](const std::string& id, const std::string& typed) {
    type(id, typed);
    EXPECT_EQ(map().text(), before) << typed;
    return app->notice();
  };
  EXPECT_THAT(error_for("figure.hp", "-3"), HasSubstr("kinds[0].hp"));
  EXPECT_THAT(error_for("figure.hp", "lots \""), HasSubstr("a number"));
  EXPECT_THAT(error_for("figure.tiles", "4 × 4"), HasSubstr("is on the depot"));
  EXPECT_THAT(error_for("outpost.editor.new_kind", " Tank"), HasSubstr("exists already"));
  show(0);
  EXPECT_THAT(error_for("figure.tint", "red"), HasSubstr("#ff8800"));
}

TEST_F(RulesEditor, ANewKindIsMadeAHeroPlacedAndDeletedWithItsThings) {
  open_rules_of("rifleman", 0);
  type("outpost.editor.new_kind", "captain");
  type("figure.title.zh", "队长");
  type("figure.tint", "#ffcc00");
  type("figure.scale", "1.4");
  click("figure.hero");
  click("editor.done");
  put("pioneers", "captain", {20, 20});
  const outpost::Kind& captain = *map().things().at(0).kind;
  EXPECT_TRUE(captain.hero && captain.is_a(kind("rifleman").id));
  EXPECT_EQ(captain.tint, 0xffcc00U);
  EXPECT_EQ(captain.scale, 1.4);
  EXPECT_EQ(captain.title.zh, "队长");
  const std::string with_captain = map().text();

  press(ui::Key::m);
  click("editor.delete");
  EXPECT_THAT(app->notice(), HasSubstr("left the map with it: 1"));
  EXPECT_EQ(map().text(), map().blank_text());
  press(ui::Key::escape);
  stroke({30, 30}, {30, 30});
  shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), with_captain);
}

TEST_F(RulesEditor, WhatTheModHoldsBesidesIsKeptAndAKindInUseStays) {
  const std::string rest = R"("upgrades":[{"name":"plating","adds":{"hp":99}}],"most_supply":77})";
  const std::string made = R"({"name":"giant","like":"tank"},{"name":"titan","like":"giant"})";
  give("mod.json", R"({"game": "outpost", "map": "highnoon", "rules": {"kinds":[{"name":"Buggy","hp":5},)" +
                       made + "]," + rest + "}");
  const std::string before = map().text();
  open_rules_of("giant", 0);
  click("editor.delete");
  EXPECT_THAT(app->notice(), HasSubstr("giant"));
  EXPECT_EQ(map().text(), before);
  click("rules.kind.buggy");
  click("outpost.editor.reset");
  EXPECT_EQ(map().setup().mod(), R"({"kinds":[)" + made + "]," + rest);
  EXPECT_EQ(map().setup().heights, built_in_map("highnoon").heights);
}

TEST_F(RulesEditor, AVersion1MapKeepsItsFiguresUntilItIsSwitched) {
  give("old.json", R"({"game": "outpost", "version": 1})");
  stroke({40, 5}, {44, 5});
  const std::string old = map().text();
  EXPECT_EQ(read_setup<Sim>(old, "map").version, 1);
  EXPECT_EQ(widget("page.bloom.1"), nullptr);
  click("outpost.editor.renew");
  EXPECT_EQ(read_setup<Sim>(map().text(), "map").version, game_info.version);
  put("vigil", "seraph", {40, 20});
  EXPECT_EQ(map().things().back().kind->name, "seraph");
  for (int step = 0; step < 2; ++step) shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), old);
}

TEST_F(RulesEditor, KeysAloneChangeAFigure) {
  press(ui::Key::m);
  for (int step = 0; step < 80 && app->top().widgets()->focus() != "figure.hero"; ++step) press(ui::Key::tab);
  press(ui::Key::enter);
  EXPECT_TRUE(map().rules().kinds.front().hero);
}

TEST_F(RulesEditor, AFingerOnAPhoneScrollsToAFigureAndChangesIt) {
  using What = ui::Input::Kind;
  pixels_per_unit = 0.5;
  app->resize(195, 422, pixels_per_unit);
  frame();
  const auto tap = [&](std::string_view id) {
    ASSERT_NE(widget(id), nullptr) << id;
    const Rect area = widget(id)->area;
    EXPECT_TRUE(Rect({0, 0, 390, 844}).contains(area.centre()) && area.height >= ui::finger_size) << id;
    for (const What what : {What::pointer_down, What::pointer_up}) touch(what, area.centre());
  };
  tap("outpost.editor.tip.rules");
  tap("rules.page.vigil.1");
  touch(What::pointer_down, {60, 780});
  for (const double y : {700, 400, 100}) touch(What::pointer_move, {60, y});
  touch(What::pointer_up, {60, 100});
  tap("figure.hero");
  EXPECT_TRUE(kind("tender").hero);
}

TEST(MapMods, EverySwitchOfAKindSwitchesAndLeavesNoTraceOnceItIsBack) {
  for (const char* name : {"tank", "medic", "pod"}) {
    Map map;
    map.load(map.blank_text(), "map");
    const auto figures = [&] { return figures_of(*map.rules().kind_named(name), map.rules()); };
    const auto flip = [&](const std::string& path) {
      for (const Figure& figure : figures()) {
        if (figure.path == path) set_figure(map, *map.rules().kind_named(name), figure);
      }
    };
    for (const Figure& figure : figures()) {
      if (figure.form != Figure::Form::flag && figure.form != Figure::Form::part) continue;
      flip(figure.path);
      EXPECT_NE(map.setup().mod(), "") << name << " " << figure.path;
      flip(figure.path);
      EXPECT_EQ(map.setup().mod(), "") << name << " " << figure.path;
    }
  }
}

TEST(MapMods, EveryFigureHasAName) {
  const ui::Texts texts;
  const Ruleset& rules = *Ruleset::standard(game_info.version);
  for (const outpost::Kind& kind : rules.kinds) {
    for (const Figure& figure : figures_of(kind, rules))
      EXPECT_TRUE(texts.has("outpost.editor.figure." + figure.path) ||
                  texts.has("outpost.editor.figure." + figure.key()))
          << figure.path;
  }
}

}  // namespace
}  // namespace quarters::outpost::editor
