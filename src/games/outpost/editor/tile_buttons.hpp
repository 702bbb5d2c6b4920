#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"
#include "ui/widget.hpp"

// Buttons that share a row equally.
namespace quarters::outpost::editor {

using Face = std::function<void(gfx::Canvas& canvas, const Rect& area, gfx::Color ink)>;

// One with a picture, over its caption if it has one.
ui::Widget picture_tile(const std::string& id, bool lit, double height, Face face, ui::Action action,
                        std::string caption = "");
ui::Widget text_tile(const std::string& id, const std::string& text, bool lit, ui::Action action);

Face portrait_face(const Kind& kind, int livery);

void add_rows(ui::Widget& column, std::vector<ui::Widget> buttons, std::size_t across);

}  // namespace quarters::outpost::editor
