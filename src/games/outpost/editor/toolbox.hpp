#pragma once

#include "games/outpost/editor/hand.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost::editor {

// The buttons that set a hand. Their ids are keys of the text table, for the line of help.

// Land, shapes, widths, stamps, and every kind in the unit table.
ui::Widget toolbox(Hand& hand, const Map& map, const ui::Texts& texts);
ui::Widget symmetry_buttons(Hand& hand, const ui::Texts& texts);
// A press also gives the selected things to that player.
ui::Widget player_buttons(Hand& hand, const Map& map, const ui::Texts& texts);

// The key of the line of help for what is in the hand.
std::string help_key(const Hand& hand);

}  // namespace quarters::outpost::editor
