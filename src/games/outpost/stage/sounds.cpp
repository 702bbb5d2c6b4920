#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::sounds {

using audio::Wave;

// Each tone is {wave, pitch, to_pitch, seconds, volume, delay}.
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
const audio::Sound marksman{{Wave::noise, 9000, 500, 0.3, 0.24}, {Wave::square, 900, 120, 0.05, 0.09}};
const audio::Sound autocannon{{Wave::noise, 3600, 600, 0.06, 0.17},
                              {Wave::square, 150, 60, 0.05, 0.08},
                              {Wave::noise, 3600, 600, 0.07, 0.15, 0.07}};
const audio::Sound bazooka{{Wave::sine, 240, 70, 0.12, 0.2},
                           {Wave::noise, 700, 4200, 0.2, 0.15, 0, 0.03},
                           {Wave::noise, 1800, 160, 0.3, 0.24, 0.18}};
const audio::Sound thud{{Wave::noise, 1600, 300, 0.1, 0.2}, {Wave::sine, 170, 70, 0.12, 0.2}};
const audio::Sound crumble{{Wave::noise, 900, 70, 1.4, 0.45, 0, 0.05},
                           {Wave::sine, 70, 34, 0.8, 0.35},
                           {Wave::noise, 2400, 400, 0.1, 0.2, 0.25},
                           {Wave::noise, 1900, 300, 0.12, 0.17, 0.5},
                           {Wave::noise, 2800, 500, 0.08, 0.12, 0.72}};
const audio::Sound hurry{{Wave::noise, 6000, 2000, 0.12, 0.1}, {Wave::saw, 160, 480, 0.3, 0.08, 0.05, 0.05}};
const audio::Sound vanish{{Wave::sine, 1500, 260, 0.45, 0.1, 0, 0.03},
                          {Wave::noise, 7000, 900, 0.45, 0.05, 0, 0.1}};
const audio::Sound reappear{{Wave::sine, 260, 1300, 0.3, 0.09, 0, 0.1},
                            {Wave::noise, 900, 6000, 0.3, 0.04, 0, 0.1}};
const audio::Sound jam{{Wave::square, 1400, 60, 0.5, 0.11, 0.15},
                       {Wave::saw, 61, 55, 0.6, 0.14, 0.15},
                       {Wave::noise, 8000, 2000, 0.3, 0.1, 0.15}};
const audio::Sound scan{{Wave::sine, 1175, 1150, 0.9, 0.16},
                        {Wave::sine, 1175, 1150, 0.7, 0.07, 0.35},
                        {Wave::sine, 1175, 1150, 0.6, 0.03, 0.7}};
const audio::Sound promoted{{Wave::square, 523, 0, 0.1, 0.08},
                            {Wave::square, 784, 0, 0.1, 0.08, 0.1},
                            {Wave::square, 1047, 0, 0.5, 0.09, 0.2},
                            {Wave::triangle, 1319, 0, 0.6, 0.1, 0.2}};

const audio::Sound bite{{Wave::noise, 4200, 1200, 0.035, 0.15},
                        {Wave::triangle, 620, 240, 0.05, 0.11, 0.01},
                        {Wave::noise, 3000, 900, 0.04, 0.12, 0.06}};
const audio::Sound maul{{Wave::saw, 95, 55, 0.22, 0.16, 0, 0.03},
                        {Wave::sine, 120, 40, 0.26, 0.34, 0.05},
                        {Wave::noise, 1300, 200, 0.2, 0.24, 0.05}};
const audio::Sound spit{{Wave::sine, 260, 820, 0.07, 0.15},
                        {Wave::noise, 1100, 4200, 0.09, 0.1},
                        {Wave::noise, 5200, 2600, 0.22, 0.06, 0.17, 0.03}};
const audio::Sound dart{{Wave::noise, 7000, 1800, 0.1, 0.11, 0, 0.025},
                        {Wave::triangle, 480, 210, 0.05, 0.16, 0.12}};
const audio::Sound thorns{{Wave::noise, 420, 140, 0.4, 0.32},
                          {Wave::noise, 5000, 1500, 0.05, 0.14, 0.05},
                          {Wave::noise, 5600, 1500, 0.05, 0.15, 0.12},
                          {Wave::noise, 6400, 1200, 0.1, 0.19, 0.19}};
const audio::Sound seed{{Wave::sine, 130, 340, 0.1, 0.2},
                        {Wave::sine, 1500, 600, 0.18, 0.04, 0.03},
                        {Wave::sine, 170, 55, 0.22, 0.28, 0.2},
                        {Wave::noise, 1500, 300, 0.22, 0.18, 0.2}};
const audio::Sound burst{{Wave::sine, 520, 60, 0.16, 0.36},
                         {Wave::noise, 2600, 240, 0.36, 0.32},
                         {Wave::sine, 300, 900, 0.05, 0.08, 0.16},
                         {Wave::sine, 380, 1100, 0.05, 0.06, 0.25}};
const audio::Sound squelch{{Wave::triangle, 760, 180, 0.2, 0.12},
                           {Wave::noise, 1400, 260, 0.18, 0.22},
                           {Wave::sine, 140, 420, 0.07, 0.13, 0.13}};
