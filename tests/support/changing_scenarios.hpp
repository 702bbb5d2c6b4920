#pragma once

#include "nav/changing_scenario.hpp"
#include "support/baseline_search.hpp"

namespace quarters::test {

// One of the competition's, such as "dao_arena2", if they are present.
inline std::optional<nav::ChangingScenario> changing_scenario(const std::string& name) {
  const std::filesystem::path folder = benchmark_folder().parent_path() / "changing";
  const std::string file = (folder / (name + ".scen")).string();
  if (!std::filesystem::exists(file)) return std::nullopt;
  return nav::read_changing_scenario(text_of_file(file), file, [&](const std::string& patches) {
    return nav::read_patches(text_of_file((folder / patches).string()), patches);
  });
}

inline bool has_length_of(const nav::Path& path, const nav::Query& query) {
  return std::abs((path.empty() ? -1 : nav::length_of(path)) - query.length) < 1e-6;
}

}  // namespace quarters::test
