#include "games/outpost/art/sheet.hpp"

#include <utility>

#include "games/outpost/art/bakes.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

constexpr int recent_bits = 10;
constexpr int most_pixels_at_once = 16'000;
constexpr int coarse_scale = 24;

int scale_of(const gfx::Canvas& canvas) { return std::max(1, round_to_int(canvas.pixels_per_unit())); }

// Different for each, and evenly spread, at a fraction of the cost of a hash.
std::uint64_t spread(const Look& look, int livery) {
  return (look.code() * 16 + (livery + 1)) * 0x9e3779b97f4a7c15;
}

std::uint64_t key_at(std::uint64_t spread_look, int scale) {
  static const std::uint64_t ours = gfx::sprite_key("outpost.sheet");
  return spread_look + ours * (2 * scale + 1);
}

std::uint64_t body_key(const Look& look, int scale) { return key_at(spread(look, look.livery), scale); }

// All players share a shadow, and so do the frames of a walk or a shot.
std::uint64_t shadow_key(Look look, int scale) {
  if (look.pose.gait == art::Gait::walking || look.pose.gait == art::Gait::acting) look.pose.frame = 0;
  return key_at(spread(look, most_players), scale);
}

Cutout cutout_of(gfx::Atlas& atlas, const Look& look, int scale) {
  return {&atlas.get(body_key(look, scale),
                     [&] { return bake_of(look, scale).painted(team_color(look.livery)); }),
          &atlas.get(shadow_key(look, scale), [&] { return bake_of(look, scale).shadow; })};
}

Cutout blank_cutout(gfx::Atlas& atlas) {
  const gfx::Sprite& blank = atlas.get(gfx::sprite_key("outpost.blank"), [] { return gfx::Picture{}; });
  return {&blank, &blank};
}

void draw_scaled(gfx::Canvas& canvas, const gfx::Sprite& sprite, Vec2 point, double pixel, gfx::Color tint) {
  if (pixel == 0) return canvas.sprite(sprite, point, tint);
  const Vec2 corner = point - sprite.origin * pixel;
  canvas.sprite(sprite, Rect::between(corner, corner + sprite.source.size() * pixel), tint);
}

// Counts through a unit's poses, those that a battle needs soonest first.
std::optional<art::Pose> nth_pose(const Kind& kind, int index) {
  using art::Gait;
  int frame = index / art::facings;
  for (const Gait gait : {Gait::standing, Gait::walking, Gait::acting, Gait::dying}) {
    const int frames = art::frames_in(guise_of(kind).model, gait);
    if (frame < frames) return art::Pose{index % art::facings, gait, frame};
    frame -= frames;
  }
  return std::nullopt;
}

}  // namespace

void Cutout::draw_body(gfx::Canvas& canvas, Vec2 point, gfx::Color tint) const {
  draw_scaled(canvas, *body, point, pixel, tint);
}

void Cutout::draw_shadow(gfx::Canvas& canvas, Vec2 point, gfx::Color tint) const {
  draw_scaled(canvas, *shadow, point, pixel, tint);
}

void Sheet::begin_frame(gfx::Canvas& canvas, BakeBudget budget) {
  if (!std::exchange(stood_in_, false)) settled_scale_ = scale_;
  if (scale_ != scale_of(canvas)) ahead_.clear();
  scale_ = scale_of(canvas);
  atlas_ = &canvas.atlas();
  budget_ = budget;
  has_baked_ = false;
  baked_ = budget == BakeBudget::none ? bakes_a_frame : budget == BakeBudget::little ? bakes_a_frame - 1 : 0;
  ++frame_;
  recent_.resize(std::size_t{1} << recent_bits);
}

Cutout Sheet::ready(const Look& look, int scale) const {
  const gfx::Sprite* body = atlas_->find(body_key(look, scale));
  Cutout cutout{body, body ? atlas_->find(shadow_key(look, scale)) : nullptr};
  if (!cutout.shadow) cutout = kept_bake(look, scale) ? cutout_of(*atlas_, look, scale) : Cutout{};
  if (scale != scale_) cutout.pixel = 1.0 / scale;
  return cutout;
}

