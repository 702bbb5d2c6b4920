#include "rooms/protocol/limits.hpp"
#include "rooms/room/room.hpp"

namespace quarters::rooms {
namespace {

// Then a pause ends by itself.
constexpr double longest_pause_seconds = 120;
// More of the log goes to one who is catching up only while less than this waits to be written.
constexpr std::size_t backlog_bytes = limits::mebibyte;

}  // namespace

bool Room::is_ready_to_start() {
  if (!plan_ || is_playing() || !can_start_) return false;
  return std::all_of(plan_->seats.begin(), plan_->seats.end(), [&](int seat) {
    const Member* member = member_in(seat);
    return member && member->peer && (member->info.is_ready || member->info.id == host_);
  });
}

void Room::start(double now) {
  if (!plan_) return;
  const auto is_seated_person = [](const Member& member) { return member.info.seat && !member.is_program; };
  const bool is_counted_in = std::any_of(members_.begin(), members_.end(), is_seated_person);
  game_.emplace(Game{GameLog(*plan_, now + (is_counted_in ? count_seconds : 0))});
  ++games_;
  for (Member& member : members_) {
    member.info.is_ready = member.is_done = false;
    member.hashed_until = member.pauses = member.desyncs = 0;
  }
  tell_lobby();
}

Room::Game* Room::game_of(const Member& member, int number) {
  return game_ && !game_->log.is_over() && number == games_ && member.info.seat ? &*game_ : nullptr;
}

bool Room::is_waited_for(const Member& member, double now) {
  return !member.is_done && (member.peer || now < member.lost_at + patience_seconds);
}

void Room::pass_game(Game& game, double now) {
  GameLog& log = game.log;
  if (!log.is_over()) {
    if (log.is_paused() && now > game.paused_at + longest_pause_seconds) {
      log.resume(now);
      tell_all(Pause{false, game.paused_by});
    }
    std::array<GameLog::Presence, most_seats> presence{};
    presence.fill(GameLog::Presence::away);
    bool is_awaited = false;
    bool has_finisher = false;
    bool has_player = false;
    for (const Member& member : members_) {
      const std::optional<std::size_t> index = log.plan().index_of(member.info.seat.value_or(-1));
      if (!index) continue;
      has_player = true;
      has_finisher = has_finisher || member.is_done;
      if (!is_waited_for(member, now)) continue;
      presence[*index] = GameLog::Presence::playing;
      is_awaited = true;
    }
    // With everyone away, as when their network is down, the game is kept for them.
    if (!is_awaited && has_player && !has_finisher && log.plan().is_paced && !log.is_paused()) {
      log.pause(now);
      game.paused_by = 0;
    }
    // That pause ends a second after someone is back.
    if (!is_awaited) game.paused_at = now - longest_pause_seconds + 1;
    log.follow_clock(presence, now);
    check_hashes(game, now);
    ask_for_saves(game, now);
    if (!is_awaited && (has_finisher || !has_player)) log.end();
    if (log.is_over()) tell_lobby();
  }
  send_log(game, log.take_news(now), now);
}

void Room::send_log(const Game& game, bool has_news, double now) {
  const GameLog& log = game.log;
  // Those who are up to date share one text.
  SharedText shared;
  std::pair<std::size_t, std::size_t> shared_span;
  for (Member& member : members_) {
    if (!member.peer || (member.is_current && member.game == games_ && !has_news)) continue;
    if (member.game != games_) {
      if (log.is_over() && member.last_game != games_) continue;
      member.peer->tell(Start{games_, log.plan(), member.info.seat});
      member.game = member.last_game = games_;
      member.told = 0;
      member.is_current = false;
    }
    const bool is_delayed = !member.info.seat && log.plan().watch_delay > 0;
    if (member.is_current && !is_delayed && shared && member.told == shared_span.first &&
        member.peer->unwritten() < backlog_bytes) {
      member.peer->send(shared);
      member.told = shared_span.second;
      continue;
    }
    for (member.is_current = false; !member.is_current && member.peer->unwritten() < backlog_bytes;) {
      const std::size_t first = member.told;
      Ticks ticks = log.ticks_from(member.told, is_delayed, now);
      member.is_current = !ticks.until.empty();
      const SharedText text = shared_text_of(std::move(ticks));
      member.peer->send(text);
      if (!member.is_current || is_delayed) continue;
      shared = text;
      shared_span = {first, member.told};
    }
  }
}

void Room::obey(Member& member, Play& play, double now) {
  Game* game = game_of(member, play.game);
  if (game && !game->log.take(member.info.seat.value_or(0), std::move(play), now))
    member.peer->refuse(Refusal::too_large);
}

void Room::obey(Member& member, Done& done, double /*now*/) {
  if (game_of(member, done.game)) member.is_done = true;
}

void Room::obey(Member& member, MapPing& ping, double /*now*/) {
  if (!game_of(member, games_)) return;
  ping.seat = member.info.seat.value_or(0);
  const SharedText text = shared_text_of(ping);
  for (const Member& each : members_) {
    if (each.peer && std::find(ping.seats.begin(), ping.seats.end(), each.info.seat) != ping.seats.end())
      each.peer->send(text);
  }
}

void Room::obey(Member& member, Pause& pause, double now) {
  Game* game = game_of(member, games_);
  if (!game || !game->log.plan().is_paced || game->log.is_paused() == pause.is_paused) return;
  if (pause.is_paused) {
    if (member.pauses == pauses_a_game || member.is_done) return;
    ++member.pauses;
    game->log.pause(now);
    game->paused_by = member.info.id;
    game->paused_at = now;
  } else {
    if (member.info.id != game->paused_by && now < game->paused_at + own_pause_seconds) return;
    game->log.resume(now);
  }
  tell_all(Pause{pause.is_paused, member.info.id});
}

}  // namespace quarters::rooms
