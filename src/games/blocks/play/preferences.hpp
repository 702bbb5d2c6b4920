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
  // How long a held direction waits after a turn, a hold or a drop.
  int repeat_cut = 0;

  friend bool operator==(const Timing&, const Timing&) = default;
};

// What a key does for the coming piece while none is in play: a `tap` is kept for it, or the key must be
// `held` as it appears.
enum class Early { tap, held, off };
Names names_of(Early tag);

struct EarlyKeys {
  Early turn = Early::tap;
  Early hold = Early::tap;
};

struct Preferences {
  static constexpr std::size_t longest_fumen = 20'000;

  Timing timing;
  EarlyKeys early;
  std::string theme = "dark";
  // What the modes screen was last set to.
  Rules rules = Rules::modern;
  int level = 1;
  // What the training screen was last set to, and the fumen that it was last given.
  bool mirrors_openers = false;
  std::string fumen;

  // The defaults, if none are stored.
  static Preferences load(host::Storage& storage);
  bool save(host::Storage& storage) const;
  void describe(Fields& fields);
};

}  // namespace quarters::blocks
