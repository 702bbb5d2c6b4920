#include "games/outpost/bot/powers.hpp"

#include "games/outpost/sim/powers/abilities.hpp"

namespace quarters::outpost::opponent {
namespace {

// An area acts this often while it lasts, and those in it soon walk out.
constexpr double pulse_ticks = 6;
constexpr double share_that_stays = 0.6;

// How much an effect adds to a unit's worth while it is on: -1 for one that puts it out of the fight.
double boon_of(const Effect& effect) {
  if (effect.stuns) return -1;
  return std::clamp(
      effect.fire_rate - 1 + (effect.speed - 1) / 4 + effect.armour / 10 + (effect.cloaks ? 0.5 : 0), -1.0,
      1.0);
}

// The good that it does the thing, in minerals; harm is below 0.
double good_done(const Ability& ability, const Thing& thing) {
  const Kind& kind = thing.row();
  const double pulses = std::max(1.0, share_that_stays * ability.lasts / pulse_ticks);
  const double drained = std::min(ability.drains * pulses, thing.shield);
  const double points = std::min(ability.heals * pulses, kind.hp - thing.hp) - drained -
                        std::min(ability.damage * pulses, thing.hp + thing.shield - drained);
  const double price =
      std::max(kind.cost().total(), 25) * (strength_of(thing) > 0 || kind.is_unit() ? 1 : 0.3);
  double good = price * points / (kind.hp + kind.shield) - std::min(ability.drains, kind.energy / 2);
  if (ability.effect && thing.activity == Activity::fighting && !thing.powers->is_under(ability.id)) {
    const double ticks = std::max(ability.effect->ticks, ability.lasts);
    good += price * boon_of(*ability.effect) * std::min(ticks / ticks_in(10), 1.0);
  }
  return good;
}

class Caster {
 public:
  Caster(Thought& thought, std::optional<Vec2> unsearched) : thought_(thought), unsearched_(unsearched) {
    for (const Zone* zone : situation_.zones) {
      if (zone->player == situation_.player) spent_.emplace_back(zone->ability, zone->centre);
    }
  }

  void consider(const Thing& user, const Ability& ability) {
    if (ability.aim == Aiming::toggle) return keep_switch(user, ability);
    if (!situation_.may_use(user, ability.id) || user.is_ordered_to(Verb::use)) return;
    if (ability.reveals && look(user, ability)) return;
    if (!thought_.temper.uses_abilities || user.hp < 2.5 * ability.hp_cost) return;
    if (ability.leaps && ability.needs_aim()) return leap_clear(user, ability);
    if (ability.aim == Aiming::self && ability.radius == 0) return use_on_itself(user, ability);
    cast(user, ability);
  }

 private:
  // Those that use an ability on themselves share one command.
  void give(const Thing& user, const Ability& ability, Command command) {
    std::vector<Command>& commands = thought_.commands;
    for (Command& other : std::span(commands).subspan(ability.needs_aim() ? commands.size() : first_)) {
      if (other.ability == ability.id && other.on == command.on) return other.units.push_back(user.id);
    }
    command.verb = Verb::use;
    command.ability = ability.id;
    thought_.order({&user}, std::move(command));
  }

  bool was_used_at(const Ability& ability, Vec2 place) const {
    return std::any_of(spent_.begin(), spent_.end(), [&](const auto& use) {
      return use.first == ability.id && distance(use.second, place) <= 1.3 * ability.radius;
    });
  }

  void keep_switch(const Thing& user, const Ability& ability) {
    const bool is_on = user.powers->is_under(ability.id);
    const bool helps = thought_.temper.uses_abilities && boon_of(ability.effect.value_or(Effect{})) > 0;
    const bool is_wanted = helps && is_any_within(is_on ? 15 : 10, user.position, foes_);
    const bool would_last = user.powers->energy >= ability.energy + ability.upkeep * ticks_in(8);
    if (is_on ? !is_wanted : is_wanted && would_last && situation_.may_use(user, ability.id))
      give(user, ability, {.on = !is_on});
  }

  // It looks for what is cloaked near its soldiers, and with energy to spare for the enemy's last buildings.
  bool look(const Thing& user, const Ability& ability) {
    std::optional<Vec2> place = thought_.intel.haunt(situation_.tick, 3);
    if (place && !is_any_within(10, *place, situation_.soldiers)) place.reset();
    if (!place && user.powers->energy >= std::min(2 * ability.energy, user.row().energy)) place = unsearched_;
    const double reach = ability.needs_aim() ? ability.range : ability.radius;
    if (!place || distance(user.position, *place) > reach || ability.aim == Aiming::target ||
        was_used_at(ability, *place))
      return false;
    spent_.emplace_back(ability.id, *place);
    give(user, ability, {.place = *place});
    return true;
  }

