#include "games/tether/bot/rehearsal.hpp"

namespace quarters::tether {

bool Rehearsal::advance(Effort& effort) {
  if (touched_at_ || won() || played_ == targets_.size()) return true;
  Report<Event> report;
  sim_.apply(0, {Verb::point, targets_[played_]}, report);
  if (sim_.state().status == Status::playing) sim_.step(report);
  effort.spend(8 * sim_.state().string.size() + 100 * sim_.course().bodies().size() + 50);

  // Practice and checkpoints keep a touch from losing the run, but not from being reported.
  for (const Event& event : report.events) {
    if (event.kind != Event::Kind::touched) continue;
    touched_at_ = event.at;
    return true;
  }
  ++played_;
  return false;
}

}  // namespace quarters::tether
