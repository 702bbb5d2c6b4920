#include "platform/terminal/curses_screen.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <bit>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/terminal/palette.hpp"

// Without this, names such as `erase` and `move` would be macros.
#define NCURSES_NOMACROS
#include <curses.h>

namespace quarters::terminal {
namespace {

constexpr const char* report_focus = "\x1b[?1004h";
constexpr const char* stop_reporting_focus = "\x1b[?1004l";
constexpr const char* ask_about_kitty_keys = "\x1b[?u";
// Every key as a sequence, with its releases and its place.
constexpr const char* push_kitty_keys = "\x1b[>15u";
constexpr const char* pop_kitty_keys = "\x1b[<u";

void send_now(const char* sequence) {
  std::fputs(sequence, stdout);
  std::fflush(stdout);
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

CursesScreen::CursesScreen() : screen_(newterm(nullptr, stdout, stdin)) {
  if (!screen_ || !tigetstr("cup")) {
    const char* fault = screen_ ? "cannot place its cursor" : "is not known here";
    if (screen_) endwin();
    throw InputError(english_only(
        format("TERM: the terminal {} {}; try TERM=xterm-256color", in_quotes(variable("TERM")), fault)));
  }
  has_color_ = variable("NO_COLOR").empty() && has_colors() && start_color() == OK;
  is_like_xterm_ = tigetstr("smcup") != nullptr;
  cbreak();
  noecho();
  // Ctrl-C must not drop output in the middle of a sequence, and waiting keys must not hold a frame back.
  noqiflush();
  typeahead(-1);
  leaveok(stdscr, true);
  take();
}

CursesScreen::~CursesScreen() {
  give_back();
  delscreen(screen_);
}

void CursesScreen::take() {
  reset_prog_mode();
  start_afresh();
  curs_set(0);
  wrefresh(stdscr);
  if (!is_like_xterm_) return;
  send_now(report_focus);
  send_now(ask_about_kitty_keys);
}

void CursesScreen::give_back() {
  if (std::exchange(has_asked_for_releases_, false)) send_now(pop_kitty_keys);
  if (is_like_xterm_) send_now(stop_reporting_focus);
  // Keys that were meant for the game must not reach the shell.
  flushinp();
  endwin();
}

void CursesScreen::ask_for_releases() {
  if (!std::exchange(has_asked_for_releases_, true)) send_now(push_kitty_keys);
}

void CursesScreen::start_afresh() {
  winsize now{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &now) == 0 && now.ws_row > 0 && now.ws_col > 0)
    resize_term(now.ws_row, now.ws_col);
  clearok(curscr, true);
}

Cell CursesScreen::size() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

int CursesScreen::pair_of(const Pen& pen) {
  if (!has_color_) return 0;
  const std::uint64_t key =
      std::uint64_t{std::bit_cast<std::uint32_t>(pen.ink)} << 32 | std::bit_cast<std::uint32_t>(pen.paper);
  if (const auto known = pairs_.find(key); known != pairs_.end()) return known->second;

  const int paper = nearest_color(pen.paper, COLORS);
  int ink = nearest_color(pen.ink, COLORS);
  // With eight colours, a faint one may come out as its own paper.
  if (ink == paper && COLORS < 256) ink = paper == COLOR_BLACK ? COLOR_BLUE : COLOR_BLACK;
  return pairs_[key] = std::max(alloc_pair(ink, paper), 0);
}

void CursesScreen::wipe(gfx::Color paper) {
  int pair = pair_of({paper, paper});
  cchar_t blank{};
  setcchar(&blank, L" ", A_NORMAL, 0, &pair);
  wbkgrndset(stdscr, &blank);
  werase(stdscr);
}

void CursesScreen::put(Cell at, const std::wstring& text, const Pen& pen) {
  int pair = pair_of(pen);
  wattr_set(stdscr, (pen.bold ? A_BOLD : A_NORMAL) | (pen.reversed ? A_REVERSE : A_NORMAL), 0, &pair);
  mvwaddwstr(stdscr, at.y, at.x, text.c_str());
}

void CursesScreen::show() { wrefresh(stdscr); }

}  // namespace quarters::terminal
