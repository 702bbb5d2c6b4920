#pragma once

#include <deque>

#include "host/peering.hpp"
#include "rooms/room/peer.hpp"

namespace quarters::rooms {

// Messages of any size over a data channel, which takes only small ones and has a small buffer. A message
// goes in chunks, each behind a byte that says whether more follow.
class Wire {
 public:
  // Every browser takes messages of 16 KiB (RFC 8831, section 6.6).
  static constexpr std::size_t chunk_bytes = 16 * 1024 - 1;
  static constexpr std::size_t most_buffered = std::size_t{512} * 1024;

  // What the other side has done wrong. Nothing more is received after it.
  enum class Fault { none, too_large, bad_chunk };

  explicit Wire(std::unique_ptr<host::Channel> channel) : channel_(std::move(channel)) {}

  host::Channel& channel() const { return *channel_; }
  // It may be called before the channel has opened.
  void send(SharedText text);
  // Hands the channel as much as it has room for.
  void pump();
  // What has yet to be handed to the channel.
  std::size_t queued() const { return queued_; }

  // The next whole message, which may have at most `limit` bytes. Times are in seconds.
  std::optional<std::string> receive(std::size_t limit, double now);
  Fault fault() const { return fault_; }
  // When the last chunk came.
  const std::optional<double>& heard_at() const { return heard_at_; }

 private:
  std::unique_ptr<host::Channel> channel_;
  std::deque<SharedText> unsent_;
  // Of the first of those.
  std::size_t sent_ = 0;
  std::size_t queued_ = 0;
  std::string begun_;
  Fault fault_ = Fault::none;
  std::optional<double> heard_at_;
};

}  // namespace quarters::rooms
