#include "games/flap/view/controls.hpp"

namespace quarters::flap {

std::optional<int> flapper(const ui::Input& input, int players, const Rect& screen) {
  using ui::Key;
  if (input.kind == ui::Input::Kind::pointer_down)
    return std::clamp(floor_to_int((input.at.x - screen.x) / screen.width * players), 0, players - 1);
  if (!input.presses(input.key)) return std::nullopt;

  if ((input.key >= Key::pad_south && input.key <= Key::pad_right_trigger) || input.key == Key::pad_up) {
    if (players == 1) return 0;
    return input.pad < players ? std::optional(input.pad) : std::nullopt;
  }
  if (input.key == Key::space || (players == 1 && (input.key == Key::up || input.key == Key::w))) return 0;
  for (int player = 0; player < players && players > 1; ++player) {
    if (input.key == bird_keys[static_cast<std::size_t>(player)]) return player;
  }
  return std::nullopt;
}

std::vector<Control> controls_for(const Setup& setup, bool by_touch) {
  std::vector controls{flap_control};
  if (setup.players > 1 && by_touch) controls.front().caps = "flap.touch.column";
  if (setup.players > 1 && !by_touch)
    controls.assign(bird_controls.begin(), bird_controls.begin() + setup.players);
  if (setup.practice)
    controls.push_back({rewind_control.caps, by_touch ? "flap.rewind_button" : rewind_control.action});
  return controls;
}

}  // namespace quarters::flap
