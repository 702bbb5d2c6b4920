#pragma once

#include "games/tether/editor/toolbox.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::tether {

// Lists the properties of what is selected, or of the tool, or of the level.
void inspect(ui::Properties& properties, const ui::Texts& texts, Draft& draft, Toolbox& toolbox);

}  // namespace quarters::tether
