#pragma once

#include "games/tether/editor/toolbox.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::tether {

// The tool that a key chooses.
std::optional<Tool> tool_for(const ui::Input& input);

ui::Widget tool_palette(const ui::Texts& texts, Toolbox& toolbox, ui::Action choose_image);

}  // namespace quarters::tether
