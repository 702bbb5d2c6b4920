#include "rooms/direct/gathering.hpp"

#include <algorithm>

namespace quarters::rooms {
namespace {

// A browser goes on asking a silent server for ten to forty seconds.
constexpr double seconds_for_servers = 6;
constexpr double seconds_for_any_candidate = 30;

}  // namespace

std::optional<Gathered> gathered_by(const host::Channel& channel, const std::vector<host::IceServer>& servers,
                                    double seconds) {
  if (channel.state() == host::Channel::State::closed) return Gathered{.trouble = Trouble::refused};
  if (!channel.has_gathered() && seconds < seconds_for_servers) return std::nullopt;
  const std::optional<Endpoint> endpoint = Endpoint::in(channel.description());
  if (!endpoint || endpoint->candidates.empty()) {
    if (!channel.has_gathered() && seconds < seconds_for_any_candidate) return std::nullopt;
    return Gathered{.trouble = endpoint ? Trouble::no_candidates : Trouble::refused};
  }
  const bool has_turn = std::any_of(servers.begin(), servers.end(),
                                    [](const host::IceServer& each) { return each.url.starts_with("turn"); });
  const bool lacks_relay = has_turn && !endpoint->has(Candidate::Type::relayed);
  if (lacks_relay && channel.is_unauthorised()) return Gathered{*endpoint, Trouble::password_refused};
  if (!servers.empty() && !endpoint->is_public()) return Gathered{*endpoint, Trouble::server_silent};
  return Gathered{*endpoint, lacks_relay ? Trouble::no_relay : Trouble::none};
}

Obstacle obstacle_between(const Endpoint& host, const Endpoint& guest) {
  if (!host.is_public()) return Obstacle::no_stun;
  if (!guest.is_public()) return Obstacle::friend_has_no_stun;
  if (host.has(Candidate::Type::relayed) || guest.has(Candidate::Type::relayed))
    return Obstacle::relay_failed;
  for (const Candidate& ours : host.candidates) {
    for (const Candidate& theirs : guest.candidates) {
      if (ours.is_public() && ours.address == theirs.address) return Obstacle::same_network;
    }
  }
  return Obstacle::strict_nats;
}

}  // namespace quarters::rooms
