#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "games/outpost/sim/kinds.hpp"
#include "nav/navigator.hpp"

namespace quarters::outpost {

inline constexpr GameInfo game_info{.name = "outpost", .version = 1, .ticks_per_second = 24};

inline constexpr int most_tiles_a_side = 1024;
inline constexpr int most_things = 20'000;
inline constexpr int most_players = 8;
inline constexpr int most_in_the_bank = 1'000'000'000;
// The player of what nobody owns.
inline constexpr int nobody = -1;

enum class Control { human, easy, normal, hard };
Names names_of(Control tag);

struct PlayerSetup {
  Control control = Control::human;
  int minerals = 50;
  int gas = 0;

  void describe(Fields& fields);
};

struct ThingSetup {
  KindId kind{};
  int player = nobody;
  Vec2 position;
  // Of a resource.
  int amount = 0;
  // Of something that starts damaged.
  std::optional<double> hp;

  void describe(Fields& fields);
};

// Reading one checks it, and copies in the built-in map that it names, so that it stands alone.
struct Setup : SetupBase {
  std::string name;
  bool fog = false;
  nav::Method pathfinding = nav::Method::any_angle;
  std::vector<std::string> terrain;
  std::vector<PlayerSetup> players;
  std::vector<ThingSetup> things;

  void describe(Fields& fields);
  std::string contest() const;
};

inline constexpr std::string_view default_map = "dustbowl";
// What a setup's `map` may be.
std::vector<std::string_view> built_in_maps();

}  // namespace quarters::outpost
