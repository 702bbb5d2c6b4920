#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace quarters::boards {

inline constexpr std::size_t id_letters = 12;
// So many letters and digits name each thing that a server keeps: a link, an entry or an item of the gallery.
bool is_id(std::string_view text);

// "https://example.org/#s=Kd8a1xQp0ZbT"
struct ShortLink {
  std::string address;
  std::string id;

  // The first in the text, which may be a whole message.
  static std::optional<ShortLink> in(std::string_view text);

  std::string text() const { return address + "#s=" + id; }
};

// The folder of a server's page, which ends in a slash. A `Request`'s path follows it, and a player has one
// key for it. Throws an InputError unless the address begins with http:// or https://.
std::string folder_of(std::string_view address);

}  // namespace quarters::boards
