#pragma once

#include <map>

#include "platform/terminal/characters.hpp"

struct screen;

namespace quarters::terminal {

// The terminal, through ncursesw, from when it is taken until it is given back as it was.
class CursesScreen final : public MeasuredScreen {
 public:
  // Throws an InputError if the terminal is unknown or cannot place its cursor.
  CursesScreen();
  CursesScreen(const CursesScreen&) = delete;
  CursesScreen& operator=(const CursesScreen&) = delete;
  ~CursesScreen() override;

  Cell size() const override;
  void wipe(gfx::Color paper) override;
  // Sends what has changed.
  void show();

  // Asks a terminal that knows the kitty keyboard protocol to use it.
  void ask_for_releases();
  // Takes the terminal's size anew, and has all of the next frame sent.
  void start_afresh();
  void give_back();
  void take();

 private:
  void put(Cell at, const std::wstring& text, const Pen& pen) override;
  int pair_of(const Pen& pen);

  screen* screen_ = nullptr;
  bool has_color_ = false;
  // Whether it takes the sequences of xterm and its kin, which terminfo does not list.
  bool is_like_xterm_ = false;
  bool has_asked_for_releases_ = false;
  std::map<std::uint64_t, int> pairs_;
};

}  // namespace quarters::terminal
