#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

std::unique_ptr<Screen> settings_screen(App& app);

// The switches for sound and language, and the way to the rest.
ui::Widget settings_row(App& app);

}  // namespace quarters::shell
