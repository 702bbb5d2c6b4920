#include "games/blocks/sim/state.hpp"

namespace quarters::blocks {
namespace {

// Batches are in the order in which they are due, so those that have a tick come last.
void describe_incoming(Fields& fields, std::vector<Batch>& incoming) {
  std::vector<int> rows;
  std::vector<std::array<int, 2>> due_and_hole;
  for (const Batch& batch : incoming) {
    rows.push_back(batch.rows);
    if (batch.due > 0) due_and_hole.push_back({batch.due, batch.hole.value_or(-1)});
  }
  fields.required("incoming", rows);
  fields.sparse("incoming_due_and_hole", due_and_hole, sized(0, rows.size()));
  if (!fields.reading()) return;
  due_and_hole.insert(due_and_hole.begin(), rows.size() - due_and_hole.size(), {0, -1});
  incoming.clear();
  for (const auto& [due, hole] : due_and_hole)
    incoming.push_back({rows[incoming.size()], due, hole < 0 ? std::nullopt : std::optional(hole)});
}

}  // namespace

void Flight::describe(Fields& fields) {
  fields.required("fall_time", fall_time);
  fields.required("ticks_at_rest", ticks_at_rest);
  fields.required("lock_resets", lock_resets);
  fields.required("lowest_row", lowest_row);
  fields.required("kick", kick);
}

void Counts::describe(Fields& fields) {
  fields.required("pieces", pieces);
  fields.required("spins", spins);
  fields.required("fours", fours);
  fields.required("longest_combo", longest_combo);
  fields.required("sent", sent);
  fields.required("risen", risen);
  fields.required("dug", dug);
}

void Unanswered::describe(Fields& fields) {
  fields.required("to", to);
  fields.required("rows", rows);
  fields.required("at", at);
}

void Fight::describe(Fields& fields) {
  fields.required("round", round);
  fields.required("round_began", round_began);
  fields.required("next_round_at", next_round_at);
  fields.required("ticks_played", ticks_played);
  fields.required("aim", aim);
  fields.required("target", target);
  fields.required("wants_target", wants_target);
  fields.required("last_attacker", last_attacker);
  fields.required("seen", seen);
  fields.required("unanswered", unanswered);
}

void Practice::describe(Fields& fields) {
  fields.required("wanted", wanted);
  fields.required("page", page);
  fields.required("faults", faults);
  fields.required("is_retry", is_retry);
  fields.required("clean", clean);
  fields.required("streak", streak);
  fields.required("longest_streak", longest_streak);
}

int Player::incoming_rows() const { return due_rows(std::numeric_limits<int>::max()); }

int Player::due_rows(int tick) const {
  int rows = 0;
  for (const Batch& batch : incoming) rows += batch.due <= tick ? batch.rows : 0;
  return rows;
}

void Player::describe(Fields& fields) {
  fields.required("status", status);
  fields.required("well", well);
  fields.required("piece", piece);
  fields.required("flight", flight);
  fields.required("next", next);
  fields.required("hold", hold);
  fields.required("has_held", has_held);
  fields.required("bag", bag);
  fields.required("dealt", dealt);
  fields.required("blink_ticks_left", blink_ticks_left);
  fields.required("score", score);
  fields.required("lines", lines);
  fields.required("level", level);
  fields.required("streak", streak);
  describe_incoming(fields, incoming);
  fields.required("counts", counts);
  fields.required("piece_random", piece_random);
  fields.required("rubbish_random", garbage_random);
  fields.sparse("entry_ticks_left", entry_ticks_left);
  fields.sparse("fight", fight);
  fields.sparse("forfeit", forfeit);
  fields.sparse("practice", practice);
}

void Notice::describe(Fields& fields) {
  fields.required("to", to);
  fields.required("do", command.verb);
  command.describe(fields);
}

void Standing::describe(Fields& fields) {
  fields.required("wins", wins);
  fields.required("knockouts", knockouts);
  fields.required("place", place);
}

void Match::describe(Fields& fields) {
  fields.required("standings", standings);
  fields.required("notices", notices);
  fields.required("next_round_at", next_round_at);
  fields.required("is_over", is_over);
  fields.required("winner", winner);
}

void State::describe(Fields& fields) {
  fields.required("ticks", ticks);
  fields.required("ticks_to_rubbish", ticks_to_garbage);
  fields.required("players", players);
  fields.sparse("match", match);
}

}  // namespace quarters::blocks
