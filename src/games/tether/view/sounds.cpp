#include "games/tether/view/sounds.hpp"

namespace quarters::tether {

using audio::Wave;

const audio::Sound take_sound{{.pitch = 440, .to_pitch = 880, .seconds = 0.12, .volume = 0.2}};
const audio::Sound spark_sound{
    {.wave = Wave::noise, .pitch = 7000, .seconds = 0.025, .volume = 0.12, .attack = 0.001}};
const audio::Sound touch_sound{
    {.wave = Wave::saw, .pitch = 120, .to_pitch = 95, .seconds = 0.35, .volume = 0.4},
    {.wave = Wave::square, .pitch = 183, .seconds = 0.25, .volume = 0.2},
    {.wave = Wave::noise, .pitch = 6000, .to_pitch = 800, .seconds = 0.15, .volume = 0.3}};
const audio::Sound pickup_sound{
    {.wave = Wave::triangle, .pitch = 988, .seconds = 0.1, .volume = 0.22},
    {.wave = Wave::triangle, .pitch = 1480, .seconds = 0.35, .volume = 0.22, .delay = 0.07}};
const audio::Sound win_sound{{.pitch = 523, .seconds = 0.7, .volume = 0.2},
                             {.pitch = 659, .seconds = 0.7, .volume = 0.2, .delay = 0.06},
                             {.pitch = 784, .seconds = 0.7, .volume = 0.2, .delay = 0.12},
                             {.pitch = 1047, .seconds = 0.9, .volume = 0.2, .delay = 0.18}};

}  // namespace quarters::tether
