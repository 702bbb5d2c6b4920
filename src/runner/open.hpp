#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/setup_file.hpp"
#include "runner/run.hpp"

namespace quarters {

struct Seeding {
  // The seed of a setup that names none.
  std::int64_t fallback = 1;
  // Replaces a setup's seed, but never a replay's.
  std::optional<std::int64_t> forced;
  // The date, if `forced` is the seed of that day's challenge.
  std::string daily;
  // The version of a setup that states none, if that is not the newest.
  std::optional<int> unstated_version;
};

// How to start a game from the fields of a setup.
struct Starter {
  GameInfo info;
  std::unique_ptr<Run> (*start)(Fields& setup, const Seeding& seeding) = nullptr;
  // For a game whose rules change without its version: what tells one set from another.
  std::string (*rules)() = nullptr;
};

template <class GameRun>
Starter starter_of() {
  Starter starter{GameRun::Sim::info, [](Fields& fields, const Seeding& seeding) -> std::unique_ptr<Run> {
                    typename GameRun::Setup setup;
                    setup.seed = seeding.fallback;
                    describe_setup_base(fields, GameRun::Sim::info, setup, seeding.unstated_version);
                    // The rest of a setup may be made from its seed.
                    if (seeding.forced) {
                      setup.seed = *seeding.forced;
                      setup.daily = seeding.daily;
                    }
                    setup.describe(fields);
                    // A misspelt key must be reported before the rules see a setup that lacks it.
                    fields.end_object();
                    return std::make_unique<GameRun>(std::move(setup));
                  }};
  if constexpr (Resumable<typename GameRun::Sim>) starter.rules = GameRun::Sim::rules;
  return starter;
}

struct Opened {
  std::unique_ptr<Run> run;
  bool is_replay = false;
};

// Version 1 could write a setup with no `version` into a replay, a link or the store, where it keeps that
// version's rules. Anywhere else it has the newest. These two write that into such a setup, and return any
// other text as it is.
std::string with_first_version(std::string json);
std::string with_newest_version(std::span<const Starter> games, std::string json);

// The setup or replay that a game's name or a link stands for; other JSON comes back as it is. For anything
// else it throws an InputError that says what that is, and what would work.
std::string json_of(std::span<const Starter> games, std::string_view given, std::string_view source);

// Opens a game's name, a link, a setup or a replay at tick 0. Throws an InputError that names `source`.
Opened open_run(std::span<const Starter> games, std::string_view text, std::string_view source,
                const Seeding& seeding = {});

// Opens a replay at tick 0. Anything else is an error.
std::unique_ptr<Run> open_replay(std::span<const Starter> games, std::string_view text,
                                 std::string_view source);

std::vector<std::string_view> names_in(std::span<const Starter> games);

}  // namespace quarters
