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
// Ids are never used again, so a very long game may run out of them.
inline constexpr int most_ids = 10'000'000;
// The player of what nobody owns.
inline constexpr int nobody = -1;

// What a file may give for a count, and for a place that need not be on the map.
inline constexpr Limits any_count = between(0, 1e9);
inline constexpr Limits any_place = between(-1e6, 1e6);

enum class Control { human, easy, normal, hard };
Names names_of(Control tag);

// The colour that a player's things wear.
enum class Livery { blue, red, green, purple, orange, teal, pink, white };
Names names_of(Livery tag);

struct PlayerSetup {
  Control control = Control::human;
  int minerals = 50;
  int gas = 0;
  std::optional<Livery> color = {};

  void describe(Fields& fields);
};

// Each player's colour, as an index. One who names none has the first that is free from its own index on.
std::vector<int> liveries_of(const std::vector<PlayerSetup>& players);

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
inline constexpr std::string_view random_map_name = "random";
// What a setup's `map` may be, besides that.
std::vector<std::string_view> built_in_maps();
Setup built_in_map(std::string_view name);

}  // namespace quarters::outpost
