#include "games/outpost/art/bakes.hpp"

#include <unordered_map>

namespace quarters::outpost {
namespace {

struct KeptBake {
  art::Sprite sprite;
  std::uint64_t last_use = 0;

  std::size_t bytes() const {
    return (2 * sprite.body.image.pixels.size() + sprite.shadow.image.pixels.size()) * sizeof(gfx::Color);
  }
};

struct Bakes {
  std::unordered_map<std::uint64_t, KeptBake> kept;
  std::size_t bytes = 0;
  std::uint64_t uses = 0;
  std::optional<art::Baking> begun;
  std::uint64_t begun_key = 0;
  int begun_scale = 0;

  void drop_the_oldest() {
    const auto oldest = std::min_element(kept.begin(), kept.end(), [](const auto& a, const auto& b) {
      return a.second.last_use < b.second.last_use;
    });
    bytes -= oldest->second.bytes();
    kept.erase(oldest);
  }

  const art::Sprite& keep(std::uint64_t key, art::Sprite sprite) {
    KeptBake fresh{std::move(sprite), ++uses};
    bytes += fresh.bytes();
    while (bytes > most_bytes_of_bakes && !kept.empty()) drop_the_oldest();
    return kept.emplace(key, std::move(fresh)).first->second.sprite;
  }
};

Bakes& bakes() {
  static Bakes shared;
  return shared;
}

std::uint64_t bake_key(const Look& look, int scale) { return look.code() * 65536 + scale; }

}  // namespace

const art::Sprite* kept_bake(const Look& look, int scale) {
  const auto found = bakes().kept.find(bake_key(look, scale));
  if (found == bakes().kept.end()) return nullptr;
  found->second.last_use = ++bakes().uses;
  return &found->second.sprite;
}

const art::Sprite& bake_of(const Look& look, int scale) {
  if (const art::Sprite* kept = kept_bake(look, scale)) return *kept;
  return bakes().keep(bake_key(look, scale), art::bake(look.model(), scale));
}

void bake_a_little(const Look& look, int scale) {
  Bakes& all = bakes();
  if (!all.begun || all.begun_scale != scale) {
    all.begun.emplace(look.model(), scale);
    all.begun_key = bake_key(look, scale);
    all.begun_scale = scale;
  } else if (std::optional<art::Sprite> sprite = all.begun->step()) {
    if (!all.kept.contains(all.begun_key)) all.keep(all.begun_key, std::move(*sprite));
    all.begun.reset();
  }
}

}  // namespace quarters::outpost
