#include "learning/outpost/commanding.hpp"

namespace quarters::learning::for_outpost {

Picture Commanding::picture(const Sim& sim, int seat) const {
  constexpr std::array<Picture::Color, 4> tile_colors{0xb59a6a, 0x55505a, 0x2f6b3c, 0x2f6fb0};
  constexpr std::array<Picture::Color, most_players> liveries{0x3584ff, 0xee3a3a, 0x35c860, 0xa65cf0,
                                                              0xff8a1e, 0x22d0c8, 0xff7ec4, 0xf0f0f0};
  const Knowledge known = sim.known_to(seat);
  const Terrain& terrain = sim.terrain();
  Picture picture(corner_of(tiles_), std::clamp(640 / std::max(tiles_.x, tiles_.y), 1, 24), 0);
  each_tile_in(sim.world().grid().bounds(), [&](Cell tile) {
    const double light = known.is_visible(tile) ? 1 : known.is_explored(tile) ? 0.6 : 0.3;
    picture.fill(square_of(tile), dimmed(tile_colors[static_cast<std::size_t>(terrain.at(tile))],
                                         light * (0.8 + 0.1 * terrain.height_at(tile))));
  });
  for (const bool are_units : {false, true}) {
    for (const Thing* thing : known.things()) {
      const Kind& kind = known_kind(*thing, seat);
      if (kind.is_unit() != are_units || thing->inside != 0) continue;
      const Picture::Color neutral = !kind.is_resource()            ? 0xd89a68
                                     : kind.yields == Resource::gas ? 0x8cf06c
                                                                    : 0x7ae6ff;
      const Picture::Color color =
          thing->player == nobody ? neutral : liveries[static_cast<std::size_t>(sim.livery(thing->player))];
      // What is hurt is darker.
      const Picture::Color fill = dimmed(color, kind.hp > 0 ? 0.4 + 0.6 * share_of(thing->hp, kind.hp) : 1);
      are_units ? picture.disc(thing->position, kind.radius, fill)
                : picture.fill(thing->box().grown(-0.1), fill);
    }
  }
  return picture;
}

}  // namespace quarters::learning::for_outpost
