#include "games/blocks/sim/sim.hpp"

#include <utility>

#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {
namespace {

// In `dig` a row rises every seven seconds at first, and every two in the end.
int ticks_between_garbage(int rows_risen) { return std::max(420 - 3 * rows_risen, 120); }

void show_player(Fields& fields, const Player& player) {
  std::vector<std::string> board(Well::height);
  for (int y = 0; y < Well::height; ++y) board[static_cast<std::size_t>(y)] = player.well.row_text(y);
  fields.show("board", board);
  if (player.piece) {
    fields.object("piece", [&] {
      fields.show("kind", player.piece->kind);
      fields.show("cells", player.piece->cells());
    });
  } else {
    fields.show("piece", player.piece);
  }
  fields.show("next", player.next);
  fields.show("hold", player.hold);
  fields.show("lines", player.lines);
  fields.show("level", player.level);
  fields.show("combo", player.streak.combo);
  fields.show("back_to_back", player.streak.difficult > 0);
  fields.show("incoming", player.incoming_rows());
  for_writing(player.counts).describe(fields);
}

}  // namespace

Sim::Sim(Setup setup) : setup_(std::move(setup)) {
  state_.players.resize(static_cast<std::size_t>(players()));
  if (setup_.mode == Mode::dig) state_.ticks_to_garbage = ticks_between_garbage(0);
  Report<Event> unheard;
  for (int seat = 0; seat < players(); ++seat) WellRules(setup_, state_, seat, unheard).begin();
}

void Sim::apply(int seat, const Command& command, Report<Event>& report) {
  WellRules(setup_, state_, seat, report).obey(command.verb);
  settle_match(report);
}

void Sim::step(Report<Event>& report) {
  ++state_.ticks;
  if (is_over()) return;
  for (int seat = 0; seat < players(); ++seat) WellRules(setup_, state_, seat, report).tick();
  settle_match(report);
  if (setup_.mode == Mode::dig) send_garbage_when_due();
  if (setup_.mode == Mode::ultra && state_.ticks >= ultra_ticks && !is_over())
    WellRules(setup_, state_, 0, report).end(Status::won);
}

void Sim::settle_match(Report<Event>& report) {
  if (players() == 1) return;
  for (int seat = 0; seat < 2; ++seat) {
    if (player(seat).status == Status::playing && player(1 - seat).status == Status::lost)
      WellRules(setup_, state_, seat, report).end(Status::won);
  }
}

void Sim::send_garbage_when_due() {
  if (--state_.ticks_to_garbage > 0) return;
  Player& digger = state_.players.front();
  digger.incoming.push_back(1);
  state_.ticks_to_garbage = ticks_between_garbage(digger.counts.risen);
}

Result Sim::result(int seat) const {
  const Player& own = player(seat);
  const bool must_win = setup_.timed() || setup_.mode == Mode::puzzle || setup_.mode == Mode::versus;
  const bool is_between_people = players() == 2 && setup_.opponent == 0;
  const bool competes = setup_.mode == Mode::puzzle ||
                        (!setup_.is_set_position() && setup_.strength_of(0) == 0 && !is_between_people);
  return {.status = own.status,
          .score = setup_.timed() ? state_.ticks : own.score,
          .over = is_over(),
          .counts = competes && seat == 0 && (!must_win || own.status == Status::won)};
}

void Sim::show(Fields& fields, ViewRequest request) const {
  const Player& own = player(request.player.value_or(0));
  fields.show("points", own.score);
  show_player(fields, own);
  if (players() == 1) return;
  fields.show_each("players", state_.players, [&](const Player& each) {
    fields.show("status", each.status);
    fields.show("score", each.score);
    show_player(fields, each);
  });
}

}  // namespace quarters::blocks
