#include "gfx/atlas.hpp"

#include <stb/stb_rect_pack.h>

namespace quarters::gfx {
namespace {

constexpr int largest_on_page = 250;
constexpr std::size_t least_page_budget = 3;
constexpr std::size_t own_pixel_budget = 2'000'000;

}  // namespace

void Sprite::retouch(Cell at, const Image& patch) const {
  const Cell corner = cell_at(source.top_left()) + at;
  for (int y = 0; y < patch.height; ++y)
    std::copy_n(&patch.at(0, y), patch.width, &texture->image.at(corner.x, corner.y + y));
  texture->mark_changed(corner.y, corner.y + patch.height);
}

struct Atlas::Page {
  Texture texture;
  stbrp_context packer{};
  std::array<stbrp_node, page_size> nodes{};

  // The picture gets a border of its own edge pixels, so that filtering never reaches a neighbour.
  std::optional<Cell> place(const Image& image) {
    stbrp_rect spot{.w = image.width + 2, .h = image.height + 2};
    if (stbrp_pack_rects(&packer, &spot, 1) == 0) return std::nullopt;
    for (int y = 0; y < spot.h; ++y) {
      for (int x = 0; x < spot.w; ++x) {
        texture.image.at(spot.x + x, spot.y + y) =
            image.at(std::clamp(x - 1, 0, image.width - 1), std::clamp(y - 1, 0, image.height - 1));
      }
    }
    texture.mark_changed(spot.y, spot.y + spot.h);
    return Cell{spot.x + 1, spot.y + 1};
  }
};

Atlas::Atlas() : page_budget_(least_page_budget) { add_page(); }
Atlas::~Atlas() = default;

Atlas::Page& Atlas::add_page() {
  Page& page = *pages_.emplace_back(std::make_unique<Page>());
  page.texture = {next_texture_id_++, Image(page_size, page_size)};
  stbrp_init_target(&page.packer, page_size, page_size, page.nodes.data(), page_size);
  page.place(Image(2, 2, white));
  return page;
}

Texture* Atlas::page_like(Texture* texture) {
  for (const auto& page : pages_) {
    if (&page->texture == texture) return texture;
  }
  return &pages_.front()->texture;
}

const Sprite* Atlas::find(std::uint64_t key) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return nullptr;
  found->second.last_frame = frame_;
  return &found->second.sprite;
}

Sprite Atlas::place_on_page(const Picture& picture) {
  for (std::size_t index = 0;; ++index) {
    Page& page = index < pages_.size() ? *pages_[index] : add_page();
    if (const auto corner = page.place(picture.image)) {
      const PixelBox box{corner->x, corner->y, picture.image.width, picture.image.height};
      return {&page.texture, box.area(), picture.origin};
    }
  }
}

const Sprite& Atlas::add(std::uint64_t key, Picture picture) {
  if (picture.image.pixels.empty()) picture.image = Image(1, 1);
  Entry& entry = entries_[key];
  entry.last_frame = frame_;
  const PixelBox whole{0, 0, picture.image.width, picture.image.height};
  if (std::max(whole.width, whole.height) <= largest_on_page) return entry.sprite = place_on_page(picture);

  own_pixels_ += picture.image.pixels.size();
  entry.own_texture = std::make_unique<Texture>(Texture{next_texture_id_++, std::move(picture.image)});
  return entry.sprite = {entry.own_texture.get(), whole.area(), picture.origin};
}

std::vector<int> Atlas::begin_frame(std::size_t screen_pixels) {
  std::vector<int> released;
  // What one frame needs just after a clearing is the least that the pages must hold.
  if (pages_cleared_at_ == frame_) page_budget_ = std::max(least_page_budget, 2 * pages_.size());
  ++frame_;

  if (pages_.size() > std::max(page_budget_, 2 * screen_pixels / page_size / page_size + 1)) {
    for (const auto& page : pages_) released.push_back(page->texture.id);
    std::erase_if(entries_, [](const auto& item) { return !item.second.own_texture; });
    pages_.clear();
    add_page();
    pages_cleared_at_ = frame_;
  }

  if (own_pixels_ > own_pixel_budget) {
    std::vector<std::pair<int, std::uint64_t>> unused;
    for (const auto& [key, entry] : entries_) {
      if (entry.own_texture && entry.last_frame < frame_ - 1) unused.emplace_back(entry.last_frame, key);
    }
    std::sort(unused.begin(), unused.end());
    for (const auto& [last_frame, key] : unused) {
      if (own_pixels_ <= own_pixel_budget) break;
      const Texture& texture = *entries_[key].own_texture;
      own_pixels_ -= texture.image.pixels.size();
      released.push_back(texture.id);
      entries_.erase(key);
    }
  }
  return released;
}

}  // namespace quarters::gfx
