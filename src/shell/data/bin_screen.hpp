#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Lists what was deleted or replaced, to have it back or to be rid of it.
std::unique_ptr<Screen> bin_screen(App& app);

}  // namespace quarters::shell
