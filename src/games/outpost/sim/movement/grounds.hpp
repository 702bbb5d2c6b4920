#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "games/outpost/sim/movement/ground.hpp"

namespace quarters::outpost {

// A thing that is no unit.
struct Structure {
  int id;
  // Its index among the things.
  int place;
  Rect box;
  // A tower that lends its sight.
  bool is_a_tower;
  // For each team, whether any of the box is in its sight.
  std::bitset<most_players> is_seen;
};

// What some players have just learnt: the areas in which tiles have closed, and in which they have opened.
struct News {
  // A bit for each.
  std::uint8_t players = 0;
  std::vector<Rect> closed;
  std::vector<Rect> opened;
};

// The ground as it is, and as each team knows it: with the structures that the team sees or remembers, and no
// others. All of it is a cache of the state. What is costly is made when a unit first needs it.
class Grounds {
 public:
  Grounds(const nav::Grid& terrain, nav::Method method);

  const nav::Grid& tiles() const { return true_small_.grid(); }
  // Places or removes a structure.
  void set_open(const Rect& box, bool is_open);
  void note_change_of_hands() { ++changes_; }
  // Call this when the team has gained or lost sight of a structure, or of where it remembers one.
  void note_sighting(int team) { has_sighting_[team] = true; }
  // Brings the teams' knowledge up to date. It must follow each tick and each command, so that no state is
  // saved with news still to come.
  std::vector<News> learn(const State& state, std::span<const Structure> structures);

  Ground real(Gauge gauge, double radius) const {
    if (gauge == Gauge::air) return {sky(), radius};
    return {true_navigator(gauge), method_, gauge, radius};
  }
  Ground known_to(int team, Gauge gauge, double radius) const;
  const nav::Grid& tiles_known_to(int team) const { return has_fog_ ? views_[team].tiles : tiles(); }

 private:
  // What one team knows. Without fog there is one for all, which only notices changes.
  struct View {
    nav::Grid tiles;
    std::vector<Rect> boxes;
    // The `changes_` that it is up to date with.
    int changes = -1;
    // Nothing is hidden from it, so it need not have navigators of its own.
    bool is_true = false;
    // By gauge.
    std::array<std::optional<nav::Navigator>, 2> navigators;
  };

  const nav::Grid& sky() const;
  nav::Navigator& true_navigator(Gauge gauge) const {
    return gauge == Gauge::small ? true_small_ : true_large();
  }
  nav::Navigator& true_large() const;
  static News redraw(View& view, nav::Grid tiles);
  News look_again(View& view, std::vector<Rect> boxes, std::uint8_t players);

  nav::Method method_;
  // Searching changes a navigator's working memory, and none of its answers.
  mutable nav::Navigator true_small_;
  mutable std::optional<nav::Navigator> true_large_;
  mutable std::optional<nav::Grid> sky_;
  mutable std::vector<View> views_;
  std::array<bool, most_players> has_sighting_{};
  bool has_fog_ = false;
  int changes_ = 0;
};

}  // namespace quarters::outpost
