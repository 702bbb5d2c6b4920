#pragma once

#include "games/outpost/editor/map.hpp"
#include "ui/editing/dialog.hpp"

namespace quarters::outpost::editor {

// Edits the map's mod, beginning with the kind of that name. `notify` shows a message.
std::unique_ptr<ui::Dialog> rules_dialog(ui::Dialog::Context context, Map& map, std::string kind,
                                         std::function<void(std::string)> notify);

}  // namespace quarters::outpost::editor
