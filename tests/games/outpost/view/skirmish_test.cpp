#include "games/outpost/lobby/skirmish.hpp"

#include "games/outpost/control/run.hpp"
#include "games/outpost/lobby/skirmish_screen.hpp"
#include "games/outpost/sim/random_maps/random_map.hpp"
#include "games/outpost/view/cabinet.hpp"
#include "host/headless.hpp"
#include "platform/desktop/files.hpp"
#include "shell/app.hpp"
#include "support/runs.hpp"

namespace quarters::outpost {
namespace {

// Someone at the skirmish screen with only a keyboard.
class OutpostSkirmish : public testing::Test {
 protected:
  using Key = ui::Key;

  void open(Cell size, decltype(Cabinet::edit) edit = nullptr) {
    Cabinet game = cabinet();
    game.edit = edit;
    app.resize(size.x / 2, size.y / 2, 0.5);
    app.push(skirmish_screen(app, game));
    app.frame(0);
  }

  void press(std::string_view id) {
    const ui::Surface& widgets = *app.top().widgets();
    ASSERT_TRUE(widgets.find(id)) << id;
    for (int tabs = 0; tabs < 100 && widgets.focus() != id; ++tabs) app.input({.key = Key::tab}, 0);
    app.input({.key = Key::enter}, 0);
    app.frame(0);
  }

  void type_seed(const std::string& text) {
    press("seed");
    app.input({.kind = ui::Input::Kind::retyped, .text = text}, 0);
    app.input({.key = Key::enter}, 0);
    app.frame(0);
  }

  // Plays a moment and pauses, which records the run.
  outpost::Setup play() {
    press("play");
    app.frame(0.1);
    app.input({.kind = ui::Input::Kind::focus_lost}, 0.1);
    return test::open_as<OutpostRun>(replay)->setup();
  }

  void keep_map(
      const std::string& file, const std::function<void(outpost::Setup&)>& change = [](auto&) {}) {
    outpost::Setup map = built_in_map("goatpass");
    map.name = "Ridge";
    change(map);
    outside.storage.write("levels/outpost/" + file, write_setup<Sim>(map));
  }

  void choose_own(const std::string& file) {
    press("own_maps");
    press("levels/outpost/" + file);
  }

