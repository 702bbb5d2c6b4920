#pragma once

#include <unordered_map>

#include "gfx/draw_list.hpp"
#include "platform/desktop/sdl.hpp"

namespace quarters::desktop {

// Paints draw lists with an SDL renderer, and keeps their textures in it.
class Painter {
 public:
  explicit Painter(SDL_Renderer& renderer) : renderer_(renderer) {}

  void paint(const gfx::DrawList& list);
  // The graphics driver has lost them.
  void forget_textures() { textures_.clear(); }

 private:
  SDL_Texture* uploaded(gfx::Texture& texture);

  SDL_Renderer& renderer_;
  std::unordered_map<int, Sdl<SDL_Texture>> textures_;
};

}  // namespace quarters::desktop
