#include "games/outpost/lab/scenes.hpp"

#include <array>

namespace quarters::outpost::lab {
namespace {

Obstacles with_walls(Cell start, Cell goal, std::initializer_list<Rect> walls) {
  Obstacles layout{.start = start, .goal = goal};
  for (const Rect& wall : walls) layout.grid.set_all_open(wall, false);
  return layout;
}

Obstacles rocks() {
  Obstacles layout{.start = {2, 21}, .goal = {45, 8}};
  for (const Rect& oval : {Rect{7, 13, 8, 12},
                           {10, 11, 7, 6},
                           {21, 9, 7, 12},
                           {24, 16, 7, 7},
                           {34, 3, 7, 12},
                           {4, 2, 9, 5},
                           {18, 1, 6, 4},
                           {36, 20, 9, 7},
                           {18, 27, 7, 4}}) {
    each_tile_in(oval, [&](Cell tile) {
      const Vec2 offset = centre_of(tile) - oval.centre();
      if (length({offset.x / oval.width, offset.y / oval.height}) < 0.5) layout.grid.set_open(tile, false);
    });
  }
  return layout;
}

Obstacles trap() {
  return with_walls({4, 14}, {44, 16}, {{14, 4, 16, 2}, {28, 4, 2, 20}, {19, 22, 11, 2}, {36, 12, 2, 20}});
}

Obstacles rooms() {
  Obstacles layout = with_walls(
      {4, 25}, {43, 4}, {{12, 0, 1, 32}, {24, 0, 1, 32}, {36, 0, 1, 32}, {0, 10, 48, 1}, {0, 20, 48, 1}});
  for (const Cell door : {Cell{12, 3}, {12, 13}, {12, 26}, {24, 6}, {24, 22}, {36, 2}, {36, 16}, {36, 26}}) {
    layout.grid.set_all_open({1.0 * door.x, 1.0 * door.y, 1, 2}, true);
  }
  for (const Cell door : {Cell{3, 10}, {19, 10}, {44, 10}, {7, 20}, {15, 20}, {31, 20}, {27, 10}}) {
    layout.grid.set_all_open({1.0 * door.x, 1.0 * door.y, 2, 1}, true);
  }
  return layout;
}

Obstacles spiral() {
  return with_walls({3, 13}, {24, 15},
                    {{9, 3, 31, 1},
                     {9, 3, 1, 24},
                     {9, 26, 31, 1},
                     {39, 8, 1, 19},
                     {15, 8, 25, 1},
                     {15, 8, 1, 14},
                     {15, 21, 19, 1},
                     {33, 13, 1, 9},
                     {28, 13, 6, 1}});
}

Obstacles empty() { return with_walls({4, 20}, {43, 9}, {}); }

}  // namespace

std::span<const ReadyScene> ready_scenes() {
  static constexpr std::array<ReadyScene, 5> scenes{{{"outpost.lab.rocks", rocks},
                                                     {"outpost.lab.trap", trap},
                                                     {"outpost.lab.rooms", rooms},
                                                     {"outpost.lab.spiral", spiral},
                                                     {"outpost.lab.empty", empty}}};
  return scenes;
}

}  // namespace quarters::outpost::lab
