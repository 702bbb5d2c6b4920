#include "platform/network/address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

namespace quarters::network {
namespace {

bool is_port(const std::string& text) {
  return !text.empty() && text.size() <= 5 && text.find_first_not_of("0123456789") == std::string::npos &&
         std::stoi(text) > 0 && std::stoi(text) <= 65'535;
}

Found find_places(const Address& address, int flags) {
  addrinfo wanted{};
  wanted.ai_flags = flags | AI_NUMERICSERV;
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* list = nullptr;
  if (const int error = getaddrinfo(address.host.c_str(), address.port.c_str(), &wanted, &list); error != 0)
    return {.failure = gai_strerror(error)};
  Found found;
  for (const addrinfo* each = list; each; each = each->ai_next)
    std::memcpy(&found.places.emplace_back(), each->ai_addr, each->ai_addrlen);
  freeaddrinfo(list);
  return found;
}

}  // namespace

std::optional<Address> Address::in(std::string_view text) {
  const bool is_secure = text.starts_with("wss://");
  const auto is_plain = [](char letter) { return letter > ' ' && letter < 0x7f; };
  if ((!is_secure && !text.starts_with("ws://")) || !std::all_of(text.begin(), text.end(), is_plain))
    return std::nullopt;
  text.remove_prefix(text.find("//") + 2);
  const std::string authority(text.substr(0, text.find_first_of("/?#")));
  std::string path(text.substr(authority.size(), text.find('#') - authority.size()));
  if (!path.starts_with('/')) path.insert(0, "/");

  const std::size_t colon = authority.ends_with(']') ? std::string::npos : authority.rfind(':');
  const std::string port = colon != std::string::npos ? authority.substr(colon + 1)
                           : is_secure                ? "443"
                                                      : "80";
  std::string host = authority.substr(0, colon);
  const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
  if (is_bracketed) host = host.substr(1, host.size() - 2);
  if (host.empty() || host.find_first_of(is_bracketed ? "[]@" : "[]@:") != std::string::npos ||
      !is_port(port))
    return std::nullopt;
  return Address{is_secure, authority, host, port, path};
}

std::future<Found> look_up(const Address& address) {
  std::promise<Found> promise;
  std::future<Found> future = promise.get_future();
  if (Found number = find_places(address, AI_NUMERICHOST); !number.places.empty()) {
    promise.set_value(std::move(number));
  } else {
    quiet_thread(std::packaged_task<void()>([address, promise = std::move(promise)]() mutable {
      promise.set_value(find_places(address, 0));
    })).detach();
  }
  return future;
}

std::string own_number() {
  std::array<char, INET_ADDRSTRLEN> number{"127.0.0.1"};
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return number.data();
  for (const ifaddrs* each = list; each; each = each->ifa_next) {
    const bool leads_out = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!leads_out || !each->ifa_addr || each->ifa_addr->sa_family != AF_INET) continue;
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, number.data(),
              number.size());
    break;
  }
  freeifaddrs(list);
  return number.data();
}

std::thread quiet_thread(std::packaged_task<void()> work) {
  struct Mask {
    sigset_t before{};
    ~Mask() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }
  } mask;
  sigset_t all{};
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &mask.before);
  return std::thread(std::move(work));
}

}  // namespace quarters::network
