#include "platform/desktop/process.hpp"

#include <poll.h>
#include <unistd.h>

#include <cstdlib>

namespace quarters::desktop {

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool has_display() {
  const auto is_set = [](const char* name) { return !environment_variable(name).empty(); };
  return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

bool input_comes_within(int milliseconds) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, milliseconds) > 0;
}

}  // namespace quarters::desktop
