#pragma once

#include "cabinet/screen.hpp"

namespace quarters::outpost {

// Shows the built-in maps of those names side by side, with the ids "map.<name>". A press chooses one and
// closes the screen.
std::unique_ptr<Screen> gallery_screen(AppServices& services, const std::vector<std::string_view>& names,
                                       const std::string& chosen,
                                       std::function<void(std::string_view)> choose);

}  // namespace quarters::outpost
