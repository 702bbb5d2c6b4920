#include "games/outpost/art/portraits.hpp"

#include "games/outpost/art/baker.hpp"
#include "games/outpost/art/emblems.hpp"
#include "games/outpost/art/look.hpp"
#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {
namespace {

// The side, in tiles, of a square of the stage that holds the model and its outline.
double frame_for(const art::Model& model) {
  Vec2 low{99, 99};
  Vec2 high{-99, -99};
  for (const art::Triangle& triangle : model.triangles()) {
    for (const art::Vec3 corner : triangle.corners) {
      const Vec2 point = art::projected(corner);
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return 1.06 * std::max({high.x - low.x, high.y - low.y, 0.5});
}

template <class MakeModel>
void draw_icon(gfx::Canvas& canvas, std::uint64_t name, MakeModel make_model, int livery, const Rect& area,
               gfx::Color tint) {
  const int pixels = round_to_int(std::min(area.width, area.height) * canvas.pixels_per_unit());
  const auto paint = [&] {
    const art::Model model = make_model();
    gfx::Picture picture =
        art::bake(model, std::max(2.0, pixels / frame_for(model))).painted(team_color(livery));
    picture.origin = corner_of({picture.image.width, picture.image.height}) / 2;
    return picture;
  };
  canvas.sprite(canvas.atlas().get(gfx::sprite_key("outpost.icon", name, livery, pixels), paint),
                area.centre(), tint);
}

void draw_emblem(gfx::Canvas& canvas, std::string_view name, int livery, const Rect& area, gfx::Color tint) {
  draw_icon(
      canvas, hash_bytes(name), [name] { return art::emblem_model(name); }, livery, area, tint);
}

std::string_view emblem_of_boost(const Boost& adds) {
  if (adds.damage > 0) return "weapons";
  if (adds.range > 0) return "long_barrels";
  if (adds.speed > 0) return "sprint";
  if (adds.shield > 0) return "deep_wells";
  if (adds.sight > 0) return "sight";
  return adds.armour > 0 ? "armour" : "plating";
}

std::string_view emblem_of_effect(const Effect& effect) {
  if (effect.stuns) return "still";
  if (effect.cloaks) return "camouflage";
  if (effect.speed < 1 || effect.fire_rate < 1) return "tangle";
  if (effect.speed > 1) return "sprint";
  return effect.armour > 0 ? "armour" : "adrenaline";
}

}  // namespace

std::string_view emblem_of(const Upgrade& upgrade) {
  if (art::has_emblem(upgrade.model)) return upgrade.model;
  switch (upgrade.gives) {
    case Benefit::damage: return "weapons";
    case Benefit::armour: return "armour";
    case Benefit::deploying: return "deploy";
    case Benefit::ability: return "phase";
    case Benefit::figures: break;
  }
  return emblem_of_boost(upgrade.adds);
}

std::string_view emblem_of(const Ability& ability) {
  if (art::has_emblem(ability.model)) return ability.model;
  if (ability.leaps) return "step";
  if (ability.damage > 0) return ability.aim == Aiming::target ? "broadside" : "flare";
  if (ability.heals > 0) return "mend";
  if (ability.drains > 0) return "jam";
  return ability.effect ? emblem_of_effect(*ability.effect) : "scan";
}

void draw_portrait(gfx::Canvas& canvas, KindId kind, int livery, const Rect& area, gfx::Color tint) {
  Look look{.kind = kind};
  if (kind->is_unit()) {
    // What is long and low shows best from a corner.
    const art::Physique physique = physique_of(*kind);
    if (physique.height < 2.7 * physique.radius) look.pose.facing = 3;
  }
  const auto model = [&] {
    art::Model whole = look.model();
    if (const auto mount = look.mount()) whole.add(look.part(resting_frame).model().move(*mount));
    return whole;
  };
  draw_icon(canvas, look.code(), model, livery, area, tint);
}

void draw_upgrade(gfx::Canvas& canvas, UpgradeId upgrade, int livery, const Rect& area, gfx::Color tint) {
  draw_emblem(canvas, emblem_of(*upgrade), livery, area, tint);
}

void draw_ability(gfx::Canvas& canvas, AbilityId ability, int livery, const Rect& area, gfx::Color tint) {
  draw_emblem(canvas, emblem_of(*ability), livery, area, tint);
}

}  // namespace quarters::outpost
