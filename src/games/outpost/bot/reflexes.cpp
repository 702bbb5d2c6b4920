#include "games/outpost/bot/reflexes.hpp"

#include "core/trig.hpp"
#include "games/outpost/bot/strength.hpp"
#include "games/outpost/sim/fighting/damage.hpp"

namespace quarters::outpost::opponent {
namespace {

constexpr double fight_radius = 14;
// Each unit is weighed against each enemy, so a greater battle is handled in part.
constexpr std::size_t most_handled = 120;

double life_of(const Thing& thing) { return thing.hp + thing.shield; }
double price_of(const Thing& unit) { return std::max(unit.row().cost().total(), 25); }

double damage_to(const Ruleset& rules, const Weapon& weapon, const Thing& victim) {
  const Kind& kind = victim.row();
  return std::max(weapon.damage - (victim.shield > 0 ? 0 : kind.armour), 0.5) *
         share_against(rules, weapon.type, kind.size) * (kind.flies ? weapon.against_air : 1);
}

// The harm that ends with its death. A builder or mender stands for the defence that it works on.
double menace_of(const Thing& enemy) {
  const Kind& kind = enemy.row();
  if (is_a_worker(kind)) return enemy.activity == Activity::building ? 1 : 0.2;
  return std::max(firepower_of(enemy) * (kind.weapon && kind.weapon->bursts ? 3 : 1), 0.2);
}

class Reflexes {
 public:
  Reflexes(const Situation& situation, const Temper& temper) : situation_(situation), temper_(temper) {
    ThingList enemies = situation.enemy_units;
    for (const Thing* building : situation.enemy_buildings) {
      if (firepower_of(*building) > 0 && situation.known.sees(*building)) enemies.push_back(building);
    }
    for (const Thing* soldier : situation.soldiers) {
      if (ours_.size() < most_handled && is_any_within(fight_radius, soldier->position, enemies))
        ours_.push_back(soldier);
    }
    for (const Thing* enemy : enemies) {
      if (foes_.size() < most_handled && is_any_within(fight_radius, enemy->position, ours_))
        foes_.push_back({enemy, menace_of(*enemy)});
    }
  }

  bool is_in_contact() const { return !ours_.empty(); }

  void act(int spare, std::vector<Command>& commands) {
    // The rest of the minute's commands are kept for the economy.
    constexpr int kept = 45;
    if (spare <= kept) return;
    std::vector<int> taken;
    for (const Command& command : commands)
      taken.insert(taken.end(), command.units.begin(), command.units.end());
    for (const Thing* unit : ours_) {
      const Order* order = unit->order();
      const bool is_free = !order || order->verb == Verb::attack || is_stepping(*unit);
      if (!is_free || unit->is_stunned() || std::count(taken.begin(), taken.end(), unit->id) > 0) continue;
      const bool can_step = temper_.has_footwork && !unit->is_anchored() && unit->row().speed > 0;
      if (!can_step || !(dodge(*unit) || pull_back(*unit) || kite(*unit))) pick_target(*unit);
    }
    std::stable_sort(moves_.begin(), moves_.end(),
                     [](const Move& a, const Move& b) { return a.gain > b.gain; });
    const int least_gain = 800 / (spare - kept);
    const std::size_t most = temper_.has_footwork ? 4 : 1;
    for (Move& move : std::span(moves_).first(std::min(most, moves_.size()))) {
      if (move.gain >= least_gain) commands.push_back(std::move(move.command));
    }
  }

 private:
  struct Foe {
    const Thing* thing;
    double menace;
  };
  // The gain is roughly in minerals.
  struct Move {
    Command command;
    double gain;
    // For a step that neighbours may share.
    std::optional<Vec2> way;
  };

  bool step(const Thing& unit, Vec2 way, double gain, bool may_share) {
    for (const double degrees : {0, 45, -45}) {
      const Vec2 place = unit.position + rotated(way, direction(degrees));
      const nav::Grid& ground = situation_.known.known_ground();
      if (!ground.contains(cell_at(place)) ||
          (!unit.row().flies &&
           !(ground.open(cell_at(place)) && ground.open(cell_at(mix(place, unit.position, 0.5))))))
        continue;
      for (Move& move : moves_) {
        if (!may_share || !move.way || dot(*move.way, way) <= 0 || distance(move.command.place, place) > 2)
          continue;
        move.command.units.push_back(unit.id);
        move.command.place =
            mix(move.command.place, place, 1.0 / static_cast<double>(move.command.units.size()));
        move.gain += gain;
        return true;
      }
      moves_.push_back({{.verb = Verb::move, .units = {unit.id}, .place = place},
                        gain,
                        may_share ? std::optional(way) : std::nullopt});
      return true;
    }
    return false;
  }

