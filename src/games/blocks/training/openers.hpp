#pragma once

#include <span>

#include "games/blocks/training/building.hpp"
#include "games/blocks/training/drill_maker.hpp"

namespace quarters::blocks {

// One of those under content/blocks/.
struct Opener {
  // Its texts are "blocks.opener.<id>.name" and ".about".
  std::string id;
  Setup setup;
};

std::span<const Opener> openers();

// The built-in opener that the setup is, either way round.
const Opener* opener_of(const Setup& setup);

Setup mirrored_opener(Setup setup);

// Gives an opener that seed, and a queue that builds it. If none is found, it keeps the queue that it had.
class OpenerMaker final : public DrillMaker {
 public:
  OpenerMaker(Setup opener, std::int64_t seed);

 private:
  std::optional<Setup> search() override;

  Setup setup_;
  QueueFinder finder_{setup_};
};

// The well as the first page leaves it, before any rows clear.
std::vector<std::string> opener_picture(const Setup& setup);

}  // namespace quarters::blocks
