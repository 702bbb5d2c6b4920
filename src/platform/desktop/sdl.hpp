#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace quarters::desktop {

struct SdlFree {
  void operator()(void* memory) const { SDL_free(memory); }
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Cursor* cursor) const { SDL_FreeCursor(cursor); }
};

template <class T>
using Sdl = std::unique_ptr<T, SdlFree>;

// Owns what an SDL call made, or throws with SDL's reason.
template <class T>
Sdl<T> made(T* thing, const std::string& what) {
  if (!thing) throw std::runtime_error("cannot make " + what + ": " + SDL_GetError());
  return Sdl<T>(thing);
}

}  // namespace quarters::desktop
