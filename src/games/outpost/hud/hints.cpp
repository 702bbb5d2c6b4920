#include "games/outpost/hud/hints.hpp"

namespace quarters::outpost {
namespace {

const std::string hints_seen = "outpost/hints_seen";

template <class Test>
bool any_own(const Viewpoint& viewpoint, Test test) {
  const Sim& sim = viewpoint.sim;
  return std::any_of(sim.things().begin(), sim.things().end(),
                     [&](const Thing& thing) { return thing.player == viewpoint.seat && test(thing); });
}

}  // namespace

Hints::Hints(const Controls& controls) : controls_(controls), sim_(controls.sim()) {
  const bool is_wanted = controls.viewpoint.commands && sim_.mission().goals.empty() &&
                         !controls.context.storage.read(hints_seen);
  if (!is_wanted) step_ = Step::done;
  watch();
}

bool Hints::has(std::string_view kind, bool finished) const {
  const KindId id = sim_.ruleset().kind_named(kind)->id;
  return any_own(controls_.viewpoint,
                 [&](const Thing& thing) { return thing.kind == id && (thing.done || !finished); });
}

bool Hints::is_behind_us(Step step) const {
  const bool has_base = has("worker") && has("headquarters");
  const auto any_ordered = [&](Verb verb) {
    return any_own(controls_.viewpoint, [&](const Thing& thing) { return thing.is_ordered_to(verb); });
  };
  const bool training =
      any_own(controls_.viewpoint, [](const Thing& thing) { return !thing.works->queue.empty(); });
  switch (step) {
    case Step::mine: return !has_base || any_ordered(Verb::gather);
    case Step::train_worker: return !has_base || training || has("depot") || has("barracks");
    case Step::build_depot: return !has_base || has("depot") || has("barracks");
    case Step::build_barracks: return !has_base || has("barracks");
    case Step::train_rifleman: return !has("barracks") || has("rifleman");
    case Step::attack: return sim_.players() == 1 || !has("rifleman") || any_ordered(Verb::attack);
    case Step::done: break;
  }
  return false;
}

void Hints::watch() {
  const bool was_last = step_ == Step::attack;
  while (step_ != Step::done && is_behind_us(step_)) step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  if (was_last && step_ == Step::done) put_away();
}

void Hints::put_away() {
  step_ = Step::done;
  controls_.context.storage.write(hints_seen, "true");
}

std::string_view Hints::key_of_step() const {
  switch (step_) {
    case Step::mine: return controls_.selection.units().empty() ? "outpost.hint.select" : "outpost.hint.mine";
    case Step::train_worker: return "outpost.hint.worker";
    case Step::build_depot: return "outpost.hint.depot";
    case Step::build_barracks: return "outpost.hint.barracks";
    case Step::train_rifleman: return has("barracks", true) ? "outpost.hint.rifleman" : "outpost.hint.scroll";
    case Step::attack: return "outpost.hint.attack";
    case Step::done: break;
  }
  return {};
}

std::string Hints::current() const { return controls_.key_for_pointer(std::string(key_of_step())); }

}  // namespace quarters::outpost
