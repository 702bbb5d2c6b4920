#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace quarters {

// Something that a user gave us is wrong. The message is for them: "file: place: cause".
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  InputError inside(std::string_view source) const { return InputError(std::string(source) + ": " + what()); }
};

}  // namespace quarters
