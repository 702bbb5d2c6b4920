#pragma once

#include <fmt/core.h>

#include <string>

namespace quarters {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);

struct Formatter {
  template <class... Arguments>
  std::string operator()(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) const {
    return format_packed(pattern, fmt::make_format_args(arguments...));
  }
};

// fmt::format, with the library's large half compiled in one file only. It is an object so that a
// std::string argument cannot make a call ambiguous with std::format.
inline constexpr Formatter format;

}  // namespace quarters
