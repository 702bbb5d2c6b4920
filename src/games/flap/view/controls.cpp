#include "games/flap/view/controls.hpp"

namespace quarters::flap {

std::optional<int> flapper(const ui::Input& input, int birds, std::span<const int> seats,
                           const Rect& screen) {
  using ui::Key;
  if (input.kind == ui::Input::Kind::pointer_down) {
    const int column = floor_to_int((input.at.x - screen.x) / screen.width * birds);
    return *std::min_element(seats.begin(), seats.end(),
                             [&](int a, int b) { return std::abs(a - column) < std::abs(b - column); });
  }
  if (!input.presses(input.key)) return std::nullopt;

  const bool is_alone = seats.size() == 1;
  if ((input.key >= Key::pad_south && input.key <= Key::pad_right_trigger) || input.key == Key::pad_up) {
    const auto pad = static_cast<std::size_t>(is_alone ? 0 : input.pad);
    return pad < seats.size() ? std::optional(seats[pad]) : std::nullopt;
  }
  if (input.key == Key::space || (is_alone && (input.key == Key::up || input.key == Key::w)))
    return seats.front();
  for (std::size_t person = 0; person < seats.size() && !is_alone; ++person) {
    if (input.key == bird_keys[person]) return seats[person];
  }
  return std::nullopt;
}

std::vector<Control> controls_for(const Setup& setup, std::span<const int> seats, bool by_touch) {
  std::vector controls{flap_control};
  if (seats.size() > 1 && by_touch) controls.front().caps = "flap.touch.column";
  if (seats.size() > 1 && !by_touch) {
    controls.clear();
    for (const int seat : seats)
      controls.push_back(
          {bird_controls[controls.size()].caps, bird_controls[static_cast<std::size_t>(seat)].action});
  }
  if (setup.practice && std::ssize(seats) == setup.players)
    controls.push_back({rewind_control.caps, by_touch ? "flap.rewind_button" : rewind_control.action});
  return controls;
}

}  // namespace quarters::flap
