#include "learning/origin.hpp"

#include "catalogue/catalogue.hpp"
#include "learning/driven_game.hpp"
#include "learning/tasks.hpp"

namespace quarters::learning {

Origin::Origin(std::string_view game, const Options& options, const Usual& usual) : text_for(usual) {
  const std::span only(&starter_named(game), 1);
  const auto use = [this](std::string text) {
    text_for = [text = std::move(text)](std::int64_t /*seed*/) { return text; };
  };
  if (options.setup) {
    const auto [run, is_replay] = open_run(starters(), *options.setup, options.source);
    if (run->info().name != game)
      reject(
          format("{}: it is for {}, but {} plays {}", options.source, run->info().name, options.task, game));
    use(is_replay ? run->setup_text() : json_of(only, *options.setup, options.source));
  }
  std::unique_ptr<Run> run = open_run(only, text_for(1), "setup").run;
  if (options.seats_everyone && run->people() < 2 && run->info().has_placements) {
    use(run->setup_for(2));
    run = open_run(only, text_for(1), "setup").run;
  }

  seats = run->seats_of(Source::person);
  has_bots = run->people() < run->players();
  if (options.player) {
    if (std::find(seats.begin(), seats.end(), *options.player) == seats.end())
      reject(format("player: the setup has no seat {} for a person", *options.player));
    seats = {*options.player};
  }
}

void Given::describe(Fields& fields) {
  fields.required("tick", tick);
  fields.required("command", command);
}

std::string replay_of_episode(const Origin& origin, std::int64_t seed, std::span<const Given> log, int ticks,
                              std::string_view state, const Poll& poll) {
  Drive drive(open_run(starters(), origin.text_for(seed), "setup", {.forced = seed}).run, std::nullopt, {});
  for (const Given& given : log) {
    advance_until(drive.run(), given.tick, poll);
    drive.take(format(R"({{"commands":[{}],"ticks":0}})", given.command), "record");
  }
  advance_until(drive.run(), ticks, poll);
  if (drive.run().state_json() != state) throw std::logic_error("the replay does not end as the episode did");
  return drive.run().replay();
}

}  // namespace quarters::learning
