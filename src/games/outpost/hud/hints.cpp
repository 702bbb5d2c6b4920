#include "games/outpost/hud/hints.hpp"

#include "games/outpost/words/titles.hpp"

namespace quarters::outpost {
namespace {

// The first faction's has no number.
std::string record_of_hints(std::ptrdiff_t faction) {
  return faction == 0 ? "outpost/hints_seen" : format("outpost/hints_seen_{}", faction);
}

template <class Test>
bool any_own(const Viewpoint& viewpoint, Test test) {
  const Sim& sim = viewpoint.sim;
  return std::any_of(sim.things().begin(), sim.things().end(),
                     [&](const Thing& thing) { return thing.player == viewpoint.seat && test(thing); });
}

bool has_a_gatherer(const Things& units) {
  return std::any_of(units.begin(), units.end(), [](const Thing* unit) { return unit->row().load > 0; });
}

}  // namespace

Hints::Hints(const Controls& controls) : controls_(controls), sim_(controls.sim()) {
  const auto first = [&](Job job) { return sim_.ruleset().kind_for(controls.viewpoint.faction(), job); };
  worker_ = first(Job::worker);
  base_ = first(Job::base);
  supply_ = first(Job::supply);
  soldier_ = first(Job::soldier);
  if (soldier_ && soldier_->from) unlocker_ = &*soldier_->needs.value_or(*soldier_->from);
  is_charge_due_ = controls.viewpoint.commands && controls.viewpoint.is_at_a_battle();
  const bool is_wanted = controls.viewpoint.commands && !is_charge_due_ && sim_.mission().goals.empty() &&
                         worker_ && base_ && supply_ && unlocker_ && !controls.context.storage.read(record());
  if (!is_wanted) step_ = Step::done;
  watch();
}

std::string Hints::record() const {
  const std::vector<std::string>& factions = sim_.ruleset().factions;
  return record_of_hints(std::find(factions.begin(), factions.end(), controls_.viewpoint.faction()) -
                         factions.begin());
}

bool Hints::has(const Kind* kind, bool finished) const {
  return any_own(controls_.viewpoint,
                 [&](const Thing& thing) { return thing.kind == kind->id && (thing.done || !finished); });
}

bool Hints::is_behind_us(Step step) const {
  const bool has_base = has(worker_) && has(base_);
  const auto any_ordered = [&](Verb verb) {
    return any_own(controls_.viewpoint, [&](const Thing& thing) { return thing.is_ordered_to(verb); });
  };
  const bool training =
      any_own(controls_.viewpoint, [](const Thing& thing) { return !thing.works->queue.empty(); });
  switch (step) {
    case Step::mine: return !has_base || any_ordered(Verb::gather);
    case Step::train_worker: return !has_base || training || has(supply_) || has(unlocker_);
    case Step::build_supply: return !has_base || has(supply_) || has(unlocker_);
    case Step::unlock_soldier: return !has_base || has(unlocker_);
    case Step::train_soldier: return !has(unlocker_) || has(soldier_);
    case Step::attack: return sim_.players() == 1 || !has(soldier_) || any_ordered(Verb::attack);
    case Step::done: break;
  }
  return false;
}

void Hints::watch() {
  if (sim_.state().tick > 12 * game_info.ticks_per_second) is_charge_due_ = false;
  const bool was_last = step_ == Step::attack;
  while (step_ != Step::done && is_behind_us(step_)) step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  if (was_last && step_ == Step::done) controls_.context.storage.write(record(), "true");
}

void Hints::put_away() {
  if (std::exchange(is_charge_due_, false)) return;
  step_ = Step::done;
  for (int faction = 0; faction < std::ssize(sim_.ruleset().factions); ++faction)
    controls_.context.storage.write(record_of_hints(faction), "true");
}

std::string_view Hints::key_of_step() const {
  switch (step_) {
    case Step::mine:
      return has_a_gatherer(controls_.selection.units()) ? "outpost.hint.mine" : "outpost.hint.select";
    case Step::train_worker: return "outpost.hint.worker";
    case Step::build_supply: return "outpost.hint.supply";
    case Step::unlock_soldier: return "outpost.hint.unlock";
    case Step::train_soldier: return has(unlocker_, true) ? "outpost.hint.soldier" : "outpost.hint.scroll";
    case Step::attack: return "outpost.hint.attack";
    case Step::done: break;
  }
  return {};
}

const Kind* Hints::subject() const {
  switch (step_) {
    case Step::build_supply: return supply_;
    case Step::unlock_soldier: return unlocker_;
    case Step::train_soldier: return soldier_;
    case Step::done: return nullptr;
    default: return worker_;
  }
}

std::string Hints::current() const { return controls_.key_for_pointer(std::string(key_of_step())); }

std::string Hints::words() const {
  if (is_charge_due_) {
    return controls_.is_touch()
               ? controls_.texts()("outpost.hint.battle_by_touch")
               : controls_.texts()("outpost.hint.battle", controls_.texts()("outpost.caps.army"));
  }
  const Kind* kind = subject();
  if (!kind) return {};
  const ui::Texts& texts = controls_.texts();
  return texts(key_for_faction(texts, current(), kind->faction), title_of(texts, kind->id),
               title_of(texts, kind->from.value_or(worker_->id)), kind->minerals);
}

}  // namespace quarters::outpost
