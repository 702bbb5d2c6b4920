#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/controller.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

constexpr int tick_rate = Sim::info.ticks_per_second;

std::string ratio_text(std::int64_t count, std::int64_t per) {
  const std::int64_t hundredths = (200 * count + per) / (2 * std::max<std::int64_t>(per, 1));
  return format("{}.{:02}", hundredths / 100, hundredths % 100);
}

std::string pieces_a_second(const Player& player, int ticks) {
  return ratio_text(std::int64_t{player.counts.pieces} * tick_rate, std::max(ticks, tick_rate));
}

Readout towards(std::string name, int done, int goal) {
  return {std::move(name), format("{} / {}", std::min(done, goal), goal), saturate(1.0 * done / goal)};
}

std::vector<Readout> puzzle_readouts(const Setup& setup, const Player& player, const ui::Texts& texts) {
  const int pieces = static_cast<int>(setup.queue.size()) + (setup.hold ? 1 : 0);
  std::vector<Readout> readouts{{texts("blocks.pieces_left"), std::to_string(pieces - player.counts.pieces)}};
  if (const int spins = setup.goal.spins_needed(); spins > 1)
    readouts.push_back(towards(texts("blocks.spins"), player.counts.spins, spins));
  if (setup.goal.lines > 0)
    readouts.push_back(towards(texts("blocks.lines"), player.lines, setup.goal.lines));
  return readouts;
}

std::string title_of(const BlocksRun& run, OwnSeats seats, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const bool won = run.result(0).status == Status::won;
  if (setup.mode == Mode::puzzle) return texts(won ? "blocks.solved" : "blocks.not_solved");
  if (setup.mode != Mode::versus)
    return won ? texts(setup.mode == Mode::ultra ? "blocks.time_up" : "blocks.finished") : "";
  if (!won && run.sim().player(1).status != Status::won) return texts("blocks.draw");
  const int winner = won ? 0 : 1;
  const bool is_the_one_person =
      !is_between_friends(seats) && winner == seats.front() && !run.is_computer(winner);
  return is_the_one_person ? texts("play.won") : texts("blocks.wins", seat_name(setup, seats, winner, texts));
}

}  // namespace

std::vector<Readout> readouts_of(const BlocksRun& run, int seat, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const Player& player = run.sim().player(seat);
  const Readout score{texts("score.points"), ui::grouped_digits(player.score)};
  const Readout lines{texts("blocks.lines"), ui::grouped_digits(player.lines)};
  const Readout level{texts("blocks.level"), std::to_string(player.level),
                      1.0 * (player.lines % lines_per_level) / lines_per_level};
  const Readout time{texts("score.time"), ui::stopwatch_text(run.tick(), tick_rate)};
  const Readout pace{texts("blocks.pace"), pieces_a_second(player, run.tick())};
  switch (setup.mode) {
    case Mode::endless: return {score, level, lines};
    case Mode::master:
    case Mode::marathon:
      return {score, level, towards(lines.name, player.lines, setup.setting(Setting::lines))};
    case Mode::sprint: return {time, towards(lines.name, player.lines, setup.setting(Setting::lines)), pace};
    case Mode::ultra: {
      const int ultra_ticks = setup.setting(Setting::seconds) * tick_rate;
      const int left = ultra_ticks - run.tick();
      return {score,
              {texts("blocks.time_left"), ui::stopwatch_text(left, tick_rate), 1.0 * left / ultra_ticks},
              lines,
              pace};
    }
    case Mode::cheese:
    case Mode::dig:
      return {score, towards(texts("blocks.dug"), player.counts.dug, setup.setting(Setting::lines)), level};
    case Mode::drill:
    case Mode::zen: return {score, lines};
    case Mode::puzzle: return puzzle_readouts(setup, player, texts);
    case Mode::survival:
    case Mode::versus: return {{texts("blocks.sent"), std::to_string(player.counts.sent)}, pace};
  }
  return {};
}

Epilogue epilogue_of(const BlocksRun& run, OwnSeats own_seats, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const int seat = is_between_friends(own_seats) ? featured_seat(run) : own_seats.front();
  const Player& player = run.sim().player(seat);
  Epilogue epilogue{.title = title_of(run, own_seats, texts)};
  const auto add = [&](std::string_view key, std::string value) {
    epilogue.stats.push_back({texts(key), std::move(value)});
  };

  if (setup.mode == Mode::puzzle) {
    add("blocks.goal", goal_text(setup.goal, texts));
    const Puzzle* puzzle = puzzle_of(setup);
    if (puzzle && player.status == Status::won && puzzle != &puzzles().back())
      epilogue.next_setup = puzzles()[static_cast<std::size_t>(puzzle->number)].file;
  } else {
    if (setup.mode == Mode::versus)
      add("blocks.sent", std::to_string(player.counts.sent));
    else if (setup.mode == Mode::dig)
      add("blocks.dug", std::to_string(player.counts.dug));
    else
      add("blocks.lines", ui::grouped_digits(player.lines));
    if (setup.timed())
      add("score.points", ui::grouped_digits(player.score));
    else
      add("score.time", ui::stopwatch_text(run.tick(), tick_rate));
    add("blocks.pieces_a_second", pieces_a_second(player, run.tick()));
  }
  // A bot or a finger presses no keys, and only the first seat's are counted.
  const std::int64_t keyed_pieces = player.counts.pieces - run.note(pieces_before_keys_note);
  if (run.note(keys_note) > 0 && keyed_pieces > 0 && seat == own_seats.front() &&
      setup.mode != Mode::puzzle) {
    add("blocks.keys_a_piece", ratio_text(run.note(keys_note), keyed_pieces));
    add("blocks.wasted_keys", ui::grouped_digits(run.note(finesse_note)));
  }
  return epilogue;
}

}  // namespace quarters::blocks
