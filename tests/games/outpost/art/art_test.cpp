#include <gtest/gtest.h>

#include "games/outpost/art/models.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/pictures.hpp"
#include "games/outpost/art/terrain.hpp"
#include "games/outpost/sim/rules/ruleset.hpp"
#include "support/outpost_rules.hpp"

namespace quarters::outpost::art {
namespace {

using namespace pictures;

// A straight, a slanting and a sideways view. Every pose is modelled once, and then turned.
constexpr std::array telling_facings{0, 3, 6};

std::vector<Kind> kinds_with(outpost::Role role) {
  std::vector<Kind> kinds(table().kinds.begin(), table().kinds.end());
  std::erase_if(kinds, [role](const Kind& kind) { return kind.role != role; });
  EXPECT_FALSE(kinds.empty());
  return kinds;
}

TEST(OutpostArt, EveryUnitHasEightDistinctDirections) {
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    std::vector<Picture> pictures(8);
    for (int facing = 0; facing < 8; ++facing)
      pictures[facing] = picture_of(unit_model(kind.model, {facing}));
    expect_all_differ(pictures, 0.3, kind.name);
  }
}

TEST(OutpostArt, StandingWalkingAndActingFramesAllDiffer) {
  static_assert(walking_frames >= 4);
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    for (const int facing : telling_facings) {
      std::vector<Picture> pictures{picture_of(unit_model(kind.model, {facing}))};
      for (int frame = 0; frame < frames_in(kind.model, Gait::walking); ++frame) {
        pictures.push_back(picture_of(unit_model(kind.model, {facing, Gait::walking, frame})));
        if (frame < acting_frames && (kind.weapon || kind.heals))
          pictures.push_back(picture_of(unit_model(kind.model, {facing, Gait::acting, frame})));
      }
      expect_all_differ(pictures, 0.03, kind.name + " facing " + std::to_string(facing));
    }
  }
}

TEST(OutpostArt, EveryUnitDiesInDistinctFrames) {
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    for (const int facing : telling_facings) {
      std::vector<Picture> pictures{picture_of(unit_model(kind.model, {facing}))};
      for (int frame = 0; frame < dying_frames; ++frame)
        pictures.push_back(picture_of(unit_model(kind.model, {facing, Gait::dying, frame})));
      expect_all_differ(pictures, 0.1, kind.name + " facing " + std::to_string(facing));
    }
  }
}

TEST(OutpostArt, NoTwoUnitsLookAlike) {
  std::vector<Picture> pictures;
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    pictures.push_back(picture_of(unit_model(kind.model, {3})));
    if (kind.deploys)
      pictures.push_back(picture_of(unit_model(kind.model, {.facing = 3, .deployed = deploying_steps})));
  }
  expect_all_differ(pictures, 0.4, "units");
}

TEST(OutpostArt, WhatDeploysDoesSoStepByStep) {
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    std::vector<Picture> pictures;
    for (int step = 0; kind.deploys && step <= deploying_steps; ++step)
      pictures.push_back(picture_of(unit_model(kind.model, {.facing = 3, .deployed = step})));
    expect_all_differ(pictures, 0.05, kind.name);
  }
}

TEST(OutpostArt, TheEightTeamColoursAreToldApartOnAUnit) {
  std::vector<Picture> pictures(most_players);
  for (int livery = 0; livery < most_players; ++livery)
    pictures[livery] = picture_of(unit_model("rifleman", {}), team_color(livery));
  expect_all_differ(pictures, 0.15, "liveries");
}

TEST(OutpostArt, FacingsRunClockwiseFromNorthAndTheMuzzleIsOnTheGun) {
  EXPECT_LT(muzzle("rifleman", 0).y, -0.5);
  EXPECT_GT(muzzle("rifleman", 2).x, 0.5);
  for (int facing = 0; facing < facings; ++facing) {
    const Picture picture = picture_of(unit_model("rifleman", {facing, Gait::acting}));
    const Vec3 behind_tip = muzzle("rifleman", facing) * Vec3{0.9, 0.9, 1};
    EXPECT_GT(pixel_of(picture, cell_at(projected(behind_tip) * test_scale)).a, 128) << facing;
  }
}

TEST(OutpostArt, ALoadShowsFromEverySide) {
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    for (int facing = 0; kind.load > 0 && facing < facings; ++facing) {
      std::vector<Picture> pictures;
      for (const Load load : {Load::none, Load::minerals, Load::gas})
        pictures.push_back(picture_of(unit_model(kind.model, {.facing = facing, .load = load})));
      expect_all_differ(pictures, 0.08, kind.name + " facing " + std::to_string(facing));
    }
  }
}

TEST(OutpostArt, TheTeamColourPaintsPartOfAUnitAndNoneOfTheMinerals) {
  const auto repainted = [](const Model& model) {
    return difference(picture_of(model), picture_of(model, gfx::rgb(0xee3a3a)));
  };
  for (const Kind& kind : kinds_with(outpost::Role::unit)) {
    EXPECT_GT(repainted(unit_model(kind.model, {})), 0.15) << kind.name;
    EXPECT_LT(repainted(unit_model(kind.model, {})), 0.7) << kind.name;
  }
  EXPECT_EQ(repainted(minerals_model(0)), 0);
}

