#include "games/outpost/control/wording.hpp"
#include "games/outpost/view/faction_desk.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;

class OutpostFactionControls : public OutpostFactionDesk {
 protected:
  void build(std::string_view kind, Vec2 place) {
    if (has_button("build")) press(Key::b);
    press_key_of(kind);
    click(point(place));
  }
  std::ptrdiff_t count_of(std::string_view kind) const {
    const std::vector<Thing>& things = run->sim().things();
    return std::count_if(things.begin(), things.end(),
                         [&](const Thing& each) { return each.kind->name == kind && each.player == us; });
  }
};

TEST_F(OutpostFactionControls, EveryRowHasATitleAndALineInBothLanguages) {
  const auto expect_worded = [&](const auto& rows) {
    for (const auto& row : rows) {
      EXPECT_NE(title_of(texts, row.id), row.name);
      EXPECT_NE(about(texts, row.id), "") << row.name;
    }
  };
  for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
    texts.set_language(language);
    expect_worded(table().kinds);
    expect_worded(table().upgrades);
    expect_worded(table().abilities);
    for (const std::string& faction : table().factions) EXPECT_NE(about_faction(texts, faction), "");
  }
}

TEST_F(OutpostFactionControls, EveryKindsCardHasTheTablesKeysAndFitsThePanelOfAPhone) {
  for (const Kind& kind : table().kinds) {
    if (kind.is_neutral() || kind.stands_on) continue;
    pitch({.faction = kind.faction, .things = ours(kind.name, {34, 36}), .screen = {390, 844}});
    select({first});
    for (const char* next : {"build", "more.keys", ""}) {
      EXPECT_LE(panel().height, Layout::across_height + 1) << kind.name;
      for (const Option& each : view->parts().commander.card()) {
        const std::string key = each.kind      ? (*each.kind)->key
                                : each.upgrade ? (*each.upgrade)->key
                                : each.ability ? (*each.ability)->key
                                               : std::string(1, each.letter);
        EXPECT_EQ(std::string(1, each.letter), key) << kind.name << ' ' << each.id();
      }
      if (has_button(next)) press_button(next);
    }
  }
}

TEST_F(OutpostFactionControls, AModsRowsGetLettersOfTheirOwnAndFurtherPages) {
  std::string kinds;
  for (int index = 0; index < 30; ++index)
    kinds +=
        format(R"(, {{"name": "odd{{{}}}", "like": "worker", "key": "{}"}})", index, index % 2 ? "P" : "W");
  pitch({.rules = format(R"({{"kinds": [{}]}})", kinds.substr(1)), .screen = {390, 844}});
  select({base});
  std::multiset<char> letters;
  for (const Option& each : view->parts().commander.card()) letters.insert(each.letter);
  for (char letter = 'A'; letter <= 'Z'; ++letter)
    EXPECT_EQ(letters.count(letter), std::string_view("PZUX").find(letter) == std::string::npos) << letter;
  EXPECT_EQ(option("worker").letter, 'W');

  for (int turns = 0; turns < 3; ++turns) press_button("more.keys");
  EXPECT_EQ(view->hud().find("odd{29}")->spoken, "odd{29}");
  press_button("odd{29}");
  let_it_act();
  EXPECT_EQ(thing(base).works->queue.at(0)->name, "odd{29}");
  EXPECT_LE(panel().height, Layout::across_height + 1);
  press_button("more.keys");
  EXPECT_TRUE(has_button("worker"));
}

TEST_F(OutpostFactionControls, AKindThatIsCalledLikeAnOrderHasAButtonOfItsOwn) {
  pitch({.rules = R"({"kinds": [{"name": "rally", "like": "worker"}]})"});
  select({base});
  press_button("rally");
  click(point({45, 35}));
  press_button("kind.rally");
  let_it_act();
  EXPECT_TRUE(thing(base).works->rally);
  EXPECT_EQ(thing(base).works->queue.size(), 1);
}

