#pragma once

#include "games/blocks/play/theme.hpp"
#include "games/blocks/review/review.hpp"
#include "ui/look.hpp"
#include "ui/texts.hpp"

// What a review draws.
namespace quarters::blocks {

inline constexpr gfx::Color approval = gfx::rgb(0x5fe3a1);
// The room at each end of the time line.
inline constexpr double time_line_inset = 16;

// From gold for a slip to red for a blunder.
gfx::Color color_of_cost(double cost);

// A mistake's rank, on a disc.
void draw_rank(gfx::Canvas& canvas, Vec2 centre, std::size_t rank, double cost);

// The player's well with the piece in it, if there is one, ringed in that colour.
void draw_placement(gfx::Canvas& canvas, const Theme& theme, const Player& player,
                    const std::optional<Piece>& piece, gfx::Color color, const Rect& area);

// The held piece, the one in play and the previews, in a row.
void draw_pieces_at_hand(gfx::Canvas& canvas, const Theme& theme, const ui::Texts& texts,
                         const Player& player, const Rect& area);

// Piece by piece: the height of the stack, a bar for each cost, and the ranks of the mistakes.
void draw_time_line(gfx::Canvas& canvas, const Review& review, std::size_t shown, gfx::Color color,
                    const Rect& area);

}  // namespace quarters::blocks
