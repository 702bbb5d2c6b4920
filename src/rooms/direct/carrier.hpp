#pragma once

#include "host/network.hpp"
#include "rooms/direct/signal.hpp"
#include "rooms/direct/wire.hpp"
#include "rooms/room/hub.hpp"

namespace quarters::rooms {

// With the host, that makes eight.
inline constexpr int most_friends = 7;

// The key by which an invitation's room is entered.
inline std::string key_of(const Signal& invitation) { return "a." + invitation.room; }

// One room in the host's page, under a server's limits, and the invitations that lead to it. The host's own
// guest uses it as its network. Times are in seconds.
class Carrier final : public host::Network {
 public:
  // It lets in one friend, once.
  struct Invitation {
    enum class Stage { gathering, waiting, connecting, joined, failed };

    // From 1.
    int count = 0;
    Stage stage = Stage::gathering;
    // It is whole from when it waits.
    Signal signal;
    std::optional<Signal> code;
    double since = 0;

    bool is_open() const { return stage < Stage::joined; }
  };

  // What has come of a text that the host has pasted. The first is the best.
  enum class Verdict { taken, full, pasted_before, used, failed, stale, newer, damaged, invitation, nothing };

  Carrier(host::Peering& peering, const Build& build, double now);
  ~Carrier() override;

  std::unique_ptr<host::Socket> connect(const std::string& address) override;
  // Moves messages and the room's clock on.
  void pass(double now);

  // Contacts those servers. With too many open, the oldest that has had no code is withdrawn.
  void invite(const std::string& key, std::vector<host::IceServer> servers);
  Verdict take(const Signals& pasted);
  // The newest comes last.
  std::vector<const Invitation*> invitations() const;
  bool is_full() const;
  // It goes up whenever an invitation changes.
  int revision() const { return revision_; }

 private:
  struct Own;
  struct Visitor;

  Verdict take_code(const Signal& code);
  void follow_invitation(Visitor& visitor);
  void serve(Visitor& visitor);
  void set_stage(Visitor& visitor, Invitation::Stage stage);

  host::Peering& peering_;
  Build build_;
  Hub hub_;
  std::unique_ptr<Own> own_;
  std::vector<std::unique_ptr<Visitor>> visitors_;
  int invited_ = 0;
  int revision_ = 0;
  double now_;
};

}  // namespace quarters::rooms
