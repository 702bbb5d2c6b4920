#pragma once

#include <string>
#include <string_view>

namespace quarters {

struct JsonMistake {
  // Both from 1. A column is a character, as an editor counts it.
  std::size_t line = 1;
  std::size_t column = 1;
  std::string cause;
};

// Puts the parser's message into plain words. `at` is the last byte that it read, or the text's size at the
// end.
JsonMistake mistake_in(std::string_view text, std::size_t at, std::string_view message);

}  // namespace quarters
