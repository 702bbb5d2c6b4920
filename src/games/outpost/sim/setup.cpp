#include "games/outpost/sim/setup.hpp"

#include "core/content.hpp"
#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/outpost/sim/opening.hpp"
#include "games/outpost/sim/random_maps/random_map.hpp"
#include "games/outpost/sim/starts.hpp"

namespace quarters::outpost {
namespace {

constexpr std::string_view map_folder = "outpost/";
constexpr std::string_view map_suffix = ".json";
constexpr std::string_view mission_folder = "outpost/missions/";
constexpr std::string_view mod_folder = "outpost/mods/";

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

void check_mission_fits(Fields& fields, const Setup& setup, std::size_t own_things) {
  const Mission mission = setup.mission.value_or(Mission{});
  if (mission.players_needed() > std::ssize(setup.players)) {
    fields.fail_at("mission",
                   errors::mission_no_player(mission.players_needed() - 1, setup.players.size() - 1));
  }
  for (std::size_t index = 0; index < setup.things.size(); ++index) {
    const std::string& tag = setup.things[index].tag;
    if (!tag.empty() && mission.tag_named(tag) == 0)
      setup.fail_at_thing(fields, own_things, index, errors::mission_unknown_name(in_quotes(tag), "tags"));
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

void check_heights(Fields& fields, Setup& setup) {
  std::vector<std::string>& rows = setup.heights;
  const Phrase wrong_size = errors::outpost_heights_size(setup.terrain[0].size(), setup.terrain.size());
  if (!rows.empty() && rows.size() != setup.terrain.size()) fields.fail_at("heights", wrong_size);
  bool is_flat = true;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (const std::size_t x = rows[y].find_first_not_of("012"); x != std::string::npos) {
      const std::string letter = utf8_of(code_points(rows[y]).substr(x, 1));
      fail_at_item(fields, "heights", y, errors::map_letter(in_quotes(letter), x, "0 1 2"));
    }
    if (rows[y].size() != setup.terrain[0].size()) fail_at_item(fields, "heights", y, wrong_size);
    is_flat = is_flat && rows[y].find_first_not_of('0') == std::string::npos;
  }
  if (is_flat) rows.clear();
}

void draw_factions(Setup& setup) {
  const std::vector<std::string>& factions = setup.rules().factions;
  Random random(setup.seed);
  for (PlayerSetup& player : setup.players) {
    if (player.faction == random_faction && !setup.leaves_factions_undrawn)
      player.faction = factions[random.below(static_cast<int>(factions.size()))];
    if (player.faction == factions.front()) player.faction.clear();
  }
}

// The file's own things stay first, so that their ids are as it lists them.
void copy_in_map(Fields& fields, std::string_view name, Setup& setup) {
  const int starts = setup.players.empty() ? 2 : static_cast<int>(setup.players.size());
  const Setup map =
      name == random_map_name ? random_map(setup.seed, starts, setup.version) : built_in_map(name);
  if (setup.players.size() > map.players.size()) {
    fields.fail_at("players", errors::map_players(name, map.players.size()));
  }
  if (setup.players.empty()) setup.players = map.players;
  if (!fields.has("name")) setup.name = map.name;
  setup.terrain = map.terrain;
  if (setup.heights.empty()) setup.heights = map.heights;
  for (ThingSetup thing : map.things) {
    const Kind* kind = setup.rules().kind_named(thing.kind->name);
    if (!kind) fields.fail_at("map", errors::outpost_map_lacks(name, thing.kind->name));
    // A patch that the map leaves at its usual amount follows a mod.
    if (thing.amount == thing.kind->amount) thing.amount = kind->amount;
    thing.kind = kind->id;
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
  static constexpr std::array<std::string_view, 6> names{"human", "easy", "normal", "hard", "expert", "none"};
  return names;
}

Names names_of(Style /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"horde", "heavy", "greedy", "turtle", "raider"};
  return names;
}

std::vector<Style> styles_of(Control control) {
  using enum Style;
  switch (control) {
    case Control::easy: return {horde, heavy, turtle};
    case Control::normal: return {horde, heavy, greedy, turtle};
    case Control::hard:
    case Control::expert: return {horde, heavy, greedy, raider};
    default: return {};
  }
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

std::vector<std::string_view> built_in_mods() { return setups_in(mod_folder); }

Setup built_in_mod(std::string_view name) { return setup_in(mod_folder, name); }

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
  fields.sparse("style", style);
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
  if (!fields.reading()) return fields.sparse("faction", faction);
  if (!fields.enter("faction", Fields::Need::optional)) return;
  const std::vector<std::string>& factions = dynamic_cast<const Ruleset&>(fields.glossary()).factions;
  std::vector<std::string_view> names(factions.begin(), factions.end());
  names.push_back(random_faction);
  std::size_t chosen = 0;
  fields.choice(chosen, names);
  fields.leave();
  faction = names[chosen];
}

void ThingSetup::describe(Fields& fields) {
  fields.required("kind", kind);
  const Kind& row = kind_of(kind);
  std::optional<int> owner;
  if (!row.is_neutral()) owner = std::max(player, 0);
  fields.sparse("player", owner, between(0, most_players - 1));
  if (row.is_neutral() && owner) fields.fail_at("player", errors::outpost_owned(row.name));
  if (!row.is_neutral() && !owner) fields.fail_at("player", errors::outpost_unowned(row.name));
  if (fields.reading()) {
    player = owner.value_or(nobody);
    amount = row.amount;
  }
  fields.required("x", position.x, any_place);
  fields.required("y", position.y, any_place);
  if (row.is_resource()) {
    fields.optional("amount", amount, between(1, most_in_the_bank));
  } else {
    fields.sparse("hp", hp, between(0.5, 1e6));
    if (hp > row.hp) hp = row.hp;
  }
  fields.sparse("tag", tag, sized(1, 40));
  fields.sparse("facing", facing, between(0, 7));
}

Setup Setup::under(int other_version, const std::string& other_mod) const {
  Setup other = *this;
  other.version = other_version;
  other.mod_ = other_mod;
  const std::string json = write_json([&](Fields& fields) { describe_setup(fields, game_info, other); });
  other = {};
  other.leaves_factions_undrawn = leaves_factions_undrawn;
  read_json(json, name, [&](Fields& fields) { describe_setup(fields, game_info, other); });
  return other;
}

const std::string& Setup::faction_of(int player) const {
  return players[player].faction.empty() ? rules().factions.front() : players[player].faction;
}

void Setup::describe_rules(Fields& fields) {
  if (!fields.reading()) {
    if (!mod_.empty()) fields.object("rules", [&] { show_json(fields, mod_); });
    return;
  }
  rules_ = Ruleset::standard(version);
  mod_.clear();
  if (fields.enter("rules", Fields::Need::optional)) {
    if (!fields.null(false)) {
      fields.object([&] { rules_ = Ruleset::modded(version, fields); });
      mod_ = fields.json_here();
    }
    fields.leave();
  }
  if (mod_ == "{}") mod_.clear();
  fields.use(*rules_);
}

void Setup::describe(Fields& fields) {
  fields.optional("name", name, sized(0, 100));
  fields.optional("fog", fog);
  fields.optional("pathfinding", pathfinding);
  describe_rules(fields);
  // A row's own length is checked with the row.
  fields.optional("terrain", terrain, sized(1, most_tiles_a_side));
  fields.sparse("heights", heights, sized(0, most_tiles_a_side));
  fields.optional("players", players, sized(1, most_players));
  describe_things(fields);
  fields.sparse("mission", mission);
  if (!fields.reading()) return;

  const std::string_view map = read_map_name(fields);
  // A misspelt key must be reported before what follows from it.
  fields.end_object();
  const std::size_t own_things = things.size();
  const bool has_own_land = !terrain.empty();
  if (has_own_land) {
    check_terrain(fields, terrain);
  } else {
    copy_in_map(fields, map, *this);
  }
  check_heights(fields, *this);
  if (players.empty()) players.emplace_back();
  draw_factions(*this);
  check_mission_fits(fields, *this, own_things);
  has_own_land ? swap_own_starts(*this) : swap_starts(*this, own_things);
  // A mod may have made a map's things too large for their places.
  if (const auto fault = first_misplaced(*this, mod_.empty() ? own_things : things.size())) {
    if (fault->index >= own_things) fields.fail_at("rules", fault->cause);
    fail_at_thing(fields, own_things, fault->index, fault->cause);
  }
  if (has_own_land || mod_.empty()) return;
  if (const auto fault = fill_starts(*this, own_things)) fields.fail_at("rules", *fault);
}

}  // namespace quarters::outpost
