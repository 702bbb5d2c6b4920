#include "games/outpost/sim/random_maps/random_map.hpp"

#include "core/trig.hpp"
#include "games/outpost/sim/opening.hpp"
#include "games/outpost/sim/random_maps/highlands.hpp"
#include "games/outpost/sim/random_maps/map_fairness.hpp"
#include "games/outpost/sim/random_maps/wilderness.hpp"

namespace quarters::outpost {
namespace {

// How far the starts are from the middle, by their number. Neighbours are about 60 tiles apart or more.
constexpr std::array<double, most_players> start_radii{44, 44, 48, 54, 60, 66, 72, 78};

// One try at a map of version 1, whose seeds must keep their land: a flat, round country with a base for each
// player, and the same land round each.
class Draft {
 public:
  // `clutter` is from 0, for bare ground between the bases, to 1.
  Draft(Random& random, int players, double clutter)
      : random_(random),
        players_(players),
        turns_(std::max(players, 2)),
        clutter_(clutter),
        shore_(start_radii[players - 1] + 13),
        home_(direction(random.real(0, 360)) * start_radii[players - 1]),
        surround_(any_cover(random)),
        sketch_({side(), side()}, turns_, surround_, random) {}

  void draw(Setup& map) {
    choose_expansions();
    draw_wilderness(sketch_, random_, shore_, surround_, clutter_);
    draw_walls();
    draw_roads();
    sketch_.home(map.rules(), home_, players_);
    for (const Vec2 site : expansions_)
      sketch_.expansion(map.rules(), site, site - sketch_.nearest_copy(home_, site));
    sketch_.settle();
    sketch_.finish(map);
  }

 private:
  int side() const { return 2 * round_to_int(shore_ + 6); }

  bool has_room(Vec2 site) const {
    constexpr double from_homes = 28;
    constexpr double from_expansions = 27;
    const auto is_clear_of = [&](Vec2 other) {
      return distance(sketch_.nearest_copy(other, site), site) >= from_expansions;
    };
    return distance(sketch_.nearest_copy(home_, site), site) >= from_homes &&
           distance(sketch_.copies_of(site)[1], site) >= from_expansions &&
           std::all_of(expansions_.begin(), expansions_.end(), is_clear_of);
  }

  // The first is next door to the home, and the second wherever there is room.
  void choose_expansions() {
    const double reach = length(home_);
    while (expansions_.empty()) {
      const Vec2 site = home_ + direction(random_.real(0, 360)) * 31;
      if (length(site) <= reach && has_room(site)) expansions_.push_back(site);
    }
    for (int tries = 0; tries < 200 && expansions_.size() < 2; ++tries) {
      if (const Vec2 site = any_place_within(reach, random_); has_room(site)) expansions_.push_back(site);
    }
  }

  // Rock shelters a home, but for the side of its first expansion.
  void draw_walls() {
    const Vec2 gate = normalized(expansions_.front() - home_);
    std::vector<Vec2> wall;
    for (int degrees = 40; degrees <= 320; degrees += 20)
      wall.push_back(home_ + rotated(gate, direction(degrees)) * 17.5);
    if (clutter_ > 0) sketch_.band(wall, 3, '@');
  }

  // Roads join each player's bases, and lead on to the next player's.
  void draw_roads() {
    const Vec2 first = expansions_.front();
    const Vec2 next = sketch_.copies_of(first)[1];
    const Vec2 inland = turns_ == 2 ? perpendicular(first) * 0.5 : (first + next) * 0.36;
    sketch_.band(std::array{home_, first, inland, next}, 3, '.');
    sketch_.band(std::array{expansions_.back(), sketch_.nearest_copy(inland, expansions_.back())}, 3, '.');
  }

  Random& random_;
  int players_;
  // A lone player has the map of two, with the other's minerals to take.
  int turns_;
  double clutter_;
  // The radius of the land.
  double shore_;
  Vec2 home_;
  char surround_;
  MapSketch sketch_;
  std::vector<Vec2> expansions_;
};

}  // namespace

Setup random_map(std::int64_t seed, int players, int version) {
  Setup map;
  map.name = "Random";
  map.players.assign(players, {.control = Control::normal});
  map.players.front().control = Control::human;
  // Tiles cannot be turned by a third or a fifth, so a gap may be open in one copy and shut in another. Such
  // a draft is dropped, and later ones have less in the way.
  Random random(seed);
  for (int drafts = 0;; ++drafts) {
    if (version == 1) {
      Draft(random, players, saturate(1.5 - drafts / 20.0)).draw(map);
    } else if (!draft_highlands(map, random, saturate(1.5 - drafts / 60.0)) || !has_wide_ways(map) ||
               first_misplaced(map, map.things.size())) {
      continue;
    }
    if (is_fair(map, Islands::none)) return map;
  }
}

}  // namespace quarters::outpost