TEST_F(OutpostFactionControls, TheBuilderIsTheWorkerWithTheShortestWalk) {
  std::string things = ours("worker", {33, 38}) + ours("worker", {44, 38});
  for (const Vec2 place : {Vec2{31, 38}, Vec2{35, 38}, Vec2{33, 36}, Vec2{33, 40}})
    things += ours("turret", place);
  pitch({.things = things});
  select({first, first + 1});
  build("depot", {36.5, 34});
  let_it_act();
  EXPECT_TRUE(thing(first).orders.empty());
  EXPECT_TRUE(thing(first + 1).is_ordered_to(Verb::build));
}

TEST_F(OutpostFactionControls, ARightClickBoardsAndPassengersLeaveOneByOneOrAtAPlace) {
  pitch({.things = ours("ferry", {36, 34}) + ours("rifleman", {34, 36}) + ours("medic", {35, 36})});
  select({first, first + 1, first + 2});
  click(sight_of(first), right_button);
  ASSERT_TRUE(eventually([&] { return thing(first).hold->passengers.size() == 2; }));
  EXPECT_THAT(selected(), ElementsAre(first));
  press_button(format("passenger.{}", first + 2));
  let_it_act();
  EXPECT_THAT(thing(first).hold->passengers, ElementsAre(first + 1));

  press_key_of("drop");
  click(point({44, 36}));
  ASSERT_TRUE(eventually([&] { return thing(first + 1).inside == 0; }));
  EXPECT_LT(distance(thing(first + 1).position, {44, 36}), 2);
  press_key_of("unload");
  EXPECT_TRUE(is_told("Nobody is inside"));
}

TEST_F(OutpostFactionControls, AFlyerIsPickedWhereItIsDrawnAndRefusesWhoCannotReachIt) {
  pitch({.things = one("drifter", {35, 35}, them) + ours("tank", {31, 35})});
  click(point({35, 35.3}));
  EXPECT_THAT(selected(), IsEmpty());
  click(sight_of(first));
  EXPECT_THAT(selected(), ElementsAre(first));
  select({first + 1});
  click(sight_of(first), right_button);
  let_it_act();
  EXPECT_TRUE(is_told("Their weapons cannot reach that"));
}

TEST_F(OutpostFactionControls, RocksAreAttackedByARightClickOrTheKeyAndShowTheirHealth) {
  pitch({.things = one("boulders", {32, 36}, nobody) + ours("rifleman", {38, 36}) +
                   one("watchtower", {44, 36}, nobody)});
  for (const bool by_key : {false, true}) {
    select({first + 1});
    press(Key::s);
    if (by_key) press(Key::a);
    click(sight_of(first), by_key ? ui::Button::left : right_button);
    let_it_act();
    EXPECT_EQ(surely(thing(first + 1).order()).target, first);
  }
  click(sight_of(first));
  EXPECT_THAT(summary(), HasSubstr(format("/{}", kind_named("boulders").hp)));
  click(sight_of(first + 2));
  EXPECT_THAT(summary(), testing::AllOf(HasSubstr("Watchtower"), testing::Not(HasSubstr("health"))));
}

TEST_F(OutpostFactionControls, WhatIsCloakedCannotBePickedButItsBlowsAreToldOf) {
  pitch({.things = one("shade", {35, 35}, them) + ours("tank", {36, 35})});
  click(sight_of(first));
  drag(point({34, 33}), point({35.2, 36}));
  EXPECT_THAT(selected(), IsEmpty());
  EXPECT_TRUE(eventually([&] { return is_told(texts("outpost.notice.unseen")); }));
  EXPECT_TRUE(view->parts().notices.has_new_attack());
}

