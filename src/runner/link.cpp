#include "runner/link.hpp"

#include <charconv>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "runner/command_coding.hpp"

namespace quarters {
namespace {

constexpr int link_version = 1;
constexpr std::size_t word_bytes = sizeof(std::uint32_t);

std::string word_of(std::uint64_t number) { return {reinterpret_cast<const char*>(&number), word_bytes}; }

std::string with_letters_swapped(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t i = 0; i < from.size(); ++i) std::replace(text.begin(), text.end(), from[i], to[i]);
  return text;
}

}  // namespace

std::string link_to(std::string_view json) {
  if (json.size() > limits::link_bytes) throw InputError("it holds more than 16 MiB, the limit for a link");
  const std::string body = packed(with_commands_coded(json));
  std::string letters = with_letters_swapped(to_base64(body + word_of(hash_bytes(body))), "+/", "-_");
  std::erase(letters, '=');
  return format("#{}.{}", link_version, letters);
}

bool is_link(std::string_view text) {
  const std::size_t first = text.find_first_of("#{[\"");
  if (first == std::string_view::npos || text[first] != '#') return false;
  // A comment at the top of a file may hold a # too.
  return trimmed(text.substr(0, first)).find_first_of(" \t\n") == std::string_view::npos &&
         text.find('{') == std::string_view::npos;
}

std::string unpack_link(std::string_view link) {
  const std::string_view fragment = trimmed(link.substr(link.find('#') + 1));
  int version = 0;
  const char* dot = std::from_chars(fragment.data(), fragment.data() + fragment.size(), version).ptr;
  if (dot == fragment.data()) return std::string(fragment);
  if (version > link_version) {
    throw InputError(format("the link has version {}, which is newer than this Quarters", version));
  }

  const std::string_view letters =
      fragment.substr(std::min(static_cast<std::size_t>(dot - fragment.data()) + 1, fragment.size()));
  const std::string bytes = from_base64(with_letters_swapped(std::string(letters), "-_", "+/")).value_or("");
  const std::string_view body =
      std::string_view(bytes).substr(0, std::max(bytes.size(), word_bytes) - word_bytes);
  if (version != link_version || body.size() <= word_bytes || !bytes.ends_with(word_of(hash_bytes(body))))
    throw InputError("the link is cut off or damaged; copy it again, whole");

  // Coding can add a few bytes to a text that has no commands.
  const std::optional<std::string> coded = unpacked(body, limits::link_bytes + limits::mebibyte);
  std::optional<std::string> text = coded ? with_commands_decoded(*coded, limits::link_bytes) : std::nullopt;
  if (!text) throw InputError("the link is damaged, or holds more than 16 MiB, the limit for a link");
  return std::move(*text);
}

}  // namespace quarters
