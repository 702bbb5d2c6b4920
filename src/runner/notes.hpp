#pragma once

#include <algorithm>

#include "core/fields.hpp"

namespace quarters {

// The percentage of its speed at which a run was played, if it was slowed.
inline constexpr std::string_view slowed_note = "slowed";
// This count is 1 if a program or the built-in bot has played in a person's place.
inline constexpr std::string_view program_note = "program";

// What a replay holds that its commands do not tell.
struct Notes {
  struct Count {
    std::string name;
    std::int64_t value = 0;

    void describe(Fields& fields) {
      fields.required("name", name, sized(1, most));
      fields.required("value", value);
    }
  };

  static constexpr std::size_t most = 100;

  bool aided = false;
  std::vector<Count> counts;

  std::int64_t count(std::string_view name) const {
    const auto found =
        std::find_if(counts.begin(), counts.end(), [&](const Count& each) { return each.name == name; });
    return found == counts.end() ? 0 : found->value;
  }

  void set_count(std::string_view name, std::int64_t value) {
    std::erase_if(counts, [&](const Count& each) { return each.name == name; });
    // Someone else's replay may be full of them, and ours must still open.
    if (counts.size() == most) counts.erase(counts.begin());
    counts.push_back({std::string(name), value});
  }

  bool empty() const { return !aided && counts.empty(); }
  void describe(Fields& fields) {
    fields.sparse("aided", aided);
    fields.sparse("counts", counts, sized(0, most));
  }
};

}  // namespace quarters
