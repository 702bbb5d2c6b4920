#include <set>

#include "games/outpost/sim/field.hpp"

namespace quarters::outpost::scenes {
namespace {

Setup read(std::string_view keys) {
  return read_setup<Sim>(format(R"({{"game": "outpost", {}}})", keys), "setup");
}

std::vector<std::string> start_of(const Setup& setup, int player) {
  std::vector<std::string> names;
  for (const ThingSetup& thing : setup.things) {
    if (thing.player == player) names.push_back(thing.kind->name);
  }
  return names;
}

TEST(OutpostFactions, EachHasNineUnitsAndEightBuildingsAndCanGetThemAll) {
  for (const std::string& faction : table().factions) {
    std::vector<KindId> reached;
    const auto is_reached = [&](std::optional<KindId> id) {
      return !id || std::count(reached.begin(), reached.end(), *id) > 0;
    };
    std::array<int, 2> counts{};
    for (std::size_t round = 0; round < table().kinds.size(); ++round) {
      for (const Kind& kind : table().kinds) {
        if (kind.faction != faction || is_reached(kind.id) || !is_reached(kind.needs) ||
            !is_reached(kind.from))
          continue;
        reached.push_back(kind.id);
        ++counts[kind.is_unit() ? 0 : 1];
      }
    }
    EXPECT_GE(counts[0], 9) << faction;
    EXPECT_GE(counts[1], 8) << faction;
    for (const Kind& kind : table().kinds)
      EXPECT_EQ(is_reached(kind.id), kind.faction == faction) << kind.name;
  }
}

TEST(OutpostFactions, AMapsStartsBecomeTheirPlayers) {
  const auto setup = read(R"("players": [{"faction": "bloom"}, {"faction": "Vigil"}])");
  EXPECT_THAT(start_of(setup, 0), testing::UnorderedElementsAre("heart", "grub", "grub", "grub", "grub"));
  EXPECT_THAT(start_of(setup, 1),
              testing::UnorderedElementsAre("sanctum", "tender", "tender", "tender", "tender"));
  EXPECT_EQ(write_setup<Sim>(setup.under(setup.version, "")), write_setup<Sim>(setup));
  EXPECT_THAT(
      test::error_of([] { return read(R"("players": [{"faction": "elves"}])"); }),
      testing::AllOf(testing::HasSubstr("players[0].faction"), testing::HasSubstr("bloom, vigil, random")));
}

TEST(OutpostFactions, OwnLandIsLeftAsListedOnceItHasSomethingOfTheFaction) {
  const auto with = [](std::string_view unit) {
    return start_of(
        read(format(R"("terrain": ["......", "......", "......"], "players": [{{"faction": "bloom"}}],
        "things": [{{"kind": "headquarters", "x": 2, "y": 1.5}}, {{"kind": "{}", "x": 5, "y": 1}}])",
                    unit)),
        0);
  };
  EXPECT_THAT(with("worker"), testing::ElementsAre("heart", "grub"));
  EXPECT_THAT(with("mite"), testing::ElementsAre("headquarters", "mite"));
}

TEST(OutpostFactions, RandomIsDrawnFromTheSeedAndWrittenDown) {
  std::set<std::string> drawn;
  for (int seed = 1; seed <= 24; ++seed) {
    const auto setup = read(format(R"("seed": {}, "players": [{{"faction": "random"}}])", seed));
    drawn.insert(setup.faction_of(0));
    EXPECT_EQ(kind_named(start_of(setup, 0)[0]).faction, setup.faction_of(0));
    EXPECT_THAT(write_setup<Sim>(setup), testing::Not(testing::HasSubstr("random")));
  }
  EXPECT_THAT(drawn, testing::UnorderedElementsAreArray(table().factions));
}

TEST(OutpostFactions, AWorkerBuildsOnlyItsOwnAndOnlyPioneersRepair) {
  Field field;
  const int worker = field.put("worker", 10, 10);
  const int tender = field.put("tender", 10, 12);
  const int beacon = field.put("beacon", 14, 12);
  field.hurt_the_last(10);
  EXPECT_EQ(field.build(worker, "beacon", {20, 10}), Refusal::unable);
  EXPECT_EQ(field.aim(Verb::repair, {tender}, 1), Refusal::unable);
  EXPECT_EQ(field.aim(Verb::repair, {worker}, beacon), Refusal::bad_target);
}

TEST(OutpostFactions, APlayerWhoseOnlyGrubBecomesAHeartIsNotOut) {
  Scene scene(40, 20, 2, game_info.version);
  scene.mod(R"({"kinds": [{"name": "heart", "ticks": 24}]})");
  const int grub = scene.put("grub", 5, 10);
  scene.put("medic", 35, 5, 1);
  scene.build(grub, "heart", {9, 10.5});
  scene.play_until(Happening::finished, 5 * seconds);
  EXPECT_FALSE(scene.sim().state().over);
  EXPECT_FALSE(scene.player().out);
}

class OutpostBloom : public testing::Test, public Field {
 protected:
  int heart_ = put("heart", 10, 9.5);
  int grub_ = put("grub", 14, 10);
};

TEST_F(OutpostBloom, AGrubIsUsedUpByABuildingThatGrowsAloneOnMoss) {
  EXPECT_EQ(build(grub_, "pod", {40, 10}), Refusal::needs_field);
  EXPECT_EQ(build(grub_, "pod", {19, 10}), Refusal::none);
  play_until(Happening::broke_ground, 3 * seconds);
  EXPECT_FALSE(is_there(grub_));
  EXPECT_EQ(player().supply + player().units_lost + count(Happening::died), 0);
  EXPECT_EQ(sim().why_not_build(0, kind("pod").id, {24, 10}), Refusal::needs_field);
  EXPECT_EQ(play_until(Happening::finished, kind("pod").ticks + 1), kind("pod").ticks);
  EXPECT_EQ(newest().hp, kind("pod").hp);
  EXPECT_EQ(sim().why_not_build(0, kind("pod").id, {24, 10}), Refusal::none);
}

TEST_F(OutpostBloom, CancellingABuildingGivesItsGrubBack) {
  build(grub_, "pod", {19, 10});
  play_until(Happening::broke_ground, 3 * seconds);
  give({.verb = Verb::cancel, .building = newest().id});
  EXPECT_EQ(newest().row().name, "grub");
  EXPECT_EQ(player().minerals, 5000);
  EXPECT_EQ(player().supply, 1);
}

TEST_F(OutpostBloom, AHeartHatchesSeveralAtOnceAndTheQuickOvertake) {
  put("nest", 10.5, 15);
  const int at_once = kind("heart").at_once;
  train(heart_, "grub");
  for (int more = 0; more < at_once; ++more) EXPECT_EQ(train(heart_, "mite"), Refusal::none);
  run().advance(10);
  EXPECT_EQ(player().supply, 1 + at_once);
  // The one that waited takes the place of one that is cancelled, and the others lose nothing.
  give({.verb = Verb::cancel, .building = heart_, .index = 1});
  EXPECT_EQ(player().supply, at_once);
  EXPECT_EQ(play_until(Happening::trained, kind("mite").ticks), kind("mite").ticks - 10);
  EXPECT_EQ(newest().row().name, "mite");
  play_until(kind("grub").ticks, [&] { return (*this)[heart_].works->queue.empty(); });
  EXPECT_EQ(run().tick(), kind("grub").ticks);
  EXPECT_EQ(player().units_trained, at_once);
}

TEST_F(OutpostBloom, ItsUnitsRegrowAndRunFasterOnMoss) {
  const int home = put("thornback", 10, 14);
  hurt_the_last(10);
  const int away = put("thornback", 40, 14);
  hurt_the_last(10);
  run().advance(100);
  const double regrown = 100 * kind("thornback").regrows;
  EXPECT_NEAR((*this)[away].hp, 10 + regrown, 1e-6);
  EXPECT_NEAR((*this)[home].hp, 10 + regrown * rules().field_regrowth, 1e-6);
  send(Verb::move, {home}, {10, 28});
  send(Verb::move, {away}, {40, 28});
  run().advance(seconds);
  EXPECT_NEAR(((*this)[home].position.y - 14) / ((*this)[away].position.y - 14), rules().field_speed, 0.01);
}

TEST_F(OutpostBloom, APuffballBurstsOverACrowdAndIsGone) {
  mod(with_dummies);
  const int puffball = put("puffball", 30, 10);
  const Ids crowd{put("dummy", 33, 10, 1), put("dummy", 33.5, 10.8, 1)};
  play_until(Happening::shot, 3 * seconds);
  EXPECT_FALSE(is_there(puffball));
  for (const int id : crowd) EXPECT_EQ(lost_by(id), kind("puffball").weapon.value_or(Weapon{}).damage);
  EXPECT_EQ(player().units_lost, 1);
  EXPECT_EQ(player(1).score(), 0);
}

class OutpostVigil : public testing::Test, public Field {
 protected:
  OutpostVigil() { put("sanctum", 5, 25.5); }
};

TEST_F(OutpostVigil, ATenderOnlyBeginsABuildingAndInTheLight) {
  put("beacon", 30, 5);
  const int tender = put("tender", 28, 8);
  EXPECT_EQ(build(tender, "arch", {45, 8}), Refusal::needs_field);
  build(tender, "arch", {33, 8.5});
  send(Verb::move, {tender}, {15, 8}, true);
  play_until(Happening::finished, kind("arch").ticks + 3 * seconds);
  EXPECT_NEAR((*this)[tender].position.x, 15, 0.5);
  EXPECT_NEAR(lost_by(newest().id), 0, 1e-6);
}

TEST_F(OutpostVigil, BuildingsStopWhenTheirBeaconFalls) {
  const int beacon = put("beacon", 30, 5);
  hurt_the_last(1);
  const int arch = put("arch", 33, 9.5);
  const int prism = put("prism", 28, 10);
  const int zeppelin = put("zeppelin", 30, 0.5, 1);
  mod(R"({"first_energy": 1, "abilities": [{"name": "broadside", "damage": 5000}]})");
  train(arch, "warden");
  run().advance(seconds);
  give({.verb = Verb::use, .units = {zeppelin}, .target = beacon, .ability = ability("broadside").id}, 1);
  run().advance(seconds);
  const int progress = (*this)[arch].progress;
  run().advance(seconds);
  EXPECT_EQ((*this)[arch].progress, progress);
  EXPECT_GE(progress, seconds);
  EXPECT_EQ((*this)[prism].weapon(), nullptr);
  EXPECT_EQ(train(arch, "warden"), Refusal::unpowered);
}

TEST_F(OutpostVigil, UnitsAppearAtTheBeaconNearestToTheRallyPoint) {
  const int arch = put("arch", 10, 22.5);
  put("beacon", 45, 5);
  give({.verb = Verb::rally, .building = arch, .place = {50, 8}});
  train(arch, "warden");
  play_until(Happening::trained, kind("warden").ticks + 1);
  EXPECT_LT(distance(newest().position, {45, 5}), 2.5);
}

TEST_F(OutpostVigil, AShieldTakesHitsFirstAndRechargesButTheHullNeverHeals) {
  mod(R"({"kinds": [{"name": "cantor", "hp": 100, "shield": 10, "armour": 2},
                    {"name": "puffball", "weapon": {"damage": 30, "type": null}}]})");
  const int cantor = put("cantor", 30, 10);
  put("puffball", 32, 10, 1);
  play_until(Happening::shot, 2 * seconds);
  EXPECT_EQ((*this)[cantor].shield, 0);
  EXPECT_NEAR((*this)[cantor].hp, 82, 1e-9);
  EXPECT_NEAR(play_until(30 * seconds, [&] { return (*this)[cantor].shield > 0; }), rules().shield_delay, 1);
  play_until(30 * seconds, [&] { return (*this)[cantor].shield == 10; });
  EXPECT_NEAR((*this)[cantor].hp, 82, 1e-9);
}

