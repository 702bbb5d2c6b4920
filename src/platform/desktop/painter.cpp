#include "platform/desktop/painter.hpp"

namespace quarters::desktop {

static_assert(sizeof(gfx::Vertex) == sizeof(SDL_Vertex) &&
              offsetof(gfx::Vertex, u) == offsetof(SDL_Vertex, tex_coord));

SDL_Texture* Painter::uploaded(gfx::Texture& texture) {
  const gfx::Image& image = texture.image;
  Sdl<SDL_Texture>& kept = textures_[texture.id];
  if (!kept) {
    kept = made(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.width,
                                  image.height),
                "a texture");
    SDL_SetTextureScaleMode(kept.get(), SDL_ScaleModeLinear);
    texture.changed_from = 0;
    texture.changed_to = image.height;
  }
  if (texture.changed_from < texture.changed_to) {
    const SDL_Rect rows{0, texture.changed_from, image.width, texture.changed_to - texture.changed_from};
    SDL_UpdateTexture(kept.get(), &rows, &image.at(0, rows.y), image.width * 4);
    texture.changed_from = texture.changed_to = 0;
  }
  return kept.get();
}

void Painter::paint(const gfx::DrawList& list) {
  for (const int id : list.released) textures_.erase(id);
  SDL_RenderSetClipRect(&renderer_, nullptr);
  SDL_SetRenderDrawColor(&renderer_, 0, 0, 0, 255);
  SDL_RenderClear(&renderer_);

  std::vector<int> indices;
  for (const gfx::Batch& batch : list.batches) {
    if (batch.clip.empty() || batch.index_count == 0) continue;
    SDL_Texture* texture = uploaded(*batch.texture);
    SDL_SetTextureBlendMode(texture,
                            batch.blend == gfx::Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    const SDL_Rect clip{batch.clip.x, batch.clip.y, batch.clip.width, batch.clip.height};
    SDL_RenderSetClipRect(&renderer_, &clip);

    // SDL checks every vertex that it is handed, so each batch gets only its own.
    const auto first = list.indices.begin() + batch.first_index;
    const auto [lowest, highest] = std::minmax_element(first, first + batch.index_count);
    indices.assign(first, first + batch.index_count);
    for (int& index : indices) index -= static_cast<int>(*lowest);
    SDL_RenderGeometry(&renderer_, texture, reinterpret_cast<const SDL_Vertex*>(&list.vertices[*lowest]),
                       static_cast<int>(*highest - *lowest + 1), indices.data(), batch.index_count);
  }
}

}  // namespace quarters::desktop
