#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/missions_screen.hpp"
#include "games/outpost/lobby/skirmish_screen.hpp"
#include "games/outpost/view/cabinet.hpp"
#include "games/outpost/view/desk.hpp"
#include "support/outpost_rules.hpp"
#include "support/proof_reader.hpp"

namespace quarters::outpost {
namespace {

class OutpostLegible : public testing::Test, public test::ProofReader {
 protected:
  // One of every unit, with a long figure wherever the panel has one.
  static std::string army() {
    outpost::Setup setup;
    setup.terrain.assign(30, std::string(30, '.'));
    setup.players = {{.minerals = 123'456, .gas = 12'345}, {.control = Control::none}};
    for (const char* name : {"deploy", "weapons", "weapons", "armour"})
      setup.players[0].upgrades.push_back(upgrade_named(name).id);
    setup.things = {{kind_named("headquarters").id, 0, {10, 10.5}}, {kind_named("depot").id, 1, {27.5, 28}}};
    double x = 7.5;
    for (const char* name : {"worker", "rifleman", "flamer", "medic", "buggy", "tank"})
      setup.things.push_back({kind_named(name).id, 0, {x++, 14.5}});
    return write_setup<Sim>(setup);
  }

  void expect_legible_tooltip(const std::string& id) {
    if (!outside.has_touch_screen) return move(middle_of(id)), expect_legible("tip-" + id);
    finger(Kind::finger_down, 0, middle_of(id));
    frame(0.1);
    expect_legible("tip-" + id);
    finger(Kind::finger_cancel, 0, {});
  }
};

TEST_F(OutpostLegible, ThePanelTheToolbarAndTheirTips) {
  at_each_size_in_each_language([&] {
    open(army());
    push("army");
    push("group.new");
    push("queue");
    expect_legible("army");
    push("queue");
    expect_legible_tooltip("deploy");
    push("only.8");
    expect_legible("tank");
    push("idle");
    push("build");
    expect_legible_tooltip("turret");
    push("depot");
    expect_legible("placing");
    push("never_mind");
    push("speed");
    expect_legible("speeds");
    push("give_up");
    expect_legible("question");
  });
}

TEST_F(OutpostLegible, AbilitiesGaugesQueuesAndTheGuideOverAGame) {
  outpost::Setup setup;
  setup.terrain.assign(30, std::string(30, '.'));
  setup.players = {{.minerals = 900, .faction = "bloom"}, {.control = Control::none}};
  setup.things = {{kind_named("heart").id, 0, {10, 10.5}},
                  {kind_named("depot").id, 1, {27.5, 28}},
                  {kind_named("cantor").id, 0, {8, 14.5}},
                  {kind_named("ranger").id, 0, {9, 14.5}},
                  {kind_named("thornback").id, 0, {10, 14.5}}};
  at_each_size_in_each_language([&] {
    open(write_setup<Sim>(setup));
    push("army");
    expect_legible_tooltip("ability.camouflage");
    push("only.3");
    expect_legible("gauges");
    for (const char* unit : {"only.4", "only.5"}) {
      push("army");
      push(unit);
      push("guide");
      expect_legible(format("guide-{}", unit));
      push("back");
    }
  });
}

TEST_F(OutpostLegible, EveryMissionsBriefingGoalsAndFirstMessage) {
  at_each_size_in_each_language([&] {
    for (const Chapter& chapter : chapters()) {
      // The later campaigns are read only where room is shortest, since each map takes long to paint.
      if (chapter.has_difficulties() && (test::is_slow_build || !outside.has_touch_screen)) continue;
      open(chapter.text());
      expect_legible(format("briefing-{}", chapter.name));
      push("begin");
      wait(1.2, 5);
      expect_legible(format("goals-{}", chapter.name));
    }
  });
}

TEST_F(OutpostLegible, EveryCampaign) {
  if (test::is_slow_build) GTEST_SKIP() << "the maps take too long to paint without optimisation";
  app->scores().offer(game_info, chapters()[6].contest(Difficulty::normal), 123'456, true);
  at_each_size_in_each_language([&] {
    app->push(missions_screen(*app));
    frame();
    for (const std::string campaign : {"pioneers", "bloom", "vigil", "room"}) {
      push("campaign." + campaign);
      expect_legible("campaign-" + campaign);
    }
  });
}

TEST_F(OutpostLegible, TheSkirmishScreenWithEightSeatsAndWithOwnMaps) {
  outpost::Setup map = built_in_map("paydirt");
  map.name = "A map whose maker gave it a name that is very long indeed";
  outside.storage.write("levels/outpost/long.json", write_setup<Sim>(map));
  outside.storage.write("levels/outpost/mission.json", chapters().front().text());
  at_each_size_in_each_language([&] {
    outside.storage.remove("outpost/skirmish.json");
    app->push(skirmish_screen(*app, cabinet()));
    frame();
    for (const char* name : {"long", "mission"}) {
      push("own_maps");
      wait(0.4, 5);
      expect_legible("own-maps");
      push(format("levels/outpost/{}.json", name));
      expect_legible(format("skirmish-{}", name));
    }
  });
}

TEST_F(OutpostLegible, TheBigBattlesChoicesAndItsPanel) {
  at_each_size_in_each_language([&] {
    app->push(skirmish_screen(*app, cabinet()));
    frame();
    push("big_battle");
    push("size.500");
    expect_legible("battle-choices");
    if (test::is_slow_build) return;
    push("play");
    push("army");
    expect_legible("battle");
  });
}

}  // namespace
}  // namespace quarters::outpost
