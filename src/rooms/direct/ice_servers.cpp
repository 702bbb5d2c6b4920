#include "rooms/direct/ice_servers.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"

namespace quarters::rooms {
namespace {

struct IceAddress {
  std::string scheme;
  std::string host_and_port;
  // Empty, or such as "?transport=tcp".
  std::string query;
};

std::vector<std::string> words_in(std::string addresses) {
  std::replace(addresses.begin(), addresses.end(), ',', ' ');
  const std::vector<std::string_view> words = split_words(addresses);
  return {words.begin(), words.end()};
}

std::optional<IceAddress> ice_address_in(std::string_view text, bool has_user) {
  IceAddress address{has_user ? "turn:" : "stun:"};
  for (const std::string_view scheme : {"stun:", "turn:", "turns:"}) {
    if (!upper_case(text).starts_with(upper_case(scheme))) continue;
    address.scheme = scheme;
    text.remove_prefix(scheme.size());
    break;
  }
  // People write these as they write other addresses.
  if (text.starts_with("//")) text.remove_prefix(2);
  address.host_and_port = text.substr(0, text.find('?'));
  address.query = text.substr(address.host_and_port.size());
  const bool names_transport = address.query == "?transport=udp" || address.query == "?transport=tcp";
  const bool is_good = address.query.empty() || (names_transport && address.scheme != "stun:");
  return is_good && is_host_and_port(address.host_and_port) ? std::optional(address) : std::nullopt;
}

// Without the colon.
std::string_view host_of(std::string_view host_and_port) {
  const std::size_t bracket = host_and_port.starts_with('[') ? host_and_port.find(']') : 0;
  return host_and_port.substr(0, host_and_port.find(':', bracket));
}

}  // namespace

bool is_host_and_port(std::string_view text) {
  std::string_view host = host_of(text);
  if (const std::string_view rest = text.substr(host.size()); !rest.empty()) {
    std::uint16_t port = 0;
    const char* end = rest.data() + rest.size();
    if (std::from_chars(rest.data() + 1, end, port).ptr != end || port == 0) return false;
  }
  const bool is_ip6 = host.starts_with('[') && host.ends_with(']');
  if (is_ip6) host = host.substr(1, host.size() - 2);
  const char* letters = is_ip6 ? "0123456789ABCDEF:" : "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
  return !host.empty() && text.size() <= 100 &&
         upper_case(host).find_first_not_of(letters) == std::string::npos;
}

std::optional<std::string> IceServers::bad_address() const {
  std::size_t count = 0;
  for (const std::string& word : words_in(addresses)) {
    if (++count > most_ice_servers || !ice_address_in(word, !user.empty())) return word;
  }
  return std::nullopt;
}

bool IceServers::lacks_password() const {
  const std::vector<std::string> words = words_in(addresses);
  const auto is_turn = [&](const std::string& word) {
    const std::optional<IceAddress> address = ice_address_in(word, !user.empty());
    return address && address->scheme != "stun:";
  };
  return (user.empty() || password.empty()) && std::any_of(words.begin(), words.end(), is_turn);
}

std::vector<host::IceServer> IceServers::list() const {
  std::vector<host::IceServer> servers;
  std::vector<std::string> words = words_in(addresses);
  words.resize(std::min(words.size(), most_ice_servers));
  for (const std::string& word : words) {
    const std::optional<IceAddress> address = ice_address_in(word, !user.empty());
    if (!address) continue;
    // A TURN server answers STUN too, even if the password is wrong. That goes by UDP, so on the usual port
    // where the address is for TCP.
    const bool is_tcp = address->scheme == "turns:" || address->query.ends_with("tcp");
    const std::string stun =
        "stun:" + (is_tcp ? std::string(host_of(address->host_and_port)) : address->host_and_port);
    if (std::none_of(servers.begin(), servers.end(), [&](const auto& each) { return each.url == stun; }))
      servers.push_back({stun});
    if (address->scheme != "stun:" && !user.empty() && !password.empty())
      servers.push_back({address->scheme + address->host_and_port + address->query, user, password});
  }
  return servers;
}

std::string stun_server_in(const std::vector<host::IceServer>& servers) {
  for (const host::IceServer& server : servers) {
    if (server.url.starts_with("stun:")) return server.url.substr(5);
  }
  return "";
}

}  // namespace quarters::rooms
