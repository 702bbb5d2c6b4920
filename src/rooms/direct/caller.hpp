#pragma once

#include "host/network.hpp"
#include "rooms/direct/signal.hpp"
#include "rooms/direct/wire.hpp"

namespace quarters::rooms {

// A friend's answer to an invitation, and then their way to the host's page. Their guest uses it as its
// network. Times are in seconds.
class Caller final : public host::Network {
 public:
  enum class Stage {
    gathering,
    // For the host to paste the code.
    waiting,
    // The browser has no address, or has given up, or the code is too old.
    failed,
    connected,
    // The host's page has closed the connection.
    dismissed,
    lost,
  };

  static constexpr int minutes_to_wait = 15;

  // Contacts those servers, and the invitation's candidates.
  Caller(host::Peering& peering, Signal invitation, std::vector<host::IceServer> servers, double now);

  std::unique_ptr<host::Socket> connect(const std::string& address) override;
  void pass(double now);

  Stage stage() const { return stage_; }
  // It is whole from when it waits.
  const Signal& code() const { return code_; }
  // The host has said nothing for some seconds, though the connection may yet come back.
  bool is_quiet() const;

 private:
  struct End;

  void knock();
  void set_stage(Stage stage);

  host::Peering& peering_;
  Signal invitation_;
  std::vector<host::IceServer> servers_;
  // It goes when the call has failed.
  std::optional<Wire> wire_;
  Signal code_;
  Stage stage_ = Stage::gathering;
  double now_;
  double since_;
  double next_knock_ = 0;
  int candidates_added_ = 0;
};

}  // namespace quarters::rooms
