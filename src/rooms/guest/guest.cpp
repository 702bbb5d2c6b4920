#include "rooms/guest/guest.hpp"

#include "core/error_rows.hpp"
#include "rooms/guest/planning.hpp"

namespace quarters::rooms {
namespace {

constexpr double seconds_between_pings = 1;
constexpr double longest_silence = 8;
// A person may have closed the lid, but a program should say that it has failed.
constexpr double longest_outage_for_a_program = 20;
constexpr std::size_t most_notices = 100;

Phrase phrase_of(Refusal why) {
  switch (why) {
    case Refusal::unknown_room: return errors::room_unknown();
    case Refusal::full: return errors::room_full();
    case Refusal::seat_taken: return errors::room_seat_taken();
    case Refusal::no_such_seat: return errors::room_no_such_seat();
    case Refusal::removed: return errors::room_removed();
    case Refusal::replaced: return errors::room_replaced();
    case Refusal::yours_older: return errors::room_ours_older();
    case Refusal::yours_newer: return errors::room_ours_newer();
    case Refusal::other_rules: return errors::room_other_rules();
    case Refusal::server_full: return errors::room_server_full();
    case Refusal::server_stopping: return errors::room_server_stopping();
    case Refusal::too_fast: return errors::room_too_fast();
    case Refusal::too_large: return errors::room_too_large();
    case Refusal::out_of_step: return errors::room_out_of_step();
    case Refusal::other_game: return errors::room_other_game();
    case Refusal::bad_message: break;
  }
  return errors::room_bad_message();
}

}  // namespace

Guest::Guest(host::Network& network, std::span<const Starter> games, Options options, double now)
    : network_(network), games_(games), options_(std::move(options)), passed_at_(now) {
  connect(now);
}

void Guest::connect(double now) {
  socket_ = network_.connect(options_.link.socket_address());
  is_welcome_ = false;
  asked_at_ = now;
  socket_->send(text_of_request(Hello{.build = build_of(games_),
                                      .key = options_.link.key,
                                      .token = options_.token,
                                      .is_token_shared = options_.is_token_shared,
                                      .name = options_.name,
                                      .seat = options_.seat,
                                      .is_program = options_.source != Source::person,
                                      .game = game_ ? game_->number() : 0,
                                      .commands = game_ ? static_cast<int>(game_->commands_heard()) : 0,
                                      .only_game = options_.only_game}));
}

void Guest::send(const Request& request) {
  if (is_connected()) socket_->send(text_of_request(request));
}

void Guest::leave(double now) {
  if (game_ && is_connected()) game_->flush(now, true);
  send(Leave{});
  is_leaving_ = true;
  asked_at_ = now;
  if (!is_connected()) socket_.reset();
}

void Guest::pass(double now) {
  // Time in which we did not look, as in a hidden tab, is not the room's silence.
  if (asked_at_ && now - passed_at_ > 2 * seconds_between_pings) asked_at_ = now;
  passed_at_ = now;
  network_.poll();
  if (!socket_ && !is_leaving_ && now >= next_try_) connect(now);
  if (game_) game_->follow_clock(now, round_trip_);
  if (!socket_) return;
  while (std::optional<std::string> text = socket_->receive()) {
    if (!is_leaving_) asked_at_.reset();
    hear(news_in(*text), now);
  }
  if (const std::optional<std::string> failure = socket_->failure()) return lose(english_only(*failure), now);
  if (asked_at_ && now > *asked_at_ + longest_silence && !options_.bears_silence)
    return lose(errors::room_silent(), now);
  if (!is_welcome_ || is_leaving_) return;
  if (now >= next_ping_) {
    send(Ping{now, {round_to_int(1000 * round_trip_)}});
    next_ping_ = now + seconds_between_pings;
    asked_at_ = asked_at_.value_or(now);
  }
  if (game_) game_->follow_clock(now, round_trip_);
  flush(now);
}

void Guest::flush(double now) {
  if (game_ && is_connected() && !is_leaving_) game_->flush(now);
}

void Guest::lose(const Phrase& cause, double now) {
  socket_.reset();
  ++revision_;
  if (is_leaving_) return;
  if (welcome_.token.empty() && (options_.token.empty() || options_.is_token_shared))
    throw InputError(errors::room_unreachable(cause));
  const double outage = now - lost_at_.emplace(lost_at_.value_or(now));
  if (options_.source != Source::person && outage > longest_outage_for_a_program)
    throw InputError(errors::room_lost(cause));
  next_try_ = now + std::min(outage / 2, 2.0) + (is_welcome_ ? 0 : 0.1);
}

void Guest::hear(News news, double now) {
  if (!std::holds_alternative<Ticks>(news) && !std::holds_alternative<Hash>(news) &&
      !std::holds_alternative<Ping>(news))
    ++revision_;
  if (const auto* refused = std::get_if<Refused>(&news)) {
    if (is_leaving_) return;
    throw InputError(phrase_of(refused->why));
  }
  if (const auto* welcome = std::get_if<Welcome>(&news)) {
    welcome_ = *welcome;
    is_welcome_ = true;
    lost_at_.reset();
    options_.token = welcome->token;
    options_.is_token_shared = false;
    if (options_.link.key.empty()) options_.link.key = welcome->key;
    if (game_) game_->reconnected();
  } else if (auto* lobby = std::get_if<Lobby>(&news)) {
    lobby_ = std::move(*lobby);
  } else if (auto* choose = std::get_if<Choose>(&news)) {
    plan_ = std::move(choose->plan);
  } else if (auto* start = std::get_if<Start>(&news)) {
    plan_ = start->plan;
    if (before_run_goes) before_run_goes();
    game_ = std::make_unique<OnlineGame>(games_, std::move(*start), options_.source,
                                         [this](const Request& request) { send(request); });
  } else if (const auto* ping = std::get_if<Ping>(&news)) {
    round_trips_ = ping->round_trips;
    const double taken = std::clamp(now - ping->time, 0.0, 1.0 * leeway_seconds);
    // It falls at once and rises slowly, since one late answer says little.
    round_trip_ = round_trip_ == 0 ? taken : std::min(taken, 0.9 * round_trip_ + 0.1 * taken);
  } else if (auto* ticks = std::get_if<Ticks>(&news)) {
    if (game_) game_->hear(std::move(*ticks), now);
  } else if (const auto* save = std::get_if<Save>(&news)) {
    if (save->mends && before_run_goes) before_run_goes();
    if (game_) game_->hear(*save);
  } else if (std::holds_alternative<AskForSave>(news)) {
    if (game_) game_->share_save();
  } else if (const auto* hash = std::get_if<Hash>(&news); hash && !(game_ && game_->differs_from(*hash))) {
    return;
  } else if (notices_.size() < most_notices) {
    notices_.push_back(std::move(news));
  }
}

}  // namespace quarters::rooms
