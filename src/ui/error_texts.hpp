#pragma once

#include "ui/texts.hpp"

namespace quarters::ui {

// Errors are made in English, below the layers that know the player's language. This puts one into that
// language by the rows of content/texts/errors.json. Names, places and whatever is in quotes stay as they
// are.
//
// A message is clauses between ": " and "; ". A row's English is the pattern of one or more of them, in which
// {0} stands for a value and {0:d} for digits. Values are translated in turn. A row with ".word." in its key
// is for values alone, since a file or a key may have the same name.
std::string in_players_language(const Texts& texts, std::string_view message);

}  // namespace quarters::ui
