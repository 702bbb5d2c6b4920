#include <gtest/gtest.h>

#include <set>

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/sounds.hpp"
#include "gfx/rasterise.hpp"
#include "support/outpost_rules.hpp"
#include "support/outpost_theatre.hpp"

namespace quarters::outpost::staging {
namespace {

// A plain of 40 x 16 for two players, of which the screen shows the middle 20 x 10.
class OutpostStage : public testing::Test {
 protected:
  OutpostStage() {
    setup.fog = false;
    setup.terrain.assign(16, std::string(40, '.'));
    setup.players.assign(2, {});
    // These keep the game going.
    put("depot", {1.5, 1}, 0);
    put("depot", {38.5, 15}, 1);
  }

  int put(std::string_view kind, Vec2 place, int player, std::optional<double> hp = {}) {
    setup.things.push_back({kind_named(kind).id, player, place, 0, hp});
    return static_cast<int>(setup.things.size());
  }

  Theatre& open() { return theatre.emplace(setup, Cell{320, 128}, 16); }
  gfx::Image picture() { return gfx::rasterise(theatre->draw({.still = true})); }

  // The pixels within a tile or so of a place that pass a test.
  template <class Passes>
  int count_near(Vec2 place, Passes passes) {
    const gfx::Image image = picture();
    const Cell middle = theatre->pixel_of(on_stage(place, 0.4));
    int count = 0;
    for (int y = -20; y < 20; ++y) {
      for (int x = -20; x < 20; ++x) count += static_cast<int>(passes(image.at(middle.x + x, middle.y + y)));
    }
    return count;
  }

  static bool is_red(gfx::Color color) {
    return color.r > 50 && color.r > 2 * color.g && color.r > 2 * color.b;
  }
  static bool is_black(gfx::Color color) { return color.r < 20 && color.g < 20; }
  static bool is_flame(gfx::Color color) { return color.r > 245 && color.g > 110 && color.b < 110; }

  static bool adds_light(const gfx::DrawList& list) {
    return std::any_of(list.batches.begin(), list.batches.end(),
                       [](const gfx::Batch& batch) { return batch.blend == gfx::Blend::add; });
  }

  const Fireworks& fireworks() { return theatre->stage.effects().fireworks(); }

