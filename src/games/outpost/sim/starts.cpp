#include "games/outpost/sim/starts.hpp"

#include <map>

#include "core/error_rows.hpp"
#include "games/outpost/sim/opening.hpp"

namespace quarters::outpost {
namespace {

// The nearest place to the base with a clear tile all round, so that nothing is shut in.
std::optional<Vec2> place_near(const World& world, const Kind& kind, Vec2 base) {
  constexpr int most_rings = 16;
  const double side = std::ceil(2 * kind.radius);
  const Vec2 size = kind.is_unit() ? Vec2{side, side} : corner_of(kind.tiles);
  const auto is_clear = [&](const Rect& tiles) {
    return world.grid().all_open(tiles) && !world.any_unit_near(tiles, [&](const Thing& unit) {
      return tiles.grown(0.3).contains(unit.position);
    });
  };
  std::optional<Vec2> best;
  each_tile_in(square_round(corner_of(cell_at(base)), most_rings), [&](Cell corner) {
    const Rect tiles = Rect::around(corner_of(corner) + size / 2, size);
    if ((!best || distance(tiles.centre(), base) < distance(*best, base)) &&
        is_clear(tiles.grown(kind.is_unit() ? 0 : 2)))
      best = tiles.centre();
  });
  return best;
}

void swap_start(Setup& setup, std::size_t first_thing, int player) {
  for (ThingSetup& thing : std::span(setup.things).subspan(first_thing)) {
    const Job job = thing.kind->job;
    if (thing.player != player || (job != Job::base && job != Job::worker)) continue;
    const Kind* own = starter_for(setup.rules(), setup.faction_of(player), job);
    if (!own || own->role != thing.kind->role) continue;
    thing.kind = own->id;
    if (thing.hp > own->hp) thing.hp = own->hp;
  }
}

void drop_the_surplus(Setup& setup, std::size_t first_thing) {
  std::map<std::pair<int, std::size_t>, int> counts;
  const auto is_surplus = [&](const ThingSetup& thing) {
    return thing.kind->is_unit() && ++counts[{thing.player, thing.kind->index}] > thing.kind->starts;
  };
  std::vector<ThingSetup> kept(setup.things.begin(), setup.things.begin() + static_cast<int>(first_thing));
  for (const ThingSetup& thing : std::span(setup.things).subspan(first_thing)) {
    if (!is_surplus(thing)) kept.push_back(thing);
  }
  setup.things = std::move(kept);
}

}  // namespace

const Kind* starter_for(const Ruleset& rules, const std::string& faction, Job job) {
  for (const Kind& kind : rules.kinds) {
    if (kind.faction == faction && kind.job == job && kind.starts > 0) return &kind;
  }
  return rules.kind_for(faction, job);
}

void swap_starts(Setup& setup, std::size_t first_thing) {
  for (int player = 0; player < std::ssize(setup.players); ++player) swap_start(setup, first_thing, player);
}

void swap_own_starts(Setup& setup) {
  for (int player = 0; player < std::ssize(setup.players); ++player) {
    const std::string& faction = setup.players[player].faction;
    bool has_base = false;
    bool has_its_own = faction.empty();
    for (const ThingSetup& thing : setup.things) {
      if (thing.player != player) continue;
      has_base = has_base || thing.kind->job == Job::base;
      has_its_own = has_its_own || thing.kind->faction == faction;
    }
    if (has_base && !has_its_own) swap_start(setup, 0, player);
  }
}

std::optional<Phrase> fill_starts(Setup& setup, std::size_t first_thing) {
  drop_the_surplus(setup, first_thing);
  return add_to_starts(setup, first_thing);
}

std::optional<Phrase> add_to_starts(Setup& setup, std::size_t first_thing) {
  const std::vector<ThingSetup> listed(setup.things.begin() + static_cast<int>(first_thing),
                                       setup.things.end());
  World world = opening_world(setup);
  for (int player = 0; player < std::ssize(setup.players); ++player) {
    const auto home = std::find_if(listed.begin(), listed.end(),
                                   [&](const ThingSetup& thing) { return thing.player == player; });
    for (const Kind& kind : setup.rules().kinds) {
      if (home == listed.end() || kind.faction != setup.faction_of(player) || kind.stands_on) continue;
      const auto is_one = [&](const ThingSetup& thing) {
        return thing.player == player && thing.kind == kind.id;
      };
      for (auto have = std::count_if(listed.begin(), listed.end(), is_one); have < kind.starts; ++have) {
        const std::optional<Vec2> place = place_near(world, kind, home->position);
        if (!place || world.is_full()) return errors::outpost_no_start(player, kind.name);
        setup.things.push_back({kind.id, player, world.add(kind.id, player, *place).position});
      }
    }
  }
  return std::nullopt;
}

}  // namespace quarters::outpost
