#include "games/outpost/sim/random_maps/highlands.hpp"

#include "core/trig.hpp"
#include "games/outpost/sim/random_maps/wilderness.hpp"

namespace quarters::outpost {
namespace {

// How far the starts are from the middle, by their number.
constexpr std::array<double, most_players> home_distances{48, 48, 52, 58, 64, 70, 76, 82};
// In tiles. A plateau has room for a whole base, and a terrace for an expansion.
constexpr double plateau_radius = 20;
constexpr double terrace_radius = 13.5;
constexpr double to_next_door = 34;

class Highlands {
 public:
  Highlands(Setup& map, Random& random, double clutter)
      : map_(map),
        random_(random),
        turns_(std::max(static_cast<int>(map.players.size()), 2)),
        clutter_(clutter),
        reach_(home_distances[map.players.size() - 1]),
        home_(direction(random.real(0, 360)) * reach_),
        hill_(8 + 1.3 * turns_ + random.real(0, 3)),
        has_terrace_(random.below(2) == 0),
        surround_(any_cover(random)),
        land_(size(), turns_, surround_, random),
        heights_(size(), turns_, '0', random) {}

  bool draw() {
    if (!choose_sites()) return false;
    draw_wilderness(land_, random_, reach_ + 15, surround_, clutter_);
    raise_ground();
    clear_roads();
    land_.home(map_.rules(), home_, static_cast<int>(map_.players.size()));
    // The first one's geyser keeps out of the way of its ramp.
    land_.expansion(map_.rules(), first_, outwards_, cross(outwards_, exit_) > 0 ? -1 : 1);
    if (second_) land_.expansion(map_.rules(), *second_, *second_ - land_.nearest_copy(home_, *second_));
    land_.settle();
    heights_.settle();
    land_.lay_cliffs(heights_.rows());
    cut_ramps();
    if (!put_landmarks()) return false;
    land_.finish(map_);
    map_.heights = heights_.rows();
    return true;
  }

 private:
  Cell size() const {
    const int side = 2 * round_to_int(reach_ + 24);
    return {side, side};
  }

  bool is_clear_of(Vec2 other, Vec2 site, double gap) const {
    return distance(land_.nearest_copy(other, site), site) >= gap;
  }

  bool has_room(Vec2 site, double from_hill, double from_copies) const {
    return length(site) <= reach_ + 3 && length(site) >= hill_ + from_hill &&
           is_clear_of(home_, site, to_next_door - 2) &&
           distance(land_.copies_of(site)[1], site) >= from_copies;
  }

  // The first expansion is next door to the home, and if it can be, where it leaves room for a second.
  bool choose_sites() {
    for (int tries = 0; tries < 60 && !second_; ++tries) {
      const Vec2 way = direction(random_.real(0, 360));
      if (!has_room(home_ + way * to_next_door, terrace_radius + 9, 2 * terrace_radius + 8)) continue;
      outwards_ = way;
      first_ = home_ + way * to_next_door;
      for (int place = 0; place < 100 && !second_; ++place) {
        const Vec2 site = any_place_within(reach_ + 3, random_);
        if (has_room(site, 14, 24) && is_clear_of(first_, site, 27)) second_ = site;
      }
    }
    exit_ = perpendicular(outwards_) * (dot(perpendicular(outwards_), first_) < 0 ? 1 : -1);
    door_ = rotated(outwards_, direction(random_.real(65, 85) * (cross(outwards_, exit_) > 0 ? 1 : -1)));
    return outwards_ != Vec2{};
  }

  // Bulges make its edge uneven, and reach out no further than the ground that is cleared.
  void raise(Vec2 centre, double radius, char level) {
    land_.disc(centre, radius + 1.5, '.');
    heights_.disc(centre, radius, level);
    for (int bulge = 0; bulge < radius / (centre == Vec2{} ? 2 * turns_ : 3); ++bulge) {
      const double size = random_.real(4, 8);
      const double out = radius - size + random_.real(0.8, 2.2);
      heights_.disc(centre + direction(random_.real(0, 360)) * out, size, level);
    }
  }

  void raise_ground() {
    if (has_terrace_) {
      raise(first_, terrace_radius, '1');
      heights_.disc(home_ + outwards_ * plateau_radius, 10, '1');
    }
    raise(home_, plateau_radius, has_terrace_ ? '2' : '1');
    raise({}, hill_, '1');
  }

  Vec2 foot_of_first() const { return first_ + exit_ * (terrace_radius + 5); }

  // Every road leads to the lane round the hill.
  void clear_roads() {
    const auto road = [&](Vec2 from, Vec2 by) {
      land_.band(std::array{from, by, normalized(by) * (hill_ + 5)}, 3.5, '.');
    };
    land_.disc({}, hill_ + 8, '.');
    land_.band(std::array{home_, first_}, 4, '.');
    road(first_, foot_of_first());
    road(home_, home_ + door_ * (plateau_radius + 6));
    if (second_) road(*second_, *second_ * 0.9);
  }

  // Where the ground first falls on a straight way from a place.
  Vec2 edge_from(Vec2 place, Vec2 way) const {
    const char top = heights_.at_place(place);
    for (int step = 0; step < 60 && heights_.at_place(place) == top; ++step) place += way * 0.5;
    return place;
  }

  void cut_ramp(Vec2 from, Vec2 way, double width) {
    const Vec2 edge = edge_from(from, way);
    for (int step = -6; step <= 6; ++step) land_.disc(edge + way * (step * 0.5), width / 2, '.');
  }

  void cut_ramps() {
    cut_ramp(home_, outwards_, 5);
    if (has_terrace_) cut_ramp(first_, exit_, 7);
    cut_ramp({}, normalized(foot_of_first()), 6.5);
  }

  // The boulders of a back door take the place of the cliff, so they close it exactly.
  bool put_door(const Kind& boulders) {
    const std::vector<Vec2> ways = land_.copies_of(door_);
    const std::vector<Vec2> homes = land_.copies_of(home_);
    for (std::size_t copy = 0; copy < homes.size(); ++copy) {
      const Vec2 edge = edge_from(homes[copy], ways[copy]);
      if (land_.at_place(edge + ways[copy] * 4) != '.') return false;
      land_.clear_and_put(boulders, edge);
    }
    return true;
  }

  bool put_landmarks() {
    const Kind* boulders = map_.rules().first_of(Role::obstacle);
    const Kind* tower = map_.rules().first_of(Role::tower);
    if (tower) land_.clear_and_put(*tower, {});
    if (!boulders) return true;
    // A draft with no clutter is the last resort, so its boulders need no fitting.
    const bool has_door = clutter_ > 0;
    if (second_ && (!has_door || random_.below(2) == 0)) {
      for (const Vec2 copy : land_.copies_of(*second_)) land_.clear_and_put(*boulders, copy);
    }
    return !has_door || put_door(*boulders);
  }

  Setup& map_;
  Random& random_;
  // A lone player has the map of two, with the other's minerals to take.
  int turns_;
  double clutter_;
  double reach_;
  Vec2 home_;
  // The radius of the high ground in the middle.
  double hill_;
  // Whether the first expansion has a level of its own, between the home and the plain.
  bool has_terrace_;
  char surround_;
  MapSketch land_;
  MapSketch heights_;
  Vec2 first_;
  std::optional<Vec2> second_;
  // The ways from the home to the first expansion, out of that, and to the back door.
  Vec2 outwards_;
  Vec2 exit_;
  Vec2 door_;
};

}  // namespace

bool draft_highlands(Setup& map, Random& random, double clutter) {
  return Highlands(map, random, clutter).draw();
}

}  // namespace quarters::outpost
