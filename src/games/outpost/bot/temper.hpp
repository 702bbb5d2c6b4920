#pragma once

#include "games/outpost/bot/situation.hpp"

namespace quarters::outpost::opponent {

// What a save may give for a tick that a bot remembers.
inline constexpr Limits any_tick = between(0, 1e9);

// What sets the difficulties apart. All play by the same rules, with the same income from a worker.
struct Temper {
  int ticks_between_thoughts;
  // How many times as long as `hard` it takes over its plan.
  double slowness;
  int workers;
  // How many bases the bot mines from at one time.
  int bases;
  // How many soldiers it trains at one time.
  int producers;
  // The supply that its army may take: this, so much more for each minute of play, and for each after the
  // ninth.
  int army;
  double army_per_minute;
  double late_army_per_minute = 0;
  int levels_of_upgrades;
  int scouts_at_second;
  // No wave sets out before this, unless the bot has no means to make more soldiers.
  int seconds_of_peace;
  int seconds_between_waves;
  // The size of the first wave, in supply.
  int first_wave;
  int wave_growth;
  // Whether a wave takes every soldier, and is followed by those trained later.
  bool commits;
  // The army pulls back from an enemy that is this many times as strong.
  double nerve;
  // One that does not still looks for what is cloaked.
  bool uses_abilities;
  // Whether it keeps scouting, raids, attacks in two places, and flanks or outranges a siege.
  bool is_cunning = false;
  // How often it looks to single units in a fight; 0 for never. It divides the time between thoughts.
  int ticks_between_reflexes = 0;
  // Whether it kites, dodges and pulls back the wounded, besides picking targets.
  bool has_footwork = false;
  // Whether it takes bases early, and trains only what suits the enemy's army even if buildings stand idle.
  bool is_shrewd = false;

  double army_allowed_at(int tick) const {
    const double minutes = 1.0 * tick / ticks_in(60);
    return army + army_per_minute * minutes + late_army_per_minute * std::max(0.0, minutes - 9);
  }
};

inline constexpr Temper easy_temper{.ticks_between_thoughts = 48,
                                    .slowness = 3.5,
                                    .workers = 10,
                                    .bases = 1,
                                    .producers = 2,
                                    .army = 1,
                                    .army_per_minute = 0.9,
                                    .levels_of_upgrades = 1,
                                    .scouts_at_second = 360,
                                    .seconds_of_peace = 450,
                                    .seconds_between_waves = 120,
                                    .first_wave = 4,
                                    .wave_growth = 2,
                                    .commits = false,
                                    .nerve = 2.5,
                                    .uses_abilities = false};

inline constexpr Temper normal_temper{.ticks_between_thoughts = 24,
                                      .slowness = 1.5,
                                      .workers = 22,
                                      .bases = 2,
                                      .producers = 5,
                                      .army = 0,
                                      .army_per_minute = 4,
                                      .levels_of_upgrades = 2,
                                      .scouts_at_second = 150,
                                      .seconds_of_peace = 300,
                                      .seconds_between_waves = 60,
                                      .first_wave = 12,
                                      .wave_growth = 8,
                                      .commits = true,
                                      .nerve = 1.6,
                                      .uses_abilities = true};

inline constexpr Temper hard_temper{.ticks_between_thoughts = 12,
                                    .slowness = 1.1,
                                    .workers = 26,
                                    .bases = 2,
                                    .producers = 10,
                                    .army = 10,
                                    .army_per_minute = 5,
                                    .late_army_per_minute = 5,
                                    .levels_of_upgrades = 3,
                                    .scouts_at_second = 70,
                                    .seconds_of_peace = 0,
                                    .seconds_between_waves = 20,
                                    .first_wave = 50,
                                    .wave_growth = 14,
                                    .commits = true,
                                    .nerve = 1.25,
                                    .uses_abilities = true,
                                    .is_cunning = true,
                                    .ticks_between_reflexes = 12};

inline constexpr Temper expert_temper{.ticks_between_thoughts = 12,
                                      .slowness = 0.95,
                                      .workers = 60,
                                      .bases = 4,
                                      .producers = 20,
                                      .army = 200,
                                      .army_per_minute = 0,
                                      .levels_of_upgrades = 3,
                                      .scouts_at_second = 45,
                                      .seconds_of_peace = 0,
                                      .seconds_between_waves = 20,
                                      .first_wave = 50,
                                      .wave_growth = 14,
                                      .commits = true,
                                      .nerve = 1.2,
                                      .uses_abilities = true,
                                      .is_cunning = true,
                                      .ticks_between_reflexes = 4,
                                      .has_footwork = true,
                                      .is_shrewd = true};

// A human's seat is played as `hard`.
constexpr Temper temper_of(Control control) {
  switch (control) {
    case Control::easy: return easy_temper;
    case Control::normal: return normal_temper;
    case Control::expert: return expert_temper;
    default: return hard_temper;
  }
}

}  // namespace quarters::outpost::opponent
