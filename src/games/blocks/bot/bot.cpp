#include "games/blocks/bot/bot.hpp"

#include "games/blocks/bot/choose.hpp"

namespace quarters::blocks {
namespace {

using namespace bot;

constexpr int ticks_per_piece_alone = 30;
constexpr int strokes_per_piece = 7;
constexpr int every_stroke = 1000;

}  // namespace

// Gathers a tick's commands, and tries each on a copy of the game so that the next can follow from it.
class Bot::Hand {
 public:
  Hand(Sim sim, int seat) : sim_(std::move(sim)), seat_(seat) {}

  const Sim& sim() const { return sim_; }
  const Player& player() const { return sim_.player(seat_); }
  const std::vector<Command>& commands() const { return commands_; }

  void press(Stroke stroke) {
    for (int i = 0; i < stroke.times; ++i)
      sim_.apply(seat_, commands_.emplace_back(Command{stroke.verb}), unheard_);
  }

 private:
  Sim sim_;
  int seat_;
  std::vector<Command> commands_;
  Report<Event> unheard_;
};

Bot::Bot(const Setup& setup, int player)
    : seat_(player),
      ticks_per_piece_(plays(setup, player) ? ticks_per_piece(setup.strength_of(player))
                                            : ticks_per_piece_alone) {}

std::vector<Command> Bot::think(const Sim& sim) {
  const Player& player = sim.player(seat_);
  const int now = sim.state().ticks;
  const bool is_new_piece = aimed_after_ != player.counts.pieces;
  if (!player.piece || (!is_new_piece && now < stroke_at_)) return {};

  Hand hand(sim, seat_);
  if (is_new_piece) {
    take_up_piece(hand);
  } else if (now < drop_at_) {
    steer(hand, 1);
  } else {
    steer(hand, every_stroke);
    hand.press({Verb::drop});
    // At the highest levels the next piece is on the floor a tick from now.
    if (hand.player().piece) take_up_piece(hand);
  }
  return hand.commands();
}

void Bot::take_up_piece(Hand& hand) {
  aimed_after_ = hand.player().counts.pieces;
  drop_at_ = hand.sim().state().ticks + ticks_per_piece_;
  aim(hand);
  steer(hand, 0);
}

void Bot::aim(Hand& hand) {
  const std::optional<Choice> choice = choose(hand.sim(), seat_, true);
  if (!choice) return;
  target_ = choice->target;
  if (choice->holds) hand.press({Verb::hold});
}

void Bot::steer(Hand& hand, int fewest_strokes) {
  stroke_at_ = std::min(hand.sim().state().ticks + ticks_per_piece_ / strokes_per_piece + 1, drop_at_);
  std::optional<std::vector<Stroke>> route = route_to(hand.player(), target_);
  if (!route) {
    // Someone else has moved the piece.
    aim(hand);
    route = route_to(hand.player(), target_);
  }
  for (const Stroke stroke : route.value_or(std::vector<Stroke>{})) {
    if (fewest_strokes-- <= 0 && can_wait(hand.sim())) return;
    hand.press(stroke);
  }
  put_off_lock(hand);
}

// Whether the piece, left alone until the next stroke, will still be in play and able to reach its target.
bool Bot::can_wait(const Sim& sim) const {
  Sim later = sim;
  Report<Event> unheard;
  while (later.state().ticks < stroke_at_) later.step(unheard);
  const Player& player = later.player(seat_);
  if (!player.piece || player.counts.pieces != aimed_after_) return false;
  Placement wanted = Placement::of(target_.piece);
  wanted.spin = target_.spin;
  return is_lined_up(player, target_) || Placements(Stack(player.well), *player.piece).has(wanted);
}

// Fast gravity would lock a slow opponent's pieces sooner than its strength allows. A move there and back
// starts the wait again.
void Bot::put_off_lock(Hand& hand) const {
  const Player& player = hand.player();
  const int lock_ticks = pace_of(hand.sim().setup(), player.level).lock_ticks;
  if (lock_ticks == 0 || player.flight.ticks_at_rest + stroke_at_ - hand.sim().state().ticks < lock_ticks)
    return;
  for (const auto& [there, back] : {std::pair{Verb::left, Verb::right}, std::pair{Verb::right, Verb::left},
                                    std::pair{Verb::cw, Verb::ccw}, std::pair{Verb::ccw, Verb::cw}}) {
    Hand trial = hand;
    trial.press({there});
    trial.press({back});
    if (trial.player().flight.ticks_at_rest > 0 || !is_lined_up(trial.player(), target_)) continue;
    hand = std::move(trial);
    return;
  }
}

void Bot::describe(Fields& fields) {
  fields.required("target", target_);
  fields.required("aimed_after", aimed_after_);
  fields.required("stroke_at", stroke_at_);
  fields.required("drop_at", drop_at_);
}

}  // namespace quarters::blocks
