#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Offers a setup or replay as a link, a file or a page. `name` is for the file.
std::unique_ptr<Screen> share_screen(App& app, std::string json, std::string name);

}  // namespace quarters::shell
