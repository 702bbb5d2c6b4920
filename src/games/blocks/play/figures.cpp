#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/controller.hpp"
#include "games/blocks/play/drill_wording.hpp"
#include "games/blocks/play/match_wording.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/rates.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

constexpr int tick_rate = Sim::info.ticks_per_second;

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

// The count, on its way to the setup's `lines` if there is such a goal.
Readout count_of_lines(const Setup& setup, std::string name, int done) {
  if (setup.is_on(Setting::lines)) return towards(std::move(name), done, setup.setting(Setting::lines));
  return {std::move(name), ui::grouped_digits(done)};
}

Readout grade_readout(std::int64_t points, const ui::Texts& texts) {
  const int grade = grade_of(points);
  const std::int64_t floor = points_for_grade(grade);
  return {texts("blocks.grade"), grade_name(grade),
          saturate(static_cast<double>(points - floor) /
                       static_cast<double>(points_for_grade(grade + 1) - floor) +
                   (grade == top_grade ? 1 : 0))};
}

Readout points_to_go(std::int64_t points, const ui::Texts& texts) {
  const int next = grade_of(points) + 1;
  if (next > top_grade) return {texts("score.points"), ui::grouped_digits(points)};
  return {texts("blocks.to_grade", grade_name(next)), ui::grouped_digits(points_for_grade(next) - points)};
}

// Its name tells what the clock has done to the round, and its bar fills until the next change.
Readout round_clock(const Sim& sim, const ui::Texts& texts) {
  const Setup& setup = sim.setup();
  const int ticks = ticks_of_round(sim);
  const int margin = setup.setting(Setting::margin) * tick_rate;
  Readout clock{texts("score.time"), ui::clock_text(ticks / tick_rate)};
  if (margin > 0) clock.progress = ticks < 2 * margin ? 1.0 * (ticks % margin) / margin : 1;
  const Heat heat = heat_of(sim);
  if (heat == Heat::growing) clock.name = texts("blocks.attack_is", attack_percent(setup, ticks));
  if (heat == Heat::sudden_death) clock.name = texts("blocks.sudden_death");
  return clock;
}

std::string solo_title(const BlocksRun& run, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const bool won = run.result(0).status == Status::won;
  if (setup.mode == Mode::puzzle) return texts(won ? "blocks.solved" : "blocks.not_solved");
  if (setup.is_on(Setting::seconds) && run.tick() >= setup.setting(Setting::seconds) * tick_rate)
    return texts("blocks.time_up");
  return won ? texts("blocks.finished") : "";
}

}  // namespace

std::vector<Readout> readouts_of(const BlocksRun& run, int seat, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const Player& player = run.sim().player(seat);
  const Readout score{texts("score.points"), ui::grouped_digits(player.score)};
  const Readout lines = count_of_lines(setup, texts("blocks.lines"), player.lines);
  const Readout dug = count_of_lines(setup, texts("blocks.dug"), player.counts.dug);
  const Readout level{texts("blocks.level"), std::to_string(player.level),
                      1.0 * (player.lines % lines_per_level) / lines_per_level};
  const Readout time{texts("score.time"), ui::stopwatch_text(run.tick(), tick_rate)};
  const Readout pace{texts("blocks.pace"), pieces_a_second(player, run.tick())};
  const Readout attack{texts("blocks.apm"), attack_a_minute(player, run.tick())};
  const int limit = setup.setting(Setting::seconds) * tick_rate;
  // A time limit comes second, whatever the mode.
  const auto with_limit = [&](std::vector<Readout> readouts) {
    if (limit == 0) return readouts;
    const int left = std::max(limit - run.tick(), 0);
    readouts.insert(readouts.begin() + 1,
                    {texts("blocks.time_left"), ui::stopwatch_text(left, tick_rate), 1.0 * left / limit});
    readouts.resize(std::min<std::size_t>(readouts.size(), 4));
    return readouts;
  };
  switch (setup.mode) {
    case Mode::endless:
    case Mode::marathon: return with_limit({score, level, lines});
    case Mode::sprint: return with_limit({time, lines, pace});
    case Mode::ultra: return with_limit({score, lines, pace});
    case Mode::dig: return with_limit({score, dug, level});
    case Mode::cheese:
      return with_limit(
          {time, dug, {texts("blocks.pieces_used"), std::to_string(player.counts.pieces)}, pace});
    case Mode::zen: return with_limit({score, lines});
    case Mode::drill: return drill_readouts(setup, player, texts);
    case Mode::puzzle: return puzzle_readouts(setup, player, texts);
    case Mode::master:
      return {grade_readout(player.score, texts), points_to_go(player.score, texts), level, lines};
    case Mode::survival:
      return {{time.name, ui::clock_text(run.tick() / tick_rate)}, {level.name, level.value}, attack, pace};
    case Mode::versus:
      return {attack,
              pace,
              round_clock(run.sim(), texts),
              {texts("blocks.sent"), std::to_string(player.counts.sent)}};
  }
  return {};
}

Epilogue epilogue_of(const BlocksRun& run, OwnSeats own_seats, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const int seat = is_between_friends(own_seats) ? featured_seat(run) : own_seats.front();
  const Player& player = run.sim().player(seat);
  if (setup.mode == Mode::drill) return drill_epilogue(run, seat, texts);
  Epilogue epilogue{.title = solo_title(run, texts)};
  const auto add = [&](std::string_view key, std::string value) {
    epilogue.stats.push_back({texts(key), std::move(value)});
  };

  if (setup.mode == Mode::puzzle) {
    add("blocks.goal", goal_text(setup.goal, texts));
    const Puzzle* puzzle = puzzle_of(setup);
    if (puzzle && player.status == Status::won && puzzle != &puzzles().back())
      epilogue.next_setup = puzzles()[static_cast<std::size_t>(puzzle->number)].file;
  } else if (setup.mode == Mode::versus) {
    MatchWording(run, own_seats, texts).conclude(epilogue);
    add("score.time", ui::stopwatch_text(run.tick(), tick_rate));
  } else {
    if (setup.mode == Mode::master)
      epilogue.verdict = texts("blocks.grade_is", grade_name(grade_of(player.score)));
    if (setup.digs())
      add("blocks.dug", std::to_string(player.counts.dug));
    else
      add("blocks.lines", ui::grouped_digits(player.lines));
    if (setup.mode == Mode::cheese)
      add("blocks.pieces_used", std::to_string(player.counts.pieces));
    else if (setup.mode == Mode::survival)
      add("blocks.attack_a_minute", attack_a_minute(player, run.tick()));
    else if (setup.timed())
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
