#pragma once

#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {

// A scene under today's rules, for two rich players who each have a depot in a far corner. Its tests take
// their figures from the table, so that they hold under any balance.
class Field : public Scene {
 public:
  explicit Field(bool fog = false) : Scene(60, 30, 2, game_info.version) {
    setup.fog = fog;
    for (PlayerSetup& one : setup.players) one.minerals = one.gas = 5000;
    put("depot", 1.5, 29, 0);
    put("depot", 58.5, 29, 1);
  }

  // All from that column eastwards.
  void raise_from(int x, char height = '1') {
    if (setup.heights.empty()) setup.heights.assign(30, std::string(60, '0'));
    for (std::string& row : setup.heights) std::fill(row.begin() + x, row.end(), height);
  }

  void grant(std::string_view name, int to = 0) { setup.players[to].upgrades.push_back(upgrade(name).id); }
  void hurt_the_last(double hp) { setup.things.back().hp = hp; }

  Refusal use(std::string_view name, Ids users, Vec2 place = {}, int by = 0) {
    return give({.verb = Verb::use, .units = std::move(users), .place = place, .ability = ability(name).id},
                by);
  }
  Refusal use_on(std::string_view name, Ids users, int target) {
    return give(
        {.verb = Verb::use, .units = std::move(users), .target = target, .ability = ability(name).id});
  }

  bool sees(int id, int viewer = 0) { return sim().known_to(viewer).sees((*this)[id]); }
  bool is_there(int id) { return sim().find(id) != nullptr; }
  // Hit points and shield together.
  double lost_by(int id) {
    const Thing& thing = (*this)[id];
    return thing.row().hp + thing.row().shield - thing.hp - thing.shield;
  }
  const Thing& newest() { return sim().things().back(); }
  std::string view_of(int viewer) {
    return write_json([&](Fields& fields) { sim().show(fields, {.player = viewer}); });
  }
};

// A target with no weapon, armour or speed, and one that flies. Everyone starts with full energy.
inline const std::string with_dummies = R"({"first_energy": 1, "kinds": [
    {"name": "dummy", "role": "unit", "hp": 1000, "size": "small", "radius": 0.375, "ticks": 1, "infantry": true},
    {"name": "kite", "like": "dummy", "flies": true}]})";

}  // namespace quarters::outpost::scenes
