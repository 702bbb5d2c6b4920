#pragma once

#include <memory>

#include "games/blocks/tbp/messages.hpp"

namespace quarters::blocks::tbp {

// The limits on an outside program. The last two hold for what it writes while one answer is awaited.
inline constexpr int seconds_to_get_ready = 10;
inline constexpr int seconds_to_suggest = 5;
inline constexpr std::size_t most_answer_bytes = std::size_t{256} * 1024;
inline constexpr int most_answer_lines = 1000;

// The pipes to a running program, which ends with this.
class Channel {
 public:
  virtual ~Channel() = default;

  // Neither waits. `send` is false once the program has left too much unread, and `receive` gives nothing
  // once its output has ended.
  virtual bool send(const std::string& line) = 0;
  virtual std::optional<std::string> receive() = 0;
  // After that end: "it exited with status 1".
  virtual std::string how_it_ended() = 0;
  // Waits a moment for output. It is false where the game must go on meanwhile.
  virtual bool wait() = 0;
  // Called between a position and the request for a move.
  virtual void let_think() {}
  virtual double seconds() const = 0;
};

// What a program has done wrong.
struct Fault {
  Forfeit why = Forfeit::crashed;
  std::string words;
};

// The game's side of the protocol. It remembers what the program has been told. Each call may throw a Fault.
class Conversation {
 public:
  Conversation(std::unique_ptr<Channel> channel, std::string rules);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  // As the program gave it, so it may hold anything.
  const std::string& name() const { return name_; }
  const std::string& rules() const { return rules_; }

  // Whether the program has taken the rules, and owes no answer. One that comes now is dropped.
  bool is_free();
  // Tells a free program of the new pieces; or starts it again, if its game has gone another way.
  void tell(const Setup& setup, const Player& player);
  void stop();
  void ask();
  // The moves that were asked for, once they have come.
  std::optional<std::vector<Move>> answer();
  void play(const Move& move);

 private:
  void send(const std::string& line);
  void await(std::string_view type);
  bool take(const std::string& line);
  bool take_unread();
  bool has_heard();

  std::unique_ptr<Channel> channel_;
  std::string rules_;
  std::string name_;
  // Set while the program is calculating.
  std::optional<Situation> told_;
  std::vector<Move> moves_;
  std::string unread_;

  // The type of message that it owes, if any, and what it has used up since.
  std::string_view awaited_;
  double waited_ = 0;
  double looked_at_ = 0;
  std::size_t bytes_ = 0;
  int lines_ = 0;
};

}  // namespace quarters::blocks::tbp
