#pragma once

#include <optional>

#include "games/outpost/bot/thought.hpp"
#include "games/outpost/sim/fog/tile_set.hpp"

namespace quarters::outpost::opponent {

// Looks a lattice of tiles over, `spacing` apart, for the one in reach that costs least; for one
// who `flies`, all land is. One that costs `Chart::no_way` is never chosen.
template <class CostOf>
std::optional<Vec2> cheapest_lookout(const Chart& chart, int spacing, CostOf cost_of, bool flies = false) {
  std::optional<Vec2> best;
  double least = Chart::no_way;
  for (int y = spacing / 2; y < chart.land().height(); y += spacing) {
    for (int x = spacing / 2; x < chart.land().width(); x += spacing) {
      const Vec2 place = centre_of({x, y});
      const double cost =
          chart.reaches(place) || (flies && chart.land().open({x, y})) ? cost_of(place) : Chart::no_way;
      if (cost >= least) continue;
      least = cost;
      best = place;
    }
  }
  return best;
}

// Where an enemy's start may be, on a map whose starts lie in equal turns round its middle: the unexplored
// place that is likeliest, and then nearest to `from`.
std::optional<Vec2> guess_enemy_start(const Thought& thought, Vec2 from, const Shunned& shunned,
                                      bool flies = false);

// The search for an enemy of which no building is known. It covers all the land, and then begins again.
class Hunt {
 public:
  // Marks what the soldiers see while it is on, and forgets it once it is off.
  void update(const Thought& thought, bool is_on);
  bool has_covered(Vec2 place) const { return covered_.has(cell_at(place)); }
  // The answer keeps away from the places that other parties have `taken`.
  std::optional<Vec2> next_place(const Thought& thought, Vec2 from, const std::vector<Vec2>& taken,
                                 const Shunned& shunned, bool flies);
  // Whether the land that it can walk on has been looked over, if not in every corner.
  bool has_swept() const { return has_swept_; }
  // Land that nobody can walk to and nobody has seen in this hunt.
  std::optional<Vec2> unseen_island(const Chart& chart) const;
  // The same, of land that only obstacles shut off.
  std::optional<Vec2> unseen_behind_obstacles(const Thought& thought) const;
  void describe(Fields& fields);

 private:
  TileSet covered_;
  bool has_swept_ = false;
};

}  // namespace quarters::outpost::opponent
