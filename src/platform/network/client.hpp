#pragma once

#include "host/network.hpp"

namespace quarters::network {

// WebSockets for the desktop. Under wss:// it checks the server's certificate against the system's, or those
// that SSL_CERT_FILE names. It works only within `wait`, and must outlive its sockets.
class Client final : public host::Network {
 public:
  Client();
  ~Client() override;

  std::unique_ptr<host::Socket> connect(const std::string& address) override;
  void poll() override { wait(0); }
  // Does all that can be done now. If that is nothing, it waits up to that long for something.
  void wait(double seconds);

 private:
  struct Contexts;

  std::unique_ptr<Contexts> contexts_;
};

}  // namespace quarters::network
