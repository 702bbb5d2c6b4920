#include "games/outpost/sim/opening.hpp"

#include "core/error_rows.hpp"
#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "games/outpost/sim/fog/cloaking.hpp"
#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/sim/movement/crowd.hpp"

namespace quarters::outpost {
namespace {

// A unit that only brushes against something is moved clear of it.
Vec2 starting_place(const World& world, const ThingSetup& thing) {
  const Kind& kind = kind_of(thing.kind);
  return kind.is_unit() ? world.ground_for(kind).open_near(thing.position, 1).value_or(thing.position)
                        : thing.position;
}

std::optional<Phrase> fault_of_ground(const World& world, const Rect& tiles, bool flies) {
  if (world.grid().bounds().intersection(tiles) != tiles) {
    return errors::outpost_word_off_map(world.grid().width(), world.grid().height());
  }
  if (flies) return std::nullopt;
  // The tiles after the ground.
  static constexpr std::array names{errors::outpost_word_rock, errors::outpost_word_trees,
                                    errors::outpost_word_water};
  for (int y = floor_to_int(tiles.y); y < tiles.bottom(); ++y) {
    for (int x = floor_to_int(tiles.x); x < tiles.right(); ++x) {
      const Tile tile = world.terrain().at({x, y});
      if (tile != Tile::ground)
        return errors::outpost_word_on_tile(names[static_cast<int>(tile) - 1](), x, y);
    }
  }
  return std::nullopt;
}

std::optional<Phrase> fault_of(const World& world, const ThingSetup& thing) {
  const std::size_t players = world.state().players.size();
  if (thing.player >= static_cast<int>(players)) {
    return errors::outpost_word_no_player(thing.player, players - 1);
  }
  const Kind& kind = kind_of(thing.kind);
  const Rect tiles = kind.is_unit() ? Rect::around(centre_of(cell_at(thing.position)), {1, 1})
                                    : kind.footprint(thing.position);
  if (auto fault = fault_of_ground(world, tiles, kind.flies); fault || kind.flies) return fault;

  if (kind.stands_on) {
    const Thing* base = free_base_for(world, kind, tiles.centre());
    if (base && base->box() == tiles) return std::nullopt;
    return errors::outpost_word_no_base(kind_of(*kind.stands_on).name);
  }
  const Thing* under = nullptr;
  world.each_structure_near(tiles, [&](const Thing& other) {
    if (other.box().overlaps(tiles)) under = &other;
  });
  if (!under) {
    const Vec2 place = starting_place(world, thing);
    if (kind.is_unit() && !world.ground_for(kind).is_open(place)) return errors::outpost_word_too_narrow();
    world.each_unit_near(tiles.grown(0.5 + 3 * excess_of(kind.radius)), [&](const Thing& other) {
      const bool is_on = kind.is_unit()
                             ? distance(place, other.position) < (kind.radius + other.row().radius) / 2
                             : is_inside(other, tiles);
      if (is_on && !other.row().flies) under = &other;
    });
  }
  if (!under) return std::nullopt;
  return errors::outpost_word_on_thing(
      errors::outpost_word_thing(under->row().name, under->position.x, under->position.y));
}

State state_without_things(const Setup& setup) {
  State state;
  for (const PlayerSetup& player : setup.players)
    state.players.push_back({.minerals = player.minerals, .gas = player.gas, .researched = player.upgrades});
  return state;
}

// A refinery needs its geyser to be there, and a unit's place depends on all the rest.
int round_of(const ThingSetup& thing) {
  const Kind& kind = kind_of(thing.kind);
  return kind.is_unit() ? 2 : kind.stands_on ? 1 : 0;
}

void begin_mission_and_fog(World& world, bool fog) {
  State& state = world.state();
  for (const script::Goal& goal : world.mission().goals)
    state.goals.push_back(goal.hidden ? GoalStatus::hidden : GoalStatus::open);
  state.triggers.resize(world.mission().triggers.size());
  for (const script::Variable& variable : world.mission().variables)
    state.variables.push_back(variable.value.on(world.mission().difficulty));
  if (!fog) return;
  for (const Player& player : state.players)
    state.sights.resize(std::max<std::size_t>(state.sights.size(), player.team + 1));
  for (Sight& sight : state.sights) {
    for (TileSet* tiles : {&sight.visible, &sight.explored})
      tiles->fit_to({world.grid().width(), world.grid().height()});
  }
  update_all_sights(world);
}

}  // namespace

std::optional<Misplaced> first_misplaced(const Setup& setup, std::size_t trusted_from) {
  World world(setup, state_without_things(setup));
  for (const ThingSetup& thing : std::span(setup.things).subspan(trusted_from)) {
    world.add(thing.kind, thing.player, thing.position);
  }
  for (const int round : {0, 1, 2}) {
    for (std::size_t index = 0; index < trusted_from; ++index) {
      const ThingSetup& thing = setup.things[index];
      if (round_of(thing) != round) continue;
      if (const auto fault = fault_of(world, thing)) {
        return Misplaced{index, errors::outpost_misplaced(kind_of(thing.kind).name, thing.position.x,
                                                          thing.position.y, *fault)};
      }
      cover_base(world, world.add(thing.kind, thing.player, starting_place(world, thing)));
    }
  }
  return std::nullopt;
}

World opening_world(const Setup& setup) {
  World world(setup, state_without_things(setup));
  for (const ThingSetup& listed : setup.things) {
    Thing& thing = world.add(listed.kind, listed.player, listed.position);
    thing.hp = listed.hp.value_or(thing.hp);
    thing.amount = listed.amount;
    thing.facing = listed.facing.value_or(thing.facing);
    thing.tag = world.mission().tag_named(listed.tag);
    if (thing.row().is_building()) world.state().players[thing.player].began_with_building = true;
  }
  for (Thing& thing : world.state().things) {
    cover_base(world, thing);
    feel_for_field(world, thing);
    if (!thing.row().is_unit()) continue;
    world.move(thing, starting_place(world, setup.things[thing.id - 1]));
    thing.previous = thing.position;
  }
  count_supply(world.state());
  update_cloaks(world);
  begin_mission_and_fog(world, setup.fog);
  world.learn_the_ground();
  return world;
}

}  // namespace quarters::outpost
