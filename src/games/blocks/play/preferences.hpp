#pragma once

#include "games/blocks/sim/setup.hpp"
#include "host/host.hpp"

namespace quarters::blocks {

// In milliseconds. An interval of 0 moves the piece as far as it can go at once.
struct Timing {
  static constexpr int longest = 500;

  int repeat_delay = 167;
  int repeat_interval = 33;
  int soft_drop_interval = 33;

  friend bool operator==(const Timing&, const Timing&) = default;
};

struct Preferences {
  Timing timing;
  std::string theme = "dark";
  // What the modes screen was last set to.
  Rules rules = Rules::modern;
  int level = 1;

  // The defaults, if none are stored.
  static Preferences load(host::Storage& storage);
  bool save(host::Storage& storage) const;
  void describe(Fields& fields);
};

}  // namespace quarters::blocks
