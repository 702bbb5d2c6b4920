#include "platform/terminal/characters.hpp"

#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "core/text.hpp"

namespace quarters::terminal {
namespace {

std::string locale_for(const char* category) {
  for (const char* name : {"LC_ALL", category, "LANG"}) {
    if (const char* value = std::getenv(name); value && *value) return value;
  }
  return "";
}

wchar_t stand_in_for(char32_t point) {
  constexpr std::u32string_view drawn = U"█▓▒░│┃─━┌┐└┘╭╮╰╯←→↑↓·×…›»«★—’▀▄–";
  constexpr std::wstring_view plain = L"#@%:|!-=++++++++<>^v-x.>><*-'\",-";
  static_assert(drawn.size() == plain.size());
  const std::size_t index = drawn.find(point);
  return index == std::u32string_view::npos ? L'?' : plain[index];
}

}  // namespace

void choose_character_set(bool needs_unicode) {
  std::setlocale(LC_CTYPE, "");
  const bool names_unicode = upper_case(locale_for("LC_CTYPE")).find("UTF") != std::string::npos;
  const bool is_ascii = MB_CUR_MAX == 1;
  if (is_ascii && (names_unicode || needs_unicode)) std::setlocale(LC_CTYPE, "C.UTF-8");
}

std::string system_language() { return locale_for("LC_MESSAGES"); }

std::wstring printable(std::string_view text) {
  std::wstring shown;
  for (const char32_t point : code_points(text)) {
    const auto wide = static_cast<wchar_t>(point);
    shown += point != 0 && wcwidth(wide) >= 0 ? wide : stand_in_for(point);
  }
  return shown;
}

int MeasuredScreen::width_of(std::string_view text) const {
  const std::wstring shown = printable(text);
  return wcswidth(shown.data(), shown.size());
}

std::vector<std::string> MeasuredScreen::wrap(std::string_view text, int columns) const {
  const std::u32string points = code_points(text);
  const std::wstring shown = printable(text);
  std::vector<std::string> lines;
  for (std::size_t first = 0; first < points.size();) {
    // A line may end at a space, or beside a wide character.
    std::size_t end = first;
    std::size_t last_break = first;
    for (int width = 0; end < points.size(); ++end) {
      const bool is_wide = wcwidth(shown[end]) > 1;
      if (points[end] == U' ' || (is_wide && !never_starts_a_line(points[end]))) last_break = end;
      width += wcwidth(shown[end]);
      if (width > columns && end > first) break;
    }
    if (end < points.size() && last_break > first) end = last_break;
    lines.push_back(utf8_of(std::u32string_view(points).substr(first, end - first)));
    first = points.find_first_not_of(U' ', end);
  }
  return lines;
}

void MeasuredScreen::write(Cell at, std::string_view text, const Pen& pen) {
  const Cell room = size();
  if (at.y < 0 || at.y >= room.y) return;
  std::wstring inside;
  int x = at.x;
  for (const wchar_t character : printable(text)) {
    const int end = x + wcwidth(character);
    if (end > room.x) break;
    if (x >= 0) {
      inside += character;
    } else {
      at.x = end;
    }
    x = end;
  }
  if (!inside.empty()) put(at, inside, pen);
}

}  // namespace quarters::terminal
