#include <utility>

#include "core/format.hpp"
#include "games/blocks/sim/dealing.hpp"
#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {

void WellRules::begin() {
  if (setup_.is_match()) player_.fight = Fight{.target = (seat_ + 1) % setup_.players()};
  if (setup_.mode == Mode::drill)
    player_.practice =
        Practice{.wanted = setup_.drill.pages.empty() ? Well() : Well(setup_.drill.pages.front())};
  deal_first_pieces();
}

void WellRules::deal_first_pieces() {
  constexpr int first_dig_rows = 8;
  // Each round has its own pieces, and all boards get the same.
  const std::int64_t seed =
      setup_.seed + (player_.fight ? std::int64_t{(player_.fight->round - 1) % 256} << 54 : 0);
  player_.well = Well(setup_.board);
  player_.hold = setup_.hold;
  player_.level = setup_.level;
  player_.piece_random = Random(seed);
  player_.garbage_random = Random(~seed);
  if (setup_.digs() && setup_.board.empty()) {
    top_up_garbage(first_dig_rows);
    raise_garbage();
  }
  fill_previews(setup_, player_);
  bring_next_piece();
}

void WellRules::bring_next_piece() {
  if (has_coming_piece(setup_, player_)) return bring(take_coming(setup_, player_));
  // A puzzle's last piece is the held one.
  const std::optional<Kind> held = std::exchange(player_.hold, std::nullopt);
  held ? bring(*held) : end(Status::lost);
}

void WellRules::bring(Kind kind) {
  if (player_.practice && setup_.drills(Drill::Type::finesse) && !player_.practice->is_retry)
    set_target(*player_.practice, kind);
  player_.piece = entering(player_.well, kind, setup_.rules);
  if (!player_.piece && survives_topping_out()) player_.piece = entering(player_.well, kind, setup_.rules);
  if (player_.piece) player_.flight = {.lowest_row = player_.piece->bottom()};
}

void WellRules::obey(const Command& command) {
  if (command.verb < Verb::place) return press(command.verb);
  if (command.verb == Verb::place) return place_at(command.as<Spot>());
  if (command.verb == Verb::forfeit && setup_.mode == Mode::versus) return give_up(command.as<Forfeit>());
  if (player_.practice && (command.verb == Verb::retry || command.verb == Verb::forfeit))
    return obey_in_drill(*player_.practice, command.verb);
  if (!player_.fight || command.verb == Verb::retry)
    return report_.refuse(seat_, format("this game has no {}", name_of(command.verb)));
  if (command.verb == Verb::target) aim(*player_.fight, command.as<Aiming>());
  if (command.verb == Verb::garbage) take(command.as<Attack>());
  if (command.verb == Verb::round) end_round(*player_.fight, command.as<RoundEnd>().at);
}

void WellRules::place_at(const Spot& spot) {
  if (!player_.piece) return report_.refuse(seat_, "no piece is in play");
  if (spot.hold && !can_hold(setup_, player_)) return report_.refuse(seat_, "hold is not free");
  const std::vector<Verb> verbs = verbs_to(setup_, player_, spot);
  if (verbs.empty()) return report_.refuse(seat_, "the piece cannot reach that place");
  for (const Verb verb : verbs) {
    press(verb);
    // The steps on the way take no time, so nobody sees or hears them.
    if (verb != Verb::hold && verb != Verb::drop) report_.events.pop_back();
  }
}

void WellRules::press(Verb verb) {
  if ((verb == Verb::hold && !setup_.is_on(Setting::hold)) ||
      (verb == Verb::flip && movement().half_turns == HalfTurns::off))
    return report_.refuse(seat_,
                          format("{} rules have no {}", is_modern() ? "these" : "classic", name_of(verb)));
  if (!player_.piece) return;
  const Piece piece = *player_.piece;
  if (verb == Verb::hold) return hold(piece.kind);
  if (verb == Verb::drop) return drop(piece);
  move(piece, verb);
}

void WellRules::hold(Kind kind) {
  if (!can_hold(setup_, player_)) {
    report_.refuse(seat_, player_.has_held ? "hold has been used for this piece" : "no other piece is left");
    return;
  }
  tell(Event::Type::held, Piece::appearing(kind));
  player_.has_held = true;
  const std::optional<Kind> held = std::exchange(player_.hold, kind);
  held ? bring(*held) : bring_next_piece();
}

[[gnu::flatten]] void WellRules::move(const Piece& piece, Verb verb) {
  const std::optional<Moved> moved = try_move(player_.well, piece, verb, movement());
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
    tell(quarter_turns_of(verb) > 0 ? Event::Type::turned : Event::Type::shifted, moved->piece).clear.spin =
        spin_of(player_.well, moved->piece, moved->kick, movement());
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
  if (player_.practice && misses(*player_.practice, resting)) return give_back(*player_.practice, resting);
  const int rows = resting.centre.y - piece.centre.y;
  if (rows > 0) place({resting});
  if (is_modern()) player_.score += std::int64_t{2} * rows;
  tell(Event::Type::dropped, resting, rows);
  lock(resting);
}

void WellRules::tick() {
  if (is_levelled_by_time(setup_)) follow_clock();
  if (player_.status != Status::playing) return;
  if (player_.blink_ticks_left > 0) {
    if (--player_.blink_ticks_left > 0) return;
    player_.well.remove_full_rows();
    return bring_next_piece();
  }
  if (player_.entry_ticks_left > 0 && --player_.entry_ticks_left == 0) return bring_next_piece();
  if (player_.piece) is_modern() ? fall_modern(*player_.piece) : fall_classic(*player_.piece);
}

void WellRules::fall_classic(const Piece& piece) {
  const int row_time = pace().fall_time_per_row;
  if (row_time == 0 || (player_.flight.fall_time += fall_time_per_tick) < row_time) return;
  player_.flight.fall_time -= row_time;
  if (!player_.well.supports(piece)) return place({piece.moved({0, 1})});
  tell(Event::Type::landed, piece);
  lock(piece);
}

void WellRules::fall_modern(const Piece& piece) {
  const Pace now = pace();
  Flight& flight = player_.flight;
  if (player_.well.supports(piece)) {
    flight.fall_time = 0;
    if (now.lock_ticks == 0 || ++flight.ticks_at_rest < now.lock_ticks) return;
    tell(Event::Type::landed, piece);
    return lock(piece);
  }
  if (now.is_instant) return place({player_.well.dropped(piece)});
  if (now.fall_time_per_row == 0) return;
  flight.fall_time += fall_time_per_tick;
  for (Piece falling = piece; flight.fall_time >= now.fall_time_per_row;) {
    flight.fall_time -= now.fall_time_per_row;
    falling = falling.moved({0, 1});
    place({falling});
    if (player_.well.supports(falling)) flight.fall_time = 0;
  }
}

}  // namespace quarters::blocks
