#pragma once

#include <string_view>

#include "core/game.hpp"
#include "core/json.hpp"

namespace quarters {

// A format's version number, with an error that says so when the file is newer than this build. A file that
// states none has `unstated`, or else the newest.
void describe_version(Fields& fields, std::string_view key, int& version, int newest,
                      std::optional<int> unstated = {});

// The fields that every setup has: `game`, `version` and `seed`.
void describe_setup_base(Fields& fields, const GameInfo& game, SetupBase& setup,
                         std::optional<int> unstated_version = {});

template <class Setup>
void describe_setup(Fields& fields, const GameInfo& game, Setup& setup) {
  describe_setup_base(fields, game, setup);
  setup.describe(fields);
}

template <class G>
typename G::Setup read_setup(std::string_view text, std::string_view source) {
  typename G::Setup setup;
  read_json(text, source, [&](Fields& fields) { describe_setup(fields, G::info, setup); });
  return setup;
}

template <class G>
std::string write_setup(const typename G::Setup& setup, JsonLayout layout = JsonLayout::rows) {
  return write_json([&](Fields& fields) { describe_setup(fields, G::info, for_writing(setup)); }, layout);
}

}  // namespace quarters
