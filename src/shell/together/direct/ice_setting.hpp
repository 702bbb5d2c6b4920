#pragma once

#include "host/host.hpp"
#include "rooms/direct/ice_servers.hpp"

namespace quarters::shell {

// The STUN and TURN servers with which this page was built. By default there are none.
rooms::IceServers built_in_ice_servers();

// The player's own, or else the build's.
rooms::IceServers load_ice_servers(host::Storage& storage);
bool save_ice_servers(host::Storage& storage, rooms::IceServers servers);

// Such as "example.org:3478, 192.0.2.1", for a player to see who would be contacted.
std::string hosts_of(const std::vector<host::IceServer>& servers);

}  // namespace quarters::shell
