#include "games/blocks/position/fumen_text.hpp"

#include <cctype>
#include <charconv>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::blocks {
namespace {

constexpr std::string_view fumen_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int comment_base = 96;
constexpr std::size_t longest_comment = 4095;
// By custom a question mark follows every so many characters.
constexpr std::size_t fumen_line = 47;
constexpr std::string_view fumen_opening = "v115@";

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

std::optional<std::size_t> FumenReader::find_start(std::string_view text, std::size_t from) {
  for (std::size_t at = from; at + 4 < text.size(); ++at) {
    const bool has_letter = std::string_view("vmdVMD").find(text[at]) != std::string_view::npos;
    if (has_letter && number_at(text, at + 1, 3, 10) &&
        (text[at + 4] == '@' || text.substr(at + 4).starts_with("%40")))
      return at;
  }
  return std::nullopt;
}

FumenReader::FumenReader(std::string_view text, std::size_t start)
    : version_(static_cast<int>(number_at(text, start + 1, 3, 10).value_or(0))),
      place_(code_points(text.substr(0, start)).size() + 1) {
  if (version_ != 115 && version_ != 110) fail(errors::fumen_version(version_));

  const std::size_t data = start + (text[start + 4] == '@' ? 5 : 7);
  const auto place_of = [first = place_, start](std::size_t at) { return first + at - start; };
  last_place_ = place_of(data - 1);
  // What has come since the last digit.
  std::string between;
  // What follows & or # belongs to the address.
  for (std::size_t at = data; at < text.size() && text[at] != '&' && text[at] != '#'; ++at) {
    const std::size_t first = at;
    char character = text[at];
    if (const auto code = character == '%' ? number_at(text, at + 1, 2, 16) : std::nullopt) {
      character = static_cast<char>(*code);
      at += 2;
    }
    const bool quotes_line = character == '>' && between.find('\n') != std::string::npos;
    if (character == '?' || quotes_line || std::isspace(static_cast<unsigned char>(character)) != 0) {
      if (between.size() < 8) between += character;
      continue;
    }
    const std::size_t value = fumen_digits.find(character);
    if (value == std::string_view::npos) {
      const std::u32string ahead = code_points(text.substr(first, 8));
      if (ahead.size() > 1 && fumen_digits.find(utf8_of(ahead.substr(1, 1))) != std::string_view::npos)
        stray_ = utf8_of(ahead.substr(0, 1));
      stray_place_ = place_of(first);
      break;
    }
    const bool is_wrapped = (fumen_opening.size() + digits_.size()) % fumen_line == 0 &&
                            between.starts_with('?') && !between.starts_with("? ");
    digits_.push_back({static_cast<int>(value), place_of(first), !between.empty() && !is_wrapped});
    between.clear();
    last_place_ = place_of(at);
  }
}

std::string FumenReader::bare_text(std::size_t digits) const {
  std::string text = format("v{}@", version_);
  for (std::size_t index = 0; index < digits; ++index)
    text += fumen_digits[static_cast<std::size_t>(digits_[index].value)];
  return text;
}

void FumenReader::fail(const Phrase& cause) const {
  throw InputError(cause).inside(errors::place_character(place_));
}

int FumenReader::number(int digits, ErrorRow<0> what) {
  if (digits_.size() - next_ < static_cast<std::size_t>(digits)) {
    place_ = stray_.empty() ? last_place_ : stray_place_;
    if (!stray_.empty()) fail(errors::fumen_letter(in_quotes(stray_)));
    fail(errors::fumen_cut_off(what()));
  }
  place_ = digits_[next_].place;
  int value = 0;
  for (int index = 0; index < digits; ++index) value |= digits_[next_++].value << (6 * index);
  return value;
}

std::string FumenReader::comment() {
  const auto length = static_cast<std::size_t>(number(2, errors::fumen_word_comment));
  std::string escaped;
  while (escaped.size() < length) {
    int four = number(5, errors::fumen_word_comment);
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
    throw InputError(errors::fumen_too_long(escaped.size(), longest_comment));
  }
  number(static_cast<int>(escaped.size()), 2);
  escaped += "   ";
  for (std::size_t first = 0; first + 4 <= escaped.size(); first += 4) {
    int four = 0;
    for (std::size_t index = first + 4; index-- > first;) four = four * comment_base + (escaped[index] - ' ');
    number(four, 5);
  }
}

std::string FumenWriter::text() const {
  const std::string whole = std::string(fumen_opening) + digits_;
  std::string text;
  for (std::size_t at = 0; at < whole.size(); at += fumen_line)
    text += (at > 0 ? "?" : "") + whole.substr(at, fumen_line);
  return text;
}

}  // namespace quarters::blocks
