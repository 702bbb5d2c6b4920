#include "rooms/guest/planning.hpp"

#include <numeric>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

constexpr int seconds_behind_fog = 30;

std::vector<int> seats_for(const Run& run, std::size_t racers) {
  if (run.style() != Style::race) {
    std::vector<int> seats = run.seats_of(Source::person);
    std::erase_if(seats, [&](int seat) { return run.is_prop(seat); });
    return seats;
  }
  std::vector<int> seats(racers);
  std::iota(seats.begin(), seats.end(), 0);
  return seats;
}

void go_to_end(Run& run) {
  run.trust_snapshots();
  run.seek(run.recorded_ticks());
}

}  // namespace

Build build_of(std::span<const Starter> games) {
  std::string rules;
  for (const Starter& game : games)
    rules += format("{} {} {}\n", game.info.name, game.info.version, game.rules ? game.rules() : "");
  return {edition, hash_text(hash_bytes(rules))};
}

Plan plan_of(std::span<const Starter> games, const Opened& game, int people) {
  const bool may_go_on = game.is_replay && game.run->style() == Style::lockstep;
  if (may_go_on) go_to_end(*game.run);
  const std::string text =
      may_go_on && !game.run->over() ? game.run->replay(true) : game.run->setup_for(people);
  if (text.size() > plan_bytes) throw InputError(errors::room_setup_too_large(plan_bytes / limits::mebibyte));
  const std::unique_ptr<Run> run = open_at_end(games, text);
  const std::optional<Style> style = run->style();
  if (!style) throw InputError(errors::room_not_together());
  if (run->people() == 0 || seats_for(*run, 1).empty()) throw InputError(errors::room_no_people());
  return {.text = text,
          .style = *style,
          .seats = seats_for(*run, static_cast<std::size_t>(people)),
          .ticks_per_second = run->info().ticks_per_second,
          .first_tick = run->tick(),
          .watch_delay = style == Style::lockstep ? seconds_behind_fog : 0,
          .game = std::string(run->info().name)};
}

std::unique_ptr<Run> open_at_end(std::span<const Starter> games, std::string_view text) {
  std::unique_ptr<Run> run = open_run(games, text, "room").run;
  go_to_end(*run);
  return run;
}

std::unique_ptr<Run> open_plan(std::span<const Starter> games, const Plan& plan) {
  std::unique_ptr<Run> run = open_at_end(games, plan.text);
  if (run->style() != plan.style || seats_for(*run, plan.seats.size()) != plan.seats ||
      run->tick() != plan.first_tick || run->info().ticks_per_second != plan.ticks_per_second)
    throw InputError(errors::room_unfit_plan());
  return run;
}

}  // namespace quarters::rooms
