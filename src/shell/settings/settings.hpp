#pragma once

#include <map>
#include <optional>

#include "cabinet/game_view.hpp"
#include "shell/settings/key_map.hpp"

namespace quarters::shell {

// Every number is a percentage.
struct Settings {
  static constexpr std::array<int, 5> scales{80, 90, 100, 115, 130};
  static constexpr std::array<int, 4> speeds{50, 70, 85, 100};

  // Unset until the player chooses: then the system's is used.
  std::optional<ui::Language> language;
  bool muted = false;
  int music = 60;
  int effects = 100;
  int scale = 100;
  int speed = 100;
  Comfort comfort;
  // Whether one's best on the same course is shown as a ghost.
  bool ghosts = true;
  // By the name of the game.
  std::map<std::string, KeyMap> keys;

  // The one asked for this time, or else the one chosen, or else the system's, given as in "zh_CN".
  ui::Language language_to_use(std::optional<ui::Language> asked, std::string_view system) const;

  static Settings load(host::Storage& storage);
  bool save(host::Storage& storage) const;
  // Whether a later release has written the stored ones.
  static bool are_newer(host::Storage& storage);
  void describe(Fields& fields);
};

}  // namespace quarters::shell
