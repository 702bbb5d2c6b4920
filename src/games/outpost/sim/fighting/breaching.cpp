#include "games/outpost/sim/fighting/breaching.hpp"

#include "games/outpost/sim/fighting/combat.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/flanking.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/movement/patience.hpp"
#include "games/outpost/sim/movement/seals.hpp"

namespace quarters::outpost {
namespace {

// A group goes as one until it is this near, and those who cannot help stay back.
constexpr double breaking_ranks = 10;
constexpr double standing_by = 4;

bool wait_for_breach(World& world, Thing& unit, const Thing& seal) {
  if (gap_between(unit, seal) > standing_by)
    return approach(world, unit, seal, standing_by) != Journey::stuck;
  unit.route = {};
  return !waits_in_vain(world, unit, seal.id, left_of(seal));
}

// Returns whether there is still hope.
bool go_for_seal(World& world, Thing& unit, const Thing& seal) {
  const Order& order = unit.orders[0];
  if (gap_between(unit, seal) > breaking_ranks && keep_with_column(world, unit))
    return !can_get_no_further(world, unit, order.place);
  leave_column(unit);
  Thing* real = world.find(seal.id);
  if (real != &seal) return approach_unseen(world, unit, seal.box()) != Journey::stuck;
  const Weapon* weapon = unit.weapon();
  if (!weapon || !weapon->reaches(false)) return wait_for_breach(world, unit, seal);
  unit.route.pace = 0;
  Journey journey = close_in(world, unit, seal, weapon->range);
  if (journey == Journey::arrived) journey = attack(world, unit, *real);
  // One at the back of a lane is held up for as long as those in front are at work.
  return journey != Journey::stuck || !waits_in_vain(world, unit, seal.id, left_of(seal));
}

}  // namespace

bool break_through(World& world, Thing& unit) {
  Order& order = unit.orders[0];
  if (order.seal == Order::no_seal) return false;
  if (const March* march = march_of(world.state(), order); march && !march->is_planned) return false;
  if (order.seal == 0) order.seal = seal_before(world, unit, unit.position, order);
  if (order.seal == Order::no_seal) return false;
  const Thing* seal = Knowledge(world, unit.player).find(order.seal);
  // A target may have come out from behind it. The unit looks again in the next tick, when any news is in.
  if (!seal || !is_breakable(*seal, unit.player) ||
      (order.target != 0 && world.ground_known_to(unit).are_joined(unit.position, order.place))) {
    order.seal = 0;
    return true;
  }
  if (go_for_seal(world, unit, *seal)) return true;
  order.seal = Order::no_seal;
  unit.route = {};
  return false;
}

}  // namespace quarters::outpost
