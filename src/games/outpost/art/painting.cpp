#include "games/outpost/art/painting.hpp"

namespace quarters::outpost::art {
namespace {

// In tiles beyond the map's edge.
constexpr float nightfall = 7;
constexpr Light night_light = light_of(0x1a1622);

void stamp(gfx::Image& onto, const Picture& picture, Cell foot) {
  const Cell corner = foot - cell_at(picture.origin);
  for (int y = std::max(0, -corner.y); y < std::min(picture.image.height, onto.height - corner.y); ++y) {
    for (int x = std::max(0, -corner.x); x < std::min(picture.image.width, onto.width - corner.x); ++x) {
      const gfx::Color over = picture.image.at(x, y);
      if (over.a == 0) continue;
      gfx::Color& under = onto.at(corner.x + x, corner.y + y);
      const auto blend = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * over.a / 255);
      };
      under = {blend(under.r, over.r), blend(under.g, over.g), blend(under.b, over.b), 255};
    }
  }
}

}  // namespace

Light in_the_dusk(const Tiles& tiles, Light light, Vec2 place) {
  const auto beyond = static_cast<float>(
      std::max({-place.x, place.x - tiles.width(), -place.y - 0.4, place.y - tiles.height()}));
  if (beyond <= 0) return light;
  return mix(light * mix(Light{1, 1, 1}, Light{0.1, 0.1, 0.16}, ramp(0, 2.5F, beyond)), night_light,
             ramp(2.5F, nightfall - 1, beyond));
}

Painting::Painting(TerrainPainter& painter, Cell corner, Cell size)
    : painter_(painter), corner_(corner), image_(size.x, size.y, color_of(night_light)) {
  constexpr double most_tiles_across = 44;
  while (2 * side_ <= most_tiles_across * painter.scale_) side_ *= 2;
  begin_part();
}

void Painting::begin_part() {
  if (is_done()) return;
  const Cell size{std::min(side_, image_.width - offset_.x), std::min(side_, image_.height - offset_.y)};
  part_ = {size.x, size.y, color_of(night_light)};
  area_ = ground_under(corner_ + offset_, size, painter_.scale_);
  stage_ = Stage::relief;
  column_ = 0;
}

void Painting::finish_part() {
  for (int y = 0; y < part_.height; ++y)
    std::copy_n(&part_.at(0, y), part_.width, &image_.at(offset_.x, offset_.y + y));
  offset_ = offset_.x + side_ < image_.width ? offset_ + Cell{side_, 0} : Cell{0, offset_.y + side_};
  begin_part();
}

int Painting::step() {
  const Tiles& tiles = painter_.tiles_;
  const double scale = painter_.scale_;
  const Cell corner = corner_ + offset_;
  const Cell size{part_.width, part_.height};
  const double tiles_near = (area_.width + 8) * (area_.height + 8);
  if (stage_ == Stage::relief) {
    if (!Rect::between({}, corner_of({tiles.width(), tiles.height()})).grown(nightfall).overlaps(area_)) {
      finish_part();
      return 10;
    }
    relief_.emplace(tiles, area_.grown(Cliffs::reach(scale)));
    stage_ = Stage::ground;
    return round_to_int(tiles_near * (relief_->is_level() ? 0.05 : 0.5));
  }
  if (relief_ && stage_ == Stage::ground) {
    ground_.emplace(tiles, *relief_, painter_.grain_, corner, size, scale);
    stage_ = Stage::cliffs;
    return round_to_int(area_.width * area_.height * (0.4 + std::min(3.6, scale * scale / 36)));
  }
  if (relief_ && stage_ == Stage::cliffs) {
    stage_ = cliffs_.emplace(tiles, *relief_, painter_.grain_, corner, size, scale).absent() ? Stage::columns
                                                                                             : Stage::raising;
    return stage_ == Stage::columns ? 20 : 200 + round_to_int(0.3 * tiles_near);
  }
  if (cliffs_ && stage_ == Stage::raising) {
    if (cliffs_->raise_some()) stage_ = Stage::columns;
    return 450;
  }
  return ground_ && cliffs_ && stage_ == Stage::columns ? paint_columns(*ground_, *cliffs_) : add_props();
}

int Painting::paint_columns(const Ground& ground, const Cliffs& cliffs) {
  const Tiles& tiles = painter_.tiles_;
  const bool inland =
      area_.x >= 0 && area_.y >= 0 && area_.right() <= tiles.width() && area_.bottom() <= tiles.height();
  std::vector<Light> flat(part_.height);
  std::vector<Light> rocky(part_.height);
  const std::vector<Light>& column = cliffs.absent() ? flat : rocky;
  const Vec2 pixel{area_.width / part_.width, area_.height / part_.height};
  int pixels = 0;
  for (; column_ < part_.width && pixels < 6000; ++column_, pixels += part_.height) {
    ground.paint(column_, flat);
    if (!cliffs.absent()) cliffs.paint(column_, flat, rocky);
    for (int y = 0; y < part_.height; ++y) {
      const Vec2 place = area_.top_left() + Vec2{column_ * pixel.x, y * pixel.y};
      part_.at(column_, y) = color_of(inland ? column[y] : in_the_dusk(tiles, column[y], place));
    }
  }
  if (column_ == part_.width) {
    props_ = painter_.props_near(area_);
    stage_ = Stage::props;
  }
  return pixels / (cliffs.absent() ? 25 : 10);
}

int Painting::add_props() {
  for (const TerrainPainter::Placed& placed : props_) {
    if (painter_.sprites_.contains({placed.prop, placed.variant})) continue;
    painter_.sprite_of(placed.prop, placed.variant);
    const double scale = painter_.scale_;
    return placed.prop == TerrainPainter::Prop::tree ? 600 + round_to_int(0.5 * scale * scale)
                                                     : 200 + round_to_int(0.1 * scale * scale);
  }
  for (const Picture Sprite::*layer : {&Sprite::shadow, &Sprite::body}) {
    for (const TerrainPainter::Placed& placed : props_)
      stamp(part_, painter_.sprite_of(placed.prop, placed.variant).*layer, placed.foot - corner_ - offset_);
  }
  const double covered = static_cast<double>(props_.size()) * (1 + painter_.scale_ * painter_.scale_ / 150);
  finish_part();
  return 50 + round_to_int(covered);
}

}  // namespace quarters::outpost::art
