#pragma once

#include "games/outpost/control/card.hpp"
#include "ui/widget.hpp"

// A row of signs, each with its amount.
namespace quarters::outpost {

inline constexpr gfx::Color lacking_color = gfx::lighter(ui::alarm, 0.15);

// What the payer lacks is in red.
ui::Widget price_line(const Price& price, const Player* payer = nullptr);
// Energy, health and the cooldown.
ui::Widget price_line(const Ability& ability);

}  // namespace quarters::outpost
