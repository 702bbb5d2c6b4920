#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::sounds {

using audio::Wave;

// Each tone is {wave, pitch, to_pitch, seconds, volume, delay}.
const audio::Sound select{{Wave::triangle, 740, 880, 0.06, 0.16}, {Wave::sine, 1480, 0, 0.05, 0.06, 0.04}};
const audio::Sound move{{Wave::triangle, 520, 0, 0.05, 0.18}, {Wave::triangle, 780, 0, 0.09, 0.18, 0.05}};
const audio::Sound attack{{Wave::square, 330, 0, 0.06, 0.1}, {Wave::square, 247, 220, 0.13, 0.12, 0.06}};
const audio::Sound work{{Wave::triangle, 587, 0, 0.05, 0.16},
                        {Wave::triangle, 740, 0, 0.05, 0.16, 0.05},
                        {Wave::sine, 1175, 0, 0.12, 0.12, 0.1}};
const audio::Sound shot{{Wave::noise, 5200, 700, 0.1, 0.2}, {Wave::square, 240, 70, 0.06, 0.07}};
const audio::Sound flame{{Wave::noise, 700, 2600, 0.45, 0.24, 0, 0.08},
                         {Wave::noise, 260, 160, 0.5, 0.3, 0, 0.05}};
const audio::Sound grenade{{Wave::sine, 420, 140, 0.09, 0.2}, {Wave::noise, 2400, 300, 0.2, 0.22, 0.2}};
const audio::Sound cannon{{Wave::noise, 3400, 220, 0.32, 0.32}, {Wave::sine, 150, 48, 0.26, 0.34}};
const audio::Sound siege{{Wave::noise, 4200, 160, 0.4, 0.34},
                         {Wave::sine, 110, 32, 0.55, 0.42},
                         {Wave::noise, 1300, 70, 0.75, 0.36, 0.16}};
const audio::Sound rocket{{Wave::noise, 1200, 6000, 0.18, 0.16, 0, 0.03},
                          {Wave::noise, 2000, 300, 0.16, 0.18, 0.17}};
const audio::Sound weld{{Wave::noise, 7000, 5000, 0.07, 0.04},
                        {Wave::noise, 8000, 4000, 0.16, 0.04, 0.09},
                        {Wave::saw, 100, 0, 0.22, 0.02}};
const audio::Sound healing{{Wave::sine, 880, 1320, 0.4, 0.035, 0, 0.12},
                           {Wave::sine, 1320, 1760, 0.35, 0.02, 0.1, 0.1}};
const audio::Sound servo{{Wave::square, 90, 70, 0.08, 0.1},
                         {Wave::saw, 110, 230, 1.3, 0.06, 0.05, 0.3},
                         {Wave::noise, 3000, 900, 0.5, 0.06, 0.1}};
const audio::Sound clamp{{Wave::sine, 140, 50, 0.2, 0.3},
                         {Wave::square, 410, 380, 0.05, 0.06},
                         {Wave::noise, 1500, 300, 0.15, 0.14}};
const audio::Sound hatch{{Wave::square, 200, 150, 0.05, 0.06}, {Wave::noise, 1800, 500, 0.1, 0.1, 0.06}};
const audio::Sound hiss{{Wave::noise, 6000, 3000, 0.25, 0.03, 0, 0.04}};
const audio::Sound drill{{Wave::saw, 150, 210, 0.12, 0.06}, {Wave::noise, 3000, 1500, 0.1, 0.06}};
const audio::Sound chip{{Wave::sine, 2350, 0, 0.12, 0.03}, {Wave::sine, 3520, 0, 0.07, 0.018, 0.015}};
const audio::Sound delivery{{Wave::sine, 1319, 0, 0.08, 0.035}, {Wave::sine, 1976, 0, 0.16, 0.035, 0.05}};
const audio::Sound ground_broken{{Wave::sine, 130, 50, 0.3, 0.4},
                                 {Wave::noise, 900, 200, 0.35, 0.25},
                                 {Wave::square, 620, 600, 0.05, 0.05, 0.18}};
const audio::Sound finished{{Wave::triangle, 523, 0, 0.16, 0.18},
                            {Wave::triangle, 659, 0, 0.16, 0.18, 0.1},
                            {Wave::triangle, 784, 0, 0.16, 0.18, 0.2},
                            {Wave::triangle, 1047, 0, 0.45, 0.18, 0.3}};
const audio::Sound trained{{Wave::triangle, 440, 0, 0.1, 0.15}, {Wave::triangle, 659, 0, 0.24, 0.15, 0.09}};
const audio::Sound researched{{Wave::sine, 784, 0, 0.3, 0.15},
                              {Wave::sine, 1047, 0, 0.3, 0.15, 0.08},
                              {Wave::sine, 1319, 0, 0.3, 0.14, 0.16},
                              {Wave::sine, 1568, 0, 0.7, 0.13, 0.24},
                              {Wave::triangle, 392, 0, 0.8, 0.1, 0.1, 0.15}};
const audio::Sound fall{{Wave::noise, 2200, 200, 0.3, 0.3}, {Wave::sine, 190, 55, 0.22, 0.25}};
const audio::Sound wreck{{Wave::noise, 3000, 120, 0.65, 0.4},
                         {Wave::sine, 120, 38, 0.45, 0.36},
                         {Wave::square, 520, 310, 0.07, 0.04, 0.3}};
const audio::Sound explosion{{Wave::noise, 2600, 80, 1.3, 0.55},
                             {Wave::sine, 95, 28, 0.9, 0.5},
                             {Wave::noise, 1400, 100, 0.7, 0.35, 0.22}};
const audio::Sound call{{Wave::sine, 1245, 0, 0.14, 0.2}, {Wave::sine, 1661, 0, 0.5, 0.18, 0.11}};
const audio::Sound alarm{{Wave::saw, 620, 0, 0.2, 0.12},
                         {Wave::saw, 466, 0, 0.2, 0.12, 0.18},
                         {Wave::saw, 620, 0, 0.2, 0.12, 0.36},
                         {Wave::saw, 466, 0, 0.34, 0.12, 0.54}};

}  // namespace quarters::outpost::sounds
