#include "rooms/direct/wire.hpp"

namespace quarters::rooms {
namespace {

constexpr char last_chunk = 0;
constexpr char more_chunks = 1;

}  // namespace

void Wire::send(SharedText text) {
  queued_ += text->size();
  unsent_.push_back(std::move(text));
  pump();
}

void Wire::pump() {
  while (!unsent_.empty() && channel_->state() == host::Channel::State::open &&
         channel_->buffered() < most_buffered) {
    const std::string chunk = unsent_.front()->substr(sent_, chunk_bytes);
    sent_ += chunk.size();
    queued_ -= chunk.size();
    const bool is_last = sent_ == unsent_.front()->size();
    channel_->send((is_last ? last_chunk : more_chunks) + chunk);
    if (!is_last) continue;
    unsent_.pop_front();
    sent_ = 0;
  }
}

std::optional<std::string> Wire::receive(std::size_t limit, double now) {
  while (fault_ == Fault::none) {
    const std::optional<std::string> chunk = channel_->receive();
    if (!chunk) break;
    heard_at_ = now;
    // All but the last must be full, or a flood of empty ones would count against no limit.
    const bool is_last = chunk->starts_with(last_chunk) && chunk->size() <= 1 + chunk_bytes;
    if (!is_last && !(chunk->starts_with(more_chunks) && chunk->size() == 1 + chunk_bytes)) {
      fault_ = Fault::bad_chunk;
    } else if (begun_.size() + chunk->size() - 1 > limit) {
      fault_ = Fault::too_large;
    } else {
      begun_.append(*chunk, 1);
      if (is_last) return std::exchange(begun_, {});
    }
  }
  return std::nullopt;
}

}  // namespace quarters::rooms
