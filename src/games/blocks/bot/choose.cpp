#include "games/blocks/bot/choose.hpp"

#include "games/blocks/bot/beam.hpp"
#include "games/blocks/bot/solver.hpp"

namespace quarters::blocks::bot {
namespace {

constexpr std::size_t longest_unseen_queue = 5;

Skill skill_for(const Setup& setup, int seat) {
  constexpr std::array<Skill, strongest> by_strength{{{Style::tidy, 1, 1, false},
                                                      {Style::fours, 2, 3},
                                                      {Style::fours, 3, 6},
                                                      {Style::spins, 3, 8},
                                                      {Style::spins, 5, 24}}};
  if (const int strength = setup.strength_of(seat); strength > 0) {
    Skill skill = by_strength[strength - 1];
    if (setup.rules == Rules::classic) skill.style = std::min(skill.style, Style::fours);
    return skill;
  }
  const bool wants_only_lines = setup.rules == Rules::classic || setup.mode == Mode::sprint ||
                                setup.mode == Mode::dig || setup.mode == Mode::puzzle;
  return wants_only_lines ? Skill{Style::tidy, 2, 8} : Skill{Style::spins, 3, 6};
}

}  // namespace

std::optional<Choice> choose(const Sim& sim, int seat, bool may_hold) {
  const Player& player = sim.player(seat);
  if (!player.piece) return std::nullopt;
  const Setup& setup = sim.setup();
  // A puzzle's whole queue is part of the question, so the bot may read a short one to its end.
  if (setup.mode == Mode::puzzle && setup.queue.size() - player.dealt <= longest_unseen_queue) {
    const Tree whole(player, *player.piece, player.next + setup.queue.substr(player.dealt), true, may_hold);
    if (const std::optional<Choice> solving = solving_choice(whole, setup.goal, player)) return solving;
  }
  const Tree tree(player, *player.piece, player.next, false, may_hold);
  const std::optional<Choice> best = best_choice(tree, skill_for(setup, seat), player.incoming_rows());
  return best ? best : Choice{.target = {player.well.dropped(*player.piece)}};
}

}  // namespace quarters::blocks::bot
