#pragma once

#include "games/blocks/sim/setup.hpp"

// The text in which players exchange positions: "v115@" and then pages of field, piece and comment.
namespace quarters::blocks {

struct FumenPage {
  // As in a setup, before the page's piece is placed. It may be taller than the well.
  std::vector<std::string> board;
  // Those of the quiz that is under way, or else the pieces that this page and the next ones place.
  std::string queue;
  std::optional<Kind> hold;
  // The page's comment, with its quiz taken out.
  std::string comment;

  friend bool operator==(const FumenPage&, const FumenPage&) = default;
};

struct Fumen {
  // The fumen itself, with no address or message round it.
  std::string text;
  std::vector<FumenPage> pages;
  // For each page, the piece that it shows in play, where it would be in the well.
  std::vector<std::optional<Piece>> pieces;
};

// Whether the text means to be a fumen, bare or in an address or a message. It may still be a bad one.
bool is_fumen(std::string_view text);

// Reads versions 115 and 110. Throws an InputError that names `source`, the page and the character.
Fumen find_fumen(std::string_view text, std::string_view source);
std::vector<FumenPage> read_fumen(std::string_view text, std::string_view source);

// Puts a page's position in the setup. Throws an InputError if it does not fit the well.
void take_page(Setup& setup, const std::vector<FumenPage>& pages, std::size_t index);

// One page, with the queue and the hold as a quiz. Throws an InputError if they are too long for one.
std::string write_fumen(const Setup& setup);

}  // namespace quarters::blocks
