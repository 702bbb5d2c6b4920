#include "games/blocks/sim/sim.hpp"

#include "core/format.hpp"

namespace quarters::blocks {

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 8> names{"left", "right", "down", "drop",
                                                         "cw",   "ccw",   "flip", "hold"};
  return names;
}

void State::describe(Fields& fields) {
  fields.required("status", status);
  fields.required("well", well);
  fields.required("piece", piece);
  fields.required("next", next);
  fields.required("dealt", dealt);
  fields.required("ticks_since_fall", ticks_since_fall);
  fields.required("blink_ticks_left", blink_ticks_left);
  fields.required("score", score);
  fields.required("lines", lines);
  fields.required("level", level);
  fields.required("random", random);
}

int ticks_per_row(int level) {
  constexpr std::array ticks{30, 26, 22, 19, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2};
  return ticks[std::min(static_cast<std::size_t>(level), ticks.size()) - 1];
}

Piece after(Verb verb, const Piece& piece) {
  switch (verb) {
    case Verb::left: return piece.moved({-1, 0});
    case Verb::right: return piece.moved({1, 0});
    case Verb::down: return piece.moved({0, 1});
    case Verb::cw: return piece.turned(-1);
    case Verb::ccw: return piece.turned(1);
    default: return piece;
  }
}

Sim::Sim(const Setup& setup)
    : setup_(setup), state_{.well = Well(setup.board), .level = setup.level, .random = Random(setup.seed)} {
  state_.next = deal();
  Report<Event> unheard;
  bring_next_piece(unheard);
}

Kind Sim::deal() {
  const auto index = static_cast<std::size_t>(state_.dealt++);
  return index < setup_.queue.size() ? kind_of(setup_.queue[index])
                                     : static_cast<Kind>(state_.random.below(kind_letters.size()));
}

void Sim::bring_next_piece(Report<Event>& report) {
  const Piece piece = Piece::appearing(state_.next);
  if (!state_.well.fits(piece)) {
    state_.status = Status::lost;
    report.events.push_back({Event::Type::lost});
    return;
  }
  state_.piece = piece;
  state_.next = deal();
  state_.ticks_since_fall = 0;
}

void Sim::lock(const Piece& piece, Report<Event>& report) {
  state_.well.lock(piece);
  state_.piece.reset();
  const int rows = state_.well.full_rows();
  if (rows == 0) return bring_next_piece(report);

  // More than four can be full only if the setup began with some.
  constexpr std::array points{100, 300, 700, 1500};
  const int earned = points[static_cast<std::size_t>(std::min(rows, 4) - 1)];
  state_.score += earned;
  state_.lines += rows;
  state_.blink_ticks_left = blink_ticks;
  report.events.push_back({.type = Event::Type::scored, .rows = rows, .points = earned});

  const int level = setup_.level + state_.lines / lines_per_level;
  if (level != state_.level) report.events.push_back({Event::Type::levelled});
  state_.level = level;
}

void Sim::apply(int /*player*/, const Command& command, Report<Event>& report) {
  if (command.verb == Verb::flip || command.verb == Verb::hold) {
    report.refusals.push_back(
        format("classic rules have no {}", names_of(command.verb)[static_cast<std::size_t>(command.verb)]));
    return;
  }
  if (!state_.piece) return;

  if (command.verb == Verb::drop) {
    const Piece resting = state_.well.dropped(*state_.piece);
    report.events.push_back({Event::Type::dropped, resting, resting.centre.y - state_.piece->centre.y});
    return lock(resting, report);
  }
  const Piece moved = after(command.verb, *state_.piece);
  if (!state_.well.fits(moved)) return;
  state_.piece = moved;
  const bool turns = command.verb == Verb::cw || command.verb == Verb::ccw;
  if (command.verb != Verb::down)
    report.events.push_back({turns ? Event::Type::turned : Event::Type::shifted, moved});
}

void Sim::step(Report<Event>& report) {
  if (state_.blink_ticks_left > 0) {
    if (--state_.blink_ticks_left > 0) return;
    state_.well.remove_full_rows();
    report.events.push_back({Event::Type::cleared});
    return bring_next_piece(report);
  }

  if (!state_.piece || ++state_.ticks_since_fall < ticks_per_row(state_.level)) return;
  state_.ticks_since_fall = 0;
  const Piece piece = *state_.piece;
  if (state_.well.fits(piece.moved({0, 1}))) {
    state_.piece = piece.moved({0, 1});
  } else {
    report.events.push_back({Event::Type::landed, piece});
    lock(piece, report);
  }
}

Result Sim::result() const {
  return {state_.status, state_.score, state_.status == Status::lost,
          setup_.queue.empty() && setup_.board.empty()};
}

void Sim::show(Fields& fields, ViewRequest /*request*/) const {
  std::vector<std::string> board(Well::height);
  for (int y = 0; y < Well::height; ++y) board[static_cast<std::size_t>(y)] = state_.well.row_text(y);
  fields.show("board", board);
  if (state_.piece) {
    fields.object("piece", [&] {
      fields.show("kind", state_.piece->kind);
      fields.show("cells", state_.piece->cells());
    });
  } else {
    fields.show("piece", state_.piece);
  }
  fields.show("next", state_.next);
  fields.show("hold", std::optional<Kind>());
  fields.show("lines", state_.lines);
  fields.show("level", state_.level);
}

}  // namespace quarters::blocks
