#include "games/outpost/editor/map.hpp"

#include <utility>

#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr int structure_weight = 128;
constexpr int blank_side = 64;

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
  setup.version = game_info.version;
  setup.name = std::move(name);
  setup.terrain = std::move(terrain);
  setup.players.emplace_back();
  return write_setup<Sim>(setup);
}

std::string Map::text() const { return write_setup<Sim>(setup_); }

std::string Map::blank_text() const {
  return bare_map_text("", std::vector<std::string>(blank_side, std::string(blank_side, ground_letter)));
}

std::string Map::title_in(std::string_view text, std::string_view source) const {
  return read_setup<Sim>(text, source).name;
}

std::optional<std::string> Map::imported(const host::File& file) const { return imported_map(file); }

void Map::rename(const std::string& title) {
  set_heading({map_name(title), setup_.players});
  commit();
}

void Map::load(std::string_view text, std::string_view source) {
  setup_ = read_setup<Sim>(text, source);
  open_ = {};
  history.clear();
  weigh_all();
  ++revision_;
  on_new_land();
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

void Map::weigh(const ThingSetup& thing, int sign) {
  const Kind& kind = kind_of(thing.kind);
  // The geyser under a refinery holds the ground for both.
  const int weight = kind.is_unit() ? 1 : kind.stands_on ? 0 : structure_weight;
  each_tile_in(tiles_of(thing).intersection(bounds()),
               [&](Cell tile) { load_[index_of(tile)] += sign * weight; });
}

void Map::weigh_all() {
  load_.assign(index_of({0, size().y}), 0);
  for (const ThingSetup& thing : things()) weigh(thing, 1);
}

bool Map::has_at(KindId kind, const Rect& tiles) const {
  return std::any_of(things().begin(), things().end(),
                     [&](const ThingSetup& thing) { return thing.kind == kind && tiles_of(thing) == tiles; });
}

bool Map::fits(const ThingSetup& thing) const {
  const Rect tiles = tiles_of(thing);
  if (things().size() >= most_things || bounds().intersection(tiles) != tiles) return false;
  const Kind& kind = kind_of(thing.kind);
  if (kind.stands_on) return has_at(*kind.stands_on, tiles) && !has_at(kind.id, tiles);
  bool is_ground = true;
  int heaviest = 0;
  each_tile_in(tiles, [&](Cell tile) {
    is_ground = is_ground && tile_for(letter(tile)) == Tile::ground;
    heaviest = std::max<int>(heaviest, load_[index_of(tile)]);
  });
  if (!is_ground || heaviest >= (kind.is_unit() ? structure_weight : 1)) return false;
  return heaviest == 0 || std::none_of(things().begin(), things().end(), [&](const ThingSetup& other) {
           return distance(thing.position, other.position) < (kind.radius + kind_of(other.kind).radius) / 2;
         });
}

void Map::paint(Cell tile, char new_letter) {
  if (!contains(tile) || letter(tile) == new_letter || load_[index_of(tile)] > 0) return;
  const Run run{
      static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y), 1, {letter(tile), new_letter}};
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
  if (!fits(thing)) return false;
  // The thing may have been copied from another map, with a tag of that one.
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

void Map::resize(Cell new_size) {
  if (new_size == size()) return;
  const Rect kept = Rect::between({}, corner_of(new_size));
  remove_if([&](const ThingSetup& thing) { return kept.intersection(tiles_of(thing)) != tiles_of(thing); });
  // Levelled before it goes, so that the step's runs can bring it back.
  each_tile_in(bounds(), [&](Cell tile) {
    if (!kept.contains(centre_of(tile))) paint(tile, ground_letter);
  });
  open_.size = {size(), new_size};
  cut_to(new_size);
  commit();
}

void Map::commit() {
  if (open_.runs.empty() && open_.listings.empty() && !open_.heading && !open_.size) return;
  open_.runs.shrink_to_fit();
  const auto step = std::make_shared<const Step>(std::exchange(open_, {}));
  const auto player_of = [&](bool forwards) {
    return [this, step, forwards] {
      play(*step, forwards);
      ++revision_;
    };
  };
  history.record({player_of(false), player_of(true)});
  ++revision_;
}

void Map::roll_back() { play(std::exchange(open_, {}), false); }

void Map::play(const Step& step, bool forwards) {
  if (step.heading) show(step.heading->to(forwards));
  if (forwards) {
    for (const Run& run : step.runs) write(run, true);
    for (const Listing& listing : step.listings) list(listing, true);
  }
  if (step.size) cut_to(step.size->to(forwards));
  if (!forwards) {
    std::for_each(step.runs.rbegin(), step.runs.rend(), [&](const Run& run) { write(run, false); });
    std::for_each(step.listings.rbegin(), step.listings.rend(),
                  [&](const Listing& one) { list(one, false); });
  }
}

void Map::write(const Run& run, bool forwards) {
  std::fill_n(setup_.terrain[run.y].begin() + run.x, run.length, run.letter.to(forwards));
  on_paint(Rect::between(corner_of({run.x, run.y}), corner_of({run.x + run.length, run.y + 1})));
}

void Map::list(const Listing& listing, bool forwards) {
  const auto place = setup_.things.begin() + static_cast<std::ptrdiff_t>(listing.index);
  const bool adds = listing.is_added == forwards;
  adds ? setup_.things.insert(place, listing.thing) : setup_.things.erase(place);
  weigh(listing.thing, adds ? 1 : -1);
}

void Map::record(const Listing& listing) {
  open_.listings.push_back(listing);
  list(open_.listings.back(), true);
}

void Map::show(const Heading& shown) {
  setup_.name = shown.name;
  setup_.players = shown.players;
}

void Map::cut_to(Cell new_size) {
  setup_.terrain.resize(new_size.y);
  for (std::string& row : setup_.terrain) row.resize(new_size.x, ground_letter);
  weigh_all();
  on_new_land();
}

}  // namespace quarters::outpost::editor