TEST(OutpostArt, EveryBuildingFillsItsTilesAndHasDistinctStages) {
  std::vector<Picture> finished;
  for (const Kind& kind : kinds_with(outpost::Role::building)) {
    std::vector<Picture> stages;
    for (int stage = 0; stage <= finished_stage; ++stage)
      stages.push_back(picture_of(building_model(kind.model, stage)));
    expect_all_differ(stages, 0.15, kind.name);
    finished.push_back(stages.back());

    const auto opacity_at = [&](double inset) {
      const Vec3 corner{kind.tiles.x / 2.0 - inset, kind.tiles.y / 2.0 - inset, 0};
      return pixel_of(stages.back(), cell_at(projected(corner) * test_scale)).a;
    };
    EXPECT_EQ(opacity_at(0.3), 255) << kind.name;
    EXPECT_EQ(opacity_at(-0.1), 0) << kind.name;
  }
  expect_all_differ(finished, 0.4, "buildings");
}

TEST(OutpostArt, EveryMovingPartMoves) {
  for (const Kind& kind : table().kinds) {
    if (!has_building_model(kind.model) || !fittings_of(kind.model).mount) continue;
    const auto part = [&](int frame) { return picture_of(moving_part(kind.model, frame)); };
    EXPECT_GT(difference(part(0), part(part_frames / 4)), 0.03) << kind.name;
  }
}

TEST(OutpostArt, AnObstacleCoversItsTilesUntilItFallsAndThenLeavesThemOpen) {
  for (const Kind& kind : kinds_with(outpost::Role::obstacle)) {
    const auto covered = [&](const Model& model) {
      const Picture picture = picture_of(model);
      int count = 0;
      for (int i = 0; i < 100; ++i) {
        const Cell at{i % 10, i / 10};
        const Vec3 point{(at.x - 4.5) * kind.tiles.x / 10, (at.y - 4.5) * kind.tiles.y / 10, 0};
        count += static_cast<int>(pixel_of(picture, cell_at(projected(point) * test_scale)).a > 128);
      }
      return count;
    };
    EXPECT_GT(covered(building_model(kind.model, 0)), 85) << kind.name;
    EXPECT_LT(covered(rubble_model(corner_of(kind.tiles), kind.model)), 35) << kind.name;
  }
}

TEST(OutpostArt, MineralsShrinkAsTheyAreMined) {
  for (int variant = 0; variant < mineral_variants; ++variant) {
    const auto height = [&](int size) { return picture_of(minerals_model(variant, size)).origin.y; };
    for (int size = 1; size <= full_minerals; ++size) EXPECT_GT(height(size), height(size - 1));
  }
}

const std::vector<std::string> mixed_land{"..............", ".@@@.....TT...", ".@@@O....TTT..",
                                          ".@@@@.........", "......G.......", "......S.WWW...",
                                          "........WWWW..", "........WWW...", ".............."};

TEST(OutpostArt, BlocksOfTerrainMeetWithoutSeams) {
  for (const double scale : {30.0, 48.0, 67.5}) {
    TerrainPainter painter(Tiles(mixed_land), scale);
    constexpr int block = 96;
    const Cell corner{-block, -block};
    const gfx::Image whole = painter.paint(corner, {8 * block, 6 * block});
    int worst = 0;
    for (int y = 0; y < whole.height; y += block) {
      for (int x = 0; x < whole.width; x += block) {
        const gfx::Image part = painter.paint(corner + Cell{x, y}, {block, block});
        for (int i = 0; i < block * block; ++i)
          worst = std::max(worst, contrast(part.pixels[i], whole.at(x + i % block, y + i / block)));
      }
    }
    EXPECT_LE(worst, 3) << scale;
  }
}

TEST(OutpostArt, WhatIsPaintedMatchesTheTiles) {
  const std::vector<std::string> bare(mixed_land.size(), std::string(mixed_land[0].size(), '.'));
  const Cell size{14 * 48, 9 * 39};
  const gfx::Image land = TerrainPainter(Tiles(mixed_land), test_scale).paint({}, size);
  const gfx::Image plain = TerrainPainter(Tiles(bare), test_scale).paint({}, size);
  const auto at = [](const gfx::Image& image, Cell tile) {
    const Cell pixel = cell_at(projected({tile.x + 0.5, tile.y + 0.5, 0}) * test_scale);
    return image.at(pixel.x, pixel.y);
  };
  for (int y = 0; y < 9; ++y) {
    for (int x = 0; x < 14; ++x) {
      const gfx::Color color = at(land, {x, y});
      const char letter = mixed_land[y][x];
      if (letter == 'W') {
        EXPECT_GT(color.b, color.r + 40) << x << ", " << y;
      } else if (letter == 'G' || letter == 'S') {
        EXPECT_EQ(color, at(plain, {x, y}));
      } else if (letter != '.') {
        EXPECT_GT(contrast(color, at(plain, {x, y})), 8) << x << ", " << y;
      }
    }
  }
}

TEST(OutpostArt, TheFarCornerOfTheLargestMapIsPainted) {
  const std::vector<std::string> rows(1024, std::string(1024, '.'));
  const gfx::Image image = TerrainPainter(Tiles(rows), 100).paint({102'200, 81'700}, {512, 512});
  EXPECT_GT(image.at(20, 20).r, 110) << "ground";
  EXPECT_LT(image.at(500, 500).r, 70) << "beyond the edge";
  EXPECT_EQ(paint_overview(Tiles(rows), 0.25).width, 256);
}

}  // namespace
}  // namespace quarters::outpost::art
