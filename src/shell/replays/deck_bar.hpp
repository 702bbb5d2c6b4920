#pragma once

#include "shell/display/offers.hpp"
#include "shell/replays/deck.hpp"

namespace quarters::shell {

double deck_bar_height(const Rect& screen);

// The deck's buttons and its slider. Where there is room, the offers stand beside them.
ui::Widget deck_bar(Deck& deck, const ui::Texts& texts, gfx::Color color, const std::vector<Offer>& offers,
                    const Rect& screen);

}  // namespace quarters::shell
