#pragma once

#include "games/outpost/art/palette.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/stage/voices.hpp"
#include "runner/run.hpp"

namespace quarters::outpost {

// Who is looking at the game.
struct Viewpoint {
  const Sim& sim;
  // The view's own seat, which gives its commands.
  int seat;
  // The player whose knowledge is shown. Without one, everything is.
  std::optional<int> eyes;
  // Whether the seat takes commands from this view. It does not from a spectator.
  bool commands = false;
  // For the names of people in a room.
  const Run* run = nullptr;
  // In a big battle, how many units each player began with. Otherwise it is empty.
  std::vector<int> armies = {};
  // Whether anything in those armies takes passengers.
  bool has_shelters = false;
  // While a frame is being drawn, its number; and otherwise 0.
  int frame = 0;

  bool is_at_a_battle() const { return !armies.empty(); }

  bool is_in_room() const { return run && run->is_in_room(); }
  Knowledge known() const { return sim.known_to(eyes); }
  // The player whose things are "ours". For one who commands, it is `seat`.
  int side() const { return eyes.value_or(seat); }
  const Player& own_player() const { return sim.player(seat); }
  const std::string& faction() const { return sim.faction_of(side()); }
  int own_livery() const { return sim.livery(seat); }
  const Voice& voice() const { return voice_of(sim, side()); }
  // Whether the thing's orders, queue and passengers may be shown.
  bool may_inspect(const Thing& thing) const { return !eyes || thing.is_friend_of(*eyes); }
  // A spectator sees what each player sees in turn, and then everything.
  void next_eyes() {
    const int next = eyes.value_or(nobody) + 1;
    eyes = next < sim.players() ? std::optional(next) : std::nullopt;
  }
  Vec2 map_size() const { return corner_of({sim.terrain().width(), sim.terrain().height()}); }
};

// Nothing changes while a frame is drawn, so what is costly with thousands of units is worked out once in
// each.
template <class T>
class OnceAFrame {
 public:
  template <class Make>
  T get(const Viewpoint& viewpoint, Make make) const {
    if (viewpoint.frame == 0) return make();
    if (std::exchange(frame_, viewpoint.frame) != viewpoint.frame) value_ = make();
    return value_;
  }

 private:
  mutable int frame_ = 0;
  mutable T value_;
};

}  // namespace quarters::outpost
