#include "games/outpost/bot/sites.hpp"

#include "games/outpost/sim/economy/fields.hpp"

namespace quarters::outpost::opponent {
namespace {

// The ground that is free to build on, as far as the bot knows.
class Plots {
 public:
  Plots(const Thought& thought, const Shunned& tried, double room_for_miners)
      : thought_(thought), tried_(tried), free_(thought.chart.land()), clear_of_miners_(free_) {
    const Situation& situation = thought.situation;
    for (const ThingList* things : {&situation.buildings, &situation.allied_buildings,
                                    &situation.enemy_buildings, &situation.resources, &situation.landmarks}) {
      for (const Thing* thing : *things) take(free_, thing->box());
    }
    for (const ThingList* things : {&situation.buildings, &situation.allied_buildings}) {
      for (const Thing* thing : *things) {
        if (is_a_source(*thing)) sources_.push_back(thing);
        if (thing->row().trains && thought.repertoire.has_wide_walkers)
          take(clear_of_miners_, thing->box().grown(2));
      }
    }
    for (const Thing* resource : situation.resources)
      take(clear_of_miners_, resource->box().grown(room_for_miners));
    for (const Thing* worker : situation.workers) {
      if (const Order* site = pending_site_of(*worker))
        take(free_, kind_of(site->kind).footprint(site->place));
    }
    for (const Thing* soldier : situation.soldiers) {
      if (soldier->is_anchored()) take(free_, Rect::around(centre_of(cell_at(soldier->position)), {1, 1}));
    }
  }

  void keep_clear(Vec2 place, int radius) {
    take(clear_of_miners_, square_round(corner_of(cell_at(place)), radius));
  }

  // The site within `reach` of `near` that costs least. With a lane all round, it can never close a way.
  template <class CostOf>
  std::optional<Vec2> best(const Kind& kind, Vec2 near, int reach, int lane, CostOf cost_of) const {
    std::optional<Vec2> found;
    double least = Chart::no_way;
    const Rect first = kind.footprint(near);
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        const Rect site = first.moved(corner_of({x, y}));
        if (!thought_.chart.reaches(site.centre()) || !clear_of_miners_.all_open(site)) continue;
        const double cost = cost_of(site.centre());
        if (cost >= least || !fits(site, lane) || !has_field_for(kind, site.centre())) continue;
        least = cost;
        found = site.centre();
      }
    }
    return found;
  }

 private:
  static void take(nav::Grid& grid, const Rect& area) {
    grid.set_all_open(area.intersection(grid.bounds()), false);
  }

  bool fits(const Rect& site, int lane) const {
    return free_.all_open(site.grown(lane)) && !tried_.has(site.centre(), 2, thought_.situation.tick) &&
           !thought_.is_under_fire(site.centre(), 2);
  }

  bool has_field_for(const Kind& kind, Vec2 place) const {
    return !wants_a_field(kind) || std::any_of(sources_.begin(), sources_.end(), [&](const Thing* source) {
      return distance(source->position, place) < source->row().spreads &&
             source->row().faction == kind.faction;
    });
  }

  const Thought& thought_;
  const Shunned& tried_;
  nav::Grid free_;
  nav::Grid clear_of_miners_;
  ThingList sources_;
};

std::optional<Vec2> site_for_base(const Thought& thought, const Kind& kind, const Shunned& tried) {
  const Situation& situation = thought.situation;
  const Plots plots(thought, tried, 3);
  std::optional<Vec2> best;
  double least = Chart::no_way;
  for (const Field& field : situation.free_fields()) {
    if (!is_worth_settling(thought, field) || tried.has(field.centre, base_radius, situation.tick)) continue;
    const Thing* enemy = nearest_to(field.centre, situation.enemy_buildings);
    const double cost = thought.chart.walk_to(field.patches[0]->position) -
                        (enemy ? distance(enemy->position, field.centre) / 2 : 0) -
                        std::min(field.minerals, 9000.0) / 300;
    if (cost >= least) continue;
    const auto site = plots.best(kind, field.centre, 9, 1, [&](Vec2 place) {
      if (distance(place, field.centre) >= base_radius - 1) return Chart::no_way;
      double trips = 0;
      for (const Thing* patch : field.patches) trips += thought.chart.least_walk(place, patch->position);
      for (const Thing* geyser : field.geysers) trips += 2 * distance(place, geyser->position);
      return trips;
    });
    if (!site) continue;
    least = cost;
    best = site;
  }
  return best;
}

std::optional<Vec2> site_for_refinery(const Thought& thought, const Kind& kind, const Shunned& tried) {
  for (const Field& field : thought.situation.own_fields()) {
    for (const Thing* geyser : field.geysers) {
      if (field.base->done && geyser->row().is_a(kind.stands_on) &&
          !thought.is_under_fire(geyser->position, 2) &&
          !tried.has(geyser->position, 1, thought.situation.tick))
        return geyser->position;
    }
  }
  return std::nullopt;
}

std::optional<Vec2> site_near(const Thought& thought, const Kind& kind, Vec2 post, int reach,
                              const Shunned& tried) {
  return Plots(thought, tried, 2).best(kind, post, reach, 1, [&](Vec2 place) {
    return thought.chart.least_walk(place, post);
  });
}

