#include "games/outpost/sim/setup.hpp"

#include "core/content.hpp"
#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/outpost/sim/opening.hpp"
#include "games/outpost/sim/random_maps/random_map.hpp"

namespace quarters::outpost {
namespace {

constexpr std::string_view map_folder = "outpost/";
constexpr std::string_view map_suffix = ".json";
constexpr std::string_view mission_folder = "outpost/missions/";

std::vector<std::string_view> setups_in(std::string_view folder) {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : content_under(folder)) {
    const std::string_view name = file.name.substr(folder.size());
    if (name.find('/') == std::string_view::npos)
      names.push_back(name.substr(0, name.size() - map_suffix.size()));
  }
  return names;
}

Setup setup_in(std::string_view folder, std::string_view name) {
  const std::string file = format("{}{}{}", folder, name, map_suffix);
  Setup setup;
  read_json(content(file), file, [&](Fields& fields) { describe_setup(fields, game_info, setup); });
  return setup;
}

void check_mission_fits(Fields& fields, const Setup& setup) {
  const Mission mission = setup.mission.value_or(Mission{});
  if (mission.players_needed() > std::ssize(setup.players)) {
    fields.fail_at("mission",
                   errors::mission_no_player(mission.players_needed() - 1, setup.players.size() - 1));
  }
  for (std::size_t index = 0; index < setup.things.size(); ++index) {
    const std::string& tag = setup.things[index].tag;
    if (!tag.empty() && mission.tag_named(tag) == 0)
      fail_at_item(fields, "things", index, errors::mission_unknown_name(in_quotes(tag), "tags"));
  }
}

void check_terrain(Fields& fields, std::vector<std::string>& rows) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const auto fail = [&](const Phrase& cause) { fail_at_item(fields, "terrain", y, cause); };
    std::string row = upper_case(rows[y]);
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (tile_for(row[x])) continue;
      const std::string letter = utf8_of(code_points(rows[y]).substr(x, 1));
      fail(errors::map_letter(in_quotes(letter), x, ". G S @ O T W"));
    }
    if (row.empty() || row.size() > most_tiles_a_side) {
      fail(errors::map_row_size(row.size(), most_tiles_a_side));
    }
    if (row.size() != rows[0].size()) {
      fail(errors::map_uneven_rows(row.size(), rows[0].size()));
    }
    rows[y] = std::move(row);
  }
}

// The file's own things stay first, so that their ids are as it lists them.
void copy_in_map(Fields& fields, std::string_view name, Setup& setup) {
  const int starts = setup.players.empty() ? 2 : static_cast<int>(setup.players.size());
  const Setup map = name == random_map_name ? random_map(setup.seed, starts) : built_in_map(name);
  if (setup.players.size() > map.players.size()) {
    fields.fail_at("players", errors::map_players(name, map.players.size()));
  }
  if (setup.players.empty()) setup.players = map.players;
  if (!fields.has("name")) setup.name = map.name;
  setup.terrain = map.terrain;
  for (const ThingSetup& thing : map.things) {
    if (thing.player < static_cast<int>(setup.players.size())) setup.things.push_back(thing);
  }
  if (setup.things.size() > most_things) {
    fields.fail_at("things", errors::map_things(most_things));
  }
}

std::string_view read_map_name(Fields& fields) {
  if (!fields.enter("map", Fields::Need::optional)) return default_map;
  std::vector<std::string_view> names = built_in_maps();
  names.push_back(random_map_name);
  std::size_t chosen = 0;
  fields.choice(chosen, names);
  fields.leave();
  return names[chosen];
}

}  // namespace

Names names_of(Control /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"human", "easy", "normal", "hard", "none"};
  return names;
}

void fail_at_item(Fields& fields, std::string_view key, std::size_t index, const Phrase& cause) {
  fields.enter(key, Fields::Need::optional);
  fields.enter_item(index);
  fields.fail(cause);
}

std::vector<std::string_view> built_in_maps() { return setups_in(map_folder); }

Setup built_in_map(std::string_view name) { return setup_in(map_folder, name); }

std::vector<std::string_view> built_in_missions() { return setups_in(mission_folder); }

