#pragma once

#include <map>

#include "core/setup_file.hpp"
#include "games/outpost/bot/matchups.hpp"
#include "games/outpost/bot/situation.hpp"

// Fights of one kind against another at equal cost. docs/maintainers/figures.md gives the method.
namespace quarters::outpost::fights {

// At a pass, the second side holds it and the first comes through.
enum class Ground { open, pass };

class Arena {
 public:
  // Each side has a lamp, out of the way, that shows up cloaks when the time comes.
  Arena() : blank_(blank_setup()) {}

  const Ruleset& rules() const { return blank_.rules(); }

  // Every armed kind, in each of its modes.
  std::vector<Fighter> fighters() const {
    std::vector<Fighter> all;
    for (const Kind& kind : rules().kinds) {
      if (kind.weapon) all.push_back({&kind});
      if (kind.deploys) all.push_back({&kind, true});
    }
    return all;
  }

  // The share of its hit points and shields that `one` has left, less the share that `other` has.
  double fight(Fighter one, Fighter other, Ground ground) const {
    constexpr int longest = 120 * game_info.ticks_per_second;
    // A side that cannot hit the other, and is unseen itself, fires no first shot.
    constexpr int latest_meeting = 20 * game_info.ticks_per_second;
    const std::array sides{one, other};
    Sim sim(setup_for(sides, ground));
    Report<Event> report;
    for (const int side : {0, 1}) {
      if (sides[side].deployed)
        sim.apply(side, {.verb = Verb::deploy, .units = ids_of(host_of(sim, side))}, report);
    }
    while ((one.deployed || other.deployed) && sim.state().tick < 72) sim.step(report);
    const std::array full{points_of(sim, 0), points_of(sim, 1)};
    std::optional<int> first_shot;
    for (int tick = 0; tick < longest; ++tick) {
      if (tick % 12 == 0 && (host_of(sim, 0).empty() || host_of(sim, 1).empty())) break;
      for (const int side : {0, 1}) {
        const bool holds = side == 1 && ground == Ground::pass && !first_shot;
        if (tick % 12 == 0 && !holds && sides[side].speed() > 0) urge_on(sim, side, report);
        if (first_shot && tick == *first_shot + ticks_before_detection) light_up(sim, side, report);
      }
      sim.step(report);
      const auto is_a_shot = [](const Event& event) { return event.what == Happening::shot; };
      if (!first_shot &&
          (tick == latest_meeting || std::any_of(report.events.begin(), report.events.end(), is_a_shot)))
        first_shot = tick;
      report = {};
    }
    return points_of(sim, 0) / full[0] - points_of(sim, 1) / full[1];
  }

 private:
  static constexpr int width = 60;
  static constexpr int height = 30;

  static Setup blank_setup() {
    Setup setup;
    setup.fog = false;
    setup.terrain.assign(height, std::string(width, '.'));
    setup.terrain.resize(height + 20, std::string(width, 'W'));
    setup.terrain.back().assign(width, '.');
    setup.players.assign(2, {.upgrades = {setup.rules().upgrade_named("deploy")->id}});
    return setup.under(setup.version, R"({
      "abilities": [{"name": "shine", "aim": "area", "range": 100, "radius": 16, "lasts": 9999, "reveals": true}],
      "kinds": [{"name": "lamp", "role": "building", "model": "radar", "hp": 1, "ticks": 1, "tiles": [1, 1],
                 "abilities": ["shine"]}]})");
  }

  // The numbers, for about the budget, whose costs are nearest to equal.
  std::array<int, 2> numbers_of(std::array<Fighter, 2> sides) const {
    const std::array price{price_of(rules(), *sides[0].kind), price_of(rules(), *sides[1].kind)};
    std::array best{1, 1};
    double least = std::numeric_limits<double>::infinity();
    for (int budget = fight_budget * 4 / 5; budget <= fight_budget * 6 / 5; budget += 25) {
      const std::array count{round_to_int(budget / price[0]), round_to_int(budget / price[1])};
      const double miss =
          std::abs(count[0] * price[0] - count[1] * price[1]) + std::abs(budget - fight_budget) / 20.0;
      if (miss >= least) continue;
      least = miss;
      best = count;
    }
    return best;
  }

  Setup setup_for(std::array<Fighter, 2> sides, Ground ground) const {
    Setup setup = blank_;
    for (int row = 0; row < height && ground == Ground::pass; ++row) {
      if (row < 14 || row > 16) setup.terrain[row].replace(28, 4, "@@@@");
    }
    const std::array counts = numbers_of(sides);
    for (const int side : {0, 1}) {
      const Kind& kind = *sides[side].kind;
      setup.things.push_back(
          {rules().kind_named("lamp")->id, side, {0.5 + side * (width - 1), height + 19.5}});
      if (kind.needs_power) {
        const Kind& source = *rules().kind_for(kind.faction, Job::supply);
        setup.things.push_back({source.id, side, {side == 0 ? 11.0 : 42.0, 15}});
      }
      const double apart = kind.is_unit() ? 2 * kind.radius + 0.3 : kind.tiles.x;
      const int file = ceil_to_int(std::sqrt(1.5 * counts[side]));
      for (int index = 0; index < counts[side]; ++index) {
        const int rank = index / file;
        const Vec2 place{side == 0 ? 18 - apart * rank : 35 + apart * rank,
                         15.5 + apart * (index % file - (file - 1) / 2.0)};
        setup.things.push_back({kind.id, side, kind.is_unit() ? place : kind.footprint(place).centre()});
      }
    }
    return setup;
  }

