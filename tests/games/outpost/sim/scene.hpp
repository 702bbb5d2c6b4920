#pragma once

#include "games/outpost/bot/bot.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "nav/random_grids.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters::outpost::scenes {

using Match = RunOf<Sim, Bot>;
using Ids = std::vector<int>;

inline constexpr int seconds = 24;

// Puts the table back as it was when it goes out of scope.
class ChangedTable {
 public:
  ChangedTable() = default;
  ChangedTable(const ChangedTable&) = delete;
  ChangedTable& operator=(const ChangedTable&) = delete;
  // Row by row, since the lists of names point into the table.
  ~ChangedTable() { std::copy(kinds_.begin(), kinds_.end(), changeable_table().kinds.begin()); }

  static Kind& row(std::string_view name) {
    return changeable_table().kinds[static_cast<std::size_t>(kind_named(name).id)];
  }

 private:
  std::vector<Kind> kinds_ = table().kinds;
};

// A setup put together by a test, and then its run. Every player is human, with 1,000 minerals.
class Scene {
 public:
  Scene(int width, int height, int players = 1) {
    setup.terrain.assign(height, std::string(width, '.'));
    setup.players.assign(players, {.minerals = 1000});
    setup.fog = false;
  }

  void rock(int x, int y, int width, int height) {
    for (int row = y; row < y + height; ++row) setup.terrain[row].replace(x, width, width, '@');
  }

  int put(std::string_view name, double x, double y, int player = 0) {
    const Kind& kind = kind_named(name);
    setup.things.push_back({kind.id, kind.is_resource() ? nobody : player, {x, y}, kind.amount});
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
  Refusal give(const Command& command, int player = 0) {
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
  Refusal build(int worker, std::string_view kind, Vec2 place) {
    return give({.verb = Verb::build, .units = {worker}, .kind = kind_named(kind).id, .place = place});
  }
  Refusal train(int building, std::string_view kind) {
    return give({.verb = Verb::train, .building = building, .kind = kind_named(kind).id});
  }

  Refusal research(int building, std::string_view upgrade) {
    return give({.verb = Verb::research, .building = building, .upgrade = upgrade_named(upgrade).id});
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
      sim().world().each_unit_near(square_round(unit.position, 0.5), [&](const Thing& other) {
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
      if (!unit.row().is_unit() || unit.is_passenger() ||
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
