#pragma once

#include <array>
#include <span>

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

struct Seat {
  // Nothing for an empty seat.
  std::optional<Control> control;
  Livery color = Livery::blue;
  // From 1; nothing for one who fights alone.
  std::optional<int> team;
};

// What is chosen on the skirmish screen. No two seats have one colour, and at most one is the human's.
class Skirmish {
 public:
  static constexpr int teams = 4;

  explicit Skirmish(std::int64_t seed);

  // From the smallest to the largest, and then the random one.
  const std::vector<std::string_view>& map_names() const { return map_names_; }
  std::string_view map_name() const { return map_name_; }
  bool is_random() const { return map_name_ == random_map_name; }
  // It has all its starts, taken or not.
  const Setup& map() const { return map_; }
  std::span<const Seat> seats() const;
  // The seat of each of the map's starts. A random map has a start for each seat that is taken.
  std::vector<int> seats_of_starts() const;
  std::int64_t seed() const { return seed_; }
  bool has_fog() const { return has_fog_; }
  nav::Method method() const { return method_; }

  // Fills all the seats of a designed map.
  void choose_map(std::string_view name);
  void set_seed(std::int64_t seed);
  void set_fog(bool has_fog) { has_fog_ = has_fog; }
  void set_method(nav::Method method) { method_ = method; }
  // The last seat that is taken is never left empty.
  void next_control(int seat);
  void next_color(int seat);
  void next_team(int seat);
  // The human changes places with whoever is there.
  void sit_at(int seat);

  // Whether several players are all on one team, so that nobody could win.
  bool lacks_a_rival() const;
  // The human is its player 0.
  Setup setup() const;

 private:
  int seats_taken() const;
  std::optional<int> human_seat() const;
  void redraw_random_map();

  std::vector<std::string_view> map_names_;
  std::string_view map_name_;
  Setup map_;
  std::array<Seat, most_players> seats_;
  std::int64_t seed_;
  bool has_fog_ = true;
  nav::Method method_ = Setup{}.pathfinding;
};

}  // namespace quarters::outpost
