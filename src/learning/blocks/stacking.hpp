#pragma once

#include "games/blocks/bot/bot.hpp"
#include "learning/task.hpp"

namespace quarters::learning::for_blocks {

using namespace blocks;

// What the two tasks of blocks share: the sight of the wells, the rewards and the picture.
class Stacking : public Task<Sim, Bot> {
 public:
  explicit Stacking(const Sim& first) : is_versus_(first.players() > 1) {}

  double worth(const Sim& sim, int seat, const auto& /*memory*/, Status status) const {
    constexpr int for_winning = 10;
    const Player& player = sim.player(seat);
    if (is_versus_) return player.counts.sent + for_winning * outcome_of(status);
    return player.lines + (status == Status::won ? for_winning : 0);
  }
  static void prefetch(const Sim& sim) {
    const auto* player = reinterpret_cast<const char*>(&sim.player());
    for (const char* line = player; line < reinterpret_cast<const char*>(&sim.player().fight); line += 64)
      __builtin_prefetch(line);
    __builtin_prefetch(player + sizeof(Player) - 1);
  }
  static bool ran_out_of_time(const Sim& sim);
  Picture picture(const Sim& sim, int seat) const;

 protected:
  // A task's own arrays follow these.
  std::vector<Array> arrays() const;
  std::size_t array_count() const { return is_versus_ ? 4 : 3; }
  void show(const Sim& sim, int seat, bool can_hold, const Row& row) const;

 private:
  bool is_versus_;
};

}  // namespace quarters::learning::for_blocks
