#include "core/coverage.hpp"

#include <optional>

namespace quarters {
namespace {

// A pixel is sampled on this many lines, along each of which it has this many parts.
constexpr int lines_per_pixel = 16;
constexpr int parts_per_pixel = 256;
constexpr int whole_pixel = lines_per_pixel * parts_per_pixel;

struct Edge {
  Vec2 top;
  double slope = 0;
  // The sample lines that it crosses: from the first to before the last.
  int first_line = 0;
  int last_line = 0;
  int winding = 0;
};

struct Crossing {
  int part = 0;
  int winding = 0;
};

std::vector<Edge> edges_across(const Outline& outline, const PixelBox& box) {
  const auto line_below = [&](double y) {
    return ceil_to_int(std::clamp<double>(y, box.y, box.y + box.height) * lines_per_pixel - 0.5);
  };
  std::vector<Edge> edges;
  for (const Contour& contour : outline) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      Vec2 from = contour[i];
      Vec2 to = contour[(i + 1) % contour.size()];
      const int winding = from.y < to.y ? 1 : -1;
      if (winding < 0) std::swap(from, to);
      const int first = line_below(from.y);
      const int last = line_below(to.y);
      if (first < last) edges.push_back({from, (to.x - from.x) / (to.y - from.y), first, last, winding});
    }
  }
  // Ties may fall either way: crossings at one place add up the same in any order.
  std::sort(edges.begin(), edges.end(),
            [](const Edge& a, const Edge& b) { return a.first_line > b.first_line; });
  return edges;
}

// `steps` holds the change in cover from each pixel to the next.
void add_inside_spans(std::vector<Crossing>& crossings, std::vector<int>& steps) {
  std::sort(crossings.begin(), crossings.end(), [](Crossing a, Crossing b) { return a.part < b.part; });
  int winding = 0;
  for (const Crossing crossing : crossings) {
    const int change = static_cast<int>(winding + crossing.winding != 0) - static_cast<int>(winding != 0);
    winding += crossing.winding;
    const auto pixel = static_cast<std::size_t>(crossing.part / parts_per_pixel);
    const int before = crossing.part % parts_per_pixel;
    steps[pixel] += change * (parts_per_pixel - before);
    steps[pixel + 1] += change * before;
  }
}

}  // namespace

Rect bounds_of(const Outline& outline) {
  std::optional<Rect> bounds;
  for (const Contour& contour : outline) {
    for (const Vec2 point : contour)
      bounds = bounds ? bounds->including(point) : Rect{point.x, point.y, 0, 0};
  }
  return bounds.value_or(Rect{});
}

PixelBox PixelBox::covering(const Rect& area) {
  if (area.empty()) return {};
  const Cell first = cell_at(area.top_left());
  return {first.x, first.y, ceil_to_int(area.right()) - first.x, ceil_to_int(area.bottom()) - first.y};
}

PixelBox PixelBox::intersection(const PixelBox& other) const {
  return covering(area().intersection(other.area()));
}

void Coverage::blend(Cell pixel, int alpha, Ink ink) {
  std::uint8_t& cover = (*this)[pixel];
  // Adding, not layering, leaves no seam where two shapes meet in the middle of a pixel.
  cover = static_cast<std::uint8_t>(ink == Ink::paint ? std::min(255, cover + alpha)
                                                      : std::max(0, cover - alpha));
}

void Coverage::fill(const Outline& outline, Ink ink) {
  const PixelBox box = PixelBox::covering(bounds_of(outline).intersection(box_.area()));
  if (box.empty()) return;

  std::vector<Edge> waiting = edges_across(outline, box);
  std::vector<Edge> active;
  std::vector<Crossing> crossings;
  std::vector<int> steps(static_cast<std::size_t>(box.width) + 2);

  for (int y = box.y; y < box.y + box.height; ++y) {
    std::fill(steps.begin(), steps.end(), 0);
    for (int line = y * lines_per_pixel; line < (y + 1) * lines_per_pixel; ++line) {
      for (; !waiting.empty() && waiting.back().first_line <= line; waiting.pop_back())
        active.push_back(waiting.back());
      std::erase_if(active, [&](const Edge& edge) { return edge.last_line <= line; });
      crossings.clear();
      for (const Edge& edge : active) {
        const double x = edge.top.x + edge.slope * ((line + 0.5) / lines_per_pixel - edge.top.y);
        const int part = round_to_int(std::clamp<double>(x, box.x, box.x + box.width) * parts_per_pixel);
        crossings.push_back({part - box.x * parts_per_pixel, edge.winding});
      }
      add_inside_spans(crossings, steps);
    }

    // A half-covered pixel stays solid when the other half is erased, so erasing rounds the other way.
    const int rounding = whole_pixel / 2 - (ink == Ink::erase ? 1 : 0);
    int cover = 0;
    for (int x = 0; x < box.width; ++x) {
      cover += steps[static_cast<std::size_t>(x)];
      if (cover > 0) blend({box.x + x, y}, (cover * 255 + rounding) / whole_pixel, ink);
    }
  }
}

}  // namespace quarters
