#include "boards/protocol/short_link.hpp"

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "core/file_kind.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::boards {

bool is_id(std::string_view text) {
  return text.size() == id_letters && std::all_of(text.begin(), text.end(), [](unsigned char letter) {
           return std::isalnum(letter) != 0;
         });
}

std::optional<ShortLink> ShortLink::in(std::string_view text) try {
  constexpr std::string_view mark = "#s=";
  constexpr std::size_t nowhere = std::string_view::npos;
  // A link inside a setup is only a part of its name or its story.
  const std::size_t hash = kind_of_file(text) == FileKind::json ? nowhere : text.find(mark);
  const std::size_t scheme = hash == nowhere ? nowhere : text.rfind("://", hash);
  const std::size_t start = scheme == nowhere ? nowhere : text.rfind("http", scheme);
  if (start == nowhere || !is_id(text.substr(hash + mark.size(), id_letters))) return std::nullopt;
  return ShortLink{folder_of(text.substr(start, hash - start)),
                   std::string(text.substr(hash + mark.size(), id_letters))};
} catch (const InputError&) {
  return std::nullopt;
}

std::string folder_of(std::string_view address) {
  std::string folder = rooms::RoomLink::at(address.substr(0, address.find('?'))).address;
  if (folder.ends_with(".html")) folder.erase(folder.rfind('/'));
  return folder.ends_with('/') ? folder : folder + '/';
}

}  // namespace quarters::boards
