#include "boards/protocol/target.hpp"

#include <algorithm>
#include <charconv>

#include "boards/protocol/refusal.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::boards {
namespace {

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at] == '+' ? ' ' : text[at]);
    if (byte == '%') {
      const std::string_view digits = text.substr(at + 1, 2);
      if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2)
        throw RefusalError(Refusal::bad_request, "a % needs two hexadecimal digits");
      at += 2;
    }
    plain += static_cast<char>(byte);
  }
  // No database takes broken UTF-8, or a zero.
  return plain_line(plain, plain.size());
}

}  // namespace

Target::Target(std::string_view text) {
  const std::string_view path = text.substr(0, text.find('?'));
  for (const std::string_view part : split_at(path, '/')) {
    if (!part.empty()) parts.push_back(unescaped(part));
  }
  for (const std::string_view pair : split_at(text.substr(std::min(path.size() + 1, text.size())), '&')) {
    const std::size_t equals = pair.find('=');
    if (equals != std::string_view::npos)
      query[unescaped(pair.substr(0, equals))] = unescaped(pair.substr(equals + 1));
  }
}

bool Target::is(std::string_view pattern) const {
  const std::vector<std::string_view> wanted = split_at(pattern, '/');
  return std::equal(wanted.begin(), wanted.end(), parts.begin(), parts.end(),
                    [](std::string_view one, const std::string& part) { return one == "*" || one == part; });
}

std::string Target::text(const std::string& key) const {
  const auto found = query.find(key);
  return found == query.end() ? "" : found->second;
}

int Target::number(const std::string& key, int usual, int most) const {
  const std::string digits = text(key);
  if (digits.empty()) return usual;
  int value = -1;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value).ptr != end || value < 0 || value > most)
    throw RefusalError(Refusal::bad_request, format("{}: expected a whole number from 0 to {}", key, most));
  return value;
}

}  // namespace quarters::boards
