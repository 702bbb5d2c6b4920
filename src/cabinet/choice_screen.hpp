#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters {

struct Choice {
  // Both in the player's language.
  std::string name;
  std::string detail;
  std::string setup;
};

// A panel of setups to play, each with its best score.
std::unique_ptr<Screen> choice_screen(Arcade& arcade, const Starter& game, std::string title,
                                      std::vector<Choice> choices);

}  // namespace quarters
