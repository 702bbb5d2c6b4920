#include "games/blocks/tbp/opponent.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::blocks::tbp {
namespace {

// A seat that the setup gives to a person is played at two pieces a second.
constexpr int usual_strength = 4;
// A program is asked this long before its move is due, so that its answer is there in time.
constexpr int ticks_to_answer = 6;

int ticks_a_piece(const Setup& setup) {
  const int strength = setup.strength_of(Opponent::seat);
  return ticks_per_piece(strength > 0 ? strength : usual_strength);
}

// The board at that tick if it is left alone; nothing if its piece has locked by then.
std::optional<Player> left_until(Board board, int tick) {
  const int pieces = board.player().counts.pieces;
  Report<Event> unheard;
  while (board.tick() < tick) board.step(unheard);
  const Player& player = board.player();
  return player.piece && player.counts.pieces == pieces ? std::optional(player) : std::nullopt;
}

bool nears_the_stack(const Board& board) {
  const std::optional<Player> soon = left_until(board, board.tick() + ticks_to_answer);
  return !soon || soon->piece.value().bottom() + 3 >= soon->well.skyline();
}

// The protocol knows nothing of gravity, so a program answers only for a piece that has just appeared.
bool had_a_possible_move(const std::vector<Move>& moves, const Board& board) {
  Setup weightless = board.setup();
  weightless.choose(Setting::gravity, 0);
  Player fresh = board.player();
  const Kind kind = fresh.piece.value().kind;
  fresh.piece = entering(fresh.well, kind, weightless.rules);
  fresh.flight = {};
  fresh.has_held = false;
  const std::vector<Landing> landings = landings_of(weightless, fresh);
  return std::any_of(moves.begin(), moves.end(),
                     [&](const Move& move) { return landing_for(move, kind, landings).has_value(); });
}

}  // namespace

std::optional<std::string> Opponent::objection_to(const Setup& setup) {
  if (setup.mode != Mode::versus)
    return format(R"(it needs a setup with "mode": "versus", and this one is {})", name_of(setup.mode));
  if (setup.rules != Rules::modern || !setup.is_on(Setting::hold))
    return "the protocol is only for modern rules with a hold";
  return std::nullopt;
}

void Opponent::prepare(const Setup& setup) {
  std::string rules = rules_message(setup);
  if (program_ && program_->rules() == rules) return;
  program_.reset();
  program_ = std::make_unique<Conversation>(launch_(), std::move(rules));
}

std::vector<Command> Opponent::think(const Sim& sim, int match) {
  if (std::exchange(match_, match) != match) turn_.reset();
  const Player& player = sim.player(seat);
  if (player.forfeit || !player.piece) return {};
  Fault fault;
  try {
    if (!turn_) prepare(sim.setup());
    std::vector<Command> commands = play(sim.board(seat), *program_);
    note_name();
    return commands;
  } catch (const Fault& found) {
    fault = found;
  } catch (const InputError& error) {
    fault.words = error.what();
  }
  note_name();
  const bool has_name = program_ && !program_->name().empty();
  complain_(format("the opponent program {}forfeits at tick {}: {}",
                   has_name ? in_quotes(program_->name()) + " " : "", sim.state().ticks, fault.words));
  program_.reset();
  turn_.reset();
  return {Command::forfeit(fault.why)};
}

void Opponent::note_name() {
  if (program_ && name_.empty()) name_ = plain_line(program_->name(), longest_name);
}

std::vector<Command> Opponent::play(const Board& board, Conversation& program) {
  using Stage = Turn::Stage;
  const Player& player = board.player();
  const int now = board.tick();
  const int round = player.fight ? player.fight->round : 1;
  if (!turn_ || turn_->round != round || turn_->pieces != player.counts.pieces) {
    const bool goes_on = turn_ && turn_->round == round;
    const std::optional<int> locked_at = std::exchange(locked_at_, std::nullopt);
    if (!goes_on) program.stop();
    turn_ = Turn{round, player.counts.pieces,
                 (goes_on ? locked_at.value_or(now) : now) + ticks_a_piece(board.setup())};
  }

  Turn& turn = *turn_;
  if (turn.stage == Stage::untold && program.is_free()) {
    program.tell(board.setup(), player);
    turn.stage = Stage::told;
  }
  if (turn.stage == Stage::told && (now + ticks_to_answer >= turn.due || nears_the_stack(board))) {
    program.ask();
    turn.stage = Stage::asked;
  }
  std::vector<Command> commands;
  if (const auto moves = turn.stage == Stage::asked ? program.answer() : std::nullopt) {
    commands = follow(*moves, board, turn, program);
    turn.stage = Stage::answered;
  }
  if (turn.stage == Stage::answered && now >= turn.due) {
    commands.push_back(turn.last);
    locked_at_ = now;
  }
  return commands;
}

// Takes the first move that can be played. If gravity would put it out of reach before it is due, the piece
// is steered there now, and only its drop waits.
std::vector<Command> Opponent::follow(const std::vector<Move>& moves, const Board& board, Turn& turn,
                                      Conversation& program) {
  const Player& player = board.player();
  const std::vector<Landing> landings = landings_of(board.setup(), player);
  for (const Move& move : moves) {
    const std::optional<Landing> landing = landing_for(move, player.piece.value().kind, landings);
    if (!landing) continue;
    program.play(move);
    const std::optional<Player> then = left_until(board, turn.due);
    if (then && !verbs_to(board.setup(), *then, landing->spot()).empty()) {
      turn.last = Command::place(landing->spot());
      return {};
    }
    std::vector<Command> steering;
    for (const Verb verb : verbs_to(board.setup(), player, landing->spot())) {
      if (verb != Verb::drop) steering.push_back({verb});
    }
    return steering;
  }
  if (had_a_possible_move(moves, board)) return {};
  throw Fault{Forfeit::impossible_move,
              moves.empty() ? "it suggested no move"
                            : format("it suggested the impossible move {}{}", words_for(moves.front()),
                                     moves.size() > 1 ? ", and no other that can be played" : "")};
}

}  // namespace quarters::blocks::tbp
