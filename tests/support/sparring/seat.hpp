#pragma once

#include <deque>
#include <map>

#include "games/outpost/sim/sim.hpp"

// Cheap strategies, which the computer must withstand. They share no code with it.
namespace quarters::outpost::sparring {

using Things = std::vector<const Thing*>;

inline constexpr int second = game_info.ticks_per_second;
inline constexpr int most_commands_a_minute = 120;

template <class Test>
Things those(Things things, Test passes) {
  std::erase_if(things, [&](const Thing* thing) { return !passes(*thing); });
  return things;
}

inline Things within(double reach, Vec2 place, const Things& things) {
  return those(things, [&](const Thing& thing) { return gap_between(place, 0, thing) <= reach; });
}

inline const Thing* nearest(Vec2 place, const Things& things) {
  const auto found = std::min_element(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
    return distance(a->position, place) < distance(b->position, place);
  });
  return found == things.end() ? nullptr : *found;
}

// The one that is most in the thick of them.
inline const Thing& core_of(const Things& things) {
  Vec2 sum;
  for (const Thing* thing : things) sum += thing->position;
  return *nearest(sum / static_cast<double>(things.size()), things);
}

// What a person in a game of two has: the map as the skirmish screen shows it, the team's sight, four looks
// a second, and two hands.
class Seat {
 public:
  Seat(const Setup& setup, int seat) : player(seat), land_(Terrain(setup.terrain).walkable()) {
    for (const ThingSetup& thing : setup.things) {
      if (thing.kind->job == Job::base) (thing.player == player ? home : their_home) = thing.position;
      if (thing.kind->is_neutral()) land_.set_all_open(thing.kind->footprint(thing.position), false);
      if (thing.kind->is_resource()) deposits.push_back(thing.position);
    }
    measure_walks();
  }

  // Returns whether it is time to act.
  bool look(const Sim& game) {
    sim = &game;
    tick = game.state().tick;
    if (tick % (second / 4) != 0) return false;
    while (!given_.empty() && given_.front() <= tick - 60 * second) given_.pop_front();
    breath_ = std::min(breath_ + 0.5, 6.0);
    for (Things* list : {&own, &foes, &their_buildings, &resources}) list->clear();
    for (const Thing* thing : game.known_to(player).things()) {
      if (thing->player == player) {
        own.push_back(thing);
      } else if (thing->is_enemy_of(player)) {
        (thing->row().is_unit() ? foes : their_buildings).push_back(thing);
      } else if (thing->row().is_resource()) {
        resources.push_back(thing);
      }
    }
    return true;
  }

  const Player& purse() const { return sim->player(player); }
  const Kind& kind(std::string_view name) const { return *sim->ruleset().kind_named(name); }
  Things all(std::string_view name) const {
    return those(own, [&](const Thing& thing) { return thing.kind->name == name; });
  }
  Things finished(std::string_view name) const { return those(all(name), std::mem_fn(&Thing::done)); }
  bool has(std::string_view upgrade) const {
    return purse().level_of(sim->ruleset().upgrade_named(upgrade)->id) > 0;
  }

  // True at most once in so many seconds, for each task.
  bool is_due(const std::string& task, double seconds) {
    if (breath_ < 1 || tick < due_[task]) return false;
    due_[task] = tick + round_to_int(seconds * second);
    return true;
  }

  // These two return whether the command was given.
  bool give(const Command& command) {
    if (breath_ < 1 || std::ssize(given_) >= most_commands_a_minute) return false;
    breath_ -= 1;
    given_.push_back(tick);
    Report<Event> unheard;
    commands_.push_back(sim->admit(player, command, unheard).value_or(command));
    return true;
  }
  bool order(const Things& units, Command command) {
    for (const Thing* unit : units) command.units.push_back(unit->id);
    return !units.empty() && give(command);
  }
  std::vector<Command> take_commands() { return std::exchange(commands_, {}); }

  // In tiles, to the enemy's start; very far where no walk leads.
  double walk_from(Vec2 place) const {
    return land_.open(cell_at(place)) ? walks_[index_of(cell_at(place))] / 2.0 : nowhere;
  }
  bool is_reachable(Vec2 place) const { return walk_from(place) < nowhere / 2.0; }
  // The place on the way from `from` that is so many tiles short of the enemy's start.
  Vec2 short_of_them(double tiles, Vec2 from) const {
    while (walk_from(from) > std::max(tiles, 0.0)) {
      Vec2 best = from;
      for (const Cell step : steps) {
        if (walk_from(from + corner_of(step)) < walk_from(best)) best = from + corner_of(step);
      }
      if (std::exchange(from, best) == best) break;
    }
    return from;
  }
  // Between a base and its patches.
  Vec2 mine_of(Vec2 base) const {
    Vec2 pull;
    for (const Vec2 deposit : deposits) pull += distance(deposit, base) < 12 ? deposit - base : Vec2{};
    return base + normalized(pull) * 4.5;
  }

  const Sim* sim = nullptr;
  int player;
  int tick = 0;
  Vec2 home;
  Vec2 their_home;
  std::vector<Vec2> deposits;
  // These last until the next tick. `foes` are units.
  Things own;
  Things foes;
  Things their_buildings;
  Things resources;

 private:
  static constexpr int nowhere = 1'000'000;
  static constexpr std::array<Cell, 8> steps{
      {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

  int index_of(Cell tile) const { return tile.y * land_.width() + tile.x; }

  // In half tiles.
  void measure_walks() {
    walks_.assign(index_of({0, land_.height()}), nowhere);
    std::deque<Cell> open{cell_at(their_home)};
    walks_[index_of(open.front())] = 0;
    for (; !open.empty(); open.pop_front()) {
      const Cell at = open.front();
      for (const Cell step : steps) {
        const int walk = walks_[index_of(at)] + (step.x != 0 && step.y != 0 ? 3 : 2);
        if (!land_.open(at + step) || walk >= walks_[index_of(at + step)] ||
            !land_.open(at + Cell{step.x, 0}) || !land_.open(at + Cell{0, step.y}))
          continue;
        walks_[index_of(at + step)] = walk;
        open.push_back(at + step);
      }
    }
  }

  nav::Grid land_;
  std::vector<int> walks_;
  std::vector<Command> commands_;
  std::deque<int> given_;
  // The commands that it could give in one burst.
  double breath_ = 6;
  std::map<std::string, int> due_;
};

}  // namespace quarters::outpost::sparring
