#pragma once

#include "cabinet/game_view.hpp"
#include "games/flap/sim/rules.hpp"

namespace quarters::flap {

// With several birds each has one key, and they lie far apart.
inline constexpr std::array<ui::Key, most_birds> bird_keys{ui::Key::a, ui::Key::l, ui::Key::c, ui::Key::up};
inline constexpr std::array<Control, most_birds> bird_controls{{{"flap.caps.bird_1", "flap.bird_1"},
                                                                {"flap.caps.bird_2", "flap.bird_2"},
                                                                {"flap.caps.bird_3", "flap.bird_3"},
                                                                {"flap.caps.bird_4", "flap.bird_4"}}};
inline constexpr Control flap_control{"flap.caps", "flap.flap"};
inline constexpr Control rewind_control{"flap.caps.rewind", "flap.rewind"};

// Which of the view's seats the input flaps. Several people have a key or a pad each, in the order of their
// seats, or their bird's column of the screen.
std::optional<int> flapper(const ui::Input& input, int birds, std::span<const int> seats, const Rect& screen);

constexpr bool is_rewind_key(ui::Key key) {
  return key == ui::Key::left || key == ui::Key::backspace || key == ui::Key::pad_left;
}

std::vector<Control> controls_for(const Setup& setup, std::span<const int> seats, bool by_touch);

}  // namespace quarters::flap