// Where the field does not reach so far, the defence stands at its edge.
std::optional<Vec2> site_for_defence(const Thought& thought, const Kind& kind, Siting siting,
                                     const Shunned& tried) {
  Vec2 post = thought.is_dangerous(thought.muster) ? thought.chart.home() : thought.muster;
  if (const Field* field = siting == Siting::front ? nullptr : unguarded_field(thought, kind))
    post = mix(field->base->position, field->centre, 0.5);
  const std::optional<Vec2> site = site_near(thought, kind, post, 8, tried);
  return site || !wants_a_field(kind) ? site : site_near(thought, kind, post, 24, tried);
}

std::optional<Vec2> site_in_town(const Thought& thought, const Kind& kind, const Shunned& tried,
                                 Random& random) {
  const Situation& situation = thought.situation;
  const Chart& chart = thought.chart;
  // These buildings keep to the back, behind the guards, and depots most of all.
  const bool trains = kind.trains;
  const Vec2 forwards = normalized(thought.muster - chart.home());
  const Vec2 lean = forwards * (trains ? -4 : -8) + Vec2{random.real(-3, 3), random.real(-3, 3)};
  std::vector<Vec2> towns{chart.home()};
  for (const Thing* base : situation.bases) {
    if (base->position != chart.home()) towns.push_back(base->position);
  }
  // Narrow lanes near home are better than wide ones out where the guards cannot cover them.
  struct Attempt {
    int reach;
    int lane;
    bool is_last_resort;
  };
  const int narrow = thought.repertoire.has_wide_walkers && trains ? 2 : 1;
  const int wide = trains || thought.repertoire.has_wide_walkers ? 2 : 1;
  const ThingList sources =
      those_that(situation.buildings, [](const Thing& one) { return one.row().spreads > 0; });
  // A source is of most use where there is no field yet.
  const auto overlap_at = [&](Vec2 place) {
    const Thing* other = kind.spreads > 0 ? nearest_to(place, sources) : nullptr;
    return other ? 3 * std::max(0.0, kind.spreads - distance(place, other->position)) : 0;
  };
  for (const Attempt attempt :
       {Attempt{9, wide, false}, {10, narrow, false}, {18, wide, false}, {30, 1, true}}) {
    if (kind.spreads > 0 && attempt.reach <= 10 && sources.size() > 2) continue;
    // A second base must not take the first one's minerals for its own.
    Plots plots(thought, tried, kind.takes_deliveries ? 6 : attempt.is_last_resort ? 2 : 3);
    for (const Thing* enemy : thought.intruders) plots.keep_clear(enemy->position, 7);
    if (!attempt.is_last_resort) {
      plots.keep_clear(thought.muster, 3);
      for (const Vec2 place : chart.road_to(thought.muster)) plots.keep_clear(place, 1);
      for (const Field& field : situation.free_fields()) plots.keep_clear(field.centre, 9);
    }
    for (const Vec2 town : std::span(towns).first(attempt.reach > 10 ? towns.size() : 1)) {
      const auto site = plots.best(kind, town, attempt.reach, attempt.lane, [&](Vec2 place) {
        const double walk = chart.least_walk(place, town);
        return walk > 1.4 * attempt.reach ? Chart::no_way
                                          : walk + distance(place, town + lean) + overlap_at(place);
      });
      if (site) return site;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_worth_settling(const Thought& thought, const Field& field) {
  constexpr double least_minerals = 1000;
  constexpr double elbow_room = 16;
  const Situation& situation = thought.situation;
  if (!thought.chart.reaches(field.patches[0]->position)) return false;
  return situation.bases.empty() || (field.minerals >= least_minerals &&
                                     !is_any_within(elbow_room, field.centre, situation.enemy_buildings) &&
                                     !thought.is_dangerous(field.centre));
}

const Thing* unpowered_building(const Thought& thought) {
  for (const Thing* building : thought.situation.buildings) {
    if (building->done && !building->is_working() && !thought.is_dangerous(building->position))
      return building;
  }
  return nullptr;
}

const Field* unguarded_field(const Thought& thought, const Kind& defence) {
  const ThingList alike =
      those_that(thought.situation.buildings, [&](const Thing& one) { return one.kind == defence.id; });
  for (const Field& field : thought.situation.own_fields()) {
    if (field.base->done && !field.patches.empty() && !is_any_within(7, field.base->position, alike))
      return &field;
  }
  return nullptr;
}

std::optional<Vec2> choose_site(const Thought& thought, const Kind& kind, Siting siting, const Shunned& tried,
                                Random& random) {
  if (kind.stands_on) return site_for_refinery(thought, kind, tried);
  if (kind.takes_deliveries && siting == Siting::usual) return site_for_base(thought, kind, tried);
  if (siting == Siting::front || (siting == Siting::usual && kind.job == Job::defence))
    return site_for_defence(thought, kind, siting, tried);
  if (const Thing* dark = kind.spreads > 0 ? unpowered_building(thought) : nullptr) {
    const std::optional<Vec2> site =
        site_near(thought, kind, dark->position, ceil_to_int(kind.spreads), tried);
    if (site) return site;
  }
  return site_in_town(thought, kind, tried, random);
}

}  // namespace quarters::outpost::opponent