TEST_F(OutpostFactionControls, AGrubIsPlantedOnlyOnMossAndOnlyOnce) {
  pitch({.faction = "bloom",
         .things = ours("grub", {36, 33}) + ours("grub", {36, 34}),
         .rules = R"({"kinds": [{"name": "heart", "spreads": 8}]})"});
  select({first, first + 1});
  build("pod", {29, 36});
  EXPECT_TRUE(is_told("It must grow on your moss"));
  shift = true;
  for (const double x : {38, 41, 44}) click(point({x, 35}));
  EXPECT_TRUE(is_told("Each one uses up a Grub: select more"));
  ASSERT_TRUE(eventually([&] { return count_of("pod") == 2; }));
  EXPECT_EQ(count_of("grub"), 0);
  shift = false;
  click(point({38, 35}));
  EXPECT_THAT(summary(), HasSubstr("% grown"));
}

TEST_F(OutpostFactionControls, AHeartFillsItsLongerQueueAndHatchesSeveralAtOnce) {
  pitch({.faction = "bloom"});
  select({base});
  for (int presses = 0; presses < 12; ++presses) press_key_of("grub");
  EXPECT_TRUE(is_told("The queue is full"));
  wait(delay + 5);
  EXPECT_EQ(std::ssize(thing(base).works->queue), table().longest_queue + kind_named("heart").at_once - 1);
  EXPECT_GT(thing(base).trained(1), 0);
  press_button("more.selected");
  EXPECT_TRUE(has_button("queue.5"));
}

TEST_F(OutpostFactionControls, ATenderBeginsEachBuildingAndGoesBackToItsPatch) {
  pitch({.faction = "vigil", .things = ours("tender", {36, 30}) + one("minerals", {32, 29.5}, nobody)});
  select({first});
  click(sight_of(first + 1), right_button);
  let_it_act();
  shift = true;
  build("beacon", {36, 35});
  click(point({40, 35}));
  ASSERT_TRUE(eventually([&] { return count_of("beacon") == 2; }));
  ASSERT_EQ(thing(first).orders.size(), 1U);
  EXPECT_EQ(std::pair(thing(first).orders[0].verb, thing(first).orders[0].target),
            std::pair(Verb::gather, first + 1));
}

TEST_F(OutpostFactionControls, ABuildingOutOfTheLightSaysSo) {
  pitch({.faction = "vigil", .things = ours("arch", {20, 40.5})});
  wait(24);
  select({first});
  EXPECT_THAT(summary(), testing::AllOf(HasSubstr("needs your light"), HasSubstr("shield")));
  press_key_of("warden");
  EXPECT_TRUE(is_told("It is dark: it needs your light"));
}

TEST_F(OutpostFactionControls, AHeroShowsItsRankAndAModsOwnTitle) {
  pitch(
      {.things = ours("chief", {36, 33}) + one("medic", {34, 33}, them, R"(, "hp": 1)"),
       .rules =
           R"({"kills_a_rank": 1, "kinds": [{"name": "chief", "like": "rifleman", "hero": true, "title": {"en": "Boss"}}]})"});
  select({first});
  EXPECT_TRUE(eventually([&] { return is_told("Boss has reached rank 1"); }));
  EXPECT_THAT(summary(), HasSubstr("rank 1"));
}

TEST_F(OutpostFactionControls, EachFactionHasItsOwnHintsButtonsAndEnding) {
  outside.storage.write("outpost/hints_seen", "true");
  pitch({.faction = "bloom",
         .things = ours("grub", {36, 30}) + one("minerals", {32, 29.5}, nobody) + ours("mite", {36, 34})});
  press_button("army");
  EXPECT_THAT(selected(), ElementsAre(first + 2));
  click(point({44, 37}));
  press_button("idle");
  click(sight_of(first + 1), right_button);
  wait(delay + 2);
  EXPECT_EQ(view->hud().hints().words(), "Select your Heart and train another Grub.");
  press_button("no_hints");
  view->parts().commander.press({.verb = Verb::surrender});
  let_it_act();
  EXPECT_EQ(view->epilogue().title, "Your bloom has withered");
  pitch({.faction = "vigil", .things = ours("tender", {36, 30})});
  EXPECT_EQ(view->hud().hints().words(), "");
}

}  // namespace
}  // namespace quarters::outpost
