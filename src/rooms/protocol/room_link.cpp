#include "rooms/protocol/room_link.hpp"

#include "core/error.hpp"
#include "core/error_rows.hpp"
#include "core/text.hpp"

namespace quarters::rooms {
namespace {

constexpr std::string_view key_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.";

bool is_web_address(std::string_view text) {
  const std::size_t host = text.starts_with("http://") ? 7 : text.starts_with("https://") ? 8 : text.size();
  return host < text.size() && text[host] != '/' &&
         std::all_of(text.begin(), text.end(), [](char letter) { return letter > ' ' && letter < 0x7f; });
}

}  // namespace

RoomLink RoomLink::at(std::string_view address) {
  const std::string_view bare = trimmed(address.substr(0, address.find('#')));
  if (!is_web_address(bare)) throw InputError(errors::room_bad_address(in_quotes(std::string(address))));
  std::string whole(bare);
  if (whole.find('/', whole.find("//") + 2) == std::string::npos) whole += '/';
  return {whole};
}

std::optional<RoomLink> RoomLink::in(std::string_view text) {
  constexpr std::string_view mark = "#room=";
  const std::size_t hash = text.find(mark);
  const std::size_t scheme = hash == std::string_view::npos ? hash : text.rfind("://", hash);
  const std::size_t start = scheme == std::string_view::npos ? scheme : text.rfind("http", scheme);
  if (start == std::string_view::npos || !is_web_address(text.substr(start, hash - start)))
    return std::nullopt;
  std::string_view key = text.substr(hash + mark.size(), 100);
  key = key.substr(0, key.find_first_not_of(key_letters));
  // A sentence may end just after it.
  key = key.substr(0, key.find_last_not_of('.') + 1);
  if (key.empty()) return std::nullopt;
  return RoomLink{at(text.substr(start, hash - start)).address, std::string(key)};
}

std::string RoomLink::socket_address() const {
  std::string folder = address.substr(0, address.find('?'));
  if (folder.ends_with(".html")) folder.erase(folder.rfind('/'));
  if (folder.ends_with('/')) folder.pop_back();
  return "ws" + folder.substr(4) + "/rooms" + (key.empty() ? "" : "/" + key.substr(0, key.find('.')));
}

}  // namespace quarters::rooms
