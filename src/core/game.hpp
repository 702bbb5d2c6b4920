#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

// What a game's rules and its bot must offer. A game is a pure function of its setup and its commands.
namespace quarters {

enum class Status { ready, playing, won, lost };

inline Names names_of(Status /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"ready", "playing", "won", "lost"};
  return names;
}

struct GameInfo {
  std::string_view name;
  // The newest `version` of its setups.
  int version = 1;
  int ticks_per_second = 60;
  // The score is a number of ticks, and lower is better.
  bool timed = false;
  // Whether several people can play at one screen. With fog they cannot.
  bool shares_a_screen = true;
  // Whether its view can list `placements`.
  bool has_placements = false;
  // The score is a number of seconds, and higher is better.
  bool scores_seconds = false;
};

// How the run stands for one seat.
struct Result {
  Status status = Status::playing;
  std::int64_t score = 0;
  // No player can do anything more. One of several may have lost before that.
  bool over = false;
  // Whether the score, as it is now, may stand as a best.
  bool counts = false;
};

// The runner reads and writes these, with `game`; a Setup's `describe` lists only its own fields.
struct SetupBase {
  int version = 1;
  std::int64_t seed = 1;
  // The date, if it is that day's challenge.
  std::string daily;

  friend bool operator==(const SetupBase&, const SetupBase&) = default;
};

// Why the rules turned down a command of that seat.
struct Refused {
  int seat = 0;
  std::string reason;
};

// What a command or a tick has to tell. Nothing in it may bear on the state.
template <class Event>
struct Report {
  // Views turn these into pictures and sounds.
  std::vector<Event> events;
  std::vector<Refused> refusals;

  void refuse(int seat, std::string reason) { refusals.push_back({seat, std::move(reason)}); }
};

struct ViewRequest {
  // The first view of a run also holds what never changes, such as a map.
  bool first = false;
  // This seat's view: its status, score and refusals, and only what it can know. Without it the view is of
  // everything, and of seat 0.
  std::optional<int> player;
  // Also list every place where the piece can be locked.
  bool placements = false;
};

// `Command::verb` is an enum with names; the runner reads it as "do", and "player" beside it.
// `contest` names the best score that runs of this setup compete for, in letters, digits and dashes.
// `state` is what the hash covers: everything that a later tick can depend on, and no cache.
// `show` lists the game's own fields of the JSON view.
// A setup may have `bool timed()`, if some of the game's modes are played for time; and `bool is_true()`, if
// one that differs can bear a contest's name.
// One whose commands and state use names of its own has `const Glossary& glossary()`.
// With `bool goes_back()` it marks practice in which the player can undo, which is never played in a room.
// A game with fog has `std::optional<Command> admit(int seat, Command, Report<Event>&) const`. It turns down
// or rewrites a live command that uses what the seat cannot know. What it returns is logged, and never
// checked again.
// A game in which seats take news of each other by commands has `std::vector<Command> owed(int seat) const`.
// The runner gives those for every seat, last in each live tick.
template <class G>
concept Game = std::derived_from<typename G::Setup, SetupBase> &&
    std::constructible_from<G, typename G::Setup> &&
    requires(G sim, const G seen, typename G::Setup setup, typename G::Command command,
             Report<typename G::Event> report, Fields& fields) {
  { G::info } -> std::convertible_to<GameInfo>;
  setup.describe(fields);
  { setup.contest() } -> std::same_as<std::string>;
  command.describe(fields);
  { names_of(command.verb) } -> std::same_as<Names>;
  { seen.players() } -> std::same_as<int>;
  sim.apply(0, command, report);
  sim.step(report);
  { seen.result(0) } -> std::same_as<Result>;
  for_writing(seen.state()).describe(fields);
  seen.show(fields, ViewRequest{});
};

// Call this before reading anything of a run but its setup.
template <class Setup>
void use_glossary_of([[maybe_unused]] const Setup& setup, [[maybe_unused]] Fields& fields) {
  if constexpr (requires { setup.glossary(); }) fields.use(setup.glossary());
}

// A game whose rules go on changing. Its replays hold snapshots, from which a later build can still play
// them. The constructor throws an InputError for a state that no run of the setup could go on from. `rules`
// tells one set of rules from another, and `checkpoint_bytes` is about what a copy of the state takes.
template <class G>
concept Resumable = Game<G> && std::constructible_from<G, typename G::Setup, typename G::State> &&
    requires(const G seen) {
  { seen.checkpoint_bytes() } -> std::same_as<std::size_t>;
  { G::rules() } -> std::same_as<std::string>;
};

// A game of boards that can each be played ahead of the others, by its own commands. `apply_ahead` and
// `step_ahead` play one board at a tick past the sim's. After `go_on_alone`, the sim is at that tick and
// plays only that board. An event's `player` is its board.
template <class G>
concept Streamed = Game<G> &&
    requires(G sim, typename G::Setup setup, typename G::Command command, Report<typename G::Event> report) {
  { sim.has_streams() } -> std::same_as<bool>;
  sim.apply_ahead(0, 0, command, report);
  sim.step_ahead(0, 0, report);
  sim.go_on_alone(0, 0);
  setup.seat_people(2);
};

// A computer player, made for one seat. It stands outside the sim and plays through commands.
// `plays` tells whether the setup gives it that seat, and `describe` lists its memory.
template <class B, class G>
concept BotFor = std::constructible_from<B, typename G::Setup, int> &&
    requires(B bot, const G sim, const typename G::Setup setup, Fields& fields) {
  { B::plays(setup, 0) } -> std::same_as<bool>;
  { bot.think(sim) } -> std::same_as<std::vector<typename G::Command>>;
  bot.describe(fields);
};

}  // namespace quarters
