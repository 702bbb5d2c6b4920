#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rooms/room/hub.hpp"

namespace quarters::network {

struct ServerOptions {
  std::string bind = "127.0.0.1";
  // 0 takes a free one.
  int port = 8025;
  // Where others reach it, if that is not where it listens.
  std::string address;
  // Such as "https://example.org": other sites whose pages may use its rooms.
  std::vector<std::string> origins;
  // See `Hub::Options`.
  std::string name = "a";
  // The page, or nothing if there is none.
  std::function<std::optional<std::string>()> page;
};

// Serves the page and rooms on this thread, and calls `listening` with its address once it does. SIGTERM ends
// it when no game is being played; a second one, or Ctrl-C, ends it at once. It throws an InputError if it
// cannot listen.
void serve(const ServerOptions& options, const std::function<void(const std::string&)>& listening);

}  // namespace quarters::network
