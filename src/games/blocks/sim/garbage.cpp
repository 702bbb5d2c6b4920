#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {
namespace {

// Takes what both have from each, and returns how much that was.
int cancel_between(int& one, int& other) {
  const int rows = std::min(one, other);
  one -= rows;
  other -= rows;
  return rows;
}

}  // namespace

void WellRules::attack(const Clear& clear) {
  int rows = attack_of(clear, setup_.is_on(Setting::chains)) * attack_percent(setup_, round_ticks()) / 100;
  player_.counts.sent += rows;
  if (setup_.is_on(Setting::cancel)) {
    int cancelled = 0;
    for (Batch& batch : player_.incoming) cancelled += cancel_between(rows, batch.rows);
    std::erase_if(player_.incoming, [](const Batch& batch) { return batch.rows == 0; });
    if (cancelled > 0) tell(Event::Type::cancelled, {}, cancelled);
  }
  if (rows == 0 || setup_.mode != Mode::versus) return;

  Attack attack{.from = seat_, .rows = rows, .at = now_};
  const int to = player_.fight ? player_.fight->target : 1 - seat_;
  if (std::optional<Fight>& fight = player_.fight) {
    attack.seen = fight->seen[static_cast<std::size_t>(to)];
    // By then the receiver has taken it, and we have taken any attack that crossed it.
    std::erase_if(fight->unanswered,
                  [&](const Unanswered& old) { return old.at + 2 * stamp_deadline < now_; });
    if (setup_.is_on(Setting::cancel)) fight->unanswered.push_back({to, rows, now_});
    fight->wants_target = true;
  }
  sent_ = Notice{to, Command::garbage(attack)};
  tell(Event::Type::sent, {}, rows).other = to;
}

// Attacks that crossed on their way cancel. Both boards work that out alike, each by itself.
void WellRules::take(Attack attack) {
  if (!player_.fight || player_.status != Status::playing) return;
  Fight& fight = *player_.fight;
  fight.seen[static_cast<std::size_t>(attack.from)] = attack.at + 1;
  int cancelled = 0;
  for (Unanswered& own : fight.unanswered) {
    if (own.to == attack.from && own.at >= attack.seen) cancelled += cancel_between(attack.rows, own.rows);
  }
  if (cancelled > 0) tell(Event::Type::cancelled, {}, cancelled);
  if (attack.rows == 0) return;
  fight.last_attacker = attack.from;
  fight.wants_target = fight.wants_target || fight.aim == Aim::payback;
  threaten(attack.rows, attack.at);
}

void WellRules::threaten(int rows, int since) {
  const bool travels = setup_.offers(Setting::travel);
  const Batch batch{.rows = rows,
                    .due = travels ? std::max(since + setup_.setting(Setting::travel), now_) : 0};
  std::vector<Batch>& incoming = player_.incoming;
  incoming.insert(std::find_if(incoming.begin(), incoming.end(),
                               [&](const Batch& other) { return other.due > batch.due; }),
                  batch);
  tell(Event::Type::threatened, {}, rows);
}

// A cheese race shows ten of its rows at a time.
void WellRules::top_up_garbage(int dig_rows) {
  constexpr int cheese_rows = 10;
  const int rows = setup_.mode == Mode::dig
                       ? dig_rows
                       : std::min(cheese_rows, setup_.setting(Setting::lines) - player_.counts.dug);
  for (int have = player_.well.garbage_rows() + player_.incoming_rows(); have < rows; ++have)
    player_.incoming.emplace_back();
}

// It is never under the hole of the row before.
int WellRules::new_hole() {
  int hole = 0;
  do {
    hole = player_.garbage_random.below(Well::width);
  } while (player_.well.bits(Well::height - 1) == (Well::full_bits ^ (1U << hole)));
  return hole;
}

// Returns false if it pushed cells out at the top.
bool WellRules::raise_garbage() {
  const int due = player_.due_rows(now_);
  const int rows = setup_.is_on(Setting::cap) ? std::min(due, setup_.setting(Setting::cap)) : due;
  if (rows == 0) return true;
  tell(Event::Type::rose, {}, rows);
  player_.counts.risen += rows;
  const int messiness = setup_.setting(Setting::messiness);
  bool has_room = true;
  for (int row = 0; row < rows; ++row) {
    Batch& batch = player_.incoming.front();
    const bool keeps_hole = batch.hole && (messiness == 0 || player_.garbage_random.below(100) >= messiness);
    const int hole = keeps_hole ? batch.hole.value_or(0) : new_hole();
    batch.hole = hole;
    has_room = player_.well.raise(hole) && has_room;
    if (--batch.rows == 0) player_.incoming.erase(player_.incoming.begin());
  }
  return has_room;
}

}  // namespace quarters::blocks