  // One that is badly hurt gets out of the line, so that the enemy turns on another.
  void leap_clear(const Thing& user, const Ability& ability) {
    if (user.hp + user.shield > 0.45 * (user.row().hp + user.row().shield) || ability.aim != Aiming::area)
      return;
    const ThingList attackers = those_that(foes_, [&](const Thing& foe) { return foe.foe == user.id; });
    if (attackers.empty()) return;
    const Vec2 away = normalized(user.position - mean_place_of(attackers)) * std::min(ability.range, 5.0);
    if (thought_.chart.land().open(cell_at(user.position + away)))
      give(user, ability, {.place = user.position + away});
  }

  void use_on_itself(const Thing& user, const Ability& ability) {
    const Thing* foe = situation_.known.find(user.foe);
    const bool is_in_a_fight =
        foe && foe->is_enemy_of(user.player) && strength_of(*foe) > 0 && !is_a_worker(foe->row());
    const bool is_hurt =
        ability.heals > 0 && user.row().hp - user.hp >= std::min(ability.heals, user.row().hp / 2);
    if ((is_in_a_fight || is_hurt) && good_done(ability, user) > 0) give(user, ability, {});
  }

  double gain_from(const Ability& ability, const Thing& thing) const {
    if (!acts_on(ability, situation_.player, thing)) return 0;
    return good_done(ability, thing) * (thing.is_friend_of(situation_.player) ? 1 : -1);
  }

  // The things that it may aim at, the nearest first.
  ThingList marks_for(const Thing& user, const Ability& ability) const {
    constexpr std::size_t most_tried = 16;
    if (!ability.needs_aim()) return {&user};
    const double reach = ability.range + (user.row().is_unit() && !user.is_anchored() ? 2 : 0);
    ThingList marks;
    for (const ThingList* things :
         {&situation_.enemy_units, &situation_.soldiers, &situation_.enemy_buildings}) {
      for (const Thing* thing : those_within(reach, user.position, *things)) {
        const bool can_be_hit =
            thing->row().is_unit() || (ability.radius == 0 && situation_.known.sees(*thing));
        if (can_be_hit && gain_from(ability, *thing) > 0) marks.push_back(thing);
      }
    }
    sort_by_distance(user.position, marks);
    marks.resize(std::min(marks.size(), most_tried));
    return marks;
  }

  double gain_round(const Ability& ability, const Thing& mark) const {
    if (ability.radius == 0) return ability.aim == Aiming::area ? 0 : gain_from(ability, mark);
    double gain = 0;
    for (const ThingList* units :
         {&situation_.enemy_units, &situation_.soldiers, &situation_.workers, &situation_.allied_soldiers}) {
      for (const Thing* unit : those_within(ability.radius + 0.4, mark.position, *units))
        gain += gain_from(ability, *unit);
    }
    return gain;
  }

  // Energy that is full is going to waste, so it is spent on less.
  void cast(const Thing& user, const Ability& ability) {
    const bool is_full = user.powers->energy >= 0.95 * user.row().energy;
    double most = std::max(10.0, ability.energy * (is_full ? 0.5 : 1.2));
    const Thing* best = nullptr;
    for (const Thing* mark : marks_for(user, ability)) {
      const double gain = was_used_at(ability, mark->position) ? 0 : gain_round(ability, *mark);
      if (gain <= most) continue;
      most = gain;
      best = mark;
    }
    if (!best) return;
    spent_.emplace_back(ability.id, best->position);
    give(user, ability,
         ability.aim == Aiming::target ? Command{.target = best->id} : Command{.place = best->position});
  }

  Thought& thought_;
  std::optional<Vec2> unsearched_;
  const Situation& situation_ = thought_.situation;
  const ThingList foes_ = situation_.armed_enemies();
  const std::size_t first_ = thought_.commands.size();
  // Where each ability is at work already.
  std::vector<std::pair<AbilityId, Vec2>> spent_;
};

}  // namespace

void use_abilities(Thought& thought, std::optional<Vec2> unsearched) {
  Caster caster(thought, unsearched);
  for (const ThingList* things : {&thought.situation.soldiers, &thought.situation.buildings}) {
    for (const Thing* user : *things) {
      // A second ability might lack the energy that the first has taken.
      const std::size_t before = thought.commands.size();
      for (const AbilityId ability : user->row().abilities) {
        if (thought.commands.size() == before) caster.consider(*user, *ability);
      }
    }
  }
}

}  // namespace quarters::outpost::opponent
