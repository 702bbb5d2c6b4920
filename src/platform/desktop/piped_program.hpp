#pragma once

#include <optional>
#include <utility>

#include "platform/desktop/spawn.hpp"

namespace quarters::desktop {

// Another program, with pipes to its standard input and output. It and whatever it starts end with this, or
// with our own process, however that ends.
class PipedProgram {
 public:
  // Throws an InputError if it cannot be started. With `shows_errors` it shares our standard error.
  PipedProgram(const std::vector<std::string>& words, bool shows_errors);
  PipedProgram(const PipedProgram&) = delete;
  PipedProgram& operator=(const PipedProgram&) = delete;
  ~PipedProgram() { end(); }

  // These two never wait. `write` is false if the pipe is full, and `read` gives nothing at the end of
  // output.
  bool write(std::string_view bytes) const;
  std::optional<std::string> read() const;
  void wait_for_output(int milliseconds) const;
  // Closes its input, and gives it so long to exit by itself.
  void let_finish(int milliseconds);
  // Kills what is left of it, and says how it ended.
  std::string end();

 private:
  struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int reading = -1;
    int writing = -1;
  };

  // We keep both ends of `input_` open, so that no write can raise SIGPIPE.
  Pipe input_;
  Pipe output_;
  // Nothing is written to this. The guard sees it close when our process has gone.
  Pipe lifeline_;
  pid_t guard_ = 0;
  pid_t process_ = 0;
};

}  // namespace quarters::desktop