  host::Headless outside;
  std::string replay;
  shell::App app{outside.host(), {.record = [this](const std::string& text) { replay = text; }}};
};

TEST_F(OutpostSkirmish, PlayStartsTheDefaultGame) {
  open({1280, 720});
  EXPECT_EQ(play().contest(), built_in_map(default_map).contest());
}

TEST_F(OutpostSkirmish, KeysChooseTheMapSeatsSeedAndMethodOnAPhone) {
  open({390, 844});
  type_seed(" 42４２　");
  type_seed("12 apples");
  EXPECT_THAT(app.notice(), testing::HasSubstr("whole number"));
  for (const char* id : {"map.previous", "control.2", "color.2", "team.0", "team.2", "fog", "method"})
    press(id);

  const outpost::Setup setup = play();
  EXPECT_EQ(setup.seed, 4242);
  EXPECT_EQ(setup.terrain, random_map(4242, 3).terrain);
  EXPECT_EQ(setup.pathfinding, nav::Method::grid);
  ASSERT_EQ(setup.players.size(), 3U);
  EXPECT_EQ(setup.players[2].control, Control::easy);
  EXPECT_FALSE(setup.fog);
  EXPECT_THAT(teams_of(setup.players), testing::ElementsAre(0, 1, 0));
  EXPECT_EQ(setup.players[2].color, Livery::purple);
}

TEST_F(OutpostSkirmish, EachLevelOffersItsStylesAndTheChoiceIsKept) {
  open({390, 844});
  EXPECT_EQ(app.top().widgets()->find("style.0"), nullptr);
  for (int i = 0; i < 4; ++i) press("style.1");
  EXPECT_THAT(app.notice(), testing::HasSubstr("Turtle"));
  press("control.1");
  EXPECT_EQ(app.top().widgets()->find("style.1")->text, "Any style");
  for (const char* id : {"control.1", "style.1", "style.1"}) press(id);
  app.pop();
  open({1280, 720});
  const outpost::Setup setup = play();
  EXPECT_EQ(setup.players[1].control, Control::expert);
  EXPECT_EQ(setup.players[1].style, styles_of(Control::expert)[1]);
  EXPECT_EQ(setup.players[0].style, std::nullopt);
}

TEST_F(OutpostSkirmish, AGameWithOneTeamDoesNotStart) {
  open({844, 390});
  for (const char* id : {"team.0", "team.1", "play"}) press(id);
  EXPECT_EQ(app.top().run(), nullptr);
  EXPECT_THAT(app.notice(), testing::HasSubstr("one team"));
}

TEST_F(OutpostSkirmish, AMapForTeamsBringsThemAndTakesThemAway) {
  Skirmish skirmish(1);
  skirmish.choose_map("twinforts");
  EXPECT_THAT(teams_of(skirmish.setup().players), testing::ElementsAre(0, 1, 1, 0));
  skirmish.choose_map("saltpan");
  EXPECT_THAT(teams_of(skirmish.setup().players), testing::ElementsAre(0, 1, 2, 3));
}

TEST_F(OutpostSkirmish, RollingChangesTheSeed) {
  open({1280, 720});
  type_seed("5000000");
  press("roll");
  EXPECT_LT(play().seed, 1'000'000);
}

TEST_F(OutpostSkirmish, TheEditorGetsTheMapOnShow) {
  open({1280, 720}, [](AppServices& services, const host::File* file) {
    services.host().desk.export_file(file->name, file->bytes);
    return skirmish_screen(services, cabinet());
  });
  press("all_maps");
  press("map.goatpass");
  press("edit");
  EXPECT_EQ(read_setup<Sim>(outside.files.at("goatpass.json"), "").terrain, built_in_map("goatpass").terrain);
}

TEST_F(OutpostSkirmish, EveryChoiceIsThereTheNextTime) {
  open({1280, 720});
  type_seed("77");
  for (const char* id : {"all_maps", "map.threefords", "seat.2", "faction.0", "mod", "control.1", "control.1",
                         "control.1", "team.0", "color.2", "fog", "method"})
    press(id);
  app.pop();
  open({390, 844});
  const outpost::Setup setup = play();
  EXPECT_EQ(std::tuple(setup.name, setup.seed, setup.fog), std::tuple("Three Fords", 77, false));
  EXPECT_NE(setup.pathfinding, outpost::Setup().pathfinding);
  ASSERT_EQ(setup.players.size(), 2U);
  EXPECT_EQ(setup.players[1].color, Livery::red);
  EXPECT_EQ(setup.players[0].team, 1);
  EXPECT_EQ(setup.faction_of(0), "bloom");
  EXPECT_EQ(setup.mod(), built_in_mod("champions").mod());
}

TEST_F(OutpostSkirmish, WhatVersion2StoredIsTakenUp) {
  outside.storage.write(
      "outpost/skirmish.json",
      desktop::read_file(QUARTERS_SOURCE_DIR "/tests/formats/2/stored/outpost/skirmish.json"));
  open({1280, 720});
  const outpost::Setup setup = play();
  EXPECT_EQ(std::tuple(setup.name, setup.seed, setup.fog, setup.pathfinding),
            std::tuple("Three Fords", 4242, false, nav::Method::crossing));
  ASSERT_EQ(setup.players.size(), 2U);
  EXPECT_EQ(std::pair(setup.players[0].control, setup.players[0].team.value_or(0)),
            std::pair(Control::hard, 2));
}

TEST_F(OutpostSkirmish, StoredChoicesThatCannotBeMadeGiveWayToTheDefaults) {
  for (const std::string seat : {R"({"control": "human", "color": "red"})", R"({"color": "red"})"}) {
    const std::vector<std::string_view> seats(most_players, seat);
    outside.storage.write(
        "outpost/skirmish.json",
        format(R"({{"map": "../gone", "seats": [{}], "seed": 1, "fog": true, "pathfinding": "any-angle"}})",
               joined(seats)));
    Skirmish skirmish(5);
    skirmish.load(outside.storage);
    EXPECT_EQ(write_setup<Sim>(skirmish.setup()), write_setup<Sim>(Skirmish(1).setup()));
  }
}

TEST_F(OutpostSkirmish, ChoicesOfANewerVersionAreLeftAlone) {
  const std::string newer = R"({"version": 3, "weather": "rain"})";
  outside.storage.write("outpost/skirmish.json", newer);
  open({1280, 720});
  press("fog");
  EXPECT_FALSE(play().fog);
  EXPECT_EQ(outside.storage.read("outpost/skirmish.json"), newer);
}

TEST_F(OutpostSkirmish, YourSeatGoesToTheComputerOnlyWhenYouAskToWatch) {
  open({1280, 720});
  press("control.0");
  EXPECT_THAT(app.notice(), testing::HasSubstr("your seat"));
  EXPECT_EQ(app.top().widgets()->find("control.0")->text, "You");
  press("watching");
  EXPECT_EQ(app.top().widgets()->find("control.0")->text, "Normal");
  EXPECT_EQ(app.top().widgets()->find("play")->text, "Watch");
  press("watching");
  EXPECT_EQ(play().players[0].control, Control::human);
}

TEST_F(OutpostSkirmish, AnOwnMapIsListedPlayedWithItsMakersGiftsAndRemembered) {
  keep_map("ridge.json", [](outpost::Setup& map) { map.players[1].minerals = 999; });
  open({1280, 720});
  choose_own("ridge.json");
  press("seat.1");
  app.pop();
  open({1280, 720});
  const outpost::Setup setup = play();
  EXPECT_EQ(std::pair(setup.name, setup.players[1].minerals), std::pair(std::string("Ridge"), 999));
  EXPECT_EQ(setup.players[1].control, Control::human);

  outside.storage.remove("levels/outpost/ridge.json");
  app.pop();
  app.frame(0.1);
  EXPECT_EQ(play().name, "Dustbowl");
}

TEST_F(OutpostSkirmish, AnOwnMapThatCannotBePlayedSaysWhyAndIsSteppedOver) {
  outside.storage.write("levels/outpost/bad.json", "{");
  keep_map("bare.json", [](outpost::Setup& map) {
    std::erase_if(map.things, [](const ThingSetup& thing) { return thing.player == 1; });
  });
  open({390, 844});
  choose_own("bad.json");
  EXPECT_THAT(app.notice(), testing::HasSubstr("bad.json"));
  press("back");
  for (const char* id : {"map.previous", "map.previous", "map.next", "play"}) press(id);
  EXPECT_EQ(app.top().run(), nullptr);
  EXPECT_THAT(app.notice(), testing::HasSubstr("Start 2 has nothing"));
}

TEST_F(OutpostSkirmish, AnOwnMissionKeepsItsPlayers) {
  keep_map("errand.json", [](outpost::Setup& map) { map = built_in_mission(built_in_missions().front()); });
  open({1280, 720});
  press("seat.1");
  choose_own("errand.json");
  EXPECT_EQ(app.top().widgets()->find("seat.1"), nullptr);
  press("play");
  EXPECT_EQ(dynamic_cast<const OutpostRun&>(*app.top().run()).setup().players[1].control, Control::none);
}

std::vector<std::string> kinds_of(const outpost::Setup& setup, int player) {
  std::vector<std::string> kinds;
  for (const ThingSetup& thing : setup.things) {
    if (thing.player == player && (kinds.empty() || kinds.back() != thing.kind->name))
      kinds.push_back(thing.kind->name);
  }
  return kinds;
}

TEST_F(OutpostSkirmish, EachSeatStartsWithItsFactionAndAModsHero) {
  open({1280, 720});
  for (const char* id : {"faction.0", "faction.1", "faction.1", "mod"}) press(id);
  const outpost::Setup setup = play();
  EXPECT_THAT(kinds_of(setup, 0), testing::UnorderedElementsAre("heart", "grub", "elder"));
  EXPECT_THAT(kinds_of(setup, 1), testing::UnorderedElementsAre("sanctum", "tender", "paragon"));

  // As a room's lobby does.
  const auto run = test::open_as<OutpostRun>(write_setup<Sim>(setup));
  std::vector<Seating::Seat> seats = cabinet().seating(*run).seats;
  EXPECT_EQ(seats[1].faction, 2);
  seats[1].faction = 0;
  const outpost::Setup reseated = read_setup<Sim>(cabinet().reseat(*run, seats), "");
  EXPECT_EQ(kinds_of(reseated, 0), kinds_of(setup, 0));
  EXPECT_THAT(kinds_of(reseated, 1), testing::UnorderedElementsAre("headquarters", "worker", "captain"));
}

TEST_F(OutpostSkirmish, AModThatIsAGameStandsInForTheMapUntilAMapIsChosen) {
  open({390, 844});
  for (const char* id : {"map.previous", "faction.0", "mod", "mod"}) press(id);
  app.pop();
  open({844, 390});
  EXPECT_EQ(app.top().widgets()->find("seat.1"), nullptr);
  press("play");
  EXPECT_EQ(dynamic_cast<const OutpostRun&>(*app.top().run()).setup().name, "Last Ditch");
  app.pop();
  app.frame(0.1);
  press("map.next");
  const outpost::Setup setup = play();
  EXPECT_EQ(std::pair(setup.mod(), setup.faction_of(0)), std::pair(std::string(), std::string("bloom")));
}

TEST_F(OutpostSkirmish, AnOwnMapOfVersion1GetsTodaysFactionsAndOneWithRulesKeepsThem) {
  const auto start = [](const char* keys) {
    return format(R"({{"game": "outpost", {}, "map": "goatpass"}})", keys);
  };
  outside.storage.write("levels/outpost/old.json", start(R"("version": 1)"));
  outside.storage.write("levels/outpost/own.json", start(R"("rules": {"most_supply": 77})"));
  Skirmish skirmish(1);
  skirmish.choose_map("levels/outpost/old.json", outside.storage);
  skirmish.next_faction(0);
  EXPECT_EQ(skirmish.setup().version, game_info.version);
  EXPECT_THAT(kinds_of(skirmish.setup(), 0), testing::Contains("heart"));
  skirmish.next_mod();
  skirmish.choose_map("levels/outpost/own.json", outside.storage);
  EXPECT_EQ(skirmish.setup().rules().most_supply, 77);
}

TEST(OutpostSeats, ARandomFactionFollowsTheSeed) {
  Skirmish skirmish(1);
  while (skirmish.faction_at(1) != random_faction) skirmish.next_faction(1);
  std::set<std::string> drawn;
  for (int seed = 0; seed < 20; ++seed) {
    skirmish.set_seed(seed);
    const outpost::Setup setup = skirmish.setup();
    drawn.insert(setup.faction_of(1));
    EXPECT_EQ(setup.rules().kind_named(kinds_of(setup, 1).front())->faction, setup.faction_of(1));
  }
  EXPECT_EQ(drawn.size(), skirmish.map().rules().factions.size());
}

TEST(OutpostSeats, TheHumanKeepsAnySeatAndEmptyStartsHaveNoBase) {
  Skirmish skirmish(1);
  skirmish.choose_map("saltpan");
  skirmish.sit_at(3);
  for (int i = 0; i < 3; ++i) skirmish.next_control(1);
  const outpost::Setup setup = read_setup<Sim>(write_setup<Sim>(skirmish.setup()), "");
  const auto base_of = [](const outpost::Setup& map, int player) {
    const auto is_theirs = [player](const ThingSetup& thing) { return thing.player == player; };
    return std::find_if(map.things.begin(), map.things.end(), is_theirs)->position;
  };
  ASSERT_EQ(setup.players.size(), 3U);
  EXPECT_EQ(setup.players[2].control, Control::human);
  EXPECT_EQ(setup.players[2].color, Livery::blue);
  EXPECT_EQ(base_of(setup, 0), base_of(skirmish.map(), 0));
  EXPECT_EQ(base_of(setup, 1), base_of(skirmish.map(), 2));
  EXPECT_EQ(base_of(setup, 2), base_of(skirmish.map(), 3));

  // Version 1 made the human player 0, and kept the best under that setup's contest.
  outpost::Setup as_in_version_1 = setup;
  as_in_version_1.players = {setup.players[2], setup.players[0], setup.players[1]};
  for (ThingSetup& thing : as_in_version_1.things) {
    if (thing.player != nobody) thing.player = std::array{1, 2, 0}[thing.player];
  }
  EXPECT_EQ(setup.contest(), as_in_version_1.contest());
  EXPECT_EQ(setup.things.size(), skirmish.map().things.size() - 5);

  skirmish.choose_map(default_map);
  EXPECT_EQ(skirmish.seats()[0].control, Control::human);
}

TEST(OutpostSeats, OneStaysTakenAndColoursStayApart) {
  Skirmish skirmish(1);
  skirmish.next_color(0);
  EXPECT_EQ(skirmish.seats()[0].color, Livery::red);
  EXPECT_EQ(skirmish.seats()[1].color, Livery::blue);
  for (int i = 0; i < 3; ++i) skirmish.next_control(1);
  skirmish.toggle_watching();
  for (int i = 0; i < 3; ++i) skirmish.next_control(0);
  EXPECT_EQ(skirmish.seats()[0].control, Control::easy);
  EXPECT_FALSE(skirmish.seats()[1].control);
}

TEST(OutpostSeats, EveryMapAndModHasItsTexts) {
  const ui::Texts texts;
  const Skirmish skirmish(1);
  for (const std::string_view name : skirmish.map_names()) {
    EXPECT_TRUE(texts.has(format("outpost.map.{}", name))) << name;
    EXPECT_TRUE(texts.has(format("outpost.map.{}.about", name))) << name;
  }
  for (const std::string_view name : built_in_mods())
    EXPECT_TRUE(texts.has(format("outpost.mod.{}.about", name))) << name;
}

}  // namespace
}  // namespace quarters::outpost
