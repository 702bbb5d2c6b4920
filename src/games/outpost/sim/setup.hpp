#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "games/outpost/sim/missions/mission.hpp"
#include "nav/navigator.hpp"

namespace quarters::outpost {

inline constexpr GameInfo game_info{
    .name = "outpost", .version = 2, .ticks_per_second = 24, .shares_a_screen = false};

inline constexpr int most_tiles_a_side = 1024;
inline constexpr int most_things = 20'000;
inline constexpr int most_players = 8;
inline constexpr int most_in_the_bank = 1'000'000'000;
// Ids are never used again, so a very long game may run out of them.
inline constexpr int most_ids = 10'000'000;
// The player of what nobody owns.
inline constexpr int nobody = -1;

// What a file may give for a count, for a place on a map, and for one that need not be.
inline constexpr Limits any_count = between(0, 1e9);
inline constexpr Limits on_a_map = between(0, most_tiles_a_side);
inline constexpr Limits any_place = between(-1e6, 1e6);

// The things of `none` defend themselves, and do what a mission tells them.
enum class Control { human, easy, normal, hard, expert, none };
Names names_of(Control tag);

// How a computer likes to play: many cheap units soon, few costly ones, more bases first, defences first, or
// fast units that go for the miners.
enum class Style { horde, heavy, greedy, turtle, raider };
Names names_of(Style tag);
// Those that suit the level. The skirmish screen offers them, and the seed picks one for a player with none.
std::vector<Style> styles_of(Control control);

// The colour that a player's things wear.
enum class Livery { blue, red, green, purple, orange, teal, pink, white };
Names names_of(Livery tag);

struct PlayerSetup {
  Control control = Control::human;
  int minerals = 50;
  int gas = 0;
  std::optional<Livery> color = {};
  // Players with the same number are allies. One without is alone.
  std::optional<int> team = {};
  // What it has researched at the start, an entry for each level.
  std::vector<UpgradeId> upgrades = {};
  // What it may not make or research.
  std::vector<KindId> banned = {};
  std::vector<UpgradeId> banned_upgrades = {};
  // Empty for the ruleset's first. Reading draws one for `random_faction`.
  std::string faction = {};
  std::optional<Style> style = {};

  bool bans(KindId kind) const { return std::count(banned.begin(), banned.end(), kind) > 0; }
  bool bans(UpgradeId id) const { return std::count(banned_upgrades.begin(), banned_upgrades.end(), id) > 0; }
  void describe(Fields& fields);
};

// Each player's colour, as an index. One who names none has the first that is free from its own index on.
std::vector<int> liveries_of(const std::vector<PlayerSetup>& players);
// Each player's team, numbered from 0 in the order in which they first appear.
std::vector<int> teams_of(const std::vector<PlayerSetup>& players);

struct ThingSetup {
  KindId kind{};
  int player = nobody;
  Vec2 position;
  // What a resource holds.
  int amount = 0;
  // The hit points of something that starts damaged.
  std::optional<double> hp;
  // The tag must be one of the mission's.
  std::string tag = {};
  // As `Thing::facing`. Without it a thing faces south.
  std::optional<int> facing = {};

  friend bool operator==(const ThingSetup&, const ThingSetup&) = default;
  void describe(Fields& fields);
};

// Many things that are alike, in ranks. With these an army of thousands takes a few lines.
struct Formation {
  ThingSetup first;
  int count = 1;
  // How many stand in a rank.
  int files = 1;
  // From one file to the next, and from one rank to the next.
  Vec2 step{1, 1};

  void describe(Fields& fields);
};

std::vector<ThingSetup> things_in(const std::vector<Formation>& formations);

// Reading one checks it, and copies in the built-in map that it names, so that it stands alone.
struct Setup : SetupBase {
  std::string name;
  bool fog = true;
  nav::Method pathfinding = nav::Method::any_angle;
  std::vector<std::string> terrain;
  std::vector<PlayerSetup> players;
  std::vector<ThingSetup> things;
  std::optional<Mission> mission;
  // Rows of the digits 0 to 2, as large as the terrain; none if the land is flat.
  std::vector<std::string> heights;
  // An editor sets this before reading, so that a player's `random_faction` stays as it is written.
  bool leaves_factions_undrawn = false;
  // Reading puts their things after the listed ones. They are written in the place of those for as long as
  // `things` still ends with them.
  std::vector<Formation> formations;

  Setup() : Setup(game_info.version) {}
  explicit Setup(int of_version) : rules_(Ruleset::standard(of_version)) { version = of_version; }

  // Every id of a kind in the setup, and in a run of it, is one of these rules'.
  const Ruleset& rules() const { return *rules_; }
  const Ruleset::Shared& shared_rules() const { return rules_; }
  const Glossary& glossary() const { return *rules_; }
  // The JSON under `rules`, or nothing. `with_row_value` changes it.
  const std::string& mod() const { return mod_; }
  // The same setup, read again under other rules. It throws an InputError if it does not hold under them.
  Setup under(int other_version, const std::string& other_mod) const;
  const std::string& faction_of(int player) const;

  void describe(Fields& fields);
  std::string contest() const;
  // False for a copy of a built-in mission that plays differently from every release of it.
  bool is_true() const;
  // A hash of all that bears on play, but for the seed and the difficulty: no name, colour or text.
  std::string play_hash() const;
  // Rejects one of the first `listed` things, which the file being read has, where the file has it.
  [[noreturn]] void fail_at_thing(Fields& fields, std::size_t listed, std::size_t index,
                                  const Phrase& cause) const;

 private:
  void describe_rules(Fields& fields);
  void describe_things(Fields& fields);

  std::string mod_;
  Ruleset::Shared rules_;
};

inline constexpr std::string_view random_faction = "random";

inline constexpr std::string_view default_map = "dustbowl";
inline constexpr std::string_view random_map_name = "random";
// What a setup's `map` may be, besides that.
std::vector<std::string_view> built_in_maps();
Setup built_in_map(std::string_view name);

// The tutorial and then the missions, in the order in which to play them.
std::vector<std::string_view> built_in_missions();
Setup built_in_mission(std::string_view name);

// The example mods. One that has a mission is a game of its own; of any other, only its `mod` is meant.
std::vector<std::string_view> built_in_mods();
Setup built_in_mod(std::string_view name);

// Rejects an item of a list in the object being read.
[[noreturn]] void fail_at_item(Fields& fields, std::string_view key, std::size_t index, const Phrase& cause);

}  // namespace quarters::outpost
