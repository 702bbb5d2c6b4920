#pragma once

#include <stdexcept>

#include "core/json.hpp"
#include "games/outpost/sim/state.hpp"

// Rows of today's table, by name. They are the rows of any setup that has no version and no mod.
namespace quarters::outpost {

template <class Row>
const Row& surely(const Row* row) {
  if (!row) throw std::out_of_range("the rules have no such row");
  return *row;
}

inline const Ruleset& table() { return *Ruleset::standard(game_info.version); }
inline const Kind& kind_named(std::string_view name) { return surely(table().kind_named(name)); }
inline const Upgrade& upgrade_named(std::string_view name) { return surely(table().upgrade_named(name)); }
inline const Ability& ability_named(std::string_view name) { return surely(table().ability_named(name)); }

// A state that was written under these rules.
inline State state_from(std::string_view json, const Ruleset& rules) {
  State state;
  read_json(json, "state", [&](Fields& fields) {
    fields.use(rules);
    state.describe(fields);
  });
  return state;
}

// The replay as a later release would meet it: its snapshots are of other rules, and a kind's figures have
// changed.
inline std::string under_later_rules(std::string replay, const std::string& row) {
  const auto insert_after = [&](std::string_view mark, const std::string& text) {
    int count = 0;
    for (std::size_t at = 0; (at = replay.find(mark, at)) != std::string::npos; ++count)
      replay.insert(at += mark.size(), text);
    return count;
  };
  insert_after(R"("rules":")", "old");
  if (insert_after(R"("kinds":[)", row + ",") == 0)
    insert_after(R"("setup":{)", R"("rules":{"kinds":[)" + row + "]},");
  return replay;
}

}  // namespace quarters::outpost
