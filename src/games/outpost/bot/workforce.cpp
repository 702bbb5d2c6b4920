#include "games/outpost/bot/workforce.hpp"

#include "games/outpost/sim/economy/construction.hpp"

namespace quarters::outpost::opponent {
namespace {

constexpr int refinery_crew = 3;

bool gives_gas(const Thing& building) { return building.under != 0; }

int gas_crew_wanted(const Situation& situation, bool is_staffed) {
  // The two marks lie apart, so that a crew does not come and go with each purchase.
  const int plenty = (is_staffed ? 220 : 100) + 3 * static_cast<int>(situation.workers.size());
  if (situation.purse.gas > plenty && situation.purse.gas > situation.purse.minerals) return 0;
  return std::min(refinery_crew, static_cast<int>(situation.workers.size()) / 5);
}

void staff_refineries(Thought& thought) {
  const Situation& situation = thought.situation;
  for (const Thing* refinery : situation.buildings) {
    if (!refinery->done || !gives_gas(*refinery)) continue;
    const ThingList crew = those_that(
        situation.workers, [&](const Thing& worker) { return source_of(situation, worker) == refinery; });
    const bool is_usable = is_any_within(2 * base_radius, refinery->position, situation.bases) &&
                           !thought.is_dangerous(refinery->position);
    const int wanted = is_usable ? gas_crew_wanted(situation, !crew.empty()) : 0;
    if (std::ssize(crew) > wanted) {
      thought.employ(*crew.back(), {.verb = Verb::stop});
    } else if (std::ssize(crew) < wanted && !thought.free_workers.empty()) {
      thought.employ(*nearest_to(refinery->position, thought.free_workers),
                     {.verb = Verb::gather, .target = refinery->id});
    }
  }
}

struct Mine {
  const Field* field;
  ThingList crew;
  bool is_raided = false;

