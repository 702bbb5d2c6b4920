#pragma once

#include <functional>
#include <string>
#include <vector>

#include "host/network.hpp"
#include "rooms/room/hub.hpp"

namespace quarters::network {

class Api;

struct ServerOptions {
  std::string bind = "127.0.0.1";
  // 0 takes a free one.
  int port = 8025;
  // If that port is taken, a free one will do.
  bool takes_any_port = false;
  // Where others reach it, if that is not where it listens.
  std::string address;
  // Such as "https://example.org": other sites whose pages may use it.
  std::vector<std::string> origins;
  // See `Hub::Options`.
  std::string name = "a";
  // The file to serve, if not the page that came with the program.
  std::string page;
  // The numbers of the machines, beside this one, whose X-Forwarded-For is believed.
  std::vector<std::string> proxies;
  // Without one it keeps nothing. It is stopped with the server, and must outlive it.
  Api* api = nullptr;
};

// Serves the page and rooms on this thread, and calls `listening` with its address once it does. SIGTERM ends
// it when no game is being played; a second one, or Ctrl-C, ends it at once. It throws an InputError if it
// cannot listen.
void serve(const ServerOptions& options, const std::function<void(const std::string&)>& listening);

// The same until the result is destroyed, and with no heed of signals.
std::unique_ptr<host::Hosting> serve_on_a_thread(const ServerOptions& options);

}  // namespace quarters::network
