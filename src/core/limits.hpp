#pragma once

#include <cstddef>
#include <cstdint>

// The limits of the public interface that hold for every game.
namespace quarters::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t setup_bytes = 16 * mebibyte;
inline constexpr std::size_t replay_bytes = 256 * mebibyte;
inline constexpr std::size_t link_bytes = 16 * mebibyte;
inline constexpr std::size_t drive_line_bytes = mebibyte;
inline constexpr std::size_t nesting = 32;
inline constexpr int ticks = 10'000'000;
inline constexpr int commands_in_a_tick = 1'000;
// The largest whole number that survives a trip through JavaScript.
inline constexpr std::int64_t seed = (std::int64_t{1} << 53) - 1;

}  // namespace quarters::limits
