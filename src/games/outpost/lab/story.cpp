#include "games/outpost/lab/story.hpp"

namespace quarters::outpost::lab {

Story::Story(const nav::CrossingSteps& steps) : beats_{{Step::line}} {
  constexpr double tiles_a_second = 18;
  int item = 0;
  for (const nav::CrossingSteps::Detour& detour : steps.detours) {
    const double walking = std::clamp(static_cast<double>(detour.walks[0].size()) / tiles_a_second, 0.5, 3.0);
    beats_.insert(beats_.end(),
                  {{Step::entry, item, 0.3}, {Step::walks, item, walking}, {Step::exit, item, 0.3}});
    ++item;
  }
  beats_.push_back({Step::waypoints});
  for (item = 0; item + 1 < static_cast<int>(steps.kept.size()); ++item) beats_.push_back({Step::drop, item});
  beats_.push_back({Step::taut});
  finish();
}

void Story::show(int index, bool whole) {
  index_ = (index + size()) % size();
  elapsed_ = whole ? beat().seconds : 0;
}

void Story::step_on() {
  playing_ = false;
  show(index_ + 1, false);
}

void Story::step_back() {
  playing_ = false;
  show(index_ - 1, true);
}

void Story::toggle_play() {
  playing_ = !playing_;
  if (playing_ && phase() == 1) show(index_ + 1, false);
}

void Story::finish() {
  playing_ = false;
  show(size() - 1, true);
}

void Story::animate(double seconds) {
  constexpr double time_to_read = 0.9;
  if (!moving()) return;
  elapsed_ += seconds;
  if (index_ == size() - 1 && phase() == 1) playing_ = false;
  if (playing_ && elapsed_ > beat().seconds + time_to_read) show(index_ + 1, false);
}

}  // namespace quarters::outpost::lab
