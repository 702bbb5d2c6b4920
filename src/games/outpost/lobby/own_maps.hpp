#pragma once

#include "cabinet/screen.hpp"
#include "games/outpost/sim/setup.hpp"

// The maps that the player has saved in the editor. Each is known by the name under which it is stored.
namespace quarters::outpost {

std::vector<std::string> own_map_names(host::Storage& storage);
// Throws an InputError if it is gone or cannot be played.
Setup own_map(host::Storage& storage, const std::string& name);
// The title is the map's own name, or else its file's.
std::string own_map_title(const std::string& name, const Setup& map);
// "Starts: 2  Tiles: 96 × 72"
std::string facts_of(const Setup& map, const ui::Texts& texts);

// Lists them. It closes once `choose` has returned; an InputError from that is shown.
std::unique_ptr<Screen> own_maps_screen(AppServices& services,
                                        std::function<void(const std::string&)> choose);

}  // namespace quarters::outpost
