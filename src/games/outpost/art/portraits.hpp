#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"
#include "gfx/canvas.hpp"

// Small pictures for buttons. Each fills its area, in any units.
namespace quarters::outpost {

void draw_portrait(gfx::Canvas& canvas, KindId kind, int livery, const Rect& area,
                   gfx::Color tint = gfx::white);
void draw_upgrade(gfx::Canvas& canvas, UpgradeId upgrade, int livery, const Rect& area,
                  gfx::Color tint = gfx::white);
void draw_ability(gfx::Canvas& canvas, AbilityId ability, int livery, const Rect& area,
                  gfx::Color tint = gfx::white);

// The name of the row's emblem. If its `model` is none, that is one for what it does.
std::string_view emblem_of(const Upgrade& upgrade);
std::string_view emblem_of(const Ability& ability);

}  // namespace quarters::outpost
