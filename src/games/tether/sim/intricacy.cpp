#include "games/tether/sim/intricacy.hpp"

#include <set>

#include "core/error_rows.hpp"

namespace quarters::tether {
namespace {

constexpr double largest_field = static_cast<double>(longest_side) * longest_side;
// These limit all the masks of a level's bodies together, and all its different images together.
constexpr double most_body_pixels = 4 * largest_field;
constexpr double most_image_pixels = 8 * largest_field;
constexpr double most_corners = 4'000'000;
// Filling costs by the rows of pixels that edges cross.
constexpr double most_rows = 8'000'000;
constexpr double columns_in_a_row = 32;
// A smaller field is still drawn about this large.
constexpr double usual_screen_side = 1024;

struct Intricacy {
  double corners = 0;
  double rows = 0;
};

// `bounds` is the size of the part that is drawn.
Intricacy intricacy_of(const Shape& shape, Vec2 turn, Vec2 bounds) {
  Intricacy sum;
  double columns = 0;
  const auto add_edges = [&](double count, Vec2 edge) {
    const Vec2 turned = rotated(edge, turn);
    sum.rows += count * std::min(std::abs(turned.y), bounds.y);
    columns += count * std::min(std::abs(turned.x), bounds.x);
  };
  const std::vector<Vec2>& points = shape.points;
  if (shape.kind == ShapeKind::polygon) {
    sum.corners = static_cast<double>(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) add_edges(1, points[(i + 1) % points.size()] - points[i]);
  } else if (shape.kind == ShapeKind::stroke) {
    const auto legs = static_cast<double>(points.size());
    sum.corners = legs * sides_of_circle(shape.thickness / 2, 1);
    sum.rows = 2 * legs * std::min(shape.thickness, bounds.y);
    for (std::size_t i = 1; i < points.size(); ++i) add_edges(2, points[i] - points[i - 1]);
  } else if (shape.kind == ShapeKind::image) {
    const Outline& runs = shape.stencil->outline;
    sum.corners = 4 * static_cast<double>(runs.size());
    add_edges(sum.corners / 2, {0, shape.size.y / shape.stencil->pixels.y});
    for (const Contour& run : runs) add_edges(2, {(run[1].x - run[0].x) * shape.size.x, 0});
  } else if (!shape.is_fixed()) {
    // A level may be full of fixed ones: they are quick to fill, and the field bounds them.
    sum.rows = 2 * (bounds.x + bounds.y);
  }
  sum.rows += std::min(columns, bounds.x * bounds.y) / columns_in_a_row;
  return sum;
}

double pixels_in(const Stencil& stencil) { return static_cast<double>(stencil.pixels.x) * stencil.pixels.y; }

void check_image_pixels(double pixels) {
  if (pixels > most_image_pixels) throw InputError(errors::tether_images());
}

[[noreturn]] void fail_as_intricate() { throw InputError(errors::tether_intricate()); }

}  // namespace

void check_intricacy(const Setup& level) try {
  const double magnified = std::max(1.0, usual_screen_side / std::max(level.width, level.height));
  Intricacy total;
  double body_pixels = 0;
  double image_pixels = 0;
  std::set<const Stencil*> images;
  for (const Shape& shape : level.shapes) {
    // A body has a mask of its own, in which it is not turned.
    Vec2 turn{1, 0};
    Vec2 bounds = own_bounds(shape).size();
    if (shape.is_fixed()) {
      turn = rest_pose(shape).turn;
      const Vec2 turned = rest_bounds(shape).size();
      bounds = {std::min<double>(turned.x, level.width), std::min<double>(turned.y, level.height)};
    } else {
      body_pixels += bounds.x * bounds.y;
      if (body_pixels > most_body_pixels) throw InputError(errors::tether_bodies());
    }
    if (shape.kind == ShapeKind::image && images.insert(shape.stencil.get()).second)
      check_image_pixels(image_pixels += pixels_in(*shape.stencil));

    const Intricacy own = intricacy_of(shape, turn, bounds);
    total.corners += own.corners;
    total.rows += own.rows * magnified;
    if (total.corners > most_corners || total.rows > most_rows) fail_as_intricate();
  }
} catch (const InputError& error) {
  throw error.inside("shapes");
}

std::shared_ptr<const Stencil> Stencils::from_png(const std::string& png) {
  if (const auto known = by_png_.find(png); known != by_png_.end()) return known->second;
  std::shared_ptr<const Stencil> stencil = Stencil::from_png(png);
  check_image_pixels(pixels_ += pixels_in(*stencil));
  runs_ += stencil->outline.size();
  if (4 * static_cast<double>(runs_) > most_corners) fail_as_intricate();
  return by_png_[png] = std::move(stencil);
}

}  // namespace quarters::tether
