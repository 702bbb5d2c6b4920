#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "core/error.hpp"
#include "runner/open.hpp"
#include "runner/run_of.hpp"

namespace quarters::test {

// Opens a setup or replay of one game, as from a file named "test.json".
template <class GameRun>
std::unique_ptr<GameRun> open_as(std::string_view text, const Seeding& seeding = {}) {
  const std::array games{starter_of<GameRun>()};
  return std::unique_ptr<GameRun>(
      static_cast<GameRun*>(open_run(games, text, "test.json", seeding).run.release()));
}

// The message of the InputError that the call throws.
template <class Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace quarters::test
