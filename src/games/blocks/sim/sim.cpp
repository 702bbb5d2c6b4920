#include "games/blocks/sim/sim.hpp"

#include <utility>

#include "games/blocks/sim/match.hpp"

namespace quarters::blocks {
namespace {

// In `dig` a row rises every seven seconds at first, and every two in the end.
int ticks_between_rows(int rows_risen) { return std::max(420 - 3 * rows_risen, 120); }

// In `survival` an attack comes every eight seconds at first, and every two after six minutes.
int ticks_between_attacks(int tick) { return std::max(480 - tick / 60, 120); }

// Attacks are of up to two rows at first, and of one more each minute.
int rows_of_attack(const Setup& setup, int tick) {
  return Random(setup.seed + tick).between(1, std::min(2 + tick / (60 * ticks_per_second), Well::height));
}

}  // namespace

Sim::Sim(Setup setup) : setup_(std::move(setup)) { restart(setup_.seed); }

void Sim::restart(std::int64_t seed) {
  setup_.seed = seed;
  alone_.reset();
  state_ = {.players = std::move(state_.players)};
  state_.players.clear();
  state_.players.resize(static_cast<std::size_t>(players()));
  if (setup_.is_match()) state_.match = Match{.standings = std::vector<Standing>(state_.players.size())};
  if (setup_.mode == Mode::dig) state_.ticks_to_garbage = ticks_between_rows(0);
  if (setup_.mode == Mode::survival) state_.ticks_to_garbage = ticks_between_attacks(0);
  Report<Event> unheard;
  for (int seat = 0; seat < players(); ++seat) rules_for(seat, unheard).begin();
}

WellRules Sim::rules_at(int seat, int now, Report<Event>& report) {
  return {setup_, state_.players[static_cast<std::size_t>(seat)], seat, now, report};
}

void Sim::apply(int seat, const Command& command, Report<Event>& report) {
  const bool is_notice = command.verb == Verb::garbage || command.verb == Verb::round;
  if (is_notice && state_.match && !take_notice(*state_.match, seat, command))
    return report.refuse(seat, "nothing like that is on its way to this board");
  WellRules rules = rules_for(seat, report);
  rules.obey(command);
  pass_on(rules.sent(), report);
  settle_first_version(report);
}

void Sim::step(Report<Event>& report) {
  if (alone_) return step_ahead(*alone_, state_.ticks++, report);
  ++state_.ticks;
  if (is_over()) return;
  for (int seat = 0; seat < players(); ++seat) {
    WellRules rules = rules_for(seat, report);
    rules.tick();
    pass_on(rules.sent(), report);
  }
  if (state_.match) return settle(*state_.match, report);
  settle_first_version(report);
  if (state_.ticks_to_garbage > 0) send_garbage_when_due(report);
  if (state_.ticks == setup_.setting(Setting::seconds) * ticks_per_second && !is_over())
    rules_for(0, report).end(setup_.timed() ? Status::lost : Status::won);
}

void Sim::pass_on(const std::optional<Notice>& attack, Report<Event>& report) {
  if (!attack) return;
  if (state_.match) return post(*state_.match, *attack);
  rules_for(attack->to, report).threaten(attack->command.as<Attack>().rows, state_.ticks);
}

void Sim::settle(Match& match, Report<Event>& report) {
  while (const std::optional<Notice> overdue = take_overdue(match, state_.ticks))
    rules_for(overdue->to, report).obey(overdue->command);
  judge_round(match, setup_, state_.players, state_.ticks);
  if (match.winner && player(*match.winner).status != Status::won)
    rules_for(*match.winner, report).end(Status::won);
}

// Version 1's versus ends with the command or tick that tops a board out.
void Sim::settle_first_version(Report<Event>& report) {
  if (players() == 1 || state_.match) return;
  for (int seat = 0; seat < 2; ++seat) {
    if (player(seat).status == Status::playing && player(1 - seat).status == Status::lost)
      rules_for(seat, report).end(Status::won);
  }
}

void Sim::send_garbage_when_due(Report<Event>& report) {
  if (--state_.ticks_to_garbage > 0) return;
  const bool is_dig = setup_.mode == Mode::dig;
  rules_for(0, report).threaten(is_dig ? 1 : rows_of_attack(setup_, state_.ticks), state_.ticks);
  state_.ticks_to_garbage =
      is_dig ? ticks_between_rows(player().counts.risen) : ticks_between_attacks(state_.ticks);
}

std::vector<Command> Sim::owed(int seat) const {
  std::vector<Command> commands;
  if (!state_.match) return commands;
  for (const Notice& notice : state_.match->notices) {
    // In a forecast, others may be ahead of us, and in the whole game the sender may come later in this tick.
    if (notice.to == seat && (!alone_ || notice.at() < state_.ticks)) commands.push_back(notice.command);
  }
  if (const auto target = new_target(setup_, state_.players, seat, state_.ticks)) commands.push_back(*target);
  return commands;
}

Status Sim::status_of(int seat) const {
  if (!state_.match) return player(seat).status;
  const Match& match = *state_.match;
  if (match.is_over) return match.winner == seat ? Status::won : Status::lost;
  const bool is_placed = match.standings[static_cast<std::size_t>(seat)].place > 0;
  return is_placed && (setup_.rounds == 1 || player(seat).forfeit) ? Status::lost : Status::playing;
}

Result Sim::result(int seat) const {
  const Status status = status_of(seat);
  if (const std::optional<Practice>& practice = player(seat).practice) {
    return {.status = status,
            .score = setup_.drill.counts_keys() ? practice->clean : player(seat).score,
            .over = is_over()};
  }
  const bool is_versus = setup_.mode == Mode::versus;
  const bool must_win = setup_.timed() || setup_.mode == Mode::puzzle || is_versus;
  const bool is_alone_against_bots =
      is_versus && setup_.seats.front() == 0 && std::count(setup_.seats.begin(), setup_.seats.end(), 0) == 1;
  const bool competes =
      setup_.mode == Mode::puzzle || (!setup_.is_set_position() && (!is_versus || is_alone_against_bots));
  const std::int64_t score =
      setup_.mode == Mode::survival ? state_.ticks / ticks_per_second : player(seat).score;
  return {.status = status,
          .score = setup_.timed() ? state_.ticks : score,
          .over = is_over(),
          .counts = competes && seat == 0 && (!must_win || status == Status::won)};
}

}  // namespace quarters::blocks
