#pragma once

#include <vector>

#include "games/outpost/bot/situation.hpp"
#include "games/outpost/bot/strength.hpp"

namespace quarters::outpost::opponent {

// The enemy soldiers that a bot has seen lately and believes to be alive.
class Intel {
 public:
  // The most that it has seen of a kind at one time, in minerals. This fades, but outlasts their deaths.
  struct Tally {
    KindId kind;
    double worth = 0;

    void describe(Fields& fields);
  };

  // `ticks` have passed since the last time. See `struck_by_the_unseen`.
  void update(const Situation& situation, int ticks, std::optional<Vec2> struck);

  // The strength of the strongest enemy's army.
  double strongest_army() const;
  double army_of(int player) const;
  // The strength of the defences near the place, and of the soldiers that were lately seen there.
  Force force_near(const Situation& situation, Vec2 place, double radius) const;
  double strength_near(const Situation& situation, Vec2 place, double radius) const {
    return force_near(situation, place, radius).all;
  }
  Force all_armies() const;
  // Whether most of what it has seen flies.
  bool is_up_against_flyers() const;
  // The defences and deployed soldiers that it knows of, each with the disc that it covers.
  struct Emplacement {
    Vec2 place;
    double reach;
  };
  std::vector<Emplacement> emplacements(const Situation& situation) const;
  const std::vector<Tally>& tallies() const { return tallies_; }

  // Whether it has seen a soldier that can cloak, or the building that allows one, or been hit by one.
  bool fears_cloaks() const { return fears_cloaks_; }
  // Where something cloaked made itself felt in the last seconds, if anywhere.
  std::optional<Vec2> haunt(int now, int seconds) const;

  void describe(Fields& fields);

 private:
  struct Sighting {
    int id = 0;
    int player = 0;
    Vec2 place;
    double strength = 0;
    int tick = 0;
    bool is_in_sight = false;
    // Version 1 did not note it.
    std::optional<KindId> kind;
    // One that is deployed is taken to stay where it is.
    bool is_deployed = false;

    void describe(Fields& fields);
  };

  void watch_for_cloaks(const Situation& situation, std::optional<Vec2> struck);
  void count_kinds(const Situation& situation, int ticks);

  std::vector<Sighting> sightings_;
  std::vector<Tally> tallies_;
  bool fears_cloaks_ = false;
  std::optional<Alarm> haunt_;
};

// Where something of the player's is being shot by a cloaked enemy: what `Happening::struck` tells a person.
std::optional<Vec2> struck_by_the_unseen(const Sim& sim, int player);

// Places that a bot keeps away from for a while, since something came to nothing there.
class Shunned {
 public:
  void add(Vec2 place, int now, int seconds);
  bool has(Vec2 place, double radius, int now) const;
  void describe(Fields& fields);

 private:
  struct Entry {
    Vec2 place;
    int until = 0;

    void describe(Fields& fields);
  };

  std::vector<Entry> entries_;
};

}  // namespace quarters::outpost::opponent
