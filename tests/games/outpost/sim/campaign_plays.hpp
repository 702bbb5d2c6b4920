#pragma once

#include "games/outpost/sim/campaigner.hpp"

// For each mission that has difficulties, a play that does what its messages teach.
namespace quarters::outpost::campaigns {

inline void first_green(Campaigner& game) {
  Vec2 front{20, 34};
  game.chores = [&] {
    game.keep_house(13, "mite", front);
    Ids raiders = game.enemies_near({14, 38}, 14);
    if (raiders.empty() && game.army().size() > 20) raiders = game.enemies_near(front, 12);
    if (game.clock() % 5 == 0)
      game.send(Verb::attack, game.army(), raiders.empty() ? front : game.place_of(raiders[0]));
  };
  game.build("pod", {14, 27});
  game.build("nest", {19, 42});
  const auto creep = [&](std::string_view spring, std::initializer_list<Vec2> way) {
    for (int tries = 0; tries < 3; ++tries) {
      for (const Vec2 place : way) {
        const Ids pods = game.nearest_first(game.all("pod"), place);
        if (game.is_done(spring) || (!pods.empty() && distance(game.place_of(pods[0]), place) < 2)) continue;
        game.build("pod", place);
        if (place.x > 20) front = place - Vec2{2, -2};
      }
    }
  };
  creep("north", {{14, 21}, {14, 15}});
  creep("east", {{25, 38}, {31, 38}, {37, 38}, {42, 39}});
  creep("high", {{39, 32}, {42, 26}, {46, 21}, {51, 17}, {55, 14}});
  game.wait(10);
}

inline void many_mouths(Campaigner& game) {
  for (const Vec2 place : {Vec2{26, 38}, {14, 24}, {20, 14}, {26, 9}, {24, 9}})
    game.march(game.army(), place);
  for (const Vec2 place : {Vec2{38, 15},
                           {42, 21},
                           {58, 23},
                           {72, 37},
                           {46, 21},
                           {42, 21},
                           {47, 37},
                           {47, 40},
                           {47, 40},
                           {56, 22}})
    game.march(game.army(), place, 0, 25);
  for (int push = 0; push < 6; ++push) game.march(game.army(), {74, 9}, 0, 20);
}

inline void thorn_road(Campaigner& game) {
  const auto warnings = [&] {
    std::vector<Vec2> places = game.pings();
    std::erase_if(places, [](Vec2 place) { return place.x > 50; });
    return places;
  };
  for (std::size_t convoy = 0; convoy < 5; ++convoy) {
    game.wait_until([&] { return warnings().size() > convoy; }, 90);
    if (game.is_over()) return;
    const Vec2 crossing = warnings().back();
    game.send(Verb::undeploy, game.all("thornback"));
    game.wait(2);
    game.march(game.army(), crossing + Vec2{1, 0}, 0, 14);
    game.aim(Verb::attack, game.all("thornback"), game.enemies_near(crossing, 12, "radar"));
    game.wait_until([&] { return game.enemies_near(crossing, 12, "radar").empty(); }, 10);
    game.send(Verb::deploy, game.all("thornback"));
    game.send(Verb::move, game.all("weaver"), crossing + Vec2{0, crossing.y < 20 ? 9.0 : -9.0});
    game.wait_until([&] { return !game.enemies_near(crossing, 4, "hauler").empty(); }, 36);
    game.use("tangle", game.all("weaver"), crossing);
    game.wait(7);
    if (game.enemies_near(crossing, 12, "hauler").empty()) continue;
    game.send(Verb::undeploy, game.all("thornback"));
    game.wait(2);
    game.march(game.all("thornback"), {62, crossing.y}, 0, 12);
  }
  game.wait(60);
}

inline void the_elder(Campaigner& game) {
  game.chores = [&] {
    game.keep_house(14, game.sim().player(0).gas >= 50 ? "hornet" : "mite", {24, 40});
    const Ids raiders = game.enemies_near({18, 46}, 16);
    if (!raiders.empty() && game.clock() % 5 == 0)
      game.send(Verb::attack, game.all("mite"), game.place_of(raiders[0]));
  };
  game.build("bramble", {26, 43});
  const auto flyers = [&] { return game.ours([](const Thing& unit) { return unit.row().flies; }); };
  game.march(flyers(), game.mark_of("west"));
  game.march(game.all("hornet"), {24, 40});
  game.march(game.all("thistle"), {57, 50}, 0, 50);
  game.march(flyers(), game.mark_of("south"));
  for (int push = 0; push < 4 && !game.is_done("north"); ++push) {
    game.wait_until([&] { return game.all("hornet").size() >= 14; }, 100);
    game.march(flyers(), {40, 24});
    game.march(game.all("hornet"), game.mark_of("north"));
  }
  for (int push = 0; push < 4; ++push) {
    game.wait_until([&] { return game.army().size() >= 40; }, 45);
    game.march(game.army(), {52, 28}, 0, 30);
    game.march(game.army(), game.mark_of("fort"));
  }
}

inline void lamplighter(Campaigner& game) {
  Vec2 front{36, 50};
  game.chores = [&] { game.keep_house(13, "warden", front); };
  game.build("beacon", {32, 57});
  game.build("arch", {30, 53});
  const auto take = [&](std::string_view ruin, std::size_t wardens) {
    for (int tries = 0; tries < 4 && !game.is_done(ruin); ++tries) {
      game.wait_until([&] { return game.army().size() >= wardens; }, 150);
      game.march(game.army(), front = game.mark_of(ruin));
      if (ruin != "heart") game.build("beacon", front);
      game.wait(1);
    }
  };
  take("terrace", 5);
  take("summit", 8);
  take("heart", 12);
  game.wait(10);
}

inline void the_long_walk(Campaigner& game) {
  for (const Vec2 place : {Vec2{20, 17},
                           {28, 12},
                           {36, 12},
                           {44, 19},
                           {50, 24},
                           {58, 24},
                           {66, 17},
                           {73, 13},
                           {82, 14},
                           {90, 20},
                           {99, 18},
                           {99, 18}}) {
    const Ids bearer = game.all("cantor");
    Ids fighters = game.army();
    std::erase_if(fighters, [&](int id) { return !bearer.empty() && id == bearer[0]; });
    game.chores = [&] {
      for (const int brute : game.enemies_near({90, 20}, 9, "brute")) game.use("still", bearer, {}, brute);
    };
    game.march(fighters, place);
    game.send(Verb::move, bearer, place - Vec2{1, 0});
    const auto is_shaken = [](const Thing& unit) { return unit.shield < unit.row().shield * 0.8; };
    game.wait_until([&] { return game.ours(is_shaken).empty(); }, 24);
    game.chores = [] {};
  }
  game.wait(10);
}

inline void stepping_stones(Campaigner& game) {
  Vec2 rally{20, 49};
  game.chores = [&] { game.keep_house(15, "lancer", rally); };
  const auto lancers_near = [&](Vec2 place, double radius) {
    return game.ours([&](const Thing& unit) {
      return unit.kind->name == "lancer" && distance(unit.position, place) < radius;
    });
  };
  const auto cross = [&](const Ids& lancers, Vec2 shore, Vec2 beyond) {
    game.march(lancers, shore, 0, 15);
    game.use("step", lancers, beyond);
    game.wait(10);
  };
  game.build("prism", {14, 46});
  game.wait_until([&] { return game.all("lancer").size() >= 9; }, 120);
  const Ids first = game.all("lancer");
  cross(first, {21, 50}, {27, 51});
  game.send(Verb::move, game.all("glint"), {34, 44});
  cross(first, {33, 48}, {35, 41});
  game.march(first, {42, 33});
  game.build("prism", {10, 45});
  rally = {42, 30};
  const Vec2 hub{42, 31};
  for (int hunt = 0; hunt < 8 && !game.is_over(); ++hunt) {
    game.wait_until([&] { return lancers_near(hub, 13).size() >= 10; }, 120);
    const Ids hearts = game.enemies_near(hub, 40, "heart");
    if (hearts.empty()) continue;
    const Vec2 lair = game.place_of(hearts[0]);
    const Vec2 way = normalized(hub - lair);
    const Ids lancers = lancers_near(hub, 13);
    game.send(Verb::move, game.all("glint"), lair + way * 15);
    cross(lancers, lair + way * 12, lair + way * 6);
    game.march(lancers, lair);
    cross(lancers, lair + way * 6, lair + way * 12);
    game.march(lancers, hub, 0, 10);
  }
}

inline void three_altars(Campaigner& game) {
  game.chores = [&] {
    const std::string omen = game.last_message();
    const char* altar = omen.starts_with("Mites") ? "west" : omen.starts_with("Brutes") ? "middle" : "east";
    game.send(Verb::move, game.all("tender"), game.mark_of(altar));
    const Ids foes = game.enemies_near({28, 34}, 9);
    if (foes.empty() && game.clock() % 10 == 0) game.send(Verb::attack, game.army(), {28, 38});
    if (foes.empty()) return;
    if (omen.starts_with("Brutes")) return game.use("still", game.all("cantor"), {}, foes[0]);
    if (foes.size() > 5) game.use("flare", game.all("cantor"), game.place_of(foes[0]) - Vec2{0, 1});
  };
  game.wait(900);
}

inline void lock_and_key(Campaigner& game) {
  const auto repair = [&] {
    game.aim(
        Verb::repair, game.all("worker", 1),
        game.ours([](const Thing& unit) { return unit.kind->name == "tank" && unit.hp < unit.row().hp; }, 1),
        1);
  };
  for (const double post : {26.0, 50.0, 74.0}) {
    game.march(game.army(1), {post - 4, 21}, 1);
    game.send(Verb::deploy, game.all("tank", 1), {}, 1);
    game.send(Verb::move, game.all("shade"), {post - 8.5, 12});
    game.wait(12);
    game.wait_until([&] { return game.enemies_near({post, 12}, 3, "turret").empty(); }, 30);
    game.send(Verb::undeploy, game.all("tank", 1), {}, 1);
    game.march(game.all("shade"), {post + 11, 13});
    game.march(game.army(1), {post + 4, 23}, 1);
    const Ids boulders = game.nearest_first(
        game.known([](const Thing& thing) { return thing.kind->name == "boulders"; }), {post, 23});
    game.aim(Verb::attack, game.army(1), boulders, 1);
    repair();
    game.wait_until([&] { return boulders.empty() || !game.sim().find(boulders[0]); }, 40);
  }
  for (int push = 0; push < 4; ++push) {
    game.march(game.all("shade"), {96, 8});
    game.march(game.army(1), {88, 23}, 1);
    game.send(Verb::attack, game.all("shade"), game.mark_of("fort"));
    game.march(game.army(1), game.mark_of("fort"), 1);
  }
}

inline void root_and_lamp(Campaigner& game) {
  bool feeds = false;
  game.chores = [&] {
    const Ids grubs = game.ours(
        [](const Thing& unit) { return unit.kind->name == "grub" && unit.is_ordered_to(Verb::gather); });
    if (feeds && game.clock() % 18 == 0 && grubs.size() > 8)
      game.send(Verb::move, {grubs.back()}, game.mark_of("feed"));
    game.keep_house(15, "mite", {38, 24});
    game.keep_house(15, "warden", {46, 24}, 1);
    if (game.clock() % 5 != 0) return;
    for (const int seat : {0, 1}) {
      Ids foes = game.enemies_near({seat == 0 ? 13.0 : 71.0, 45}, 12);
      if (foes.empty()) foes = game.enemies_near({42, 26}, 16);
      game.send(Verb::attack, game.army(seat),
                foes.empty() ? Vec2{38.0 + 8 * seat, 23} : game.place_of(foes[0]), seat);
    }
  };
  game.build("beacon", game.mark_of("east"), 1);
  feeds = true;
  game.build("beacon", game.mark_of("west"), 1);
  game.build("arch", {64, 43}, 1);
  for (const double x : {39.0, 45.0, 42.0}) game.build("bramble", {x, 25});
  while (!game.is_over() && game.clock() < 1200) {
    for (const char* lamp : {"east", "west"}) {
      const Vec2 mark = game.mark_of(lamp);
      if (game.ours(
                  [&](const Thing& thing) {
                    return thing.kind->name == "beacon" && distance(thing.position, mark) < 3;
                  },
                  1)
              .empty())
        game.build("beacon", mark, 1);
    }
    game.wait(5);
  }
}

struct Play {
  std::string_view mission;
  void (*script)(Campaigner& game);
};

inline constexpr std::array<Play, 10> plays{{{"bloom-1-first-green", first_green},
                                             {"bloom-2-many-mouths", many_mouths},
                                             {"bloom-3-thorn-road", thorn_road},
                                             {"bloom-4-the-elder", the_elder},
                                             {"vigil-1-lamplighter", lamplighter},
                                             {"vigil-2-the-long-walk", the_long_walk},
                                             {"vigil-3-stepping-stones", stepping_stones},
                                             {"vigil-4-three-altars", three_altars},
                                             {"with-a-friend-1-lock-and-key", lock_and_key},
                                             {"with-a-friend-2-root-and-lamp", root_and_lamp}}};

}  // namespace quarters::outpost::campaigns
