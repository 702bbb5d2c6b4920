#pragma once

#include <list>
#include <map>

#include "cabinet/screen.hpp"
#include "games/outpost/editor/mission/script.hpp"
#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost::editor {

// Tests a mission from any moment. The mission as it is now is played up to there unseen, so every change
// since the last test has had its effect.
class Rehearsal {
 public:
  // Who plays for the maker until then.
  enum class StandIn { last_test, computer, nobody };

  Rehearsal(AppServices& services, const Starter& game, const Script& script)
      : services_(services), game_(game), script_(script) {}

  // `fired` is the serial of a trigger that fires at that moment whatever its conditions, or 0. Throws an
  // InputError if the mission cannot be played.
  void begin(int tick, StandIn who, int fired = 0);
  bool is_preparing() const { return run_ != nullptr; }
  // From 0 to 1.
  double progress() const;
  // Plays on for a frame, and on arriving hands the run to the player.
  void prepare(int milliseconds);
  void cancel();
  // Tells whether a test has come back since it was last asked. `from` is then where that stopped.
  bool take_back();
  // For when another map is opened.
  void forget();

  // The last test as it ended, or null.
  const Sim* last() const;
  // Of that trigger in the last test.
  Firings firings_of(const Node& trigger) const;

  // A tick.
  int from = 0;
  StandIn stand_in = StandIn::computer;
  // In place of the mission's own.
  std::string difficulty;
  bool lifts_fog = false;

 private:
  struct Cue {
    int trigger;
    int second;
  };
  // All that is kept of a test.
  struct Take {
    std::shared_ptr<Trial> trial;
    std::vector<Cue> cues;
    // The serials of its triggers.
    std::vector<int> triggers;
  };
  // The things of one run that have yet to be found in the other.
  struct Newcomers {
    struct One {
      int id;
      int player;
      std::string kind;
      Vec2 place;
    };

    void add_those_of(const Sim& sim);

    std::list<One> all;
    int next_id = 0;
  };

  std::string setup_text() const;
  void pair_things();
  void repeat_moves();
  void hand_over();

  AppServices& services_;
  Starter game_;
  const Script& script_;
  Take last_;
  Take next_;

  // While a test is being prepared.
  std::unique_ptr<Run> run_;
  int until_ = 0;
  int revision_ = 0;
  // The last test is played back beside it, since a change may have given its things other ids.
  std::unique_ptr<Run> earlier_;
  Node moves_;
  int next_move_ = 0;
  std::array<Newcomers, 2> newcomers_;
  std::map<int, int> ids_now_;
};

}  // namespace quarters::outpost::editor
