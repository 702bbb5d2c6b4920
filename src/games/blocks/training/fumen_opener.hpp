#pragma once

#include "core/phrase.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

struct FumenOpener {
  // With a queue that builds it.
  Setup setup;
  // The fumen itself, with no address or message round it.
  std::string text;
  // Why the opener ends before the fumen does, which may go on to other variations.
  std::optional<Phrase> cut_short;
};

// The first page's grey cells are the board, and each page asks for the coloured cells that are new on it.
// Throws an InputError that names `source` and the page if not even the first can be built.
FumenOpener opener_from_fumen(std::string_view text, std::string_view source);

}  // namespace quarters::blocks
