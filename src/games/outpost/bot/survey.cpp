#include "games/outpost/bot/survey.hpp"

namespace quarters::outpost {

Survey::Survey(const Sim& game, int seat) : sim(game), player(seat) {
  for (const Thing& thing : sim.things()) {
    const Kind& kind = thing.row();
    if (kind.is_resource()) {
      patches.push_back(&thing);
    } else if (thing.player != player) {
      if (!sim.player(thing.player).out) (kind.is_unit() ? enemy_units : enemy_buildings).push_back(&thing);
    } else if (kind.is_unit()) {
      (kind.load > 0 ? workers : soldiers).push_back(&thing);
    } else {
      buildings.push_back(&thing);
      if (kind.takes_deliveries) bases.push_back(&thing);
    }
  }
  for (const ThingList* own : {&workers, &soldiers, &buildings, &bases}) {
    if (!own->empty()) home = own->front()->position;
  }
}

int Survey::count_planned(const Kind& building) const {
  int count = 0;
  for (const Thing* standing : buildings) count += standing->kind == building.id;
  for (const Thing* worker : workers) {
    const Order* order = worker->order();
    count += order && order->verb == Verb::build && order->target == 0 && order->kind == building.id;
  }
  return count;
}

const Thing* nearest_to(Vec2 place, const ThingList& things) {
  const auto nearest = std::min_element(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
    return length_squared(a->position - place) < length_squared(b->position - place);
  });
  return nearest == things.end() ? nullptr : *nearest;
}

}  // namespace quarters::outpost
