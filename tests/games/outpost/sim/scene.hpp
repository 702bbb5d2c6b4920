#pragma once

#include "core/random.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "nav/random_grids.hpp"
#include "support/outpost_rules.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters::outpost::scenes {

using Match = RunOf<Sim, Bot>;
using Ids = std::vector<int>;

inline constexpr int seconds = 24;

// A setup put together by a test, and then its run. Every player is human, with 1,000 minerals. Its
// figures are version 1's unless it asks for others, since those never change.
class Scene {
 public:
  Scene(int width, int height, int players = 1, int version = 1) : setup(version) {
    setup.terrain.assign(height, std::string(width, '.'));
    setup.players.assign(players, {.minerals = 1000});
    setup.fog = false;
  }

  void mod(const std::string& json) { setup = setup.under(setup.version, json); }
  const Ruleset& rules() const { return run_ ? run_->setup().rules() : setup.rules(); }
  const Kind& kind(std::string_view name) const { return surely(rules().kind_named(name)); }
  const Upgrade& upgrade(std::string_view name) const { return surely(rules().upgrade_named(name)); }
  const Ability& ability(std::string_view name) const { return surely(rules().ability_named(name)); }

  void rock(int x, int y, int width, int height) {
    for (int row = y; row < y + height; ++row) setup.terrain[row].replace(x, width, width, '@');
  }

  int put(std::string_view name, double x, double y, int player = 0) {
    const Kind& row = kind(name);
    setup.things.push_back({row.id, row.is_neutral() ? nobody : player, {x, y}, row.amount});
    return static_cast<int>(setup.things.size());
  }

  // A tile apart.
  Ids put_block(std::string_view name, Cell first, Cell size, int player = 0) {
    Ids ids;
    for (int index = 0; index < size.x * size.y; ++index) {
      const Vec2 place = centre_of(first + Cell{index % size.x, index / size.x});
      ids.push_back(put(name, place.x, place.y, player));
    }
    return ids;
  }

  Match& run() {
    if (!run_) {
      run_ = test::open_as<Match>(write_setup<Sim>(setup));
      run_->listen([this](const Event& event) { events.push_back(event); });
    }
    return *run_;
  }

  const Sim& sim() { return run().sim(); }
  const Player& player(int index = 0) { return sim().player(index); }
  const Thing& operator[](int id) {
    if (!sim().find(id)) throw std::out_of_range("no such thing");
    return *sim().find(id);
  }

  // Returns why it was refused, if it was.
  Refusal give(Command command, int player = 0) {
    // The run has read the setup anew, so under a mod it has rows of its own.
    run();
    if (command.kind != KindId{}) command.kind = kind(command.kind->name).id;
    if (command.upgrade) command.upgrade = upgrade((*command.upgrade)->name).id;
    if (command.ability != AbilityId{}) command.ability = ability(command.ability->name).id;
    const std::size_t before = events.size();
    run().give(command, player);
    return events.size() > before ? events.back().refusal : Refusal::none;
  }
  Refusal send(Verb verb, Ids units, Vec2 place, bool queue = false) {
    return give({.verb = verb, .units = std::move(units), .place = place, .queue = queue});
  }
  Refusal aim(Verb verb, Ids units, int target) {
    return give({.verb = verb, .units = std::move(units), .target = target});
  }
  Refusal build(int worker, std::string_view name, Vec2 place) {
    return give({.verb = Verb::build, .units = {worker}, .kind = kind(name).id, .place = place});
  }
  Refusal train(int building, std::string_view name) {
    return give({.verb = Verb::train, .building = building, .kind = kind(name).id});
  }

  Refusal research(int building, std::string_view name) {
    return give({.verb = Verb::research, .building = building, .upgrade = upgrade(name).id});
  }

  int count(Happening what) const {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.what == what; }));
  }

  double furthest_from(const Ids& units, Vec2 place) {
    double furthest = 0;
    for (const int id : units) furthest = std::max(furthest, distance((*this)[id].position, place));
    return furthest;
  }

  // Plays a tick, and returns whether every unit got to where it is at no more than its speed.
  bool play_a_tick_without_hops() {
    const std::vector<Thing> before = sim().things();
    return play_a_tick() && std::all_of(before.begin(), before.end(), [&](const Thing& thing) {
             return distance(thing.position, (*this)[thing.id].position) < thing.row().speed + 1e-5;
           });
  }

  // The share of their width by which the two nearest solid units overlap.
  double worst_overlap() {
    double worst = 0;
    for (const Thing& unit : sim().things()) {
      if (!unit.row().is_unit() || !is_solid(unit)) continue;
      sim().world().each_unit_near(square_round(unit.position, unit.row().radius), [&](const Thing& other) {
        if (other.id <= unit.id || !is_solid(other)) return;
        worst = std::max(
            worst, 1 - distance(unit.position, other.position) / (unit.row().radius + other.row().radius));
      });
    }
    return worst;
  }

  // Runs until the condition holds, checking what must always hold. Returns the ticks that took.
  template <class Condition>
  int play_until(int most_ticks, Condition is_met) {
    for (int tick = 0; tick < most_ticks; ++tick) {
      if (is_met()) return tick;
      if (!play_a_tick()) return most_ticks;
    }
    ADD_FAILURE() << "still waiting after " << most_ticks << " ticks";
    return most_ticks;
  }

  int play_until(Happening what, int most_ticks) {
    const int before = count(what);
    return play_until(most_ticks, [&] { return count(what) > before; });
  }

  int play_until_still(int most_ticks) {
    return play_until(most_ticks, [&] {
      return std::all_of(sim().things().begin(), sim().things().end(), [](const Thing& thing) {
        return (thing.orders.empty() || thing.is_ordered_to(Verb::hold)) && thing.position == thing.previous;
      });
    });
  }

  bool play_a_tick() {
    run().advance();
    for (const Thing& unit : sim().things()) {
      const double radius = unit.row().radius;
      if (!unit.row().is_unit() || unit.is_passenger() || unit.row().flies ||
          nav::reference::clearance_at(sim().world().grid(), unit.position) > radius - 1e-6)
        continue;
      ADD_FAILURE() << "unit " << unit.id << " stands in something at tick " << run().tick();
      return false;
    }
    if (worst_overlap() <= 0.5) return true;
    ADD_FAILURE() << "units overlap by " << worst_overlap() << " at tick " << run().tick();
    return false;
  }

  Setup setup;
  std::vector<Event> events;

 private:
  std::unique_ptr<Match> run_;
};

}  // namespace quarters::outpost::scenes
