#pragma once

#include "audio/synth.hpp"
#include "gfx/canvas.hpp"

// The colours and small pieces that every screen shares.
namespace quarters::ui {

inline constexpr gfx::Color night = gfx::rgb(0x0b0a1a);
inline constexpr gfx::Color slate = gfx::rgb(0x1a1833);
inline constexpr gfx::Color ink = gfx::rgb(0xf4f1ff);
inline constexpr gfx::Color dim_ink = gfx::rgb(0xa7a2c8);
inline constexpr gfx::Color gold = gfx::rgb(0xffcf4a);
inline constexpr gfx::Color alarm = gfx::rgb(0xff5d6c);

extern const audio::Sound focus_sound;
extern const audio::Sound press_sound;
extern const audio::Sound refusal_sound;

void draw_panel(gfx::Canvas& canvas, const Rect& area, double radius = 16);

// The dark arcade hall behind the menus.
void draw_hall(gfx::Canvas& canvas, const Rect& area);

// A row of key caps from a text such as "←|→", starting at the middle of its left edge.
double key_caps_width(gfx::Canvas& canvas, std::string_view keys, double size);
void draw_key_caps(gfx::Canvas& canvas, std::string_view keys, Vec2 left, double size);

// A five-pointed star, for bests and medals.
void draw_star(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Paint paint);

// The largest rectangle of that shape in the middle of the area.
Rect fitted(Vec2 shape, const Rect& area);

}  // namespace quarters::ui
