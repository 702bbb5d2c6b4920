#pragma once

#include "ui/texts.hpp"

namespace quarters::ui {

// Errors are made in English, below the layers that know the player's language. This finds them in a message,
// by the rows of the table whose keys start with "error.", and puts them into that language. Names and
// places stay as they are.
std::string in_players_language(const Texts& texts, std::string_view message);

}  // namespace quarters::ui
