#include <gtest/gtest.h>

#include <set>

#include "games/outpost/art/bakes.hpp"
#include "games/outpost/art/emblems.hpp"
#include "games/outpost/art/pictures.hpp"
#include "games/outpost/art/portraits.hpp"
#include "games/outpost/art/projection.hpp"
#include "gfx/rasterise.hpp"
#include "host/headless.hpp"
#include "support/outpost_rules.hpp"

namespace quarters::outpost::guises {
namespace {

using namespace art::pictures;

// The row as a mod might leave it, in the same place of another ruleset.
template <class Change>
Kind changed(std::string_view name, Change change) {
  Kind kind = kind_named(name);
  change(kind);
  return kind;
}

// It goes through the shared bakes, so two looks with one key would show one picture.
art::Picture shown(const Kind& kind) { return bake_of({.kind = KindId(kind)}, 48).painted(blue); }

TEST(OutpostGuise, EveryBuiltInKindHasAModelOfItsOwnThatWasMadeToItsSize) {
  for (const int version : {1, game_info.version}) {
    for (const Kind& kind : Ruleset::standard(version)->kinds) {
      const Guise guise = guise_of(kind);
      EXPECT_EQ(guise.model, kind.name);
      EXPECT_NEAR(guise.stretch.x, 1, 0.15) << kind.name;
      EXPECT_NEAR(guise.stretch.y, 1, 0.15) << kind.name;
      if (!kind.is_unit()) continue;
      EXPECT_EQ(physique_of(kind).motion == art::Motion::flies, kind.flies) << kind.name;
    }
  }
}

TEST(OutpostGuise, AModelThatIsUnknownOrOfAnotherRoleGivesWayToAPlainOne) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {"warden", "dragon", "rifleman"},    {"seraph", "depot", "kestrel"}, {"grub", "minerals", "worker"},
      {"tank", "dragon", "buggy"},         {"arch", "tank", "depot"},      {"prism", "dragon", "turret"},
      {"boulders", "geyser", "rubble"},    {"geyser", "tank", "geyser"},   {"minerals", "arch", "minerals"},
      {"watchtower", "mite", "watchtower"}};
  for (const auto& names : cases) {
    const Kind kind = changed(names[0], [&](Kind& row) { row.model = names[1]; });
    EXPECT_EQ(guise_of(kind).model, names[2]);
    EXPECT_GT(shown(kind).image.width, 20) << names[0];
  }
}

TEST(OutpostGuise, PicturesGoByWhatIsWornAndNotByTheRow) {
  const auto tank_with = [](auto change) { return shown(changed("tank", change)); };
  expect_all_differ(
      {shown(kind_named("tank")), tank_with([](Kind& kind) { kind.model = "brute"; }),
       tank_with([](Kind& kind) { kind.tint = 0xffd000; }),
       tank_with([](Kind& kind) { kind.tint = 0x20ff80; }), tank_with([](Kind& kind) { kind.scale = 1.5; }),
       tank_with([](Kind& kind) { kind.radius = 0.3; })},
      0.15, "tanks");
  const Kind renamed = changed("tank", [](Kind& kind) {
    kind.name = "mammoth";
    kind.index = 99;
  });
  EXPECT_EQ(guise_code(renamed), guise_code(kind_named("tank")));
}

TEST(OutpostGuise, ATintLeavesTheOwnersColour) {
  const Kind golden = changed("rifleman", [](Kind& kind) { kind.tint = 0xffd000; });
  const art::Model model = Look{.kind = KindId(golden)}.model();
  EXPECT_GT(difference(picture_of(model), picture_of(model, gfx::rgb(0xee3a3a))), 0.15);
}

TEST(OutpostGuise, AUnitGrowsOnceByItsScaleOrItsRadiusAndItsMuzzleWithIt) {
  const Kind& plain = kind_named("rifleman");
  const auto widen = [](Kind& kind) { kind.radius *= 2; };
  const auto enlarge = [](Kind& kind) { kind.scale = 2; };
  const auto both = [&](Kind& kind) {
    widen(kind);
    enlarge(kind);
  };
  for (const Kind& kind :
       {changed("rifleman", widen), changed("rifleman", enlarge), changed("rifleman", both)}) {
    EXPECT_NEAR(shown(kind).image.height, 2 * shown(plain).image.height, 6);
    EXPECT_FLOAT_EQ(muzzle_of(kind, 2).x, 2 * muzzle_of(plain, 2).x);
    EXPECT_GT(silhouette(kind, {}).height, 1.8 * silhouette(plain, {}).height);
  }
}

