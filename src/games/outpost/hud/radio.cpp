#include "games/outpost/hud/radio.hpp"

namespace quarters::outpost {

void Radio::hear(const Event& event) {
  if (event.what != Happening::said) return;
  // Several may have been said in one tick, and the state holds them all by the time the first is heard.
  const std::vector<Message>& messages = sim_.state().messages;
  for (const Message& message : messages) {
    const auto is_same = [&](const Message& other) {
      return other.tick == message.tick && other.trigger == message.trigger && other.action == message.action;
    };
    if (message.tick == messages.back().tick && std::none_of(waiting_.begin(), waiting_.end(), is_same))
      waiting_.push_back(message);
  }
  while (waiting_.size() > most_messages) next();
}

void Radio::animate(double seconds) {
  if (waiting_.empty()) return;
  seconds_ += seconds;
  const double to_read = 2.5 + static_cast<double>(current()->text.in(false).size()) / 18;
  if (seconds_ > (has_more() ? to_read : 15 + 2 * to_read)) next();
}

void Radio::next() {
  if (!waiting_.empty()) waiting_.pop_front();
  seconds_ = 0;
}

void Radio::repeat_last() {
  const std::vector<Message>& messages = sim_.state().messages;
  waiting_.clear();
  seconds_ = 0;
  for (const Message& message : messages) {
    if (message.tick == messages.back().tick) waiting_.push_back(message);
  }
}

}  // namespace quarters::outpost