Cutout Sheet::stand_in(const Look& look) const {
  Cutout found;
  const auto has = [&](const art::Pose& pose) {
    Look other = look;
    other.pose = pose;
    found = ready(other, scale_);
    if (!found.body && settled_scale_ > 0 && settled_scale_ != scale_) found = ready(other, settled_scale_);
    // What a crowd was drawn from.
    if (!found.body && scale_ > coarse_scale) found = ready(other, coarse_scale);
    return found.body != nullptr;
  };
  const art::Pose& pose = look.pose;
  if (has(pose)) return found;
  if (look.is_part) {
    for (int back = 1; back < art::part_frames; ++back) {
      if (has({.frame = (pose.frame + art::part_frames - back) % art::part_frames})) break;
    }
  } else if (kind_of(look.kind).is_unit()) {
    const bool dying = pose.gait == art::Gait::dying;
    for (const int turn : {0, 1, 7, 2, 6, 3, 5, 4}) {
      const int facing = (pose.facing + turn) % art::facings;
      if (has({facing, pose.gait, dying ? pose.frame : 0, pose.load, pose.deployed})) break;
      if (!dying && has({.facing = facing, .deployed = pose.deployed})) break;
    }
  } else if (Look earlier = look; !look.wrecked && earlier.stage-- > 0) {
    found = ready(earlier, scale_);
  }
  return found;
}

Cutout Sheet::cutout(const Look& look) {
  const std::uint64_t name = spread(look, look.livery);
  Recent& recent = recent_[static_cast<std::size_t>(name >> (64 - recent_bits))];
  if (recent.look != name || recent.frame != frame_) recent = {name, frame_, fetch(look)};
  return recent.cutout;
}

Cutout Sheet::fetch(const Look& look) {
  ahead_.resize(std::max(ahead_.size(), look.kind->index + 1), {KindId{}, -1});
  if (auto& ahead = ahead_[look.kind->index]; ahead.first != look.kind) ahead = {look.kind, 0};
  Cutout found = ready(look, scale_);
  if (found.body) return found;
  const bool is_in_a_hurry = budget_ != BakeBudget::plenty;
  const Cell tiles = look.is_part ? Cell{} : look.kind->tiles;
  if (is_in_a_hurry && tiles.x * tiles.y * scale_ * scale_ > most_pixels_at_once) return fetch_large(look);
  if (is_in_a_hurry && baked_ >= bakes_a_frame) found = stand_in(look);
  stood_in_ = stood_in_ || found.body;
  if (found.body) return found;
  // After a jump, a base or an army of many kinds comes into sight over a few frames.
  if (is_in_a_hurry && frame_ > 1 && baked_ >= 2 * bakes_a_frame) return blank_cutout(*atlas_);
  has_baked_ = true;
  // A building is many times a unit's work.
  baked_ += kind_of(look.kind).is_unit() || look.is_part ? 1 : bakes_a_frame;
  return cutout_of(*atlas_, look, scale_);
}

// It is baked over several frames, and a coarse bake stands in if nothing else does.
Cutout Sheet::fetch_large(const Look& look) {
  stood_in_ = true;
  Cutout found = stand_in(look);
  if (!found.body) found = ready(look, coarse_scale);
  if (!found.body && frame_ > 1 && baked_ >= 2 * bakes_a_frame) return blank_cutout(*atlas_);
  if (found.body && baked_ >= bakes_a_frame) return found;
  baked_ += bakes_a_frame;
  has_baked_ = true;
  if (found.body) return bake_a_little(look, scale_), found;
  found = cutout_of(*atlas_, look, coarse_scale);
  found.pixel = 1.0 / coarse_scale;
  return found;
}

void Sheet::bake_ahead() {
  for (auto& [id, ahead] : ahead_) {
    const Kind& kind = *id;
    while (baked_ == 0 && kind.is_unit() && ahead >= 0) {
      const std::optional<art::Pose> pose = nth_pose(kind, ahead);
      if (!pose) break;
      ++ahead;
      const Look look{.kind = kind.id, .pose = *pose};
      baked_ += static_cast<int>(!kept_bake(look, scale_));
      bake_of(look, scale_);
    }
  }
}

void draw_body(gfx::Canvas& canvas, const Look& look, Vec2 place, gfx::Color tint) {
  cutout_of(canvas.atlas(), look, scale_of(canvas))
      .draw_body(canvas, on_stage(place, altitude_of(*look.kind)), tint);
  if (const std::optional<art::Vec3> mount = look.mount()) {
    cutout_of(canvas.atlas(), look.part(resting_frame), scale_of(canvas))
        .draw_body(canvas, on_stage(place) + art::projected(*mount), tint);
  }
}

void draw_shadow(gfx::Canvas& canvas, const Look& look, Vec2 place) {
  cutout_of(canvas.atlas(), look, scale_of(canvas)).draw_shadow(canvas, on_stage(place));
}

}  // namespace quarters::outpost
