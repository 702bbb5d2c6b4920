#include "games/outpost/stage/voices.hpp"

#include "core/content.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost {

const Voice& voice_of(const Sim& sim, int player) {
  using audio::Wave;
  static const Voice radio{{{Wave::triangle, 740, 880, 0.06, 0.16}, {Wave::sine, 1480, 0, 0.05, 0.06, 0.04}},
                           {{Wave::triangle, 520, 0, 0.05, 0.18}, {Wave::triangle, 780, 0, 0.09, 0.18, 0.05}},
                           {{Wave::square, 330, 0, 0.06, 0.1}, {Wave::square, 247, 220, 0.13, 0.12, 0.06}},
                           {{Wave::triangle, 587, 0, 0.05, 0.16},
                            {Wave::triangle, 740, 0, 0.05, 0.16, 0.05},
                            {Wave::sine, 1175, 0, 0.12, 0.12, 0.1}},
                           {{Wave::triangle, 440, 0, 0.1, 0.15}, {Wave::triangle, 659, 0, 0.24, 0.15, 0.09}},
                           {{Wave::triangle, 523, 0, 0.16, 0.18},
                            {Wave::triangle, 659, 0, 0.16, 0.18, 0.1},
                            {Wave::triangle, 784, 0, 0.16, 0.18, 0.2},
                            {Wave::triangle, 1047, 0, 0.45, 0.18, 0.3}}};
  static const Voice chirps{
      {{Wave::sine, 520, 1150, 0.05, 0.16}, {Wave::sine, 700, 1400, 0.05, 0.12, 0.055}},
      {{Wave::triangle, 300, 560, 0.07, 0.2}, {Wave::triangle, 620, 420, 0.08, 0.17, 0.07}},
      {{Wave::saw, 210, 330, 0.07, 0.11},
       {Wave::saw, 300, 130, 0.17, 0.13, 0.06},
       {Wave::noise, 4200, 1500, 0.18, 0.06, 0.04, 0.03}},
      {{Wave::sine, 300, 620, 0.05, 0.17},
       {Wave::sine, 380, 780, 0.05, 0.16, 0.06},
       {Wave::sine, 470, 980, 0.07, 0.15, 0.12}},
      {{Wave::sine, 330, 660, 0.08, 0.15}, {Wave::triangle, 660, 784, 0.18, 0.13, 0.09}},
      {{Wave::triangle, 330, 0, 0.13, 0.2},
       {Wave::triangle, 392, 0, 0.13, 0.2, 0.13},
       {Wave::triangle, 494, 0, 0.1, 0.2, 0.2},
       {Wave::triangle, 587, 659, 0.4, 0.19, 0.33}}};
  static const Voice chimes{
      {{Wave::sine, 1245, 0, 0.22, 0.11}, {Wave::sine, 1865, 0, 0.16, 0.06}},
      {{Wave::sine, 622, 0, 0.2, 0.14}, {Wave::sine, 932, 0, 0.3, 0.12, 0.05}},
      {{Wave::triangle, 311, 0, 0.28, 0.16},
       {Wave::triangle, 440, 0, 0.28, 0.12},
       {Wave::sine, 1760, 880, 0.12, 0.06}},
      {{Wave::sine, 784, 0, 0.2, 0.12},
       {Wave::sine, 932, 0, 0.2, 0.11, 0.06},
       {Wave::sine, 1397, 0, 0.3, 0.09, 0.12}},
      {{Wave::sine, 466, 0, 0.4, 0.13, 0, 0.05}, {Wave::sine, 698, 0, 0.5, 0.12, 0.1, 0.05}},
      {{Wave::sine, 622, 0, 0.7, 0.14},
       {Wave::sine, 932, 0, 0.7, 0.12, 0.14},
       {Wave::sine, 1245, 0, 0.7, 0.1, 0.28},
       {Wave::sine, 1760, 0, 0.9, 0.08, 0.42}}};
  const Kind* worker = sim.ruleset().kind_for(sim.faction_of(player), Job::worker);
  const staging::Nature nature = worker ? staging::nature_of(*worker) : staging::Nature::built;
  return nature == staging::Nature::living ? chirps : nature == staging::Nature::radiant ? chimes : radio;
}

std::string tune_of(const Sim& sim, int player) {
  const std::string own = "outpost-" + sim.faction_of(player);
  const std::string file = "music/" + own + ".json";
  const auto files = content_files();
  const bool exists =
      std::any_of(files.begin(), files.end(), [&](const EmbeddedFile& each) { return each.name == file; });
  return exists ? own : "outpost";
}

}  // namespace quarters::outpost
