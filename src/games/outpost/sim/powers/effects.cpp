#include "games/outpost/sim/powers/effects.hpp"

#include "games/outpost/sim/economy/fields.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_feelers = 12;

void count_down(std::vector<Timer>& timers) {
  std::erase_if(timers, [](const Timer& timer) { return timer.ticks == 1; });
  for (Timer& timer : timers) timer.ticks = std::max(timer.ticks - 1, 0);
}

// Energy comes back only while nothing is switched on.
void keep_up_powers(World& world, Thing& thing) {
  Powers& powers = thing.powers.edit();
  count_down(powers.cooldowns);
  count_down(powers.effects);
  double upkeep = 0;
  for (const Timer& timer : powers.effects) upkeep += timer.ticks == 0 ? timer.ability->upkeep : 0;
  if (upkeep == 0) {
    if (thing.is_working())
      powers.energy = std::min(powers.energy + world.rules().energy_recharge, thing.row().energy);
  } else if (upkeep <= powers.energy) {
    powers.energy -= upkeep;
  } else {
    for (const Timer& timer : std::vector(powers.effects)) {
      if (timer.ticks == 0 && timer.ability->upkeep > 0) switch_off(world, thing, timer.ability);
    }
  }
}

}  // namespace

void put_under(Thing& thing, AbilityId ability) {
  if (!ability->effect) return;
  const int ticks = std::max(ability->effect.value_or(Effect{}).ticks, 1);
  std::vector<Timer>& effects = thing.powers.edit().effects;
  const auto old = std::find_if(effects.begin(), effects.end(),
                                [&](const Timer& timer) { return timer.ability == ability; });
  if (old == effects.end()) {
    effects.push_back({ability, ticks});
  } else if (old->ticks > 0) {
    old->ticks = ticks;
  }
}

void switch_off(World& world, Thing& thing, AbilityId ability) {
  const auto is_it = [&](const Timer& timer) { return timer.ability == ability && timer.ticks == 0; };
  if (std::erase_if(thing.powers.edit().effects, is_it) > 0)
    world.tell(Happening::switched_off, thing).ability = ability;
}

void recover(World& world, Thing& thing) {
  const Kind& kind = thing.row();
  const Ruleset& rules = world.rules();
  if ((world.state().tick + thing.id) % ticks_between_feelers == 0) feel_for_field(world, thing);
  if (thing.is_gone()) return;
  if (kind.regrows > 0 && thing.done)
    thing.hp = std::min(thing.hp + kind.regrows * (kind.thrives && thing.on_field ? rules.field_regrowth : 1),
                        kind.hp);
  if (thing.shaken > 0) {
    --thing.shaken;
  } else if (thing.shield < kind.shield && thing.done) {
    thing.shield = std::min(thing.shield + rules.shield_recharge, kind.shield);
  }
  if (kind.energy > 0 || thing.powers.may_hold_any()) keep_up_powers(world, thing);
}

}  // namespace quarters::outpost
