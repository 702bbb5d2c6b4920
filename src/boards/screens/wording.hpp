#pragma once

#include "ui/widget.hpp"

// The small pieces that these screens share.
namespace quarters::boards {

// Of the choices that are no one game's.
inline constexpr gfx::Color tab_color = gfx::rgb(0x9d86ff);

// "example.org/games" for "https://example.org/games/".
std::string short_address(std::string_view server);

// A server's text as one harmless line. The canvas draws from left to right, so this turns the words of
// right-to-left scripts round.
std::string shown_line(std::string_view text);

ui::Widget remark(std::string text);
// It shares a row equally with the others.
ui::Widget small(ui::Widget button);
ui::Widget labelled_field(const std::string& id, const std::string& label, std::string text,
                          std::function<void(const std::string&)> take);

}  // namespace quarters::boards
