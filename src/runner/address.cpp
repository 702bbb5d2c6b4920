#include "runner/address.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

bool is_private_ip4(const std::vector<std::string_view>& parts) {
  std::array<int, 2> first{};
  for (std::size_t i = 0; i < first.size(); ++i)
    std::from_chars(parts[i].data(), parts[i].data() + parts[i].size(), first[i]);
  const auto is = [&](int a, int from, int to) {
    return first[0] == a && first[1] >= from && first[1] <= to;
  };
  return is(0, 0, 255) || is(10, 0, 255) || is(127, 0, 255) || is(100, 64, 127) || is(169, 254, 254) ||
         is(172, 16, 31) || is(192, 168, 168);
}

// A browser has already put the host into its one usual form.
bool is_public_host(std::string_view host) {
  // Global IPv6 addresses are 2000::/3.
  if (host.starts_with('[')) return host.find(':') == 5 && (host[1] == '2' || host[1] == '3');
  host = host.substr(0, host.find(':'));
  if (host.ends_with('.')) host.remove_suffix(1);
  const std::vector<std::string_view> parts = split_at(host, '.');
  if (parts.size() < 2) return false;
  if (host.find_first_not_of("0123456789.") == std::string_view::npos) return !is_private_ip4(parts);
  constexpr std::array<std::string_view, 6> local_endings{"localhost", "local", "internal",
                                                          "lan",       "home",  "arpa"};
  return !find_name(local_endings, parts.back());
}

}  // namespace

std::string public_address(std::string_view address) {
  if (!address.starts_with("https://") && !address.starts_with("http://")) return "";
  address = address.substr(0, address.find_first_of("?#"));
  const std::size_t host_at = address.find("//") + 2;
  const std::size_t path_at = std::min(address.find('/', host_at), address.size());
  std::string_view host = address.substr(host_at, path_at - host_at);
  host.remove_prefix(host.rfind('@') + 1);
  return is_public_host(host) ? format("{}{}{}", address.substr(0, host_at), host, address.substr(path_at))
                              : "";
}

}  // namespace quarters
