#pragma once

#include <memory>
#include <optional>
#include <string>

namespace quarters::host {

// A WebSocket of text messages. No call waits. Destroying it closes it.
class Socket {
 public:
  virtual ~Socket() = default;
  // It may be called before the socket has opened.
  virtual void send(std::string message) = 0;
  virtual std::optional<std::string> receive() = 0;
  // Why it has closed or never opened, once all that came before has been received.
  virtual std::optional<std::string> failure() const = 0;
};

// A server of rooms that this program runs for its own network. It listens until it is destroyed.
class Hosting {
 public:
  virtual ~Hosting() = default;
  // Such as "http://192.168.1.7:8026/".
  virtual std::string address() const = 0;
};

class Peering;

class Network {
 public:
  virtual ~Network() = default;
  // The address begins with ws:// or wss://.
  virtual std::unique_ptr<Socket> connect(const std::string& address) = 0;
  // Lets sockets do what is due. It does not wait.
  virtual void poll() {}
  // A page cannot.
  virtual bool can_host() const { return false; }
  // Throws an InputError if it cannot listen.
  virtual std::unique_ptr<Hosting> host() { return nullptr; }
  // Connections from browser to browser, which only a page has.
  virtual Peering* peering() { return nullptr; }
};

}  // namespace quarters::host
