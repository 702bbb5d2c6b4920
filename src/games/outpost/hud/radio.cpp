#include "games/outpost/hud/radio.hpp"

namespace quarters::outpost {

std::vector<Message> Radio::latest() const {
  std::vector<Message> found;
  for (const Message& message : sim_.state().messages) {
    if (!sim_.said(message).is_for(viewpoint_.eyes)) continue;
    if (!found.empty() && found.back().tick != message.tick) found.clear();
    found.push_back(message);
  }
  return found;
}

void Radio::hear(const Event& event) {
  if (event.what != Happening::said || !viewpoint_.known().notices(event)) return;
  // Several may have been said in one tick, and the state holds them all by the time the first is heard.
  if (waiting_.empty()) shown_at_tick_ = sim_.state().tick;
  for (const Message& message : latest()) {
    const auto is_same = [&](const Message& other) {
      return other.tick == message.tick && other.trigger == message.trigger && other.action == message.action;
    };
    if (std::none_of(waiting_.begin(), waiting_.end(), is_same)) waiting_.push_back(message);
  }
  while (waiting_.size() > most_messages) next();
  drop_stale();
}

Radio::Errand Radio::errand() const {
  const std::vector<script::Action>& actions = sim_.mission().triggers[waiting_.front().trigger].then;
  Errand errand = Errand::none;
  for (const ShownGoal& shown : sim_.goals()) {
    const auto shows_it = [&](const script::Action& action) {
      return action.deed == script::Deed::show && action.goal == shown.goal->name;
    };
    if (shown.goal->optional || std::none_of(actions.begin(), actions.end(), shows_it)) continue;
    if (shown.status == GoalStatus::open) return Errand::open;
    errand = Errand::closed;
  }
  return errand;
}

bool Radio::is_overtaken() const {
  return !waiting_.empty() && (waiting_.back().tick != waiting_.front().tick ||
                               waiting_.back().trigger != waiting_.front().trigger);
}

void Radio::drop_stale() {
  while (is_overtaken() && errand() == Errand::closed) next();
}

void Radio::animate(double seconds) {
  if (waiting_.empty()) return;
  seconds_ += seconds;
  const double to_read = 2.5 + static_cast<double>(current()->text.in(false).size()) / 18;
  // What only holds up later news has its time by the game's clock, if that runs faster.
  const bool is_in_the_way = is_overtaken() && errand() != Errand::open;
  const double by_the_game = 1.0 * (sim_.state().tick - shown_at_tick_) / game_info.ticks_per_second;
  if (std::max(seconds_, is_in_the_way ? by_the_game : 0) > (has_more() ? to_read : 15 + 2 * to_read)) next();
  drop_stale();
}

void Radio::next() {
  if (!waiting_.empty()) waiting_.pop_front();
  seconds_ = 0;
  shown_at_tick_ = sim_.state().tick;
}

void Radio::repeat_last() {
  waiting_.clear();
  next();
  for (const Message& message : latest()) waiting_.push_back(message);
}

}  // namespace quarters::outpost
