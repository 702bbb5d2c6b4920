#pragma once

#include <utility>
#include <vector>

#include "games/outpost/sim/economy/crews.hpp"
#include "games/outpost/sim/event.hpp"
#include "games/outpost/sim/fog/eyes.hpp"
#include "games/outpost/sim/movement/bodies.hpp"
#include "games/outpost/sim/movement/grounds.hpp"
#include "games/outpost/sim/spatial_index.hpp"
#include "games/outpost/sim/state.hpp"
#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost {

// The state, with the caches that make it quick to search. Things are added, moved and removed only here,
// which keeps the two in step. The rules are functions over it, a file for each part.
class World {
 public:
  World(const Setup& setup, State state);

  State& state() { return state_; }
  const State& state() const { return state_; }
  const Ruleset& rules() const { return *state_.rules; }
  const PlayerSetup& seat(int player) const { return seats_[player]; }
  // Empty if the setup has none.
  const Mission& mission() const { return mission_; }
  std::int64_t seed() const { return seed_; }
  const Terrain& terrain() const { return terrain_; }
  int height_at(Vec2 place) const { return terrain_.height_at(cell_at(place)); }
  // The tiles that can be seen from a level below the top one. The land must have heights.
  const TileSet& seen_from(int level) const { return seen_from_[level]; }
  // Open where there is ground with no building or resource on it.
  const nav::Grid& grid() const { return grounds_.tiles(); }
  // Units bump into the true ground, and plan on the one that their team knows.
  Ground ground_for(const Kind& kind) const { return grounds_.real(gauge_of(kind), kind.radius); }
  Ground ground_on_foot(double radius) const { return grounds_.real(gauge_on_foot(radius), radius); }
  Ground ground_known_to(int player, const Kind& kind) const {
    return grounds_.known_to(state_.players[player].team, gauge_of(kind), kind.radius);
  }
  Ground ground_known_to(const Thing& unit) const { return ground_known_to(unit.player, unit.row()); }
  // As of the last tick or command.
  const nav::Grid& tiles_known_to(int player) const {
    return grounds_.tiles_known_to(state_.players[player].team);
  }
  // See `spread_news`.
  std::vector<News> learn_the_ground() { return grounds_.learn(state_, structures_); }
  // A tick allows each team so much work on routes, in units of about a tile searched. Whoever gets none asks
  // again.
  void spend(int player, double work) { allowances_[state_.players[player].team] -= work; }
  bool may_spend(int player, double work) {
    double& allowance = allowances_[state_.players[player].team];
    return std::exchange(allowance, allowance - work) > 0;
  }
  Bodies& bodies() { return bodies_; }
  Eyes& eyes() { return eyes_; }
  StandingSight& standing_sight(int team) { return standing_sights_[team]; }
  // In the order of their ids.
  std::span<const Structure> structures() const { return structures_; }
  // For the fog, which keeps up who sees each and then notes the sighting.
  std::span<Structure> structures() { return structures_; }
  void note_sighting(int team) { grounds_.note_sighting(team); }

  // Null for an id that is dead or unknown.
  const Thing* find(int id) const {
    if (id <= 0 || id >= state_.next_id || places_[id] < 0) return nullptr;
    const Thing& thing = state_.things[places_[id]];
    return thing.is_gone() ? nullptr : &thing;
  }
  Thing* find(int id) { return const_cast<Thing*>(std::as_const(*this).find(id)); }

  // These visit all that reach into the area, and some near it. The visit must not add or move things.
  template <class Visit>
  void each_unit_near(const Rect& area, Visit visit) const {
    each_in(units_, area.grown(rules().widest_unit()), SpatialIndex::anybody, visit);
  }
  template <class Visit>
  void each_structure_near(const Rect& area, Visit visit,
                           SpatialIndex::Owners owners = SpatialIndex::anybody) const {
    each_in(structure_index_, area.grown(longest_side / 2.0), owners, visit);
  }
  template <class Test>
  bool any_unit_near(const Rect& area, Test passes,
                     SpatialIndex::Owners owners = SpatialIndex::anybody) const {
    return units_.any_in(area.grown(rules().widest_unit()), owners,
                         [&](int id) { return passes(state_.things[places_[id]]); });
  }
  // These two take only the units whose edge is within `reach` of the place, and read nothing of the others.
  // The test may lower the reach as it goes.
  template <class Test>
  bool any_unit_within(Vec2 place, const double& reach, Test passes,
                       SpatialIndex::Owners owners = SpatialIndex::anybody) const {
    const double side = 2 * (reach + rules().widest_unit());
    return units_.any_in(Rect::around(place, {side, side}), owners, [&](int id) {
      const Outline& outline = outlines_[places_[id]];
      const double most = reach + outline.radius + Outline::rounding;
      return length_squared(Vec2{outline.x, outline.y} - place) <= most * most &&
             passes(state_.things[places_[id]]);
    });
  }
  template <class Visit>
  void each_unit_within(Vec2 place, const double& reach, Visit visit,
                        SpatialIndex::Owners owners = SpatialIndex::anybody) const {
    const auto visit_it = [&](const Thing& unit) {
      visit(unit);
      return false;
    };
    any_unit_within(place, reach, visit_it, owners);
  }

