#include "boards/screens/wording.hpp"

#include "core/text.hpp"

namespace quarters::boards {
namespace {

constexpr std::size_t longest_shown = 80;

// The letters of Hebrew, Arabic and their neighbours. Arabic's digits run from left to right.
bool runs_leftwards(char32_t point) {
  const bool is_digit = (point >= 0x660 && point <= 0x669) || (point >= 0x6f0 && point <= 0x6f9);
  return (point >= 0x590 && point <= 0x8ff && !is_digit) || (point >= 0xfb1d && point <= 0xfdff) ||
         (point >= 0xfe70 && point <= 0xfefc);
}

}  // namespace

std::string short_address(std::string_view server) {
  server.remove_prefix(std::min(server.find("://") + 3, server.size()));
  if (server.ends_with('/')) server.remove_suffix(1);
  return std::string(server);
}

std::string shown_line(std::string_view text) {
  std::u32string points = code_points(plain_line(text, longest_shown));
  for (auto first = points.begin(); first != points.end();) {
    first = std::find_if(first, points.end(), runs_leftwards);
    auto past = std::find_if(first, points.end(),
                             [](char32_t point) { return point != U' ' && !runs_leftwards(point); });
    while (past != first && past[-1] == U' ') --past;
    std::reverse(first, past);
    first = past;
  }
  return utf8_of(points);
}

ui::Widget remark(std::string text) { return ui::label(std::move(text), 13).color(ui::dim_ink); }

ui::Widget small(ui::Widget button) { return std::move(button).text_size(14).padding(4, 2).width(1).grow(); }

ui::Widget labelled_field(const std::string& id, const std::string& label, std::string text,
                          std::function<void(const std::string&)> take) {
  return ui::row(
             {ui::label(label, 15).color(ui::dim_ink).width(64),
              ui::text_field(id, std::move(text), std::move(take)).named(label).width(60).height(44).grow()})
      .gap(8);
}

}  // namespace quarters::boards
