#pragma once

#include <cstdint>

#include "core/geometry.hpp"

namespace quarters::gfx {

// sRGB with straight alpha.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend constexpr bool operator==(Color, Color) = default;

  constexpr Color faded(double opacity) const { return {r, g, b, channel(a * opacity)}; }

  static constexpr std::uint8_t channel(double value) {
    const double rounded = std::clamp(value, 0.0, 255.0) + 0.5;
    return static_cast<std::uint8_t>(rounded);
  }
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);

constexpr Color mix(Color from, Color to, double t) {
  const auto part = [t](double a, double b) { return Color::channel(quarters::mix(a, b, t)); };
  return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}
using quarters::mix;

constexpr Color lighter(Color color, double amount) { return mix(color, {255, 255, 255, color.a}, amount); }
constexpr Color darker(Color color, double amount) { return mix(color, {0, 0, 0, color.a}, amount); }

}  // namespace quarters::gfx