TEST_F(OutpostVigil, AFontRechargesAShieldWithoutWaiting) {
  put("font", 10, 22);
  const int cantor = put("cantor", 13, 20);
  put("puffball", 15, 20, 1);
  play_until(Happening::shot, 2 * seconds);
  const double left = (*this)[cantor].shield;
  run().advance(seconds);
  EXPECT_GT((*this)[cantor].shield, left + 5);
  EXPECT_GT(count(Happening::healed), 0);
}

TEST_F(OutpostVigil, AnObelisksBeamLeapsOnAndFades) {
  mod(with_dummies);
  const int obelisk = put("obelisk", 20, 10);
  const Weapon weapon = kind("obelisk").weapon.value_or(Weapon{});
  Ids row;
  for (int link = 0; link < weapon.chains + 2; ++link) row.push_back(put("dummy", 25 + 2 * link, 10, 1));
  aim(Verb::attack, {obelisk}, row[0]);
  play_until(Happening::shot, seconds);
  EXPECT_EQ(count(Happening::chained), weapon.chains);
  for (int link = 1; link <= weapon.chains; ++link)
    EXPECT_NEAR(lost_by(row[link]), lost_by(row[link - 1]) * rules().chain_damage, 1e-6);
  EXPECT_EQ(lost_by(row.back()), 0);
}

