#include "games/outpost/sim/movement/bodies.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/random.hpp"
#include "core/trig.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "support/outpost_rules.hpp"

namespace quarters::outpost {
namespace {

// Clumps of two teams, far apart so that the table wraps round. Most of a clump go much the same way.
std::vector<Thing> strewn_units(Random& random, const std::vector<const char*>& kinds) {
  const auto up_to = [&](double most) { return most * random.below(100'000) / 100'000; };
  std::vector<Thing> units(150);
  Vec2 corner;
  for (int index = 0; index < std::ssize(units); ++index) {
    if (index % 50 == 0) corner = index == 0 ? Vec2{} : Vec2{up_to(1018), up_to(1018)};
    Thing& unit = units[index];
    unit.id = index + 1;
    unit.kind = kind_named(kinds[random.below(static_cast<int>(kinds.size()))]).id;
    unit.player = random.below(8) == 0 ? 1 : 0;
    unit.friends = static_cast<std::uint8_t>(1 << unit.player);
    unit.position = corner + Vec2{up_to(5), up_to(5)};
    unit.activity = random.below(8) == 0 ? Activity::standing : Activity::walking;
    unit.route.points = {unit.position + direction(up_to(random.below(4) == 0 ? 360 : 110)) * 9};
  }
  return units;
}

// Whether `other` can bear on a walker's step.
bool bears_on(const Body& other, const Body& body) {
  const double touching = body.radius + other.radius;
  const double near = std::max(touching, passing_spacing * touching + body.stride + other.stride + 2 * hair);
  return other.blocks(body) || !other.walks() || dot(other.way, body.way) < -0.3 ||
         distance(other.start, body.start) < near;
}

TEST(OutpostBodies, TheSieveFindsWhatAPlainSearchDoes) {
  Random random(1);
  Bodies bodies;
  int left_out = 0;
  for (const std::vector<const char*>& kinds :
       {std::vector{"rifleman"}, {"rifleman", "mite", "buggy"}, {"mite", "tank", "brute"}}) {
    std::vector<Thing> units = strewn_units(random, kinds);
    bodies.gather(units, 0, 0);
    ASSERT_EQ(bodies.in_turn().size(), units.size());
    EXPECT_TRUE(std::is_sorted(bodies.in_turn().begin(), bodies.in_turn().end(),
                               [](const Body* a, const Body* b) { return Bodies::goes_before(*a, *b); }));
    for (const Body* body : bodies.in_turn()) {
      std::multiset<const Body*> in_sight;
      for (const Body* other : bodies.in_turn()) {
        if (other != body && body->started_within(Bodies::sight, *other)) in_sight.insert(other);
      }
      const BodyList all = bodies.neighbours_of(*body);
      ASSERT_EQ(std::multiset(all.begin(), all.end()), in_sight);
      if (!body->walks()) continue;
      for (const Body* other : bodies.neighbours_of_walker(*body)) ASSERT_EQ(in_sight.erase(other), 1U);
      for (const Body* other : in_sight) EXPECT_FALSE(bears_on(*other, *body));
      left_out += static_cast<int>(in_sight.size());
    }
  }
  EXPECT_GT(left_out, 100);
}

}  // namespace
}  // namespace quarters::outpost
