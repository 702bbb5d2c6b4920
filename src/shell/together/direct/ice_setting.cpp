#include "shell/together/direct/ice_setting.hpp"

#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "runner/stored.hpp"

namespace quarters::shell {
namespace {

constexpr const char* ice_file = "ice_servers.json";

Members members_of_ice(rooms::IceServers& servers) {
  return [&servers](Fields& fields) {
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.sparse("addresses", servers.addresses, sized(0, 1000));
    fields.sparse("user", servers.user, sized(0, 1000));
    fields.sparse("password", servers.password, sized(0, 1000));
  };
}

}  // namespace

rooms::IceServers built_in_ice_servers() {
  return {QUARTERS_ICE_SERVERS, QUARTERS_ICE_USER, QUARTERS_ICE_PASSWORD};
}

rooms::IceServers load_ice_servers(host::Storage& storage) {
  rooms::IceServers stored;
  return load_stored(storage, ice_file, members_of_ice(stored)) ? stored : built_in_ice_servers();
}

bool save_ice_servers(host::Storage& storage, rooms::IceServers servers) {
  // Whoever goes back to the build's gets those of later builds too.
  if (servers == built_in_ice_servers()) return storage.remove(ice_file), true;
  return save_stored(storage, ice_file, members_of_ice(servers));
}

std::string hosts_of(const std::vector<host::IceServer>& servers) {
  // Each TURN server is listed for STUN too.
  std::vector<std::string_view> hosts;
  for (const host::IceServer& server : servers) {
    if (server.url.starts_with("stun:")) hosts.push_back(std::string_view(server.url).substr(5));
  }
  return joined(hosts);
}

}  // namespace quarters::shell
