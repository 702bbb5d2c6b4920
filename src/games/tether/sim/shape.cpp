#include "games/tether/sim/shape.hpp"

#include "core/bytes.hpp"
#include "core/error_rows.hpp"
#include "games/tether/sim/intricacy.hpp"

namespace quarters::tether {
namespace {

constexpr std::size_t most_points = 10'000;

void describe_stencil(Fields& fields, std::shared_ptr<const Stencil>& stencil, Stencils& stencils) {
  if (!fields.reading()) return fields.required("png", for_writing(stencil->base64));
  std::string text;
  fields.required("png", text);
  if (!fields.has("png")) return;
  // A data URL is what most tools copy.
  const std::optional<std::string> png =
      from_base64(text.starts_with("data:") ? text.substr(text.find(',') + 1) : text);
  if (!png) fields.fail_at("png", errors::image_not_base64());
  try {
    stencil = stencils.from_png(*png);
  } catch (const InputError& error) {
    fields.fail_at("png", error.phrase());
  }
}

}  // namespace

Names names_of(ShapeKind /*tag*/) {
  static constexpr std::array<std::string_view, 6> names{"rect",    "oval",   "star",
                                                         "polygon", "stroke", "image"};
  return names;
}

void Slide::describe(Fields& fields) {
  fields.required("path", path, place_limits.sized(1, most_waypoints));
  fields.optional("seconds", seconds, period_limits);
  fields.sparse("loop", loop);
  fields.sparse("phase", phase, between(0, 1));
}

void Pulse::describe(Fields& fields) {
  fields.optional("scale", scale, pulse_limits);
  fields.optional("seconds", seconds, period_limits);
  fields.sparse("phase", phase, between(0, 1));
}

void Shape::describe(Fields& fields) {
  Stencils its_own;
  describe(fields, its_own);
}

void Shape::describe(Fields& fields, Stencils& stencils) {
  fields.required("kind", kind);
  fields.required("x", centre.x, place_limits);
  fields.required("y", centre.y, place_limits);
  if (has_points()) {
    fields.required("points", points, place_limits.sized(kind == ShapeKind::polygon ? 3 : 1, most_points));
  } else {
    fields.required("width", size.x, size_limits);
    fields.required("height", size.y, size_limits);
  }
  if (kind == ShapeKind::stroke) fields.required("thickness", thickness, size_limits);
  fields.sparse("angle", angle, between(-36'000, 36'000));
  fields.sparse("hole", hole);
  fields.sparse("spin", spin, spin_limits);
  fields.sparse("slide", slide);
  fields.sparse("pulse", pulse);
  fields.sparse("door", door, between(0, door_count));
  if (kind == ShapeKind::image) describe_stencil(fields, stencil, stencils);
  if (hole && !is_fixed()) fields.fail(errors::tether_moving_hole());
}

std::shared_ptr<const Stencil> Stencil::from_png(std::string_view png) {
  constexpr int widest_image = 4096;
  constexpr std::size_t most_runs = 50'000;
  const AlphaImage image = decode_png_alpha(png, widest_image);
  const auto is_opaque = [&](int x, int y) {
    return x < image.width && image.alpha[static_cast<std::size_t>(y) * image.width + x] >= 128;
  };
  const auto corner = [&](int x, int y) {
    return Vec2{x / static_cast<double>(image.width) - 0.5, y / static_cast<double>(image.height) - 0.5};
  };

  // A rectangle for each run of opaque pixels.
  Outline outline;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int first = x;
      while (is_opaque(x, y)) ++x;
      if (x > first)
        outline.push_back({corner(first, y), corner(x, y), corner(x, y + 1), corner(first, y + 1)});
    }
    if (outline.size() > most_runs) throw InputError(errors::image_speckled());
  }
  if (outline.empty()) throw InputError(errors::image_clear());
  return std::make_shared<const Stencil>(
      Stencil{to_base64(png), {image.width, image.height}, std::move(outline)});
}

}  // namespace quarters::tether
