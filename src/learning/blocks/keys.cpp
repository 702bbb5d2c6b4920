#include "games/blocks/sim/reach.hpp"
#include "learning/blocks/stacking.hpp"
#include "learning/environments_of.hpp"

namespace quarters::learning::for_blocks {

// An action is no key, or one of the verbs up to `hold`.
class Pressing : public Stacking {
 public:
  static constexpr int actions = static_cast<int>(Verb::hold) + 2;
  // The mask.
  using Memory = std::array<std::int8_t, actions>;

  Pressing(const Sim& first, const Options& /*options*/, std::span<const int> /*seats*/)
      : Stacking(first), has_half_turns_(first.movement().half_turns != HalfTurns::off) {}

  Layout layout() const { return {.observation = arrays(), .choices = {actions}, .has_mask = true}; }

  static void act(const Sim& /*sim*/, int /*seat*/, Memory& allowed, const double* action, auto give) {
    const auto key = static_cast<std::size_t>(*action);
    if (key > 0 && allowed[key] != 0) give(Command{static_cast<Verb>(key - 1)});
  }

  void observe(const Sim& sim, int seat, Memory& allowed, const Row& row) const {
    const Player& player = sim.player(seat);
    const bool may_hold = can_hold(sim.setup(), player);
    show(sim, seat, may_hold, row);
    allowed.fill(player.piece ? 1 : 0);
    allowed[0] = 1;
    allowed[1 + static_cast<std::size_t>(Verb::flip)] = player.piece && has_half_turns_ ? 1 : 0;
    allowed[1 + static_cast<std::size_t>(Verb::hold)] = may_hold ? 1 : 0;
    std::copy(allowed.begin(), allowed.end(), row.mask());
  }

 private:
  bool has_half_turns_;
};

}  // namespace quarters::learning::for_blocks

namespace quarters::learning {

std::unique_ptr<Environments> key_environments(const Options& options) {
  return std::make_unique<EnvironmentsOf<for_blocks::Pressing>>(options);
}

}  // namespace quarters::learning
