#pragma once

#include "games/outpost/hud/hints.hpp"
#include "games/outpost/hud/panel.hpp"
#include "games/outpost/hud/radio.hpp"
#include "games/outpost/hud/toolbar.hpp"

namespace quarters::outpost {

// All that lies over the world: the panel, the toolbar, goals, messages and a mission's briefing.
class Hud {
 public:
  Hud(const Controls& controls, const Land& land);

  // What it leaves of the screen for the world.
  Rect clear_part_of(const Rect& screen) const;

  // Returns whether a button took it. While there is a briefing, keys go to that too.
  bool input(const ui::Input& input);
  bool close_drawer() { return toolbar_.back_out(); }
  void hear(const Event& event) { radio_.hear(event); }
  void watch() { hints_.watch(); }
  void animate(double seconds);
  void jumped() { radio_.repeat_last(); }
  void draw(gfx::Canvas& canvas, const Rect& screen);

  // The game waits until it has been read.
  bool is_briefing() const { return is_briefing_; }
  // The rest is as it was last drawn.
  bool covers(Vec2 point) const;
  bool pointing() const;
  std::vector<const ui::Surface*> surfaces() const;
  const ui::Widget* find(std::string_view id) const;
  const Panel& panel() const { return panel_; }
  const Hints& hints() const { return hints_; }
  const Radio& radio() const { return radio_; }

 private:
  void draw_goals(gfx::Canvas& canvas, const Layout& layout);
  // These two stack up from the foot of the room, and take from it what they use.
  void draw_toolbar(gfx::Canvas& canvas, Rect& room);
  void draw_banner(gfx::Canvas& canvas, Rect& room, double size);
  ui::Widget prompt_buttons();

  const Controls& controls_;
  Panel panel_;
  Toolbar toolbar_{controls_};
  Hints hints_{controls_};
  Radio radio_{controls_.viewpoint};
  ui::Surface tools_{controls_.context.sounds, ui::Surface::Keys::ignore};
  ui::Surface goals_{controls_.context.sounds, ui::Surface::Keys::ignore};
  ui::Surface banner_{controls_.context.sounds, ui::Surface::Keys::ignore};
  ui::Surface briefing_{controls_.context.sounds};
  std::array<ui::Surface*, 5> surfaces_{&panel_.surface(), &tools_, &goals_, &banner_, &briefing_};
  bool is_briefing_;
  bool are_goals_folded_ = false;
};

}  // namespace quarters::outpost
