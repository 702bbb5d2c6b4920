// The JSON view.
#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {
namespace {

void show_fight(Fields& fields, const Player& player, const Fight& fight, const Standing& standing) {
  fields.show("round", fight.round);
  fields.show("is_out", player.status == Status::lost);
  fields.show("aim", fight.aim);
  fields.show("target", fight.target);
  fields.show("ticks_played", fight.ticks_played);
  for_writing(standing).describe(fields);
}

void show_player(Fields& fields, const Sim& sim, int seat) {
  const Player& player = sim.player(seat);
  std::vector<std::string> board(Well::height);
  for (int y = 0; y < Well::height; ++y) board[static_cast<std::size_t>(y)] = player.well.row_text(y);
  fields.show("board", board);
  if (player.piece) {
    fields.object("piece", [&] {
      fields.show("kind", player.piece->kind);
      fields.show("cells", player.piece->cells());
      fields.show("rotation", player.piece->turns);
    });
  } else {
    fields.show("piece", player.piece);
  }
  fields.show("next", player.next);
  fields.show("hold", player.hold);
  fields.show("can_hold", can_hold(sim.setup(), player));
  fields.show("lines", player.lines);
  fields.show("level", player.level);
  fields.show("combo", player.streak.combo);
  fields.show("back_to_back", player.streak.difficult > 0);
  fields.show("chain", std::max(player.streak.difficult - 1, 0));
  fields.show("incoming", player.incoming_rows());
  fields.show_each("garbage", player.incoming, [&](const Batch& batch) {
    fields.show("rows", batch.rows);
    fields.show("ticks", std::max(batch.due - sim.state().ticks, 0));
  });
  for_writing(player.counts).describe(fields);
  if (sim.setup().mode == Mode::master) fields.show("grade", grade_name(grade_of(player.score)));
  fields.sparse("drill", for_writing(player.practice));
  if (player.forfeit) fields.show("forfeit", player.forfeit);
  if (const std::optional<Match>& match = sim.state().match; match && player.fight)
    show_fight(fields, player, *player.fight, match->standings[static_cast<std::size_t>(seat)]);
}

}  // namespace

void Sim::show(Fields& fields, ViewRequest request) const {
  const int own_seat = request.player.value_or(0);
  fields.show("points", player(own_seat).score);
  show_player(fields, *this, own_seat);
  if (request.placements) {
    fields.show_each("placements", landings_of(setup_, player(own_seat)), [&](const Landing& landing) {
      fields.show("cells", landing.spot().cells);
      fields.show("hold", landing.hold);
      fields.show("spin", landing.spin);
    });
  }
  if (players() == 1) return;
  int seat = 0;
  fields.show_each("players", state_.players, [&](const Player& each) {
    fields.show("status", status_of(seat));
    fields.show("score", each.score);
    show_player(fields, *this, seat++);
  });
}

}  // namespace quarters::blocks
