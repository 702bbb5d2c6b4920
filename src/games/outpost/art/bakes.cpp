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

  void drop_the_oldest() {
    const auto oldest = std::min_element(kept.begin(), kept.end(), [](const auto& a, const auto& b) {
      return a.second.last_use < b.second.last_use;
    });
    bytes -= oldest->second.bytes();
    kept.erase(oldest);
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
  Bakes& all = bakes();
  KeptBake fresh{art::bake(look.model(), scale), ++all.uses};
  all.bytes += fresh.bytes();
  while (all.bytes > most_bytes_of_bakes && !all.kept.empty()) all.drop_the_oldest();
  return all.kept.emplace(bake_key(look, scale), std::move(fresh)).first->second.sprite;
}

}  // namespace quarters::outpost
