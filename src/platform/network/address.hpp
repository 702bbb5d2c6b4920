#pragma once

#include <sys/socket.h>

#include <future>
#include <optional>
#include <string>
#include <vector>

// Where a WebSocket leads, and how this machine is reached.
namespace quarters::network {

struct Address {
  // Nothing unless it is ws:// or wss://, a host, and perhaps a port and a path.
  static std::optional<Address> in(std::string_view text);

  bool is_secure = false;
  // The host and port as they were written.
  std::string authority;
  std::string host;
  std::string port;
  std::string path;
};

struct Found {
  std::vector<sockaddr_storage> places;
  // Why there are none.
  std::string failure;
};

// A name is looked up on a thread that no one need wait for, since that cannot be cancelled.
std::future<Found> look_up(const Address& address);

// The first IPv4 address by which other machines can reach this one, or else 127.0.0.1.
std::string own_number();

// It takes no signals, which are meant for the main thread.
std::thread quiet_thread(std::packaged_task<void()> work);

}  // namespace quarters::network
