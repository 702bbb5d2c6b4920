#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {

void WellRules::follow_clock() {
  if (player_.fight && player_.fight->next_round_at == now_ && !player_.forfeit)
    return begin_round(*player_.fight);
  if (player_.status != Status::playing) return;
  if (player_.fight) ++player_.fight->ticks_played;
  if (const int ticks = ticks_per_level(setup_); ticks > 0) reach_level(setup_.level + round_ticks() / ticks);
  if (const int rows = sudden_death_rows(setup_, round_ticks()); rows > 0) threaten(rows, now_);
}

void WellRules::aim(Fight& fight, const Aiming& aiming) {
  if (!aiming.aim && !aiming.to) return report_.refuse(seat_, R"(it needs "aim" or "to")");
  if (aiming.to && (aiming.to == seat_ || aiming.to >= setup_.players()))
    return report_.refuse(seat_, "a target must be another seat of this match");
  fight.aim = aiming.aim.value_or(Aim::chosen);
  fight.target = aiming.to.value_or(fight.target);
  fight.wants_target = !aiming.to;
}

void WellRules::give_up(Forfeit why) {
  if (player_.forfeit) return;
  player_.forfeit = why;
  if (player_.status != Status::lost) end(Status::lost);
}

void WellRules::end_round(Fight& fight, int at) {
  fight.next_round_at = at + ticks_between_rounds;
  if (player_.status == Status::playing) end(Status::won);
}

void WellRules::begin_round(const Fight& fight) {
  Player next;
  next.score = player_.score;
  next.lines = player_.lines;
  next.counts = player_.counts;
  next.fight = Fight{.round = fight.round + 1,
                     .round_began = now_,
                     .ticks_played = fight.ticks_played,
                     .aim = fight.aim,
                     .target = fight.target};
  player_ = std::move(next);
  tell(Event::Type::restarted);
  deal_first_pieces();
}

}  // namespace quarters::blocks
