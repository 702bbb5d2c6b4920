#pragma once

#include "cabinet/screen.hpp"
#include "games/blocks/play/presets.hpp"

namespace quarters::blocks {

std::unique_ptr<Screen> modes_screen(AppServices& services);
std::unique_ptr<Screen> opponents_screen(AppServices& services);
// The player's custom rules, which are kept from one visit to the next.
std::unique_ptr<Screen> custom_screen(AppServices& services);
// The rules of some other setup, to look at, change or keep. The player's own stay as they are.
std::unique_ptr<Screen> rules_screen(AppServices& services, const Setup& setup);
// It closes before it hands over the rules that were picked.
std::unique_ptr<Screen> presets_screen(AppServices& services, std::function<void(const Setup&)> pick);
std::unique_ptr<Screen> save_preset_screen(AppServices& services, const Setup& rules, std::string_view name);
std::unique_ptr<Screen> rename_preset_screen(AppServices& services, const RulePreset& preset);
std::unique_ptr<Screen> puzzles_screen(AppServices& services);
std::unique_ptr<Screen> training_screen(AppServices& services);
std::unique_ptr<Screen> handling_screen(AppServices& services);
std::unique_ptr<Screen> themes_screen(AppServices& services);

}  // namespace quarters::blocks
