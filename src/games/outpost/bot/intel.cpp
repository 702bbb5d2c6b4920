#include "games/outpost/bot/intel.hpp"

#include "games/outpost/bot/repertoire.hpp"
#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {
namespace {

constexpr std::size_t most_sightings = 1000;
constexpr std::size_t most_tallies = 16;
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

std::optional<Vec2> struck_by_the_unseen(const Sim& sim, int player) {
  for (const Thing& shooter : sim.things()) {
    if (!shooter.is_hidden_from(player) || shooter.activity != Activity::fighting || shooter.cooldown == 0)
      continue;
    if (const Thing* victim = sim.find(shooter.foe); victim && victim->player == player)
      return victim->position;
  }
  return std::nullopt;
}

// It goes by what a person would: a blow from nowhere, or an enemy that fades from view.
void Intel::watch_for_cloaks(const Situation& situation, std::optional<Vec2> struck) {
  const auto is_a_hider = [](const Kind& kind) { return kind.weapon && can_cloak(kind); };
  const std::deque<Kind>& kinds = situation.rules.kinds;
  if (struck) haunt_ = Alarm{situation.tick, *struck};
  for (const Sighting& old : sightings_) {
    if (!old.kind || !is_a_hider(**old.kind)) continue;
    fears_cloaks_ = true;
    if (old.is_in_sight && !situation.known.find(old.id) && is_in_plain_view(situation.known, old.place))
      haunt_ = Alarm{situation.tick, old.place};
  }
  fears_cloaks_ = fears_cloaks_ || haunt_;
  for (const Kind& kind : kinds) {
    if (fears_cloaks_ || !is_a_hider(kind)) continue;
    fears_cloaks_ =
        std::any_of(situation.enemy_buildings.begin(), situation.enemy_buildings.end(),
                    [&](const Thing* one) { return one->row().is_a(kind.needs ? kind.needs : kind.from); });
  }
}

void Intel::count_kinds(const Situation& situation, int ticks) {
  constexpr double ticks_to_fade = ticks_in(240);
  std::vector<double> worths(situation.rules.kinds.size());
  for (const Sighting& sighting : sightings_) {
    if (sighting.kind) worths[(*sighting.kind)->index] += (*sighting.kind)->cost().total() + 1;
  }
  for (const Thing* building : situation.enemy_buildings)
    worths[building->kind->index] += building->row().cost().total() / 2.0;
  for (const Tally& old : tallies_)
    worths[old.kind->index] = std::max(worths[old.kind->index], old.worth * (1 - ticks / ticks_to_fade));
  tallies_.clear();
  for (const Kind& kind : situation.rules.kinds) {
    if (kind.weapon && worths[kind.index] >= 1)
      tallies_.push_back({kind.id, std::min(worths[kind.index], any_count.high)});
  }
  if (tallies_.size() <= most_tallies) return;
  std::stable_sort(tallies_.begin(), tallies_.end(),
                   [](const Tally& a, const Tally& b) { return a.worth > b.worth; });
  tallies_.resize(most_tallies);
}

std::optional<Vec2> Intel::haunt(int now, int seconds) const {
  return haunt_ && now - haunt_->tick <= ticks_in(seconds) ? std::optional(haunt_->place) : std::nullopt;
}

void Intel::update(const Situation& situation, int ticks, std::optional<Vec2> struck) {
  watch_for_cloaks(situation, struck);
  std::erase_if(sightings_, [&](const Sighting& old) {
    return situation.tick - old.tick > ticks_remembered || situation.known.find(old.id) ||
           (old.is_in_sight && is_in_plain_view(situation.known, old.place));
  });
  for (Sighting& old : sightings_)
    old.is_deployed = old.is_deployed && !situation.known.is_visible(cell_at(old.place));
  for (Sighting& old : sightings_) old.is_in_sight = false;
  for (const Thing* enemy : situation.enemy_units) {
    if (is_a_worker(enemy->row()) || sightings_.size() >= most_sightings) continue;
    sightings_.push_back({enemy->id, enemy->player, enemy->position, strength_of(*enemy), situation.tick,
                          true, enemy->kind, enemy->deployed});
  }
  count_kinds(situation, ticks);
}

double Intel::army_of(int player) const {
  double sum = 0;
  for (const Sighting& sighting : sightings_) sum += sighting.player == player ? sighting.strength : 0;
  return sum;
}

double Intel::strongest_army() const {
  std::array<double, most_players> armies{};
  for (const Sighting& sighting : sightings_) armies[sighting.player] += sighting.strength;
  return *std::max_element(armies.begin(), armies.end());
}

Force Intel::force_near(const Situation& situation, Vec2 place, double radius) const {
  Force force = force_of(those_within(radius, place, situation.enemy_buildings));
  for (const Sighting& sighting : sightings_) {
    if ((sighting.is_deployed || situation.tick - sighting.tick <= ticks_in_one_place) &&
        distance(sighting.place, place) < radius)
      force.add(*sighting.kind.value_or(KindId{}), sighting.strength);
  }
  return force;
}

Force Intel::all_armies() const {
  Force force;
  for (const Sighting& sighting : sightings_) force.add(*sighting.kind.value_or(KindId{}), sighting.strength);
  return force;
}

bool Intel::is_up_against_flyers() const {
  const Force theirs = all_armies();
  return theirs.flying > 0.6 * theirs.all + 5;
}

std::vector<Intel::Emplacement> Intel::emplacements(const Situation& situation) const {
  std::vector<Emplacement> found;
  for (const Thing* building : situation.enemy_buildings) {
    if (range_of(*building) > 0) found.push_back({building->position, range_of(*building) + 1.5});
  }
  for (const Sighting& sighting : sightings_) {
    const std::optional<Deployment>& mode = sighting.kind.value_or(KindId{})->deploys;
    if (sighting.is_deployed && mode) found.push_back({sighting.place, mode->weapon.range + 1});
  }
  return found;
}

void Intel::Sighting::describe(Fields& fields) {
  fields.required("id", id, between(0, most_ids));
  fields.required("player", player, between(0, most_players - 1));
  fields.required("place", place, any_place);
  fields.required("strength", strength, any_count);
  fields.required("tick", tick, any_tick);
  fields.sparse("in_sight", is_in_sight);
  fields.sparse("kind", kind);
  fields.sparse("deployed", is_deployed);
}

void Intel::Tally::describe(Fields& fields) {
  fields.required("kind", kind);
  fields.required("worth", worth, any_count);
}

void Intel::describe(Fields& fields) {
  fields.sparse("sightings", sightings_, sized(0, most_sightings));
  fields.sparse("tallies", tallies_, sized(0, most_tallies));
  fields.sparse("fears_cloaks", fears_cloaks_);
  fields.sparse("haunt", haunt_);
}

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
