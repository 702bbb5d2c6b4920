#include "games/outpost/bot/situation.hpp"

#include "games/outpost/sim/powers/abilities.hpp"

namespace quarters::outpost::opponent {
namespace {

void add_to_field(Field& field, const Thing& resource) {
  if (resource.row().yields == Resource::gas) {
    if (resource.cover == 0) field.geysers.push_back(&resource);
    return;
  }
  constexpr std::size_t usual_patches = 8;
  field.patches.reserve(usual_patches);
  field.patches.push_back(&resource);
  field.centre = mix(field.centre, resource.position, 1.0 / static_cast<double>(field.patches.size()));
  field.minerals += resource.amount;
}

Field* field_near(Vec2 place, std::vector<Field>& fields) {
  Field* nearest = nullptr;
  double least = base_radius * base_radius;
  for (Field& field : fields) {
    const double squared = length_squared((field.base ? field.base->position : field.centre) - place);
    if (squared >= least) continue;
    least = squared;
    nearest = &field;
  }
  return nearest;
}

}  // namespace

Situation::Situation(const Sim& sim, int seat)
    : rules(sim.ruleset()),
      player(seat),
      tick(sim.state().tick),
      players(sim.players()),
      known(sim.known_to(seat)),
      purse(sim.player(seat)),
      faction(sim.faction_of(seat)),
      world_(sim.world()),
      seat_(sim.world().seat(seat)),
      planned_(rules.kinds.size()),
      finished_(rules.kinds.size()),
      stage_(rules.kinds.size()) {
  const ThingList things_known = known.things();
  for (ThingList* list : {&resources, &buildings, &workers, &soldiers, &enemy_buildings, &enemy_units})
    list->reserve(things_known.size());
  for (const Thing* thing : things_known) {
    const Kind& kind = thing->row();
    if (kind.is_resource()) {
      resources.push_back(thing);
    } else if (thing->player == nobody) {
      landmarks.push_back(thing);
    } else if (thing->player == player) {
      add_own(*thing);
    } else if (!sim.player(thing->player).out) {
      if (kind.takes_deliveries) foreign_bases_.push_back(thing);
      const bool is_ally = purse.is_friend_of(thing->player);
      if (kind.is_building()) {
        (is_ally ? allied_buildings : enemy_buildings).push_back(thing);
      } else if (thing->inside == 0 && !(is_ally && is_a_worker(kind))) {
        (is_ally ? allied_soldiers : enemy_units).push_back(thing);
      }
    }
  }
  for (const Zone& zone : sim.state().zones) {
    if (known.sees(zone)) zones.push_back(&zone);
  }
  for (const ThingList* things : {&bases, &workers}) {
    if (!things->empty()) faction = things->front()->row().faction;
  }
  take_stock();
}

void Situation::take_stock() {
  for (const Kind& kind : rules.kinds) {
    if (planned(kind) == 0) continue;
    if (kind.is_unit() && !is_a_worker(kind)) army_supply_ += planned(kind) * weight_in_supply(kind);
    const Stage stage = finished(kind) > 0 ? Stage::finished : Stage::begun;
    for (std::optional<KindId> like = kind.id; like && stage_[(*like)->index] < stage; like = (*like)->like)
      stage_[(*like)->index] = stage;
  }
}

void Situation::add_own(const Thing& thing) {
  const Kind& kind = thing.row();
  ++planned_[kind.index];
  finished_[kind.index] += thing.done ? 1 : 0;
  for (const KindId queued : thing.works->queue) ++planned_[queued->index];
  if (kind.is_building()) {
    buildings.push_back(&thing);
    if (kind.takes_deliveries) bases.push_back(&thing);
  } else if (is_a_worker(kind)) {
    workers.push_back(&thing);
    if (const Order* site = pending_site_of(thing)) ++planned_[site->kind->index];
  } else if (thing.inside == 0) {
    soldiers.push_back(&thing);
  }
}

const Situation::ResourceFields& Situation::fields() const {
  if (fields_) return *fields_;
  auto& [own, free] = fields_.emplace();
  constexpr std::size_t usual_fields = 12;
  own.reserve(bases.size());
  free.reserve(usual_fields);
  for (const Thing* base : bases) own.push_back({.base = base});
  for (const Resource yield : {Resource::minerals, Resource::gas}) {
    for (const Thing* resource : resources) {
      if (resource->row().yields != yield) continue;
      Field* field = field_near(resource->position, own);
      if (!field && is_any_within(base_radius, resource->position, foreign_bases_)) continue;
      if (!field) field = field_near(resource->position, free);
      if (!field && yield == Resource::minerals) field = &free.emplace_back();
      if (field) add_to_field(*field, *resource);
    }
  }
  return *fields_;
}

const Thing* Situation::own(int id) const {
  const Thing* thing = known.find(id);
  return thing && thing->player == player ? thing : nullptr;
}

bool Situation::has_minerals_at_a_base() const {
  return std::any_of(own_fields().begin(), own_fields().end(),
                     [](const Field& field) { return !field.patches.empty(); });
}

ThingList Situation::enemy_soldiers() const {
  return those_that(enemy_units, [](const Thing& unit) { return !is_a_worker(unit.row()); });
}

bool Situation::may_make(const Kind& kind) const {
  return !is_banned(kind) && has_finished(kind.needs) && !(kind.hero && planned(kind) > 0);
}

bool Situation::may_use(const Thing& user, AbilityId ability) const {
  return check_ability(world_, user, ability) == Refusal::none;
}

ThingList Situation::armed_enemies() const {
  ThingList armed = enemy_soldiers();
  for (const Thing* building : enemy_buildings) {
    const bool fires = building->row().weapon || building->row().shelters > 0;
    if (fires && building->is_working() && known.sees(*building)) armed.push_back(building);
  }
  return armed;
}

bool Situation::may_research(const Upgrade& upgrade) const {
  const auto is_at_it = [&](const Thing* lab) {
    return lab->works->research && lab->works->research->upgrade == upgrade.id;
  };
  return !seat_.bans(upgrade.id) && purse.level_of(upgrade.id) < std::ssize(upgrade.levels) &&
         std::none_of(buildings.begin(), buildings.end(), is_at_it);
}

const Order* pending_site_of(const Thing& worker) {
  for (const Order& order : worker.orders) {
    if (order.verb == Verb::build && order.target == 0) return &order;
  }
  return nullptr;
}

const Thing* nearest_to(Vec2 place, const ThingList& things) {
  const auto nearest = std::min_element(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
    return length_squared(a->position - place) < length_squared(b->position - place);
  });
  return nearest == things.end() ? nullptr : *nearest;
}

bool is_any_within(double radius, Vec2 place, const ThingList& things) {
  return std::any_of(things.begin(), things.end(), [&](const Thing* thing) {
    return length_squared(thing->position - place) < radius * radius;
  });
}

ThingList those_within(double radius, Vec2 place, const ThingList& things) {
  return those_that(
      things, [&](const Thing& thing) { return length_squared(thing.position - place) < radius * radius; });
}

void sort_by_distance(Vec2 place, ThingList& things) {
  std::stable_sort(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
    return length_squared(a->position - place) < length_squared(b->position - place);
  });
}

Vec2 mean_place_of(const ThingList& things) {
  Vec2 sum;
  for (const Thing* thing : things) sum += thing->position;
  return sum / static_cast<double>(things.size());
}

int supply_of(const ThingList& units) {
  int supply = 0;
  for (const Thing* unit : units) supply += weight_in_supply(unit->row());
  return supply;
}

}  // namespace quarters::outpost::opponent
