#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/play/theme.hpp"

// What a run says to its player, in their language.
namespace quarters::blocks {

struct Callout {
  // "T-spin double", "Perfect clear!"; empty for a plain single.
  std::string headline;
  // "Back-to-back", "3 combo".
  std::vector<std::string> details;
};

Callout callout_of(const Clear& clear, Rules rules, const ui::Texts& texts);

// A figure beside the well.
struct Readout {
  std::string name;
  std::string value;
  // How far along the mode is, from 0 to 1.
  std::optional<double> progress;
};

// Gives at most four readouts, the most important first.
std::vector<Readout> readouts_of(const BlocksRun& run, int seat, const ui::Texts& texts);

// Parts are set off by a dot.
void append_part(std::string& text, const std::string& part);

// "Sprint", "Versus · Skilled", "Puzzle 3 · …".
// `program` is the name of an outside one that is the opponent.
std::string caption_of(const Setup& setup, const ui::Texts& texts, const std::string& program = "");
std::string mode_name(Mode mode, const ui::Texts& texts);
// "You", "Player 2" or the bot's strength, with its seat's number if another bot is as strong.
std::string seat_name(const Setup& setup, std::span<const int> own_seats, int seat, const ui::Texts& texts);
int ghost_lead(const BlocksRun& ghost, const BlocksRun& run);
// How a ghost stands against the run, in lines, or how it ended.
std::string ghost_text(const BlocksRun& ghost, const BlocksRun& run, const ui::Texts& texts);
// Those of a race, the leader first.
std::vector<Racer> by_lead(std::vector<Racer> rivals);
// As `ghost_text`, with the name.
std::string racer_text(const Racer& rival, const BlocksRun& run, const ui::Texts& texts);
std::string goal_text(const Goal& goal, const ui::Texts& texts);
std::string theme_title(const std::string& name, const ui::Texts& texts);

// The title, the statistics and the next puzzle. Between friends the statistics are the winner's.
Epilogue epilogue_of(const BlocksRun& run, std::span<const int> own_seats, const ui::Texts& texts);

}  // namespace quarters::blocks
