#pragma once

#include "rooms/direct/caller.hpp"
#include "rooms/direct/carrier.hpp"

namespace quarters::shell {

// How a room is reached: by one of these, or with none through a server elsewhere.
struct Transport {
  // A server in this program.
  std::unique_ptr<host::Hosting> hosting;
  // The room itself, in this page.
  std::unique_ptr<rooms::Carrier> carrier;
  // The way to a friend's page that has it.
  std::unique_ptr<rooms::Caller> caller;
};

}  // namespace quarters::shell
