#include "games/blocks/position/fumen_text.hpp"

#include <cctype>
#include <charconv>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::blocks {
namespace {

constexpr std::string_view fumen_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int comment_base = 96;
constexpr std::size_t longest_comment = 4095;

std::optional<unsigned> number_at(std::string_view text, std::size_t at, std::size_t count, int base) {
  if (at + count > text.size()) return std::nullopt;
  unsigned number = 0;
  const char* end = text.data() + at + count;
  return std::from_chars(text.data() + at, end, number, base).ptr == end ? std::optional(number)
                                                                         : std::nullopt;
}

// Comments are kept as JavaScript's `escape` gives them: %XX or %uXXXX for a unit of UTF-16.
std::string script_escaped(std::string_view text) {
  std::string escaped;
  for (const char32_t point : code_points(text)) {
    const unsigned code = point;
    if (code < 128 && (std::isalnum(static_cast<int>(code)) != 0 ||
                       std::u32string_view(U"@*_+-./").find(point) != std::u32string_view::npos)) {
      escaped += static_cast<char>(code);
    } else if (code < 0x100) {
      escaped += format("%{:02X}", code);
    } else if (code < 0x10000) {
      escaped += format("%u{:04X}", code);
    } else {
      escaped += format("%u{:04X}%u{:04X}", 0xd800 + ((code - 0x10000) >> 10), 0xdc00 + (code & 0x3ff));
    }
  }
  return escaped;
}

std::string script_unescaped(std::string_view text) {
  std::u32string points;
  for (std::size_t at = 0; at < text.size(); ++at) {
    char32_t unit = static_cast<unsigned char>(text[at]);
    const bool is_long = text.substr(at).starts_with("%u");
    const auto code =
        unit == '%' ? number_at(text, at + (is_long ? 2 : 1), is_long ? 4 : 2, 16) : std::nullopt;
    if (code) {
      unit = *code;
      at += is_long ? 5 : 2;
    }
    if (unit >> 10 == 0x37 && !points.empty() && points.back() >> 10 == 0x36) {
      points.back() = 0x10000 + ((points.back() & 0x3ff) << 10) + (unit & 0x3ff);
    } else {
      points += unit;
    }
  }
  for (char32_t& point : points) {
    if (point >> 11 == 0x1b) point = U'\uFFFD';
  }
  return utf8_of(points);
}

}  // namespace

std::optional<std::size_t> FumenReader::find_start(std::string_view text) {
  // A setup may well have one in its name.
  text = text.substr(0, text.find('{'));
  for (std::size_t at = 0; at + 4 < text.size(); ++at) {
    const bool has_letter = std::string_view("vmdVMD").find(text[at]) != std::string_view::npos;
    if (has_letter && number_at(text, at + 1, 3, 10) &&
        (text[at + 4] == '@' || text.substr(at + 4).starts_with("%40")))
      return at;
  }
  return std::nullopt;
}

FumenReader::FumenReader(std::string_view text) {
  const std::optional<std::size_t> start = find_start(text);
  if (!start) throw InputError("it is not a fumen, which begins with v115@");
  place_ = code_points(text.substr(0, *start)).size() + 1;
  version_ = static_cast<int>(number_at(text, *start + 1, 3, 10).value_or(0));
  if (version_ != 115 && version_ != 110)
    fail(format("it is a fumen of version {}; only 115 and 110 can be read", version_));

  const std::size_t data = *start + (text[*start + 4] == '@' ? 5 : 7);
  const std::size_t first_place = place_;
  last_place_ = first_place + data - *start - 1;
  // What follows & or # belongs to the address.
  for (std::size_t at = data; at < text.size() && text[at] != '&' && text[at] != '#'; ++at) {
    place_ = first_place + at - *start;
    const std::string_view rest = text.substr(at);
    char character = text[at];
    if (const auto code = character == '%' ? number_at(text, at + 1, 2, 16) : std::nullopt) {
      character = static_cast<char>(*code);
      at += 2;
    }
    if (character == '?' || std::isspace(static_cast<unsigned char>(character)) != 0) continue;
    const std::size_t value = fumen_digits.find(character);
    if (value == std::string_view::npos)
      fail(format("{} cannot be part of a fumen",
                  in_quotes(utf8_of(code_points(rest.substr(0, 4)).substr(0, 1)))));
    digits_.push_back({static_cast<int>(value), place_});
    last_place_ = first_place + at - *start;
  }
}

void FumenReader::fail(const std::string& cause) const {
  throw InputError(format("character {}: {}", place_, cause));
}

int FumenReader::number(int digits, std::string_view what) {
  if (digits_.size() - next_ < static_cast<std::size_t>(digits)) {
    place_ = last_place_;
    fail(format("the fumen ends here, in the middle of {}", what));
  }
  place_ = digits_[next_].place;
  int value = 0;
  for (int index = 0; index < digits; ++index) value |= digits_[next_++].value << (6 * index);
  return value;
}

std::string FumenReader::comment() {
  const auto length = static_cast<std::size_t>(number(2, "a comment"));
  std::string escaped;
  while (escaped.size() < length) {
    int four = number(5, "a comment");
    for (int index = 0; index < 4; ++index, four /= comment_base)
      escaped += static_cast<char>(' ' + four % comment_base);
  }
  escaped.resize(length);
  return script_unescaped(escaped);
}

void FumenWriter::number(int value, int digits) {
  for (; digits > 0; --digits, value /= 64) digits_ += fumen_digits[static_cast<std::size_t>(value % 64)];
}

void FumenWriter::comment(std::string_view text) {
  std::string escaped = script_escaped(text);
  if (escaped.size() > longest_comment) {
    throw InputError(format("the queue and the name take {} characters, and a fumen has room for {}",
                            escaped.size(), longest_comment));
  }
  number(static_cast<int>(escaped.size()), 2);
  escaped += "   ";
  for (std::size_t first = 0; first + 4 <= escaped.size(); first += 4) {
    int four = 0;
    for (std::size_t index = first + 4; index-- > first;) four = four * comment_base + (escaped[index] - ' ');
    number(four, 5);
  }
}

// By custom a question mark follows every 47 characters.
std::string FumenWriter::text() const {
  constexpr std::size_t line = 47;
  const std::string whole = "v115@" + digits_;
  std::string text;
  for (std::size_t at = 0; at < whole.size(); at += line)
    text += (at > 0 ? "?" : "") + whole.substr(at, line);
  return text;
}

}  // namespace quarters::blocks