  // Workers for each patch, with so many more.
  double crowding(int more) const {
    return static_cast<double>(std::ssize(crew) + more) / static_cast<double>(field->patches.size()) +
           (is_raided ? 1000 : 0);
  }
};

// With no minerals at any base, the workers fetch them from the nearest field.
std::vector<Mine> find_mines(const Thought& thought) {
  const Situation& situation = thought.situation;
  std::vector<Mine> mines;
  for (const Field& field : situation.own_fields()) {
    if (field.base->done && !field.patches.empty())
      mines.push_back({&field, {}, thought.is_dangerous(field.centre)});
  }
  if (!mines.empty()) return mines;
  const Field* nearest = nullptr;
  double least = Chart::no_way;
  for (const std::vector<Field>* fields : {&situation.own_fields(), &situation.free_fields()}) {
    for (const Field& field : *fields) {
      if (field.patches.empty() || thought.is_dangerous(field.centre)) continue;
      const double walk = thought.chart.walk_to(field.patches[0]->position);
      if (walk < least) nearest = &field;
      least = std::min(least, walk);
    }
  }
  if (nearest) mines.push_back({nearest, {}});
  return mines;
}

// The rules spread them over the patches from there.
void send_to_mine(Thought& thought, const Thing& worker, Mine& mine) {
  const ThingList& patches = mine.field->patches;
  const Thing& patch = *patches[mine.crew.size() % patches.size()];
  mine.crew.push_back(&worker);
  // Those bound for one field share a command.
  Command* last = thought.commands.empty() ? nullptr : &thought.commands.back();
  const auto is_its_target = [&](const Thing* one) { return one->id == last->target; };
  if (last && last->verb == Verb::gather && std::any_of(patches.begin(), patches.end(), is_its_target)) {
    last->units.push_back(worker.id);
    std::erase(thought.free_workers, &worker);
    return;
  }
  // A patch that is only remembered may be used up.
  if (thought.situation.known.sees(patch)) {
    thought.employ(worker, {.verb = Verb::gather, .target = patch.id});
  } else {
    thought.employ(worker, {.verb = Verb::move, .place = patch.position});
  }
}

void staff_mines(Thought& thought) {
  std::vector<Mine> mines = find_mines(thought);
  if (mines.empty()) return;
  ThingList idle;
  for (const Thing* worker : thought.free_workers) {
    const Thing* patch = source_of(thought.situation, *worker);
    const auto mine = std::find_if(mines.begin(), mines.end(), [&](const Mine& one) {
      return std::count(one.field->patches.begin(), one.field->patches.end(), patch) > 0;
    });
    if (mine != mines.end()) {
      mine->crew.push_back(worker);
    } else if (!patch || worker->carrying == 0) {
      idle.push_back(worker);
    }
  }
  // A newcomer stays near unless that field is full.
  constexpr double full = 1.75;
  for (const Thing* worker : idle) {
    const auto rank = [&](const Mine& mine) {
      return std::max(full, mine.crowding(1)) + distance(mine.field->centre, worker->position) / 200;
    };
    const auto is_better = [&](const Mine& a, const Mine& b) { return rank(a) < rank(b); };
    send_to_mine(thought, *worker, *std::min_element(mines.begin(), mines.end(), is_better));
  }

  constexpr int moves_at_once = 4;
  constexpr double worth_the_walk = 0.5;
  const auto is_emptier = [](const Mine& a, const Mine& b) { return a.crowding(0) < b.crowding(0); };
  Mine& emptiest = *std::min_element(mines.begin(), mines.end(), is_emptier);
  for (Mine& mine : mines) {
    for (int moves = 0; moves < moves_at_once && !mine.crew.empty() && !emptiest.is_raided; ++moves) {
      if (mine.crowding(-1) < std::max(1.0, emptiest.crowding(1) + worth_the_walk)) break;
      send_to_mine(thought, *mine.crew.back(), emptiest);
      mine.crew.pop_back();
    }
  }
}

int menders_wanted(const Thought& thought, const Thing& thing) {
  const Kind& kind = thing.row();
  const bool is_defence = kind.is_building() && (kind.weapon || !thing.hold->passengers.empty());
  if (thing.done && (thing.hp > kind.hp * (is_defence ? 0.95 : 0.7) || thought.situation.purse.minerals < 10))
    return 0;
  if (thing.done && kind.gas > 0 && thought.situation.purse.gas < 10) return 0;
  if (thing.done && is_defence) return is_any_within(10, thing.position, thought.intruders) ? 3 : 1;
  if (kind.is_unit() && (!thing.orders.empty() || distance(thing.position, thought.muster) > base_radius))
    return 0;
  return thought.is_dangerous(thing.position) || thought.is_under_fire(thing.position, 1) ? 0 : 1;
}

}  // namespace

int jobs_for_workers(const Situation& situation) {
  constexpr int builders = 2;
  int jobs = builders + refinery_crew * static_cast<int>(those_that(situation.buildings, gives_gas).size());
  int patches = 0;
  for (const Field& field : situation.own_fields()) patches += static_cast<int>(field.patches.size());
  if (patches == 0 && !situation.free_fields().empty()) patches = 4;
  return jobs + static_cast<int>(patches * 1.75);
}

void put_workers_to_work(Thought& thought) {
  if (thought.situation.bases.empty()) return;
  std::erase_if(thought.free_workers, [](const Thing* worker) { return worker->row().load == 0; });
  staff_refineries(thought);
  staff_mines(thought);
}

void mend_things(Thought& thought) {
  const Situation& situation = thought.situation;
  for (const ThingList* things : {&situation.buildings, &situation.soldiers}) {
    for (const Thing* thing : *things) {
      if (!can_be_repaired_by(situation.player, *thing)) continue;
      const int wanted = menders_wanted(thought, *thing);
      // Most must go on mining, to pay for it.
      if (wanted == 0 || (thing->done && 2 * thought.free_workers.size() <= situation.workers.size()))
        continue;
      const auto works_on_it = [&](const Thing* worker) {
        return !worker->orders.empty() && worker->orders.back().target == thing->id &&
               worker->orders.back().verb != Verb::gather;
      };
      if (std::count_if(situation.workers.begin(), situation.workers.end(), works_on_it) >= wanted) continue;
      const ThingList able =
          those_that(thought.free_workers, [](const Thing& one) { return one.row().repairs; });
      if (const Thing* worker = nearest_to(thing->position, able))
        thought.employ(*worker, {.verb = Verb::repair, .target = thing->id});
    }
  }
}

}  // namespace quarters::outpost::opponent
