#include "runner/link.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>

#include "core/bytes.hpp"
#include "core/error_rows.hpp"
#include "core/file_kind.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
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

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view link_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_+/";

std::string letters_in(std::string_view text) {
  std::string letters;
  std::copy_if(text.begin(), text.end(), std::back_inserter(letters),
               [](char letter) { return link_letters.find(letter) != nowhere; });
  return letters;
}

// "#1. Open it" and "#2.png" do not.
bool starts_a_packed_link(std::string_view fragment) {
  const std::string_view start = fragment.substr(0, 32);
  const std::size_t dot = start.find_first_not_of(decimal_digits);
  if (dot == 0 || dot > 3 || start[dot] != '.') return false;
  const std::string_view rest = start.substr(dot + 1);
  if (letters_in(rest.substr(0, 12)).size() == 12) return true;
  // A line may break anywhere. The fifth letter holds the top of the size, which is zero.
  const std::string letters = letters_in(rest);
  return !rest.starts_with(' ') && letters.size() > 8 && letters[4] == 'A';
}

// What follows each # that starts a packed link, up to the end of the text. Each may cost as much as a whole
// link, so only the first few are taken.
std::vector<std::string_view> packed_fragments(std::string_view text) {
  constexpr std::size_t most = 4;
  std::vector<std::string_view> fragments;
  for (std::size_t at = 0; at < text.size() && fragments.size() < most; ++at) {
    // Some programs escape the #.
    if (text[at] != '#' && (text[at] != '%' || !text.substr(at).starts_with("%23"))) continue;
    const std::string_view fragment = text.substr(at + (text[at] == '%' ? 3 : 1));
    if (starts_a_packed_link(fragment)) fragments.push_back(fragment);
  }
  return fragments;
}

// What follows a # that is alone in the text or after an address, such as a game's name.
std::optional<std::string_view> plain_fragment(std::string_view text) {
  const std::size_t hash = text.find('#');
  if (hash == nowhere) return std::nullopt;
  const std::string_view before = trimmed(text.substr(0, hash));
  const std::size_t space = before.find_last_of(" \t\n");
  const bool follows_address = before.substr(space + 1).find("://") != nowhere;
  const bool is_alone = trimmed(text).find_first_of(" \t\n") == nowhere;
  if (!follows_address && !is_alone) return std::nullopt;
  const std::string_view rest = text.substr(hash + 1);
  const std::string_view word = rest.substr(0, rest.find_first_not_of(link_letters.substr(0, 62)));
  if (word.empty()) return std::nullopt;
  return decimal_digits.find(word.front()) == nowhere ? word : rest;
}

void check_fits_a_link(std::size_t bytes) {
  if (bytes > limits::link_bytes) throw InputError(errors::link_too_large());
}

std::string unpacked_fragment(std::string_view fragment) {
  int version = 0;
  const char* dot = std::from_chars(fragment.data(), fragment.data() + fragment.size(), version).ptr;
  if (version > link_version) throw InputError(errors::link_newer(version));

  // The packed text knows its own end. So whatever a message has put between the letters is left out, and
  // whatever follows them does no harm.
  const std::string letters =
      letters_in(fragment.substr(static_cast<std::size_t>(dot - fragment.data()), 2 * limits::link_bytes));
  const std::string bytes = from_base64(with_letters_swapped(letters, "-_", "+/")).value_or("");
  const auto is_checked_at = [&](std::size_t end) {
    return version == link_version &&
           bytes.compare(end, word_bytes, word_of(hash_bytes({bytes.data(), end}))) == 0;
  };

  std::string_view rest = bytes;
  // Coding can add a few bytes to a text that has no commands.
  const std::optional<std::string> coded = take_unpacked(rest, limits::link_bytes + limits::mebibyte);
  if (bytes.size() <= 2 * word_bytes || !is_checked_at(bytes.size() - (coded ? rest.size() : word_bytes)))
    throw InputError(errors::link_cut_off());
  std::optional<std::string> text = coded ? with_commands_decoded(*coded, limits::link_bytes) : std::nullopt;
  if (!text) throw InputError(errors::link_damaged());
  return std::move(*text);
}

}  // namespace

std::string link_to_file(std::string_view json) {
  // Minifying takes many times the text's size in memory.
  const auto is_ink = [](unsigned char letter) { return letter > ' '; };
  check_fits_a_link(static_cast<std::size_t>(std::count_if(json.begin(), json.end(), is_ink)));
  return link_to(minified_json(json));
}

std::string link_to(std::string_view json) {
  check_fits_a_link(json.size());
  const std::string body = packed(with_commands_coded(json));
  std::string letters = with_letters_swapped(to_base64(body + word_of(hash_bytes(body))), "+/", "-_");
  std::erase(letters, '=');
  return format("#{}.{}", link_version, letters);
}

bool is_link(std::string_view text) {
  const FileKind kind = kind_of_file(text);
  // A page may hold a link, among other things with a #.
  const bool is_text = kind == FileKind::words || kind == FileKind::fumen;
  if (!is_text && kind != FileKind::web_page) return false;
  return !packed_fragments(text).empty() || (kind == FileKind::words && plain_fragment(text));
}

std::string unpack_link(std::string_view link) {
  const std::vector<std::string_view> fragments = packed_fragments(link);
  if (fragments.empty()) {
    const std::string_view plain = plain_fragment(link).value_or("");
    return plain.find_first_of(decimal_digits) == 0 ? unpacked_fragment(plain) : std::string(plain);
  }
  // Markdown may show a shortened link before the whole one.
  for (std::size_t index = 0;; ++index) {
    try {
      return unpacked_fragment(fragments[index]);
    } catch (const InputError&) {
      if (index + 1 == fragments.size()) throw;
    }
  }
}

}  // namespace quarters
