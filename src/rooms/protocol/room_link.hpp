#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace quarters::rooms {

// "https://example.org/#room=a.Kd8…": a server's address, and a key whose first part names the process that
// has the room.
struct RoomLink {
  std::string address;
  // Empty for a room that is yet to be made.
  std::string key;

  // Throws an InputError unless the address begins with http:// or https://.
  static RoomLink at(std::string_view address);
  // The first in the text, which may be a whole message.
  static std::optional<RoomLink> in(std::string_view text);

  std::string text() const { return address + "#room=" + key; }
  std::string socket_address() const;
};

}  // namespace quarters::rooms
