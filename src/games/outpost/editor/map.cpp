#include "games/outpost/editor/map.hpp"

#include "core/error.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/editor/mission/slots.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/sim/starts.hpp"
#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr int structure_weight = 128;
constexpr int blank_side = 64;

// The sim moves a large unit clear of what it touches, perhaps on to another, so it keeps the tiles round it.
Rect room_of(const ThingSetup& thing) { return tiles_of(thing).grown(is_large(*thing.kind) ? 1 : 0); }

Setup read_undrawn(std::string_view text, std::string_view source) {
  Setup setup;
  setup.leaves_factions_undrawn = true;
  read_json(text, source, [&](Fields& fields) { describe_setup(fields, game_info, setup); });
  return setup;
}

// A draft or an entry of the list may hold a half-made mission, which `mission` then gets.
Setup read_work(std::string_view text, std::string_view source, Node& mission) try {
  Setup setup = read_undrawn(text, source);
  mission = setup.mission ? mission_to_edit(Node::parse(to_json(*setup.mission))) : Node();
  return setup;
} catch (const InputError& error) {
  try {
    Node file = Node::parse(text);
    const Node as_written = file["mission"];
    if (as_written.type != Node::Type::object || as_written.has_odd_keys()) throw error;
    file.set("mission", Node::parse("{}"));
    file.set("mission.tags", as_written["tags"]);
    Setup setup = read_undrawn(file.json(), source);
    mission = mission_to_edit(as_written);
    return setup;
  } catch (const InputError&) {
    throw error;
  }
}

Setup without_land(Setup setup) {
  setup.terrain = setup.heights = {};
  return setup;
}

}  // namespace

Rect tiles_of(const ThingSetup& thing) {
  const Kind& kind = kind_of(thing.kind);
  return kind.is_unit() ? square_of(cell_at(thing.position)) : kind.footprint(thing.position);
}

std::string map_name(std::string_view text) {
  constexpr std::size_t most_bytes = 100;
  std::u32string points = code_points(text).substr(0, most_bytes);
  while (utf8_of(points).size() > most_bytes) points.pop_back();
  return utf8_of(points);
}

std::string bare_map_text(std::string name, std::vector<std::string> terrain) {
  Setup setup;
  setup.name = std::move(name);
  setup.terrain = std::move(terrain);
  setup.players.emplace_back();
  return write_setup<Sim>(setup);
}

std::string Map::text() const {
  if (!is_flat() && !mission_error_) return write_setup<Sim>(setup_);
  Setup written = setup_;
  if (is_flat()) written.heights.clear();
  return mission_error_ ? text_with_mission(std::move(written), mission_) : write_setup<Sim>(written);
}

std::string Map::blank_text() const {
  return bare_map_text("", std::vector<std::string>(blank_side, std::string(blank_side, ground_letter)));
}

std::string Map::title_in(std::string_view text, std::string_view source) const {
  Node mission;
  return read_work(text, source, mission).name;
}

std::optional<std::string> Map::imported(const host::File& file) const { return imported_map(file); }

std::optional<std::string> Map::as_written(std::string_view text) const {
  return write_setup<Sim>(read_undrawn(text, ""));
}

void Map::rename(const std::string& title) {
  set_heading({map_name(title), setup_.players, setup_.fog});
  commit();
}

void Map::load(std::string_view text, std::string_view source) {
  setup_ = read_work(text, source, mission_);
  read_mission();
  setup_.heights.resize(size().y, std::string(size().x, lowest_level));
  raised_tiles_ = 0;
  each_tile_in(bounds(), [&](Cell tile) { raised_tiles_ += level(tile) == lowest_level ? 0 : 1; });
  open_ = {};
  history.clear();
  weigh_all();
  ++revision_;
  on_new_rules();
  on_new_land();
  on_load();
}

int Map::livery(int player) const {
  const auto has_color = [](const PlayerSetup& seat) { return seat.color.has_value(); };
  if (player == nobody || std::none_of(setup_.players.begin(), setup_.players.end(), has_color))
    return player;
  std::vector<PlayerSetup> seats = setup_.players;
  seats.resize(most_players);
  return liveries_of(seats)[player];
}

Cell Map::size() const {
  return {static_cast<int>(setup_.terrain.front().size()), static_cast<int>(setup_.terrain.size())};
}

const Kind* Map::starter(int player, Job job) const {
  const std::string& faction = player < players() ? setup_.faction_of(player) : rules().factions.front();
  return starter_for(rules(), faction == random_faction ? rules().factions.front() : faction, job);
}

void Map::weigh(const ThingSetup& thing, int sign) {
  const Kind& kind = kind_of(thing.kind);
  // The geyser under a refinery holds the ground for both.
  const int weight = kind.flies || kind.stands_on ? 0 : kind.is_unit() ? 1 : structure_weight;
  each_tile_in(room_of(thing).intersection(bounds()),
               [&](Cell tile) { load_[index_of(tile)] += sign * weight; });
}

void Map::weigh_all() {
  load_.assign(index_of({0, size().y}), 0);
  for (const ThingSetup& thing : things()) weigh(thing, 1);
}

bool Map::has_at(KindId kind, const Rect& tiles) const {
  return std::any_of(things().begin(), things().end(), [&](const ThingSetup& thing) {
    return thing.kind->is_a(kind) && tiles_of(thing) == tiles;
  });
}

