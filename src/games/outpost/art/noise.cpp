#include "games/outpost/art/noise.hpp"

#include <array>

#include "core/trig.hpp"

namespace quarters::outpost::art {
namespace {

// A random point in a cell of a grid, and a random direction.
struct Site {
  float x = 0;
  float y = 0;
  float along_x = 0;
  float along_y = 0;
};

constexpr int sites_across = 64;

const std::array<Site, sites_across* sites_across> sites = [] {
  std::array<Site, sites_across * sites_across> all{};
  for (int i = 0; i < sites_across * sites_across; ++i) {
    const Vec2 along = direction(chance(i, 0, 3) * 360);
    all[i] = {chance(i, 0, 1), chance(i, 0, 2), static_cast<float>(along.x), static_cast<float>(along.y)};
  }
  return all;
}();

// `repeat` is a power of two.
const Site& site_at(int x, int y, int repeat) {
  return sites[((y & (repeat - 1)) * repeat + (x & (repeat - 1)) + repeat * 7) % sites.size()];
}

template <int Size>
float gradient_noise(int x, int y) {
  const float across = static_cast<float>(x % Size) / Size;
  const float down = static_cast<float>(y % Size) / Size;
  const auto corner = [&](int i, int j) {
    const Site& site = site_at(x / Size + i, y / Size + j, Noise::period / Size);
    return site.along_x * (across - i) + site.along_y * (down - j);
  };
  const float east = ramp(0, 1, across);
  const float south = ramp(0, 1, down);
  return (corner(0, 0) * (1 - east) + corner(1, 0) * east) * (1 - south) +
         (corner(0, 1) * (1 - east) + corner(1, 1) * east) * south;
}

float cloud_pattern(int x, int y) {
  return 1.4F * gradient_noise<32>(x, y) + 0.75F * gradient_noise<16>(x + 5, y + 3) +
         0.4F * gradient_noise<8>(x + 3, y + 6) + 0.2F * gradient_noise<4>(x + 1, y + 2);
}

float crag_pattern(int x, int y) {
  constexpr int size = 16;
  float lowest = 1;
  for (int row = y / size - 1; row <= y / size + 1; ++row) {
    for (int column = x / size - 1; column <= x / size + 1; ++column) {
      const Site& site = site_at(column, row, Noise::period / size);
      const float dx = static_cast<float>(x) / size - column - site.x;
      const float dy = static_cast<float>(y) / size - row - site.y;
      const float u = std::abs(dx * site.along_x + dy * site.along_y);
      const float v = std::abs(dy * site.along_x - dx * site.along_y);
      lowest = std::min(lowest, 1.15F * std::max(u, 0.5F * u + 0.87F * v));
    }
  }
  return lowest;
}

}  // namespace

Noise::Noise(float (*pattern)(int x, int y)) {
  for (int y = 0; y <= period; ++y) {
    for (int x = 0; x <= period; ++x) values_.at(x, y) = pattern(x % period, y % period);
  }
}

const Noise& Noise::clouds() {
  static const Noise noise(cloud_pattern);
  return noise;
}

const Noise& Noise::crags() {
  static const Noise noise(crag_pattern);
  return noise;
}

float distance_to_crack(float x, float y) {
  // Each point keeps near the middle of its cell, so that the four nearest cells are enough.
  const int left = whole_below(x - 0.5F);
  const int top = whole_below(y - 0.5F);
  float nearest = 9;
  float second = 9;
  for (int row = top; row <= top + 1; ++row) {
    for (int column = left; column <= left + 1; ++column) {
      const Site& site = site_at(column, row, sites_across);
      const float dx = x - column - 0.18F - 0.64F * site.x;
      const float dy = y - row - 0.18F - 0.64F * site.y;
      const float squared = dx * dx + dy * dy;
      second = std::min(second, std::max(nearest, squared));
      nearest = std::min(nearest, squared);
    }
  }
  return (second - nearest) * 0.5F;
}

}  // namespace quarters::outpost::art
