#pragma once

#include "host/host.hpp"
#include "rooms/guest/guest.hpp"

namespace quarters::shell {

// What is remembered from one room to the next.
struct Profile {
  std::string name;
  // Empty for the page's own.
  std::string server;
  // The room that was last entered and not left, and the token of the seat there.
  std::string link;
  std::string token;

  // With the name and the token that are remembered, where it has none.
  rooms::Guest::Options filled_in(rooms::Guest::Options options) const;

  static Profile load(host::Storage& storage);
  bool save(host::Storage& storage) const;
};

}  // namespace quarters::shell
