#include "games/blocks/bot/bot.hpp"

#include "games/blocks/bot/choose.hpp"
#include "games/blocks/sim/reach.hpp"

namespace quarters::blocks {
namespace {

using namespace bot;

constexpr int strokes_per_piece = 7;
constexpr int every_stroke = 1000;
// Chance counts for so much more with the first piece, and for as long as two boards are alike.
constexpr int parting_whims = 10;

int round_of(const Player& player) { return player.fight ? player.fight->round : 0; }

bool is_like_an_earlier_seat(const Player& player, int seat, const Sim& sim) {
  const Stack own(player.well);
  for (int other = 0; other < seat; ++other) {
    if (Stack(sim.player(other).well) == own) return true;
  }
  return false;
}

}  // namespace

// Gathers a tick's commands, and tries each on a copy of the board so that the next can follow from it.
class Bot::Hand {
 public:
  explicit Hand(Board board) : board_(std::move(board)) {}

  const Board& board() const { return board_; }
  const Player& player() const { return board_.player(); }
  Pace pace() const { return pace_of(board_.setup(), player().level); }
  Movement movement() const { return movement_of(board_.setup(), player().level); }
  const std::vector<Command>& commands() const { return commands_; }

  void press(Stroke stroke) {
    Report<Event> unheard;
    for (int i = 0; i < stroke.times; ++i)
      board_.apply(commands_.emplace_back(Command{stroke.verb}), unheard);
  }

 private:
  Board board_;
  std::vector<Command> commands_;
};

Bot::Bot(const Setup& setup, int player) : seat_(player), skill_(skill_for(setup, player)) {}

std::vector<Command> Bot::think(const Sim& sim) {
  const Player& player = sim.player(seat_);
  const int now = sim.state().ticks;
  const bool is_new_piece = aimed_after_ != player.counts.pieces || round_ != round_of(player);
  if (!player.piece || (!is_new_piece && now < stroke_at_)) return {};

  Hand hand(sim.board(seat_));
  if (is_new_piece) {
    take_up_piece(hand, sim);
  } else if (now < drop_at_) {
    steer(hand, 1);
  } else {
    steer(hand, every_stroke);
    hand.press({Verb::drop});
    // At the highest levels the next piece is on the floor a tick from now.
    if (hand.player().piece) take_up_piece(hand, sim);
  }
  return hand.commands();
}

void Bot::take_up_piece(Hand& hand, const Sim& sim) {
  aimed_after_ = hand.player().counts.pieces;
  // The wait for a piece is part of its time.
  drop_at_ = hand.board().tick() + std::max(skill_.ticks_per_piece - hand.pace().entry_ticks, 1);
  Skill skill = skill_;
  if (std::exchange(round_, round_of(hand.player())) != round_of(hand.player())) {
    // Every seat begins a round at the same tick. Each thinks little then, and drops at a tick of its own, so
    // that later searches take turns.
    skill.width = std::max(skill.width / hand.board().setup().players(), 1);
    skill.whim *= parting_whims;
    drop_at_ += seat_ % skill_.ticks_per_piece;
  } else if (is_like_an_earlier_seat(hand.player(), seat_, sim)) {
    skill.whim *= parting_whims;
  }
  aim(hand, skill);
  steer(hand, 0);
}

void Bot::aim(Hand& hand, const Skill& skill) {
  const Setup& setup = hand.board().setup();
  // With no preview, only a held piece gives it two to choose from.
  if (skill.holds && !hand.player().hold && !setup.is_on(Setting::previews) && !setup.has_last_piece() &&
      can_hold(setup, hand.player()))
    hand.press({Verb::hold});
  const std::optional<Choice> choice = choose(hand.board(), skill, true);
  if (!choice) return;
  target_ = choice->target;
  if (choice->holds) hand.press({Verb::hold});
}

void Bot::steer(Hand& hand, int fewest_strokes) {
  stroke_at_ = std::min(hand.board().tick() + skill_.ticks_per_piece / strokes_per_piece + 1, drop_at_);
  std::optional<std::vector<Stroke>> route = route_to(hand.player(), target_, hand.movement());
  if (!route) {
    // Someone else has moved the piece.
    aim(hand, skill_);
    route = route_to(hand.player(), target_, hand.movement());
  }
  for (const Stroke stroke : route.value_or(std::vector<Stroke>{})) {
    if (fewest_strokes-- <= 0 && can_wait(hand)) return;
    hand.press(stroke);
  }
  put_off_lock(hand);
}

// Whether the piece, left alone until the next stroke, will still be in play and able to reach its target.
bool Bot::can_wait(const Hand& hand) const {
  Board later = hand.board();
  Report<Event> unheard;
  while (later.tick() < stroke_at_) later.step(unheard);
  const Player& player = later.player();
  if (!player.piece || player.counts.pieces != aimed_after_) return false;
  const Movement movement = hand.movement();
  if (player.piece == hand.player().piece || is_lined_up(player, target_, movement)) return true;
  if (movement.is_instant) return route_to(player, target_, movement).has_value();
  Placement wanted = Placement::of(target_.piece);
  // Another piece spins by where it is, however it gets there.
  if (target_.piece.kind == Kind::t) wanted.spin = target_.spin;
  return Placements(Stack(player.well), *player.piece, movement).has(wanted);
}

// Fast gravity would lock a slow opponent's pieces sooner than its strength allows. A move there and back
// starts the wait again.
void Bot::put_off_lock(Hand& hand) const {
  const Player& player = hand.player();
  const int lock_ticks = hand.pace().lock_ticks;
  if (lock_ticks == 0 || player.flight.ticks_at_rest + stroke_at_ - hand.board().tick() < lock_ticks) return;
  for (const auto& [there, back] : {std::pair{Verb::left, Verb::right}, std::pair{Verb::right, Verb::left},
                                    std::pair{Verb::cw, Verb::ccw}, std::pair{Verb::ccw, Verb::cw}}) {
    Hand trial = hand;
    trial.press({there});
    trial.press({back});
    if (trial.player().flight.ticks_at_rest > 0 || !is_lined_up(trial.player(), target_, hand.movement()))
      continue;
    hand = std::move(trial);
    return;
  }
}

void Bot::describe(Fields& fields) {
  fields.required("target", target_);
  fields.required("aimed_after", aimed_after_);
  fields.sparse("round", round_);
  fields.required("stroke_at", stroke_at_);
  fields.required("drop_at", drop_at_);
}

}  // namespace quarters::blocks
