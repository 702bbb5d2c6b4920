#pragma once

#include "host/host.hpp"

namespace quarters::shell {

// What is remembered from one room to the next.
struct Profile {
  std::string name;
  // Empty for the page's own.
  std::string server;
  // The room that was last entered and not left, and the token of the seat there.
  std::string link;
  std::string token;

  static Profile load(host::Storage& storage);
  bool save(host::Storage& storage) const;
};

}  // namespace quarters::shell
