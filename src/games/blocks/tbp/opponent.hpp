#pragma once

#include <functional>

#include "games/blocks/sim/sim.hpp"
#include "games/blocks/tbp/conversation.hpp"

namespace quarters::blocks::tbp {

// An outside program in a seat of a versus. It stays for match after match, and is started anew after a
// fault.
class Opponent {
 public:
  static constexpr int seat = 1;
  static constexpr std::size_t longest_name = 24;

  // `launch` throws an InputError if the program cannot be started.
  using Launch = std::function<std::unique_ptr<Channel>()>;
  // `complain` is told why the program has forfeited.
  Opponent(Launch launch, std::function<void(const std::string&)> complain)
      : launch_(std::move(launch)), complain_(std::move(complain)) {}

  // Why no program can play that setup, if none can.
  static std::optional<std::string> objection_to(const Setup& setup);

  // Starts the program, unless it is running under the same rules.
  void prepare(const Setup& setup);
  // A number that tells a match from the others, since one may be paused while another is played.
  int new_match() { return ++matches_; }
  // The seat's commands for this tick of that match.
  std::vector<Command> think(const Sim& sim, int match);
  // What the program calls itself, fit to be shown; empty until it has said.
  const std::string& name() const { return name_; }

 private:
  // How far the piece in play has got.
  struct Turn {
    enum class Stage { untold, told, asked, answered };

    int round = 0;
    int pieces = 0;
    // The tick at which the pace lets it lock.
    int due = 0;
    Stage stage = Stage::untold;
    Command last{Verb::drop};
  };

  void note_name();
  std::vector<Command> play(const Board& board, Conversation& program);
  static std::vector<Command> follow(const std::vector<Move>& moves, const Board& board, Turn& turn,
                                     Conversation& program);

  Launch launch_;
  std::function<void(const std::string&)> complain_;
  std::unique_ptr<Conversation> program_;
  std::string name_;
  int matches_ = 0;
  int match_ = 0;
  std::optional<Turn> turn_;
  std::optional<int> locked_at_;
};

}  // namespace quarters::blocks::tbp
