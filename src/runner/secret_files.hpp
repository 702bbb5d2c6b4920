#pragma once

#include <string>

namespace quarters {

// Whether a stored file lets its reader act as the player: a key for a server, the password for TURN, or
// the token of a seat in a room. It still does in the bin, and as a damaged copy.
inline bool holds_a_secret(const std::string& name) {
  const bool is_put_away =
      name.starts_with("bin/") || name.starts_with("replaced/") || name.starts_with("damaged/");
  const auto is_at = [&](const std::string& path) {
    return name.starts_with(path) || (is_put_away && name.find('/' + path) != std::string::npos);
  };
  return is_at("keys/") || is_at("ice_servers.json") || is_at("together.json");
}

}  // namespace quarters
