#pragma once

#include "core/error.hpp"
#include "host/network.hpp"
#include "rooms/protocol/messages.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::rooms {

// Asks a server once for its listed rooms.
class RoomFinder {
 public:
  RoomFinder(host::Network& network, const RoomLink& server, const Build& build);

  void pass(double seconds);
  bool is_asking() const { return socket_ != nullptr; }
  const std::vector<ListedRoom>& rooms() const { return rooms_; }
  const std::optional<Phrase>& failure() const { return failure_; }

 private:
  host::Network& network_;
  std::unique_ptr<host::Socket> socket_;
  double waited_ = 0;
  std::vector<ListedRoom> rooms_;
  std::optional<Phrase> failure_;
};

}  // namespace quarters::rooms
