#include "learning/driven_game.hpp"

#include "catalogue/catalogue.hpp"
#include "learning/tasks.hpp"
#include "runner/link.hpp"

namespace quarters::learning {
namespace {

std::unique_ptr<Run> live_run(std::string_view text, std::string_view source,
                              const DrivenGame::Choices& choices, const Poll& poll) {
  std::unique_ptr<Run> run = open_run(starters(), text, source, {.forced = choices.seed}).run;
  if (choices.player && (*choices.player < 0 || *choices.player >= run->players()))
    reject(format("player: expected a number from 0 to {}, found {}", run->players() - 1, *choices.player));
  if (choices.placements && !run->info().has_placements)
    reject(format("placements: {} has none", run->info().name));
  if (choices.is_own_replay) {
    run->trust_snapshots();
    run->seek(run->recorded_ticks(), [&] { return poll(), true; });
  }
  advance_until(*run, run->recorded_ticks(), poll);
  run->take_refusals();
  return run;
}

}  // namespace

void advance_until(Run& run, int tick, const Poll& poll) {
  while (run.tick() < tick && !run.over()) {
    run.advance();
    poll();
  }
}

DrivenGame::DrivenGame(std::string_view text, std::string_view source, const Choices& choices,
                       const Poll& poll)
    : choices_(choices), drive_(live_run(text, source, choices, poll), choices.player, {}) {}

void DrivenGame::step(std::string_view line, const Poll& poll) {
  // Only `drive` itself can start again.
  if (!line.starts_with(R"({"commands")")) reject("step: expected commands");
  const int ticks = drive_.take(line, "step");
  advance_until(drive_.run(), run().tick() + ticks, poll);
}

std::string DrivenGame::view(bool is_first) const {
  return run().view({.first = is_first, .player = choices_.player, .placements = choices_.placements});
}

std::string DrivenGame::link() const { return link_to(run().replay(true)); }

}  // namespace quarters::learning
