#pragma once

#include "games/outpost/art/baker.hpp"
#include "games/outpost/art/look.hpp"

// The latest bakes, before they are painted in a livery. With them, another player's unit or a cleared atlas
// costs a copy and not a bake. A result lasts until the next call.
namespace quarters::outpost {

inline constexpr std::size_t most_bytes_of_bakes = 20'000'000;

// `scale` is in pixels a tile. Null if it would have to be baked.
const art::Sprite* kept_bake(const Look& look, int scale);
const art::Sprite& bake_of(const Look& look, int scale);
// Does one step towards a large bake: this one, unless another has been begun at that scale.
void bake_a_little(const Look& look, int scale);

}  // namespace quarters::outpost
