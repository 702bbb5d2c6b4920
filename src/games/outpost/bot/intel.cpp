#include "games/outpost/bot/intel.hpp"

#include "games/outpost/bot/strength.hpp"
#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {
namespace {

constexpr std::size_t most_sightings = 1000;
constexpr std::size_t most_shunned = 64;
constexpr int ticks_remembered = ticks_in(150);
constexpr int ticks_in_one_place = ticks_in(15);

// An enemy that vanishes from well inside the team's sight cannot have walked off.
bool is_in_plain_view(const Knowledge& known, Vec2 place) {
  const Cell tile = cell_at(place);
  return known.is_visible(tile + Cell{2, 0}) && known.is_visible(tile - Cell{2, 0}) &&
         known.is_visible(tile + Cell{0, 2}) && known.is_visible(tile - Cell{0, 2});
}

}  // namespace

void Intel::update(const Situation& situation) {
  std::erase_if(sightings_, [&](const Sighting& old) {
    return situation.tick - old.tick > ticks_remembered || situation.known.find(old.id) ||
           (old.is_in_sight && is_in_plain_view(situation.known, old.place));
  });
  for (Sighting& old : sightings_) old.is_in_sight = false;
  for (const Thing* enemy : situation.enemy_units) {
    if (enemy->row().builds || sightings_.size() >= most_sightings) continue;
    sightings_.push_back(
        {enemy->id, enemy->player, enemy->position, strength_of(*enemy), situation.tick, true});
  }
}

double Intel::army_of(int player) const {
  double sum = 0;
  for (const Sighting& sighting : sightings_) sum += sighting.player == player ? sighting.strength : 0;
  return sum;
}

double Intel::strongest_army() const {
  double most = 0;
  for (int player = 0; player < most_players; ++player) most = std::max(most, army_of(player));
  return most;
}

double Intel::strength_near(const Situation& situation, Vec2 place, double radius) const {
  double sum = strength_of(those_within(radius, place, situation.enemy_buildings));
  for (const Sighting& sighting : sightings_) {
    if (situation.tick - sighting.tick <= ticks_in_one_place && distance(sighting.place, place) < radius)
      sum += sighting.strength;
  }
  return sum;
}

void Intel::Sighting::describe(Fields& fields) {
  fields.required("id", id, between(0, most_ids));
  fields.required("player", player, between(0, most_players - 1));
  fields.required("place", place, any_place);
  fields.required("strength", strength, any_count);
  fields.required("tick", tick, any_tick);
  fields.sparse("in_sight", is_in_sight);
}

void Intel::describe(Fields& fields) { fields.sparse("sightings", sightings_, sized(0, most_sightings)); }

void Shunned::add(Vec2 place, int now, int seconds) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.until <= now; });
  if (entries_.size() >= most_shunned) entries_.erase(entries_.begin());
  entries_.push_back({place, now + ticks_in(seconds)});
}

bool Shunned::has(Vec2 place, double radius, int now) const {
  return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& entry) {
    return entry.until > now && length_squared(entry.place - place) < radius * radius;
  });
}

void Shunned::Entry::describe(Fields& fields) {
  fields.required("place", place, any_place);
  fields.required("until", until, any_tick);
}

void Shunned::describe(Fields& fields) { fields.sparse("places", entries_, sized(0, most_shunned)); }

}  // namespace quarters::outpost::opponent
