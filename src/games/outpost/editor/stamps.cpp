#include "games/outpost/editor/stamps.hpp"

namespace quarters::outpost::editor {
namespace {

// From the middle of the base, out and across, with four tiles of ground between.
using Arc = std::array<Vec2, 5>;
constexpr Arc arc_at_side{{{7, 0}, {7, 1}, {7, 2}, {6, 3}, {6, 4}}};
constexpr Arc arc_at_end{{{6, 0}, {6, 2}, {5, 4}, {4, 6}, {3, 7}}};
constexpr Vec2 geyser_at_side{0, 6.5};
constexpr Vec2 geyser_at_end{-0.5, 8};
constexpr double line_distance = 6.5;

Vec2 nearest_axis(Vec2 way) {
  return std::abs(way.x) >= std::abs(way.y) ? Vec2{way.x > 0 ? 1.0 : -1.0, 0}
                                            : Vec2{0, way.y > 0 ? 1.0 : -1.0};
}

ThingSetup thing_at(const Kind& kind, Vec2 place, int player, const Stamp& stamp) {
  return {.kind = kind.id,
          .player = kind.is_neutral() ? nobody : player,
          .position = kind.is_unit() ? centre_of(cell_at(place)) : kind.footprint(place).centre(),
          .amount = kind.is_resource() ? stamp.amount.value_or(kind.amount) : kind.amount};
}

// Where a base stands or could stand, and the way from it to its minerals.
struct Site {
  Vec2 centre;
  Vec2 way;
};

Site site_of(const Stamp& stamp, Vec2 place, const Map& map) {
  Vec2 way = nearest_axis(place - map.bounds().centre());
  for (int turn = 0; turn < stamp.turns; ++turn) way = perpendicular(way);
  if (stamp.form == Stamp::Form::mineral_line) {
    for (const ThingSetup& thing : map.things()) {
      if (is_base(thing) && distance(thing.position, place) < line_distance + 2)
        return {tiles_of(thing).centre(), nearest_axis(place - thing.position)};
    }
    place -= way * line_distance;
  }
  const Kind* base = map.starter(stamp.player, Job::base);
  return {base ? base->footprint(place).centre() : centre_of(cell_at(place)), way};
}

// A mod's faction may lack a base or a worker.
void add_site(std::vector<ThingSetup>& things, const Stamp& stamp, Site site, int player, const Map& map) {
  const Kind* base = map.starter(player, Job::base);
  const Vec2 centre = base ? base->footprint(site.centre).centre() : site.centre;
  const auto add_pair = [&](const Kind* kind, Vec2 offset) {
    for (const double side : {1, -1}) {
      const Vec2 place = centre + site.way * offset.x + perpendicular(site.way) * (offset.y * side);
      if (kind && (side > 0 || offset.y != 0)) things.push_back(thing_at(*kind, place, player, stamp));
    }
  };
  const bool is_at_side = site.way.y == 0;
  if (stamp.form == Stamp::Form::start) {
    add_pair(base, {});
    add_pair(map.starter(player, Job::worker), is_at_side ? Vec2{3.5, 1} : Vec2{3, 0.5});
    add_pair(map.starter(player, Job::worker), is_at_side ? Vec2{3.5, 2} : Vec2{3, 1.5});
  }
  for (const Vec2 offset : is_at_side ? arc_at_side : arc_at_end)
    add_pair(&map.rules().source_of(Resource::minerals), offset);
  // On the side towards the middle of the map, where there is the most room.
  const Vec2 offset = is_at_side ? geyser_at_side : geyser_at_end;
  const Vec2 across = perpendicular(site.way);
  const Vec2 inwards = dot(across, map.bounds().centre() - centre) < 0 ? -across : across;
  things.push_back(thing_at(map.rules().source_of(Resource::gas),
                            centre + site.way * offset.x + inwards * offset.y, player, {}));
}

}  // namespace

int first_player_without_base(const Map& map) {
  std::array<bool, most_players> has_base{};
  for (const ThingSetup& thing : map.things()) {
    if (is_base(thing)) has_base[thing.player] = true;
  }
  return static_cast<int>(std::find(has_base.begin(), has_base.end(), false) - has_base.begin());
}

std::vector<ThingSetup> things_of(const Stamp& stamp, Vec2 place, const Map& map, Symmetry symmetry) {
  std::vector<ThingSetup> things;
  const Site site = site_of(stamp, place, map);
  const Kind& kind = kind_of(stamp.kind);
  for (const ThingSetup& base : kind.stands_on ? std::span(map.things()) : std::span<const ThingSetup>()) {
    if (base.kind->is_a(kind.stands_on) && tiles_of(base).contains(place)) place = base.position;
  }
  const Vec2 snapped = thing_at(kind, place, stamp.player, stamp).position;
  for (const Reflection& reflect : reflections_of(symmetry, map.size())) {
    const int player = reflect.player(stamp.player);
    if (stamp.form == Stamp::Form::thing) {
      things.push_back(thing_at(kind, reflect(snapped), player, stamp));
    } else {
      add_site(things, stamp, {reflect(site.centre), reflect.heading(site.way)}, player, map);
    }
  }
  return things;
}

int put_down(Map& map, const Stamp& stamp, Vec2 place, Symmetry symmetry) {
  const std::vector<ThingSetup> things = things_of(stamp, place, map, symmetry);
  if (stamp.form == Stamp::Form::start && !map.fits(things.front())) return static_cast<int>(things.size());
  int left_out = 0;
  for (const ThingSetup& thing : things) left_out += map.add(thing) ? 0 : 1;
  return left_out;
}

}  // namespace quarters::outpost::editor
