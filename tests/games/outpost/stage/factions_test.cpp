#include <gtest/gtest.h>

#include <map>
#include <set>

#include "audio/tune.hpp"
#include "core/content.hpp"
#include "games/outpost/stage/deaths.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/spells.hpp"
#include "games/outpost/stage/voices.hpp"
#include "gfx/rasterise.hpp"
#include "support/outpost_rules.hpp"
#include "support/outpost_theatre.hpp"

namespace quarters::outpost::staging {
namespace {

// A plain of 60 x 16 for two players, of which the screen shows the middle 20 x 10.
class OutpostFactionsOnStage : public testing::Test {
 protected:
  OutpostFactionsOnStage() {
    setup.fog = false;
    setup.terrain.assign(16, std::string(60, '.'));
    setup.players.assign(2, {});
    // These keep the game going.
    put("depot", {1.5, 1}, 0);
    put("depot", {58.5, 15}, 1);
  }

  int put(std::string_view kind, Vec2 place, int player, std::optional<double> hp = {}) {
    setup.things.push_back({surely(setup.rules().kind_named(kind)).id, player, place, 0, hp});
    return static_cast<int>(setup.things.size());
  }

  Theatre& open() { return theatre.emplace(setup, Cell{400, 160}, 20); }
  gfx::Image picture(const Highlights& highlights = {}) {
    return gfx::rasterise(theatre->draw({.still = true, .highlights = highlights}));
  }

  // The pixels within half a tile of a point on the stage that pass a test.
  template <class Passes>
  int count_at(Vec2 point, Passes passes) {
    const gfx::Image image = picture();
    const Cell middle = theatre->pixel_of(point);
    int count = 0;
    for (int y = -10; y < 10; ++y) {
      for (int x = -10; x < 10; ++x) count += static_cast<int>(passes(image.at(middle.x + x, middle.y + y)));
    }
    return count;
  }

  static int differences(const gfx::Image& a, const gfx::Image& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) count += static_cast<int>(a.pixels[i] != b.pixels[i]);
    return count;
  }

  static bool is_blue(gfx::Color color) { return color.b > 120 && color.b > 1.8 * color.r; }
  static bool is_moss(gfx::Color color) { return color.g > color.r && color.g > color.b + 10; }
  int moss_at(Vec2 place) { return count_at(on_stage(place), is_moss); }
  std::size_t particles() { return theatre->stage.effects().fireworks().size(); }

