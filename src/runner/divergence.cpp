#include "runner/divergence.hpp"

#include "core/json_difference.hpp"

namespace quarters {

std::optional<Divergence> first_divergence(Run& one, Run& other) {
  for (;; one.advance(), other.advance()) {
    if (one.hash() != other.hash()) {
      if (auto field = first_difference(one.state_json(), other.state_json()))
        return Divergence{one.tick(), std::move(*field)};
    }
    if (!one.playing_back() || !other.playing_back()) return std::nullopt;
  }
}

}  // namespace quarters
