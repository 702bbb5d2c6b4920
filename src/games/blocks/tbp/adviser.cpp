#include "games/blocks/tbp/adviser.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "games/blocks/bot/choose.hpp"
#include "games/blocks/tbp/messages.hpp"

namespace quarters::blocks::tbp {

Adviser::Adviser(int strength) : strength_(strength) {
  setup_.mode = Mode::versus;
  setup_.seats = {strength, 0};
  // The protocol promises neither half turns nor a reward for long chains.
  setup_.choose(Setting::half_turns, static_cast<int>(HalfTurns::off));
  setup_.choose(Setting::chains, 0);
}

std::string Adviser::info(std::string_view version) const {
  return message("info", [&](Fields& fields) {
    fields.show("name", std::string("Quarters"));
    fields.show("version", format("{}, strength {}", version, strength_));
    fields.show("author", std::string("The Quarters authors"));
    fields.show("features", std::vector<std::string>());
  });
}

std::optional<std::string> Adviser::hear(std::string_view line) {
  const Message heard(line);
  const std::string_view type = heard.type();
  if (type == "rules") return message("ready");
  // Even with no game there is an answer, so that the other side does not wait for ever.
  if (type == "suggest") return suggestion_message(suggestions());
  if (type == "quit") has_quit_ = true;
  if (type == "stop" || type == "start") situation_.reset();
  if (type == "start") situation_ = heard.situation();
  if (!situation_) return std::nullopt;

  if (type == "new_piece" && situation_->queue.size() < longest_queue)
    situation_->queue += letter_of(heard.piece());
  if (type == "play" && !situation_->play(heard.move()))
    throw InputError(english_only(format("{} cannot be played", words_for(heard.move()))));
  return std::nullopt;
}

// The bot's choice, and then a few more for a game whose pieces turn differently.
std::vector<Move> Adviser::suggestions() const {
  constexpr std::size_t most_moves = 4;
  const Board board(setup_, situation_ ? situation_->player() : Player(), 0, 0);
  const Player& player = board.player();
  if (!player.piece) return {};
  const bool may_hold = player.hold || !player.next.empty();
  const bot::Skill skill = bot::skill_of(strength_);
  bot::Skill glance = skill;
  glance.depth = 1;
  std::vector<bot::Rated> choices = bot::rate_moves(board, glance, may_hold);
  choices.insert(choices.begin(), {bot::choose(board, skill, may_hold).value()});

  const std::vector<Landing> landings = landings_of(setup_, player);
  std::vector<Move> moves;
  for (const bot::Rated& rated : choices) {
    const bot::Target& target = rated.choice.target;
    const auto landing = landing_for({target.piece, target.spin}, player.piece->kind, landings);
    const auto is_same = [&](const Move& move) { return move.piece.covers(target.piece); };
    if (landing && std::none_of(moves.begin(), moves.end(), is_same))
      moves.push_back({landing->piece, landing->spin});
    if (moves.size() == most_moves) break;
  }
  return moves;
}

}  // namespace quarters::blocks::tbp
