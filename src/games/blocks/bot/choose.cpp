#include "games/blocks/bot/choose.hpp"

#include "games/blocks/bot/solver.hpp"

namespace quarters::blocks::bot {

Skill skill_of(int strength) {
  constexpr std::array<Skill, strongest> by_strength{{{Style::tidy, 1, 1, false},
                                                      {Style::fours, 2, 2},
                                                      {Style::fours, 3, 4},
                                                      {Style::spins, 3, 6},
                                                      {Style::spins, 4, 12},
                                                      {Style::spins, 5, 24},
                                                      {Style::spins, 6, 40},
                                                      {Style::spins, 6, 80}}};
  Skill skill = by_strength[strength - 1];
  skill.ticks_per_piece = ticks_per_piece(strength);
  return skill;
}

namespace {

Skill skill_in_versus(const Setup& setup, int seat) {
  // The widths of all the boards together, so that a tick costs no more for there being many.
  constexpr int shared_width = 160;
  constexpr int strength_of_stand_in = 4;
  const int strength = setup.strength_of(seat);
  Skill skill = skill_of(strength > 0 ? strength : strength_of_stand_in);
  skill.width = std::min(skill.width, shared_width / setup.players());
  skill.whim = skill.style == Style::tidy ? 40 : 10;
  skill.seed = setup.seed + (std::int64_t{seat + 1} << 32);
  return skill;
}

Skill skill_alone(const Setup& setup) {
  if (setup.digs()) return {Style::digs, 3, 8};
  if (setup.rules == Rules::classic || setup.timed() || setup.mode == Mode::puzzle) return {Style::tidy, 2, 8};
  return {Style::spins, 4, 8};
}

}  // namespace

Skill skill_for(const Setup& setup, int seat) {
  Skill skill = setup.mode == Mode::versus ? skill_in_versus(setup, seat) : skill_alone(setup);
  if (setup.rules == Rules::classic || movement_of(setup, setup.level).spins == Spins::none)
    skill.style = std::min(skill.style, Style::fours);
  return skill;
}

std::optional<Choice> choose(const Board& board, const Skill& skill, bool may_hold) {
  constexpr std::size_t longest_unseen_queue = 5;
  const Player& player = board.player();
  if (!player.piece) return std::nullopt;
  const Setup& setup = board.setup();
  // A puzzle's whole queue is part of the question, so the bot may read a short one to its end.
  if (setup.mode == Mode::puzzle && setup.queue.size() - player.dealt <= longest_unseen_queue) {
    const Tree whole(board, *player.piece, player.next + setup.queue.substr(player.dealt), true, may_hold);
    if (const std::optional<Choice> solving = solving_choice(whole, setup.goal, player)) return solving;
  }
  // Whatever follows the previews, a hold can bring the held piece in its place.
  const std::optional<Choice> best = best_choice(board, Tree(board, *player.piece, player.next, true, may_hold), skill);
  return best ? best : Choice{.target = {player.well.dropped(*player.piece)}};
}

std::optional<Choice> choose(const Sim& sim, int seat, bool may_hold) {
  return choose(sim.board(seat), skill_for(sim.setup(), seat), may_hold);
}

std::vector<Rated> rate_moves(const Board& board, const Skill& skill, bool may_hold) {
  const Player& player = board.player();
  if (!player.piece) return {};
  return rated_choices(board, Tree(board, *player.piece, player.next, true, may_hold), skill);
}

}  // namespace quarters::blocks::bot