  outpost::Setup setup;
  std::optional<Theatre> theatre;
};

TEST_F(OutpostStage, FogHidesTheUnexploredAndRemembersBuildingsButNotUnits) {
  setup.fog = true;
  const int scout = put("medic", {4, 8}, 0);
  put("barracks", {26, 8.5}, 1);
  put("medic", {22, 8}, 1);
  open().stage.look_through(0);
  EXPECT_EQ(count_near({26, 8.5}, is_black), 1600);

  theatre->give({.verb = Verb::move, .units = {scout}, .place = {19, 8}});
  theatre->wait(140);
  EXPECT_GT(count_near({22, 8}, is_red), 5);

  theatre->give({.verb = Verb::move, .units = {scout}, .place = {4, 8}});
  theatre->wait(140);
  EXPECT_EQ(count_near({22, 8}, is_red), 0);
  EXPECT_GT(count_near({26, 8.5}, is_red), 20);
  EXPECT_EQ(count_near({18, 8}, is_black), 0);

  theatre->stage.look_through(std::nullopt);
  EXPECT_GT(count_near({22, 8}, is_red), 5);
}

TEST_F(OutpostStage, WhatHappensInTheFogIsNeitherSeenNorHeard) {
  setup.fog = true;
  setup.players.emplace_back();
  put("rifleman", {22, 8}, 1);
  put("tank", {25, 8}, 2);
  open().stage.look_through(0);
  theatre->wait(120);
  ASSERT_EQ(theatre->sim.things().size(), 3U);
  EXPECT_EQ(fireworks().size(), 0U);
  EXPECT_EQ(theatre->stage.effects().wrecks().size(), 0U);
  EXPECT_TRUE(theatre->heard.empty());
}

TEST_F(OutpostStage, ABuildingBurnsMoreTheMoreItIsHurt) {
  put("bunker", {14.5, 8}, 0);
  put("bunker", {20.5, 8}, 0, 200);
  put("bunker", {26.5, 8}, 0, 30);
  open();
  const int whole = count_near({14.5, 8}, is_flame);
  const int hurt = count_near({20.5, 8}, is_flame);
  EXPECT_GT(hurt, whole + 10);
  EXPECT_GT(count_near({26.5, 8}, is_flame), hurt + 10);
}

TEST_F(OutpostStage, TheRichestPatchLooksLikeAFullOne) {
  const Kind& minerals = kind_named("minerals");
  const auto picture_with = [&](int amount) {
    setup.things.resize(2);
    setup.things.push_back({minerals.id, nobody, {20, 8.5}, amount});
    open();
    return picture().pixels;
  };
  EXPECT_TRUE(picture_with(most_in_the_bank) == picture_with(minerals.amount));
}

TEST_F(OutpostStage, TheDeadLieAWhileAndAJumpForgetsThem) {
  put("tank", {17, 8}, 0);
  const int victim = put("worker", {22, 8}, 1, 1);
  open();
  while (theatre->sim.find(victim) && theatre->sim.state().tick < 100) theatre->wait(1);
  theatre->wait(12);
  EXPECT_EQ(theatre->stage.effects().wrecks().size(), 1U);
  EXPECT_GT(fireworks().size(), 0U);
  theatre->stage.forget();
  EXPECT_EQ(theatre->stage.effects().wrecks().size(), 0U);
  EXPECT_EQ(fireworks().size(), 0U);
}

TEST_F(OutpostStage, EachWeaponOfTheFirstTableHasASoundOfItsOwn) {
  open();
  Fireworks shown(theatre->comfort);
  std::set<const audio::Sound*> heard;
  std::size_t weapons = 0;
  for (const Kind& kind : Ruleset::standard(1)->kinds) {
    for (const bool deployed : {false, true}) {
      const std::optional<Weapon> weapon = !deployed      ? kind.weapon
                                           : kind.deploys ? std::optional(kind.deploys->weapon)
                                                          : std::nullopt;
      if (!weapon) continue;
      ++weapons;
      const std::size_t before = shown.size();
      heard.insert(&show_shot(shown, theatre->sim,
                              {.kind = kind.id,
                               .at = {18, 8},
                               .to = {21, 8},
                               .splash = weapon->splash,
                               .from_deployed = deployed},
                              true));
      EXPECT_GT(shown.size(), before) << kind.name;
    }
  }
  EXPECT_EQ(heard.size(), weapons);
}

TEST_F(OutpostStage, SoundsComeFromTheirSideAndFadeOffScreen) {
  WorldSounds world_sounds(open().jukebox);
  for (const double x : {11.0, 29.0, 34.0, 39.0}) {
    world_sounds.play(sounds::shot, {x, 8}, theatre->sight());
    world_sounds.animate(1);
  }
  const std::vector<host::Playback>& heard = theatre->heard;
  ASSERT_EQ(heard.size(), 3U);
  EXPECT_LT(heard[0].pan, -0.4);
  EXPECT_GT(heard[1].pan, 0.4);
  EXPECT_LT(heard[2].volume, 0.6 * heard[1].volume);
}

TEST_F(OutpostStage, ALargeBattleIsNoDinAndTakesFewBatches) {
  setup = pitched_battle(20, 9);
  charge(open());
  theatre->wait(48);
  EXPECT_GT(theatre->heard.size(), 10U);
  EXPECT_LE(theatre->heard.size(), 2 * WorldSounds::most_a_second + 10);
  EXPECT_LT(theatre->draw({}).batches.size(), 20U);
}

TEST_F(OutpostStage, AFrameInAHurryStillDrawsEveryUnit) {
  setup = pitched_battle(20, 8);
  theatre.emplace(setup, Cell{288, 256}, 12);
  charge(*theatre);
  theatre->draw({.still = true});
  theatre->wait(6);
  const std::size_t hurried = theatre->draw({}).vertices.size();
  EXPECT_EQ(hurried, theatre->draw({.still = true}).vertices.size());
}

TEST_F(OutpostStage, TheLandIsPaintedALittleAtATimeThoughABattleWantsEveryFrame) {
  setup = pitched_battle(20, 9);
  // No other test has baked anything at this scale.
  charge(theatre.emplace(setup, Cell{500, 400}, 23));
  int frames = 0;
  do {
    theatre->wait(1);
    theatre->draw({});
  } while (++frames < 400 && theatre->stage.land().is_rough());
  EXPECT_GT(frames, 10);
  EXPECT_LT(frames, 100);
}

TEST_F(OutpostStage, ComfortTakesAwayFlashesAndFlyingPieces) {
  put("tank", {17, 8}, 0);
  put("buggy", {21, 8}, 1, 40);
  const auto watch = [&](Comfort comfort) {
    open().comfort = comfort;
    std::pair<int, std::size_t> flashes_and_motes;
    for (int tick = 0; tick < 60; ++tick) {
      theatre->wait(1);
      flashes_and_motes.first += static_cast<int>(adds_light(theatre->draw({})));
      flashes_and_motes.second += fireworks().size();
    }
    return flashes_and_motes;
  };
  const auto usual = watch({});
  EXPECT_GT(usual.first, 5);
  EXPECT_EQ(watch({.fewer_flashes = true}).first, 0);
  EXPECT_LT(watch({.less_motion = true}).second, usual.second * 9 / 10);
}

TEST(OutpostDemo, ItsCardAlwaysHasAFightAndFewThings) {
  Sim sim(read_setup<Sim>(content("demos/outpost.json"), "demo"));
  std::set<Happening> seen;
  int last_shot = 0;
  while (sim.state().tick < 48 * game_info.ticks_per_second) {
    Report<Event> report;
    sim.step(report);
    for (const Event& event : report.events) {
      seen.insert(event.what);
      if (event.what == Happening::shot) last_shot = sim.state().tick;
    }
    ASSERT_FALSE(sim.state().over);
    ASSERT_LT(sim.state().tick - last_shot, 4 * game_info.ticks_per_second) << sim.state().tick;
    ASSERT_LT(sim.things().size(), 70U);
  }
  for (const Happening what :
       {Happening::delivered, Happening::healed, Happening::deployed, Happening::entered, Happening::died})
    EXPECT_TRUE(seen.contains(what)) << static_cast<int>(what);
}

}  // namespace
}  // namespace quarters::outpost::staging
