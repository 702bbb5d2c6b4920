#include "games/blocks/tbp/conversation.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::blocks::tbp {

Conversation::Conversation(std::unique_ptr<Channel> channel, std::string rules)
    : channel_(std::move(channel)), rules_(std::move(rules)) {
  await("info");
}

Conversation::~Conversation() {
  if (told_) channel_->send(message("stop"));
  channel_->send(message("quit"));
}

void Conversation::send(const std::string& line) {
  if (!channel_->send(line)) throw Fault{Forfeit::hung, "it does not read its input"};
}

void Conversation::await(std::string_view type) {
  awaited_ = type;
  waited_ = 0;
  looked_at_ = channel_->seconds();
  bytes_ = unread_.size();
  lines_ = 0;
}

// Returns whether the program now owes nothing.
bool Conversation::take(const std::string& line) try {
  if (trimmed(line).empty()) return false;
  const Message heard(line);
  if (heard.type() == "error") {
    throw Fault{
        awaited_ == "suggestion" ? Forfeit::crashed : Forfeit::refused_rules,
        format("it {}, with the reason {}", awaited_ == "suggestion" ? "gave up" : "refused the rules",
               in_quotes(std::string(heard.text("reason"))))};
  }
  if (heard.type() != awaited_) return false;
  if (awaited_ == "info") {
    name_ = heard.text("name");
    send(rules_);
    await("ready");
    return false;
  }
  if (awaited_ == "suggestion") moves_ = heard.moves();
  awaited_ = {};
  return true;
} catch (const InputError& error) {
  throw Fault{Forfeit::bad_message, format("it sent the bad message {}: {}", in_quotes(line), error.what())};
}

bool Conversation::take_unread() {
  for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
    if (++lines_ > most_answer_lines) {
      throw Fault{Forfeit::bad_message,
                  format("it wrote {} lines, none of them its \"{}\"", most_answer_lines, awaited_)};
    }
    const std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (take(line)) return true;
  }
  return false;
}

bool Conversation::has_heard() {
  // A longer gap means that the game was paused, which is not held against the program.
  constexpr double longest_gap = 0.25;
  if (awaited_.empty() || take_unread()) return true;
  do {
    const std::optional<std::string> bytes = channel_->receive();
    if (!bytes) throw Fault{Forfeit::crashed, channel_->how_it_ended()};
    unread_ += *bytes;
    bytes_ += bytes->size();
    if (take_unread()) return true;
    if (bytes_ > most_answer_bytes) {
      throw Fault{Forfeit::bad_message,
                  format("it wrote over {} KiB with no \"{}\"", most_answer_bytes / 1024, awaited_)};
    }
    const double now = channel_->seconds();
    waited_ += std::min(now - std::exchange(looked_at_, now), longest_gap);
    const int limit = awaited_ == "suggestion" ? seconds_to_suggest : seconds_to_get_ready;
    if (waited_ > limit)
      throw Fault{Forfeit::hung, format("it sent no \"{}\" within {} seconds", awaited_, limit)};
  } while (channel_->wait());
  return false;
}

bool Conversation::is_free() { return has_heard(); }

void Conversation::tell(const Setup& setup, const Player& player) {
  const Situation now = Situation::of(player);
  if (told_ && told_->grows_into(now)) {
    for (const char letter : now.queue.substr(told_->queue.size()))
      send(message("new_piece", [&](Fields& fields) { fields.show("piece", kind_of(letter)); }));
  } else {
    stop();
    send(start_message(setup, player));
  }
  told_ = now;
}

void Conversation::stop() {
  if (std::exchange(told_, std::nullopt)) send(message("stop"));
}

void Conversation::ask() {
  channel_->let_think();
  send(message("suggest"));
  await("suggestion");
}

std::optional<std::vector<Move>> Conversation::answer() {
  return has_heard() ? std::optional(std::exchange(moves_, {})) : std::nullopt;
}

void Conversation::play(const Move& move) {
  if (!told_ || !told_->play(move)) return stop();
  send(play_message(move));
}

}  // namespace quarters::blocks::tbp
