#pragma once

namespace quarters::test {

// The debug and sanitizer builds are not optimised, so long tests do a sample of their work there.
#ifdef NDEBUG
inline constexpr bool is_slow_build = false;
#else
inline constexpr bool is_slow_build = true;
#endif

}  // namespace quarters::test