bool Map::is_crowded(const ThingSetup& thing) const {
  return std::any_of(things().begin(), things().end(), [&](const ThingSetup& other) {
    return other.kind->is_unit() && other.kind->flies == thing.kind->flies &&
           distance(thing.position, other.position) < (thing.kind->radius + other.kind->radius) / 2;
  });
}

bool Map::fits(const ThingSetup& thing) const {
  const Rect tiles = room_of(thing);
  if (things().size() >= most_things || bounds().intersection(tiles) != tiles) return false;
  const Kind& kind = kind_of(thing.kind);
  if (kind.flies) return !is_crowded(thing);
  if (kind.stands_on) {
    return has_at(*kind.stands_on, tiles) &&
           std::none_of(things().begin(), things().end(), [&](const ThingSetup& other) {
             return other.kind->stands_on && tiles_of(other) == tiles;
           });
  }
  bool is_ground = true;
  int heaviest = 0;
  each_tile_in(tiles, [&](Cell tile) {
    is_ground = is_ground && tile_for(letter(tile)) == Tile::ground;
    heaviest = std::max<int>(heaviest, load_[index_of(tile)]);
  });
  if (!is_ground || heaviest >= (kind.is_unit() ? structure_weight : 1)) return false;
  return heaviest == 0 || !is_crowded(thing);
}

void Map::paint(Cell tile, char new_letter) {
  if (!contains(tile) || (!is_level(new_letter) && load_[index_of(tile)] > 0)) return;
  const char old_letter = is_level(new_letter) ? level(tile) : letter(tile);
  if (old_letter == new_letter) return;
  const Run run{
      static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y), 1, {old_letter, new_letter}};
  write(run, true);
  Run* last = open_.runs.empty() ? nullptr : &open_.runs.back();
  if (last && last->y == run.y && last->letter.before == run.letter.before &&
      last->letter.after == new_letter && (last->x + last->length == run.x || last->x == run.x + 1)) {
    last->x = std::min(last->x, run.x);
    ++last->length;
  } else {
    open_.runs.push_back(run);
  }
}

bool Map::add(ThingSetup thing) {
  // The thing may have been copied from another map, with a kind and a tag of that one.
  const Kind* kind = rules().kind_named(thing.kind->name);
  if (!kind || kind->role != thing.kind->role) return false;
  thing.kind = kind->id;
  if (thing.hp > kind->hp) thing.hp.reset();
  if (!fits(thing)) return false;
  if (!setup_.mission || setup_.mission->tag_named(thing.tag) == 0) thing.tag.clear();
  if (thing.player >= players()) set_players(thing.player + 1);
  record({things().size(), thing, true});
  return true;
}

void Map::remove_if(const std::function<bool(const ThingSetup&)>& goes) {
  for (std::size_t index = things().size(); index-- > 0;) {
    if (goes(things()[index])) record({index, things()[index], false});
  }
  for (std::size_t index = things().size(); index-- > 0;) {
    const ThingSetup& thing = things()[index];
    const std::optional<KindId> base = kind_of(thing.kind).stands_on;
    if (base && !has_at(*base, tiles_of(thing))) record({index, thing, false});
  }
}

void Map::replace(std::size_t index, const ThingSetup& thing) {
  if (thing.player >= players()) set_players(thing.player + 1);
  record({index, things()[index], false});
  record({index, thing, true});
}

void Map::set_heading(Heading new_heading) {
  if (!open_.heading) open_.heading = {heading(), {}};
  open_.heading->after = std::move(new_heading);
  show(open_.heading->after);
}

void Map::set_players(int count) {
  if (setup_.mission) count = std::max(count, setup_.mission->players_needed());
  if (count == players()) return;
  remove_if([count](const ThingSetup& thing) { return thing.player >= count; });
  Heading next = heading();
  next.players.resize(count, {.control = Control::normal});
  set_heading(std::move(next));
}

void Map::set_faction(int player, const std::string& faction) {
  Heading next = heading();
  next.players[player].faction = faction == rules().factions.front() ? "" : faction;
  set_heading(std::move(next));
  for (std::size_t index = 0; index < things().size(); ++index) {
    const ThingSetup old = things()[index];
    const Job job = old.kind->job;
    const Kind* own =
        old.player == player && (job == Job::base || job == Job::worker) ? starter(player, job) : nullptr;
    if (!own || own->faction == old.kind->faction) continue;
    record({index, old, false});
    ThingSetup swapped = old;
    swapped.kind = own->id;
    swapped.hp.reset();
    record({index, fits(swapped) ? swapped : old, true});
  }
}

void Map::set_rules(int version, const std::string& mod) try {
  if (version == setup_.version && mod == setup_.mod()) return roll_back();
  Setup next = without_land(setup_.under(version, mod));
  open_.rules = {without_land(setup_), next};
  take_all_but_land(std::move(next));
  commit();
} catch (const InputError&) {
  roll_back();
  throw;
}

void Map::resize(Cell new_size) {
  if (new_size == size()) return;
  const Rect kept = Rect::between({}, corner_of(new_size));
  remove_if([&](const ThingSetup& thing) {
    const Rect room = room_of(thing).intersection(bounds());
    return kept.intersection(room) != room;
  });
  // Levelled before it goes, so that the step's runs can bring it back.
  each_tile_in(bounds(), [&](Cell tile) {
    if (kept.contains(centre_of(tile))) return;
    paint(tile, ground_letter);
    paint(tile, lowest_level);
  });
  if (mission_) set_mission(moved_within(mission_, corner_of(new_size)));
  open_.size = {size(), new_size};
  cut_to(new_size);
  commit();
}

}  // namespace quarters::outpost::editor
