#include "games/outpost/lobby/skirmish.hpp"

#include <map>
#include <set>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/lobby/own_maps.hpp"
#include "games/outpost/lobby/sides.hpp"
#include "games/outpost/sim/random_maps/random_map.hpp"
#include "games/outpost/sim/starts.hpp"
#include "runner/stored.hpp"

namespace quarters::outpost {
namespace {

constexpr const char* choices_record = "outpost/skirmish.json";

struct StoredChoices {
  std::string map;
  std::array<Seat, most_players> seats;
  std::int64_t seed = 0;
  bool fog = true;
  nav::Method pathfinding{};
  std::string mod;

  void describe(Fields& fields) {
    int version = 2;
    describe_version(fields, "version", version, 2);
    fields.required("map", map);
    fields.required("seats", seats);
    fields.required("seed", seed, between(0, limits::seed));
    fields.required("fog", fog);
    fields.required("pathfinding", pathfinding);
    fields.sparse("mod", mod, sized(0, 100));
  }
};

// The seats that the map's maker has fixed. Only a set piece has any.
std::vector<Seat> set_seats_of(const Setup& map) {
  const auto is_unplayed = [](const PlayerSetup& player) { return player.control == Control::none; };
  std::vector<Seat> seats;
  if (!map.mission && std::none_of(map.players.begin(), map.players.end(), is_unplayed)) return seats;
  for (const int livery : liveries_of(map.players)) {
    const PlayerSetup& player = map.players[seats.size()];
    seats.push_back({player.control, static_cast<Livery>(livery), player.team});
  }
  return seats;
}

// A mission was balanced for the figures of its own version.
Setup brought_up_to_date(const Setup& map) try {
  return map.mission || map.version == game_info.version ? map : map.under(game_info.version, map.mod());
} catch (const InputError&) {
  // Today's kinds may not fit where the old ones stood.
  return map;
}

}  // namespace

void Seat::describe(Fields& fields) {
  fields.sparse("control", control);
  fields.required("color", color);
  fields.sparse("team", team, between(1, Skirmish::teams));
  fields.sparse("faction", faction, sized(0, 40));
  fields.sparse("style", style);
}

Skirmish::Skirmish(std::int64_t seed) : seed_(seed) {
  std::multimap<std::size_t, std::string_view> by_players;
  for (const std::string_view name : built_in_maps())
    by_players.emplace(built_in_map(name).players.size(), name);
  for (const auto& entry : by_players) map_names_.push_back(entry.second);
  map_names_.push_back(random_map_name);

  for (int seat = 0; seat < most_players; ++seat) seats_[seat].color = static_cast<Livery>(seat);
  seats_.front().control = Control::human;
  choose_map(default_map);
}

void Skirmish::load(host::Storage& storage) {
  StoredChoices stored;
  if (!load_stored(storage, choices_record, [&](Fields& fields) { stored.describe(fields); })) return;
  seed_ = stored.seed;
  has_fog_ = stored.fog;
  method_ = stored.pathfinding;
  const std::vector<std::string> own = own_map_names(storage);
  if (is_built_in(stored.map)) {
    choose_map(stored.map);
  } else if (std::find(own.begin(), own.end(), stored.map) != own.end()) {
    map_name_ = stored.map;
    reread_map(storage);
  }
  take_seats(stored.seats);
  choose_mod(stored.mod);
}

bool Skirmish::save(host::Storage& storage) const {
  StoredChoices stored{map_name_, seats_, seed_, has_fog_, method_, mod_name_};
  return save_stored(storage, choices_record, [&](Fields& fields) { stored.describe(fields); });
}

// The record may be anyone's, and its map may have changed. Seats that break a rule are not taken.
void Skirmish::take_seats(std::array<Seat, most_players> stored) {
  const std::size_t starts = is_random() || is_set_piece() ? stored.size() : map_.players.size();
  std::set<Livery> colors;
  std::multiset<Control> controls;
  for (std::size_t index = 0; index < stored.size(); ++index) {
    Seat& seat = stored[index];
    if (index >= starts && seat.control == Control::human) return;
    if (index >= starts) seat.control.reset();
    if (seat.control) controls.insert(*seat.control);
    colors.insert(seat.color);
  }
  if (colors.size() < stored.size() || controls.empty() || controls.count(Control::human) > 1 ||
      controls.contains(Control::none))
    return;
  seats_ = stored;
  redraw_random_map();
}

bool Skirmish::is_built_in(std::string_view name) const {
  return std::find(map_names_.begin(), map_names_.end(), name) != map_names_.end();
}

std::span<const Seat> Skirmish::seats() const {
  if (is_set_piece()) return set_seats_;
  return {seats_.data(), is_random() ? seats_.size() : map_.players.size()};
}

std::vector<int> Skirmish::seats_of_starts() const {
  std::vector<int> of_starts;
  for (int seat = 0; seat < std::ssize(seats()); ++seat) {
    if (!is_random() || seats_[seat].control) of_starts.push_back(seat);
  }
  return of_starts;
}

int Skirmish::seats_taken() const {
  const auto is_taken = [](const Seat& seat) { return seat.control.has_value(); };
  return static_cast<int>(std::count_if(seats_.begin(), seats_.end(), is_taken));
}

std::optional<int> Skirmish::human_seat() const {
  for (int seat = 0; seat < most_players; ++seat) {
    if (seats_[seat].control == Control::human) return seat;
  }
  return std::nullopt;
}

void Skirmish::redraw_random_map() {
  if (!is_random()) return;
  land_ = random_map(seed_, seats_taken());
  apply_mod();
}

void Skirmish::apply_mod() {
  map_ = land_;
  try {
    if (mod_ && !has_own_rules()) map_ = is_a_mods_game() ? *mod_ : modded(land_, *mod_);
  } catch (const InputError&) {
    // An own map may have no room for what the mod has made larger.
    mod_.reset();
    mod_name_.clear();
  }
  set_seats_ = set_seats_of(map_);
}

void Skirmish::choose_mod(std::string_view name) {
  const std::vector<std::string_view> mods = built_in_mods();
  const bool is_known = std::find(mods.begin(), mods.end(), name) != mods.end();
  mod_name_ = is_known ? name : "";
  mod_ = is_known ? std::optional(built_in_mod(name)) : std::nullopt;
  // The seed may have changed while a mod's land stood in for the random map.
  is_random() ? redraw_random_map() : apply_mod();
}

void Skirmish::next_mod() {
  const std::vector<std::string_view> mods = built_in_mods();
  auto next = std::find(mods.begin(), mods.end(), mod_name_);
  next = next == mods.end() ? mods.begin() : next + 1;
  choose_mod(next == mods.end() ? "" : *next);
}

void Skirmish::choose_map(std::string_view name) {
  if (is_a_mods_game()) choose_mod("");
  if (name == map_name_) return;
  if (name != random_map_name) return put_map(std::string(name), built_in_map(name));
  map_name_ = name;
  redraw_random_map();
}

void Skirmish::choose_map(const std::string& name, host::Storage& storage) {
  is_built_in(name) ? choose_map(name) : put_map(name, brought_up_to_date(own_map(storage, name)));
}

void Skirmish::reread_map(host::Storage& storage) try {
  if (!is_own_map()) return;
  const std::size_t starts = map_.players.size();
  const std::array<Seat, most_players> seats = seats_;
  choose_map(map_name_, storage);
  if (map_.players.size() == starts) take_seats(seats);
} catch (const InputError&) {
  choose_map(default_map);
}

void Skirmish::put_map(std::string name, Setup map) {
  // A map that is made for teams brings them, and takes them away again.
  const auto has_teams = [](const Setup& one) { return !one.players.empty() && one.players[0].team; };
  for (std::size_t seat = 0; (has_teams(map) || has_teams(land_)) && seat < seats_.size(); ++seat) {
    const int team = seat < map.players.size() ? map.players[seat].team.value_or(0) : 0;
    seats_[seat].team = team >= 1 && team <= teams ? std::optional(team) : std::nullopt;
  }
  map_name_ = std::move(name);
  land_ = std::move(map);
  if (is_a_mods_game()) choose_mod("");
  apply_mod();
  if (is_set_piece()) return;
  const int starts = static_cast<int>(map_.players.size());
  if (human_seat().value_or(0) >= starts) sit_at(0);
  for (int seat = 0; seat < most_players; ++seat) {
    std::optional<Control>& control = seats_[seat].control;
    control = seat < starts ? std::optional(control.value_or(Control::normal)) : std::nullopt;
    if (seat < starts && !map_.players[seat].faction.empty())
      seats_[seat].faction = map_.players[seat].faction;
  }
}

void Skirmish::set_seed(std::int64_t seed) {
  seed_ = seed;
  redraw_random_map();
}

void Skirmish::next_control(int seat) {
  std::optional<Control>& control = seats_[seat].control;
  if (control == Control::human) return;
  const int taken = seats_taken();
  if (control && control != Control::expert) {
    control = static_cast<Control>(static_cast<int>(*control) + 1);
  } else if (control && taken > 1) {
    control.reset();
  } else {
    control = Control::easy;
  }
  if (seats_taken() != taken) redraw_random_map();
}

void Skirmish::next_color(int seat) {
  const auto next = static_cast<Livery>((static_cast<int>(seats_[seat].color) + 1) % most_players);
  for (Seat& other : seats_) {
    if (other.color == next) other.color = seats_[seat].color;
  }
  seats_[seat].color = next;
}

void Skirmish::next_team(int seat) {
  std::optional<int>& team = seats_[seat].team;
  team = team == teams ? std::nullopt : std::optional(team.value_or(0) + 1);
}

std::string Skirmish::faction_at(int seat) const {
  const std::vector<std::string>& factions = map_.rules().factions;
  const std::string& wanted = seats_[seat].faction;
  const bool is_there = wanted == random_faction || std::count(factions.begin(), factions.end(), wanted) > 0;
  return is_there ? wanted : factions.front();
}

void Skirmish::next_faction(int seat) {
  std::vector<std::string> choices = map_.rules().factions;
  choices.emplace_back(random_faction);
  const auto next = std::find(choices.begin(), choices.end(), faction_at(seat)) + 1;
  seats_[seat].faction = next == choices.end() ? "" : *next;
}

std::optional<Style> Skirmish::style_at(int seat) const {
  const std::vector<Style> styles = styles_of(seats_[seat].control.value_or(Control::none));
  return std::count(styles.begin(), styles.end(), seats_[seat].style) > 0 ? seats_[seat].style : std::nullopt;
}

void Skirmish::next_style(int seat) {
  const std::vector<Style> styles = styles_of(seats_[seat].control.value_or(Control::none));
  auto next = std::find(styles.begin(), styles.end(), seats_[seat].style);
  next = next == styles.end() ? styles.begin() : next + 1;
  seats_[seat].style = next == styles.end() ? std::nullopt : std::optional(*next);
}

bool Skirmish::lacks_a_rival() const {
  if (map_.mission) return false;
  const std::vector<int> of_players = teams_of(setup().players);
  return of_players.size() > 1 && *std::max_element(of_players.begin(), of_players.end()) == 0;
}

std::optional<int> Skirmish::seat_without_start() const {
  // A mission may bring its players their things.
  if (is_random() || map_.mission) return std::nullopt;
  for (int seat = 0; seat < std::ssize(seats()); ++seat) {
    const auto is_theirs = [seat](const ThingSetup& thing) { return thing.player == seat; };
    const bool is_played = seats()[seat].control.value_or(Control::none) != Control::none;
    if (is_played && std::none_of(map_.things.begin(), map_.things.end(), is_theirs)) return seat;
  }
  return std::nullopt;
}

void Skirmish::toggle_watching() {
  if (const std::optional<int> seat = human_seat()) {
    seats_[*seat].control = Control::normal;
  } else {
    const auto is_taken = [](const Seat& each) { return each.control.has_value(); };
    std::find_if(seats_.begin(), seats_.end(), is_taken)->control = Control::human;
  }
}

void Skirmish::sit_at(int seat) {
  std::swap(seats_[seat], seats_[human_seat().value_or(seat)]);
  seats_[seat].control = Control::human;
  redraw_random_map();
}

Setup Skirmish::setup() const {
  Setup setup = map_;
  setup.seed = seed_;
  if (is_set_piece()) return setup;
  setup.pathfinding = method_;
  setup.fog = has_fog_;
  setup.players.clear();
  const std::vector<int> of_starts = seats_of_starts();
  std::vector<int> player_at(of_starts.size(), nobody);
  for (std::size_t start = 0; start < of_starts.size(); ++start) {
    const Seat& seat = seats_[of_starts[start]];
    if (!seat.control) continue;
    player_at[start] = static_cast<int>(setup.players.size());
    // The start keeps what its maker gave it, such as its minerals.
    PlayerSetup& player = setup.players.emplace_back(map_.players[start]);
    player.control = *seat.control;
    player.style = style_at(of_starts[start]);
    player.color = seat.color;
    player.team = seat.team;
  }
  std::erase_if(setup.things, [&](const ThingSetup& thing) {
    return thing.player != nobody && player_at[thing.player] == nobody;
  });
  for (ThingSetup& thing : setup.things) {
    if (thing.player != nobody) thing.player = player_at[thing.player];
  }
  Random random(seed_);
  const std::vector<std::string>& factions = setup.rules().factions;
  for (std::size_t start = 0; start < of_starts.size(); ++start) {
    if (player_at[start] == nobody) continue;
    const std::string wanted = faction_at(of_starts[start]);
    change_faction(
        setup, player_at[start],
        wanted == random_faction ? factions[random.below(static_cast<int>(factions.size()))] : wanted);
  }
  // A start with no room for more goes without.
  if (mod_ && !has_own_rules()) add_to_starts(setup, 0);
  return setup;
}

}  // namespace quarters::outpost
