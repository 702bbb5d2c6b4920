#include "games/outpost/art/sheet.hpp"

#include "games/outpost/art/baker.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/stage.hpp"

namespace quarters::outpost {
namespace {

// Tiles walked in one round of the walking frames.
constexpr double stride = 1.3;
constexpr int recoil_ticks = 3;

art::Pose pose_of(const Thing& unit, double time) {
  const Kind& kind = unit.row();
  art::Pose pose{.facing = unit.facing, .carrying = unit.carrying > 0};
  if (unit.activity == Activity::standing) return pose;
  if (unit.activity == Activity::walking) {
    pose.gait = art::Gait::walking;
    pose.frame =
        (floor_to_int(time * kind.speed / stride * art::walking_frames) + unit.id) % art::walking_frames;
    return pose;
  }
  pose.gait = art::Gait::acting;
  pose.frame = unit.activity == Activity::fighting && kind.weapon
                   ? static_cast<int>(unit.cooldown > kind.weapon->cooldown - recoil_ticks)
                   : (floor_to_int(time / 2) + unit.id) % art::acting_frames;
  return pose;
}

art::Model model_of(const Look& look) {
  const Kind& kind = kind_of(look.kind);
  if (look.wrecked) return art::rubble_model(kind.is_unit() ? Vec2{0.7, 0.7} : corner_of(kind.tiles));
  if (kind.is_unit()) return art::unit_model(kind.name, look.pose);
  if (kind.is_building()) return art::building_model(kind.name, look.stage);
  return art::minerals_model(look.variant, std::min(look.stage, art::full_minerals));
}

enum class Layer { body, shadow };

const gfx::Sprite& sprite_of(gfx::Atlas& atlas, const Look& look, int scale, Layer layer) {
  const auto key_of = [&](Layer of) {
    // All players share a shadow.
    return gfx::sprite_key("outpost.thing", look.kind, of == Layer::body ? look.livery : nobody,
                           look.pose.facing, look.pose.gait, look.pose.frame, look.pose.carrying, look.stage,
                           look.variant, look.wrecked, scale, of);
  };
  if (const gfx::Sprite* known = atlas.find(key_of(layer))) return *known;

  const art::Sprite baked = art::bake(model_of(look), scale);
  const gfx::Sprite& body =
      atlas.get(key_of(Layer::body), [&] { return baked.painted(team_color(look.livery)); });
  const gfx::Sprite& shadow = atlas.get(key_of(Layer::shadow), [&] { return baked.shadow; });
  return layer == Layer::body ? body : shadow;
}

}  // namespace

Look look_of(const Thing& thing, int livery, double time) {
  Look look{thing.kind, livery};
  const Kind& kind = thing.row();
  if (kind.is_unit()) {
    look.pose = pose_of(thing, time);
  } else if (kind.is_resource()) {
    look.variant = thing.id % art::mineral_variants;
    look.stage = std::min(art::full_minerals, thing.amount * (art::full_minerals + 1) / kind.amount);
  } else if (!thing.done) {
    look.stage = std::min(art::finished_stage - 1, floor_to_int(thing.built() * art::finished_stage + 0.4));
  }
  return look;
}

void draw_body(gfx::Canvas& canvas, const Look& look, Vec2 place, gfx::Color tint) {
  canvas.sprite(sprite_of(canvas.atlas(), look, round_to_int(canvas.pixels_per_unit()), Layer::body),
                on_stage(place), tint);
}

void draw_shadow(gfx::Canvas& canvas, const Look& look, Vec2 place) {
  canvas.sprite(sprite_of(canvas.atlas(), look, round_to_int(canvas.pixels_per_unit()), Layer::shadow),
                on_stage(place));
}

void draw_portrait(gfx::Canvas& canvas, KindId kind, int livery, const Rect& area, gfx::Color tint) {
  const Kind& row = kind_of(kind);
  const double tiles = row.is_unit() ? 1.12 : row.tiles.x * 1.05;
  const int scale =
      std::max(2, round_to_int(std::min(area.width, area.height) * canvas.pixels_per_unit() / tiles));
  gfx::Sprite sprite = sprite_of(canvas.atlas(), {kind, livery, {}}, scale, Layer::body);
  sprite.origin = sprite.source.size() / 2;
  canvas.sprite(sprite, area.centre(), tint);
}

Rect silhouette(const Kind& kind, Vec2 place) {
  if (kind.is_unit()) return Rect::around(on_stage(place, 0.42), {2 * kind.radius + 0.05, 1.1});
  const Rect ground = on_stage(Rect::around(place, corner_of(kind.tiles)));
  const double above = kind.is_resource() ? 0.4 : 0.17 * kind.tiles.y;
  return {ground.x, ground.y - above, ground.width, ground.height + above};
}

}  // namespace quarters::outpost
