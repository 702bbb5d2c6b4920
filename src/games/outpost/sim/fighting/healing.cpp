#include "games/outpost/sim/fighting/healing.hpp"

#include "games/outpost/sim/fighting/combat.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_rounds = 6;

bool mends_shields(const Thing& medic) { return medic.row().heals.value_or(Healing{}).shields; }

double health_of(const Thing& medic, const Thing& patient) {
  return mends_shields(medic) ? patient.shield / patient.row().shield : patient.hp / patient.row().hp;
}

double gap_from(const Thing& medic, const Thing& patient) {
  return gap_between(medic.box().nearest_to(patient.position), medic.row().radius, patient);
}

bool needs_care(const Thing& medic, const Thing* patient) {
  return patient && can_heal(medic, *patient) && health_of(medic, *patient) < 1;
}

// A patient has one medic at a time.
bool is_in_other_hands(const World& world, const Thing& medic, const Thing& patient) {
  const Thing* other = world.find(patient.worker);
  // A building's activity is cleared when the tick begins.
  return other && other != &medic && other->foe == patient.id &&
         (other->activity == Activity::healing || (other->row().is_building() && other->is_working()));
}

Journey treat(World& world, Thing& medic, const Healing& healing, Thing& patient) {
  medic.foe = patient.id;
  medic.route.pace = 0;
  const Journey journey =
      medic.row().is_unit() ? approach(world, medic, patient, healing.range) : Journey::arrived;
  if (journey != Journey::arrived || is_in_other_hands(world, medic, patient)) return journey;
  medic.activity = Activity::healing;
  patient.worker = medic.id;
  double& points = healing.shields ? patient.shield : patient.hp;
  points = std::min(healing.shields ? patient.row().shield : patient.row().hp, points + healing.hp);
  if (medic.cooldown == 0) {
    world.tell(Happening::healed, medic, &patient);
    medic.cooldown = game_info.ticks_per_second / 2;
  }
  return journey;
}

bool may_tend(const World& world, const Thing& medic, const Healing& healing, const Thing* patient) {
  if (!needs_care(medic, patient) || is_in_other_hands(world, medic, *patient)) return false;
  const double gap = gap_from(medic, *patient);
  return gap <= healing.range || (medic.row().is_unit() && gap <= healing.notice &&
                                  may_go_for(world, medic, *patient, healing.range));
}

// The worst hurt of those in reach, or else the nearest.
int choose_patient(const World& world, const Thing& medic, const Healing& healing) {
  int chosen = 0;
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](const Thing& other) {
    if (!needs_care(medic, &other)) return;
    const double gap = gap_from(medic, other);
    const double rank = gap <= healing.range ? health_of(medic, other) : 1 + gap;
    if (rank >= least || !may_tend(world, medic, healing, &other)) return;
    least = rank;
    chosen = other.id;
  };
  world.each_unit_within(medic.position, girth_of(medic) + std::max(healing.notice, healing.range), consider,
                         medic.friends);
  return chosen;
}

// A medic stops at the front, or it would walk on alone into the enemy when its escort stops to fire.
bool is_at_the_front(const World& world, const Thing& medic, const Healing& healing) {
  if (medic.orders.empty() ||
      !world.may_have_enemies(square_round(medic.position, healing.notice), medic.player))
    return false;
  const auto fights_in_the_open = [](const Thing& other) {
    return other.activity == Activity::fighting && other.inside == 0 && !other.is_anchored();
  };
  return world.any_unit_near(square_round(medic.position, 2 * healing.range), fights_in_the_open,
                             medic.friends);
}

}  // namespace

bool can_heal(const Thing& medic, const Thing& patient) {
  const Kind& kind = patient.row();
  return medic.row().heals && (mends_shields(medic) ? kind.is_unit() && kind.shield > 0 : kind.infantry) &&
         patient.is_friend_of(medic.player) && patient.inside == 0 && !patient.is_gone() &&
         patient.id != medic.id;
}

void carry_out_healing(World& world, Thing& medic) {
  const std::optional<Healing>& healing = medic.row().heals;
  Thing* patient = world.find(medic.orders[0].target);
  if (!healing || !needs_care(medic, patient) || treat(world, medic, *healing, *patient) == Journey::stuck)
    finish_order(world, medic);
}

bool tend_whoever_is_near(World& world, Thing& medic) {
  const std::optional<Healing>& healing = medic.row().heals;
  if (!healing) return false;
  Thing* patient = world.find(medic.foe);
  if (!may_tend(world, medic, *healing, patient)) patient = nullptr;
  const bool has_lost_one = medic.foe != 0 && !patient;
  if (has_lost_one || world.is_time_to_look(medic, ticks_between_rounds, 4))
    patient = world.find(choose_patient(world, medic, *healing));
  if (!patient) {
    if (std::exchange(medic.foe, 0) != 0) medic.route = {};
    return is_at_the_front(world, medic, *healing);
  }
  treat(world, medic, *healing, *patient);
  return true;
}

}  // namespace quarters::outpost
