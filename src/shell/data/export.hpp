#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Saves a backup. If it needs several files, or leaves something out, a screen says so and offers them.
void export_everything(App& app);

}  // namespace quarters::shell
