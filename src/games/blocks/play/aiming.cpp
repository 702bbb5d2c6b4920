#include "games/blocks/play/aiming.hpp"

#include "games/blocks/play/standings.hpp"

namespace quarters::blocks {
namespace {

bool give_aiming(BlocksRun& run, int seat, const Aiming& aiming) {
  return is_crowd(run.setup()) && target_of(run.sim(), seat) && run.give(Command::target(aiming), seat);
}

}  // namespace

std::optional<int> rival_after(const Sim& sim, int seat, int own) {
  for (int step = 1; step <= sim.players(); ++step) {
    const int rival = (seat + step) % sim.players();
    if (rival != own && sim.player(rival).status == Status::playing) return rival;
  }
  return std::nullopt;
}

bool aim_at(BlocksRun& run, int seat, int rival) {
  return rival != seat && run.sim().player(rival).status == Status::playing &&
         give_aiming(run, seat, {.to = rival});
}

bool take_next_aim(BlocksRun& run, int seat) {
  const std::optional<Fight>& fight = run.sim().player(seat).fight;
  if (!fight) return false;
  const Aim next = fight->aim >= Aim::leader ? Aim::even : static_cast<Aim>(static_cast<int>(fight->aim) + 1);
  return give_aiming(run, seat, {.aim = next});
}

bool obey(BlocksRun& run, const AimAction& action) {
  if (action.does == AimAction::Does::next_aim) return take_next_aim(run, action.seat);
  if (action.does == AimAction::Does::set_aim) return give_aiming(run, action.seat, {.aim = action.aim});
  const std::optional<int> rival =
      rival_after(run.sim(), target_of(run.sim(), action.seat).value_or(0), action.seat);
  return rival && aim_at(run, action.seat, *rival);
}

}  // namespace quarters::blocks
