#include "games/outpost/sim/soundness.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/obey.hpp"

namespace quarters::outpost {
namespace {

void demand(bool is_sound, std::string_view fault) {
  if (!is_sound) throw InputError(english_only(std::string(fault)));
}

void demand(bool is_sound, const Thing& thing, std::string_view fault) {
  if (!is_sound) throw InputError(english_only(format("thing {} {}", thing.id, fault)));
}

template <class Item>
bool ids_rise(const std::vector<Item>& items, int end) {
  const auto is_out_of_order = [](const Item& a, const Item& b) { return a.id >= b.id; };
  return std::adjacent_find(items.begin(), items.end(), is_out_of_order) == items.end() &&
         (items.empty() || (items.front().id > 0 && items.back().id < end));
}

void check_players(const Setup& setup, const State& state) {
  demand(state.players.size() == setup.players.size(), "its players are not the setup's");
  demand(!state.winner || (state.over && *state.winner < std::ssize(state.players)), "it has no such winner");
  const std::size_t samples = state.players[0].history.army.size();
  demand(
      samples < History::most_samples && state.sample_ticks <= std::max(2 * state.tick, State{}.sample_ticks),
      "its history does not fit its tick");
  for (const Player& player : state.players) {
    demand(player.history.army.size() == samples && player.history.income.size() == samples,
           "its histories differ in length");
  }
}

void check_mission(const Mission& mission, const State& state) {
  demand(state.goals.size() == mission.goals.size() && state.triggers.size() == mission.triggers.size(),
         "its goals and triggers are not the setup's");
  demand(state.variables.size() == mission.variables.size(), "its variables are not the setup's");
  for (const Message& message : state.messages) {
    demand(message.trigger < std::ssize(mission.triggers) &&
               message.action < std::ssize(mission.triggers[message.trigger].then) &&
               mission.triggers[message.trigger].then[message.action].deed == script::Deed::say,
           "it has a message that the setup has not");
  }
}

// What holds of a thing on its own, whether it is there or only remembered.
void check_thing(const State& state, const Rect& map, Thing& thing) {
  demand(thing.player < std::ssize(state.players) && (thing.player == nobody) == thing.kind->is_neutral(),
         thing, "cannot have that player");
  const Kind& kind =
      thing.player == nobody ? *thing.kind : state.players[thing.player].figures_of(thing.kind);
  thing.hp = std::min(thing.hp, kind.hp);
  thing.shield = std::min(thing.shield, kind.shield);
  if (thing.powers->energy > kind.energy) thing.powers.edit().energy = kind.energy;
  thing.progress = kind.is_building() && !thing.done ? std::min(thing.progress, kind.ticks) : thing.progress;
  thing.deploy_progress = std::min(thing.deploy_progress, kind.deploys ? kind.deploys->ticks : 0);
  demand(!thing.is_gone() && (kind.is_resource() || thing.amount == 0), thing,
         "cannot have that hp or amount");
  demand(!thing.deployed || kind.deploys, thing, "cannot deploy");
  demand(map.contains(thing.position), thing, "is off the map");
  if (kind.is_unit()) return;
  demand(kind.footprint(thing.position) == thing.box() && map.intersection(thing.box()) == thing.box(), thing,
         "is not on whole tiles of the map");
  demand(thing.activity == Activity::standing || thing.activity == Activity::fighting ||
             thing.activity == Activity::healing,
         thing, "cannot do that");
  const Works& works = *thing.works;
  demand(thing.done || (kind.is_building() && works.queue.empty() && !works.research), thing,
         "cannot be unfinished");
  for (const KindId queued : works.queue) demand(kind.is_a(queued->from), thing, "cannot train that");
  demand(works.beside.empty() || works.beside.size() < works.queue.size(), thing, "is not training so many");
  demand(!works.seed || ((*works.seed)->builds && kind.is_building()), thing, "cannot grow from that");
  demand(!works.research || kind.is_a(works.research->upgrade->from), thing, "cannot research that");
}

void check_sights(const Setup& setup, const Rect& map, State& state) {
  const std::vector<int> teams = teams_of(setup.players);
  const int sights = setup.fog ? *std::max_element(teams.begin(), teams.end()) + 1 : 0;
  demand(std::ssize(state.sights) == sights, "its fog is not the setup's");
  for (Sight& sight : state.sights) {
    const Cell size = cell_at(map.size());
    demand(sight.visible.fit_to(size) && sight.explored.fit_to(size) && sight.sky.fit_to(size),
           "its fog is larger than the map");
    demand(ids_rise(sight.remembered, state.next_id), "its remembered things are out of order");
    for (Thing& thing : sight.remembered) {
      demand(!thing.row().is_unit() && thing.hold->passengers.empty(), thing, "cannot be remembered");
      check_thing(state, map, thing);
    }
  }
  for (const Glimpse& glimpse : state.glimpses) demand(glimpse.team < sights, "it has no such team");
}

void check_ground(const Setup& setup, const State& state) {
  nav::Grid free = Terrain(setup.terrain).walkable();
  for (const Thing& thing : state.things) {
    if (thing.row().is_unit() || thing.under != 0) continue;
    demand(free.all_open(thing.box()), thing, "is not on free ground");
    free.set_all_open(thing.box(), false);
  }
}

void check_structure_links(const World& world, const Thing& thing) {
  const Thing* under = world.find(thing.under);
  const Thing* cover = world.find(thing.cover);
  demand(thing.under == 0 || (under && under->cover == thing.id && under->row().is_a(thing.row().stands_on) &&
                              under->box() == thing.box()),
         thing, "does not stand on that");
  demand(thing.cover == 0 || (cover && cover->under == thing.id), thing, "is not under that");
}

void check_passengers(const World& world, const Thing& thing) {
  for (const int id : thing.hold->passengers) {
    const Thing* unit = world.find(id);
    demand(unit && unit->is_passenger() && unit->inside == thing.id && holds_passengers(thing.row()), thing,
           "does not hold that passenger");
  }
}

void check_unit_links(const World& world, const Thing& unit) {
  demand(unit.is_passenger() || world.ground_for(unit.row()).is_open(unit.position), unit,
         "is not on free ground");
  for (const Order& order : unit.orders) {
    demand(
        knows_how(unit.row(), order.verb) && (order.verb != Verb::build || kind_of(order.kind).is_building()),
        unit, "cannot have that order");
  }
  if (!unit.is_passenger()) {
    demand(unit.inside == 0 || unit.is_ordered_to(Verb::gather), unit, "is not inside that");
    return;
  }
  const Thing* shelter = world.find(unit.inside);
  demand(shelter && shelter->player == unit.player && shelter->position == unit.position &&
             can_board(unit.row(), shelter->row()) &&
             std::count(shelter->hold->passengers.begin(), shelter->hold->passengers.end(), unit.id) == 1,
         unit, "is not inside that");
}

}  // namespace

World resumed_world(const Setup& setup, State state) {
  const Rect map{0, 0, static_cast<double>(setup.terrain[0].size()),
                 static_cast<double>(setup.terrain.size())};
  check_players(setup, state);
  check_mission(setup.mission.value_or(Mission{}), state);
  demand(ids_rise(state.things, state.next_id), "its things are out of order");
  demand(ids_rise(state.marches, state.marches_begun + 1), "its marches are out of order");
  for (Thing& thing : state.things) check_thing(state, map, thing);
  check_sights(setup, map, state);
  check_ground(setup, state);
  for (const Zone& zone : state.zones)
    demand(zone.player < std::ssize(state.players), "it has a zone of no player");

  World world(setup, std::move(state));
  for (const Thing& thing : world.state().things) {
    thing.row().is_unit() ? check_unit_links(world, thing) : check_structure_links(world, thing);
    check_passengers(world, thing);
  }
  count_supply(world.state());
  return world;
}

}  // namespace quarters::outpost
