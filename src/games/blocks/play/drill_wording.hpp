#pragma once

#include "games/blocks/play/wording.hpp"

// A drill's name, figures and results.
namespace quarters::blocks {

// "Finesse", "DT cannon", or the name that the setup gives.
std::string drill_name(const Setup& setup, const ui::Texts& texts);

std::vector<Readout> drill_readouts(const Setup& setup, const Player& player, const ui::Texts& texts);

// Without `next_setup`, which the coach has.
Epilogue drill_epilogue(const BlocksRun& run, int seat, const ui::Texts& texts);

}  // namespace quarters::blocks
