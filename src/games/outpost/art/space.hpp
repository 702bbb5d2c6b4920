#pragma once

#include <cmath>

#include "core/geometry.hpp"
#include "gfx/color.hpp"

// The space that all of outpost's art shares: x east, y south and z up, in tiles, under one sun.
namespace quarters::outpost::art {

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  constexpr Vec3() = default;
  constexpr Vec3(double east, double south, double up)
      : x(static_cast<float>(east)), y(static_cast<float>(south)), z(static_cast<float>(up)) {}

  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
  constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }

  friend constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend constexpr Vec3 mix(Vec3 a, Vec3 b, float t) { return a + (b - a) * t; }
  friend float length(Vec3 v) { return std::sqrt(dot(v, v)); }
  friend Vec3 normalized(Vec3 v) { return v * (1 / std::sqrt(dot(v, v) + 1e-20F)); }
};

// On screen, a tile is this much less deep than it is wide, and a tile of height rises by `rise`.
inline constexpr float foreshortening = 0.8F;
inline constexpr float rise = 0.75F;

// The result is in tile widths.
constexpr Vec2 projected(Vec3 point) { return {point.x, point.y * foreshortening - point.z * rise}; }

inline constexpr Vec3 to_eye{0, 0.684, 0.7295};
inline constexpr Vec3 to_sun{-0.62, 0.25, 0.7437};

// An amount of red, green and blue light. Squaring stands in for sRGB's curve.
using Light = Vec3;

constexpr Light light_of(gfx::Color color) {
  const Light level = Light(color.r, color.g, color.b) * (1.0F / 255);
  return level * level;
}
constexpr Light light_of(std::uint32_t hex) { return light_of(gfx::rgb(hex)); }

inline gfx::Color color_of(Light light, float opacity = 1) {
  const auto byte = [](float level) {
    return static_cast<std::uint8_t>(std::min(level * 255 + 0.5F, 255.0F));
  };
  const auto encoded = [&](float amount) { return byte(std::sqrt(std::max(amount, 0.0F))); };
  return {encoded(light.x), encoded(light.y), encoded(light.z), byte(opacity)};
}

// What falls on a surface that sees `sun` of the sun and `sky` of the sky, each from 0 to 1.
constexpr Light daylight(Vec3 normal, float sun, float sky) {
  constexpr Light sunlight{0.98, 0.86, 0.68};
  constexpr Light skylight{0.27, 0.32, 0.46};
  constexpr Light bounced{0.2, 0.15, 0.17};
  return sunlight * (std::max(dot(normal, to_sun), 0.0F) * sun) +
         mix(bounced, skylight, 0.5F + 0.5F * normal.z) * sky;
}

// smoothstep in single precision, for loops over pixels.
constexpr float ramp(float from, float to, float value) {
  const float t = std::min(std::max((value - from) * (1 / (to - from)), 0.0F), 1.0F);
  return t * t * (3 - 2 * t);
}

// Quicker than std::floor where that is a call.
constexpr int whole_below(float value) {
  const int whole = static_cast<int>(value);
  return whole - static_cast<int>(value < static_cast<float>(whole));
}

}  // namespace quarters::outpost::art
