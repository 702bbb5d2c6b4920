#pragma once

#include "runner/run.hpp"

namespace quarters {

// Writes the replay of a run as it is now, a little at a time, while the run goes on. The text is that of
// `Run::replay`. The run must not go back meanwhile.
class ReplayWriter {
 public:
  explicit ReplayWriter(Run& run);

  Mark mark() const { return mark_; }
  // Does a few milliseconds' work at most. Once it returns true, the text is whole.
  bool work();
  const std::string& text() const { return text_; }

 private:
  enum class Part { setup, commands, hash, draft, snapshots, none };

  void add_commands();
  void add_snapshot();

  Run& run_;
  Mark mark_;
  Members state_;
  // The members that the run would soon have changed.
  std::string bots_and_notes_;
  Part part_ = Part::setup;
  std::size_t commands_written_ = 0;
  std::optional<Mark> last_snapshot_;
  std::string text_;
};

}  // namespace quarters
