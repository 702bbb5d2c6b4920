#pragma once

#include <functional>
#include <map>

#include "core/format.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/outpost/bot/chart.hpp"
#include "games/outpost/bot/repertoire.hpp"
#include "games/outpost/bot/strength.hpp"

// Whole games between computer players and scripts, for the opponents' tests and benchmarks.
namespace quarters::outpost::duels {

using namespace opponent;

inline constexpr int minute = ticks_in(60);

using Mind = std::function<std::vector<Command>(const Sim&)>;

inline Setup skirmish(std::string_view map, int seed, const std::vector<Control>& controls,
                      const std::vector<std::string>& factions = {}, int version = game_info.version) {
  std::string players;
  for (std::size_t seat = 0; seat < controls.size(); ++seat) {
    players +=
        format(R"({}{{"control": "{}", "faction": "{}"}})", seat == 0 ? "" : ",",
               quarters::name_of(controls[seat]), seat < factions.size() ? factions[seat] : "pioneers");
  }
  return read_setup<Sim>(
      format(R"({{"game": "outpost", "version": {}, "map": "{}", "seed": {}, "players": [{}]}})", version,
             map, seed, players),
      "skirmish");
}

// Seeds from 1 go round the built-in maps and two random ones, each twice in a row with the seats swapped.
inline std::string_view map_for(int seed) {
  std::vector<std::string_view> maps = built_in_maps();
  maps.insert(maps.begin() + 1, 2, random_map_name);
  return maps[static_cast<std::size_t>((seed - 1) / 2) % maps.size()];
}
inline int seat_for(int seed) { return seed % 2; }

struct Side {
  Control control = Control::hard;
  std::string faction = "pioneers";
};

inline Setup duel(int seed, Side one, Side other, int version = game_info.version) {
  if (seat_for(seed) != 0) std::swap(one, other);
  return skirmish(map_for(seed), seed, {one.control, other.control}, {one.faction, other.faction}, version);
}

// Games from 0 go through random maps, each twice in a row with the seats swapped. `seat_for(game)` is the
// first side's.
inline Setup swapped_duel(int first_seed, int game, Side one, Side other) {
  if (seat_for(game) != 0) std::swap(one, other);
  return skirmish(random_map_name, first_seed + game / 2, {one.control, other.control},
                  {one.faction, other.faction});
}

// A game without a record. A human's seat does nothing until it is given a mind.
class Bout {
 public:
  explicit Bout(const Setup& setup) : sim(setup) {
    for (int player = 0; player < sim.players(); ++player) {
      if (Bot::plays(setup, player))
        minds[player] = [bot = Bot(setup, player)](const Sim& game) mutable { return bot.think(game); };
    }
  }

  int tick() const { return sim.state().tick; }
  std::optional<int> winner() const { return sim.state().winner; }

  void play_to(int last_tick) {
    Report<Event> report;
    while (tick() < last_tick && !sim.state().over) {
      for (auto& [player, mind] : minds) {
        for (const Command& command : mind(sim)) sim.apply(player, command, report);
      }
      sim.step(report);
      for (const Event& event : report.events) {
        if (listener) listener(event);
      }
      report.events.clear();
      report.refusals.clear();
    }
  }

  Sim sim;
  std::map<int, Mind> minds;
  std::function<void(const Event&)> listener;
};

// Plays to the first shot at something of the player's, and returns its tick.
inline int peace_for(Bout& bout, int player, int last_tick) {
  bool is_broken = false;
  bout.listener = [&](const Event& event) {
    is_broken = is_broken || (event.what == Happening::under_attack && event.player == player);
  };
  while (!is_broken && bout.tick() < last_tick && !bout.sim.state().over) bout.play_to(bout.tick() + 1);
  bout.listener = nullptr;
  return bout.tick();
}

// The part of its spending on soldiers that an expert, left alone, gives to a unit whose life and damage a
// mod has multiplied.
inline double share_spent_on(const Kind& unit, double factor, int seed, int minutes) {
  const auto weapon = [&](const Weapon& usual) {
    return format(R"("weapon": {{"damage": {}}})", usual.damage * factor);
  };
  const std::string mod =
      format(R"({{"kinds": [{{"name": "{}", "hp": {}, "shield": {}, {}{}}}]}})", unit.name,
             std::max(1.0, unit.hp * factor), unit.shield * factor, weapon(unit.weapon.value_or(Weapon{})),
             unit.deploys ? format(R"(, "deploys": {{{}}})", weapon(unit.deploys->weapon)) : "");
  Bout bout(skirmish(default_map, seed, {Control::expert}, {unit.faction}).under(game_info.version, mod));
  std::array<double, 2> spent{};
  bout.listener = [&](const Event& event) {
    if (event.what == Happening::trained && event.kind->job == Job::soldier)
      spent[event.kind->name == unit.name ? 0 : 1] += event.kind->cost().total();
  };
  bout.play_to(minutes * minute);
  return spent[0] / std::max(spent[0] + spent[1], 1.0);
}

// An all-in attack, by a player who knows where the other's miners are. With `barracks`, it stops at nine
// workers and sends riflemen, `first_wave` together and then each as it comes; without, it sends that many
// workers.
class Rush {
 public:
  Rush(int player, int barracks, int first_wave)
      : player_(player), barracks_(barracks), first_wave_(first_wave) {}