TEST(OutpostResearch, ChangesTheUnitsThatThereAreAndThoseToComeButNoOneElses) {
  Field field;
  const int factory = field.put("factory", 10, 9.5);
  const int tank = field.put("tank", 15, 10);
  field.hurt_the_last(50);
  const int theirs = field.put("tank", 50, 10, 1);
  field.research(factory, "plating");
  field.play_until(Happening::researched, field.upgrade("plating").levels[0].ticks + 1);
  const double more = field.upgrade("plating").adds.hp;
  EXPECT_EQ(field[tank].hp, 50 + more);
  EXPECT_EQ(field[theirs].row().hp, field.kind("tank").hp);
  field.train(factory, "tank");
  field.play_until(Happening::trained, field.kind("tank").ticks + 1);
  EXPECT_EQ(field.newest().hp, field.kind("tank").hp + more);
  const Sim resumed(field.run().setup(), state_from(to_json(field.sim().state()), field.rules()));
  EXPECT_EQ(resumed.things().back().hp, field.newest().hp);
}

TEST(OutpostResearch, CanLengthenARange) {
  const auto shots = [](bool is_researched) {
    Field field;
    field.mod(with_dummies);
    if (is_researched) field.grant("long_barrels");
    const int rifleman = field.put("rifleman", 10, 10);
    field.put("dummy", 11.25 + field.kind("rifleman").weapon.value_or(Weapon{}).range, 10, 1);
    field.send(Verb::hold, {rifleman}, {});
    field.run().advance(seconds);
    return field.count(Happening::shot);
  };
  EXPECT_EQ(shots(false), 0);
  EXPECT_GT(shots(true), 0);
}

