#include "games/blocks/bot/choose.hpp"

#include "games/blocks/bot/solver.hpp"
#include "games/blocks/sim/wanted.hpp"

namespace quarters::blocks::bot {

Skill skill_of(int strength) {
  constexpr std::array<Skill, strongest> by_strength{{{Style::tidy, 1, 1, false},
                                                      {Style::fours, 2, 2},
                                                      {Style::fours, 3, 4},
                                                      {Style::spins, 3, 6},
                                                      {Style::spins, 4, 12},
                                                      {Style::spins, 5, 24},
                                                      {Style::spins, 6, 36},
                                                      {Style::spins, 6, 64}}};
  Skill skill = by_strength[strength - 1];
  skill.ticks_per_piece = ticks_per_piece(strength);
  return skill;
}

namespace {

Skill skill_in_versus(const Setup& setup, int seat) {
  // The seats share it, so that a tick costs no more for there being many.
  constexpr int shared_width = 64;
  // A wide search has more lines of nearly the same merit, so less is needed to vary it.
  constexpr std::array<int, strongest> whims{40, 70, 60, 50, 30, 10, 10, 10};
  constexpr int strength_of_stand_in = 4;
  const int strength = setup.strength_of(seat) > 0 ? setup.strength_of(seat) : strength_of_stand_in;
  Skill skill = skill_of(strength);
  skill.width = std::min(skill.width, shared_width / (setup.players() - 1));
  skill.whim = whims[strength - 1];
  skill.seed = setup.seed + (std::int64_t{seat + 1} << 32);
  return skill;
}

Skill skill_alone(const Setup& setup) {
  if (setup.digs()) return {Style::digs, 3, 8};
  if (setup.rules == Rules::classic || setup.timed() || setup.has_last_piece()) return {Style::tidy, 2, 8};
  return {Style::spins, 4, 8};
}

// Building for an attack is a gamble where few pieces are known, so then it builds only on a low stack.
Skill made_safe(Skill skill, const Board& board) {
  constexpr int fewest_known = 3;
  constexpr int safe_height = 6;
  const Player& player = board.player();
  const int known = static_cast<int>(player.next.size()) + (board.setup().is_on(Setting::hold) ? 1 : 0);
  if (known < fewest_known && Well::height - player.well.skyline() + player.incoming_rows() > safe_height)
    skill.style = std::min(skill.style, Style::tidy);
  return skill;
}

// A move onto cells that a drill asks for, without a hold if there is one.
std::optional<Choice> wanted_choice(const Tree& tree, const Well& wanted) {
  std::optional<Choice> found;
  tree.for_each_placement(tree.root(), true, [&](const Position& /*before*/, const Move& move) {
    if (!found && is_wanted(wanted, tree.choice_of(move).target.piece)) found = tree.choice_of(move);
  });
  return found;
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
  if (setup.has_last_piece() && setup.queue.size() - player.dealt <= longest_unseen_queue) {
    const Tree whole(board, *player.piece, player.next + setup.queue.substr(player.dealt), true, may_hold);
    if (const std::optional<Choice> solving = solving_choice(whole, setup.goal, player)) return solving;
  }
  // Whatever follows the previews, a hold can bring the held piece in its place.
  const Tree tree(board, *player.piece, player.next, true, may_hold);
  if (player.practice) {
    if (const std::optional<Choice> wanted = wanted_choice(tree, player.practice->wanted)) return wanted;
  }
  const std::optional<Choice> best = best_choice(board, tree, made_safe(skill, board));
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
