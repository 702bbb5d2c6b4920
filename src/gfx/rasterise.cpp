#include "gfx/rasterise.hpp"

namespace quarters::gfx {
namespace {

// Corners snap to 256ths of a pixel, so that triangles which share an edge share it exactly.
constexpr std::int64_t subpixels = 256;

struct Corner {
  std::int64_t x;
  std::int64_t y;
  const Vertex* vertex;

  explicit Corner(const Vertex& of)
      : x(std::llround(of.x * subpixels)), y(std::llround(of.y * subpixels)), vertex(&of) {}
};

using Channels = std::array<double, 4>;

void add_weighted(Channels& sum, Color color, double weight) {
  sum = {sum[0] + color.r * weight, sum[1] + color.g * weight, sum[2] + color.b * weight,
         sum[3] + color.a * weight};
}

Channels filtered(const Image& image, Vec2 uv) {
  const Vec2 at{uv.x * image.width - 0.5, uv.y * image.height - 0.5};
  const Cell first = cell_at(at);
  const Vec2 part = at - corner_of(first);
  Channels sum{};
  for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
    const Color texel = image.at(std::clamp(first.x + step.x, 0, image.width - 1),
                                 std::clamp(first.y + step.y, 0, image.height - 1));
    add_weighted(sum, texel, (step.x == 0 ? 1 - part.x : part.x) * (step.y == 0 ? 1 - part.y : part.y));
  }
  return sum;
}

std::int64_t side_of(const Corner& from, const Corner& to, std::int64_t x, std::int64_t y) {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

void shade(Color& out, const std::array<Corner, 3>& corners, const std::array<double, 3>& weights,
           const Batch& batch) {
  Channels tint{};
  Vec2 uv;
  for (std::size_t i = 0; i < 3; ++i) {
    add_weighted(tint, corners[i].vertex->color, weights[i] / 255);
    uv += Vec2{corners[i].vertex->u, corners[i].vertex->v} * weights[i];
  }
  const Channels texel = filtered(batch.texture->image, uv);
  const double alpha = texel[3] * tint[3] / 255;
  const double kept = batch.blend == Blend::add ? 1 : 1 - alpha;
  const auto blended = [&](std::uint8_t old, std::size_t i) {
    return Color::channel(old * kept + texel[i] * tint[i] * alpha);
  };
  out = {blended(out.r, 0), blended(out.g, 1), blended(out.b, 2), 255};
}

void fill_triangle(Image& out, std::array<Corner, 3> corners, const Batch& batch) {
  if (side_of(corners[0], corners[1], corners[2].x, corners[2].y) < 0) std::swap(corners[1], corners[2]);
  const auto area = static_cast<double>(side_of(corners[0], corners[1], corners[2].x, corners[2].y));
  if (area == 0) return;

  Rect bounds{corners[0].vertex->x, corners[0].vertex->y, 0, 0};
  for (const Corner& corner : corners) bounds = bounds.including({corner.vertex->x, corner.vertex->y});
  const PixelBox box = PixelBox::covering(bounds.intersection(batch.clip.area()));

  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      std::array<double, 3> weights{};
      bool inside = true;
      for (std::size_t i = 0; i < 3 && inside; ++i) {
        const Corner& from = corners[(i + 1) % 3];
        const Corner& to = corners[(i + 2) % 3];
        const std::int64_t side =
            side_of(from, to, x * subpixels + subpixels / 2, y * subpixels + subpixels / 2);
        // A centre exactly on an edge belongs to the triangle below or to the right of it.
        inside = side > 0 || (side == 0 && (to.y < from.y || (to.y == from.y && to.x > from.x)));
        weights[i] = static_cast<double>(side) / area;
      }
      if (inside) shade(out.at(x, y), corners, weights, batch);
    }
  }
}

}  // namespace

Image rasterise(const DrawList& list) {
  Image out(list.width, list.height, black);
  for (const Batch& batch : list.batches) {
    const auto corner = [&](int index) {
      return Corner(list.vertices[list.indices[static_cast<std::size_t>(batch.first_index) + index]]);
    };
    for (int i = 0; i < batch.index_count; i += 3)
      fill_triangle(out, {corner(i), corner(i + 1), corner(i + 2)}, batch);
  }
  return out;
}

}  // namespace quarters::gfx