TEST(OutpostRefunds, WhatWaitedInAFallenBuildingComesBackButNotWhatWasBegun) {
  Field field;
  const int barracks = field.put("barracks", 10, 9.5);
  field.hurt_the_last(1);
  field.put("rifleman", 14, 10, 1);
  for (int count = 0; count < 3; ++count) field.train(barracks, "rifleman");
  field.play_until(seconds, [&] { return !field.is_there(barracks); });
  EXPECT_EQ(field.player().minerals, 5000 - field.kind("rifleman").minerals);
}

TEST(OutpostRefunds, AndSoDoesWhatWaitedInOneThatIsGivenAway) {
  Field field;
  const int barracks = field.put("barracks", 10, 9.5);
  const script::Action gift{
      .deed = script::Deed::give, .player = 1, .which = {.kind = field.kind("barracks").id}};
  field.setup.mission = Mission{.triggers = {{.then = {gift}}}};
  for (int count = 0; count < 3; ++count) field.train(barracks, "rifleman");
  field.play_until(Happening::handed_over, seconds);
  EXPECT_EQ(field.player().minerals, 5000 - field.kind("rifleman").minerals);
  EXPECT_EQ(field.player(1).minerals, 5000);
}

}  // namespace
}  // namespace quarters::outpost::scenes
