#pragma once

#include <memory>

#include "runner/run.hpp"

namespace quarters {

// A replay that runs beside a player. However long each waited before starting, they start together.
class Ghost {
 public:
  explicit Ghost(std::unique_ptr<Run> replay);

  const Run& run() const { return *run_; }
  void advance();

 private:
  std::unique_ptr<Run> run_;
};

}  // namespace quarters
