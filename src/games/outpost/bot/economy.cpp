#include "games/outpost/bot/economy.hpp"

#include "games/outpost/bot/sites.hpp"

namespace quarters::outpost {
namespace {

// One thought about the economy. The commands act after it, so it keeps its own count of what is left.
class Steward {
 public:
  Steward(const Survey& survey, const Temper& temper, std::vector<Command>& commands)
      : survey_(survey), temper_(temper), commands_(commands), budget_(purse().minerals) {
    for (const Thing* patch : survey.patches) {
      const Thing* base = nearest_to(patch->position, survey.bases);
      if (base && distance(base->position, patch->position) < base_radius) own_patches_.push_back(patch);
    }
    for (const Thing* worker : survey.workers) {
      const Order* order = worker->order();
      if (!order || order->verb == Verb::gather) free_workers_.push_back(worker);
      if (order && order->verb == Verb::build && order->target == 0) {
        budget_ -= kind_of(order->kind).minerals;
        a_site_is_pending_ = true;
      }
    }
  }

  void resume_abandoned_sites() {
    for (const Thing* building : survey_.buildings) {
      const auto works_on_it = [&](const Thing* worker) {
        return worker->order() && worker->order()->target == building->id;
      };
      if (building->done || std::any_of(survey_.workers.begin(), survey_.workers.end(), works_on_it))
        continue;
      if (const Thing* worker = nearest_to(building->position, free_workers_)) {
        employ(*worker, {.verb = Verb::repair, .target = building->id});
      }
    }
  }

  void spend(Random& random) {
    const int barracks = survey_.count_planned(barracks_);
    const int workers = static_cast<int>(survey_.workers.size());
    if (needs_new_base()) build(headquarters_, random);
    if (is_short_of_supply(barracks)) build(depot_, random);
    if (workers < temper_.workers && !survey_.patches.empty()) train(worker_);
    if (barracks == 0 && (workers >= std::min(temper_.workers, 9) || budget_ >= barracks_.minerals)) {
      build(barracks_, random);
    }
    if (static_cast<int>(survey_.soldiers.size()) < temper_.soldiers) train(rifleman_);
    if (barracks > 0 && barracks < temper_.barracks && budget_ >= barracks_.minerals)
      build(barracks_, random);
  }

  // The rules spread them over the patches from there.
  void send_idle_workers_to_mine() {
    if (survey_.bases.empty()) return;
    for (const Thing* worker : free_workers_) {
      if (worker->order() || worker->foe != 0) continue;
      const Thing* patch =
          nearest_to(worker->position, own_patches_.empty() ? survey_.patches : own_patches_);
      if (patch) commands_.push_back({.verb = Verb::gather, .units = {worker->id}, .target = patch->id});
    }
  }

 private:
  const Player& purse() const { return survey_.sim.player(survey_.player); }

  bool needs_new_base() const {
    constexpr int running_low = 2000;
    std::int64_t left = 0;
    for (const Thing* patch : own_patches_) left += patch->amount;
    // Saving for a base is no use to a player that has never had much to mine.
    const bool can_afford = budget_ >= headquarters_.minerals || purse().mined > running_low;
    return left < running_low && own_patches_.size() < survey_.patches.size() && can_afford;
  }

  // A depot takes as long as two units from each building that trains.
  bool is_short_of_supply(int barracks) const {
    const int planned = survey_.count_planned(depot_) * depot_.provides +
                        survey_.count_planned(headquarters_) * headquarters_.provides;
    return planned < table().most_supply && planned - purse().supply <= 2 * (1 + barracks);
  }

  void employ(const Thing& worker, Command command) {
    command.units = {worker.id};
    commands_.push_back(std::move(command));
    std::erase(free_workers_, &worker);
  }

  // What it cannot yet pay for it saves for. One site at a time, so that two never overlap.
  void build(const Kind& kind, Random& random) {
    const Thing* builder = nearest_to(survey_.home, free_workers_);
    const bool lacks_its_needs = survey_.sim.why_not_make(survey_.player, kind.id) == Refusal::needs_building;
    if (!builder || a_site_is_pending_ || lacks_its_needs) return;
    if (budget_ >= kind.minerals) {
      const Vec2 near = survey_.home + Vec2{random.real(-4, 4), random.real(-4, 4)};
      const auto site = kind.takes_deliveries ? site_for_base(survey_, *builder, kind)
                                              : site_near(survey_, *builder, kind, near);
      if (!site) return;
      employ(*builder, {.verb = Verb::build, .kind = kind.id, .place = *site});
      a_site_is_pending_ = true;
    }
    budget_ -= kind.minerals;
  }

  void train(const Kind& kind) {
    if (purse().supply + kind.supply > purse().supply_cap) return;
    for (const Thing* building : survey_.buildings) {
      const bool is_about_to_be_free =
          building->queue.empty() ||
          (building->queue.size() == 1 && building->progress + temper_.ticks_between_thoughts >= kind.ticks);
      if (building->kind != kind.from || !building->done || !is_about_to_be_free || budget_ < kind.minerals)
        continue;
      commands_.push_back({.verb = Verb::train, .building = building->id, .kind = kind.id});
      budget_ -= kind.minerals;
    }
  }

  const Kind& worker_ = kind_named("worker");
  const Kind& rifleman_ = kind_named("rifleman");
  const Kind& headquarters_ = kind_named("headquarters");
  const Kind& depot_ = kind_named("depot");
  const Kind& barracks_ = kind_named("barracks");

  const Survey& survey_;
  const Temper& temper_;
  std::vector<Command>& commands_;
  int budget_;
  bool a_site_is_pending_ = false;
  ThingList own_patches_;
  ThingList free_workers_;
};

}  // namespace

void run_economy(const Survey& survey, const Temper& temper, Random& random, std::vector<Command>& commands) {
  Steward steward(survey, temper, commands);
  steward.resume_abandoned_sites();
  steward.spend(random);
  steward.send_idle_workers_to_mine();
}

}  // namespace quarters::outpost
