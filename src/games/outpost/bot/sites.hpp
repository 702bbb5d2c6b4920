#pragma once

#include <optional>

#include "games/outpost/bot/survey.hpp"

namespace quarters::outpost {

// The nearest place to `near` for a building that leaves a lane all round it and keeps off the minerals.
std::optional<Vec2> site_near(const Survey& survey, const Thing& builder, const Kind& kind, Vec2 near);

// A place for a base beside the nearest minerals that nobody has one at.
std::optional<Vec2> site_for_base(const Survey& survey, const Thing& builder, const Kind& kind);

// How far from a base a patch may be to belong to it.
inline constexpr double base_radius = 10;

}  // namespace quarters::outpost
