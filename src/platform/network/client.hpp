#pragma once

#include "host/http.hpp"
#include "host/network.hpp"

namespace quarters::network {

// WebSockets and HTTP requests for the desktop. Under wss:// and https:// it checks the server's certificate
// against the system's, or those that SSL_CERT_FILE names. It works only within `wait`, and must outlive its
// sockets and requests.
class Client final : public host::Network, public host::Http {
 public:
  Client();
  // It waits up to a second for sockets that have been destroyed to write the rest.
  ~Client() override;

  std::unique_ptr<host::Socket> connect(const std::string& address) override;
  std::unique_ptr<host::HttpCall> request(host::HttpRequest request) override;
  // For a command, which may wait for the answer.
  host::HttpAnswer ask(host::HttpRequest request);
  std::string random_bytes(std::size_t count) override;
  void poll() override { wait(0); }
  bool can_host() const override { return true; }
  // It listens on every network, unless QUARTERS_HOST_ON names one address, such as 127.0.0.1.
  std::unique_ptr<host::Hosting> host() override;
  // Does all that can be done now. If that is nothing, it waits up to that long for something.
  void wait(double seconds);

 private:
  struct Contexts;

  std::unique_ptr<Contexts> contexts_;
};

}  // namespace quarters::network
