#pragma once

#include "games/blocks/play/spotlight.hpp"
#include "games/blocks/play/standings.hpp"

namespace quarters::blocks {

// Decides what is heard of a run. A lone rival is heard when it clears or sends. Of many, only their attacks
// on a large well and their going out are heard.
class Soundscape {
 public:
  Soundscape(const BlocksRun& run, const Spotlight& spotlight, audio::Jukebox& sounds)
      : run_(run), spotlight_(spotlight), sounds_(sounds) {
    jumped();
  }

  void hear(const Event& event);
  // Sounds the count between rounds, and the clock's warnings.
  void animate(double seconds);
  void jumped();

 private:
  double pan_of(int seat) const;
  void hear_rival(const Event& event);
  // What many boards may cause at once is heard once.
  void play_sparingly(const audio::Sound& sound, host::Playback from);

  const BlocksRun& run_;
  const Spotlight& spotlight_;
  audio::Jukebox& sounds_;
  int count_ = 0;
  Heat heat_ = Heat::calm;
  double rest_left_ = 0;
};

}  // namespace quarters::blocks
