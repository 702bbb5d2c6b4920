#pragma once

#include <memory>
#include <string_view>
#include <unordered_map>

#include "core/hash.hpp"
#include "gfx/draw_list.hpp"

namespace quarters::gfx {

// A baked image, and the point in it that is put where the sprite is drawn.
struct Picture {
  Image image;
  Vec2 origin;
};

// Valid until the frame ends.
struct Sprite {
  Texture* texture = nullptr;
  // The sprite's pixels in the texture.
  Rect source;
  Vec2 origin;

  // Paints over a part of it, from that pixel of the picture.
  void retouch(Cell at, const Image& patch) const;
};

// Names a picture by everything that it depends on.
template <class... Numbers>
std::uint64_t sprite_key(std::string_view name, Numbers... numbers) {
  const std::array<std::uint64_t, sizeof...(Numbers) + 1> parts{hash_bytes(name),
                                                                static_cast<std::uint64_t>(numbers)...};
  return hash_bytes({reinterpret_cast<const char*>(parts.data()), sizeof parts});
}

// Keeps baked pictures: small ones on shared pages, large ones in textures of their own. Either kind may
// be dropped between frames, and is then baked again when it is next asked for.
class Atlas {
 public:
  Atlas();
  ~Atlas();

  template <class Bake>
  const Sprite& get(std::uint64_t key, Bake bake) {
    const Sprite* sprite = find(key);
    return sprite ? *sprite : add(key, bake());
  }

  const Sprite* find(std::uint64_t key);
  const Sprite& add(std::uint64_t key, Picture picture);

  // Drops what is over the budget, and returns the ids of those textures. Pictures are baked in screen
  // pixels, so the budget for pages grows with the screen.
  std::vector<int> begin_frame(std::size_t screen_pixels = 0);

  // Every page is white at `white_spot`, so plain shapes need no change of texture.
  Texture* page_like(Texture* texture);
  static constexpr int page_size = 1024;
  static constexpr float white_spot = 2.0F / page_size;

 private:
  struct Page;
  struct Entry {
    Sprite sprite;
    std::unique_ptr<Texture> own_texture;
    int last_frame = 0;
  };

  Page& add_page();
  Sprite place_on_page(const Picture& picture);

  std::vector<std::unique_ptr<Page>> pages_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::size_t own_pixels_ = 0;
  std::size_t page_budget_;
  int frame_ = 0;
  int pages_cleared_at_ = -1;
  int next_texture_id_ = 1;
};

}  // namespace quarters::gfx