const audio::Sound rot{{Wave::saw, 130, 38, 1, 0.2, 0, 0.08},
                       {Wave::noise, 900, 90, 1.1, 0.42},
                       {Wave::sine, 90, 30, 0.7, 0.4},
                       {Wave::sine, 120, 380, 0.1, 0.16, 0.4},
                       {Wave::sine, 100, 300, 0.12, 0.13, 0.65}};
const audio::Sound sprout{{Wave::sine, 70, 190, 0.4, 0.3, 0, 0.06},
                          {Wave::noise, 300, 1200, 0.35, 0.14, 0, 0.1},
                          {Wave::sine, 320, 760, 0.07, 0.1, 0.3}};
const audio::Sound hatching{{Wave::noise, 5200, 2000, 0.025, 0.12},
                            {Wave::noise, 4200, 1600, 0.03, 0.12, 0.06},
                            {Wave::sine, 240, 620, 0.09, 0.13, 0.1}};
const audio::Sound digging{{Wave::noise, 700, 250, 0.2, 0.2, 0, 0.04},
                           {Wave::noise, 900, 250, 0.2, 0.2, 0.2, 0.04},
                           {Wave::noise, 600, 150, 0.35, 0.2, 0.4, 0.04}};
const audio::Sound gulp{{Wave::sine, 420, 130, 0.13, 0.18}, {Wave::sine, 150, 330, 0.08, 0.12, 0.12}};
const audio::Sound creak{{Wave::saw, 70, 150, 0.5, 0.12, 0, 0.08},
                         {Wave::noise, 1400, 4200, 0.45, 0.1, 0, 0.12},
                         {Wave::triangle, 520, 300, 0.05, 0.1, 0.3}};

const audio::Sound zap{{Wave::saw, 1300, 700, 0.07, 0.05}, {Wave::sine, 2600, 1900, 0.08, 0.04}};
const audio::Sound blade{{Wave::noise, 1800, 8000, 0.1, 0.11, 0, 0.05},
                         {Wave::sine, 1865, 0, 0.24, 0.07, 0.07},
                         {Wave::sine, 2790, 0, 0.16, 0.045, 0.07}};
const audio::Sound lance{{Wave::sine, 1760, 620, 0.17, 0.13}, {Wave::triangle, 880, 310, 0.2, 0.1}};
const audio::Sound ray{{Wave::triangle, 990, 940, 0.2, 0.06, 0, 0.03},
                       {Wave::sine, 1490, 1410, 0.2, 0.045, 0, 0.03}};
const audio::Sound great_beam{{Wave::saw, 330, 110, 0.34, 0.13},
                              {Wave::sine, 1320, 330, 0.26, 0.13},
                              {Wave::sine, 110, 55, 0.34, 0.28}};
const audio::Sound arc{{Wave::saw, 196, 392, 0.4, 0.1, 0, 0.02},
                       {Wave::sine, 1568, 1175, 0.12, 0.1},
                       {Wave::sine, 1976, 1480, 0.12, 0.08, 0.09},
                       {Wave::sine, 2349, 1760, 0.2, 0.06, 0.18}};
const audio::Sound shield{{Wave::sine, 1100, 1500, 0.1, 0.045}, {Wave::sine, 1660, 2250, 0.08, 0.03}};
const audio::Sound shatter{{Wave::noise, 9000, 3000, 0.2, 0.17},
                           {Wave::sine, 2960, 0, 0.16, 0.07},
                           {Wave::sine, 2217, 0, 0.2, 0.07, 0.06},
                           {Wave::sine, 3729, 0, 0.14, 0.05, 0.13},
                           {Wave::sine, 660, 165, 0.5, 0.13}};
const audio::Sound toll{{Wave::sine, 98, 0, 1.8, 0.34},         {Wave::sine, 233, 0, 1.4, 0.17},
                        {Wave::sine, 394, 0, 1, 0.1},           {Wave::noise, 7000, 400, 1, 0.3},
                        {Wave::sine, 2637, 0, 0.3, 0.06, 0.25}, {Wave::sine, 3136, 0, 0.3, 0.05, 0.45}};
const audio::Sound assemble{{Wave::sine, 311, 0, 0.9, 0.14, 0, 0.2},
                            {Wave::sine, 466, 0, 0.8, 0.11, 0.12, 0.2},
                            {Wave::sine, 932, 0, 0.7, 0.07, 0.25, 0.1}};
const audio::Sound summon{{Wave::sine, 392, 1568, 0.35, 0.08, 0, 0.2},
                          {Wave::sine, 1568, 0, 0.5, 0.07, 0.28},
                          {Wave::sine, 2349, 0, 0.4, 0.04, 0.3}};
const audio::Sound leap{{Wave::sine, 500, 2400, 0.1, 0.12}, {Wave::sine, 2400, 900, 0.14, 0.09, 0.09}};
const audio::Sound blaze{{Wave::noise, 900, 5200, 1.3, 0.16, 0, 0.2},
                         {Wave::saw, 233, 0, 1.3, 0.07, 0, 0.15},
                         {Wave::saw, 351, 0, 1.3, 0.06, 0, 0.15},
                         {Wave::sine, 1865, 0, 0.8, 0.06}};
const audio::Sound stillness{
    {Wave::sine, 2093, 0, 0.9, 0.1}, {Wave::sine, 2101, 0, 0.9, 0.08}, {Wave::sine, 700, 175, 0.35, 0.12}};

}  // namespace quarters::outpost::sounds
