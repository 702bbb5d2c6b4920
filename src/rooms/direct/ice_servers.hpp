#pragma once

#include "host/peering.hpp"

namespace quarters::rooms {

inline constexpr std::size_t most_ice_servers = 4;

// The STUN and TURN servers that a player or a build names.
struct IceServers {
  // Between spaces or commas, as RFC 7064 and RFC 7065 have them: "stun:example.org",
  // "turns:example.org:443?transport=tcp". One with no scheme is TURN if there is a user, and otherwise STUN.
  std::string addresses;
  std::string user;
  std::string password;

  // The first that is no such address, or is one too many.
  std::optional<std::string> bad_address() const;
  // Whether one is TURN, but there is no user or no password. It then serves only for STUN.
  bool lacks_password() const;
  // Without the bad ones.
  std::vector<host::IceServer> list() const;

  bool operator==(const IceServers&) const = default;
};

// Such as "example.org:3478", of the first that speaks STUN. It is empty if there is none.
std::string stun_server_in(const std::vector<host::IceServer>& servers);
// Whether that is a host's name or number, with or without a port.
bool is_host_and_port(std::string_view text);

}  // namespace quarters::rooms
