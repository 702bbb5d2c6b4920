#include "core/filler.hpp"

#include <array>
#include <cstring>
#include <limits>
#include <utility>

namespace quarters {
namespace {

// A pixel is sampled on this many lines, along each of which it has this many parts.
constexpr int lines_per_pixel = 16;
constexpr int parts_per_pixel = 256;
constexpr int whole_pixel = lines_per_pixel * parts_per_pixel;

constexpr auto sample_depths = [] {
  std::array<double, lines_per_pixel> depths{};
  for (int line = 0; line < lines_per_pixel; ++line) depths[line] = (line + 0.5) / lines_per_pixel;
  return depths;
}();

struct Edge {
  Vec2 top;
  double slope = 0;
  // The sample lines that it crosses: from the first to before the last.
  int first_line = 0;
  int last_line = 0;
  int winding = 0;
  // The parts between which it lies, on the lines for which the edges were last put in order.
  int left = 0;
  int right = 0;
  // There: 1 if the inside begins at it, -1 if it ends, or else 0.
  int change = 0;
};

std::vector<Edge> edges_across(const Outline& outline, const PixelBox& box) {
  const auto line_below = [&](double y) {
    return ceil_to_int(std::clamp<double>(y, box.y, box.y + box.height) * lines_per_pixel - 0.5);
  };
  std::vector<Edge> edges;
  for (const Contour& contour : outline) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      Vec2 from = contour[i];
      Vec2 to = contour[i + 1 < contour.size() ? i + 1 : 0];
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

// Goes down an outline, a row of pixels at a time.
class Sweep {
 public:
  Sweep(const Outline& outline, const PixelBox& box)
      : waiting_(edges_across(outline, box)),
        left_(box.x),
        right_(box.x + box.width),
        first_part_(box.x * parts_per_pixel),
        last_part_(box.width * parts_per_pixel),
        steps_(static_cast<std::size_t>(box.width) + 2) {}

  // Calls `visit(from, to, cover)` for each run of pixels that are covered alike, counted from the box's
  // left.
  template <class Visit>
  void row(int y, Visit visit) {
    const int row_end = (y + 1) * lines_per_pixel;
    for (int line = y * lines_per_pixel; line < row_end;) {
      if (line >= order_end_) put_in_order(line, row_end);
      const int end = std::min(row_end, order_end_);
      for (const Edge& edge : active_) {
        if (edge.change != 0) add_edge(edge, line, end);
      }
      line = end;
    }

    if (!std::is_sorted(stepped_.begin(), stepped_.end())) std::sort(stepped_.begin(), stepped_.end());
    int from = 0;
    int cover = 0;
    for (const int pixel : stepped_) {
      const int step = std::exchange(steps_[static_cast<std::size_t>(pixel)], {}).size;
      if (step == 0) continue;
      if (cover > 0) visit(from, pixel, cover);
      from = pixel;
      cover += step;
    }
    stepped_.clear();
  }

 private:
  // The change in cover from the pixel before.
  struct Step {
    int size = 0;
    bool is_listed = false;
  };

  void change_edges(int line) {
    std::erase_if(active_, [&](const Edge& edge) { return edge.last_line <= line; });
    for (; !waiting_.empty() && waiting_.back().first_line <= line; waiting_.pop_back())
      active_.push_back(waiting_.back());
    next_change_ = waiting_.empty() ? std::numeric_limits<int>::max() : waiting_.back().first_line;
    for (const Edge& edge : active_) next_change_ = std::min(next_change_, edge.last_line);
  }

  static double x_at(const Edge& edge, double y) { return edge.top.x + edge.slope * (y - edge.top.y); }

  int part_at(const Edge& edge, int line) const {
    const double x = x_at(edge, (line + 0.5) / lines_per_pixel);
    return round_to_int(std::clamp(x, left_, right_) * parts_per_pixel) - first_part_;
  }

  // Sorts the edges, and tells whether that order holds on all these lines. On one line it always does.
  bool have_one_order(int first, int end) {
    for (Edge& edge : active_) {
      const int top = part_at(edge, first);
      const int bottom = end == first + 1 ? top : part_at(edge, end - 1);
      edge.left = std::min(top, bottom);
      edge.right = std::max(top, bottom);
    }
    const auto are_in_order = [&] {
      const auto overlap = [](const Edge& a, const Edge& b) { return a.right > b.left; };
      return std::adjacent_find(active_.begin(), active_.end(), overlap) == active_.end();
    };
    if (are_in_order()) return true;
    std::sort(active_.begin(), active_.end(),
              [](const Edge& a, const Edge& b) { return a.left + a.right < b.left + b.right; });
    return are_in_order();
  }

  // For as many lines as it will hold, so that most rows need no sorting.
  void put_in_order(int line, int row_end) {
    if (line >= next_change_) change_edges(line);
    order_end_ = line + 1;
    if (line >= tangled_until_) {
      if (have_one_order(line, next_change_)) {
        order_end_ = next_change_;
      } else if (row_end < next_change_ && have_one_order(line, row_end)) {
        order_end_ = row_end;
      } else {
        tangled_until_ = row_end;
      }
    }
    if (line < tangled_until_) have_one_order(line, order_end_);

    int winding = 0;
    for (Edge& edge : active_) {
      edge.change = static_cast<int>(winding + edge.winding != 0) - static_cast<int>(winding != 0);
      winding += edge.winding;
    }
  }

  [[gnu::always_inline]] void add_step(int pixel, int size) {
    Step& step = steps_[static_cast<std::size_t>(pixel)];
    step.size += size;
    if (!std::exchange(step.is_listed, true)) stepped_.push_back(pixel);
  }

  void add_crossings(int part, int count) {
    const int before = part % parts_per_pixel;
    add_step(part / parts_per_pixel, count * (parts_per_pixel - before));
    add_step(part / parts_per_pixel + 1, count * before);
  }

  void add_edge(const Edge& edge, int first, int end) {
    if (edge.left == edge.right) return add_crossings(edge.left, edge.change * (end - first));
    const bool is_plain = edge.left > std::max(0, -first_part_) && edge.right < last_part_ &&
                          std::abs(edge.slope) < lines_per_pixel;
    if (is_plain) return add_plain_edge(edge, first, end);
    for (int line = first; line < end; ++line) add_crossings(part_at(edge, line), edge.change);
  }

  // The same for one that is not flat, is not clamped and is right of zero. Every line of the row is worked
  // out, in loops that the processor can do several turns of at once.
  void add_plain_edge(const Edge& edge, int first, int end) {
    const int top_line = first & -lines_per_pixel;
    const double y = static_cast<double>(top_line) / lines_per_pixel;
    // Scaling by a power of two changes no rounding, so it can be done first.
    const double top_x = edge.top.x * parts_per_pixel;
    const double slope = edge.slope * parts_per_pixel;
    std::array<int, lines_per_pixel> parts;
    const auto part_of = [&, top_y = edge.top.y](double depth) {
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): right of zero, this is round_to_int.
      return static_cast<int>(top_x + slope * (y + depth - top_y) + 0.5) - first_part_;
    };
#pragma GCC unroll 16
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = part_of(sample_depths[i]);
    const auto [left, right] = std::minmax(parts[first - top_line], parts[end - 1 - top_line]);
    const int first_pixel = left / parts_per_pixel;
    const int last_pixel = right / parts_per_pixel;

    // Counted from the first pixel. Lines that are not asked for lie beyond the last, and so cover nothing.
    constexpr std::int16_t beyond = 32'000;
    std::array<std::int16_t, lines_per_pixel> places;
    for (std::size_t i = 0; i < parts.size(); ++i)
      places[i] = static_cast<std::int16_t>(parts[i] - first_pixel * parts_per_pixel);
    if (end - first < lines_per_pixel) {
      std::fill(places.begin(), places.begin() + (first - top_line), beyond);
      std::fill(places.begin() + (end - top_line), places.end(), beyond);
    }

    int before = 0;
    for (int pixel = first_pixel; pixel <= last_pixel; ++pixel) {
      const auto side = static_cast<std::int16_t>((pixel - first_pixel + 1) * parts_per_pixel);
      std::int16_t cover = 0;
      for (const std::int16_t place : places)
        cover = static_cast<std::int16_t>(
            cover + std::clamp<std::int16_t>(static_cast<std::int16_t>(side - place), 0, parts_per_pixel));
      add_step(pixel, edge.change * (cover - before));
      before = cover;
    }
    add_step(last_pixel + 1, edge.change * ((end - first) * parts_per_pixel - before));
  }

  // The next to begin is last.
  std::vector<Edge> waiting_;
  std::vector<Edge> active_;
  // The line on which an edge next begins or ends.
  int next_change_ = std::numeric_limits<int>::min();
  // The lines before which the edges keep their order, and before which they are sorted anew on each.
  int order_end_ = std::numeric_limits<int>::min();
  int tangled_until_ = std::numeric_limits<int>::min();
  double left_;
  double right_;
  int first_part_;
  int last_part_;
  std::vector<Step> steps_;
  std::vector<int> stepped_;
};

}  // namespace

Filler::Filler(Coverage& cover, const PixelBox& area)
    : cover_(cover),
      area_(area.empty() ? PixelBox{} : area),
      blocks_in_a_row_((area_.width + block_width - 1) / block_width),
      blocks_(static_cast<std::size_t>(blocks_in_a_row_) * area_.height) {}

Filler::~Filler() {
  for (int y = area_.y; y < area_.y + area_.height; ++y) {
    const Row row = row_at(y);
    for (int block = 0; block < blocks_in_a_row_; ++block) write_out(row, block);
  }
}

Filler::Row Filler::row_at(int y) {
  return {&cover_[{area_.x, y}], &blocks_[static_cast<std::size_t>(y - area_.y) * blocks_in_a_row_]};
}

// A row's last block, if it is short, is never only noted.
inline void Filler::write_out(Row row, int block) {
  if (row.blocks[block] == Block::written) return;
  std::memset(row.pixels + block * block_width, row.blocks[block] == Block::full ? 255 : 0, block_width);
  row.blocks[block] = Block::written;
}

[[gnu::always_inline]] inline void Filler::blend(Row row, int from, int to, int change) {
  const Block unchanged = change > 0 ? Block::full : Block::clear;
  for (int block = from / block_width; from < to; ++block, from = block * block_width) {
    if (row.blocks[block] == unchanged) continue;
    write_out(row, block);
    const int end = std::min(to, (block + 1) * block_width);
    if (std::abs(change) >= 255) {
      std::memset(row.pixels + from, change > 0 ? 255 : 0, static_cast<std::size_t>(end - from));
      continue;
    }
    // Adding, not layering, leaves no seam where two shapes meet in the middle of a pixel.
    for (int x = from; x < end; ++x)
      row.pixels[x] = static_cast<std::uint8_t>(std::clamp(row.pixels[x] + change, 0, 255));
  }
}

void Filler::cover_wholly(Row row, int from, int to, Block with) {
  const int change = with == Block::full ? 255 : -255;
  const int first = (from + block_width - 1) / block_width;
  const int end = to / block_width;
  if (first >= end) return blend(row, from, to, change);
  blend(row, from, first * block_width, change);
  std::memset(row.blocks + first, static_cast<int>(with), static_cast<std::size_t>(end - first));
  blend(row, end * block_width, to, change);
}

void Filler::fill(const Outline& outline, Coverage::Ink ink, int times) {
  // Twice, since rounding can leave the first a hair too large.
  const PixelBox box = PixelBox::covering(bounds_of(outline).intersection(area_.area())).intersection(area_);
  if (box.empty()) return;

  const bool erases = ink == Coverage::Ink::erase;
  // A half-covered pixel stays solid when the other half is erased, so erasing rounds the other way.
  const int rounding = whole_pixel / 2 - (erases ? 1 : 0);
  const int shift = box.x - area_.x;
  Sweep sweep(outline, box);
  for (int y = box.y; y < box.y + box.height; ++y) {
    const Row row = row_at(y);
    // Each row of a large picture is far from the last in memory, and an edge soon comes to the pixels below.
    const std::uint8_t* below = row_at(std::min(y + 4, box.y + box.height - 1)).pixels + shift;
    sweep.row(y, [&](int from, int to, int cover) {
      __builtin_prefetch(below + from);
      const int alpha = (cover * 255 + rounding) / whole_pixel * times;
      if (alpha >= 255)
        return cover_wholly(row, from + shift, to + shift, erases ? Block::clear : Block::full);
      if (alpha > 0) blend(row, from + shift, to + shift, erases ? -alpha : alpha);
    });
  }
}

}  // namespace quarters
