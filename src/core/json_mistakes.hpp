#pragma once

#include <string_view>

#include "core/phrase.hpp"

namespace quarters {

struct JsonMistake {
  // Both from 1. A column is a character, as an editor counts it.
  std::size_t line = 1;
  std::size_t column = 1;
  Phrase cause;
};

// Puts the parser's message into plain words. `at` is the last byte that it read, or the text's size at the
// end.
JsonMistake mistake_in(std::string_view text, std::size_t at, std::string_view message);

}  // namespace quarters
