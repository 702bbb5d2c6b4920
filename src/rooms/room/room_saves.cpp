#include "core/text.hpp"
#include "rooms/protocol/limits.hpp"
#include "rooms/room/room.hpp"

namespace quarters::rooms {
namespace {

constexpr double longest_wish_seconds = 5;
// Making a save costs its donor a frame or two.
constexpr double seconds_between_saves = 1;
constexpr int most_mends = 3;

}  // namespace

// A racer has one for each interval of its run, and one for its end.
void Room::pass_on_race_hash(Member& member, const GameLog& log, Hash& hash) {
  hash.seat = member.info.seat.value_or(0);
  if (!log.plan().is_paced || hash.tick <= member.hashed_until || hash.tick > log.settled_by(hash.seat))
    return;
  const bool is_last = hash.tick % (seconds_between_hashes * log.plan().ticks_per_second) != 0;
  member.hashed_until = is_last ? limits::ticks : hash.tick;
  tell_all(hash);
}

void Room::obey(Member& member, Hash& hash, double now) {
  Game* game = game_of(member, hash.game);
  if (!game) return;
  if (game->log.plan().style == Style::race) return pass_on_race_hash(member, game->log, hash);
  // Two who agreed to differ where no one else reports could otherwise end anyone's game.
  const Plan& plan = game->log.plan();
  const bool is_polled = hash.tick % (seconds_between_hashes * plan.ticks_per_second) == 0;
  if (!is_polled || hash.tick > game->log.settled()) return;
  member.hashed_until = hash.tick;
  game->hashes.take(member.info.id, hash.tick, std::move(hash.hash), now);
}

void Room::check_hashes(Game& game, double now) {
  for (const HashCheck::Dissent& dissent :
       game.hashes.judge(static_cast<std::size_t>(players_connected()), now)) {
    game.hashes.excuse(dissent.member, limits::ticks);
    game.wishes.push_back({dissent.member, dissent.witness, now, dissent});
    if (const Member* witness = member_numbered(dissent.witness); witness && witness->peer)
      witness->peer->tell(AskForSave{});
  }
  for (std::size_t index = game.wishes.size(); index-- > 0;) {
    const Wish wish = game.wishes[index];
    if (now < wish.since + longest_wish_seconds) continue;
    game.wishes.erase(game.wishes.begin() + static_cast<std::ptrdiff_t>(index));
    const Member* member = member_numbered(wish.member);
    if (!wish.dissent && member && member->peer) member->peer->tell(Save{games_});
    if (wish.dissent) report(game, *wish.dissent, wish.dissent->tick, "");
  }
}

void Room::report(Game& game, const HashCheck::Dissent& dissent, int tick, const std::string& field) {
  Member* member = member_numbered(dissent.member);
  if (!member) return;
  tell_all(Desync{tick, plain_line(field, longest_chat), dissent.member, !dissent.is_outvoted});
  if (!dissent.is_outvoted) return game.log.end();
  // One seat cannot end a game on which the others agree. Its next hash shows whether it has been mended.
  game.hashes.excuse(dissent.member, game.log.settled());
  if (++member->desyncs <= most_mends) return;
  if (member->peer) member->peer->refuse(Refusal::out_of_step);
  drop(*member);
}

void Room::obey(Member& member, AskForSave& /*ask*/, double now) {
  const bool may_know =
      game_ && !game_->log.is_over() && (member.info.seat || game_->log.plan().watch_delay == 0);
  if (!may_know) return member.peer->tell(Save{games_});
  Game& game = *game_;
  const auto is_same = [&](const Wish& wish) { return wish.member == member.info.id && !wish.dissent; };
  if (std::any_of(game.wishes.begin(), game.wishes.end(), is_same)) return;
  game.wishes.push_back({member.info.id, 0, now});
  ask_for_saves(game, now);
}

// All who wait share one save, from the player who has shown the latest hash.
void Room::ask_for_saves(Game& game, double now) {
  if (game.wishes.empty() || now < game.last_asked + seconds_between_saves) return;
  const auto is_waiting = [&](const Member& each) {
    return std::any_of(game.wishes.begin(), game.wishes.end(),
                       [&](const Wish& wish) { return wish.member == each.info.id; });
  };
  const auto can_give = [&](const Member* each) {
    return each && each->peer && each->info.seat && each->is_current && !is_waiting(*each);
  };
  const Member* donor = nullptr;
  for (const Member& each : members_) {
    if (can_give(&each) && (!donor || each.hashed_until > donor->hashed_until)) donor = &each;
  }
  bool asks = false;
  for (Wish& wish : game.wishes) {
    if (wish.dissent || can_give(member_numbered(wish.donor))) continue;
    asks = true;
    wish.donor = donor ? donor->info.id : 0;
    // With no one to ask, it has waited long enough.
    if (!donor) wish.since = now - longest_wish_seconds;
  }
  if (!asks || !donor) return;
  game.last_asked = now;
  donor->peer->tell(AskForSave{});
}

void Room::obey(Member& member, Save& save, double /*now*/) {
  Game* game = game_of(member, save.game);
  if (!game) return;
  // A save is large, so each form of it is written once.
  std::map<std::pair<bool, bool>, SharedText> texts;
  for (Wish& wish : game->wishes) {
    const Member* receiver = member_numbered(wish.member);
    if (wish.donor != member.info.id || std::exchange(wish.is_sent, true) || !receiver || !receiver->peer)
      continue;
    save.is_for_desync = wish.dissent.has_value();
    save.mends = wish.dissent && wish.dissent->is_outvoted;
    SharedText& text = texts[{save.is_for_desync, save.mends}];
    if (!text) text = shared_text_of(save);
    receiver->peer->send(text);
  }
  std::erase_if(game->wishes, [](const Wish& wish) { return wish.is_sent && !wish.dissent; });
}

void Room::obey(Member& member, Desync& desync, double /*now*/) {
  Game* game = game_of(member, games_);
  if (!game) return;
  const auto wish = std::find_if(game->wishes.begin(), game->wishes.end(), [&](const Wish& each) {
    return each.member == member.info.id && each.dissent;
  });
  const std::optional<HashCheck::Dissent> dissent = wish == game->wishes.end() ? std::nullopt : wish->dissent;
  if (!dissent) return;
  game->wishes.erase(wish);
  report(*game, *dissent, desync.tick, desync.field);
  if (game->log.is_over()) tell_lobby();
}

}  // namespace quarters::rooms
