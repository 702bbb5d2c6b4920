#include <utility>

#include "core/format.hpp"
#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {

void WellRules::begin() {
  constexpr int first_dig_rows = 8;
  player_.well = Well(setup_.board);
  player_.hold = setup_.hold;
  player_.level = setup_.level;
  player_.piece_random = Random(setup_.seed);
  player_.garbage_random = Random(~setup_.seed);
  if (setup_.mode == Mode::dig && setup_.board.empty()) {
    top_up_garbage(first_dig_rows);
    raise_garbage();
  }
  fill_preview();
  bring_next_piece();
}

Kind WellRules::deal() {
  const auto index = static_cast<std::size_t>(player_.dealt++);
  if (index < setup_.queue.size()) return kind_of(setup_.queue[index]);
  if (!is_modern()) return static_cast<Kind>(player_.piece_random.below(kind_letters.size()));

  std::string& bag = player_.bag;
  if (bag.empty()) {
    bag = kind_letters;
    for (int last = static_cast<int>(bag.size()) - 1; last > 0; --last)
      std::swap(bag[static_cast<std::size_t>(last)],
                bag[static_cast<std::size_t>(player_.piece_random.below(last + 1))]);
  }
  const Kind kind = kind_of(bag.back());
  bag.pop_back();
  return kind;
}

void WellRules::fill_preview() {
  while (player_.next.size() < (is_modern() ? 5U : 1U)) {
    if (setup_.mode == Mode::puzzle && static_cast<std::size_t>(player_.dealt) == setup_.queue.size()) return;
    player_.next += letter_of(deal());
  }
}

void WellRules::bring_next_piece() {
  if (!player_.next.empty()) {
    const Kind kind = kind_of(player_.next.front());
    player_.next.erase(0, 1);
    fill_preview();
    return bring(kind);
  }
  // A puzzle's last piece is the held one.
  const std::optional<Kind> held = std::exchange(player_.hold, std::nullopt);
  held ? bring(*held) : end(Status::lost);
}

void WellRules::bring(Kind kind) {
  player_.piece = entering(player_.well, kind, setup_.rules);
  if (!player_.piece && survives_topping_out()) player_.piece = entering(player_.well, kind, setup_.rules);
  if (player_.piece) player_.flight = {.lowest_row = player_.piece->bottom()};
}

void WellRules::obey(Verb verb) {
  if (!is_modern() && (verb == Verb::flip || verb == Verb::hold)) {
    report_.refuse(seat_, format("classic rules have no {}", name_of(verb)));
    return;
  }
  if (!player_.piece) return;
  const Piece piece = *player_.piece;
  if (verb == Verb::hold) return hold(piece.kind);
  if (verb == Verb::drop) return drop(piece);
  move(piece, verb);
}

void WellRules::hold(Kind kind) {
  if (player_.has_held || (!player_.hold && player_.next.empty())) {
    report_.refuse(seat_, player_.has_held ? "hold has been used for this piece" : "no other piece is left");
    return;
  }
  tell(Event::Type::held, Piece::appearing(kind));
  player_.has_held = true;
  const std::optional<Kind> held = std::exchange(player_.hold, kind);
  held ? bring(*held) : bring_next_piece();
}

void WellRules::move(const Piece& piece, Verb verb) {
  const std::optional<Moved> moved = try_move(player_.well, piece, verb);
  if (!moved) return;
  Flight& flight = player_.flight;
  if (verb == Verb::down) {
    if (is_modern()) ++player_.score;
    tell(Event::Type::lowered, moved->piece);
  } else {
    const bool has_landed = flight.ticks_at_rest > 0 || player_.well.supports(piece);
    if (has_landed && flight.lock_resets < most_lock_resets) {
      ++flight.lock_resets;
      flight.ticks_at_rest = 0;
    }
    tell(moved->kick ? Event::Type::turned : Event::Type::shifted, moved->piece).clear.spin =
        spin_of(player_.well, moved->piece, moved->kick);
  }
  place(*moved);
}

void WellRules::place(const Moved& moved) {
  Flight& flight = player_.flight;
  player_.piece = moved.piece;
  flight.kick = moved.kick;
  if (moved.piece.bottom() <= flight.lowest_row) return;
  flight.lowest_row = moved.piece.bottom();
  flight.lock_resets = 0;
  flight.ticks_at_rest = 0;
}

void WellRules::drop(const Piece& piece) {
  const Piece resting = player_.well.dropped(piece);
  const int rows = resting.centre.y - piece.centre.y;
  if (rows > 0) place({resting});
  if (is_modern()) player_.score += std::int64_t{2} * rows;
  tell(Event::Type::dropped, resting, rows);
  lock(resting);
}

void WellRules::tick() {
  if (player_.blink_ticks_left > 0) {
    if (--player_.blink_ticks_left > 0) return;
    player_.well.remove_full_rows();
    return bring_next_piece();
  }
  if (!player_.piece || setup_.mode == Mode::puzzle) return;
  is_modern() ? fall_modern(*player_.piece) : fall_classic(*player_.piece);
}

// Uses up the time of one row, if that much has passed.
bool WellRules::is_due_to_fall() {
  const int row_time =
      fall_time_per_row(setup_.rules, setup_.mode == Mode::zen ? setup_.level : player_.level);
  if (player_.flight.fall_time < row_time) return false;
  player_.flight.fall_time -= row_time;
  return true;
}

void WellRules::fall_classic(const Piece& piece) {
  player_.flight.fall_time += fall_time_per_tick;
  if (!is_due_to_fall()) return;
  if (!player_.well.supports(piece)) return place({piece.moved({0, 1})});
  tell(Event::Type::landed, piece);
  lock(piece);
}

void WellRules::fall_modern(const Piece& piece) {
  Flight& flight = player_.flight;
  if (player_.well.supports(piece)) {
    flight.fall_time = 0;
    if (++flight.ticks_at_rest < lock_ticks) return;
    tell(Event::Type::landed, piece);
    return lock(piece);
  }
  flight.fall_time += fall_time_per_tick;
  for (Piece falling = piece; is_due_to_fall();) {
    falling = falling.moved({0, 1});
    place({falling});
    if (player_.well.supports(falling)) flight.fall_time = 0;
  }
}

}  // namespace quarters::blocks
