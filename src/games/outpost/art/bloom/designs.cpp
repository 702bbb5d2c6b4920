#include "games/outpost/art/designs.hpp"

namespace quarters::outpost::art::bloom {

const Style& style() {
  static constexpr Style all{{}, {}, nullptr, nullptr, nullptr};
  return all;
}

}  // namespace quarters::outpost::art::bloom