  bool dodge(const Thing& unit) {
    for (const Zone* zone : situation_.zones) {
      const Ability& ability = *zone->ability;
      const bool harms =
          ability.damage > 0 && (ability.affects == Affects::all || !unit.is_friend_of(zone->player));
      const double depth = ability.radius + unit.row().radius - distance(unit.position, zone->centre);
      if (!harms || depth <= 0) continue;
      const Vec2 out = normalized(unit.position - zone->centre + Vec2{0.01, 0});
      return is_stepping(unit) ||
             step(unit, out * std::min(depth + 1, longest_step - 1), price_of(unit) / 3, true);
    }
    return false;
  }

  // Out of their range, its attackers turn on a fresher unit, and it can come back to fire.
  bool pull_back(const Thing& unit) {
    const Weapon* own = unit.weapon();
    if (own && (own->bursts || own->range < 2)) return false;
    double harm = 0;
    double depth = 0;
    Vec2 away;
    for (const Foe& foe : foes_) {
      const Weapon* weapon = foe.thing->foe == unit.id ? foe.thing->weapon() : nullptr;
      if (!weapon) continue;
      const double inside = weapon->range - gap_between(unit, *foe.thing);
      if (inside < -0.3) continue;
      harm += damage_to(situation_.rules, *weapon, unit) / weapon->cooldown;
      depth = std::max(depth, inside);
      away += normalized(unit.position - foe.thing->position);
    }
    const double life = life_of(unit);
    const bool is_in_danger = life < harm * 30 || life < 0.45 * (unit.row().hp + unit.row().shield);
    if (harm == 0 || !is_in_danger || depth > 2.5) return false;
    const auto can_relieve_it = [&](const Thing* other) {
      return other != &unit && distance(other->position, unit.position) < 5 && life_of(*other) > life;
    };
    if (std::none_of(ours_.begin(), ours_.end(), can_relieve_it)) return false;
    return is_stepping(unit) || step(unit, normalized(away) * (depth + 1.5), price_of(unit) * 0.3, false);
  }

  // While it reloads, it backs away from what it outranges.
  bool kite(const Thing& unit) {
    const Weapon* own = unit.weapon();
    if (!own || unit.cooldown < temper_.ticks_between_reflexes) return false;
    Vec2 away;
    for (const Foe& foe : foes_) {
      const Thing& enemy = *foe.thing;
      const Weapon* weapon = enemy.weapon();
      if (!weapon || !weapon->reaches(unit.row().flies) || weapon->range + 1 > own->range ||
          enemy.is_anchored() || enemy.speed() * 0.9 > unit.speed() ||
          (is_a_worker(enemy.row()) && enemy.foe == 0))
        continue;
      // One that is busy with another is no reason to leave the line.
      if (enemy.foe != unit.id) continue;
      const double reach = std::min(weapon->range + enemy.speed() * unit.cooldown * 1.5, own->range - 0.5);
      if (length_squared(enemy.position - unit.position) < (reach + 2) * (reach + 2) &&
          gap_between(unit, enemy) < reach)
        away += normalized(unit.position - enemy.position);
    }
    if (away == Vec2{}) return false;
    if (is_stepping(unit)) return true;
    const double tiles = std::min(unit.speed() * unit.cooldown, longest_step - 1.5);
    return unit.cooldown >= 8 && step(unit, normalized(away) * tiles, price_of(unit) * tiles * 0.04, true);
  }

  // The best target in range is the one whose menace a shot does most to end.
  void pick_target(const Thing& unit) {
    const Weapon* weapon = unit.weapon();
    if (!weapon || weapon->range < 2 || unit.cooldown > 2 * temper_.ticks_between_reflexes) return;
    const Thing* best = nullptr;
    double most = 0;
    double present = 0;
    for (const Foe& foe : foes_) {
      const Thing& enemy = *foe.thing;
      const double far = weapon->range + 3;
      if (length_squared(enemy.position - unit.position) > far * far || !weapon->reaches(enemy.row().flies))
        continue;
      const double gap = gap_between(unit, enemy);
      if (gap > weapon->range || gap < weapon->least_range) continue;
      const double good =
          foe.menace * std::min(1.0, damage_to(situation_.rules, *weapon, enemy) / life_of(enemy));
      if (enemy.id == unit.foe) present = good;
      if (good <= most) continue;
      most = good;
      best = &enemy;
    }
    const bool finds_its_own = unit.foe == 0 && !is_stepping(unit);
    if (finds_its_own) present = most * 0.6;
    if (!best || most < 1.25 * present) return;
    const double gain = price_of(unit) * 0.2 * (1 - present / most);
    for (Move& move : moves_) {
      if (move.command.target != best->id) continue;
      move.command.units.push_back(unit.id);
      move.gain += gain;
      return;
    }
    moves_.push_back({{.verb = Verb::attack, .units = {unit.id}, .target = best->id}, gain});
  }

  const Situation& situation_;
  const Temper& temper_;
  ThingList ours_;
  std::vector<Foe> foes_;
  std::vector<Move> moves_;
};

}  // namespace

bool use_reflexes(const Situation& situation, const Temper& temper, int spare,
                  std::vector<Command>& commands) {
  Reflexes reflexes(situation, temper);
  reflexes.act(spare, commands);
  return reflexes.is_in_contact();
}

}  // namespace quarters::outpost::opponent