  bool is_full() const { return state_.things.size() >= most_things || state_.next_id >= most_ids; }
  // Lets every thing add one more without moving the others in memory.
  void reserve_for_a_tick();
  Thing& add(KindId kind, int player, Vec2 position);
  void move(Thing& unit, Vec2 to) {
    units_.move(unit.id, unit.player, unit.position, to);
    unit.position = to;
    Outline& outline = outlines_[places_[unit.id]];
    outline = {static_cast<float>(to.x), static_cast<float>(to.y), outline.radius};
  }
  void set_player(Thing& thing, int player);
  // Call this when the player has researched something.
  void renew_figures(int player);
  // Removes the thing along with those that are destroyed, but with no `died` event.
  void withdraw(Thing& thing);
  // Returns whether a player lost something.
  bool remove_the_gone();

  // Renews the allowances, each `previous` and what the next four tell, in one pass over the things.
  void begin_tick();
  // They are counted once a tick and then kept up by their users.
  Crews& crews() { return crews_; }
  // The buildings that took deliveries when the tick began.
  const std::vector<int>& drop_offs() const { return drop_offs_; }

  // The players who had over `largest_army` things when the tick began, a bit for each. Their units look at
  // their ways and for foes less often. It goes by a player's own, so that it tells nothing of the fog.
  static constexpr int largest_army = 500;
  std::uint8_t legions() const { return legions_; }
  bool is_a_legion(int player) const { return (legions_ >> player & 1) != 0; }
  // Things take turns to look round: each once in so many ticks, or that many times less often in a legion.
  bool is_time_to_look(const Thing& thing, int ticks, int slower_in_a_legion) const {
    const int beat = state_.tick + thing.id;
    return beat % ticks == 0 && (!is_a_legion(thing.player) || beat % (ticks * slower_in_a_legion) == 0);
  }

  // False only if no enemy had anything in the area when the tick began.
  bool may_have_enemies(const Rect& area, int player) const;

  // These two return the event, for its other fields to be set.
  Event& tell(Happening what, const Thing& thing, const Thing* other = nullptr);
  Event& refuse(int player, Refusal why, int thing, KindId kind = {}, Vec2 at = {});
  void tell(const Event& event) { events_.push_back(event); }
  // Since the events were last taken, which is after each command and tick.
  bool has_told(Happening what) const;
  std::vector<Event> take_events() { return std::exchange(events_, {}); }

 private:
  // Enough of a unit to tell that it is far from a place, packed so that an army's stay in the cache.
  struct Outline {
    static constexpr double rounding = 0.001;

    float x;
    float y;
    float radius;
  };

  template <class Visit>
  void each_in(const SpatialIndex& index, const Rect& area, SpatialIndex::Owners owners, Visit& visit) const {
    index.any_in(area, owners, [&](int id) {
      visit(state_.things[places_[id]]);
      return false;
    });
  }
  void enter(Thing& thing);
  void leave(const Thing& thing);
  void close_ranks_from(std::size_t place);

  State state_;
  std::vector<PlayerSetup> seats_;
  Mission mission_;
  std::int64_t seed_;
  Terrain terrain_;
  std::array<TileSet, Terrain::levels - 1> seen_from_;
  Grounds grounds_;
  SpatialIndex units_;
  SpatialIndex structure_index_;
  std::vector<Structure> structures_;
  // For each id, where it is among the things, or -1.
  std::vector<int> places_;
  // One for each thing.
  std::vector<Outline> outlines_;
  Crews crews_;
  // For each square of the map, a bit for each player that is there.
  std::vector<std::uint8_t> presence_;
  std::array<double, most_players> allowances_{};
  Bodies bodies_;
  Eyes eyes_;
  std::array<StandingSight, most_players> standing_sights_;
  std::vector<int> drop_offs_;
  std::vector<int> withdrawn_;
  std::uint8_t legions_ = 0;
  bool has_changed_hands_ = false;
  std::vector<Event> events_;
};

// The square that holds a disc.
inline Rect square_round(Vec2 centre, double radius) {
  return Rect::around(centre, {2 * radius, 2 * radius});
}

}  // namespace quarters::outpost
