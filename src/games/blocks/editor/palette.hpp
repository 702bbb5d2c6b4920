#pragma once

#include "games/blocks/editor/brush.hpp"
#include "games/blocks/play/theme.hpp"
#include "ui/input.hpp"
#include "ui/widget.hpp"

namespace quarters::blocks {

// The theme must outlive the widgets of both.
ui::Widget brush_palette(Brush& brush, const Theme& theme, const ui::Texts& texts);
// The button shares a row equally with its neighbours.
ui::Widget piece_button(std::string id, Kind kind, const Theme& theme, bool lit, ui::Action action);

// The paint that a key chooses.
std::optional<char> paint_for(const ui::Input& input);
// A key of the text table.
std::string help_for(char paint);

}  // namespace quarters::blocks