TEST(OutpostGuise, ABuildingIsAsWideAsItsTilesWhateverItsScale) {
  const Kind kind = changed("headquarters", [](Kind& row) {
    row.tiles = {2, 2};
    row.scale = 2;
  });
  EXPECT_NEAR(shown(kind).image.width, 2 * test_scale, 8);
  const art::Vec3 mount = fittings_of(kind).mount.value_or(art::Vec3{});
  EXPECT_NEAR(mount.x, 0.71, 0.01);
  EXPECT_GT(mount.z, 1);
}

TEST(OutpostGuise, MostOfEveryPictureIsInItsSilhouette) {
  for (const Kind& kind : table().kinds) {
    const art::Picture picture = shown(kind);
    const Rect shape = silhouette(kind, {});
    int covered = 0;
    int inside = 0;
    for (int y = 0; y < picture.image.height; ++y) {
      for (int x = 0; x < picture.image.width; ++x) {
        if (picture.image.at(x, y).a < 200) continue;
        const Vec2 offset = (corner_of({x, y}) - picture.origin) / test_scale;
        ++covered;
        inside += static_cast<int>(shape.contains(on_stage(Vec2{}, altitude_of(kind)) + offset));
      }
    }
    EXPECT_GT(inside, 0.85 * covered) << kind.name;
  }
}

TEST(OutpostGuise, AnObstacleSinksAsItIsHurt) {
  Thing heap;
  heap.kind = kind_named("boulders").id;
  std::vector<double> heights;
  for (const double share : {1.0, 0.5, 0.01}) {
    heap.hp = share * heap.row().hp;
    heights.push_back(picture_of(look_of(heap, nobody, 0).model()).origin.y);
  }
  EXPECT_GT(heights[0], heights[1]);
  EXPECT_GT(heights[1], heights[2]);
}

// What is drawn must reach across most of its square, and stay in it.
template <class Draw>
void expect_fills_its_square(Draw draw, std::string_view what) {
  host::Headless outside;
  gfx::Canvas canvas(outside);
  canvas.begin(80, 80, 1);
  draw(canvas, Rect{16, 16, 48, 48});
  const gfx::Image image = gfx::rasterise(canvas.list());
  double reach = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (contrast(image.at(x, y), image.at(0, 0)) > 30)
        reach = std::max({reach, std::abs(x - 39.5), std::abs(y - 39.5)});
    }
  }
  EXPECT_GT(reach, 17) << what;
  EXPECT_LT(reach, 26) << what;
}

TEST(OutpostEmblems, EveryPortraitAndEmblemFillsItsButton) {
  for (const Kind& kind : table().kinds)
    expect_fills_its_square([&](auto& canvas, Rect area) { draw_portrait(canvas, kind.id, 0, area); },
                            kind.name);
  for (const Upgrade& row : table().upgrades)
    expect_fills_its_square([&](auto& canvas, Rect area) { draw_upgrade(canvas, row.id, 0, area); },
                            row.name);
  for (const Ability& row : table().abilities)
    expect_fills_its_square([&](auto& canvas, Rect area) { draw_ability(canvas, row.id, 0, area); },
                            row.name);
}

TEST(OutpostEmblems, EveryBuiltInUpgradeAndAbilityHasItsOwn) {
  std::vector<art::Picture> pictures;
  const auto take = [&](const auto& rows) {
    for (const auto& row : rows) {
      EXPECT_EQ(emblem_of(row), row.name);
      pictures.push_back(picture_of(art::emblem_model(row.model)));
    }
  };
  take(table().upgrades);
  take(table().abilities);
  expect_all_differ(pictures, 0.4, "emblems");
}

TEST(OutpostEmblems, AModsRowGetsOneForWhatItDoes) {
  for (Ability ability : table().abilities) {
    ability.model = "unheard_of";
    EXPECT_EQ(emblem_of(ability), ability.name);
  }
  std::set<std::string_view> emblems;
  for (Upgrade upgrade : table().upgrades) {
    upgrade.model = "unheard_of";
    emblems.insert(emblem_of(upgrade));
  }
  EXPECT_EQ(emblems, (std::set<std::string_view>{"weapons", "armour", "deploy", "phase", "long_barrels",
                                                 "plating", "sprint", "deep_wells"}));
}

}  // namespace
}  // namespace quarters::outpost::guises
