#pragma once

#include <array>
#include <span>

#include "games/outpost/sim/setup.hpp"
#include "host/host.hpp"

namespace quarters::outpost {

struct Seat {
  // An empty seat has no control.
  std::optional<Control> control;
  Livery color = Livery::blue;
  // Teams count from 1. One who fights alone has none.
  std::optional<int> team;
  // Empty for the ruleset's first. It may be `random_faction`, or one that the rules in force lack.
  std::string faction = {};
  // It counts only while it suits the control. Without one, the seed picks.
  std::optional<Style> style = {};

  void describe(Fields& fields);
};

// What is chosen on the skirmish screen. No two seats have one colour, and at most one is the human's.
class Skirmish {
 public:
  static constexpr int teams = 4;

  explicit Skirmish(std::int64_t seed);

  // Takes up the choices that were last stored, as far as they can still be made.
  void load(host::Storage& storage);
  bool save(host::Storage& storage) const;

  // The built-in ones from the smallest to the largest, and then the random one.
  const std::vector<std::string_view>& map_names() const { return map_names_; }
  // One of those, or of `own_map_names`.
  const std::string& map_name() const { return map_name_; }
  bool is_random() const { return map_name_ == random_map_name && !is_a_mods_game(); }
  bool is_own_map() const { return !is_built_in(map_name_) && !is_a_mods_game(); }
  // One of `built_in_mods`, or nothing for the standard rules.
  const std::string& mod_name() const { return mod_name_; }
  // The mod brings its own land and mission, which stand in for the map.
  bool is_a_mods_game() const { return mod_ && mod_->mission; }
  // An own map with rules or a mission is played by its own, whichever mod is chosen.
  bool has_own_rules() const { return !is_a_mods_game() && (!land_.mod().empty() || land_.mission); }
  // A map with a mission, or with a side that nobody plays, is played with the players that its maker gave
  // it.
  bool is_set_piece() const { return !set_seats_.empty(); }
  // The map has all its starts, taken or not, and the rules in force.
  const Setup& map() const { return map_; }
  std::span<const Seat> seats() const;
  // The seat of each of the map's starts. A random map has a start for each seat that is taken.
  std::vector<int> seats_of_starts() const;
  // One of the factions of the rules in force, or `random_faction`.
  std::string faction_at(int seat) const;
  std::optional<Style> style_at(int seat) const;
  bool is_only_watched() const { return !human_seat(); }
  std::int64_t seed() const { return seed_; }
  bool has_fog() const { return has_fog_; }
  nav::Method method() const { return method_; }

  // These two fill all the seats of a map that is not random. The second throws an InputError, and changes
  // nothing, for an own map that cannot be played.
  void choose_map(std::string_view name);
  void choose_map(const std::string& name, host::Storage& storage);
  // Follows what the editor has done to an own map. If it is gone, the default map takes its place.
  void reread_map(host::Storage& storage);
  void set_seed(std::int64_t seed);
  void set_fog(bool has_fog) { has_fog_ = has_fog; }
  void set_method(nav::Method method) { method_ = method; }
  // The human's seat stays the human's, and the last seat that is taken is never left empty.
  void next_control(int seat);
  void next_color(int seat);
  void next_team(int seat);
  void next_faction(int seat);
  // Goes through the styles of its level, and then back to none.
  void next_style(int seat);
  // Goes on to the next mod, and from the last to the standard rules.
  void next_mod();
  // The human changes places with whoever is there.
  void sit_at(int seat);
  // The computer takes the human's seat, or gives the first one back.
  void toggle_watching();

  // Whether several players are all on one team, so that nobody could win.
  bool lacks_a_rival() const;
  // A seat whose player would begin with nothing, as can be on an own map.
  std::optional<int> seat_without_start() const;
  // The players are in the order of their seats, and empty seats are left out. Random factions are drawn from
  // the seed.
  Setup setup() const;

 private:
  bool is_built_in(std::string_view name) const;
  int seats_taken() const;
  std::optional<int> human_seat() const;
  void put_map(std::string name, Setup map);
  void take_seats(std::array<Seat, most_players> stored);
  void redraw_random_map();
  void choose_mod(std::string_view name);
  void apply_mod();

  std::vector<std::string_view> map_names_;
  std::string map_name_;
  // The map as it was chosen, and as the mod leaves it.
  Setup land_;
  Setup map_;
  std::string mod_name_;
  std::optional<Setup> mod_;
  std::array<Seat, most_players> seats_;
  std::vector<Seat> set_seats_;
  std::int64_t seed_;
  bool has_fog_ = true;
  nav::Method method_ = Setup{}.pathfinding;
};

}  // namespace quarters::outpost
