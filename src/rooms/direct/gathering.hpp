#pragma once

#include "host/peering.hpp"
#include "rooms/direct/endpoint.hpp"

// What a browser finds out about its own addresses, and what that says about a connection which fails.
namespace quarters::rooms {

// Invitations and codes hold these numbers.
enum class Trouble {
  none,
  // The browser would not make a connection at all.
  refused,
  no_candidates,
  server_silent,
  password_refused,
  // The server answers STUN, but has given no relay and the browser does not say why.
  no_relay,
};

struct Gathered {
  Endpoint endpoint;
  Trouble trouble = Trouble::none;

  bool is_of_use() const { return !endpoint.candidates.empty(); }
  bool operator==(const Gathered&) const = default;
};

// Nothing while it is worth waiting for more, so many seconds after the channel was opened with those
// servers.
std::optional<Gathered> gathered_by(const host::Channel& channel, const std::vector<host::IceServer>& servers,
                                    double seconds);

// The likeliest reason why no pair of candidates has worked.
enum class Obstacle { no_stun, friend_has_no_stun, same_network, strict_nats, relay_failed };
Obstacle obstacle_between(const Endpoint& host, const Endpoint& guest);

}  // namespace quarters::rooms
