#include "games/flap/view/sounds.hpp"

namespace quarters::flap {

using audio::Wave;

const audio::Sound flap_sound{
    {.wave = Wave::noise, .pitch = 700, .to_pitch = 2600, .seconds = 0.11, .volume = 0.35, .attack = 0.015},
    {.pitch = 330, .to_pitch = 620, .seconds = 0.09, .volume = 0.16}};
const audio::Sound score_sound{
    {.wave = Wave::triangle, .pitch = 784, .seconds = 0.1, .volume = 0.22},
    {.wave = Wave::triangle, .pitch = 1175, .seconds = 0.3, .volume = 0.22, .delay = 0.07}};
const audio::Sound hit_sound{
    {.wave = Wave::noise, .pitch = 3200, .to_pitch = 400, .seconds = 0.14, .volume = 0.55},
    {.wave = Wave::square, .pitch = 310, .to_pitch = 270, .seconds = 0.12, .volume = 0.16},
    {.wave = Wave::triangle, .pitch = 900, .to_pitch = 220, .seconds = 0.45, .volume = 0.14, .delay = 0.12}};
const audio::Sound thud_sound{
    {.pitch = 150, .to_pitch = 45, .seconds = 0.25, .volume = 0.7},
    {.wave = Wave::noise, .pitch = 900, .to_pitch = 150, .seconds = 0.16, .volume = 0.45},
    {.pitch = 120, .to_pitch = 55, .seconds = 0.12, .volume = 0.25, .delay = 0.22}};
const audio::Sound medal_sound{{.pitch = 1047, .seconds = 0.6, .volume = 0.16, .delay = 0.1},
                               {.pitch = 1319, .seconds = 0.6, .volume = 0.16, .delay = 0.18},
                               {.pitch = 2093, .seconds = 0.9, .volume = 0.14, .delay = 0.26}};
const audio::Sound new_best_sound{
    {.wave = Wave::square, .pitch = 523, .seconds = 0.12, .volume = 0.08},
    {.wave = Wave::square, .pitch = 659, .seconds = 0.12, .volume = 0.08, .delay = 0.08},
    {.wave = Wave::square, .pitch = 784, .seconds = 0.12, .volume = 0.08, .delay = 0.16},
    {.wave = Wave::square, .pitch = 1047, .seconds = 0.55, .volume = 0.09, .delay = 0.24},
    {.wave = Wave::noise, .pitch = 9000, .to_pitch = 3000, .seconds = 0.4, .volume = 0.1, .delay = 0.24}};
const audio::Sound rewind_sound{
    {.wave = Wave::triangle, .pitch = 260, .to_pitch = 1100, .seconds = 0.3, .volume = 0.16, .attack = 0.12}};

}  // namespace quarters::flap
