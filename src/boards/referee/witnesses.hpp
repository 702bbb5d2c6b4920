#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "boards/referee/trail.hpp"
#include "games/blocks/bot/bot.hpp"
#include "games/flap/bot/bot.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/tether/bot/bot.hpp"
#include "runner/run_of.hpp"

// Each game has a witness, which hears its events or follows the commands that were obeyed, and makes a
// trail. Whatever a held key, a habit or the rules would bring about for anyone gets no bits.
namespace quarters::boards {

// The ticks between moves.
struct Pace {
  void move_at(int tick) { delay_before = std::exchange(delay, tick - std::exchange(last, tick)); }
  // A key that repeats is faster or steadier.
  bool is_by_hand(int shortest) const { return delay >= shortest && delay != delay_before; }

  int last = 0;
  int delay = 0;
  int delay_before = 0;
};

// Each flap.
struct FlapWitness {
  using GameRun = RunOf<flap::Sim, flap::Bot>;
  static bool seed_matters(const GameRun& /*run*/) { return true; }

  void follow(const flap::Command& /*command*/, const GameRun& run) {
    // The course waits for the first.
    if (trail.size() == 0) {
      pace.last = run.tick();
    } else if (run.tick() == pace.last) {
      return;
    }
    pace.move_at(run.tick());
    trail.add({}, pace.delay, {.timing = pace.is_by_hand(12) ? 3 : 0});
  }

  Trail trail;
  Pace pace;
};

// The pixel at which the player's aim enters a square of a grid, so that an edit changes only the moves near
// it. The head itself lags by a part of a pixel, which an edit would change for good.
struct TetherWitness {
  using GameRun = RunOf<tether::Sim, tether::Bot>;
  static bool seed_matters(const GameRun& /*run*/) { return false; }

  // One of the eight ways that the arrow keys lead, or (0, 0) if they could not have made the step.
  static Cell arrows_for(Cell step) {
    const int across = std::abs(step.x);
    const int down = std::abs(step.y);
    if (std::min(across, down) > 1 && std::abs(across - down) > 1) return {};
    return {across > 1 ? step.x / across : 0, down > 1 ? step.y / down : 0};
  }

  void follow(const tether::Command& command, const GameRun& run) {
    constexpr int side = 8;
    constexpr int shortest_step = 6;
    constexpr int fastest_by_keys = 3;
    const Cell now = cell_at(run.sim().course().field().nearest_to(command.at) + Vec2{0.5, 0.5});
    const Cell before = std::exchange(aim, now);
    const Cell step = now - noted;
    if (now.x / side == before.x / side && now.y / side == before.y / side) return;
    const int reach = std::max(std::abs(step.x), std::abs(step.y));
    if (reach < shortest_step) return;

    noted = now;
    pace.move_at(run.sim().state().ticks);
    const Cell held_before = std::exchange(held, arrows_for(step));
    // A change of keys counts once, whether or not it falls within a step.
    const bool is_steered = held == Cell{} || (held_before != Cell{} && held != held_before);
    const bool is_by_pointer = reach / fastest_by_keys > pace.delay + 1;
    const bool is_timed = (is_steered || is_by_pointer) && pace.delay > 0;
    const Trail::Bits bits{.place = is_steered ? 1 : 0, .timing = is_timed ? 2 : 0};
    // All begin at the start.
    trail.add({now.x, now.y}, pace.delay, trail.size() > 0 ? bits : Trail::Bits{});
  }

  Trail trail;
  Pace pace;
  Cell aim;
  Cell noted;
  Cell held;
};

// Where each piece locked. Many know the same places for an opening, and a puzzle may have only one answer.
struct BlocksWitness {
  using GameRun = RunOf<blocks::Sim, blocks::Bot>;
  static bool seed_matters(const GameRun& run) { return run.setup().mode != blocks::Mode::puzzle; }

  void hear(const blocks::Event& event, const GameRun& run) {
    using Type = blocks::Event::Type;
    constexpr std::size_t longest_opening = 28;
    constexpr int shortest_delay = 6;
    is_lowered = is_lowered || event.type == Type::lowered;
    if (event.type != Type::dropped && event.type != Type::landed) return;
    std::array<std::int64_t, 4> places{};
    const blocks::Cells cells = event.piece.cells();
    std::transform(cells.begin(), cells.end(), places.begin(),
                   [](Cell cell) { return cell.y * 100 + cell.x; });
    std::sort(places.begin(), places.end());

    pace.move_at(run.tick());
    Trail::Bits bits{.place = seed_matters(run) && trail.size() >= longest_opening ? 1 : 0};
    // Gravity alone times a piece that is left to fall.
    if (std::exchange(is_lowered, false) && pace.is_by_hand(shortest_delay)) bits.timing = 1;
    if (event.type == Type::dropped && pace.delay >= shortest_delay) bits.timing = 2;
    trail.add({places[0], places[1], places[2], places[3]}, pace.delay, bits);
  }

  Trail trail;
  Pace pace;
  bool is_lowered = false;
};

// Each order, with its spot to an eighth of a tile.
struct OutpostWitness {
  using GameRun = RunOf<outpost::Sim, outpost::Bot>;
  static bool seed_matters(const GameRun& /*run*/) { return true; }

  void follow(const outpost::Command& command, const GameRun& run) {
    const Cell spot = cell_at(command.place * 8);
    const std::array<int, 4> order{static_cast<int>(command.verb), command.target.value_or(0), spot.x,
                                   spot.y};
    if (command.verb == outpost::Verb::ping || std::exchange(last_order, order) == order) return;
    // A building snaps to its site.
    const bool is_aimed =
        spot != Cell{} && command.verb != outpost::Verb::build && std::exchange(last_spot, spot) != spot;
    pace.move_at(run.tick());
    trail.add({order[0], order[1], order[2], order[3]}, pace.delay,
              {.place = is_aimed && pace.delay > 0 ? 2 : 0, .timing = pace.is_by_hand(6) ? 2 : 0});
  }

  Trail trail;
  Pace pace;
  std::array<int, 4> last_order{};
  Cell last_spot;
};

}  // namespace quarters::boards
