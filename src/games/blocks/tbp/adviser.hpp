#pragma once

#include "games/blocks/tbp/situation.hpp"

namespace quarters::blocks::tbp {

// The built-in bot as a game sees it through the protocol.
class Adviser {
 public:
  explicit Adviser(int strength);

  // The line that it sends first.
  std::string info(std::string_view version) const;
  // Takes a line, and gives the answer if that needs one. A bad line throws an InputError.
  std::optional<std::string> hear(std::string_view line);
  bool has_quit() const { return has_quit_; }

 private:
  std::vector<Move> suggestions() const;

  int strength_;
  Setup setup_;
  // Set from `start` until `stop`.
  std::optional<Situation> situation_;
  bool has_quit_ = false;
};

}  // namespace quarters::blocks::tbp
