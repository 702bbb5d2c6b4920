#pragma once

#include "audio/synth.hpp"
#include "games/outpost/sim/sim.hpp"

// How a player's faction sounds.
namespace quarters::outpost {

// Its answers to its player.
struct Voice {
  audio::Sound select;
  audio::Sound move;
  audio::Sound attack;
  audio::Sound work;
  audio::Sound trained;
  audio::Sound finished;
};

const Voice& voice_of(const Sim& sim, int player);
// A name in content/music/. A faction with no tune of its own has the first faction's.
std::string tune_of(const Sim& sim, int player);

}  // namespace quarters::outpost