  static opponent::ThingList host_of(const Sim& sim, int side) {
    opponent::ThingList host;
    for (const Thing& thing : sim.things()) {
      if (thing.player == side && thing.row().weapon) host.push_back(&thing);
    }
    return host;
  }

  static std::vector<int> ids_of(const opponent::ThingList& things) {
    std::vector<int> ids;
    ids.reserve(things.size());
    for (const Thing* thing : things) ids.push_back(thing->id);
    return ids;
  }

  static double points_of(const Sim& sim, int side) {
    double points = 0;
    for (const Thing* thing : host_of(sim, side)) points += thing->hp + thing->shield;
    return points;
  }

  // Those with nothing to do attack towards the nearest enemy. Nobody picks targets or steps back.
  static void urge_on(Sim& sim, int side, Report<Event>& report) {
    const opponent::ThingList idle = opponent::those_that(
        host_of(sim, side), [](const Thing& unit) { return unit.orders.empty() && unit.foe == 0; });
    if (idle.empty()) return;
    const Vec2 place = opponent::nearest_to(opponent::mean_place_of(idle), host_of(sim, 1 - side))->position;
    sim.apply(side, {.verb = Verb::attack, .units = ids_of(idle), .place = place}, report);
  }

  void light_up(Sim& sim, int side, Report<Event>& report) const {
    const auto lamp = std::find_if(sim.things().begin(), sim.things().end(), [&](const Thing& thing) {
      return thing.player == side && thing.row().name == "lamp";
    });
    if (lamp == sim.things().end()) return;
    Command shine{.verb = Verb::use, .units = {lamp->id}, .ability = rules().ability_named("shine")->id};
    for (const double x : {10, 30, 50}) {
      shine.place = {x, 15};
      sim.apply(side, shine, report);
    }
  }

  Setup blank_;
};

inline std::string title_of(Fighter fighter) {
  return fighter.kind->name + (fighter.deployed ? "_deployed" : "");
}

// The edges of `one` in all its fights with `other`: in the open, and with each that can move coming through
// the pass. There are none if neither can hit the other, or neither can move.
inline std::vector<double> edges_between(const Arena& arena, Fighter one, Fighter other) {
  std::vector<double> edges;
  if ((!one.can_hit(*other.kind) && !other.can_hit(*one.kind)) || one.speed() + other.speed() == 0)
    return edges;
  edges.push_back(one.speed() > 0 ? arena.fight(one, other, Ground::open)
                                  : -arena.fight(other, one, Ground::open));
  if (one.speed() > 0) edges.push_back(arena.fight(one, other, Ground::pass));
  if (other.speed() > 0) edges.push_back(-arena.fight(other, one, Ground::pass));
  return edges;
}

struct Record {
  // An edge smaller than this is a draw.
  static constexpr double margin = 0.02;

  int fights = 0;
  int wins = 0;
  int losses = 0;

  void add(double edge) {
    ++fights;
    wins += edge > margin ? 1 : 0;
    losses += edge < -margin ? 1 : 0;
  }
  double won() const { return 1.0 * wins / std::max(fights, 1); }
  double lost() const { return 1.0 * losses / std::max(fights, 1); }
};

struct League {
  std::map<std::string, Record> all;
  // Without the workers, and without the pairs of which only one can hit the other.
  std::map<std::string, Record> strict;
  // The mean edge of each pair, in both orders.
  std::map<std::pair<std::string, std::string>, double> edges;

  void play(const Arena& arena, Fighter one, Fighter other) {
    const std::vector<double> results = edges_between(arena, one, other);
    const bool is_strict =
        one.can_hit(*other.kind) && other.can_hit(*one.kind) && !one.kind->builds && !other.kind->builds;
    for (const double edge : results) {
      note(title_of(one), title_of(other), edge, is_strict, results.size());
      note(title_of(other), title_of(one), -edge, is_strict, results.size());
    }
  }

 private:
  void note(const std::string& one, const std::string& other, double edge, bool is_strict, std::size_t of) {
    all[one].add(edge);
    if (is_strict) strict[one].add(edge);
    edges[{one, other}] += edge / static_cast<double>(of);
  }
};

inline League whole_league(const Arena& arena) {
  League league;
  const std::vector<Fighter> fighters = arena.fighters();
  for (std::size_t one = 0; one < fighters.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) league.play(arena, fighters[one], fighters[other]);
  }
  return league;
}

// How the fights bear out each "good against" between kinds that can hit each other. A kind that deploys is
// taken in the mode that suits it, as the guide takes it.
inline Record claims_of_the_guide(const Arena& arena, const League& league) {
  const auto in_mode = [&](Fighter one, const Kind& other) {
    std::optional<double> worst;
    for (const bool deployed : {false, true}) {
      const auto found = league.edges.find({title_of(one), title_of({&other, deployed})});
      if (found != league.edges.end()) worst = std::min(worst.value_or(1), found->second);
    }
    return worst.value_or(-1);
  };
  Record claims;
  for (const Kind& kind : arena.rules().kinds) {
    for (const KindId other : good_against(arena.rules(), kind)) {
      if (Fighter{&*other}.can_hit(kind))
        claims.add(std::max(in_mode({&kind}, *other), in_mode({&kind, true}, *other)));
    }
  }
  return claims;
}

}  // namespace quarters::outpost::fights