Setup built_in_mission(std::string_view name) { return setup_in(mission_folder, name); }

Names names_of(Livery /*tag*/) {
  static constexpr std::array<std::string_view, most_players> names{"blue",   "red",  "green", "purple",
                                                                    "orange", "teal", "pink",  "white"};
  return names;
}

std::vector<int> liveries_of(const std::vector<PlayerSetup>& players) {
  std::vector<int> liveries;
  liveries.reserve(players.size());
  for (const PlayerSetup& player : players)
    liveries.push_back(player.color ? static_cast<int>(*player.color) : nobody);
  for (std::size_t player = 0; player < players.size(); ++player) {
    if (players[player].color) continue;
    int livery = static_cast<int>(player);
    while (std::count(liveries.begin(), liveries.end(), livery) > 0) livery = (livery + 1) % most_players;
    liveries[player] = livery;
  }
  return liveries;
}

std::vector<int> teams_of(const std::vector<PlayerSetup>& players) {
  std::vector<int> teams;
  int count = 0;
  for (const PlayerSetup& player : players) {
    std::size_t ally = 0;
    while (ally < teams.size() && !(player.team && players[ally].team == player.team)) ++ally;
    teams.push_back(ally < teams.size() ? teams[ally] : count++);
  }
  return teams;
}

void PlayerSetup::describe(Fields& fields) {
  fields.optional("control", control);
  fields.optional("minerals", minerals, between(0, most_in_the_bank));
  fields.optional("gas", gas, between(0, most_in_the_bank));
  fields.sparse("color", color);
  fields.sparse("team", team, between(0, most_players));
  fields.sparse("upgrades", upgrades, sized(0, 100));
  for (const UpgradeId id : upgrades) {
    const Upgrade& upgrade = upgrade_of(id);
    if (std::count(upgrades.begin(), upgrades.end(), id) > std::ssize(upgrade.levels))
      fields.fail_at("upgrades", errors::outpost_upgrades(upgrade.name, upgrade.levels.size()));
  }
  fields.sparse("banned", banned, sized(0, 100));
  fields.sparse("banned_upgrades", banned_upgrades, sized(0, 100));
}

void ThingSetup::describe(Fields& fields) {
  fields.required("kind", kind);
  const Kind& row = kind_of(kind);
  std::optional<int> owner;
  if (!row.is_resource()) owner = std::max(player, 0);
  fields.sparse("player", owner, between(0, most_players - 1));
  if (row.is_resource() && owner) fields.fail_at("player", errors::outpost_owned(row.name));
  if (!row.is_resource() && !owner) fields.fail_at("player", errors::outpost_unowned(row.name));
  if (fields.reading()) {
    player = owner.value_or(nobody);
    amount = row.amount;
  }
  fields.required("x", position.x, any_place);
  fields.required("y", position.y, any_place);
  if (row.is_resource()) {
    fields.optional("amount", amount, between(1, most_in_the_bank));
  } else {
    fields.sparse("hp", hp, between(table().least_damage, row.hp));
  }
  fields.sparse("tag", tag, sized(1, 40));
}

void Setup::describe(Fields& fields) {
  fields.optional("name", name, sized(0, 100));
  fields.optional("fog", fog);
  fields.optional("pathfinding", pathfinding);
  // A row's own length is checked with the row.
  fields.optional("terrain", terrain, sized(1, most_tiles_a_side));
  fields.optional("players", players, sized(1, most_players));
  fields.optional("things", things, sized(0, most_things));
  fields.sparse("mission", mission);
  if (!fields.reading()) return;

  const std::string_view map = read_map_name(fields);
  // A misspelt key must be reported before what follows from it.
  fields.end_object();
  const std::size_t own_things = things.size();
  if (terrain.empty()) {
    copy_in_map(fields, map, *this);
  } else {
    check_terrain(fields, terrain);
  }
  if (players.empty()) players.emplace_back();
  check_mission_fits(fields, *this);
  if (const auto fault = first_misplaced(*this, own_things))
    fail_at_item(fields, "things", fault->index, fault->cause);
}

}  // namespace quarters::outpost
