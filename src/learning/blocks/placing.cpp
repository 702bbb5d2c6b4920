#include <cstring>

#include "games/blocks/sim/reach.hpp"
#include "learning/blocks/afterstate.hpp"
#include "learning/blocks/keystrokes.hpp"
#include "learning/blocks/resting_places.hpp"
#include "learning/blocks/stacking.hpp"
#include "learning/environments_of.hpp"

namespace quarters::learning::for_blocks {

// An action is one of the `RestingPlaces`.
class Placing : public Stacking {
 public:
  using Memory = RestingPlaces;

  Placing(const Sim& first, const Options& options, std::span<const int> /*seats*/)
      : Stacking(first),
        shapes_(shapes_under(first.setup().rules, first.movement())),
        has_afterstates_(options.afterstates) {}

  static std::string usual_setup(std::int64_t /*seed*/, const Options& options) {
    return options.seats_everyone ? R"({"game": "blocks"})"
                                  : R"({"game": "blocks", "custom": {"gravity": 0}})";
  }

  Layout layout() const {
    Layout layout{.observation = arrays(), .choices = {actions}, .has_mask = true};
    if (has_afterstates_)
      layout.observation.push_back(
          Array::of<std::uint8_t>("afterstates", {actions, afterstate_features}, 0, 255));
    return layout;
  }

  static bool must_wait(const Sim& sim, int seat) { return !sim.player(seat).piece; }

  void act(const Sim& sim, int seat, Memory& places, const double* action, auto give) const {
    const auto index = static_cast<int>(*action);
    const std::optional<bot::Placement> target = places.at(index);
    if (!target || places.movement().is_instant) return spell(sim, seat, places, action, give);
    Keystrokes keystrokes = keystrokes_for(sim.player(seat), places, index);
    if (!keystrokes.find(*target)) return spell(sim, seat, places, action, give);
    if (RestingPlaces::holds(index)) give(Command{Verb::hold});
    for (const Verb key : keystrokes.keys()) give(Command{key});
    give(Command{Verb::drop});
  }

  // The action as one command, which holds wherever the piece has fallen to since.
  static void spell(const Sim& sim, int seat, Memory& places, const double* action, auto give) {
    const auto index = static_cast<int>(*action);
    if (!sim.player(seat).piece) return;
    const std::optional<bot::Placement> target = places.at(index);
    if (!target) return give(Command{Verb::drop});
    const Piece& start = places.start_of(index);
    give(Command::place({target->piece(start.kind, start.rules).cells(), RestingPlaces::holds(index)}));
  }

  void observe(const Sim& sim, int seat, Memory& places, const Row& row) const {
    const Player& player = sim.player(seat);
    const bool may_hold = can_hold(sim.setup(), player);
    show(sim, seat, may_hold, row);
    places.find(sim, seat, shapes_, may_hold);
    places.write_mask(row.mask());
    // Some action must be allowed.
    if (!player.piece) row.mask()[0] = 1;
    if (has_afterstates_) show_afterstates(player, places, row);
  }

 private:
  static constexpr int actions = RestingPlaces::count;

  Keystrokes keystrokes_for(const Player& player, const RestingPlaces& places, int action) const {
    const Piece& start = places.start_of(action);
    return {player.well, shapes_[static_cast<std::size_t>(start.kind)], start, places.movement()};
  }

  void show_afterstates(const Player& player, const RestingPlaces& places, const Row& row) const {
    auto* features = row.observation<std::uint8_t>(array_count());
    std::memset(features, 0, actions * afterstate_features);
    const bot::Stack stack(player.well);
    const std::int8_t* mask = row.mask();
    for (int index = 0; index < actions; ++index) {
      std::optional<bot::Placement> place = mask[index] != 0 ? places.at(index) : std::nullopt;
      if (!place) continue;
      if (places.start_of(index).kind == Kind::t) {
        Keystrokes keystrokes = keystrokes_for(player, places, index);
        if (keystrokes.may_spin(*place)) place->spin = keystrokes.find(*place).value_or(Spin::none);
      }
      describe_afterstate(stack, *place, features + index * afterstate_features);
    }
  }

  PieceShapes shapes_;
  bool has_afterstates_;
};

}  // namespace quarters::learning::for_blocks

namespace quarters::learning {

std::unique_ptr<Environments> placement_environments(const Options& options) {
  return std::make_unique<EnvironmentsOf<for_blocks::Placing>>(options);
}

}  // namespace quarters::learning