  std::vector<Command> operator()(const Sim& sim) {
    if (sim.state().tick % 12 != 0) return {};
    const Situation own(sim, player_);
    std::vector<Command> commands;
    const ThingList& fighters = barracks_ > 0 ? own.soldiers : own.workers;
    has_set_out_ = has_set_out_ || std::ssize(fighters) >= first_wave_;
    if (!own.bases.empty()) produce(sim, own, commands);

    const Situation victim(sim, 1 - player_);
    if (!has_set_out_ || victim.buildings.empty()) return commands;
    const Thing* prey = victim.workers.empty() ? victim.buildings[0]
                                               : nearest_to(victim.buildings[0]->position, victim.workers);
    Command attack{.verb = Verb::attack, .place = prey->position};
    for (const Thing* unit : fighters) {
      if (unit->foe == 0 && !unit->is_ordered_to(Verb::attack)) attack.units.push_back(unit->id);
    }
    if (!attack.units.empty()) commands.push_back(attack);
    return commands;
  }

 private:
  void produce(const Sim& sim, const Situation& own, std::vector<Command>& commands) const {
    const struct {
      const Kind& worker;
      const Kind& rifleman;
      const Kind& depot;
      const Kind& barracks;
    } rows{*own.rules.kind_named("worker"), *own.rules.kind_named("rifleman"), *own.rules.kind_named("depot"),
           *own.rules.kind_named("barracks")};
    const ThingList& patches = own.own_fields()[0].patches;
    const Thing* builder = nullptr;
    for (const Thing* worker : own.workers) {
      if (pending_site_of(*worker)) return;
      if (worker->is_ordered_to(Verb::gather)) builder = worker;
      if (worker->orders.empty() && !patches.empty() && (barracks_ > 0 || !has_set_out_))
        commands.push_back({.verb = Verb::gather,
                            .units = {worker->id},
                            .target = patches[worker->id % patches.size()]->id});
    }
    const bool wants_worker = own.planned(rows.worker) < (barracks_ > 0 ? 9 : first_wave_);
    const bool wants_depot = own.purse.supply + 2 * barracks_ >= 10 + 8 * own.planned(rows.depot);
    const Kind* building = own.planned(rows.barracks) < barracks_ ? &rows.barracks
                           : wants_depot                          ? &rows.depot
                                                                  : nullptr;
    for (const Thing* producer : own.buildings) {
      const Kind& unit = producer->kind == rows.barracks.id ? rows.rifleman : rows.worker;
      if (producer->works->queue.empty() && (wants_worker || !unit.builds) &&
          sim.why_not_train(player_, producer->id, unit.id) == Refusal::none)
        commands.push_back({.verb = Verb::train, .building = producer->id, .kind = unit.id});
    }
    if (!building || !builder || wants_worker || sim.why_not_make(player_, building->id) != Refusal::none)
      return;
    const Vec2 home = own.bases[0]->position;
    const Vec2 away = home + normalized(home - own.own_fields()[0].centre) * 7;
    for (int spot = 0; spot < 49; ++spot) {
      const Vec2 place = away + corner_of({(spot % 7 + 3) % 7 - 3, (spot / 7 + 3) % 7 - 3}) * 2;
      if (!sim.world().grid().all_open(building->footprint(place).grown(1))) continue;
      commands.push_back({.verb = Verb::build, .units = {builder->id}, .kind = building->id, .place = place});
      return;
    }
  }

  int player_;
  int barracks_;
  int first_wave_;
  bool has_set_out_ = false;
};

}  // namespace quarters::outpost::duels
