#include "games/outpost/sim/movement/nearest.hpp"

namespace quarters::outpost {
namespace {

// One search stands for all the places along a side, so the way's last leg may have a better end.
void improve_last_leg(const Ground& ground, Vec2 from, const std::vector<Choice>& choices, double toll,
                      Way& way) {
  const Vec2 bend = way.route.size() > 1 ? way.route[way.route.size() - 2] : from;
  const double before = way.length - distance(bend, way.route.back()) - toll;
  for (const Choice& choice : choices) {
    const double whole = before + distance(bend, choice.place) + choice.toll;
    if (whole >= way.length - 1e-6 || !ground.passes(bend, choice.place)) continue;
    way.length = whole;
    way.route.back() = choice.place;
  }
}

std::vector<Vec2> places_at(const Ground& ground, Vec2 from, const Thing& thing) {
  if (!thing.row().is_unit()) return ground.places_beside(thing.box(), from);
  const std::optional<Vec2> place = ground.open_near(thing.position, 1);
  return place ? std::vector{*place} : std::vector<Vec2>{};
}

}  // namespace

std::vector<Choice> choices_among(const std::vector<Vec2>& places) {
  std::vector<Choice> choices;
  choices.reserve(places.size());
  for (const Vec2 place : places) choices.push_back({place});
  return choices;
}

std::optional<Way> shortest_way(const Ground& ground, Vec2 from, const std::vector<Choice>& choices,
                                double most) {
  const auto at_least = [&](const Choice& choice) { return distance(from, choice.place) + choice.toll; };
  std::optional<Way> best;
  std::vector<Choice> left = choices;
  while (!left.empty()) {
    const auto next = std::min_element(left.begin(), left.end(), [&](const Choice& a, const Choice& b) {
      return at_least(a) < at_least(b);
    });
    const Choice choice = *next;
    left.erase(next);
    if (at_least(choice) >= most) break;
    if (!ground.are_joined(from, choice.place)) continue;
    Way way{ground.route(from, choice.place)};
    way.length = length_from(from, way.route) + choice.toll;
    if (way.route.size() > 1) improve_last_leg(ground, from, choices, choice.toll, way);
    if (way.length < most) {
      most = way.length;
      best = std::move(way);
    }
    std::erase_if(left, [&](const Choice& other) {
      return at_least(other) >= most ||
             (other.toll >= choice.toll && ground.passes(choice.place, other.place));
    });
  }
  return best;
}

const Thing* nearest_by_walk(const Ground& ground, Vec2 from, std::vector<const Thing*> things, double most) {
  constexpr int most_tries = 16;
  // No unit reaches further than a tile from its centre.
  const auto at_least = [&](const Thing* thing) { return distance(from, thing->box().nearest_to(from)) - 1; };
  const Thing* nearest = nullptr;
  for (int tries = 0; tries < most_tries && !things.empty(); ++tries) {
    const auto next = std::min_element(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
      return at_least(a) < at_least(b);
    });
    const Thing* thing = *next;
    things.erase(next);
    if (at_least(thing) >= most) break;
    if (const auto way = shortest_way(ground, from, choices_among(places_at(ground, from, *thing)), most)) {
      most = way->length;
      nearest = thing;
    }
  }
  return nearest;
}

const Thing* nearest_to(const Ground& ground, Vec2 place, const std::vector<const Thing*>& things) {
  const Thing* in_a_line =
      *std::min_element(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
        return distance(a->position, place) < distance(b->position, place);
      });
  if (in_a_line->box().contains(place)) return in_a_line;
  const Thing* by_walk = nearest_by_walk(ground, ground.open_near(place).value_or(place), things);
  return by_walk ? by_walk : in_a_line;
}

bool leads_beside(const Ground& ground, Vec2 from, const Rect& box) {
  const std::vector<Vec2> places = ground.places_beside(box, from);
  return std::any_of(places.begin(), places.end(),
                     [&](Vec2 place) { return ground.are_joined(from, place); });
}

}  // namespace quarters::outpost
