#include "games/outpost/art/portraits.hpp"

#include "games/outpost/art/baker.hpp"
#include "games/outpost/art/look.hpp"
#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {
namespace {

// `tiles` is how much of the stage the area shows.
template <class MakeModel>
void draw_icon(gfx::Canvas& canvas, std::uint64_t name, MakeModel model, double tiles, int livery,
               const Rect& area, gfx::Color tint) {
  const int scale =
      std::max(2, round_to_int(std::min(area.width, area.height) * canvas.pixels_per_unit() / tiles));
  const auto paint = [&] {
    gfx::Picture picture = art::bake(model(), scale).painted(team_color(livery));
    picture.origin = corner_of({picture.image.width, picture.image.height}) / 2;
    return picture;
  };
  canvas.sprite(canvas.atlas().get(gfx::sprite_key("outpost.icon", name, livery, scale), paint),
                area.centre(), tint);
}

}  // namespace

void draw_portrait(gfx::Canvas& canvas, KindId kind, int livery, const Rect& area, gfx::Color tint) {
  const Kind& row = kind_of(kind);
  const bool drives = row.is_unit() && art::drives(row.name);
  const Look look{.kind = kind, .pose = {.facing = drives ? 3 : 4}};
  const auto model = [&] {
    art::Model whole = look.model();
    if (const auto mount = look.mount()) whole.add(look.part(resting_frame).model().move(*mount));
    return whole;
  };
  const double tiles = drives ? 1.45 : row.is_unit() ? 1.12 : std::max(2.2, row.tiles.x * 1.05);
  draw_icon(canvas, look.code(), model, tiles, livery, area, tint);
}

void draw_upgrade(gfx::Canvas& canvas, UpgradeId upgrade, int livery, const Rect& area, gfx::Color tint) {
  const Benefit gives = upgrade_of(upgrade).gives;
  const art::Emblem emblem = gives == Benefit::damage   ? art::Emblem::weapons
                             : gives == Benefit::armour ? art::Emblem::armour
                                                        : art::Emblem::deploying;
  const auto model = [emblem] { return art::emblem_model(emblem); };
  draw_icon(canvas, gfx::sprite_key("emblem", emblem), model, 1.12, livery, area, tint);
}

}  // namespace quarters::outpost
