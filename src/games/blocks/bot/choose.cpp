#include "games/blocks/bot/choose.hpp"

#include "games/blocks/bot/beam.hpp"

namespace quarters::blocks::bot {
namespace {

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
  const Tree tree(player, *player.piece, player.next, false, may_hold);
  const std::optional<Choice> best = best_choice(tree, skill_for(sim.setup(), seat), player.incoming_rows());
  return best ? best : Choice{.target = {player.well.dropped(*player.piece)}};
}

}  // namespace quarters::blocks::bot
