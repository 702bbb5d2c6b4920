#pragma once

#include "cabinet/terminal_view.hpp"

namespace quarters::terminal {

// A framed box in the middle of the screen: the pause, the results or a menu.
struct Panel {
  std::string title;
  // Under the title, in the highlight's colour.
  std::string banner;
  std::vector<std::string> remarks;
  // Where rows are short, it takes the place of the facts, and then loses its last lines but the player's.
  Leaderboard leaderboard;
  std::vector<Stat> facts;
  // Each choice comes with the key that picks it, or another short note.
  std::vector<Stat> choices;
  std::size_t chosen = 0;
  // Two rows are kept for it if there is one.
  std::optional<std::string> about;
};

// It has no choices yet.
Panel results_panel(const ui::Texts& texts, const Run& run, const Epilogue& epilogue);

// Wrapped, in the middle of the screen.
void draw_message(TextScreen& screen, const std::string& message, const TerminalColors& colors);

// Choices that do not fit scroll with the chosen one.
void draw_panel(TextScreen& screen, const Panel& panel, const TerminalColors& colors);

}  // namespace quarters::terminal
