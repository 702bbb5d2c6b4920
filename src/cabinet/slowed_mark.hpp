#pragma once

#include "ui/texts.hpp"

namespace quarters {

// "Best 12 (slowed)" for a best that was made with the game slowed down, and otherwise the text as it is.
inline std::string with_slowed_mark(const ui::Texts& texts, std::string text, bool was_slowed) {
  return was_slowed ? texts("score.slowed", text) : std::move(text);
}

}  // namespace quarters
