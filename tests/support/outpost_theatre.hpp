#pragma once

#include "games/outpost/stage/stage.hpp"
#include "host/headless.hpp"
#include "support/outpost_rules.hpp"

namespace quarters::outpost {

// A sim on a stage with a still camera, and no view.
class Theatre : public host::Speaker {
 public:
  Theatre(const Setup& setup, Cell pixels, double pixels_a_tile)
      : sim(setup),
        centre(corner_of({sim.terrain().width(), sim.terrain().height()}) / 2),
        pixels_(pixels),
        scale_(pixels_a_tile) {}

  Rect sight() const { return Rect::around(centre, off_stage(corner_of(pixels_) / scale_)); }
  Cell pixel_of(Vec2 point) const { return cell_at(origin() + point * scale_); }

  void give(const Command& command, int player = 0) {
    Report<Event> report;
    sim.apply(player, command, report);
    for (const Event& event : report.events) stage.hear(event);
  }

  void tick() {
    stage.watch();
    Report<Event> report;
    sim.step(report);
    for (const Event& event : report.events) stage.hear(event);
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      tick();
      stage.animate(1.0 / game_info.ticks_per_second);
    }
  }

  const gfx::DrawList& draw(const Stage::Frame& frame) {
    canvas_.begin(pixels_.x, pixels_.y, 1);
    canvas_.translate(origin());
    canvas_.scale(scale_);
    stage.draw(canvas_, frame);
    return canvas_.list();
  }

  void play(const host::Clip& /*clip*/, host::Playback playback) override { heard.push_back(playback); }
  void loop(const host::Clip* /*clip*/, double /*volume*/) override {}

  Sim sim;
  Vec2 centre;
  Comfort comfort;
  std::vector<host::Playback> heard;
  audio::Jukebox jukebox{*this};
  Stage stage{sim, 0, jukebox, [this] { return sight(); }, comfort};

 private:
  Vec2 origin() const { return corner_of(cell_at(corner_of(pixels_) / 2 - on_stage(centre) * scale_)); }

  Cell pixels_;
  double scale_;
  host::Headless outside_;
  gfx::Canvas canvas_{outside_};
};

// Two armies of every kind of unit, which face each other from north and south. bench/battle.js draws up the
// same.
inline Setup pitched_battle(int files, int ranks) {
  constexpr std::array kinds{"rifleman", "flamer", "rifleman", "medic",
                             "rifleman", "buggy",  "rifleman", "tank"};
  Setup setup;
  setup.fog = true;
  setup.terrain.assign(2 * ranks + 10, std::string(files + 4, '.'));
  setup.players.assign(2, {});
  for (int player = 0; player < 2; ++player) {
    for (int index = 0; index < files * ranks; ++index) {
      const Cell spot{index % files, index / files};
      const double y = ranks + 5 + (player == 0 ? 1 : -1) * (2.5 + spot.y);
      setup.things.push_back(
          {kind_named(kinds[(spot.x + 3 * spot.y) % kinds.size()]).id, player, {2.5 + spot.x, y}});
    }
  }
  return setup;
}

// Each unit fights its way straight ahead.
inline void charge(Theatre& theatre) {
  const std::vector<Thing> units = theatre.sim.things();
  for (const Thing& unit : units) {
    const Vec2 place{unit.position.x, theatre.sim.terrain().height() - unit.position.y};
    theatre.give({.verb = Verb::attack, .units = {unit.id}, .place = place}, unit.player);
  }
}

}  // namespace quarters::outpost
