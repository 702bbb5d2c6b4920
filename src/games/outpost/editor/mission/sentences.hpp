#pragma once

#include "games/outpost/editor/mission/script.hpp"

// A mission in the player's language. The text table has a pattern for each shape, in which <key> stands for
// a slot's value, and what is [in brackets] is left out if a slot in it is missing.
namespace quarters::outpost::editor {

// A row of the text table under "outpost.script.".
std::string script_text(const Script& script, std::string_view key, std::string_view inner = {});
std::string label_of(const Script& script, const Slot& slot);
std::string value_text(const Script& script, const Slot& slot, const Node& value);
// As on its button, where one that is missing says what that means.
std::string shown_text(const Script& script, const Slot& slot, const Node& value);
std::string sentence_of(const Script& script, std::string_view shape, const Node& part);
// "Trigger 3" or the like, for whichever item of the mission's lists the path is in.
std::string item_title(const Script& script, const std::string& path);

}  // namespace quarters::outpost::editor
