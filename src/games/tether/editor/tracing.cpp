#include "games/tether/editor/tracing.hpp"

#include <functional>
#include <numeric>

#include "core/error_rows.hpp"
#include "gfx/image.hpp"

namespace quarters::tether {
namespace {

using Pixel = std::array<std::uint8_t, 4>;
using InkTest = std::function<bool(Pixel)>;

constexpr int longest_mask_side = 1024;
// Well under what a shape may have.
constexpr int most_mask_runs = 20'000;
// A difference of less than this, out of 255, is the grain of the paper.
constexpr int least_contrast = 24;

bool is_clear(Pixel pixel) { return pixel[3] < 128; }
int lightness(Pixel pixel) { return pixel[0] + pixel[1] + pixel[2]; }

int contrast(Pixel a, Pixel b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

// About a quarter of a million, by a stride that falls in no column more than in another.
std::vector<Pixel> samples_of(const PictureFile& picture) {
  const Cell size = picture.size();
  int stride = size.x * size.y / 250'000 + 1;
  while (std::gcd(stride, size.x) != 1) ++stride;
  std::vector<Pixel> samples;
  for (int index = 0; index < size.x * size.y; index += stride)
    samples.push_back(picture.at({index % size.x, index / size.x}));
  return samples;
}

std::vector<Pixel> border_of(const PictureFile& picture) {
  const Cell size = picture.size();
  std::vector<Pixel> border;
  for (int x = 0; x < size.x; ++x)
    border.insert(border.end(), {picture.at({x, 0}), picture.at({x, size.y - 1})});
  for (int y = 0; y < size.y; ++y)
    border.insert(border.end(), {picture.at({0, y}), picture.at({size.x - 1, y})});
  return border;
}

Pixel median_of(std::vector<Pixel> pixels) {
  const auto middle = pixels.begin() + std::ssize(pixels) / 2;
  std::nth_element(pixels.begin(), middle, pixels.end(),
                   [](Pixel a, Pixel b) { return lightness(a) < lightness(b); });
  return *middle;
}

// Otsu's: the level that parts the counts into the two most distinct groups.
int parting_level(const std::array<double, 256>& counts) {
  const double all = std::accumulate(counts.begin(), counts.end(), 0.0);
  double sum = 0;
  for (int level = 0; level < 256; ++level) sum += level * counts[level];
  double below = 0;
  double sum_below = 0;
  double best_spread = 0;
  int best = 0;
  for (int level = 0; level < 255; ++level) {
    below += counts[level];
    sum_below += level * counts[level];
    if (below == 0 || below == all) continue;
    const double low = sum_below / below;
    const double high = (sum - sum_below) / (all - below);
    const double spread = below * (all - below) * (high - low) * (high - low);
    if (spread <= best_spread) continue;
    best_spread = spread;
    best = round_to_int((low + high) / 2);
  }
  return best;
}

InkTest ink_test_for(const PictureFile& picture) {
  const std::vector<Pixel> samples = samples_of(picture);
  // A screenshot's round corners are not a background.
  if (100 * std::count_if(samples.begin(), samples.end(), is_clear) > std::ssize(samples))
    return [](Pixel pixel) { return !is_clear(pixel); };

  // A dark border round a light picture is a frame, and a large dark drawing on light paper is not the paper.
  const Pixel border = median_of(border_of(picture));
  const Pixel whole = median_of(samples);
  const Pixel paper = lightness(border) > lightness(whole) ? border : whole;
  std::array<double, 256> counts{};
  for (const Pixel pixel : samples) counts[is_clear(pixel) ? 0 : contrast(pixel, paper)] += 1;
  return [paper, level = std::max(parting_level(counts), least_contrast)](Pixel pixel) {
    return !is_clear(pixel) && contrast(pixel, paper) > level;
  };
}

// A pixel for each square of that side. A quarter of ink makes it solid, so that a thin line does not break.
gfx::Image shrunk_mask(Cell size, int side, const std::function<bool(Cell)>& is_ink) {
  gfx::Image mask((size.x + side - 1) / side, (size.y + side - 1) / side, gfx::black.faded(0));
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x) {
      const Cell span{std::min(side, size.x - x * side), std::min(side, size.y - y * side)};
      int ink = 0;
      for (int index = 0; index < span.x * span.y; ++index)
        ink += is_ink({x * side + index % span.x, y * side + index / span.x}) ? 1 : 0;
      if (4 * ink >= span.x * span.y) mask.at(x, y) = gfx::black;
    }
  }
  return mask;
}

bool is_solid(const gfx::Image& mask, Cell pixel) { return mask.at(pixel.x, pixel.y) == gfx::black; }

int runs_in(const gfx::Image& mask) {
  int runs = 0;
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x)
      runs += is_solid(mask, {x, y}) && (x == 0 || !is_solid(mask, {x - 1, y})) ? 1 : 0;
  }
  return runs;
}

}  // namespace

std::string traced_mask(const PictureFile& picture) {
  const Cell size = picture.size();
  const InkTest is_ink = ink_test_for(picture);
  gfx::Image mask = shrunk_mask(size, (std::max(size.x, size.y) - 1) / longest_mask_side + 1,
                                [&](Cell pixel) { return is_ink(picture.at(pixel)); });
  while (runs_in(mask) > most_mask_runs)
    mask = shrunk_mask({mask.width, mask.height}, 2, [&](Cell pixel) { return is_solid(mask, pixel); });
  if (runs_in(mask) == 0) throw InputError(errors::picture_blank());
  return gfx::encode_png(mask);
}

}  // namespace quarters::tether
