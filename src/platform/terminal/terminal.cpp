#include "platform/terminal/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include "core/timing.hpp"
#include "platform/terminal/curses_screen.hpp"
#include "platform/terminal/keyboard.hpp"
#include "platform/terminal/signals.hpp"

namespace quarters::terminal {
namespace {

constexpr int frame_milliseconds = 16;

class Loop {
 public:
  explicit Loop(TerminalScreen& game) : game_(game) {}

  // Returns the signal that ended it, if one did.
  std::optional<int> run() {
    game_.resize(screen_.size());
    while (!game_.has_quit() && !ended_by_) {
      game_.draw(screen_);
      screen_.show();
      std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
      poll(sources.data(), sources.size(),
           game_.moving() || keyboard_.is_waiting() ? frame_milliseconds : -1);
      game_.run_to(seconds_now());
      read_keys(sources[0].revents != 0);
      while (const std::optional<int> signal = signals_.take()) hear(*signal);
    }
    game_.leave();
    return ended_by_;
  }

 private:
  void read_keys(bool has_bytes) {
    std::array<char, 1024> bytes{};
    const ssize_t count = has_bytes ? read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
    if (has_bytes && count <= 0) {
      if (count == 0 || (errno != EINTR && errno != EAGAIN)) ended_by_ = SIGHUP;
      return;
    }
    for (const ui::Input& input :
         keyboard_.read({bytes.data(), static_cast<std::size_t>(count)}, seconds_now()))
      take(input);
    if (keyboard_.has_releases()) screen_.ask_for_releases();
  }

  void take(const ui::Input& input) {
    // Under the kitty protocol these come as keys. Their signals go to the whole job, as the terminal's
    // would.
    if (input.is_shortcut(ui::Key::c) || input.is_shortcut(ui::Key::z)) {
      kill(0, input.key == ui::Key::c ? SIGINT : SIGTSTP);
    } else if (input.is_shortcut(ui::Key::l)) {
      screen_.start_afresh();
    } else {
      game_.input(input);
    }
  }

  void hear(int signal) {
    if (signal == SIGTSTP) {
      game_.pause();
      screen_.give_back();
      Signals::obey(SIGTSTP);
      // It may go on in another terminal, as under a multiplexer.
      keyboard_ = {};
      screen_.take();
    } else if (signal == SIGCONT) {
      game_.pause();
      screen_.start_afresh();
    } else if (signal == SIGWINCH) {
      screen_.start_afresh();
    } else {
      ended_by_ = signal;
    }
    game_.resize(screen_.size());
  }

  TerminalScreen& game_;
  Signals signals_;
  CursesScreen screen_;
  Keyboard keyboard_;
  std::optional<int> ended_by_;
};

}  // namespace

bool is_at_hand() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

void run_terminal(TerminalScreen& game) {
  const std::optional<int> signal = Loop(game).run();
  if (signal) Signals::obey(*signal);
}

}  // namespace quarters::terminal
