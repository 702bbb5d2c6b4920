#include "games/blocks/bot/choose.hpp"

#include "games/blocks/bot/solver.hpp"
#include "games/blocks/sim/reach.hpp"

namespace quarters::blocks::bot {

Skill skill_of(int strength) {
  constexpr std::array<Skill, strongest> by_strength{{{Style::tidy, 1, 1, false},
                                                      {Style::fours, 2, 3},
                                                      {Style::fours, 3, 6},
                                                      {Style::spins, 3, 8},
                                                      {Style::spins, 4, 12},
                                                      {Style::spins, 5, 16},
                                                      {Style::spins, 5, 20},
                                                      {Style::spins, 5, 24}}};
  return by_strength[strength - 1];
}

Skill skill_for(const Setup& setup, int seat) {
  if (const int strength = setup.strength_of(seat); strength > 0) {
    Skill skill = skill_of(strength);
    if (setup.rules == Rules::classic) skill.style = std::min(skill.style, Style::fours);
    return skill;
  }
  const bool wants_only_lines =
      setup.rules == Rules::classic || setup.timed() || setup.digs() || setup.mode == Mode::puzzle;
  return wants_only_lines ? Skill{Style::tidy, 2, 8} : Skill{Style::spins, 3, 6};
}

std::optional<Choice> choose(const Board& board, const Skill& skill, bool may_hold) {
  constexpr std::size_t longest_unseen_queue = 5;
  const Player& player = board.player();
  if (!player.piece) return std::nullopt;
  const Setup& setup = board.setup();
  may_hold = may_hold && can_hold(setup, player);
  // A puzzle's whole queue is part of the question, so the bot may read a short one to its end.
  if (setup.mode == Mode::puzzle && setup.queue.size() - player.dealt <= longest_unseen_queue) {
    const Tree whole(player, *player.piece, player.next + setup.queue.substr(player.dealt), true, may_hold);
    if (const std::optional<Choice> solving = solving_choice(whole, setup.goal, player)) return solving;
  }
  const Tree tree(player, *player.piece, player.next, false, may_hold);
  const std::optional<Choice> best = best_choice(tree, skill, player.incoming_rows());
  return best ? best : Choice{.target = {player.well.dropped(*player.piece)}};
}

std::optional<Choice> choose(const Sim& sim, int seat, bool may_hold) {
  return choose(sim.board(seat), skill_for(sim.setup(), seat), may_hold);
}

std::vector<Rated> rate_moves(const Board& board, const Skill& skill, bool may_hold) {
  const Player& player = board.player();
  if (!player.piece) return {};
  const Tree tree(player, *player.piece, player.next, false, may_hold && can_hold(board.setup(), player));
  return rated_choices(tree, skill, player.incoming_rows());
}

}  // namespace quarters::blocks::bot
