#pragma once

namespace quarters::test {

// The sanitizer build is not optimised, so long tests do a sample of their work there.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool is_slow_build = true;
#else
inline constexpr bool is_slow_build = false;
#endif

}  // namespace quarters::test
