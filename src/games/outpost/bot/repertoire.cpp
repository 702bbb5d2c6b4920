#include "games/outpost/bot/repertoire.hpp"

namespace quarters::outpost::opponent {
namespace {

// One that has the job comes before any that has not.
template <class Test>
const Kind* cheapest_for(Job job, const KindList& kinds, Test passes) {
  const auto rank = [&](const Kind& kind) {
    return std::tuple(kind.job != job, kind.hero, kind.cost().total());
  };
  const Kind* best = nullptr;
  for (const Kind* kind : kinds) {
    if (passes(*kind) && (!best || rank(*kind) < rank(*best))) best = kind;
  }
  return best;
}

}  // namespace

Repertoire::Repertoire(const Situation& situation)
    : situation_(situation), stand_ins_(situation.rules.kinds.size()) {
  find_what_it_can_make();
  choose_kinds();
}

// A kind is taken only after all that it needs, so the way to it never goes round.
void Repertoire::find_what_it_can_make() {
  KindList waiting;
  for (KindList* list : {&waiting, &units, &buildings}) list->reserve(situation_.rules.kinds.size());
  for (const Kind& kind : situation_.rules.kinds) {
    const bool has_a_maker = kind.is_unit() ? kind.from.has_value() : kind.faction == situation_.faction;
    if (has_a_maker && !kind.is_neutral() && !situation_.is_banned(kind)) waiting.push_back(&kind);
  }
  const auto is_met = [&](std::optional<KindId> link) {
    return !link || situation_.has_begun(*link) || stand_in_for(link);
  };
  const auto take = [&](const Kind* kind) {
    if (!is_met(kind->needs) || !is_met(kind->from)) return false;
    (kind->is_building() ? buildings : is_a_worker(*kind) ? workers_ : units).push_back(kind);
    for (std::optional<KindId> like = kind->id; like && !stand_in_for(like); like = (*like)->like)
      stand_ins_[(*like)->index] = kind;
    return true;
  };
  for (std::size_t before = 0; before != waiting.size();) {
    before = waiting.size();
    std::erase_if(waiting, take);
  }
}

void Repertoire::choose_kinds() {
  worker = cheapest_for(Job::worker, workers_, [](const Kind& kind) { return kind.builds && kind.load > 0; });
  if (!worker) worker = cheapest_for(Job::worker, workers_, [](const Kind& /*kind*/) { return true; });
  base = cheapest_for(Job::base, buildings, [](const Kind& kind) { return kind.takes_deliveries; });
  const auto provides = [](const Kind& kind) { return kind.provides > kind.supply; };
  supply = cheapest_for(Job::supply, buildings, provides);
  if (const Kind* unit = cheapest_for(Job::supply, units, provides);
      unit && (!supply || supply->job != Job::supply))
    supply = unit;
  refinery = cheapest_for(Job::gas, buildings, [](const Kind& kind) { return kind.stands_on.has_value(); });
  source = cheapest_for(Job::supply, buildings, [](const Kind& kind) { return kind.spreads > 0; });
  shelter = cheapest_for(Job::defence, buildings, [](const Kind& kind) { return kind.shelters > 0; });
  turret = cheapest_for(Job::defence, buildings, [](const Kind& kind) { return kind.weapon.has_value(); });
  haven = cheapest_for(Job::support, buildings, [](const Kind& kind) { return kind.heals.has_value(); });
  const auto can_fly = [](const Kind& kind) { return kind.flies && kind.speed > 0; };
  transport = cheapest_for(Job::transport, units,
                           [&](const Kind& kind) { return can_fly(kind) && kind.carries > 0; });
  bomber =
      cheapest_for(Job::soldier, units, [&](const Kind& kind) { return can_fly(kind) && hits(kind, false); });
  detector =
      cheapest_for(Job::detector, units, [](const Kind& kind) { return kind.detects || can_reveal(kind); });
  if (!detector) detector = cheapest_for(Job::detector, buildings, can_reveal);
  has_wide_walkers = std::any_of(units.begin(), units.end(),
                                 [](const Kind* kind) { return !kind->flies && kind->radius > 0.5; });
}

const Kind* Repertoire::stand_in_for(std::optional<KindId> building) const {
  return building ? stand_ins_[(*building)->index] : nullptr;
}

const Kind* Repertoire::next_step_to(const Kind& kind) const {
  for (const std::optional<KindId>& link : {kind.from, kind.needs}) {
    const Kind* step = link && !situation_.has_begun(*link) ? stand_in_for(link) : nullptr;
    if (!step) continue;
    const Kind* earlier = next_step_to(*step);
    return earlier ? earlier : step;
  }
  return nullptr;
}

bool hits(const Kind& kind, bool flyer) { return kind.weapon && kind.weapon->reaches(flyer); }

bool can_cloak(const Kind& kind) {
  return kind.cloaked || (kind.deploys && kind.deploys->cloaks) ||
         std::any_of(kind.abilities.begin(), kind.abilities.end(),
                     [](AbilityId ability) { return ability->effect.value_or(Effect{}).cloaks; });
}

bool can_reveal(const Kind& kind) {
  return std::any_of(kind.abilities.begin(), kind.abilities.end(),
                     [](AbilityId ability) { return ability->reveals; });
}

}  // namespace quarters::outpost::opponent
