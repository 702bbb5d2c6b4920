#pragma once

#include "games/outpost/editor/active_tool.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost::editor {

// The buttons that choose the tool. Their ids are keys of the text table, for the line of help, or
// "outpost.kind." and a kind's name.

// One page at a time: the land's, while `page` names no other, or one of the ruleset's kinds.
ui::Widget toolbox(ActiveTool& active, const Map& map, const ui::Texts& texts, std::string& page,
                   ui::Action edit_rules, ui::Action edit_mission);
ui::Widget symmetry_buttons(ActiveTool& active, const ui::Texts& texts);
// A press also gives the selected things to that player.
ui::Widget player_buttons(ActiveTool& active, const Map& map, const ui::Texts& texts);

// The key of the line of help for the chosen tool.
std::string help_key(const ActiveTool& active);

}  // namespace quarters::outpost::editor
