#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fields.hpp"
#include "host/host.hpp"
#include "host/http.hpp"

namespace quarters {

// The one spelling of a server's address, such as "https://example.org/games/": in lower case up to the path,
// with no usual port, page's name, query or fragment. Nothing unless it is http:// or https:// and a host.
std::optional<std::string> server_address(std::string_view text);

// What proves to one server who the player is. No other server ever sees it.
struct ServerKey {
  std::string server;
  // 32 random bytes, as 64 hexadecimal digits.
  std::string secret;
  // The name under which the server last took something. It is empty until then.
  std::string name;

  void describe(Fields& fields);
};

// The keys in a store, under "keys/". Each `server` must be as `server_address` spells it.
class ServerKeys {
 public:
  explicit ServerKeys(host::Storage& storage) : storage_(storage) {}

  static std::string file_of(const std::string& server);
  // The record in that stored text, if it is sound.
  std::optional<ServerKey> read(const std::string& file) const;

  std::optional<ServerKey> find(const std::string& server) const;
  std::vector<ServerKey> all() const;
  // Makes it if there is none. Throws an InputError if it cannot be stored, since what was sent under a key
  // that is lost could never be taken back.
  ServerKey obtain(const std::string& server, host::Http& random);
  // Call it when the server has taken something under that key and name. `now` is in seconds since 1970.
  void confirm(const ServerKey& key, std::int64_t now);

 private:
  host::Storage& storage_;
};

}  // namespace quarters
