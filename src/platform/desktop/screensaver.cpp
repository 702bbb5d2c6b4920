#include "platform/desktop/screensaver.hpp"

#include "platform/desktop/sdl.hpp"

namespace quarters::desktop {

void follow_with_screensaver(const Screen& screen) {
  const Run* run = screen.run();
  const bool is_running = run && screen.moving() && !run->over() && run->result().status != Status::ready;
  is_running ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

}  // namespace quarters::desktop
