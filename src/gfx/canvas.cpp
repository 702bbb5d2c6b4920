#include "gfx/canvas.hpp"

#include <tuple>

#include "core/trig.hpp"

namespace quarters::gfx {
namespace {

std::array<Vec2, 4> corners_of(const Rect& area) {
  return {area.top_left(), {area.right(), area.y}, area.bottom_right(), {area.x, area.bottom()}};
}

// Two sums for one edge may fall on either side of a half by a rounding error, and must still meet.
Vec2 nearest_corner(Vec2 pixel) {
  constexpr double just_over_half = 0.500001;
  return {std::floor(pixel.x + just_over_half), std::floor(pixel.y + just_over_half)};
}

Vertex vertex_at(Vec2 pixel, Color color, float u, float v) {
  return {static_cast<float>(pixel.x), static_cast<float>(pixel.y), color, u, v};
}

// A quad's corners and indices go in together, since a battle draws thousands.
void append_quad(DrawList& list, const std::array<Vertex, 4>& corners) {
  const auto first = static_cast<std::uint32_t>(list.vertices.size());
  for (const Vertex& corner : corners) list.vertices.push_back(corner);
  for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) list.indices.push_back(first + corner);
  list.batches.back().index_count += 6;
}

}  // namespace

void Canvas::begin(int width, int height, double pixels_per_unit) {
  list_.released = atlas_.begin_frame(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  start_over(width, height, pixels_per_unit);
}

void Canvas::start_over(int width, int height, double pixels_per_unit) {
  list_.width = width;
  list_.height = height;
  list_.vertices.clear();
  list_.indices.clear();
  list_.batches.clear();
  if (text_log_) text_log_->clear();
  state_ = {.axis = {pixels_per_unit, 0}, .clip = {0, 0, width, height}};
}

double degrees_of(Vec2 way) { return std::atan2(way.y, way.x) * 180 / pi; }

void Canvas::rotate(double degrees) { state_.axis = rotated(direction(degrees), state_.axis); }

void Canvas::clip(const Rect& area) {
  const Rect pixels = Rect::between(nearest_corner(to_pixels(area.top_left())),
                                    nearest_corner(to_pixels(area.bottom_right())));
  state_.clip = PixelBox::covering(pixels.intersection(state_.clip.area()));
}

Vec2 Canvas::from_pixels(Vec2 pixel) const {
  return rotated(pixel - state_.origin, {state_.axis.x, -state_.axis.y}) / length_squared(state_.axis);
}

Vec2 Canvas::snapped(Vec2 point) const { return from_pixels(nearest_corner(to_pixels(point))); }

Rect Canvas::visible() const {
  const Rect pixels = state_.clip.area();
  return Rect::between(from_pixels(pixels.top_left()), from_pixels(pixels.bottom_right()));
}

void Canvas::use(Texture* texture) {
  if (!list_.batches.empty()) {
    const Batch& last = list_.batches.back();
    const auto sides = [](const PixelBox& box) { return std::tie(box.x, box.y, box.width, box.height); };
    if (last.texture == texture && last.blend == state_.blend && sides(last.clip) == sides(state_.clip))
      return;
  }
  list_.batches.push_back({texture, state_.blend, state_.clip, static_cast<int>(list_.indices.size()), 0});
}

void Canvas::use_plain() {
  use(atlas_.page_like(list_.batches.empty() ? nullptr : list_.batches.back().texture));
}

std::uint32_t Canvas::add_vertex(Vec2 pixel, Color color, Vec2 uv) {
  list_.vertices.push_back(
      vertex_at(pixel, color.faded(state_.opacity), static_cast<float>(uv.x), static_cast<float>(uv.y)));
  return static_cast<std::uint32_t>(list_.vertices.size() - 1);
}

void Canvas::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  list_.indices.insert(list_.indices.end(), {a, b, c});
  list_.batches.back().index_count += 3;
}

void Canvas::add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  add_triangle(a, b, c);
  add_triangle(a, c, d);
}

void Canvas::rect(const Rect& area, Paint paint) {
  quad(corners_of(area), {paint.top, paint.top, paint.bottom, paint.bottom});
}

void Canvas::quad(const std::array<Vec2, 4>& corners, const std::array<Color, 4>& colors) {
  use_plain();
  const auto vertex = [&](std::size_t i) {
    return vertex_at(to_pixels(corners[i]), colors[i].faded(state_.opacity), Atlas::white_spot,
                     Atlas::white_spot);
  };
  append_quad(list_, {vertex(0), vertex(1), vertex(2), vertex(3)});
}

void Canvas::add_sprite(const Sprite& picture, const std::array<Vec2, 4>& pixels, Color tint) {
  use(picture.texture);
  const Image& image = picture.texture->image;
  const auto share = [](double place, int size) {
    return static_cast<float>(place) / static_cast<float>(size);
  };
  const float left = share(picture.source.x, image.width);
  const float right = share(picture.source.right(), image.width);
  const float top = share(picture.source.y, image.height);
  const float bottom = share(picture.source.bottom(), image.height);
  const Color color = tint.faded(state_.opacity);
  append_quad(list_, {vertex_at(pixels[0], color, left, top), vertex_at(pixels[1], color, right, top),
                      vertex_at(pixels[2], color, right, bottom), vertex_at(pixels[3], color, left, bottom)});
}

void Canvas::sprite_at_pixel(const Sprite& picture, Vec2 pixel, Color tint) {
  const Vec2 corner = nearest_corner(pixel - picture.origin);
  const Rect area{corner.x, corner.y, picture.source.width, picture.source.height};
  if (area.overlaps(state_.clip.area())) add_sprite(picture, corners_of(area), tint);
}

void Canvas::sprite(const Sprite& picture, Vec2 at, Color tint) {
  sprite_at_pixel(picture, to_pixels(at), tint);
}

void Canvas::sprite(const Sprite& picture, const Rect& area, Color tint) {
  std::array<Vec2, 4> corners = corners_of(area);
  for (Vec2& corner : corners) corner = to_pixels(corner);
  add_sprite(picture, corners, tint);
}

void Canvas::stamps(Texture& texture, std::span<const Stamp> all, float stretch) {
  if (all.empty()) return;
  use(&texture);
  auto first = static_cast<std::uint32_t>(list_.vertices.size());
  list_.vertices.resize(first + 4 * all.size());
  list_.indices.resize(list_.indices.size() + 6 * all.size());
  list_.batches.back().index_count += static_cast<int>(6 * all.size());
  Vertex* corners = &list_.vertices[first];
  std::uint32_t* indices = &list_.indices[list_.indices.size() - 6 * all.size()];
  const float across = 1 / static_cast<float>(texture.image.width);
  const float down = 1 / static_cast<float>(texture.image.height);
  for (const Stamp stamp : all) {
    const float width = stamp.width;
    const float height = stamp.height;
    const float left = across * static_cast<float>(stamp.left);
    const float top = down * static_cast<float>(stamp.top);
    const Vertex near{stamp.x, stamp.y, stamp.tint, left, top};
    const Vertex far{stamp.x + width * stretch, stamp.y + height * stretch, stamp.tint, left + width * across,
                     top + height * down};
    *corners++ = near;
    *corners++ = {far.x, near.y, stamp.tint, far.u, near.v};
    *corners++ = far;
    *corners++ = {near.x, far.y, stamp.tint, near.u, far.v};
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) *indices++ = first + corner;
    first += 4;
  }
}

}  // namespace quarters::gfx