  outpost::Setup setup;
  std::optional<Theatre> theatre;
};

TEST_F(OutpostFactionsOnStage, AFlyerIsDrawnAloftOverWhatStandsNearer) {
  put("drifter", {30, 8}, 0);
  open();
  const Vec2 aloft = on_stage({30, 8}, altitude_of(kind_named("drifter")) + 1);
  EXPECT_GT(count_at(aloft, is_blue), 60);
  EXPECT_EQ(count_at(on_stage(Vec2{30, 8.5}), is_blue), 0);
  put("canopy", {30.5, 8.5}, 1);
  open();
  EXPECT_GT(count_at(aloft, is_blue), 60);
}

TEST_F(OutpostFactionsOnStage, ADeadFlyerFallsToTheGround) {
  const int flyer = put("drifter", {30, 8}, 0, 1);
  put("rifleman", {34, 8}, 1);
  open();
  while (theatre->sim.find(flyer) && theatre->sim.state().tick < 100) theatre->wait(1);
  const auto is_bluish = [](gfx::Color color) { return color.b > color.r + 25; };
  EXPECT_EQ(count_at(on_stage(Vec2{30, 8.3}), is_bluish), 0);
  theatre->wait(48);
  EXPECT_GT(count_at(on_stage(Vec2{30, 8}), is_bluish), 20);
  EXPECT_EQ(count_at(on_stage({30, 8}, 2.3), is_bluish), 0);
}

TEST_F(OutpostFactionsOnStage, MossCoversItsFieldAndShrinksBackFromADeadSource) {
  const int pod = put("pod", {26, 8}, 0, 1);
  put("tank", {21, 8}, 1);
  const double reach = kind_named("pod").spreads;
  open();
  EXPECT_GT(moss_at({26 + reach - 1.5, 8}), 350);
  EXPECT_EQ(moss_at({26 + reach + 2, 8}), 0);
  while (theatre->sim.find(pod) && theatre->sim.state().tick < 100) theatre->wait(1);
  EXPECT_GT(moss_at({26 + reach - 1.5, 8}), 350);
  theatre->wait(120);
  EXPECT_EQ(moss_at({26 + reach - 1.5, 8}), 0);
}

TEST_F(OutpostFactionsOnStage, MossDoesNotGiveAwayABuildingInTheFog) {
  setup.fog = true;
  put("medic", {24, 8}, 0);
  put("heart", {39, 8.5}, 1);
  open().stage.look_through(0);
  EXPECT_EQ(moss_at({29.5, 8}), 0);
  theatre->stage.look_through(std::nullopt);
  EXPECT_GT(moss_at({29.5, 8}), 350);
}

TEST_F(OutpostFactionsOnStage, OnlyTheViewersOwnFieldsShowTheirEdges) {
  setup.players[0].faction = setup.players[1].faction = "vigil";
  put("beacon", {26, 8}, 0);
  // It is off the stage, so that selecting it draws no ring there.
  put("beacon", {2, 10}, 0);
  const std::array selected{static_cast<int>(setup.things.size())};
  open().stage.look_through(0);
  EXPECT_GT(differences(picture(), picture({.selected = selected})), 1000);
  theatre->stage.look_through(1);
  EXPECT_EQ(differences(picture(), picture({.selected = selected})), 0);
}

TEST_F(OutpostFactionsOnStage, AFieldsEdgeEndsWithTheMap) {
  setup.players[0].faction = "vigil";
  const std::array selected{put("beacon", {30, 2}, 0)};
  open().centre = {30, 0};
  const gfx::Image plain = picture();
  const gfx::Image edged = picture({.selected = selected});
  // The light is stronger too, but only the line is bright.
  const auto line_in_rows = [&](int top, int bottom) {
    int count = 0;
    for (int y = top; y < bottom; ++y) {
      for (int x = 0; x < plain.width; ++x)
        count += static_cast<int>(edged.at(x, y).b > plain.at(x, y).b + 60);
    }
    return count;
  };
  EXPECT_GT(line_in_rows(80, 160), 50);
  EXPECT_EQ(line_in_rows(0, 50), 0);
}

TEST_F(OutpostFactionsOnStage, ABuildingWithoutPowerIsDark) {
  put("archive", {30.5, 8}, 0);
  const auto is_bright = [](gfx::Color color) { return color.r > 170 && color.g > 170 && color.b > 150; };
  const auto brightness = [&] {
    open().wait(24);
    return count_at(on_stage({29.6, 8}, 0.4), is_bright);
  };
  EXPECT_EQ(brightness(), 0);
  put("beacon", {35, 8}, 0);
  EXPECT_GT(brightness(), 10);
}

TEST_F(OutpostFactionsOnStage, AnUndetectedUnitLeavesNoTraceButOnItsVictim) {
  put("medic", {30, 8}, 0);
  open().stage.look_through(0);
  theatre->wait(12);
  const gfx::Image alone = picture();

  const int shade = put("shade", {38, 8}, 1);
  open().stage.look_through(0);
  theatre->give({.verb = Verb::move, .units = {shade}, .place = {31, 8}}, 1);
  theatre->wait(12);
  EXPECT_EQ(differences(picture(), alone), 0);
  EXPECT_TRUE(theatre->heard.empty());
  while (theatre->sim.find(3)->hp == kind_named("medic").hp && theatre->sim.state().tick < 200)
    theatre->wait(1);
  EXPECT_GT(particles(), 0U);
  EXPECT_EQ(theatre->heard.size(), 1U);
}

TEST_F(OutpostFactionsOnStage, ACloakedUnitIsAGhostToItsOwner) {
  const int ranger = put("ranger", {30, 8}, 0);
  open().stage.look_through(0);
  const int blue = count_at(on_stage({30, 8}, 0.5), is_blue);
  theatre->give({.verb = Verb::use, .units = {ranger}, .ability = ability_named("camouflage").id});
  theatre->wait(60);
  EXPECT_LT(count_at(on_stage({30, 8}, 0.5), is_blue), blue / 2);
  const gfx::Image ghost = picture();
  theatre->stage.look_through(1);
  EXPECT_GT(differences(ghost, picture()), 50);
}

TEST_F(OutpostFactionsOnStage, AShieldFlashesWhenItIsHit) {
  const int victim = put("ark", {30, 8}, 0);
  put("rifleman", {34, 8}, 1);
  open();
  while (theatre->sim.find(victim)->shield == kind_named("ark").shield && theatre->sim.state().tick < 100)
    theatre->tick();
  const std::size_t before = particles();
  theatre->tick();
  EXPECT_EQ(particles(), before + 1);
}

TEST_F(OutpostFactionsOnStage, AHeroWearsAStar) {
  const auto is_gold = [](gfx::Color color) { return color.r > 240 && color.g > 190 && color.b < 100; };
  const Vec2 above{silhouette(kind_named("medic"), {30, 8}).centre() - Vec2{0, 1}};
  put("medic", {30, 8}, 0);
  open();
  EXPECT_EQ(count_at(above, is_gold), 0);
  setup = setup.under(game_info.version, R"({"kinds": [{"name": "medic", "hero": true}]})");
  open();
  EXPECT_GT(count_at(above, is_gold), 5);
}

TEST_F(OutpostFactionsOnStage, AHeldTowerShinesButNotForAHolderThatIsHidden) {
  put("watchtower", {30, 9}, nobody);
  open().stage.look_through(1);
  const gfx::Image empty = picture();
  put("shade", {32, 9}, 0);
  open().stage.look_through(1);
  EXPECT_EQ(differences(picture(), empty), 0);
  theatre->stage.look_through(0);
  EXPECT_GT(differences(picture(), empty), 1500);
}

TEST_F(OutpostFactionsOnStage, AZoneShowsForAsLongAsItLasts) {
  for (const auto& [kind, ability] :
       {std::pair{"weaver", "tangle"}, {"cantor", "flare"}, {"radar", "scan"}}) {
    setup.things.resize(2);
    const int user = put(kind, {24, 8}, 0);
    open().comfort.less_motion = true;
    while (theatre->sim.find(user)->powers->energy < ability_named(ability).energy) theatre->tick();
    theatre->centre.x = 38;
    const gfx::Image before = picture();
    theatre->give(
        {.verb = Verb::use, .units = {user}, .place = {31, 8}, .ability = ability_named(ability).id});
    theatre->wait(ability_named(ability).lasts / 2);
    EXPECT_GT(differences(picture(), before), 2000) << ability;
    theatre->wait(ability_named(ability).lasts / 2 + 1);
    EXPECT_EQ(differences(picture(), before), 0) << ability;
  }
}

TEST_F(OutpostFactionsOnStage, EachAbilityHasASoundOfItsOwn) {
  Fireworks shown(usual_comfort);
  std::set<const audio::Sound*> heard;
  for (const Ability& ability : table().abilities) {
    const std::size_t before = shown.size();
    heard.insert(&show_use(shown, {.kind = kind_named("ranger").id, .at = {1, 1}, .to = {4, 1}}, ability,
                           true, nullptr));
    EXPECT_GT(shown.size(), before) << ability.name;
  }
  EXPECT_EQ(heard.size(), table().abilities.size());
}

TEST_F(OutpostFactionsOnStage, NoTwoFactionsShareTheSoundOfAWeaponOrADeath) {
  open();
  std::map<const audio::Sound*, std::string> owners;
  for (const Kind& kind : table().kinds) {
    Fireworks shown(usual_comfort);
    const auto expect_its_own = [&](const audio::Sound& sound) {
      EXPECT_EQ(owners.try_emplace(&sound, kind.faction).first->second, kind.faction) << kind.name;
    };
    const Event event{
        .kind = kind.id, .at = {28, 8}, .to = {31, 8}, .splash = kind.weapon.value_or(Weapon{}).splash};
    if (kind.weapon) {
      expect_its_own(show_shot(shown, theatre->sim, event, true));
      EXPECT_GT(shown.size(), 0U) << kind.name;
    }
    const std::size_t before = shown.size();
    expect_its_own(show_death(shown, event, gfx::white));
    EXPECT_GT(shown.size(), before) << kind.name;
  }
  EXPECT_GT(owners.size(), 25U);
}

TEST_F(OutpostFactionsOnStage, TheLivingNeitherBurnNorExplode) {
  const int nest = put("nest", {30.5, 8}, 0, 60);
  put("mite", {33, 8}, 1);
  open();
  int ticks_since = 0;
  while (ticks_since < 12 && theatre->sim.state().tick < 600) {
    theatre->wait(4);
    ticks_since += theatre->sim.find(nest) ? 0 : 4;
    for (const gfx::Batch& batch : theatre->draw({}).batches) ASSERT_NE(batch.blend, gfx::Blend::add);
  }
  EXPECT_EQ(theatre->stage.effects().wrecks().size(), 1U);
}

TEST_F(OutpostFactionsOnStage, EachFactionHasItsOwnVoiceAndATuneThatLeavesRoomForEffects) {
  std::set<const Voice*> voices;
  std::set<std::string> tunes;
  for (const std::string& faction : table().factions) {
    setup.players[0].faction = faction;
    voices.insert(&voice_of(open().sim, 0));
    const std::string file = "music/" + *tunes.insert(tune_of(theatre->sim, 0)).first + ".json";
    const auto tune = from_json<audio::Tune>(content(file), file);
    audio::Sound whole;
    for (const audio::Part& part : tune.parts) {
      for (std::size_t bar = 0; bar < tune.chords.size(); ++bar) {
        for (const audio::Tone& tone : tune.tones(part, bar)) whole.push_back(tone);
      }
    }
    const host::Clip clip = audio::synthesise(whole);
    EXPECT_GT(clip.size(), 45 * host::sample_rate) << faction;
    EXPECT_GT(*std::max_element(clip.begin(), clip.end()), 0.25) << faction;
    EXPECT_LT(*std::max_element(clip.begin(), clip.end()), 0.7) << faction;
  }
  EXPECT_EQ(voices.size(), table().factions.size());
  EXPECT_EQ(tunes.size(), table().factions.size());

  setup.players[0].faction = "made_up";
  EXPECT_EQ(tune_of(open().sim, 0), "outpost");
}

}  // namespace
}  // namespace quarters::outpost::staging
